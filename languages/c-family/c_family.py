"""What C and C++ have in common: their scalars, their macros and their linker."""

import re
from collections import Counter
from typing import NamedTuple

import shapes
from shapes import Shape
from task import Task, refuse
from tokens import tokenize

# An argument that is to be ignored, or a spare parameter, must not be of use as a free zero.
JUNK = 23130
DEFINE = re.compile(r"^[ \t]*#[ \t]*define[ \t]+([\w$]+)(?:\(([^)]*)\))?", re.MULTILINE)
DEFINING_FLAG = re.compile(r"-D([\w$]+)(?:\(([^)]*)\))?")
BOOLEAN = shapes.any_of(shapes.BOOLEAN, shapes.integer(1, is_signed=False))
# Each with its bits.
SIGNED = {"short": 16, "int": 32, "long": 64, "long long": 64, "__int128": 128}
INTEGERS = {sign + name: bits for name, bits in SIGNED.items() for sign in ("", "unsigned ")}
BYTES = {"char": 8, "signed char": 8, "unsigned char": 8}
FLOATS = {"float": 32, "double": 64, "long double": 128}
LIBRARY_TYPES = {
    **dict.fromkeys(("ssize_t", "intptr_t", "intmax_t", "int64_t"), "long"),
    **dict.fromkeys(("size_t", "uintptr_t", "ulong", "uint64_t"), "unsigned long"),
    **dict.fromkeys(("uint", "uint32_t"), "unsigned"),
    "int8_t": "signed char",
    "int16_t": "short",
    "int32_t": "int",
    "uint8_t": "unsigned char",
    "uint16_t": "unsigned short",
    "__int128_t": "__int128",
    "__uint128_t": "unsigned __int128",
}


class Macro(NamedTuple):
    name: str
    arity: int | None  # Nothing where it has no parameters of its own, as in `#define f 1/`.

    def count(self, task: Task) -> int:
        """Of the arguments that it is given."""
        return len(task.calls[0].arguments) if self.arity is None and task.calls else self.arity or 0


def scalar_words(words: list[str]) -> list[str]:
    """In their usual order, with no `int` and no needless `signed`."""
    words = " ".join(LIBRARY_TYPES.get(word, word) for word in words).split()
    rest = sorted((word for word in words if word not in ("int", "signed", "unsigned")), reverse=True)
    sign = ["unsigned"] if "unsigned" in words else ["signed"] if {"signed", "char"} <= set(words) else []
    return sign + rest


def whole_shape(name: str, bits: int) -> Shape:
    letter = shapes.character(127) if bits < 32 else shapes.character()
    return shapes.any_of(shapes.integer(bits, not name.startswith("unsigned")), letter, shapes.BOOLEAN)


def macros(task: Task) -> list[Macro]:
    found = [*filter(None, map(DEFINING_FLAG.match, task.flags)), *DEFINE.finditer(task.source)]
    return [Macro(one[1], None if one[2] is None else len(re.findall(r"[\w$]+", one[2]))) for one in found]


def answer_macro(task: Task, needs_parameters: bool = False) -> Macro | None:
    """The entry, or else the last that nothing mentions."""
    text = " ".join([flag.removeprefix("-D") for flag in task.flags] + [task.source])
    mentions: Counter[str] = Counter(tokenize(text))
    for macro in reversed(macros(task)):
        is_callable = macro.arity is not None or not needs_parameters
        if task.entry == macro.name or (not task.entry and mentions[macro.name] == 1 and is_callable):
            return macro
    return None


def refuse_if_32_bit(task: Task) -> None:
    if "-m32" in task.flags:
        refuse("a function cannot be called under -m32, since its harness is a 64-bit program")


def refuse_if_unlinked(task: Task, messages: str) -> None:
    if missing := dict.fromkeys(re.findall(r"undefined reference to .*|cannot find -l.*", messages)):
        refuse("\n".join(f"{task.source_path}: {line}" for line in missing))
