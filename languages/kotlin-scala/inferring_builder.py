"""Builds Kotlin and Scala, whose compilers are slow and infer the types of results."""

import re
import sys
from abc import abstractmethod

from building import Error, Uses
from function_types import RECEIVER, FunctionTypes
from jvm_builder import JvmBuilder
from jvm_types import bits_of_results
from plain_types import UNKNOWN, Type
from references import merged, reached_from
from shapes import Shape, bits_of
from statements import Declared, Layout, mentions
from task import Task, read_task, refuse, write_text
from tokens import blanked, tokenize
from typings import Heads, Typing, guessed_typings, link_words, stated_typing, typings_of_hints

MOST_HINTS = 2
MOST_KINDS = 6
FIRST_GUESSES = 5
FIRST_GUESSES_AFTER_A_HINT = 2
LATER_GUESSES = 14  # These are compiled only if none of the first does.


def varied(typings: list[Typing]) -> list[Typing]:
    """After the likeliest two come those that take a new kind of value, since so few are compiled."""

    def kind(shape: Shape) -> object:
        return shape.kind, *map(kind, shape.items)

    firsts: dict[object, Typing] = {}
    for typing in typings:
        firsts.setdefault(tuple(map(kind, typing.shapes)), typing)
    return list(dict.fromkeys([*typings[:2], *list(firsts.values())[:MOST_KINDS], *typings]))


