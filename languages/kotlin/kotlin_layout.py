"""Finds a Kotlin source's imports, its declarations and its bare lambda."""

import re

from kotlin_types import TYPES
from statements import COMMON_TOKENS, Declared, Lambda, Layout, ends_statement, is_declaration
from statements import parameter_types, unmodified
from tokens import blanked, closing_bracket, find_outside_brackets, split_list, split_outside_brackets
from tokens import split_statements, tokenize
from typings import Heads

TOKENS = re.compile(COMMON_TOKENS + r"| [\w$]+ | -> | :: | [=!]= | .")
REFERENCE = re.compile(r"[\w.<>]*::\w+")
PARAMETERS = re.compile(r"[\w\s`:,.<>?()]*")
MOST_REFERENCE_PARAMETERS = 3


def read_fun(texts: list[str]) -> Declared:
    opening = texts.index("(") if "(" in texts else len(texts) - 1
    before = texts[1:opening]
    variables: list[str] = []
    if before[:1] == ["<"] and ">" in before:
        end = next(
            (at for at in range(len(before)) if before[: at + 1].count("<") == before[: at + 1].count(">")), 0
        )
        variables = [each[0] for each in split_list(before[1:end])]
        before = before[end + 1 :]
    name = before.pop() if before and before[-1] != "." else "fun"
    closing = closing_bracket(texts, opening)
    inside = texts[opening + 1 : closing]
    receiver = parameter_types(["this", ":", *before[:-1]], variables) if before else []
    head = receiver + parameter_types(inside, variables)
    spreads = "vararg" in inside
    if spreads and head[-1]:
        head[-1] = f"{head[-1]}Array" if TYPES.parse(f"{head[-1]}Array").is_plain else f"Array<{head[-1]}>"
    forms = [[head, *more] for more in value_forms(texts[closing + 1 :]) or [[]]]
    return Declared(name, forms, texts, bool(receiver), spreads)


def value_forms(texts: list[str]) -> list[Heads]:
    """Of the `: TYPE = VALUE` that ends a declaration."""
    end = find_outside_brackets(texts, "=", "{")
    if texts[:1] == [":"]:
        calls = TYPES.read_function(texts[1:end]).calls
        return [calls] if calls else []
    return expression_forms(texts[end + 1 :]) if texts[end : end + 1] == ["="] else []


def expression_forms(texts: list[str]) -> list[Heads]:
    """None, if it is no function."""
    if texts[:1] == ["fun"]:
        return read_fun(texts).forms
    if REFERENCE.fullmatch("".join(texts)):
        return [[[""] * count] for count in range(1, MOST_REFERENCE_PARAMETERS + 1)]
    if texts[:1] != ["{"] or closing_bracket(texts, 0) < len(texts) - 1:
        return []
    body = texts[1:-1]
    arrow = find_outside_brackets(body, "->")
    if arrow < len(body) and PARAMETERS.fullmatch(" ".join(body[:arrow])):
        heads, body = [parameter_types(body[:arrow], [])], body[arrow + 1 :]
    else:
        heads = [[""], []]
    last = (split_outside_brackets(body, ";") or [[]])[-1]
    return [[head, *more] for head in heads for more in expression_forms(last) or [[]]]


def read_declaration(texts: list[str]) -> Declared:
    if texts[0] == "fun":
        return read_fun(texts)
    return Declared(texts[:2][-1], value_forms(texts[2:]) if texts[0] in ("val", "var") else [], texts)


def read_layout(source: str) -> Layout:
    imports, declared, function, has_statements = "", [], None, False
    for statement in split_statements(tokenize(source, TOKENS), ends_statement):
        texts, start, end = unmodified(statement), statement[0].start, statement[-1].end
        skipped = 2 * (texts[1:2] == ["="] and len(texts) > 2)
        if texts[0] in ("import", "package"):
            imports += " ".join(texts) + ";" if texts[0] == "import" else ""
            source = blanked(source, start, end)
        elif is_declaration(texts):
            declared.append(read_declaration(texts))
        elif not function and (forms := expression_forms(texts[skipped:])):
            function = Lambda(texts[0] if skipped else "", start, statement[skipped].start, end, forms)
        else:
            has_statements = True
    return Layout(source, imports, declared, function, has_statements and not function)
