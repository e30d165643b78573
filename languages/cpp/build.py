"""Builds a worker around a C++ function. The answer comes first, so it sees nothing of the harness."""

import re
from pathlib import Path
from typing import Iterator

import shapes
from building import ANONYMOUS, CALLS_FILE, MACRO_PREFIX, Builder, Error, Uses
from c_family import DEFINING_FLAG, INTEGERS, JUNK, answer_macro, macros, refuse_if_32_bit, refuse_if_unlinked
from cpp_types import RANGES, UNUSED, CppTypes, headers_of
from definitions import TOKEN, Definition, Parameter, lambda_start, read_definitions, statements
from plain_types import UNKNOWN, Type
from references import merged
from shapes import Shape
from task import Outline, Task, innermost, read_task, read_text, refuse, run, write_text
from tokens import blanked, tokenize
from typings import Typing, applied, cheapest, fitted

FOLDER = Path(__file__).parent
RUNTIME = Path("runtime.o")
BITS_MARK = b"\x01bits of each result\x01"
MOST_TYPINGS = 24
# The harness needs C++11.
OLD_STANDARD = re.compile(r"-ansi|--?std=\w+\+\+(98|03)")
INCLUDE = re.compile(r"^[ \t]*#[ \t]*(include|import)\b.*", re.MULTILINE)


def macro_wrapper(task: Task) -> str:
    """The macro may be an expression or a statement."""
    macro = answer_macro(task, needs_parameters="{" in tokenize(task.source, TOKEN))
    if not macro:
        return ""
    names = [f"caddie_{index}" for index in range(macro.count(task))]
    declared, use = ", ".join(f"auto& {each}" for each in names), macro.name + applied([names])
    return f"auto {MACRO_PREFIX}{macro.name} = []({declared}) {{ return ({{ {use}; }}); }};"


def named_source(task: Task) -> str:
    """In which each function has a name. It keeps the answer's own line and column numbers."""
    text = task.source
    here = f'"{task.source_path}"'
    bare = None
    for statement in statements(text):
        if (at := lambda_start(statement)) is not None:
            # Outside a function there is nothing to capture, and GCC before 9 let a lambda offer to.
            if statement[at + 1 : at + 3] in (["&", "]"], ["=", "]"]):
                text = blanked(text, statement[at + 1].start, statement[at + 1].end)
            if at == 0:
                bare = statement[0].start
    if bare is not None:
        before = text[:bare].split("\n")
        place = f"#line {len(before)} {here}\n{' ' * len(before[-1])}"
        text = f"{text[:bare]}auto {ANONYMOUS} =\n{place}{text[bare:]}"
    return f'#line 1 {here}\n{text}\n\n;\n#line 1 "caddie"\n{macro_wrapper(task)}\n'


def expanded(task: Task, source: str) -> str:
    """With the answer's own macros expanded, and none of a header's."""
    write_text("macros.cpp", INCLUDE.sub("", source))
    words = ("-w", "-E", "-P", *filter(DEFINING_FLAG.match, task.flags), "macros.cpp", "-o", "expanded.cpp")
    return read_text("expanded.cpp") if run(task.tool, *words) is None else source


def call_text(typing: Typing, spelling: str) -> str:
    """With each argument's name written into `spelling` by its index and type."""

    def passed(index: int, ctype: Type) -> str:
        name = spelling.format(index=index, type=ctype.code)
        if ctype.name == "pointers":
            return f"{name}.data(), {name}.data() + {name}.size()"
        if ctype.name == "iterators":
            return f"{name}.begin(), {name}.end()"
        return str(JUNK) if ctype == UNUSED else name

    return f"::{typing.function}{applied(typing.arguments(passed))}"


def call_line(index: int, typing: Typing) -> str:
    reads = "".join(f"argument<{each.code}> a{at}; " for at, each in enumerate(typing.parameters))
    names = ", ".join(f"a{at}" for at in range(len(typing.parameters)))
    call, declared = call_text(typing, "a{index}.value"), call_text(typing, "::std::declval<{type}&>()")
    return (
        f"void call_{index}() {{ {reads}give_result(({call}, nothing())); give_arguments({names}); }} "
        f"constexpr int bits_{index} = bits_in<::std::decay<decltype({declared})>::type>(best());\n"
    )


def harness(task: Task, typings: list[Typing]) -> str:
    headers = headers_of(" ".join(each.code for typing in typings for each in typing.parameters))
    indices = range(len(typings))
    bits = [*map(str, BITS_MARK), *(f"caddie::bits_{index}" for index in indices)]
    calls = ", ".join(f"caddie::call_{index}" for index in indices)
    wants_numbers = innermost(task.result) in ("integer", "boolean")
    return (
        "".join(f"#undef {macro.name}\n" for macro in macros(task))
        + "".join(f"#include <{header}>\n" for header in sorted(headers))
        + f'#include "{FOLDER}/calling.hpp"\nnamespace caddie {{\n#line 1 "{CALLS_FILE}"\n'
        + "".join(map(call_line, indices, typings))
        + '}\n#line 1 "caddie"\n'
        + f"const bool caddie::characters_are_numbers = {wants_numbers:d};\n"
        + f"void (*const caddie::calls[])() = {{{calls}}};\n"
        + f"extern const unsigned char caddie_bits[] = {{{', '.join(bits)}}};\n"
    )


