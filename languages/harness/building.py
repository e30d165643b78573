"""The builder of every compiled language's worker. See docs/reference/adding-a-language.md."""

import json
import re
from abc import ABC, abstractmethod
from typing import Any, Iterable, NamedTuple, NoReturn, Sequence

from plain_types import Type, Types
from references import outermost, reached_from
from shapes import Shape
from task import Task, refuse, write_text
from typings import Typing, stated_typing

MOST_SIGNATURES = 32  # For each function. The judge reads no more.
MOST_ERRORS_SHOWN = 3
LONGEST_LINE_SHOWN = 400
# Names for what has none that a call could use. They are left out of the manifest.
ANONYMOUS = "caddie_lambda"
MACRO_PREFIX = "caddie_macro_"
# The file that the compiler is told the calls are in. Each has a line, so an error names its typing.
CALLS_FILE = "caddie-calls"

# For each function, the latest first, the names that it uses.
Uses = dict[str, set[str]]


class Error(NamedTuple):
    message: str = ""
    line: int = 0  # Of the answer. An error that has none is not shown.
    typing: int | None = None  # The index of the one that it rules out.
    is_certain: bool = False  # No other types could mend it.


def own_name(name: str) -> str:
    return re.sub(rf"^({ANONYMOUS}\d*|{MACRO_PREFIX})", "", name)


