"""The plain data types that a Java function may be given."""

import shapes
from jvm_types import ANYTHING, BOXES, PRIMITIVES, SCALAR, as_sequence
from plain_types import Type, Types, generic, suffix
from task import Outline

STREAMS = {"IntStream": "int", "LongStream": "long", "DoubleStream": "double"}
# No set is among them, since one would sort the input or drop its repeats.
COLLECTIONS = "List ArrayList LinkedList Stack Vector Collection Queue Deque ArrayDeque Iterator".split()
CONTAINERS = {**dict.fromkeys(COLLECTIONS, "util"), "Iterable": "lang", "Stream": "util.stream"}
IN_JAVA_LANG = {
    **{BOXES[name]: shape for name, shape in PRIMITIVES.items()},
    **dict.fromkeys(("String", "StringBuffer", "StringBuilder", "CharSequence"), shapes.string()),
    "Number": shapes.any_of(shapes.integer(32), shapes.FLOAT),
    "Comparable": SCALAR,
    "Object": ANYTHING,
    "Void": shapes.NOTHING,
}


def named(package: str, name: str, shape: shapes.Shape) -> Type:
    return Type(name, shape, coded_as=f"java.{package}.{name}")


OBJECT = named("lang", "Object", ANYTHING)


class JavaTypes(Types):
    table = [
        *(Type(name, shape) for name, shape in PRIMITIVES.items()),
        *(named("lang", name, shape) for name, shape in IN_JAVA_LANG.items()),
        named("math", "BigInteger", shapes.BIG_INTEGER),
        named("math", "BigDecimal", shapes.any_of(shapes.BIG_INTEGER, shapes.FLOAT)),
        *(named("util.stream", name, shapes.list_of(PRIMITIVES[item])) for name, item in STREAMS.items()),
        *(named(package, name, shapes.list_of(ANYTHING)) for name, package in CONTAINERS.items()),
        *(generic(name, as_sequence, f"java.{package}.{name}") for name, package in CONTAINERS.items()),
        suffix("[]", as_sequence),
    ]
    noise = r"\bfinal\b|\?\s*(extends|super)\b|\bjava\s*(\.\s*[a-z]+\s*)+\."
    usual = {
        "integer": ["int", "long", "Integer", "double", "Long", "BigInteger"],
        "float": ["double", "Double", "float", "BigDecimal"],
        "boolean": ["boolean", "Boolean"],
        "character": ["char", "String", "Character"],
        "string": ["String", "char[]", "StringBuffer", "StringBuilder", "List<Character>"],
        "null": ["Void", "Object"],
        "unknown": ["int", "String", "Object"],
    }

    def read(self, words: list[str]) -> Type:
        return super().read([*words[:-1], "[", "]"] if words[-1:] == ["..."] else words)

    def find(self, name: str, items: list[Type]) -> Type:
        boxed = [self.rows[BOXES[each.name], 0] if each.name in BOXES else each for each in items]
        return super().find("Object" if name == "?" else name, [] if name == "Comparable" else boxed)

    def list_spellings(self, outline: list[Outline], floats: bool) -> list[str]:
        if len(outline) > 1:
            return ["Object[]", "List<Object>"]
        if not (items := self.spellings(outline[0], floats)):
            return []
        streams = [name for name, item in STREAMS.items() if item == items[0]]
        others = [f"{item}[]" for item in items[1:4]] + [f"List<{item}>" for item in items[1:2]]
        usual, *rare = (f"{name}<{items[0]}>" for name in ("List", "Stream", "Stack", "LinkedList"))
        return [f"{items[0]}[]", usual, *others[:2], *streams, *rare[:2], *others[2:], *rare[2:]]
