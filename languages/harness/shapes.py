"""What a parameter of a compiled function can be given."""

from typing import Any, NamedTuple

import wire

LAST_CODE_POINT = 0x10FFFF


class Misfit(Exception):
    """The value is of another kind than the parameter, so this is not how the function is called."""


class Obstacle(Exception):
    """The value is of the right kind and cannot be held, which is no fault of the answer's."""

    def __init__(self, noun: str, number: int, holder: str = "the function's parameter") -> None:
        super().__init__(f"it has the {noun} {number}, which {holder} cannot hold")
        self.cause = "numbers" if noun == "integer" else "unknown"


class Shape(NamedTuple):
    kind: str
    low: int | None = None  # Of an integer, or of the code points of a character or string.
    high: int | None = None
    items: tuple["Shape", ...] = ()


FLOAT = Shape("float")
BOOLEAN = Shape("boolean")
NOTHING = Shape("null")
BUFFER = Shape("buffer")
BIG_INTEGER = Shape("integer")


def integer(bits: int, is_signed: bool = True) -> Shape:
    half = 1 << bits - 1
    return Shape("integer", -half, half - 1) if is_signed else Shape("integer", 0, 2 * half - 1)


def character(high: int = LAST_CODE_POINT) -> Shape:
    return Shape("character", 0, high)


def string(low: int = 0, high: int = LAST_CODE_POINT) -> Shape:
    return Shape("string", low, high)


def list_of(item: Shape) -> Shape:
    """A list of characters also takes a string."""
    return Shape("list", items=(item,))


def tuple_of(*items: Shape) -> Shape:
    return Shape("tuple", items=items)


def fraction_of(term: Shape) -> Shape:
    """The worker is given its two terms as a list."""
    return Shape("fraction", items=(term, term))


def any_of(*choices: Shape) -> Shape:
    """The worker tells which it was given by the word's tag."""
    return Shape("any_of", items=choices)


def anything(scalar: Shape, levels: int = 2) -> Shape:
    """For a parameter that takes any value: a scalar, or lists of them."""
    return any_of(scalar, list_of(anything(scalar, levels - 1))) if levels else scalar


def widest(bits: list[int]) -> int:
    """Of the bits that several results have. One with no bound is the widest."""
    return max(bits) if bits and all(bits) else 0


def bits_of(shape: Shape) -> int:
    """How many bits the magnitudes of its integers have, or 0 for no bound."""
    if shape.items:
        return max(bits_of(item) for item in shape.items)
    return shape.high.bit_length() if shape.kind == "integer" and shape.high else 0


def from_json(fields: list[Any]) -> Shape:
    return Shape(fields[0], fields[1], fields[2], tuple(from_json(item) for item in fields[3]))


def check_range(number: int, shape: Shape, noun: str) -> None:
    if shape.low is not None and shape.high is not None and not shape.low <= number <= shape.high:
        raise Obstacle(noun, number)


def scalar_word(value: Any, shape: Shape) -> str:
    kind = type(value)
    if shape.kind == "integer" and kind is int:
        check_range(value, shape, "integer")
        return f"i{value}"
    if shape.kind == "character" and kind is str and len(value) == 1:
        check_range(ord(value), shape, "code point")
        return f"c{ord(value)}"
    if shape.kind == "string" and kind is str:
        for letter in (min(value), max(value)) if value else ():
            check_range(ord(letter), shape, "code point")
        return wire.text_word(value)
    if shape.kind == "float" and kind in (int, float):
        if kind is int and abs(value) > wire.LARGEST_EXACT_DOUBLE:
            raise Obstacle("integer", value, "a floating-point parameter")
        return f"f{float(value)!r}"
    if shape.kind == "boolean" and kind is bool:
        return f"b{value:d}"
    if (shape.kind == "null" and value is None) or (shape.kind == "buffer" and value == {"$buffer": None}):
        return "n"
    raise Misfit


def write_choice(value: Any, shape: Shape, words: list[str]) -> None:
    start = len(words)
    for choice in shape.items:
        try:
            return write(value, choice, words)
        except Misfit:
            del words[start:]
    raise Misfit


def write(value: Any, shape: Shape, words: list[str]) -> None:
    """Raises Misfit or Obstacle."""
    if shape.kind == "any_of":
        write_choice(value, shape, words)
    elif shape.kind == "list":
        item = shape.items[0]
        if not isinstance(value, list) and not (isinstance(value, str) and item.kind == "character"):
            raise Misfit
        words.append(f"l{len(value)}")
        for each in value:
            write(each, item, words)
    elif shape.kind == "fraction":
        write(value.get("$fraction") if isinstance(value, dict) else None, tuple_of(*shape.items), words)
    elif shape.kind == "tuple":
        if not isinstance(value, list) or len(value) != len(shape.items):
            raise Misfit
        words.append(f"l{len(value)}")
        for each, item in zip(value, shape.items):
            write(each, item, words)
    else:
        words.append(scalar_word(value, shape))
