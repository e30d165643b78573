"""The plain data types that an argument can have, and how a language's table of them is read."""

import re
from typing import Callable, Iterable, NamedTuple, Sequence

import shapes
from shapes import Shape
from task import Outline
from tokens import split_list, tokenize

MOST_WORDS = 200  # In a type.


class Type(NamedTuple):
    name: str
    takes: Shape | Callable[..., Shape]  # A function is given the items.
    shown_as: str = ""  # With `{}` for each item. By default, the name.
    coded_as: str = ""  # In full, so that no name of the answer's can change it. By default, as it is shown.
    items: tuple["Type", ...] = ()

    def __str__(self) -> str:
        return (self.shown_as or self.name).format(*self.items)

    @property
    def code(self) -> str:
        return (self.coded_as or self.shown_as or self.name).format(*(item.code for item in self.items))

    @property
    def shape(self) -> Shape:
        return self.takes(*self.items) if callable(self.takes) else self.takes

    @property
    def is_plain(self) -> bool:
        return UNKNOWN.name not in self.names()

    def names(self) -> set[str]:
        return {self.name}.union(*(item.names() for item in self.items))

    def of(self, *items: "Type") -> "Type":
        return self._replace(items=items)


# Stands for any type, or part of one, that is not written or is not plain data.
UNKNOWN = Type("_", shapes.NOTHING)
VOID = Type("void", shapes.NOTHING)

Calls = tuple[tuple[Type, ...], ...]


def as_list(item: Type) -> Shape:
    return shapes.list_of(item.shape)


def as_text_or_list(*letters: str, text: Shape = shapes.string()) -> Callable[[Type], Shape]:
    """For a sequence that takes a string too, if its items are of one of the types `letters`."""
    return lambda item: shapes.any_of(text, as_list(item)) if item.name in letters else as_list(item)


def as_tuple(*items: Type) -> Shape:
    return shapes.tuple_of(*(item.shape for item in items))


def as_item(item: Type) -> Shape:
    return item.shape


def generic(name: str, takes: Callable[..., Shape], code: str, count: int = 1, brackets: str = "<>") -> Type:
    items = brackets[0] + ", ".join(["{}"] * count) + brackets[1]
    return Type(name, takes, name + items, code + items, (UNKNOWN,) * count)


def suffix(name: str, takes: Callable[..., Shape]) -> Type:
    """One that is written after its item, such as `[]`."""
    return Type(name, takes, "{}" + name, items=(UNKNOWN,))


class Types:
    """A language's table. Only what is in it is ever written out, so a stated type can carry no code."""

    table: Sequence[Type]
    noise = "$^"  # A pattern for what says nothing of a value, such as `const` or a package.
    brackets = "<>"
    tuple_name = "()"  # What `(A, B)` stands for.
    no_result = {"void": VOID}  # How a function says that it has none.
    usual: dict[str, list[str]]  # For each outline but a list's, the likeliest first.

    def __init__(self) -> None:
        self.rows = {(each.name, len(each.items)): each for each in self.table}
        self.suffixes = [each for each in self.table if each.shown_as == "{}" + each.name]
        self.aliases: dict[str, Type] = {}

    def parse(self, text: str | Sequence[str]) -> Type:
        text = text if isinstance(text, str) else " ".join(text)
        words: list[str] = list(tokenize(re.sub(self.noise, " ", text)))
        return self.read(words) if len(words) <= MOST_WORDS else UNKNOWN

    def parse_calls(self, calls: Iterable[Iterable[str]]) -> Calls:
        """None at all, unless every type is plain data."""
        parsed = tuple(tuple(map(self.parse, call)) for call in calls)
        return parsed if all(each.is_plain for call in parsed for each in call) else ()

    def parse_result(self, text: str) -> Type:
        result = self.no_result.get(text) or self.parse(text)
        return result if result.is_plain else UNKNOWN

    def read(self, words: list[str]) -> Type:
        """A language overrides this for any syntax of its own."""
        for each in self.suffixes:
            if words[-len(each.name) :] == list(each.name):
                return each.of(self.read(words[: -len(each.name)]))
        if words[:1] + words[-1:] == ["(", ")"]:
            return self.find(self.tuple_name, [self.read(part) for part in split_list(words[1:-1])])
        if words[1:2] + words[-1:] == list(self.brackets):
            return self.find(words[0], [self.read(part) for part in split_list(words[2:-1])])
        return self.aliases.get(" ".join(words)) or self.find(" ".join(words), [])

    def find(self, name: str, items: list[Type]) -> Type:
        row = self.rows.get((name, len(items)))
        return row.of(*items) if row else UNKNOWN

    def spellings(self, outline: Outline, floats: bool = False) -> list[str]:
        """The types to guess, the likeliest first. With `floats`, an integer may be given as one."""
        if isinstance(outline, list):
            return self.list_spellings(outline, floats)
        barred = shapes.FLOAT if outline == "integer" and not floats else None
        return [name for name in self.usual.get(outline, []) if self.parse(name).shape != barred]

    def list_spellings(self, outline: list[Outline], floats: bool) -> list[str]:
        raise NotImplementedError
