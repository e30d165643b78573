"""Finds the functions and lambdas at the top level of a source, and what they declare of their parameters."""

import re
from typing import NamedTuple, Sequence

from cpp_types import SCALAR_WORDS
from plain_types import Type, Types
from references import free_names
from tokens import C_LIKE, Tokens, find_outside_brackets, inside_brackets, outside_brackets
from tokens import split_outside_brackets, split_statements, tokenize

TOKEN = re.compile(
    r"""(?<![\w$])(?:u8|[uUL])?R"(?P<mark>[^(\s]*)\(.*?\)(?P=mark)" | \d\w*(?:'\w+)+ |"""
    + C_LIKE.pattern.replace(r"\s+ |", r"\s+ | \#(?:\\\n|[^\n])* |"),
    C_LIKE.flags,
)
NAME = re.compile(r"[^\W\d][\w$]*|\$[\w$]*")
MEMBER_MARKS = (".", "->")
NOT_FUNCTIONS = "decltype __attribute__ typeof operator for while if switch requires".split()


class Parameter(NamedTuple):
    name: str
    declared: Type
    is_reference: bool = False
    has_default: bool = False
    is_pack: bool = False


class Definition(NamedTuple):
    name: str
    calls: list[list[Parameter]]  # More than one if it is curried.
    mentions: set[str]  # Of names that are declared before it.


def statements(source: str) -> list[Tokens]:
    """One also ends with a function's body."""
    return split_statements(tokenize(source, TOKEN), lambda own, _: own[-1] == "}" and parameters_start(own))


def parameters_start(texts: Sequence[str]) -> int:
    """Of a statement that defines a function, or else 0."""
    angles = 0
    for at in outside_brackets(texts):
        angles += (texts[at] == "<") - (texts[at] == ">")
        if texts[at] in ("=", "{", "[", "operator") and angles <= 0:
            break
        is_named = at > 0 and NAME.fullmatch(texts[at - 1]) and texts[at - 1] not in NOT_FUNCTIONS
        if texts[at] == "(" and is_named and angles <= 0:
            return at if texts[-1] == "}" else 0
    return 0


def lambda_start(texts: Sequence[str]) -> int | None:
    """Of one that is the statement, or the value of the variable that it declares."""
    starts = (at for at in outside_brackets(texts) if texts[at] == "[" and (at == 0 or texts[at - 1] == "="))
    return next(starts, None)


def read_parameter(declaration: list[str], types: Types) -> Parameter:
    words = declaration[: declaration.index("=")] if "=" in declaration else declaration[:]
    at = (words.index("[") if "[" in words else len(words)) - 1
    is_named = at > 0 and NAME.fullmatch(words[at]) and words[at] not in SCALAR_WORDS
    name = words.pop(at) if is_named and words[at - 1] != "::" else ""
    return Parameter(name, types.parse(words), "&" in words, "=" in declaration, "..." in words)


def split_parameters(texts: Sequence[str]) -> list[list[str]]:
    """A `<` is a bracket in a type, and an operator in a default."""
    parts: list[list[str]] = []
    for part in split_outside_brackets(texts, ","):
        if parts and "=" not in parts[-1] and parts[-1].count("<") > parts[-1].count(">"):
            parts[-1] += [",", *part]
        else:
            parts.append(part)
    return [] if parts == [["void"]] else parts


def read_calls(texts: Sequence[str], types: Types) -> list[list[Parameter]]:
    """From the tokens of a lambda, or those of a function after its name."""
    start, body = find_outside_brackets(texts, "("), find_outside_brackets(texts, "{")
    listed = split_parameters(inside_brackets(texts, start)) if start < body else []
    calls = [[read_parameter(each, types) for each in listed]]
    inside = inside_brackets(texts, body)
    for at in outside_brackets(inside):
        if inside[at : at + 2] == ["return", "["]:
            returned = split_outside_brackets(inside[at + 1 :], ";")[0]
            return calls + (read_calls(returned, types) if returned[-1] == "}" else [])
    return calls


def read_definitions(source: str, types: Types) -> list[Definition]:
    """In their order. What a class or a variable mentions, every later function is taken to mention, and
    where there is none it is left out, being a helper of something that cannot be called."""
    definitions: list[Definition] = []
    declared: set[str] = set()
    shared: set[str] = set()
    stranded: set[str] = set()
    for texts in statements(source):
        if texts[0] == "using" and texts[2:3] == ["="]:
            types.aliases[texts[1]] = types.parse(texts[3:])
        elif texts[0] == "typedef":
            types.aliases[texts[-1]] = types.parse(texts[1:-1])
        start = parameters_start(texts)
        if at := start or lambda_start(texts):
            name = texts[at - 1 if start else at - 2]
            calls = read_calls(texts[at:], types)
            mentions = free_names(texts[at:], MEMBER_MARKS) - {parameter.name for parameter in calls[0]}
            definitions.append(Definition(name, calls, (mentions & declared | shared) - {name}))
            declared.add(name)
            stranded = set()
        else:
            stranded |= free_names(texts, MEMBER_MARKS) & declared
            shared |= stranded
            declared.update(texts[at] for at in outside_brackets(texts))
    return [definition for definition in definitions if definition.name not in stranded]
