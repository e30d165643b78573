"""The types that a Kotlin function may be given."""

import shapes
from function_types import FunctionTypes, primitives
from jvm_types import ANYTHING, PRIMITIVES, as_sequence
from plain_types import Type, as_tuple, generic
from task import Outline

LISTS = ("List", "MutableList", "Collection", "Iterable")


class KotlinTypes(FunctionTypes):
    table = [
        *primitives("kotlin"),
        *(Type(f"{one}Array", as_sequence(one), coded_as=f"{one.code}Array") for one in primitives("kotlin")),
        *(Type(name, shapes.string(), coded_as=f"kotlin.{name}") for name in ("String", "CharSequence")),
        Type("StringBuilder", shapes.string(), coded_as="java.lang.StringBuilder"),
        Type("BigInteger", shapes.BIG_INTEGER, coded_as="java.math.BigInteger"),
        Type("BigDecimal", shapes.FLOAT, coded_as="java.math.BigDecimal"),
        Type("Any", ANYTHING, coded_as="kotlin.Any"),
        *(generic(name, as_sequence, f"kotlin.collections.{name}") for name in LISTS),
        generic("ArrayList", as_sequence, "java.util.ArrayList"),
        generic("Array", as_sequence, "kotlin.Array"),
        generic("Sequence", as_sequence, "kotlin.sequences.Sequence"),
        generic("Pair", as_tuple, "kotlin.Pair", 2),
    ]
    java_names = {
        **{f"{name.title()}Array": f"{name}[]" for name in PRIMITIVES},
        **{name: f"java.lang.{name}" for name in ("String", "CharSequence")},
        **dict.fromkeys(LISTS, "java.util.List<{box}>"),
        "Any": "java.lang.Object",
        "ArrayList": "java.util.ArrayList<{box}>",
        "Array": "{box}[]",
        "Sequence": "kotlin.sequences.Sequence<{box}>",
        "Pair": "kotlin.Pair<{box}>",
    }
    arrow = "->"
    usual = {
        "integer": ["Int", "Long", "Double", "BigInteger"],
        "float": ["Double", "Float"],
        "boolean": ["Boolean"],
        "character": ["Char", "String"],
        "string": ["String", "List<Char>", "CharArray"],
        "null": ["Any"],
        "unknown": ["Int", "String"],
    }

    def list_spellings(self, outline: list[Outline], floats: bool) -> list[str]:
        items = self.spellings(outline[0], floats) if len(outline) == 1 else ["Any"]
        arrays = [f"{item}Array" if item.lower() in PRIMITIVES else f"Array<{item}>" for item in items]
        lists = [f"List<{item}>" for item in items]
        return [*lists[:2], f"MutableList<{items[0]}>", *arrays[:3], *lists[2:3]] if items else []


TYPES = KotlinTypes()
