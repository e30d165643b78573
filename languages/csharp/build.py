"""Builds a C# lambda or method. Roslyn is slow to start, so Compiler.cs tries all the typings in one run."""

import json
from typing import Any, NamedTuple

from building import Builder, Error, Uses
from csharp_types import CSharpTypes, hinted_types
from plain_types import UNKNOWN
from references import by_name, outermost, reached_from
from shapes import widest
from task import read_task, read_text, refuse, run, write_text
from typings import Heads, Typing, guessed_typings, stated_typing, typings_of_hints

USUAL_RESULTS = ("bool", "int", "string", "double", "IEnumerable<int>")
MOST_GUESSES = 100  # For each number of parameters.


class Member(NamedTuple):
    """A method, or a field that holds a delegate. A bare lambda is one for each of its typings."""

    id: str
    name: str
    place: str  # Where the worker finds it.
    calls: Heads
    results: list[str]


def to_try(typing: Typing, is_guess: bool) -> dict[str, Any]:
    """For Lambdas.cs."""
    return {
        "parameters": [each.code for each in typing.parameters],
        "sizes": None if is_guess else [len(call) for call in typing.calls],
        "result": None if typing.result == UNKNOWN else typing.result.code,
        "takes": repr(typing.shapes),
        "shown": str(typing._replace(result=UNKNOWN)),
    }


class CSharp(Builder):
    types: CSharpTypes = CSharpTypes()
    types_helpers = False
    declares_types = True

    def lambda_typings(self) -> list[dict[str, Any]]:
        task = self.task
        if task.types:
            return [to_try(stated_typing(self.types, "", task.types), False)]
        hinted = typings_of_hints(self.types, "", hinted_types(task))
        typings = [to_try(typing, False) for typing in hinted]
        for count in dict.fromkeys(len(call.arguments) for call in task.calls):
            guesses = guessed_typings(task, self.types, "", [[[""] * count]], floats=not hinted)
            typings += [to_try(typing, True) for typing in guesses[:MOST_GUESSES]]
        return typings

    def definitions(self) -> Uses:
        task = self.task
        results = dict.fromkeys([*self.types.spellings(task.result)[:2], *USUAL_RESULTS])
        asked = {"typings": self.lambda_typings(), "results": [self.types.parse(s).code for s in results]}
        write_text("typings.json", json.dumps({**asked, "gives_integer": task.result == "integer"}))
        compiler, *flags = task.flags
        if (said := run(task.tool, compiler, "function", task.source_path, task.out, *flags)) is not None:
            refuse(said)
        found = json.loads(read_text("found.json"))
        self.members = [Member(**each) for each in found["members"]]
        if not self.members and "likeliest" in found:
            self.refuse_untyped(found["likeliest"], found["complaint"])
        references = {user: set(used) for user, used in found["references"].items()}
        self.reached = {member.id: reached_from(member.id, references) for member in self.members}
        return by_name({member.id: member.name for member in self.members}, self.reached)

    def guesses(self, name: str) -> list[Typing]:
        """The judge cannot tell overloads apart, so one that another calls is left out here."""
        ids = outermost((member.id for member in self.members if member.name == name), self.reached)
        return [
            Typing(name, calls, bits=widest([*map(self.types.bits_of, member.results)]), detail=member.place)
            for member in self.members
            if member.id in ids and (calls := self.types.parse_calls(member.calls))
        ]

    def compile(self, typings: list[Typing]) -> list[Error]:
        """The worker calls by reflection, so it needs only a table."""
        rows = ["\t".join([typing.detail, *(str(len(call)) for call in typing.calls)]) for typing in typings]
        write_text(self.task.out / "members.txt", "".join(row + "\n" for row in rows))
        return []


if __name__ == "__main__":
    CSharp(read_task()).build()