class Builder(ABC):
    """A language gives `definitions`, `guesses` and `compile`. The other methods have defaults."""

    types: Types
    error_pattern = "$^"  # For an error in the answer, with its line and its message as groups.
    most_rounds = 16
    # Where each typing is dear to compile, none is made for a function that the judge will not choose.
    types_helpers = True
    declares_types = False  # Then `guesses` also sees to the types that a sidecar states.
    keeps_no_state = False  # Then the worker need not be started again for a fresh call.

    def __init__(self, task: Task) -> None:
        self.task = task
        self.uses: Uses = {}
        self.failure: tuple[str, list[Error]] = ("", [])  # The likeliest types that failed, and why.

    @abstractmethod
    def definitions(self) -> Uses:
        """All the functions, callable or not, so that the judge takes no helper for the answer."""

    @abstractmethod
    def guesses(self, name: str) -> list[Typing]:
        """The likeliest first."""

    @abstractmethod
    def compile(self, typings: list[Typing]) -> list[Error]:
        """Makes a worker that knows each typing by its index, unless there are errors."""

    def stated(self, name: str, types: str) -> list[Typing]:
        return self.guesses(name) if self.declares_types else [stated_typing(self.types, name, types)]

    def worth_compiling(self, typings: list[Typing]) -> list[Typing]:
        return typings

    def finish(self, typings: list[Typing]) -> Sequence[Typing | None]:
        """Each with what only the built worker can tell, such as its bits, or nothing if it is of no use."""
        return typings

    def check_alone(self) -> None:
        """Where nothing can be called, refuses with what is wrong with the source whatever it is given."""

    def shown(self, typing: Typing) -> str:
        return str(typing)

    def shape(self, parameter: Type) -> Shape:
        return parameter.shape

    def build(self) -> None:
        self.uses = self.definitions()
        if not self.uses:
            self.check_alone()
            refuse("it defines no function")
        names = list(self.uses) if self.types_helpers else self.possible_answers(self.uses)
        built = self.narrow([typing for name in names for typing in self.typings(name)])
        finished = self.finish(built) if built else []
        if not any(finished):
            self.refuse_if_certain(self.failure[1])
            self.check_alone()
            self.refuse_untyped(self.failure[0], self.complaint(self.failure[1]))
        manifest = {"functions": self.listing(finished), "reloads": self.keeps_no_state}
        write_text(self.task.out / "manifest.json", json.dumps(manifest))

    def typings(self, name: str) -> list[Typing]:
        return self.stated(name, self.task.types) if self.task.types else self.guesses(name)

    def possible_answers(self, uses: Uses) -> list[str]:
        entry = [name for name in uses if own_name(name) == self.task.entry]
        return entry[:1] or outermost(uses, {name: reached_from(name, uses) for name in uses})

    def narrow(self, typings: list[Typing]) -> list[Typing]:
        """Gives those that were built. A compiler need not report every error at once, so it takes rounds."""
        for _ in range(self.most_rounds):
            tried = self.worth_compiling(typings)
            if not tried or not (errors := self.compile(tried)):
                return tried
            typings = self.unblamed(typings, tried, errors)
        return []

    def unblamed(self, typings: list[Typing], tried: list[Typing], errors: list[Error]) -> list[Typing]:
        """None, if there are errors and they blame none of those that were tried."""
        indices = {error.typing for error in errors if error.typing is not None and error.typing < len(tried)}
        first = min(indices, default=0)
        if errors and not any(error.line for error in self.failure[1]):
            # Of the errors that name no typing, only the first is surely the first typing's.
            own = [error for error in errors if error.typing == first and error.line]
            self.failure = self.shown(tried[first]), own or [one for one in errors if one.typing is None][:1]
        blamed = {tried[at] for at in indices}
        return [typing for typing in typings if typing not in blamed] if blamed or not errors else []

    def errors_in(self, messages: str | None) -> list[Error]:
        """Of a compiler that was given `CALLS_FILE`. None if it succeeded."""
        if messages is None:
            return []
        own = [Error(message, int(line)) for line, message in re.findall(self.error_pattern, messages)]
        blames = [Error(typing=int(line) - 1) for line in re.findall(rf"{CALLS_FILE}:(\d+)", messages)]
        return own + blames or [Error()]

    def listing(self, typings: Sequence[Typing | None]) -> list[dict[str, Any]]:
        reached = {name: reached_from(name, self.uses) & self.uses.keys() for name in self.uses}
        functions = []
        for name, used in reached.items():
            own = [self.signature(at, one) for at, one in enumerate(typings) if one and one.function == name]
            sizes = [signature["groups"][0] for signature in own] or [0]
            # One that cannot be called, and has no part in the others, would only cost guesses.
            if own or used or own_name(name) == self.task.entry or any(name in s for s in reached.values()):
                listed: dict[str, Any] = {"name": own_name(name), "uses": sorted(map(own_name, used))}
                listed |= {"min": min(sizes), "max": max(sizes), "likely": max(sizes)}
                functions.append({**listed, "signatures": own[:MOST_SIGNATURES]})
        return functions

    def signature(self, index: int, typing: Typing) -> dict[str, Any]:
        return {
            "index": index,
            "types": self.task.types or self.shown(typing),
            "bits": typing.bits,
            "groups": [len(call) for call in typing.calls],
            "parameters": [self.shape(each) for each in typing.parameters],
        }

    def complaint(self, errors: Iterable[Error]) -> str:
        lines = self.task.source.rstrip().split("\n")
        placed = [error for error in errors if error.line]
        shown = []
        for error in [each for each in placed if each.line <= len(lines)] or placed[:1]:
            at = min(error.line, len(lines))
            quoted = f"{at:5} | {lines[at - 1][:LONGEST_LINE_SHOWN]}"
            shown.append(f"{self.task.source_path.name}:{at}: error: {error.message}\n{quoted}")
        return "\n".join(list(dict.fromkeys(shown))[:MOST_ERRORS_SHOWN])

    def refuse_if_certain(self, errors: Iterable[Error]) -> None:
        if complaint := self.complaint(error for error in errors if error.is_certain):
            refuse(complaint)

    def refuse_if_program(self, names: Iterable[str]) -> None:
        if "main" in names and not self.task.entry:
            refuse("it is a program")

    def refuse_untyped(self, likeliest: str = "", said: str = "") -> NoReturn:
        """For an answer that may be right under types that were not guessed."""
        if self.task.types:
            refuse(f"it does not compile with the types {self.task.types}\n{said}")
        why = f"\nWith {likeliest}, the compiler says:\n{said}" if said.strip() else ""
        refuse(f"no types were found under which it can be called; `types` in a sidecar can state them.{why}")
