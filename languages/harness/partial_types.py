"""Guesses for a language in which part of a type may be left out, as in `vector<auto>` or `&[_]`."""

import itertools

from plain_types import UNKNOWN, Type, Types, as_item
from shapes import Shape
from task import Outline
from typings import combinations, interleaved


def can_hold(shape: Shape, outline: Outline) -> bool:
    """Of a type with no items."""
    if shape.kind == "any_of":
        return any(can_hold(choice, outline) for choice in shape.items)
    if shape.kind in ("string", "list"):
        return outline in ("string", "character", "grid")
    return bool(outline == shape.kind or (outline == "integer" and shape.kind == "float"))


class PartialTypes(Types):
    most_choices: int
    handicap: int  # Of each pattern, against the one before it.
    letters: tuple[str, ...]  # What a string's items may be declared as.
    guessed_letters: tuple[str, ...]

    def patterns(self, outline: Outline, is_inner: bool) -> list[str]:
        """What an unknown type may stand for, the likeliest first. Their items may be unknown in turn."""
        raise NotImplementedError

    def fillings(self, declared: Type, outline: Outline, is_inner: bool = False) -> list[Type]:
        """The likeliest first, and none if no value with the outline has that type."""
        items = declared.items
        if declared == UNKNOWN:
            choices = [self.fillings(self.parse(each), outline) for each in self.patterns(outline, is_inner)]
            return interleaved(choices, self.handicap)[: self.most_choices]
        if not items:
            return [declared] if outline == "unknown" or can_hold(declared.shape, outline) else []
        if declared.takes is as_item:
            return [declared.of(each) for each in self.fillings(items[0], outline, True)]
        if outline in ("string", "character") and declared.shape.kind != "tuple":
            letters = map(self.parse, self.guessed_letters) if items == (UNKNOWN,) else items
            return [declared.of(each) for each in letters if each.name in self.letters]
        outlines = [outline] if outline in ("unknown", "grid") else outline
        if not isinstance(outlines, list) or len(outlines) not in (1, len(items)):
            return []
        choices = [self.fillings(item, each, True) for item, each in zip(items, itertools.cycle(outlines))]
        return [declared.of(*picks) for picks, _ in combinations(choices)][: self.most_choices]