class InferringBuilder(JvmBuilder):
    types: FunctionTypes
    tokens: re.Pattern[str]
    modes: list[str]  # The compiler's options. Each is tried if nothing compiles with those before it.
    has_receivers: bool
    main_sign: str
    lines_before = 1
    # Much of a cold compile is spent in loading classes and compiling them to machine code.
    java_options = """-Xmx1g -Xms256m -Xmn160m -XX:+UnlockDiagnosticVMOptions -XX:-BytecodeVerificationRemote
        -XX:Tier3InvocationThreshold=1000 -XX:Tier3MinInvocationThreshold=500 -XX:Tier3CompileThreshold=8000
        -Xlog:disable""".split()
    own_names = {
        r"\bc\d+\.(?=[\w$])|\$Answer\.this\.": "",
        r"`?\$(Answer|Main|lambda|typed|result|given)\b`?": "the answer",
    }

    def __init__(self, task: Task) -> None:
        super().__init__(task)
        self.layout = self.read_layout(task.source)
        self.callees: dict[str, Declared] = {}  # None, where the lambda is called.
        self.later: list[Typing] = []

    @abstractmethod
    def read_layout(self, source: str) -> Layout:
        ...

    @abstractmethod
    def function_source(self, package: str, callee: Declared | None, typing: Typing) -> str:
        """Its `$Answer.$run` gives what its `$result` does. With no callee, it calls the lambda."""

    @abstractmethod
    def script_source(self) -> str:
        ...

    def program_source(self) -> str:
        return "\n" + self.task.source

    def definitions(self) -> Uses:
        function, declared = self.layout.function, self.layout.declared[::-1]
        references = merged((each.name, mentions(each)) for each in declared)
        reached = {name: reached_from(name, references) for name in references}
        used, names = set().union(*reached.values()), {each.name for each in declared if each.forms}
        # What uses a function and is never used may be the answer, though it cannot be called.
        declared = [one for one in declared if one.forms or (one.name not in used and mentions(one) & names)]
        if self.layout.is_script or not (function or declared):
            self.compile_program(self.script_source())
            refuse("it is not a function")
        if function and self.task.entry in (None, "", function.name):
            return {self.task.entry or "": set()}
        if function:
            source = blanked(self.layout.source, function.start, function.end)
            self.layout = self.layout._replace(source=source)
        for name in dict.fromkeys(each.name for each in declared):
            # An overload that another calls is its helper.
            self.callees[name] = min(
                (each for each in declared if each.name == name),
                key=lambda each: (name not in mentions(each), [len(heads[0]) for heads in each.forms]),
            )
        return {name: reached[name] for name in self.callees}

    def guesses_for(self, name: str, forms: list[Heads], floats: bool) -> list[Typing]:
        return varied(guessed_typings(self.task, self.types, name, forms, floats))

    def guesses(self, name: str) -> list[Typing]:
        if self.callees:
            return self.guesses_for(name, self.callees[name].forms, True)[:FIRST_GUESSES]
        assert self.layout.function
        forms = self.layout.function.forms
        hints = self.types.hinted_types(*link_words(self.task, self.tokens))
        hinted = typings_of_hints(self.types, name, hints)[:MOST_HINTS]
        plain = self.guesses_for(name, forms, not hinted)
        plain = [each for each in plain if each.calls not in [hint.calls for hint in hinted]]
        count = FIRST_GUESSES_AFTER_A_HINT if hinted else FIRST_GUESSES
        self.later = [hint._replace(result=UNKNOWN) for hint in hinted if hint.result != UNKNOWN]
        self.later += plain[count:][:LATER_GUESSES]
        if self.has_receivers:
            received = self.guesses_for(name, [[["", *first], *rest] for first, *rest in forms], not hinted)
            self.later += [each._replace(detail=RECEIVER) for each in received[:FIRST_GUESSES]]
        return hinted + plain[:count]

    def stated(self, name: str, types: str) -> list[Typing]:
        typing = stated_typing(self.types, name, types)
        if self.callees:
            return [typing._replace(result=UNKNOWN)] * bool(self.callees[name].forms)
        self.later = [typing._replace(detail=RECEIVER)] * self.has_receivers
        return [typing]

    def with_results(self, typings: list[Typing]) -> list[Typing]:
        """No compiler infers the result of a lambda that calls itself."""
        if self.callees or not (self.layout.function and self.layout.function.name):
            return typings
        results = [self.types.parse(each) for each in self.types.spellings(self.task.result)[:2] + ["Any"]]
        choices = ((one, results if one.result == UNKNOWN else [one.result]) for one in typings)
        return list(dict.fromkeys(one._replace(result=each) for one, own in choices for each in own))

    def narrow(self, typings: list[Typing]) -> list[Typing]:
        for batch in (typings, self.later):
            for self.options in self.modes:
                if built := super().narrow(self.with_results(batch)):
                    return built
            self.refuse_if_certain(self.failure[1])
        return []

    def compile_sources_in_mode(self, sources: list[str]) -> list[Error]:
        errors = self.compile_sources(sources, self.options)
        if not errors and self.options != self.modes[0]:  # The others imitate an older version.
            write_text(self.task.out / "shim-older-mode", "")
        return errors

    def compile(self, typings: list[Typing]) -> list[Error]:
        copies = [(f"c{at}", self.callees.get(typing.function), typing) for at, typing in enumerate(typings)]
        errors = self.compile_sources_in_mode([self.function_source(*each) for each in copies])
        # A declaration has its own types, so an error in the answer is no fault of a guess.
        last_line = self.task.source.count("\n") + 1 if self.callees else 0
        return [error._replace(is_certain=error.is_certain or error.line <= last_line) for error in errors]

    def methods(self, name: str) -> dict[str, str]:
        """The result of that method, for each class that has it."""
        rows = self.ask("methods", self.task.out)
        return {owner: result for owner, found, result in rows if found.startswith(name)}

    def java_name(self, parameter: Type) -> str:
        return self.types.java(parameter)

    def finish(self, typings: list[Typing]) -> list[Typing]:
        self.write_table(typings, "c{}.$Answer\t$run")
        results = self.methods("$result")

        def bits(typing: Typing, result: str) -> int:
            # Scala's collections do not show their items' type, which is then taken to be the parameters'.
            is_hidden = re.fullmatch(r"scala\..*\bObject\W*", result)
            return max(map(bits_of, typing.shapes), default=0) if is_hidden else bits_of_results([result])

        return [one._replace(bits=bits(one, results[f"c{at}.$Answer"])) for at, one in enumerate(typings)]

    def compile_program(self, source: str) -> None:
        failures = []
        for self.options in self.modes:
            failures.append(self.compile_sources_in_mode([source]))
            if not failures[-1]:
                return
        refuse(self.complaint(sorted(failures, key=len)[0]))

    def build_program(self) -> None:
        words = " ".join(token[:20] for token in tokenize(self.task.source, self.tokens))
        has_main = re.search(self.main_sign, words)
        if not has_main and not self.layout.is_script:
            refuse("it has no main function, and no statement to run")
        self.compile_program(self.program_source() if has_main else self.script_source())
        if not (mains := self.methods("main")):
            refuse("it has no main function that takes an array of strings")
        write_text(self.task.out / "main-class", min(mains))

    @classmethod
    def main(cls) -> None:
        """Usage: build.py [--program] SOURCE OUT JAVA PREPARED"""
        if sys.argv[1] == "--program":
            cls(read_task(sys.argv[2:])).build_program()
        else:
            cls(read_task()).build()
