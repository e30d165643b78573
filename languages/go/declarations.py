"""Reads a Go source's top level, and makes a package of it with every line in its place."""

import re
from typing import Iterator, NamedTuple

from building import ANONYMOUS
from tokens import Token, closing_bracket, inside_brackets, outside_brackets, split_list, texts_of, tokenize

NAME = re.compile(r"[^\W\d]\w*")
ENDS_STATEMENT = re.compile(r"""[\w)\]}"'`]$""")


class Declaration(NamedTuple):
    name: str
    texts: list[str]
    is_variable: bool = False
    type_parameters: int = 0
    is_method: bool = False


def statements(source: str, tokens: list[Token]) -> Iterator[list[Token]]:
    texts = texts_of(tokens)
    start = 0
    for first in outside_brackets(texts):
        at = closing_bracket(texts, first) + 1
        ends_line = at == len(tokens) or "\n" in source[tokens[at - 1].end : tokens[at].start]
        is_open = texts[at - 1] in ("func", "var", "import") or not ENDS_STATEMENT.search(texts[at - 1])
        if texts[at - 1] == ";" or at == len(tokens) or (ends_line and not is_open):
            if statement := tokens[start : at - (texts[at - 1] == ";")]:
                yield statement
            start = at


def variables(source: str, tokens: list[Token]) -> Iterator[Declaration]:
    """Of what follows `var`."""
    for line in statements(source, tokens[1:-1]) if tokens[0].text == "(" else [tokens]:
        texts = texts_of(line)
        for at in range(0, len(texts), 2):
            yield Declaration(texts[at], texts[1:], is_variable=True)
            if texts[at + 1 : at + 2] != [","]:
                break


def read_statement(source: str, tokens: list[Token]) -> tuple[str, list[Declaration]]:
    """Gives it as the top level of a package allows it."""
    texts = texts_of(tokens) + [""] * 3
    code = source[tokens[0].start : tokens[-1].end]
    if texts[0] == "package":
        return "", []
    if texts[0] == "var" and len(tokens) > 1:
        return code, list(variables(source, tokens[1:]))
    if texts[0] == "func" and texts[1] != "(":
        generic = inside_brackets(texts, 2) if texts[2] == "[" else []
        return code, [Declaration(texts[1], texts[2:], False, len(split_list(generic)))]
    if texts[0] == "func":
        name, bracket, *_ = texts[closing_bracket(texts, 1) + 1 :] + ["", ""]
        if name != "func" and NAME.fullmatch(name) and bracket == "(":
            return code, [Declaration(name, texts, is_method=True)]
    if texts[0] == "func" or (texts[0] != "import" and texts[1] == "." and len(tokens) == 3):
        return f"var {ANONYMOUS}={code}", [Declaration(ANONYMOUS, texts, is_variable=True)]
    if texts[1:3] == [":", "="]:
        return f"var {code.replace(':', '', 1)}", [Declaration(texts[0], texts[3:], is_variable=True)]
    if texts[1:3] == ["=", "func"]:
        return code, [Declaration(texts[0], texts[2:], is_variable=True)]
    return code, []


def read_package(source: str) -> tuple[str, list[Declaration]]:
    """A name may have several declarations, as in `var f func();f=func(){f()}`."""
    package = "package answer\n//line answer.go:1\n"
    declarations: list[Declaration] = []
    copied = 0
    for tokens in statements(source, tokenize(source)):
        code, found = read_statement(source, tokens)
        if found and tokens[1].text == "=":
            is_declared = any(each.name == found[0].name for each in declarations)
            code = f"func init(){{{code}}}" if is_declared else f"var {code}"
        package += source[copied : tokens[0].start] + code
        copied = tokens[-1].end + (not code and source.startswith(";", tokens[-1].end))
        declarations += found
    return package + source[copied:] + "\n", declarations


def is_local(name: str, texts: list[str]) -> bool:
    """Whether a parameter or a variable has the name."""
    names = rf"{re.escape(name)} (, \w+ )*"
    declared = rf" {names}: =|[(,] {names}(\w|\[ \]|\.\.\.)|\bvar (\w+ , )*{names}"
    return bool(re.search(declared, " ".join(texts)))


def mentions(declaration: Declaration, names: set[str]) -> set[str]:
    texts = ["", *declaration.texts, ""]
    return {
        text
        for before, text, after in zip(texts, texts[1:], texts[2:])
        if text in names and before != "." and (after == "(" or not is_local(text, texts))
    }
