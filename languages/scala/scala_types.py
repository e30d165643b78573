"""The types that a Scala function may be given."""

import shapes
from function_types import FunctionTypes, primitives
from jvm_types import ANYTHING, as_sequence
from plain_types import Type, as_tuple, generic
from task import Outline

# Each with the class that is made for it.
SEQUENCES = {
    **dict.fromkeys(("Seq", "List", "Iterable"), "scala.collection.immutable.List<{box}>"),
    **dict.fromkeys(("Vector", "IndexedSeq"), "scala.collection.immutable.Vector<{box}>"),
    "Iterator": "scala.collection.Iterator<{box}>",
    "Array": "{item}[]",
}


class ScalaTypes(FunctionTypes):
    table = [
        *primitives("_root_.scala"),
        Type("String", shapes.string(), coded_as="_root_.java.lang.String"),
        Type("BigInt", shapes.BIG_INTEGER, coded_as="_root_.scala.BigInt"),
        Type("Any", ANYTHING, coded_as="_root_.scala.Any"),
        *(generic(name, as_sequence, f"_root_.scala.{name}", 1, "[]") for name in SEQUENCES),
        generic("Buffer", as_sequence, "_root_.scala.collection.mutable.Buffer", 1, "[]"),
        generic("Tuple2", as_tuple, "_root_.scala.Tuple2", 2, "[]"),
    ]
    java_names = {
        **SEQUENCES,
        "String": "java.lang.String",
        "BigInt": "scala.math.BigInt",
        "Any": "java.lang.Object",
        "Buffer": "scala.collection.mutable.Buffer<{box}>",
        "Tuple2": "scala.Tuple2<{box}>",
    }
    brackets = "[]"
    arrow = "=>"
    usual = {
        "integer": ["Int", "Long", "Double", "BigInt"],
        "float": ["Double", "Float"],
        "boolean": ["Boolean"],
        "character": ["Char", "String"],
        "string": ["String", "List[Char]", "Array[Char]"],
        "null": ["Any"],
        "unknown": ["Int", "String"],
    }

    def list_spellings(self, outline: list[Outline], floats: bool) -> list[str]:
        items = self.spellings(outline[0], floats) if len(outline) == 1 else ["Any"]
        # A List serves wherever a Seq does.
        lists, arrays = ([f"{name}[{item}]" for item in items[:3]] for name in ("List", "Array"))
        return lists[:2] + arrays + lists[2:]


TYPES = ScalaTypes()
