"""The types that an argument or a result can have, and the Haskell that converts each. See Values.hs."""

import plain_types
import shapes
from haskell_types import STRING, Type, chain_of, names_in, parts, spell
from shapes import Shape
from task import Outline
from typings import Typing

INTEGERS = {
    "Integer": shapes.BIG_INTEGER,
    "Int": shapes.integer(64),
    "Word": shapes.integer(64, is_signed=False),
    **{f"Int{bits}": shapes.integer(bits) for bits in (8, 16, 32, 64)},
    **{f"Word{bits}": shapes.integer(bits, is_signed=False) for bits in (8, 16, 32, 64)},
}
FLOATS = ("Double", "Float")
SCALARS = {
    "Bool": (shapes.BOOLEAN, "toBoolean"),
    "Char": (shapes.character(), "toCharacter"),
    "()": (shapes.NOTHING, "(const ())"),
}
COLLECTIONS = ("[]", "Set", "Seq", "NonEmpty", "Array", "ZipList")
PLAIN = {*INTEGERS, *FLOATS, "Ratio", "Bool", "Char", "Ordering", "Maybe", "IO", "[]", "->"}


def parameter(whole: Type) -> tuple[Shape, str]:
    """What it can be given, and a function from a Value. Raises ValueError if nothing can be."""
    head, arguments = parts(whole)
    if head in INTEGERS:
        return INTEGERS[head], f"(toWhole :: Value -> {head})"
    if head in FLOATS:
        return shapes.FLOAT, f"(toDecimal :: Value -> {head})"
    if whole == STRING:
        return shapes.any_of(shapes.string(), shapes.list_of(shapes.character())), "toText"
    if head in SCALARS:
        return SCALARS[head]
    if head == "Ratio" and arguments[0] in INTEGERS:
        term = INTEGERS[str(arguments[0])]
        shape = shapes.any_of(term, shapes.FLOAT, shapes.tuple_of(term, term), shapes.fraction_of(term))
        return shape, f"(toRatio :: Value -> Ratio {arguments[0]})"
    items = [parameter(each) for each in arguments]
    if head == "[]":
        return shapes.list_of(items[0][0]), f"(toList {items[0][1]})"
    if head[0] == "(":
        converted = ", ".join(f"{convert} x{at}" for at, (_, convert) in enumerate(items))
        shape = shapes.tuple_of(*(shape for shape, _ in items))
        return shape, f"(\\(List [{variables(len(items))}]) -> ({converted}))"
    raise ValueError


def variables(count: int) -> str:
    return ", ".join(f"x{at}" for at in range(count))


def result(whole: Type, outline: Outline) -> str:
    """A function to a Value. Raises ValueError for a function or an action."""
    head, arguments = parts(whole)
    item = outline[0] if isinstance(outline, list) else "unknown"
    if head in INTEGERS:
        return f"(\\x -> Whole (toInteger (x :: {head})))"
    if head in FLOATS:
        return f"(\\x -> Decimal (show (x :: {head})))"
    if whole == STRING and item != "character":
        return "Text"
    if head == "Ratio" and arguments[0] in INTEGERS:
        terms = f"(\\x -> fromItems {result(arguments[0], item)} [numerator x, denominator x])"
        return terms if item == "integer" else f"(fromRatio :: Ratio {arguments[0]} -> Value)"
    if head in COLLECTIONS and arguments:
        items = f"(fromItems {result(arguments[-1], item)})"
        return f"({items} . ([] ++))" if head == "[]" else items
    if head == "Maybe":
        return f"(maybe Null {result(arguments[0], outline)})"
    if head[0] == "(" and arguments:
        converted = ", ".join(f"{result(each, item)} x{at}" for at, each in enumerate(arguments))
        return f"(\\({variables(len(arguments))}) -> List [{converted}])"
    if head in ("->", "IO"):
        raise ValueError
    return {
        "Bool": "Boolean",
        "Char": "(Text . pure)",
        "()": "(\\() -> Null)",
        "Ordering": "(\\x -> named (show (x :: Ordering)))",
    }.get(head, '(described "value" . show)')


def call_source(function: str, whole: Type, outline: Outline) -> str:
    """A Call of Worker.hs. Raises ValueError."""
    *parameters, returned = chain_of(whole)
    call = " ".join([function, *(f"({parameter(each)[1]} x{at})" for at, each in enumerate(parameters))])
    given = f"\\[{variables(len(parameters))}]"
    head, arguments = parts(returned)
    if head == "IO":
        return f"performs ({given} -> fmap {result(arguments[0], outline)} ({call}))"
    return f"returns ({given} -> {result(returned, outline)} ({call}))"


def typing_of(name: str, function: str, whole: Type, outline: Outline) -> Typing:
    *parameters, returned = chain_of(whole)
    bits = shapes.widest([shapes.bits_of(INTEGERS[each]) for each in names_in(returned) if each in INTEGERS])
    taken = tuple(plain_types.Type(spell(each), parameter(each)[0]) for each in parameters)
    given = plain_types.Type(spell(returned), shapes.NOTHING)
    return Typing(name, (taken,), given, bits, call_source(function, whole, outline))
