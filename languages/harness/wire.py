"""JSON's values as words that a worker can read with no parser."""

from __future__ import annotations

import _json
from types import SimpleNamespace

TYPE_CHECKING = False  # To import `typing` would slow every start.
if TYPE_CHECKING:
    from typing import Any

LARGEST_EXACT_DOUBLE = 2**53
# A worker is told these, so that it ends on a value that is endless or holds itself.
MOST_ITEMS = 2**23
MOST_LEVELS = 60
LONGEST_TEXT = 300
FLOAT_NAMES = {"nan": "NaN", "inf": "Infinity", "-inf": "-Infinity"}

# The parser and writer of the `json` module, which takes as long to import as Python does to start.
JSON_OPTIONS: Any = SimpleNamespace(strict=True, object_hook=None, object_pairs_hook=None,
                                    parse_float=float, parse_int=int, parse_constant=float)
scan_json = _json.make_scanner(JSON_OPTIONS)
quote_json: Any = vars(_json)["encode_basestring"]
write_json = _json.make_encoder(None, repr, quote_json, None, ":", ",", False, False, False)


def from_json(line: bytes) -> Any:
    return scan_json(line.decode(errors="replace").lstrip(), 0)[0]


def to_json(value: Any) -> str:
    return "".join(write_json(value, 0))


def text_word(text: str) -> str:
    return "s" + text.encode(errors="replace").hex()


def word_text(word: str) -> str:
    return bytes.fromhex(word[1:]).decode(errors="replace")


# The cells of a grid are looked up, which is several times faster than converting each.
CELL_WORDS = {chr(code): f"s{code:02x}" for code in range(128)}
CELL_TEXTS = {word: text for text, word in CELL_WORDS.items()}


def write_list(items: list[Any], words: list[str]) -> None:
    words.append(f"l{len(items)}")
    kinds = set(map(type, items))
    if kinds == {int}:
        words.append("i" + repr(items)[1:-1].replace(", ", " i"))
    elif kinds == {str}:
        words += [CELL_WORDS.get(item) or text_word(item) for item in items]
    else:
        for item in items:
            write(item, words)


def write(value: Any, words: list[str]) -> None:
    if isinstance(value, list):
        write_list(value, words)
    elif isinstance(value, str):
        words.append(text_word(value))
    elif isinstance(value, bool):
        words.append("b1" if value else "b0")
    elif isinstance(value, int):
        words.append(f"i{value}")
    elif isinstance(value, float):
        words.append(f"f{value!r}")
    elif value is None:
        words.append("n")
    else:
        words.append(f"m{len(value)}")
        for key, member in value.items():
            words.append(text_word(key))
            write(member, words)


def words_of(value: Any) -> list[str]:
    words: list[str] = []
    write(value, words)
    return words


def float_of(text: str) -> Any:
    number = float(text)
    if -LARGEST_EXACT_DOUBLE < number < LARGEST_EXACT_DOUBLE:
        return number
    return {"$": FLOAT_NAMES[repr(number)]} if repr(number) in FLOAT_NAMES else int(number)


def fraction_of(text: str) -> Any:
    numerator, denominator = map(int, text.split("/"))
    return numerator if denominator == 1 else {"$fraction": [numerator, denominator]}


def is_integer(text: str) -> bool:
    return text.removeprefix("-").isdecimal() and str(int(text)) == text


def place_of(key: Any) -> list[int] | None:
    """The row and column that a key is, as a pair or as "row,column"."""
    if isinstance(key, str):
        key = [int(part) if is_integer(part) else None for part in key.split(",")]
    return key if isinstance(key, list) and list(map(type, key)) == [int, int] else None


def object_of(keys: list[Any], members: list[Any]) -> Any:
    found = dict(zip(map(str, keys), members))
    if "$" in found and isinstance(found.get("text"), str):
        found["text"] = found["text"][:LONGEST_TEXT]
    return found


def dictionary_of(keys: list[Any], members: list[Any]) -> Any:
    places = list(map(place_of, keys))
    if places and all(places):
        return {"$cells": [[*place, member] for place, member in zip(places, members) if place]}
    return object_of(keys, members)


class Reader:
    def __init__(self, line: bytes) -> None:
        self.words = line.decode().split()
        self.at = 0

    def values(self, count: int) -> list[Any]:
        tag = self.words[self.at][0] if count > 4 else None
        if tag == "i" or tag == "s":
            ahead = self.words[self.at : self.at + count]
            joined = " ".join(ahead)
            if joined.count(" " + tag) == count - 1:
                self.at += count
                if tag == "i":
                    return list(map(int, joined[1:].split(" i")))
                return [CELL_TEXTS.get(word) or word_text(word) for word in ahead]
        return [self.value() for _ in range(count)]

    def value(self) -> Any:
        word = self.words[self.at]
        self.at += 1
        tag, rest = word[0], word[1:]
        if tag == "k":
            return rest
        if tag == "i":
            return int(rest)
        if tag == "s":
            return word_text(word)
        if tag == "b":
            return rest == "1"
        if tag == "l":
            return self.values(int(rest))
        if tag == "m" or tag == "d":
            parts = self.values(2 * int(rest))
            return (object_of if tag == "m" else dictionary_of)(parts[::2], parts[1::2])
        if tag == "f":
            return float_of(rest)
        if tag == "c":
            return chr(int(rest)).encode(errors="replace").decode()
        if tag == "n":
            return None
        if tag == "q":
            return fraction_of(rest)
        if tag == "u":
            return {"$": "unreadable", "text": word_text(word)[:LONGEST_TEXT]}
        raise ValueError(word)


def read(line: bytes) -> Any:
    """Raises ValueError if the line is no value."""
    try:
        return Reader(line).value()
    except (IndexError, OverflowError, RecursionError) as error:
        raise ValueError from error
