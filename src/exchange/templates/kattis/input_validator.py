#!/usr/bin/env python3
"""An input validator written by Caddie: the challenge's declarations, then its own validator."""
import sys

from declared import SETTINGS, check, read_inputs, require
from own_program import call_function, is_function, run_program


def validate(text: str) -> None:
    require(text.endswith("\n") or not text, "no final newline")
    values = read_inputs(text)
    for value, declared in zip(values, SETTINGS.get("inputs", [])):
        check(value, declared)
    if "program" in SETTINGS:
        valid = call_function(values) if is_function() else run_program(text).returncode == 0
        require(valid, "the challenge's validator refuses it")


if __name__ == "__main__":
    try:
        validate(sys.stdin.buffer.read().decode())
    except ValueError as fault:
        print(fault, file=sys.stderr)
        sys.exit(43)
    sys.exit(42)
