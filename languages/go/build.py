"""Builds a worker around a Go function. The answer is its own package, and reflection gives its types."""

import itertools
import json
import re
import shutil
from pathlib import Path
from typing import Any

import shapes
from building import ANONYMOUS, CALLS_FILE, Builder, Error, Uses
from declarations import mentions, read_package
from plain_types import UNKNOWN, Type, as_item, as_list, as_text_or_list, as_tuple
from references import merged, reached_from
from task import read_task, read_text, refuse, run, write_text
from typings import Typing, read_types

TYPE_ARGUMENTS = ("int", "string", "float64", "rune", "byte", "[]int", "[]string", "[]rune")
MOST_INSTANCES = 64
LONGEST_ARRAY = 1000
INTEGERS = {
    f"{sign}int{bits or ''}": shapes.integer(bits or 64, not sign)
    for sign in ("", "u")
    for bits in (0, 8, 16, 32, 64)
}
BITS = {"float32": 24, "float64": 53, **{name: shapes.bits_of(shape) for name, shape in INTEGERS.items()}}
SCALAR = shapes.any_of(shapes.integer(64), shapes.FLOAT, shapes.BOOLEAN, shapes.string(), shapes.NOTHING)
# By the names of reflection's kinds.
TABLE = [
    *(Type(name, shape) for name, shape in INTEGERS.items() if name not in ("uint8", "int32")),
    *(Type(name, shapes.FLOAT) for name in ("float32", "float64")),
    Type("uint8", shapes.any_of(INTEGERS["uint8"], shapes.character(127)), "byte"),
    Type("int32", shapes.any_of(INTEGERS["int32"], shapes.character()), "rune"),
    Type("bool", shapes.BOOLEAN),
    Type("string", shapes.string()),
    Type("big.Int", shapes.BIG_INTEGER),
    Type("interface", shapes.anything(SCALAR), "any"),
    Type("slice", as_text_or_list("uint8", "int32"), "[]{}"),
    Type("ptr", as_item, "*{}"),
    Type("chan", as_list, "chan {}"),
]


def type_of(kind: str, *parts: Any) -> Type:
    """From what worker.go writes."""
    found = next((each for each in TABLE if each.name == kind), UNKNOWN._replace(shown_as=kind))
    if kind == "array":
        name = kind if parts[1] <= LONGEST_ARRAY else UNKNOWN.name
        found = Type(name, lambda item: as_tuple(*[item] * parts[1]), f"[{parts[1]}]{{}}")
    return found.of(type_of(*parts[0])) if callable(found.takes) else found


def typing_of(name: str, described: list[Any]) -> Typing:
    calls, results = [], [described]
    while len(results) == 1 and results[0][0] == "func":
        _, parameters, results = results[0]
        calls.append(tuple(type_of(*each) for each in parameters))
    given = [type_of(*each) for each in results]
    bits = max((BITS.get(kind, 0) for each in given for kind in each.names()), default=0)
    return Typing(name, tuple(calls), given[0] if len(given) == 1 else UNKNOWN, bits)


class Go(Builder):
    error_pattern = r"answer\.go:(\d+)(?::\d+)?: (.*)"
    declares_types = True

    def definitions(self) -> Uses:
        """With every variable, until the worker says which hold functions."""
        package, found = read_package(self.task.source)
        write_text("project/answer/answer.go", package)
        self.runtime = [shutil.copy(file, "project") for file in sorted(Path(__file__).parent.glob("*.go"))]
        references = merged((one.name, mentions(one, {each.name for each in found})) for one in found)
        # A method may be called through an interface, unnamed.
        always = ["init", *(each.name for each in found if each.is_method)]
        found = sorted(reversed(found), key=lambda each: each.name != ANONYMOUS)
        self.found = {one.name: one for one in found if not one.is_method and one.name not in ("init", "_")}
        return {name: reached_from(name, references, always) for name in self.found}

    def guesses(self, name: str) -> list[Typing]:
        """Only an expression for each, until the worker gives its types."""
        found = self.found[name]
        if not found.type_parameters:
            return [Typing(name, (), detail="&" * found.is_variable + name)]
        choices = map(",".join, itertools.product(TYPE_ARGUMENTS, repeat=found.type_parameters))
        return [Typing(name, (), detail=f"{name}[{s}]") for s in itertools.islice(choices, MOST_INSTANCES)]

    def compile(self, typings: list[Typing]) -> list[Error]:
        task = self.task
        # Whether bytes and runes in the result are text.
        result = "text" if re.search("string|character", str(task.result)) else task.result
        head = f'package answer;const CaddieResult="{result}";var CaddieFunctions=[]interface{{}}{{'
        rows = "".join(f"{typing.detail},\n" for typing in typings)
        write_text("project/answer/exports.go", f"{head}\n//line {CALLS_FILE}:1\n{rows}}}\n")
        options = ("-gcflags=./project/answer=-e", "-ldflags=-s", "-o", task.out / "worker")
        errors = self.errors_in(run(task.tool, "build", *options, *self.runtime))
        if complaint := self.complaint(errors):
            refuse(complaint.replace(ANONYMOUS, "the function"))
        return errors

    def check_alone(self) -> None:
        if not self.found:
            self.compile([])

    def finish(self, typings: list[Typing]) -> list[Typing | None]:
        complaint = run(self.task.out / "worker", "types.txt") or ""
        if not Path("types.txt").exists():
            refuse("it ends while it is loaded\n" + complaint.split("\n")[0])
        lines = read_text("types.txt").splitlines()
        typings = [typing_of(typing.function, json.loads(line)) for typing, line in zip(typings, lines)]
        for name in {typing.function for typing in typings if not typing.calls}:
            del self.uses[name]
        if not self.uses:
            refuse("it defines no function")
        return [typing if self.can_call(typing) else None for typing in typings]

    def can_call(self, typing: Typing) -> bool:
        """A sidecar's types only choose among the function's own."""
        stated = self.task.types
        is_plain = bool(typing.calls) and all(each.is_plain for each in typing.parameters)
        return is_plain and (not stated or read_types(stated)[0] == read_types(str(typing))[0])


if __name__ == "__main__":
    Go(read_task()).build()
