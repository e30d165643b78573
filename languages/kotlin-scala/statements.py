"""A rough reading of the top level of a Kotlin or Scala source. The compiler has the last word."""

import re
from typing import NamedTuple

from tokens import Token, Tokens, outside_brackets, split_list, split_outside_brackets
from typings import Heads

# The start of a pattern for `tokenize`. A string's templates may hold strings.
COMMON_TOKENS = r"""(?xs)
      (?P<skipped> \s+ | //[^\n]* | /\*.*?(?:\*/|\Z) )
    | "{3}.*?(?:"{3,}|\Z)
    | "(?: \$\{ (?:[^{}]|\{(?:[^{}]|\{[^{}]*\})*\})* \} | \\. | [^"\\] )*"?
    | `[^`]*` | '(?:[^'\\\n]|\\.[^'\n]{0,9})'
"""
MODIFIERS = set(
    "private internal public tailrec inline infix operator const lazy implicit final case data".split()
)
DECLARERS = set(
    "val var def fun import package class object trait interface type typealias extension given".split()
)
CONTINUERS = set(". ? & && | || = : else catch finally yield match extends with".split())
UNFINISHED = set("= => -> . , + else yield do".split())


class Declared(NamedTuple):
    name: str
    forms: list[Heads]  # What it may take. None, if it is no function.
    texts: list[str]
    has_receiver: bool = False
    spreads: bool = False  # Its first call's last parameter is variadic.


class Lambda(NamedTuple):
    name: str  # From an `f=` before it.
    start: int  # Of the name, if there is one.
    code_start: int
    end: int
    forms: list[Heads]


class Layout(NamedTuple):
    source: str  # With spaces in place of what `preamble` holds.
    preamble: str
    declared: list[Declared]
    function: Lambda | None
    is_script: bool


def unmodified(statement: Tokens) -> list[str]:
    """With no annotation or modifier before it."""
    while len(statement) > 2 and (statement[0] in MODIFIERS or statement[0] == "@"):
        statement = statement[1 + (statement[0] == "@") :]
    return list(statement)


def is_declaration(texts: list[str]) -> bool:
    is_anonymous = texts[0] == "fun" and "(" in texts and texts[texts.index("(") - 1] in ("fun", ".")
    return texts[0] in DECLARERS and not is_anonymous


def indent(token: Token) -> int:
    line = token.source[token.source.rfind("\n", 0, token.start) + 1 : token.start]
    return len(line) - len(line.lstrip())


def ends_statement(before: Tokens, ahead: Tokens) -> bool:
    last, token, texts = before[-1], ahead[0], unmodified(before)
    if last in UNFINISHED | MODIFIERS or token in CONTINUERS:
        return False
    if not token.is_below(last):
        return token == "fun" and last == "}"
    if texts[0] in ("import", "package"):
        return True
    if indent(token) > indent(before[0]) or texts[0] in ("@", "tailrec"):
        return False
    if token in DECLARERS | MODIFIERS | {"@"}:
        return texts[0] != "extension" or "def" in texts
    *_, before_last, last_part = ["", *(texts[at] for at in outside_brackets(texts))]
    keyword = before_last if last_part == "(" else texts[-1]
    awaits_body = keyword in ("if", "for", "while") or not {"=", "{"} & set(texts)
    return is_declaration(texts) and not awaits_body


def parameter_types(texts: list[str], variables: list[str]) -> list[str]:
    """Of those before the first default, which golfers use as a variable. One with a type variable is ""."""
    types: list[str] = []
    for parameter in split_list(texts):
        declared, *default = split_outside_brackets(parameter, "=") or [[]]
        if default and types:
            break
        own = [text for part in split_outside_brackets(declared, ":")[1:] for text in part]
        types.append("" if set(own) & set(variables) else " ".join(own))
    return types


def mentions(declared: Declared) -> set[str]:
    """The names in it, but for those that it binds and never calls. One too many only leaves it uncalled."""
    texts = ["", *declared.texts, ""]
    del texts[texts.index(declared.name)]
    names, bound, called = set(), set(), set()
    for before, text, after in zip(texts, texts[1:], texts[2:]):
        if text.startswith('"'):
            names.update(re.findall(r"\w+" if "${" in text else r"\$(\w+)", text))
        elif before in ("val", "var") or (before in ("(", "{", ",") and after in (":", "->", "=>", "<-")):
            bound.add(text)
        else:
            names.add(text)
            called.update([text] if after in ("(", "{") or before == "::" else [])
    return names - (bound - called)
