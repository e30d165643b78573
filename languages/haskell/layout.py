"""Splits a source into its top-level items, and makes a module of it."""

import re
from typing import NamedTuple, Sequence

from building import ANONYMOUS
from task import Task
from tokens import Tokens, blanked, find_outside_brackets, inside_brackets, outside_brackets, tokenize

SYMBOL = r"""[^\w\s"'`(),;\[\]{}]"""
PLAIN_COMMENT_TEXT = r"(?:(?!\{-|-\}).)"
COMMENT = rf"--+(?!{SYMBOL})[^\n]* | \{{-(?:{PLAIN_COMMENT_TEXT}|\{{-{PLAIN_COMMENT_TEXT}*-\}})*-\}}"
WORDS = rf"""
    "(?:[^"\\]|\\\s+\\|\\.)*"? | '(?:[^'\\]|\\.[^'\n]{{0,7}})' | \d+
    | (?:[A-Z][\w']*\.)*(?:\w[\w']*|{SYMBOL}+) | .
"""
HASKELL = re.compile(rf"(?P<skipped>\s+ | {COMMENT}) | {WORDS}", re.VERBOSE | re.DOTALL)
DIRECTIVE = re.compile(r"^#(?:\\\n|.)*|\\\n", re.MULTILINE)
PRAGMA = re.compile(r"\{-#.*?#-\}", re.DOTALL)
DECLARING = "import data type newtype class instance deriving default foreign infix infixl infixr".split()
OPENS_BLOCK = ("where", "let", "do", "of")


class Module(NamedTuple):
    text: str
    margin: str
    names: list[str]  # Those that it seems to define, in their order.


def column(source: str, at: int) -> int:
    return at - source.rfind("\n", 0, at) - 1


def split_items(source: str, tokens: Tokens) -> list[Tokens]:
    """Each is a declaration or an expression."""
    groups: list[Tokens] = [[]]
    depth = 0
    blocks: list[str] = []  # Those without braces. A semicolon belongs to the innermost.
    for token, following in zip(tokens, [*tokens[1:], ""]):
        if column(source, token.start) <= column(source, tokens[0].start):
            groups.append([])
            depth, blocks = 0, []
        depth += (token in ("(", "[", "{")) - (token in (")", "]", "}"))
        if depth == 0 and token == ";" and not blocks:
            groups.append([])
            continue
        groups[-1].append(token)
        if depth == 0 and token in OPENS_BLOCK and following != "{":
            blocks.append(token)
        while depth == 0 and token == "in" and "let" in blocks and blocks.pop() != "let":
            pass
    return list(filter(None, groups))


def defined_name(texts: Sequence[str]) -> str | None:
    """Of an equation. For a pattern, it is just one of the tokens."""
    outer = [texts[at] for at in outside_brackets(texts)]
    for at, text in enumerate(outer):
        if text in ("=", "|"):
            head = outer[:at]
            infix = [each for each in head if re.fullmatch(SYMBOL + "+", each) and each not in ("@", "~")]
            infix += head[head.index("`") + 1 :] if "`" in head else []
            if infix or texts[0] != "(":
                return (infix or texts)[0]
            return defined_name([*inside_brackets(texts, 0), "="])
        if text in (*OPENS_BLOCK, "\\", "if", "case"):
            break
    return None


def is_expression(texts: Sequence[str], names: list[str]) -> bool:
    if texts[0] in DECLARING or defined_name(texts):
        return False
    annotated = texts[: texts.index("::")] if "::" in texts else [""]
    return not set(annotated) <= {*names, ",", "(", ")"}


def bang_sections(task: Task, tokens: Tokens) -> set[int]:
    """Where `!` starts a section. `(!9)` is standard Haskell, but GHC 9 wants a space or a comment in it."""
    if "BangPatterns" in " ".join([task.source, *task.flags]):
        return set()
    return {token.start for before, token in zip(tokens, tokens[1:]) if before + token == "(!"}


def make_module(task: Task) -> Module:
    """Each expression is moved to the end and named. Pragmas keep its lines and columns."""
    source = task.source
    has_cpp = bool({"-cpp", "-XCPP"} & set(task.flags)) or "CPP" in "".join(PRAGMA.findall(source))
    code = DIRECTIVE.sub(lambda found: " " * len(found[0]), source) if has_cpp else source
    tokens = tokenize(code, HASKELL)
    pragmas = PRAGMA.findall(source[: tokens[0].start] if tokens else "")
    if tokens[:1] == ["module"] and (where := find_outside_brackets(tokens, "where")) < len(tokens):
        source = blanked(source, tokens[0].start, tokens[where].end)
        tokens = tokens[where + 1 :]
    margin = " " * column(code, tokens[0].start) if tokens else ""
    items = split_items(code, tokens)
    bangs = bang_sections(task, tokens)
    names = [name for item in items if (name := defined_name(item))]

    def line_pragma(at: int) -> str:
        line = task.source.count("\n", 0, at) + 1
        return f'{{-# LINE {line} "{task.source_path}" #-}}'

    def column_pragma(at: int) -> str:
        return f"{{-# COLUMN {column(task.source, at) + 1} #-}}"

    def copied(start: int, end: int) -> str:
        return "".join(source[i] + (column_pragma(i + 1) if i in bangs else "") for i in range(start, end))

    moved: list[str] = []
    for item in [item for item in items if is_expression(item, names)]:
        start, end = item[0].start, item[-1].end
        names.append(f"{ANONYMOUS}{start}")
        # With a parameter it is as general as it would be where it is used.
        moved += [line_pragma(start), f"{margin}{names[-1]} () = {column_pragma(start)}{copied(start, end)}"]
        source = blanked(f"{source[:start]};{source[start + 1 :]}", start + 1, end)
    # Here the flags hold for the answer alone.
    head = [f"{{-# OPTIONS_GHC {' '.join(task.flags)} #-}}", *pragmas, line_pragma(0), "module Answer where"]
    return Module("\n".join([*head, line_pragma(0), copied(0, len(source)), *moved, ""]), margin, names)
