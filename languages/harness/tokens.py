"""A rough reading of a language with C's comments, strings and brackets. The compiler has the last word."""

import re
from typing import Callable, Iterator, Sequence

C_LIKE = re.compile(
    r"""
      (?P<skipped> \s+ | //[^\n]* | /\*.*?(?:\*/|\Z) )
    | "(?:[^"\\]|\\.)*"? | `[^`]*`? | '(?:[^'\\\n]|\\.[^'\n]{0,9})'
    | [\w$]+ | -> | :: | \.\.\. | .
""",
    re.VERBOSE | re.DOTALL,
)


class Token(str):
    """A text that knows its place."""

    source: str
    start: int
    end: int

    def __new__(cls, found: re.Match[str]) -> "Token":
        token = str.__new__(cls, found[0])
        token.source, token.start, token.end = found.string, found.start(), found.end()
        return token

    def is_below(self, earlier: "Token") -> bool:
        return "\n" in self.source[earlier.end : self.start]


Tokens = list[Token]


def tokenize(source: str, pattern: re.Pattern[str] = C_LIKE) -> Tokens:
    """Leaves out what the pattern's group `skipped` matches."""
    return [Token(found) for found in pattern.finditer(source) if not found["skipped"]]


def closing_bracket(texts: Sequence[str], opening: int) -> int:
    """The index of the bracket that closes one at `opening`, or the last if none does, or else `opening`."""
    depth = 0
    for index in range(opening, len(texts)):
        depth += (texts[index] in ("(", "[", "{")) - (texts[index] in (")", "]", "}"))
        if depth <= 0:
            return index
    return len(texts) - 1


def outside_brackets(texts: Sequence[str]) -> Iterator[int]:
    """The indices of the tokens that no bracket holds, with those that open one."""
    at = 0
    while at < len(texts):
        yield at
        at = closing_bracket(texts, at) + 1


def find_outside_brackets(texts: Sequence[str], *wanted: str) -> int:
    """The index of the first that is wanted, or the length if there is none."""
    return next((at for at in outside_brackets(texts) if texts[at] in wanted), len(texts))


def inside_brackets(texts: Sequence[str], opening: int) -> list[str]:
    return list(texts[opening + 1 : closing_bracket(texts, opening)])


def split_statements(tokens: Tokens, ends: Callable[[Tokens, Tokens], object]) -> list[Tokens]:
    """At each `;`, which is left out, and where `ends` holds of the statement and the next two tokens."""
    parts: list[Tokens] = [[]]
    for at in outside_brackets(tokens):
        if tokens[at] == ";" or (parts[-1] and ends(parts[-1], tokens[at : at + 2])):
            parts.append([])
        parts[-1] += tokens[at : closing_bracket(tokens, at) + 1] if tokens[at] != ";" else []
    return list(filter(None, parts))


def split_outside_brackets(texts: Sequence[str], separator: str, more_brackets: str = "") -> list[list[str]]:
    """No parts for no tokens. `more_brackets` is one more pair, such as "<>"."""
    parts: list[list[str]] = [[]]
    depth = 0
    for text in texts:
        depth += (text in ("(", "[", "{", more_brackets[:1])) - (text in (")", "]", "}", more_brackets[1:]))
        if text == separator and depth == 0:
            parts.append([])
        else:
            parts[-1].append(text)
    return parts if texts else []


def split_list(texts: Sequence[str]) -> list[list[str]]:
    """Of types or parameters, in which angle brackets pair up."""
    return [part for part in split_outside_brackets(texts, ",", "<>") if part]


def type_arguments(texts: Sequence[str]) -> list[list[str]]:
    """Those in the angle brackets that `texts` start with, if they do."""
    depth = 0
    for end, text in enumerate(texts):
        depth += (text == "<") - (text == ">")
        if depth <= 0:
            return split_list(texts[1:end])
    return []


def blanked(source: str, start: int, end: int) -> str:
    """With spaces from `start` to `end`, so that all else keeps its line and column."""
    return source[:start] + re.sub(r"\S", " ", source[start:end]) + source[end:]
