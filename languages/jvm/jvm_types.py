"""What the types of the languages on the JVM have in common. Arguments.java makes their values."""

import re

import shapes
from plain_types import as_text_or_list

LAST_CHAR = 0xFFFF
PRIMITIVES = {
    "int": shapes.integer(32),
    "long": shapes.integer(64),
    "short": shapes.integer(16),
    "byte": shapes.integer(8),
    "char": shapes.character(LAST_CHAR),
    "double": shapes.FLOAT,
    "float": shapes.FLOAT,
    "boolean": shapes.BOOLEAN,
}
BOXES = {name: name.title() for name in PRIMITIVES} | {"int": "Integer", "char": "Character"}
SCALAR = shapes.any_of(shapes.integer(32), shapes.FLOAT, shapes.string(), shapes.BOOLEAN, shapes.NOTHING)
ANYTHING = shapes.anything(SCALAR)
BITS = {"int": 31, "integer": 31, "long": 63, "short": 15, "byte": 7, "double": 53, "float": 24}
as_sequence = as_text_or_list("char", "Char", "Character", text=shapes.string(0, LAST_CHAR))


def bits_of_results(texts: list[str]) -> int:
    """Of Java's types."""
    names = [re.sub("optional|stream", "", re.findall(r"\w+", each.lower() or "x")[-1]) for each in texts]
    return shapes.widest([BITS.get(name, 0) for name in names if name != "nulltype"])
