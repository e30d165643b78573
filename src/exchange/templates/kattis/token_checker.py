"""Compares as the problem package format's default output validator does."""
import json
import re
from typing import Any

SETTINGS: dict[str, Any] = json.loads("{}")
NUMBER = re.compile(rb"[+-]?([0-9]+\.?[0-9]*|\.[0-9]+)([eE][+-]?[0-9]+)?")


def check(given: str, expected: str, actual: str) -> bool:
    def tokens(text: str) -> list[bytes]:
        data = text.encode(errors="replace")
        return re.findall(rb"\s+|\S+", data.rstrip()) if SETTINGS["space_change_sensitive"] else data.split()

    def matches(wanted: bytes, found: bytes) -> bool:
        if "absolute" in SETTINGS and NUMBER.fullmatch(wanted):
            allowed = max(SETTINGS["absolute"], SETTINGS["relative"] * abs(float(wanted)))
            return bool(NUMBER.fullmatch(found) and abs(float(found) - float(wanted)) <= allowed)
        return found == wanted if SETTINGS["case_sensitive"] else found.lower() == wanted.lower()

    wanted, found = tokens(expected), tokens(actual)
    return len(wanted) == len(found) and all(map(matches, wanted, found))
