"""Finds the closures, `fn` items and paths at the top level of a source, and what they declare."""

import re
from typing import NamedTuple, Sequence

from plain_types import UNKNOWN, Type, Types
from references import free_names
from rust_types import array_type, tuple_type
from tokens import Tokens, closing_bracket, find_outside_brackets, split_list
from tokens import split_outside_brackets, split_statements, tokenize

TOKEN = re.compile(
    r"""
      (?P<skipped> \s+ | //[^\n]* | /\*.*?(?:\*/|\Z) )
    | b?r(?P<marks>\#*)".*?"(?P=marks) | b?"(?:[^"\\]|\\.)*"? | b?'(?:[^'\\]|\\.[^'\n]{0,9})'
    | '?\w+ | -> | :: | \.\. | .
""",
    re.VERBOSE | re.DOTALL,
)
ITEMS_WITH_BODIES = ("fn", "struct", "enum", "impl", "trait", "mod", "macro_rules")
PATH = re.compile(r"(<.*>|\w+)(::(<.*>|\w+))+")
NAME = re.compile(r"\w+")


class Definition(NamedTuple):
    name: str  # Empty for a bare closure or path.
    calls: list[list[Type]]  # More than one if it is curried. None for a path, which does not say.
    is_item: bool
    states_result: bool
    start: int  # Of its text.
    end: int
    mentions: set[str]


def without_qualifiers(texts: Tokens) -> Tokens:
    if texts[:1] == ["#"] and "[" in texts:
        return without_qualifiers(texts[closing_bracket(texts, find_outside_brackets(texts, "[")) + 1 :])
    is_qualified = texts[:1] == ["pub"] or texts[:2] == ["const", "fn"]
    return without_qualifiers(texts[1:]) if is_qualified else texts


def ends_statement(statement: Tokens, ahead: Tokens) -> object:
    """An item ends with its body, and a closure may run into an item."""
    own = without_qualifiers(statement)
    starts_item = ahead[0] in ("fn", "use") and NAME.fullmatch("".join(ahead[1:]))
    return own and (starts_item or (own[0] in ITEMS_WITH_BODIES and own[-1] == "}"))


def declared_type(parameter: list[str], types: Types) -> Type:
    """From its annotation, or else from its pattern."""
    pattern, *annotation = split_outside_brackets(parameter, ":") or [[]]
    if annotation:
        return types.parse(annotation[0])
    if pattern[:1] not in (["("], ["["]) or ".." in pattern:
        return UNKNOWN
    items = [declared_type(part, types) for part in split_list(pattern[1:-1])]
    return tuple_type(len(items)).of(*items) if pattern[0] == "(" else array_type(len(items))


def read_parameters(texts: Sequence[str], types: Types) -> tuple[list[Type], set[str]]:
    parts = split_list(texts)
    names = {name for part in parts for name in split_outside_brackets(part, ":")[0]}
    return [declared_type(part, types) for part in parts], names


def mentioned(texts: Sequence[str]) -> set[str]:
    """Without fields and methods, and what a `let` or a `for` binds."""
    bound = {text for before, text in zip(texts, texts[1:]) if before in ("let", "for")}
    return free_names(texts, (".", "::"), bound)


def read_closure(name: str, tokens: Tokens, types: Types) -> Definition | None:
    rest: list[str] = list(tokens)
    calls: list[list[Type]] = []
    bound: set[str] = set()
    while rest[rest[:1] == ["move"] :][:1] == ["|"] and rest.count("|") > 1:
        start = rest.index("|") + 1
        end = rest.index("|", start)
        parameters, names = read_parameters(rest[start:end], types)
        calls.append(parameters)
        bound |= names
        rest = rest[end + 1 :]
    if not calls and (name or not PATH.fullmatch("".join(rest))):
        return None
    span = tokens[0].start, tokens[-1].end
    return Definition(name, calls, False, rest[:1] == ["->"], *span, mentioned(rest) - bound)


def read_item(texts: Tokens, types: Types) -> Definition:
    start = find_outside_brackets(texts, "(")
    end = closing_bracket(texts, start)
    parameters, bound = read_parameters(texts[start + 1 : end], types)
    mentions = mentioned(texts[end:]) - bound
    return Definition(texts[1], [parameters], True, start == 2, texts[0].start, texts[-1].end, mentions)


def read_definitions(source: str, types: Types) -> list[Definition]:
    """In their order. What a macro, a type or a variable mentions is a helper of the other functions, and is
    no answer where there are none."""
    statements = split_statements(tokenize(source, TOKEN), ends_statement)
    found = list(filter(None, map(without_qualifiers, statements)))
    definitions: list[Definition] = []
    others: set[str] = set()
    for texts in found:
        if texts[0] == "type" and texts[2:3] == ["="]:
            types.aliases[texts[1]] = types.parse(texts[3:])
    for texts in found:
        if texts[0] == "fn" and find_outside_brackets(texts, "(") < len(texts):
            definition: Definition | None = read_item(texts, types)
        elif texts[0] in ("let", "const", "static") and "=" in texts[2:]:
            value = texts[list(map(str, texts)).index("=") + 1 :]
            definition = read_closure(texts[1 + (texts[1] == "mut")], value, types)
        else:
            definition = read_closure("", texts, types)
        if definition:
            definitions.append(definition)
        elif texts[0] != "use":
            others |= mentioned(texts)
    unused = [each for each in definitions if each.name not in others]
    for each in unused:
        each.mentions.update(others)
    return definitions if unused else []
