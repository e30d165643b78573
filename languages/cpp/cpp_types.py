"""The plain data types of C++, and those that a parameter may have for what it will be given."""

import re

import shapes
from c_family import BOOLEAN, BYTES, FLOATS, INTEGERS, scalar_words, whole_shape
from partial_types import PartialTypes
from plain_types import UNKNOWN, Type, as_text_or_list, as_tuple, generic, suffix
from task import Outline, Task, innermost

LONGEST_TUPLE = 16
CHARACTERS = BYTES | {"wchar_t": 32, "char32_t": 32}
SCALARS = [
    *(Type(name, whole_shape(name, bits)) for name, bits in (INTEGERS | CHARACTERS).items()),
    *(Type(name, shapes.FLOAT) for name in FLOATS),
    Type("bool", BOOLEAN),
]
SCALAR_WORDS = {word for each in SCALARS for word in each.name.split()}
WIDE_TEXT = shapes.list_of(shapes.character())
SEQUENCES = ("vector", "list", "deque", "valarray", "set", "multiset")
# Two parameters, which are given the start and the end of one list.
RANGES = ("iterators", "pointers")
STREAM = Type("ostringstream", shapes.BUFFER, coded_as="::std::ostringstream")
UNUSED = Type("unused", shapes.NOTHING, coded_as="int")
HEADERS = dict(wstring="string", u32string="string", multiset="set", pair="utility", ostringstream="sstream")
# A rarer type is tried where the answer or its link shows a sign of it.
RARE_SEQUENCES = {
    "list<_>": r"\blist\b|\.(sort|reverse|unique|remove(_if)?|splice|merge)\b|_front\b",
    "deque<_>": r"\bdeque\b|_front\b",
    "valarray<_>": r"\bvalarray\b|\.(sum|min|max|c?shift|apply)\(",
    "multiset<_>": r"\bmultiset\b|\.(count|lower_bound|upper_bound)\(",
}
RARE_INTEGERS = {"unsigned": r"\bunsigned\b", "unsigned long": r"\b(uint64_t|size_t|unsigned long)\b"}
RARE_STRINGS = {"wstring": r"\bwstring\b|\bL\""}
PAIRS = r"\.(first|second)\b|auto[&\s]*\[|\bget<"
as_sequence = as_text_or_list(*BYTES)
POINTER = suffix("*", as_text_or_list(*BYTES, text=shapes.string(low=1)))  # A NUL would end a C string.


def headers_of(code: str) -> set[str]:
    return {HEADERS.get(name, name) for name in re.findall(r"::std::(\w+)", code)}


class CppTypes(PartialTypes):
    table = [
        *SCALARS,
        Type("string", shapes.string(), coded_as="::std::string"),
        *(Type(name, WIDE_TEXT, coded_as=f"::std::{name}") for name in ("wstring", "u32string")),
        *(generic(name, as_sequence, f"::std::{name}") for name in SEQUENCES),
        *(generic(name, as_sequence, "::std::vector") for name in RANGES),
        generic("pair", as_tuple, "::std::pair", 2),
        *(generic("tuple", as_tuple, "::std::tuple", count) for count in range(1, LONGEST_TUPLE + 1)),
        *(POINTER, STREAM, UNUSED),
    ]
    noise = r"\b(const|volatile|register|typename|std)\b|::|&|\.\.\."
    most_choices = 8
    handicap = 2
    letters = tuple(CHARACTERS)
    guessed_letters = ("char",)

    def __init__(self, task: Task, source: str) -> None:
        super().__init__()
        self.aliases = {"string_view": self.parse("string"), "ostream": STREAM}
        self.result = task.result
        self.source = source
        evidence = "\n".join((source, task.header, task.footer))
        sequences, integers, strings = (
            [name for name, sign in signs.items() if re.search(sign, evidence)]
            for signs in (RARE_SEQUENCES, RARE_INTEGERS, RARE_STRINGS)
        )
        self.lists = ["vector<_>", *sequences, "_*", *["pair<_, _>"] * bool(re.search(PAIRS, source))]
        self.usual = {
            "integer": [*["double"] * (innermost(task.result) == "float"), "int", "long", *integers],
            "float": ["double"],
            "boolean": ["bool"],
            "character": ["char"],
            "string": ["string", "char*", *strings],
            "grid": ["string", "vector<string>"],
            "unknown": ["int"],
        }

    def read(self, words: list[str]) -> Type:
        if words[-1:] == ["]"] and "[" in words:
            return POINTER.of(self.read(words[: words.index("[")]))
        if (found := super().read(words)) != UNKNOWN or not words:
            return found
        name = " ".join(scalar_words(words))
        return self.find({"": "int", "unsigned": "unsigned int"}.get(name, name), [])

    def patterns(self, outline: Outline, is_inner: bool) -> list[str]:
        if not isinstance(outline, list):
            return self.usual.get(outline, [])
        items = ", ".join("_" * len(outline))
        return self.lists if len(outline) == 1 else [f"{'pair' if len(outline) == 2 else 'tuple'}<{items}>"]

    def buffers(self, declared: Type, is_reference: bool) -> list[Type]:
        """The types of a parameter that the result is written to."""
        if declared != UNKNOWN:
            if not is_reference and declared.name != "*":
                return []
            return [declared] if declared.is_plain else self.fillings(declared, self.result)
        results = self.fillings(UNKNOWN, self.result)
        results += [POINTER.of(each) for each in results[:1] if each in SCALARS]
        if is_reference:
            return [STREAM] * ("<<" in self.source) + results
        return [each for each in results if each.name == "*"]
