"""Reads a Go source's top level, and makes a package of it with every line in its place."""

import re
from typing import Iterator, NamedTuple, Sequence

from building import ANONYMOUS
from references import free_names
from tokens import Tokens, closing_bracket, inside_brackets, split_list, split_statements, tokenize

NAME = re.compile(r"[^\W\d]\w*")
ENDS_STATEMENT = re.compile(r"""[\w)\]}"'`]$""")


class Declaration(NamedTuple):
    name: str
    texts: Sequence[str]
    is_variable: bool = False
    type_parameters: int = 0
    is_method: bool = False


def ends_statement(statement: Tokens, ahead: Tokens) -> object:
    last = statement[-1]
    return ahead[0].is_below(last) and ENDS_STATEMENT.search(last) and last not in ("func", "var", "import")


def variables(tokens: Tokens) -> Iterator[Declaration]:
    """Of what follows `var`."""
    for texts in split_statements(tokens[1:-1], ends_statement) if tokens[0] == "(" else [tokens]:
        for at in range(0, len(texts), 2):
            yield Declaration(texts[at], texts[1:], is_variable=True)
            if texts[at + 1 : at + 2] != [","]:
                break


def read_statement(source: str, tokens: Tokens) -> tuple[str, list[Declaration]]:
    """Gives it as the top level of a package allows it."""
    texts = [*tokens, "", "", ""]
    code = source[tokens[0].start : tokens[-1].end]
    if texts[0] == "package":
        return "", []
    if texts[0] == "var" and len(tokens) > 1:
        return code, list(variables(tokens[1:]))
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
    for tokens in split_statements(tokenize(source), ends_statement):
        code, found = read_statement(source, tokens)
        if found and tokens[1] == "=":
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
    return names & free_names(texts, ["."], [name for name in names & set(texts) if is_local(name, texts)])
