"""Builds a worker around a Haskell function: one compile gives the types, and a second the calls."""

import json
import re
from pathlib import Path

from building import ANONYMOUS, CALLS_FILE, Builder, Error, Uses
from conversions import typing_of
from dumps import Definition, read_definitions
from haskell_types import Type, names_in, parse, spell
from instances import instances
from layout import make_module
from task import read_task, read_text, refuse, run, write_text
from typings import LONGEST_TYPES, Typing

FOLDER = Path(__file__).parent
# Linking to shared libraries takes half the time.
GHC_FLAGS = ["-v0", "-w", "-dynamic", "-outputdir", "build", "-i", "-fdiagnostics-color=never"]
DUMP_FLAGS = ["-ddump-types", "-ddump-rn", "-ddump-to-file", "-ddump-file-prefix=answer.", "-dppr-cols=9999"]
# An overflow copies the stack, so a larger one would pass the usual limit on memory first.
LINK_FLAGS = ["-rtsopts=ignoreAll", "-with-rtsopts=-K128m -A4m"]
CALLS_IMPORTS = ["qualified Answer", "Data.Int", "Data.Ratio", "Data.Word", "Values", "Worker"]
MOST_PINS_TRIED = 3
MAY_KEEP_STATE = re.compile(r"[Uu]nsafe|PerformIO|[Ff]oreign|System|GHC\.|Unique|Concurrent|Internal|##")
OWN_NAME_IN_MESSAGE = re.compile(rf"^( *).*{ANONYMOUS}.*(\n\1 .*)*\n?", re.MULTILINE)

Definitions = dict[str, Definition]


def expression(name: str, qualifier: str = "") -> str:
    return f"({qualifier}{name} ())" if name.startswith(ANONYMOUS) else f"( {qualifier}{name} )"


class Haskell(Builder):
    types_helpers = False
    declares_types = True

    def compile_answer(self, uses: str, *flags: str) -> Definitions | str:
        """Gives the compiler's complaint if it fails."""
        write_text("Answer.hs", self.module.text + uses)
        complaint = run(self.task.tool, *GHC_FLAGS, *DUMP_FLAGS, "-fforce-recomp", *flags, "Answer.hs")
        if complaint is not None:
            return OWN_NAME_IN_MESSAGE.sub("", complaint).replace("‘Answer.", "‘Main.")
        types, renamed = (read_text(f"build/answer.dump-{name}") for name in ("types", "rn"))
        return read_definitions(types, renamed, self.module.names)

    def uses_in(self, found: Definitions) -> Uses:
        """Beside an expression, the declarations are only its helpers."""
        if self.task.entry and self.task.entry not in found:
            refuse(f"it defines no function {self.task.entry}")
        last = next((name for name in found if name.startswith(ANONYMOUS) and not self.task.entry), None)
        return {name: found[name].uses for name in found if not last or name in (last, *found[last].uses)}

    def instances_in(self, found: Definitions) -> dict[str, list[Type]]:
        """For each possible answer that has any."""
        schemes = {name: found[name].scheme for name in self.possible_answers(self.uses_in(found))}
        return {name: types for name, one in schemes.items() if one and (types := instances(one, self.task))}

    def is_well_defaulted(self, found: Definitions) -> bool:
        """The monomorphism restriction turns a number that nothing uses into an Integer."""
        names = {name for types in self.instances_in(found).values() for name in names_in(types[0])}
        has_floats = "float" in json.dumps([self.task.calls[:1], self.task.result])
        return bool(names) and not (has_floats and "Integer" in names and "Double" not in names)

    def compile_with_use(self) -> Definitions | None:
        """Under the monomorphism restriction the author's `main` settled the types, as an added use does."""
        general = self.compile_answer("", "-fno-code", "-XNoMonomorphismRestriction")
        if isinstance(general, str):
            return None
        if not (choices := self.instances_in(general)):
            return general
        for rank in range(min(MOST_PINS_TRIED, max(map(len, choices.values())))):
            uses = (f"{expression(name)} :: {spell(own[rank % len(own)])}" for name, own in choices.items())
            pinned = self.compile_answer("".join(f"{self.module.margin}_ = {use}\n" for use in uses))
            if not isinstance(pinned, str):
                return pinned
        return None

    def definitions(self) -> Uses:
        task = self.task
        if task.types and (len(task.types) > LONGEST_TYPES or parse(task.types) is None):
            refuse("the sidecar's types are not plain Haskell types, such as Int -> [String] -> Maybe Bool")
        self.keeps_no_state = not MAY_KEEP_STATE.search(task.source)
        self.module = make_module(task)
        self.refuse_if_program(self.module.names)
        alone = self.compile_answer("")
        if isinstance(alone, str):
            self.found = (self.compile_with_use() if "Ambiguous type" in alone else None) or refuse(alone)
        else:
            self.found = alone if self.is_well_defaulted(alone) else self.compile_with_use() or alone
        return self.uses_in(self.found)

    def guesses(self, name: str) -> list[Typing]:
        scheme = self.found[name].scheme
        types = instances(scheme, self.task) if scheme else []
        return [typing_of(name, expression(name, "Answer."), each, self.task.result) for each in types]

    def compile(self, typings: list[Typing]) -> list[Error]:
        imports = "".join(f"import {name}\n" for name in CALLS_IMPORTS)
        calls = "".join(f"  {typing.detail} :\n" for typing in typings)
        write_text("Main.hs", f'{imports}main = serve $\n{{-# LINE 1 "{CALLS_FILE}" #-}}\n{calls}  []\n')
        files = ("Main.hs", "Answer.hs", FOLDER / "Values.hs", FOLDER / "Worker.hs")
        linking = (*LINK_FLAGS, "-o", self.task.out / "worker")
        errors = self.errors_in(run(self.task.tool, *GHC_FLAGS, *files, *linking))
        return refuse("it cannot be linked") if errors == [Error()] else errors

    def check_alone(self) -> None:
        for name in self.possible_answers(self.uses)[:1]:
            if self.task.types and (scheme := self.found[name].scheme):
                self.refuse_untyped(said=f"Its own type is {spell(scheme.type)}")

    def shown(self, typing: Typing) -> str:
        return " -> ".join(map(str, [*typing.parameters, typing.result]))


if __name__ == "__main__":
    Haskell(read_task()).build()
