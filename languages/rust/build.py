"""Builds a worker around a Rust function. Each typing has a module with its own copy of the answer."""

import itertools
import json
import re
import subprocess
from pathlib import Path
from typing import Any, Iterator

from building import ANONYMOUS, Builder, Error, Uses
from definitions import TOKEN, Definition, read_definitions
from plain_types import UNKNOWN, Type
from rust_types import INTEGER_NAME, INTEGERS, RustTypes
from shapes import bits_of
from task import read_task, refuse, run, write_text
from tokens import closing_bracket, split_list, split_outside_brackets, tokenize
from typings import Typing, applied, cheapest, fitted, stated_typing

FOLDER = Path(__file__).parent
MOST_TYPINGS = 120
MOST_BUILT = 16
HINT_BONUS = 20
CHECK_ONLY = ("--emit=metadata", "-o", "checked.rmeta")
MODULE_FILE = re.compile(r"(answer|typing)_(\d+)\.rs")
# The type of a map's keys or of an error, which says nothing of how large a result can be.
UNWRITTEN = re.compile(r"Map<\w+|(Result<\w+), \w+")
OWN_NAME = re.compile(r"caddie|answer_\d|typing_\d|Give<")
# Of names that are not found, and of syntax, which no typing can mend.
UNRESOLVED = ("E0405", "E0408", "E0412", "E0423", "E0425", "E0432", "E0433")
CERTAIN = re.compile("expected|unexpected|this file|cannot find")


def answer_module(source: str, definition: Definition, index: int) -> str:
    """With the answer's own line numbers. A closure takes its types from the function that it is given to."""
    name = definition.name or ANONYMOUS
    typing = f"crate::typing_{index}"
    if not definition.is_item:
        binding = "" if definition.name else f"let {name} = "
        closure = source[definition.start : definition.end]
        source = f"{source[:definition.start]}{binding}{typing}::typed({closure});{source[definition.end:]}"
    serve = f"{typing}::serve(caddie_worker, {name})"
    return f"pub fn run(caddie_worker: &mut crate::Worker) {{ {source}\n; {serve} }}\n"


def typing_module(typing: Typing) -> str:
    names = [f"F{at}" for at in range(len(typing.calls))]
    is_open = typing.result == UNKNOWN
    result = "R" if is_open else typing.result.code
    bounds = ", ".join(
        f"{name}: {'FnOnce' if at else 'FnMut'}({', '.join(each.code for each in call)}) -> {given}"
        for at, (name, call, given) in enumerate(zip(names, typing.calls, [*names[1:], result]))
    )
    generics = bounds + ", R" * is_open
    arguments = applied(typing.arguments(lambda *_: "request.argument()"))
    return (
        f"pub fn typed<{generics}>(f: F0) -> F0 {{ f }}\n"
        f"pub fn serve<{generics}, M>(worker: &mut crate::Worker, mut f: F0)\n"
        f"where {result}: crate::writing::Give<M> {{\n"
        f"    let given = std::any::type_name::<<{result} as crate::writing::Give<M>>::Plain>();\n"
        f"    worker.serve(given, &mut |request, reply| reply.give(f{arguments}))\n"
        "}\n"
    )


def read_error(found: Any) -> Error:
    message = found["message"]
    is_certain = bool((found["code"] or {}).get("code") in UNRESOLVED or CERTAIN.match(message))
    for span in sorted(found["spans"], key=lambda span: not span["is_primary"]):
        while span:  # Through each use of a macro that it came from.
            if module := MODULE_FILE.fullmatch(span["file_name"]):
                is_shown = module[1] == "answer" and not OWN_NAME.search(message)
                return Error(message, span["line_start"] * is_shown, int(module[2]), is_certain)
            span = span["expansion"] and span["expansion"]["span"]
    return Error()


