"""Finds a source's imports and its bare lambda, and puts a class around it with every line in its place."""

import re
from typing import NamedTuple, Sequence

from tokens import Tokens, blanked, closing_bracket, split_list, tokenize

CLASS = "$Answer"
WORD = re.compile(r"[\w$]+")
METHOD_REFERENCE = re.compile(r"[\w$.<>\[\]]+::[\w$]+")
TYPE_KEYWORDS = {"class", "interface", "enum", "record"}
LONGEST_REFERENCE = 24


class Lambda(NamedTuple):
    """Or a method reference, which has no `heads`."""

    name: str  # From an `f=` before it.
    start: int  # Of the name, if there is one.
    code_start: int
    end: int
    heads: list[list[str]]  # For each call, its parameters' types, with "" for one that is not written.
    may_return: bool
    may_be_void: bool


class Layout(NamedTuple):
    source: str  # With spaces in place of the imports.
    imports: str
    function: Lambda | None
    classes: list[int]  # Where each starts, if there is nothing but classes.


def parameter_type(parameter: list[str]) -> str:
    brackets = 0
    while parameter[-2:] == ["[", "]"]:
        parameter, brackets = parameter[:-2], brackets + 1
    return "" if parameter[:-1] == ["var"] else " ".join(parameter[:-1]) + "[]" * brackets


def parameter_types(texts: Sequence[str]) -> list[str]:
    return [parameter_type(each) for each in split_list(texts)]


def read_head(texts: Tokens, at: int) -> tuple[list[str], int] | None:
    """The parameters of a lambda that starts here, and where its body starts."""
    last = closing_bracket(texts, at) if texts[at : at + 1] == ["("] else at
    if texts[last + 1 : last + 2] != ["->"] or not (last > at or WORD.fullmatch(texts[at])):
        return None
    return parameter_types(texts[at + 1 : last]) if last > at else [""], last + 2


def expression_end(texts: Tokens, at: int) -> int:
    """It may lack its `;`, with a declaration on the next line."""
    while at < len(texts) and texts[at] != ";":
        at = closing_bracket(texts, at) + 1
        if at < len(texts) and texts[at].is_below(texts[at - 1]):
            is_whole = re.search(r"""[\w$)\]}"']$""", texts[at - 1]) and texts[at - 1] != "new"
            if is_whole and WORD.fullmatch(texts[at]) and "instanceof" not in texts[at - 1 : at + 1]:
                break
    return at


def read_lambda(texts: Tokens, start: int) -> tuple[Lambda, int] | None:
    is_named = texts[start + 1 : start + 2] == ["="]
    first = body = start + 2 * is_named
    heads = []
    while head := read_head(texts, body):
        heads.append(head[0])
        body = head[1]
    if not heads and not METHOD_REFERENCE.match("".join(texts[first : first + LONGEST_REFERENCE])):
        return None
    is_block = texts[body : body + 1] == ["{"]
    end = closing_bracket(texts, body) + 1 if is_block else expression_end(texts, body)
    is_reference = bool(METHOD_REFERENCE.fullmatch("".join(texts[body:end])))
    returns = [at + 1 for at in range(body, end - 1) if texts[at] == "return" and texts[at + 1] != ";"]
    inner = returns[-1] if returns and is_block else end
    while inner < end and (head := read_head(texts, inner)):
        heads.append(head[0])
        inner = head[1]
    if heads and is_reference:
        heads.append([""])
    name = texts[start] if is_named else ""
    may_be_void = is_block or is_reference or texts[end - 1] == ")"
    span = texts[start].start, texts[first].start, texts[end - 1].end
    return Lambda(name, *span, heads, bool(returns) or not is_block, may_be_void), end


def member_end(texts: Tokens, at: int) -> int:
    while at < len(texts):
        at = closing_bracket(texts, at) + 1
        if texts[at - 1] in (";", "}"):
            break
    return at


def read_layout(source: str) -> Layout:
    texts = tokenize(source)
    imports = ""
    function = None
    classes: list[int] = []
    has_members = False
    at = 0
    while at < len(texts):
        end = member_end(texts, at)
        if texts[at] in ("import", "package"):
            imports += " ".join(texts[at:end]) if texts[at] == "import" else ""
            source = blanked(source, texts[at].start, texts[end - 1].end)
        elif not function and (found := read_lambda(texts, at)):
            function, end = found
        elif TYPE_KEYWORDS.intersection(texts[at : at + 3]) and "static" not in texts[at : at + 2]:
            classes.append(texts[at].start)
        elif texts[at] != ";":
            has_members = True
        at = end
    return Layout(source, imports, function, [] if has_members or function else classes)


def wrapped(layout: Layout, package: str, lambda_type: str, harness: str) -> str:
    """The lambda becomes the result of `$lambda()`, or is left out if it has no type."""
    source, function = layout.source, layout.function
    if function and lambda_type:
        source = blanked(source, function.start, function.code_start)
        code = source[function.start : function.end]
        source = f"{source[:function.start]}{lambda_type} $lambda(){{return {code};}}{source[function.end:]}"
    elif function:
        source = blanked(source, function.start, function.end)
    for start in reversed(layout.classes):
        source = f"{source[:start]}static {source[start:]}"
    return f"package {package};{layout.imports}public class {CLASS}{{{source}\n{harness}}}\n"
