"""Builds a worker around a C function. The answer is compiled alone and with its own flags."""

import itertools
import re
from pathlib import Path
from typing import Iterator, Sequence

import shapes
from building import CALLS_FILE, MACRO_PREFIX, MOST_SIGNATURES, Builder, Error, Uses
from c_family import JUNK, Macro, answer_macro, refuse_if_32_bit, refuse_if_unlinked
from c_types import CType, parameter_choices, parse_type, result_choices, shape_of, usual_type
from definitions import Definition, read_definitions, read_references
from plain_types import Type
from references import reached_from
from task import Outline, Task, read_task, read_text, refuse, run, write_text
from typings import Typing, cheapest, fitted, read_types

RUNTIME = Path(__file__).with_name("worker.c")
LINKER_FLAG = re.compile(r"-l.*|-z.*|-Wl,.*|-pthread|-fopenmp")
ASSEMBLY = "answer.s"
PROTOTYPES = "prototypes.txt"
MACROS = Path("macros.c")
MOST_PARAMETERS = 16
MOST_MACRO_TYPINGS = 6


def stated_types(types: str, result: CType | None) -> tuple[CType, ...]:
    """The parameters, then the result."""
    calls, stated = read_types(types)
    parsed = [parse_type(text, {}) for text in calls[0] + [stated or str(result or "void")]]
    if len(calls) > 1 or not all(parsed) or len(parsed) > MOST_PARAMETERS:
        refuse(f"the types {types} are not one call with numbers, characters and pointers to them")
    return tuple(filter(None, parsed))


def guessed_types(task: Task, definition: Definition) -> Iterator[tuple[tuple[CType, ...], int]]:
    """The parameters and then the result, with how unusual they are."""
    declared = definition.parameters
    for call in task.calls:
        spare = len(declared) - len(call.arguments)
        if spare < 0 or len(declared) > MOST_PARAMETERS:
            continue
        choices = [parameter_choices(*pair, task.result) for pair in zip(declared, call.arguments)]
        for picks in itertools.product(*choices):
            cost = call.oddity + min(2 * spare, 4) + sum(oddity for _, oddity in picks)
            for rank, result in enumerate(result_choices(definition.result, task.result)):
                yield (*(ctype for ctype, _ in picks), result), cost + rank


def macro_choices(_: None, outline: Outline) -> list[CType]:
    if outline == "integer":
        return [CType("int"), CType("long"), CType("double")]
    return [] if outline in ("null", "buffer") else [usual_type(outline)]


def macro_wrappers(task: Task, macro: Macro) -> list[str]:
    """A line each. It may be an expression, or a statement that prints or changes its first argument."""
    heads = [[None] * macro.count(task)]
    guesses = cheapest(each for call in task.calls for each in fitted(call, heads, macro_choices))
    typings = [stated_types(task.types, None)[:-1]] if task.types else [calls[0] for calls in guesses]
    lines: list[str] = []
    for types in typings[:MOST_MACRO_TYPINGS]:
        names = [f"caddie_{index}" for index in range(len(types))]
        declared = ", ".join(f"__typeof__({ctype}) {name}" for ctype, name in zip(types, names))
        use = f"{macro.name}({', '.join(names)})"
        result = usual_type(task.result)
        if result == CType("int"):
            result = next((each for each in (CType("long"), CType("double")) if each in types), result)
        kept = f"__typeof__({types[0]})" if types else "void"
        for returned, body in ((result, f"return {use}"), (kept, f"{use}; return {''.join(names[:1])}")):
            lines.append(f"{returned} {MACRO_PREFIX}{len(lines)}({declared}) {{ {body}; }}\n")
    return lines


def call_text(definition: Definition, parameters: Sequence[CType], result: CType) -> str:
    """Through a pointer of the types that the registers need."""
    spare = [ctype or CType("long") for ctype in definition.parameters[len(parameters) :]]
    passed = ", ".join(ctype.passed_as() for ctype in [*parameters, *spare]) or "void"
    values = [f"arguments[{at}].{ctype.member()}" for at, ctype in enumerate(parameters)]
    values += [f"({ctype.passed_as()}){JUNK}L" for ctype in spare]
    declared = definition.result or CType("void")
    is_narrow = declared.depth == 0 and declared.kind not in ("float", "void") and declared.size <= 4
    returned = declared.scalar if is_narrow else result.passed_as()
    call = f"(({returned} (*)({passed}))caddie_own_{definition.name})({', '.join(values)})"
    if result == CType("void"):
        return call
    return f"result->{result.member()} = {'(void*)(long)' if result.depth else ''}{call}"


def type_of(ctype: CType) -> Type:
    may_be_buffer = ctype.depth == 1 and not ctype.row
    shape = shapes.any_of(shapes.BUFFER, shape_of(ctype)) if may_be_buffer else shape_of(ctype)
    return Type(str(ctype), shape, coded_as=ctype.descriptor())


def typing_of(name: str, definition: Definition, types: Sequence[CType]) -> Typing:
    *parameters, result = types
    bits = shapes.bits_of(shape_of(result)) if result.kind in ("signed", "unsigned") else 0
    call = call_text(definition, parameters, result)
    return Typing(name, (tuple(map(type_of, parameters)),), type_of(result), bits, call)