class Rust(Builder):
    types: RustTypes
    most_rounds = 5  # Borrows are checked only once all types are right.
    types_helpers = False

    def definitions(self) -> Uses:
        """A closure is seen only by the closures after it."""
        self.types = RustTypes(self.task)
        found = sorted(read_definitions(self.task.source, self.types), key=lambda each: not each.name)
        self.found = dict(reversed({each.name: each for each in found}.items()))
        self.refuse_if_program(self.found)

        def sees(user: Definition, other: Definition) -> bool:
            return other.is_item or (other.start < user.start and not user.is_item)

        return {
            name: {other for other in user.mentions & self.found.keys() if sees(user, self.found[other])}
            for name, user in self.found.items()
        }

    def hints(self) -> Iterator[tuple[list[Type], Type]]:
        """The parameters and the result of each function type that the link's header or footer writes."""
        texts = tokenize(f"{self.task.header}\n;{self.task.footer}", TOKEN)
        for at, text in enumerate(texts[:-1]):
            if text in ("fn", "Fn", "FnMut", "FnOnce") and texts[at + 1] == "(":
                end = closing_bracket(texts, at + 1)
                result: list[str] = [*texts[end + 2 :]] if texts[end + 1 : end + 2] == ["->"] else []
                for mark in ("=", ",", ";"):
                    result = (split_outside_brackets(result, mark, "<>") or [[]])[0]
                result = list(itertools.takewhile(lambda word: word != "{", result))
                while sum(word in ")>" for word in result) > sum(word in "(<" for word in result):
                    result.pop()
                yield [*map(self.types.parse, split_list(texts[at + 2 : end]))], self.types.parse(result)

    def costed_guesses(self, definition: Definition) -> Iterator[tuple[Typing, int]]:
        hints = list(self.hints())
        for call in self.task.calls:
            own = definition.calls or [[UNKNOWN] * len(call.arguments)]
            starts = [(own, UNKNOWN, 0)]
            for parameters, result in hints:
                if len(parameters) == sum(map(len, own)):
                    rest = iter(parameters)
                    starts.append(([[next(rest) for _ in head] for head in own], result, HINT_BONUS))
            for heads, hinted, bonus in starts:
                for calls, cost in itertools.islice(fitted(call, heads, self.types.fillings), MOST_TYPINGS):
                    results = [UNKNOWN] if definition.states_result else self.types.results(sum(calls, ()))
                    for rank, result in enumerate([hinted, UNKNOWN] if hinted.is_plain else results):
                        yield Typing(definition.name, calls, result), cost + rank - bonus

    def guesses(self, name: str) -> list[Typing]:
        return cheapest(self.costed_guesses(self.found[name]))[:MOST_TYPINGS]

    def stated(self, name: str, types: str) -> list[Typing]:
        return [stated_typing(self.types, name, types, most_calls=len(self.found[name].calls) or 1)]

    def worth_compiling(self, typings: list[Typing]) -> list[Typing]:
        """One of those that give the same results, such as one with a slice and one with a `Vec`."""
        distinct: dict[object, Typing] = {}
        for typing in typings:
            traits = tuple((each.name == "&mut", "f32" in each.names()) for each in typing.parameters)
            distinct.setdefault((typing.function, typing.shapes, traits, typing.result), typing)
        return list(distinct.values())[:MOST_BUILT]

    def narrow(self, typings: list[Typing]) -> list[Typing]:
        """Where there are too many to build, all are first checked, which is quicker."""
        if self.worth_compiling(typings) != typings and (errors := self.compile(typings, *CHECK_ONLY)):
            typings = self.unblamed(typings, typings, errors)
        return super().narrow(typings)

    def rustc(self, *words: str) -> list[Error]:
        options = ("--edition=2021", "-Awarnings", "-Cstrip=symbols", "--error-format=json")
        if (messages := run(self.task.tool, *options, *self.task.flags, *words)) is None:
            return []
        found = [json.loads(line) for line in messages.splitlines() if line.startswith("{")]
        return [read_error(each) for each in found if each.get("level") == "error"] or [Error()]

    def compile(self, typings: list[Typing], *words: str) -> list[Error]:
        root = "".join(f'#[path = "{FOLDER}/{s}.rs"] mod {s};\n' for s in ("reading", "worker", "writing"))
        for at, typing in enumerate(typings):
            write_text(f"answer_{at}.rs", answer_module(self.task.source, self.found[typing.function], at))
            write_text(f"typing_{at}.rs", typing_module(typing))
            root += f"mod answer_{at};\nmod typing_{at};\n"
        runs = ", ".join(f"answer_{at}::run" for at in range(len(typings)))
        write_text("caddie.rs", f"{root}use worker::Worker;\nfn main() {{ worker::main(&[{runs}]) }}\n")
        errors = self.rustc("caddie.rs", *(words or ("-o", f"{self.task.out}/worker")))
        self.refuse_if_certain(error for error in errors if error.typing == 0)
        return errors

    def check_alone(self) -> None:
        """A closure may not compile alone for lack of types, but a `fn` must."""
        was_compiled = bool(self.failure[0])
        if not was_compiled or all(each.is_item for each in self.found.values()):
            write_text("answer_0.rs", f"fn main() {{ {self.task.source}\n; }}\n")
            errors = self.rustc("answer_0.rs", *CHECK_ONLY)
            if complaint := self.complaint(error for error in errors if was_compiled or error.is_certain):
                refuse(complaint)

    def finish(self, typings: list[Typing]) -> list[Typing]:
        """Where it returns no integer, the result may be in a reference."""
        printed = subprocess.check_output([self.task.out / "worker", "--types"]).decode(errors="replace")
        finished = []
        for typing, result in zip(typings, [*filter(None, printed.split("\n"))][-len(typings) :]):
            borrowed = " ".join(str(each) for each in typing.parameters if each.name == "&mut")
            names = INTEGER_NAME.findall(UNWRITTEN.sub(r"\1", result)) or INTEGER_NAME.findall(borrowed)
            finished.append(typing._replace(bits=max((bits_of(INTEGERS[name]) for name in names), default=0)))
        return finished


if __name__ == "__main__":
    Rust(read_task()).build()
