"""C's types, as far as an argument or a result can have them."""

import re
from typing import Mapping, NamedTuple

import shapes
from c_family import BOOLEAN, BYTES, FLOATS, INTEGERS, scalar_words, whole_shape
from shapes import Shape
from task import Outline

# For each type, its kind in values.c and its bits.
SCALARS = {
    **{name: ("unsigned" if "unsigned" in name else "signed", bits) for name, bits in INTEGERS.items()},
    **{name: ("character", bits) for name, bits in BYTES.items()},
    **{name: ("float", bits) for name, bits in FLOATS.items()},
    "unsigned": ("unsigned", 32),
    "_Bool": ("boolean", 8),
    "void": ("void", 8),
}
C_ONLY_TYPES = {"bool": "_Bool", "wchar_t": "int"}
EXTENTS = {"": "terminator", "[n]": "n", "[result]": "result", "[n][n]": "n_by_n"}
TYPE = re.compile(
    r"(?P<words>[\w ]+)(?P<stars>[* ]*)"
    r"(?:\( ?\* ?\w* ?\) ?\[ ?(?P<row>\d*) ?\]|(?P<extent>(?:\[ ?\w+ ?\] ?)*))"
)
QUALIFIERS = re.compile(r"\b(const|volatile|register|restrict|__restrict|extern|static|inline)\b")


class CType(NamedTuple):
    scalar: str
    depth: int = 0
    row: int = 0  # For a pointer to arrays, their length; -1 if it varies.
    extent: str = ""

    @property
    def kind(self) -> str:
        return SCALARS[self.scalar][0]

    @property
    def size(self) -> int:
        return SCALARS[self.scalar][1] // 8

    @property
    def holds_pointers(self) -> bool:
        return self.kind == "void" if self.depth else self.kind in ("signed", "unsigned") and self.size >= 4

    def __str__(self) -> str:
        if self.row:
            return f"{self.scalar}(*)[{self.row if self.row > 0 else ''}]"
        return self.scalar + "*" * (self.depth - bool(self.extent)) + self.extent

    def descriptor(self) -> str:
        """The members of the runtime's `type`."""
        return f"kind_{self.kind}, {self.size}, {self.depth}, {self.row}, extent_{EXTENTS[self.extent]}"

    def member(self) -> str:
        """Of the runtime's `slot`."""
        return "pointer" if self.depth else "real" if self.kind == "float" else "integer"

    def passed_as(self) -> str:
        return "void*" if self.depth else self.scalar


def parse_type(text: str, typedefs: Mapping[str, str]) -> CType | None:
    """Nothing for a type that no value can be given as, such as a struct."""
    found = TYPE.fullmatch(" ".join(QUALIFIERS.sub(" ", text).split()))
    if not found:
        return None
    words = found["words"].split()
    extent = (found["extent"] or "").replace(" ", "")
    if len(words) == 1 and words[0] in typedefs:
        base = parse_type(typedefs[words[0]], {name: typedefs[name] for name in typedefs if name != words[0]})
    else:
        scalar = " ".join(dict.fromkeys(scalar_words([C_ONLY_TYPES.get(each, each) for each in words])))
        base = CType(scalar or "int") if words and (scalar or "int") in SCALARS else None
    if base is None or extent not in EXTENTS:
        return None
    depth = base.depth + found["stars"].count("*")
    if found["row"] is not None:
        return CType(base.scalar, 1, int(found["row"] or -1)) if depth == 0 else None
    return CType(base.scalar, depth + bool(extent), 0, extent)


def shape_of(ctype: CType) -> Shape:
    if ctype.depth == 0:
        whole = whole_shape(ctype.scalar, 8 * ctype.size)
        return {"float": shapes.FLOAT, "boolean": BOOLEAN}.get(ctype.kind, whole)
    items = shapes.list_of(shape_of(CType(ctype.scalar, ctype.depth - 1)))
    # A NUL would end the string, and rows of no fixed length have no room for their terminators.
    is_text = ctype.depth == 1 and ctype.kind == "character" and ctype.row >= 0
    row = shapes.any_of(shapes.string(low=1), items) if is_text else items
    return shapes.list_of(row) if ctype.row else row


def fits(ctype: CType, outline: Outline) -> bool:
    if outline == "unknown":
        return True
    if ctype.kind == "void":
        return False
    if ctype.row:
        return isinstance(outline, list) and all(fits(CType(ctype.scalar, 1), row) for row in outline)
    if ctype.depth == 0:
        return outline in ("integer", *(["float"] if ctype.kind == "float" else ["character", "boolean"]))
    if isinstance(outline, list):
        return all(fits(ctype._replace(depth=ctype.depth - 1), item) for item in outline)
    is_text = ctype.kind == "character" and outline in ("string", "character")
    return ctype.depth == 1 and (is_text or outline == "buffer")


def usual_type(outline: Outline) -> CType:
    if isinstance(outline, list):
        item = usual_type(outline[0]) if outline[0] != "character" else CType("char")
        return item._replace(depth=item.depth + 1)
    if outline in ("string", "grid"):
        return CType("char", 1)
    return CType("double" if outline == "float" else "int")


def with_extents(ctype: CType, result: Outline) -> list[CType]:
    """For an array that the function fills."""
    if ctype.depth == 0 or (ctype.depth == 1 and ctype.kind == "character"):
        return [ctype]
    is_square = ctype.depth == 1 and isinstance(result, list) and isinstance(result[0], list)
    return [ctype._replace(extent=extent) for extent in EXTENTS if (extent == "[n][n]") == is_square]


def parameter_choices(declared: CType | None, outline: Outline, result: Outline) -> list[tuple[CType, int]]:
    """Its declared type, or a pointer that its `int` stands for. Each with how unusual it is."""
    if declared is None or outline == "null":
        return []
    ctype, oddity = declared, 0
    if not fits(declared, outline):
        ctype, oddity = usual_type(result if outline == "buffer" else outline), 3
        if ctype.depth == 0 or not declared.holds_pointers or not fits(ctype, outline):
            return []
    return [(each, oddity) for each in (with_extents(ctype, result) if outline == "buffer" else [ctype])]


def result_choices(declared: CType | None, result: Outline) -> list[CType]:
    if declared is None or declared.row:
        return [CType("void")]
    pointer = usual_type(result) if declared.holds_pointers else declared
    choices = [declared] if declared.depth == 0 else []
    if pointer.depth:
        choices += [each for each in with_extents(pointer, result) if each.extent != "[result]"]
    if declared == CType("int") and result == "string":
        choices.append(CType("char"))
    if declared.depth == 0 and declared.kind == "character" and result in ("integer", "boolean"):
        return [CType("int")]
    return choices or [CType("long")]