class C(Builder):
    options: tuple[str, ...] = ("-std=gnu17", "-w", "-fpermissive", "-fno-pie", "-aux-info", PROTOTYPES)
    blaming_macro_uses = "-ftrack-macro-expansion=0"
    keeping_unused = "-fkeep-static-functions"

    def described(self, source: Path) -> list[Definition]:
        """The functions of the source that was last assembled, the latest first."""
        files = (str(self.task.source_path), CALLS_FILE)
        return read_definitions(read_text(PROTOTYPES), self.task.source, files)

    def assemble(self, wrappers: list[str], *flags: str) -> str | None:
        """Gives the compiler's complaint."""
        task, source = self.task, self.task.source_path
        if wrappers:
            source = MACROS
            write_text(source, f'#include "{task.source_path}"\n#line 1 "{CALLS_FILE}"\n' + "".join(wrappers))
            flags += (self.blaming_macro_uses,)
        return run(task.tool, *self.options, *task.flags, *flags, "-S", source, "-o", ASSEMBLY)

    def assemble_with_macro(self, macro: Macro | None) -> list[str]:
        """Unoptimised, so that no call is hidden by inlining. Gives the wrappers that compile."""
        wrappers = macro_wrappers(self.task, macro) if macro else []
        complaint = self.assemble(wrappers, "-O0")
        failed = {int(line) - 1 for line in re.findall(rf"{CALLS_FILE}:(\d+):\d+: error", complaint or "")}
        # A statement's line is dropped where the expression's before it compiles.
        kept = [one for i, one in enumerate(wrappers) if i not in failed and (i % 2 == 0 or i - 1 in failed)]
        if kept != wrappers:
            complaint = self.assemble(kept, "-O0")
        if complaint is not None:
            refuse(complaint if CALLS_FILE not in complaint else self.assemble([]) or "")
        return kept

    def definitions(self) -> Uses:
        task = self.task
        refuse_if_32_bit(task)
        macro = answer_macro(task)
        wrappers = self.assemble_with_macro(macro)
        references = read_references(read_text(ASSEMBLY))
        found = self.described(MACROS if wrappers else task.source_path)
        if any(flag.startswith("-O") for flag in task.flags):
            self.assemble(wrappers, self.keeping_unused)
        # A nested function has no label of its own name.
        labels = read_references(read_text(ASSEMBLY))
        found = [definition for definition in found if definition.name in labels]
        # The wrappers were written the likeliest first.
        found[: len(wrappers)] = reversed(found[: len(wrappers)])
        self.found: dict[str, list[Definition]] = {}
        for each in found:
            name = macro.name if macro and each.name.startswith(MACRO_PREFIX) else each.name
            self.found.setdefault(name, []).append(each)
        if macro and not found:
            self.refuse_untyped()
        self.refuse_if_program(self.found)
        return {name: reached_from(own[-1].name, references) for name, own in self.found.items()}

    def stated(self, name: str, types: str) -> list[Typing]:
        return [typing_of(name, each, stated_types(types, each.result)) for each in self.found[name]]

    def guesses(self, name: str) -> list[Typing]:
        return [
            typing_of(name, definition, types)
            for definition in self.found[name]
            for types in cheapest(guessed_types(self.task, definition))[:MOST_SIGNATURES]
        ]

    def linkable(self, names: list[str]) -> list[str]:
        """Files with each function as caddie_own_NAME. Any other global name could hide a library's."""
        assembly = re.sub(r"^\s*\.globa?l\s.*\n", "", read_text(ASSEMBLY), flags=re.MULTILINE)
        for name in names:
            assembly += f"\t.globl caddie_own_{name}\n\t.set caddie_own_{name}, {name}\n"
        write_text(ASSEMBLY, assembly)
        return [ASSEMBLY]

    def compile(self, typings: list[Typing]) -> list[Error]:
        names = [definition.name for own in self.found.values() for definition in own]
        source = f'#include "{RUNTIME}"\n' + "".join(f"void caddie_own_{name}(void);\n" for name in names)
        rows = ""
        for at, typing in enumerate(typings):
            source += f"static void call_{at}(const union slot* arguments, union slot* result)"
            source += f"{{ {typing.detail}; }}\n"
            parameters = ", ".join(f"{{{each.code}}}" for each in typing.parameters)
            rows += f"{{call_{at}, {len(typing.parameters)}, {{{parameters}}}, {{{typing.result.code}}}}},\n"
        write_text("calls.c", f"{source}const struct signature caddie_signatures[] = {{\n{rows}}};\n")
        task = self.task
        linker_flags = filter(LINKER_FLAG.fullmatch, task.flags)
        files = ("calls.c", *self.linkable(names), "-o", task.out / "worker", *linker_flags)
        if (complaint := run(task.tool, "-w", "-pipe", "-no-pie", "-s", *files, "-lm")) is not None:
            refuse_if_unlinked(task, complaint)
            refuse("it cannot be linked")
        return []


if __name__ == "__main__":
    C(read_task()).build()
