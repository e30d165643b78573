"""Reads the functional types in a link's header and footer."""

import re
from typing import Iterator, NamedTuple

from layout import parameter_types
from task import Task
from tokens import inside_brackets, split_outside_brackets, type_arguments
from typings import Hint, link_words

MOST_CALLS = 8
LONGEST_TYPE = 100


class Interface(NamedTuple):
    variables: list[str]
    parameters: list[str]
    result: str


def standard_interfaces() -> dict[str, Interface]:
    """Those of java.util.function, and a few more. Each is its parameters and then its result."""
    table = {
        "Function": "T R", "BiFunction": "T U R", "UnaryOperator": "T T", "BinaryOperator": "T T T",
        "Predicate": "T boolean", "BiPredicate": "T U boolean", "Consumer": "T void",
        "Supplier": "T", "Callable": "T", "Runnable": "void", "Comparator": "T T int",
        "BiConsumer": "T U void", "BooleanSupplier": "boolean",
    }  # fmt: skip
    for name in ("Int", "Long", "Double"):
        own = name.lower()
        table |= {
            f"{name}Function": f"{own} R",
            f"{name}UnaryOperator": f"{own} {own}",
            f"{name}BinaryOperator": f"{own} {own} {own}",
            f"{name}Predicate": f"{own} boolean",
            f"{name}Consumer": f"{own} void",
            f"{name}Supplier": own,
            f"To{name}Function": f"T {own}",
            f"To{name}BiFunction": f"T U {own}",
            f"Obj{name}Consumer": f"T {own} void",
        }
        table |= {f"{name}To{to}Function": f"{own} {to.lower()}" for to in ("Int", "Long", "Double")}
    return {
        name: Interface([each for each in "TUR" if each in text.split()], text.split()[:-1], text.split()[-1])
        for name, text in table.items()
    }


def declared_interfaces(texts: list[str]) -> Iterator[tuple[str, Interface]]:
    for at, text in enumerate(texts):
        if text != "interface" or "{" not in texts[at:]:
            continue
        for member in split_outside_brackets(inside_brackets(texts, texts.index("{", at)), ";"):
            if "(" not in member or "=" in member or "{" in member:
                continue
            start = member.index("(")
            parameters = parameter_types(inside_brackets(member, start))
            result = " ".join(each for each in member[: start - 1] if each not in ("public", "abstract"))
            variables = [" ".join(each) for each in type_arguments(texts[at + 2 : at + LONGEST_TYPE])]
            yield texts[at + 1], Interface(variables, parameters, result)


def resolve(texts: list[str], interfaces: dict[str, Interface]) -> Hint:
    """Of the type that `texts` start with."""
    calls: list[list[str]] = []
    while texts and texts[0] in interfaces and len(calls) < MOST_CALLS:
        variables, parameters, result = interfaces[texts[0]]
        arguments = [" ".join(each) for each in type_arguments(texts[1:])]
        given = dict(zip(variables, arguments or ["Object"] * len(variables)))
        *parameters, result = (" ".join(given.get(s, s) for s in t.split()) for t in [*parameters, result])
        calls.append(parameters)
        texts = re.sub(r"^(\w+ \. )+", "", result).split()[:LONGEST_TYPE]
    return Hint(calls, " ".join(texts))


def hinted_types(task: Task) -> Iterator[Hint]:
    texts, places = link_words(task)
    interfaces = standard_interfaces() | dict(declared_interfaces(texts))
    return (resolve(texts[at : at + LONGEST_TYPE], interfaces) for at in places if texts[at] in interfaces)
