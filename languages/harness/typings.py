"""The ways to call a function: those that a sidecar states, and guesses from what it will be given."""

import itertools
import json
import re
from typing import Callable, Iterable, Iterator, NamedTuple, Sequence, TypeVar

from plain_types import UNKNOWN, Calls, Type, Types
from shapes import Shape
from task import Call, Outline, Task, refuse
from tokens import C_LIKE, split_list, split_outside_brackets, tokenize

LONGEST_TYPES = 300
MOST_HINTS = 3
MOST_COMBINATIONS_SEEN = 1600
MOST_COMBINATIONS = 256

T = TypeVar("T")
Declared = TypeVar("Declared")
# For each call, its parameters' types, with "" for one that is not written.
Heads = list[list[str]]


class Hint(NamedTuple):
    """A function's type, as a link writes it. None of its text is kept."""

    calls: Heads
    result: str
    detail: str = ""


class Typing(NamedTuple):
    function: str
    calls: Calls  # More than one if it is curried.
    result: Type = UNKNOWN
    bits: int = 0  # Of the result's integers, as `shapes.bits_of` counts them.
    detail: str = ""  # Whatever else its language needs to make the call.

    def __str__(self) -> str:
        parts = [f"({', '.join(map(str, call))})" for call in self.calls]
        return " -> ".join(parts + [str(self.result)] * (self.result != UNKNOWN))

    @property
    def parameters(self) -> tuple[Type, ...]:
        return sum(self.calls, ())

    @property
    def shapes(self) -> tuple[Shape, ...]:
        return tuple(each.shape for each in self.parameters)

    def arguments(self, spell: Callable[[int, Type], str]) -> list[list[str]]:
        """The text of each call's, from its index and type."""
        indices = itertools.count()
        return [[spell(next(indices), each) for each in call] for call in self.calls]


def applied(arguments: Iterable[Iterable[str]]) -> str:
    return "".join(f"({', '.join(call)})" for call in arguments)


def read_types(text: str) -> tuple[Heads, str]:
    """Of `(A, B) -> RESULT`. The caller must check each type, since it could hold code."""
    parts = split_outside_brackets(tokenize(text[:LONGEST_TYPES]), "->")
    is_call = [part[:1] + part[-1:] == ["(", ")"] for part in parts]
    result = parts.pop() if len(parts) > 1 and not is_call[-1] else []
    if len(text) > LONGEST_TYPES or not parts or not all(is_call[: len(parts)]):
        refuse(f"the sidecar's types are {json.dumps(text[:LONGEST_TYPES])}; write them as (A, B) -> RESULT")
    return [[" ".join(each) for each in split_list(part[1:-1])] for part in parts], " ".join(result)


def stated_typing(types: Types, function: str, text: str, most_calls: int = LONGEST_TYPES) -> Typing:
    heads, result = read_types(text)
    if not result and len(heads) > most_calls:  # A result that is a tuple reads as one more call.
        result = applied([heads.pop()])
    typing = Typing(function, types.parse_calls(heads), types.parse_result(result))
    if not typing.calls or (typing.result == UNKNOWN and result not in ("", *types.no_result)):
        refuse(f"the types {text} are not numbers, characters, strings and the usual collections of them")
    return typing


def link_words(task: Task, pattern: re.Pattern[str] = C_LIKE) -> tuple[list[str], list[int]]:
    """The tokens of a link's header and footer, and their indices, the nearest before the answer first."""
    before, after = tokenize(task.header, pattern), tokenize(task.footer, pattern)
    return [*before, *after], [*reversed(range(len(before))), *range(len(before), len(before + after))]


def typings_of_hints(types: Types, name: str, hints: Iterable[Hint]) -> list[Typing]:
    parsed = ((types.parse_calls(hint.calls), types.parse_result(hint.result), hint.detail) for hint in hints)
    found = (Typing(name, calls, result, detail=detail) for calls, result, detail in parsed)
    return list(dict.fromkeys(typing for typing in found if typing.calls))[:MOST_HINTS]


def cheapest(costed: Iterable[tuple[T, int]]) -> list[T]:
    """Each once, in the order of its least cost."""
    costs: dict[T, int] = {}
    for each, cost in costed:
        costs[each] = min(cost, costs.get(each, cost))
    return sorted(costs, key=costs.__getitem__)


def interleaved(lists: Iterable[Sequence[T]], handicap: int) -> list[T]:
    """Each list starts `handicap` places after the one before it."""
    costed = [(each, handicap * at + rank) for at, some in enumerate(lists) for rank, each in enumerate(some)]
    return list(dict.fromkeys(each for each, _ in sorted(costed, key=lambda pair: pair[1])))


def combinations(choices: Sequence[Sequence[T]]) -> Iterator[tuple[tuple[T, ...], int]]:
    """One of each, with how unusual that is, the likeliest first. Like choices get one pick."""
    distinct = [each for at, each in enumerate(choices) if each not in choices[:at]]
    places = [distinct.index(each) for each in choices]
    all_ranks = itertools.product(*(range(len(each)) for each in distinct))
    for ranks in sorted(itertools.islice(all_ranks, MOST_COMBINATIONS_SEEN), key=sum)[:MOST_COMBINATIONS]:
        yield tuple(distinct[at][ranks[at]] for at in places), sum(ranks)


def fitted(
    call: Call, heads: Sequence[Sequence[Declared]], choices: Callable[[Declared, Outline], Sequence[T]]
) -> Iterator[tuple[tuple[tuple[T, ...], ...], int]]:
    """The types under which the parameters take the call's arguments, and how unusual they are."""
    declared = [each for head in heads for each in head]
    if len(declared) == len(call.arguments):
        for picks, cost in combinations([choices(*pair) for pair in zip(declared, call.arguments)]):
            rest = iter(picks)
            yield tuple(tuple(itertools.islice(rest, len(head))) for head in heads), 2 * call.oddity + cost


def guessed_typings(task: Task, types: Types, name: str, forms: list[Heads], floats: bool) -> list[Typing]:
    """The likeliest first, with each form's best before any form's second.

    Division means something else on floats, which must not mend an answer that was posted with integers.
    So `floats` is false where a link shows the author's types.
    """

    def choices(own: str, outline: Outline) -> Sequence[Type]:
        parsed = map(types.parse, [own] if own else types.spellings(outline, floats))
        return [each for each in parsed if each.is_plain]

    def guesses(heads: Heads) -> list[Calls]:
        if all(map(all, heads)) and (any(heads) or len(forms) == 1):
            return [types.parse_calls(heads)]
        return cheapest(each for call in task.calls for each in fitted(call, heads, choices))

    return [Typing(name, calls) for calls in interleaved(map(guesses, forms), 0) if calls]
