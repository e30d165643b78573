"""The plain data types of C#, and the delegate types in a link's header and footer."""

import re
from typing import Iterator

import shapes
from plain_types import MOST_WORDS, Type, Types, as_list, as_tuple, generic, suffix
from task import Outline, Task
from tokens import inside_brackets, split_list, type_arguments
from typings import Hint, link_words

LONGEST_TUPLE = 7
NAMESPACE = r"\b\w+\s*(\.|::)"
WORDS = re.compile(rf"(?P<skipped>\s+|{NAMESPACE})|\w+|.")
SCALAR = shapes.any_of(shapes.integer(64), shapes.FLOAT, shapes.BOOLEAN, shapes.string())
ANYTHING = shapes.any_of(shapes.NOTHING, shapes.anything(SCALAR, 3))
# Each keyword, with its name in System.
KEYWORDS = {
    "sbyte": ("SByte", shapes.integer(8)),
    "byte": ("Byte", shapes.integer(8, False)),
    "short": ("Int16", shapes.integer(16)),
    "ushort": ("UInt16", shapes.integer(16, False)),
    "int": ("Int32", shapes.integer(32)),
    "uint": ("UInt32", shapes.integer(32, False)),
    "long": ("Int64", shapes.integer(64)),
    "ulong": ("UInt64", shapes.integer(64, False)),
    "float": ("Single", shapes.FLOAT),
    "double": ("Double", shapes.FLOAT),
    "decimal": ("Decimal", shapes.any_of(shapes.integer(96), shapes.FLOAT)),
    "bool": ("Boolean", shapes.BOOLEAN),
    "char": ("Char", shapes.character(0xFFFF)),
    "string": ("String", shapes.string()),
    "object": ("Object", ANYTHING),
    "dynamic": ("dynamic", ANYTHING),
}
COLLECTIONS = "List IList IEnumerable ICollection IReadOnlyList IReadOnlyCollection HashSet Queue Stack"


class CSharpTypes(Types):
    table = [
        *(Type(word, shape) for word, (_, shape) in KEYWORDS.items()),
        Type("BigInteger", shapes.BIG_INTEGER, coded_as="global::System.Numerics.BigInteger"),
        Type("StringBuilder", shapes.string(), coded_as="global::System.Text.StringBuilder"),
        suffix("[]", as_list),
        suffix("[,]", lambda item: shapes.list_of(as_list(item))),
        *(generic(s, as_list, f"global::System.Collections.Generic.{s}") for s in COLLECTIONS.split()),
        *(
            generic(name, as_tuple, f"global::System.{name}", count)
            for name in ("Tuple", "ValueTuple")
            for count in range(2, LONGEST_TUPLE + 1)
        ),
    ]
    noise = rf"{NAMESPACE}|(?<=[\[,])\*"  # The compiler shows a matrix with stars.
    tuple_name = "ValueTuple"
    usual = {
        "integer": ["int", "long", "double", "BigInteger"],
        "float": ["double", "float", "decimal"],
        "boolean": ["bool"],
        "character": ["char", "string"],
        "string": ["string", "char[]", "List<char>"],
        "null": ["object"],
        "unknown": ["int", "string"],
    }

    def __init__(self) -> None:
        super().__init__()
        self.aliases = {name: self.find(word, []) for word, (name, _) in KEYWORDS.items()}

    def read(self, words: list[str]) -> Type:
        """An item of a tuple may have a name."""
        return super().read(words[:-1] if words[1:] and words[-1].isidentifier() else words)

    def list_spellings(self, outline: list[Outline], floats: bool) -> list[str]:
        items = [self.spellings(each, floats) for each in outline]
        if len(items) > 1:
            return [f"({','.join(each[0] for each in items)})"] if all(items) else []
        lists = [form.format(item) for item in items[0][:2] for form in ("{}[]", "List<{}>")]
        if isinstance(outline[0], list) and len(outline[0]) == 1:
            lists[1:1] = [f"{cell}[,]" for cell in self.spellings(outline[0][0], floats)[:1]]
        return lists

    def bits_of(self, text: str) -> int:
        result = self.parse(text)
        is_bounded = result.is_plain and result.shape != ANYTHING
        return {"float": 24, "double": 53}.get(result.name) or shapes.bits_of(result.shape) * is_bounded


def read_delegate(words: list[str]) -> Hint:
    """No calls, if `words` do not start with a delegate's type or declaration."""
    parameters = type_arguments(words[1:])
    if words[:1] == ["Func"] and parameters:
        result = parameters.pop()
    elif words[:1] in (["Action"], ["Predicate"]):
        result = ["void" if words[0] == "Action" else "bool"]
    elif words[:1] == ["delegate"] and "(" in words[3:]:
        opening = words.index("(", 3)
        parameters = [each[:-1] for each in split_list(inside_brackets(words, opening))]
        result = words[1 : opening - 1]
    else:
        return Hint([], " ".join(words))
    inner = read_delegate(result)
    return Hint([[" ".join(each) for each in parameters], *inner.calls], inner.result)


def hinted_types(task: Task) -> Iterator[Hint]:
    words, places = link_words(task, WORDS)
    for at in places:
        # The result of a curried function is no hint of its own.
        if words[at] in ("Func", "Action", "Predicate", "delegate") and words[at - 1 : at] != [","]:
            yield read_delegate(words[at : at + MOST_WORDS])
