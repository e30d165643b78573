"""What a definition uses, directly or not, so that a helper is not taken for the answer."""

from typing import Container, Iterable, Mapping, Sequence


def free_names(texts: Sequence[str], marks: Container[str], bound: Container[str] = ()) -> set[str]:
    """Leaves out members, which follow one of the `marks`, and a bound name where it is not called."""
    trios = zip(["", *texts], texts, [*texts[1:], ""])
    return {one for before, one, after in trios if before not in marks and (after == "(" or one not in bound)}


def reached_from(name: str, references: Mapping[str, set[str]], also: Iterable[str] = ()) -> set[str]:
    """`also` are definitions that run whichever function is called."""
    reached: set[str] = set()
    waiting = [name, *also]
    while waiting:
        found = references.get(waiting.pop(), set()) - reached
        reached |= found
        waiting += found
    return reached - {name}


def merged(pairs: Iterable[tuple[str, Iterable[str]]]) -> dict[str, set[str]]:
    """For each name, all that any of its definitions uses."""
    references: dict[str, set[str]] = {}
    for name, used in pairs:
        references.setdefault(name, set()).update(used)
    return references


def by_name(names: Mapping[str, str], reached: Mapping[str, set[str]]) -> dict[str, set[str]]:
    """From the same by ids, which tell overloads apart."""
    return merged((name, [names[one] for one in reached[key] & names.keys()]) for key, name in names.items())


def outermost(names: Iterable[str], reached: Mapping[str, set[str]]) -> list[str]:
    """Those that none of the others uses, unless they use it in turn."""
    names = list(names)
    return [one for one in names if all(other in reached[one] for other in names if one in reached[other])]