class Cpp(Builder):
    types: CppTypes
    error_pattern = r"(?m)^\S*answer\.\S+?:(\d+):\d+: (?:fatal )?error: (?!.*caddie)(.*)"
    most_rounds = 5  # GCC reports an error once, so typings that share one need a round each.
    types_helpers = False

    def definitions(self) -> Uses:
        refuse_if_32_bit(self.task)
        self.source = named_source(self.task)
        text = expanded(self.task, self.source) if macros(self.task) else self.source
        self.types = CppTypes(self.task, text)
        self.found = read_definitions(text, self.types)[::-1]
        self.refuse_if_program(each.name for each in self.found)
        return merged((each.name, each.mentions) for each in self.found)

    def groupings(self, definition: Definition, count: int) -> Iterator[tuple[list[list[Parameter]], int]]:
        """The parameters that `count` arguments may go to, and how unusual that is."""
        *earlier, last = definition.calls
        count -= sum(map(len, earlier))
        if last and last[-1].is_pack:
            last = last[:-1] + [last[-1]] * max(0, count - len(last) + 1)
        needed = sum(not each.has_default for each in last)
        if needed <= count <= len(last):
            yield [*earlier, last[:count]], 2 * (count - needed)
        for at, (start, end) in enumerate(zip(last, last[1:needed]) if needed == count + 1 else []):
            if (declared := start.declared) == end.declared and declared.name in (UNKNOWN.name, "*"):
                both = self.types.find(RANGES[declared.name == "*"], [*declared.items] or [UNKNOWN])
                yield [*earlier, [*last[:at], Parameter("", both), *last[at + 2 : needed]]], 1

    def choices(self, parameter: Parameter, outline: Outline) -> list[Type]:
        if outline == "buffer":
            return self.types.buffers(parameter.declared, parameter.is_reference)
        return [UNUSED] if outline == "null" else self.types.fillings(parameter.declared, outline)

    def guesses(self, name: str) -> list[Typing]:
        return cheapest(
            (Typing(name, calls), oddity + cost)
            for definition in self.found
            if definition.name == name
            for call in self.task.calls
            for heads, oddity in self.groupings(definition, len(call.arguments))
            for calls, cost in fitted(call, heads, self.choices)
        )[:MOST_TYPINGS]

    def compile_unit(self, text: str, *words: str | Path) -> str | None:
        """Gives the compiler's complaint. Unoptimised, unless the answer's flags say otherwise."""
        write_text("caddie.cpp", self.source + text)
        flags = ["-std=gnu++11" if OLD_STANDARD.fullmatch(flag) else flag for flag in self.task.flags]
        options = ("-std=gnu++20", "-w", "-pipe", "-ftemplate-backtrace-limit=0")
        return run(self.task.tool, *options, "caddie.cpp", *words, *flags)

    def compile(self, typings: list[Typing]) -> list[Error]:
        task = self.task
        if not RUNTIME.exists():
            run(task.tool, "-pipe", "-c", "-x", "c", FOLDER / "runtime.c", "-o", RUNTIME)
        linking = (RUNTIME, "-s", "-Wl,--wrap=main", "-o", task.out / "worker")
        complaint = self.compile_unit(harness(task, typings), *linking)
        refuse_if_unlinked(task, complaint or "")
        return self.errors_in(complaint)

    def check_alone(self) -> None:
        """In GCC's own words, which point to the column."""
        if (complaint := self.compile_unit("", "-fsyntax-only")) is not None:
            own = re.finditer(rf"{self.error_pattern}\n([ \d]+\|.*\n)*", complaint)
            refuse("".join(dict.fromkeys(each[0] for each in own)) or "it does not compile as a function")

    def finish(self, typings: list[Typing]) -> list[Typing]:
        """Where it returns no integer, the result may be in a reference."""
        changers = {each.name for each in self.found if any(one.is_reference for one in each.calls[-1])}
        finished = []
        for typing, bits in zip(typings, (self.task.out / "worker").read_bytes().rpartition(BITS_MARK)[2]):
            if not bits and typing.function in changers:
                names = {name for each in typing.parameters for name in each.names()} & INTEGERS.keys()
                bits = max((shapes.bits_of(self.types.parse(name).shape) for name in names), default=0)
            finished.append(typing._replace(bits=bits))
        return finished

    def shape(self, parameter: Type) -> Shape:
        return shapes.any_of(parameter.shape, shapes.BUFFER)


if __name__ == "__main__":
    Cpp(read_task()).build()
