"""The plain data types of Rust, and those that a parameter or a result may have for what it will hold."""

import functools
import re

import shapes
from partial_types import PartialTypes
from plain_types import UNKNOWN, Type, as_item, as_text_or_list, as_tuple, generic
from task import Outline, Task, innermost
from tokens import split_outside_brackets

LONGEST_TUPLE = 6
LONGEST_ARRAY = 1000
INTEGERS = {
    f"{sign}{bits}": shapes.integer(64 if bits == "size" else int(bits), sign == "i")
    for bits in ("8", "16", "32", "64", "128", "size")
    for sign in "iu"
}
INTEGERS["u8"] = shapes.any_of(INTEGERS["u8"], shapes.character(127))
FLOATS = ("f32", "f64")
INTEGER_NAME = re.compile(rf"(?<![A-Za-z])({'|'.join(INTEGERS)})\b")
# The type of what these give is told by where it goes.
OPEN_RESULT = re.compile(r"\.(collect|sum|product|into|parse|unzip|partition|try_into)\(|\bas\s+_|default\(")
LISTS = ["Vec<_>", "&[_]", "&mut Vec<_>", "IntoIter<_>", "&mut [_]"]
STRINGS = ["&str", "String", "&[u8]", "&mut String", "Chars", "Vec<u8>", "&mut Vec<u8>"]
# Inside another type.
INNER_LISTS = ["Vec<_>", "&[_]", "(_, _)"]
INNER_STRINGS = ["&str", "String", "Vec<u8>", "&[u8]"]
as_sequence = as_text_or_list("u8")


def tuple_type(count: int) -> Type:
    spelling = f"({', '.join(['{}'] * count)}{',' * (count == 1)})"
    return Type("()", as_tuple if count else shapes.NOTHING, spelling, items=(UNKNOWN,) * count)


@functools.cache
def array_type(length: int) -> Type:
    return Type("[;]", lambda item: as_tuple(*[item] * length), f"[{{}}; {length}]", items=(UNKNOWN,))


class RustTypes(PartialTypes):
    # In code a reference lasts for ever, so that a result may borrow from it.
    table = [
        *(Type(name, shape) for name, shape in INTEGERS.items()),
        *(Type(name, shapes.FLOAT) for name in FLOATS),
        *(Type("bool", shapes.BOOLEAN), Type("char", shapes.character())),
        *(Type(name, shapes.string()) for name in ("str", "String")),
        *(Type(name, shapes.string(), coded_as=f"std::str::{name}<'static>") for name in ("Chars", "Bytes")),
        *(generic(s, as_sequence, f"std::collections::{s}") for s in ("VecDeque", "HashSet", "BTreeSet")),
        generic("Vec", as_sequence, "Vec"),
        generic("IntoIter", as_sequence, "std::vec::IntoIter"),
        generic("Option", as_item, "Option"),
        Type("Iter", as_sequence, "Iter<{}>", "std::slice::Iter<'static, {}>", (UNKNOWN,)),
        Type("[]", as_sequence, "[{}]", items=(UNKNOWN,)),
        Type("&", as_item, "&{}", "&'static {}", (UNKNOWN,)),
        Type("&mut", as_item, "&mut {}", "&'static mut {}", (UNKNOWN,)),
        *map(tuple_type, range(LONGEST_TUPLE + 1)),
    ]
    noise = r"'\s*\w+|\b\w+\s*::"
    no_result = {"_": UNKNOWN}
    most_choices = 40
    handicap = 1
    letters = guessed_letters = ("u8", "char")

    def __init__(self, task: Task) -> None:
        super().__init__()
        self.task = task
        named = INTEGER_NAME.findall("\n".join((task.source, task.header, task.footer)))
        integers = list(dict.fromkeys([*named[:1], "i32", "i64", "usize", *named, "u32"]))
        integers.insert(0 if innermost(task.result) == "float" else len(integers), "f64")
        self.usual = {
            "integer": integers,
            "unknown": integers[:1],
            "float": ["f64", "f32"],
            "boolean": ["bool"],
            "character": ["char", "u8", "&str"],
            "string": STRINGS,
            "null": ["()"],
        }

    def read(self, words: list[str]) -> Type:
        if words[:1] == ["&"]:
            is_mutable = words[1:2] == ["mut"]
            return self.find("&mut" if is_mutable else "&", [self.read(words[1 + is_mutable :])])
        if words[:1] == ["["]:
            item, *length = split_outside_brackets(words[1:-1], ";") or [[]]
            if not length:
                return self.find("[]", [self.read(item)])
            count = "".join(length[0])
            is_known = count.isdecimal() and int(count) <= LONGEST_ARRAY
            return array_type(int(count)).of(self.read(item)) if is_known else UNKNOWN
        if words[:1] == ["impl"] and words[2:5] == ["<", "Item", "="]:
            given = self.read(words[5:-1])
            return self.find("Iter", [*given.items]) if given.name == "&" else self.find("IntoIter", [given])
        return super().read(words)

    def patterns(self, outline: Outline, is_inner: bool) -> list[str]:
        if not isinstance(outline, list):
            return INNER_STRINGS if is_inner and outline == "string" else self.usual.get(outline, [])
        return [f"({', '.join('_' * len(outline))})"] if outline[1:] else INNER_LISTS if is_inner else LISTS

    def results(self, parameters: tuple[Type, ...]) -> list[Type]:
        """`_` leaves it to the compiler, which makes a free integer an `i32`."""
        outline = self.task.result
        if not OPEN_RESULT.search(self.task.source):
            return [UNKNOWN] + [self.find("i64", [])] * (outline == "integer" and not self.task.is_decision)
        numbers = sorted({name for each in parameters for name in each.names()} & {*INTEGERS, *FLOATS})
        leaves = {
            "integer": [*numbers, "i64", "usize", "u32"],
            "float": ["f64", "f32"],
            "string": ["String", "&str", "Vec<u8>", "Vec<char>"],
            "grid": ["String", "Vec<String>", *(f"Vec<Vec<{each}>>" for each in (*numbers, "char"))],
            "character": ["char"],
        }.get(innermost(outline), [*numbers, "bool"])
        while isinstance(outline, list):
            outline, leaves = outline[0], [f"Vec<{leaf}>" for leaf in leaves]
        if self.task.is_sequence:
            leaves.insert(1, f"Vec<{leaves[0]}>")
        return list(dict.fromkeys([UNKNOWN, *map(self.parse, leaves + ["String"])]))
