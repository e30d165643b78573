"""Finds a Scala source's declarations and its bare lambda, or that it is a script."""

import re

from function_types import unbracketed
from scala_types import TYPES
from statements import COMMON_TOKENS, Declared, Lambda, Layout, ends_statement, is_declaration
from statements import parameter_types, unmodified
from tokens import blanked, closing_bracket, find_outside_brackets, outside_brackets, split_outside_brackets
from tokens import split_statements, tokenize
from typings import Heads

TOKENS = re.compile(COMMON_TOKENS + r"| [\w$]+ | [!\#%&*+\-/:<=>?@\\^|~]+ | .")
METHOD = re.compile(r"([A-Za-z]\w* \. )*[A-Za-z]\w*( _)?")
ANY_FORM: list[Heads] = [[[""] * count] for count in (1, 2, 3)]


def placeholders(texts: list[str]) -> list[str]:
    """The type of each `_` that is a parameter of the whole expression."""
    found = []
    for at in outside_brackets(texts):
        inside = texts[at + 1 : closing_bracket(texts, at)] if texts[at] == "(" else []
        found += [""] * (texts[at] == "_")
        for argument in split_outside_brackets(inside, ","):
            argument = unbracketed(argument)
            found += [" ".join(argument[2:])] * (argument[:2] in (["_"], ["_", ":"]))
    return found


def expression_forms(texts: list[str]) -> list[Heads]:
    """None, if it is no function."""
    if texts[:1] != ["("] or texts[1:3] != ["_", ":"]:
        texts = unbracketed(texts, "({")
    if texts[:1] == ["case"]:
        return ANY_FORM
    outer = [texts[at] for at in outside_brackets(texts)]
    if outer[1:2] in (["=>"], [":"]) and "=>" in outer:
        arrow = find_outside_brackets(texts, "=>")
        head = parameter_types(unbracketed(texts[:arrow]), [])
        return [[head, *more] for more in expression_forms(texts[arrow + 1 :]) or [[]]]
    if len(statements := split_outside_brackets(texts, ";")) > 1:
        return expression_forms(statements[-1])
    head = placeholders(texts) if outer[:1] not in (["for"], ["val"], ["var"], ["import"]) else []
    return [[head]] if head else []


def read_declaration(texts: list[str]) -> Declared:
    at = texts.index("def") if texts[0] == "extension" and "def" in texts else 0
    name, rest = texts[at : at + 2][-1], texts[1:at] + texts[at + 2 :]
    if texts[at] not in ("def", "val", "var"):
        return Declared(name, [], texts)
    heads: Heads = []
    variables: list[str] = []
    while rest[:1] in (["("], ["["]):
        end = closing_bracket(rest, 0)
        if rest[0] == "[":
            variables += [each[0] for each in split_outside_brackets(rest[1:end], ",") if each]
        elif rest[1:2] not in (["implicit"], ["using"]):
            heads.append(parameter_types(rest[1:end], variables))
        rest = rest[end + 1 :]
    spreads = bool(heads and heads[0] and heads[0][-1].endswith("*"))
    if spreads:
        heads[0][-1] = f"Seq[{heads[0][-1][:-1]}]"
    end = find_outside_brackets(rest, "=", "{")
    if rest[:1] == [":"]:
        returned = list(filter(None, [TYPES.read_function(rest[1:end]).calls]))
    else:
        returned = expression_forms(rest[end + 1 :]) if rest[:1] == ["="] else []
    return Declared(name, [heads + more for more in returned or [[]] if heads + more], texts, spreads=spreads)


def read_layout(source: str) -> Layout:
    tokens = tokenize(source, TOKENS)
    statements = split_statements(tokens, ends_statement)
    # A lambda's body may have several statements, and declarations among them.
    others = [each for each in statements if not is_declaration(unmodified(each))]
    start, end = (others[0][0].start, others[-1][-1].end) if others else (0, 0)
    declared = []
    for statement in statements:
        first, texts = statement[0], unmodified(statement)
        if first == "package" and texts[-1] != "}":
            source = blanked(source, first.start, statement[-1].end)
        elif texts[0] != "import" and not start <= first.start < end:
            declared.append(read_declaration(texts))
    own = [token for token in tokens if start <= token.start < end]
    skipped = 2 * (len(own) > 2 and own[1] == "=")
    texts = list(own[skipped:])
    forms = ANY_FORM if METHOD.fullmatch(" ".join(texts)) else expression_forms(texts)
    function = (
        Lambda(own[0] if skipped else "", start, own[skipped].start, end, forms) if forms else None
    )
    return Layout(source, "", declared, function, bool(others) and not function)
