#!/usr/bin/env python3
"""An answer that Caddie has made into a program, which reads and prints the canonical text."""
import sys
from typing import Any

from declared import SETTINGS, Type, read_inputs, render
from own_program import call_function, is_function, run_program


def shaped(value: Any, declared: Type, shape: str) -> Any:
    if shape == "matrix" and declared["type"] == "grid":
        return [list(row) for row in value]
    if shape == "lines":
        return render(value, declared).split("\n")
    return render(value, declared) if shape == "text" else value


def solve(text: str) -> str:
    if is_function():
        inputs = SETTINGS.get("inputs", [{"type": "string"}])
        result = call_function(list(map(shaped, read_inputs(text), inputs, SETTINGS["shapes"])))
    else:
        result = run_program(text).stdout.rstrip()
    for canonical, own in SETTINGS.get("symbols", {}).items():
        if own == result:
            return str(canonical)
    return render(result, SETTINGS["output"])


if __name__ == "__main__":
    sys.stdout.buffer.write((solve(sys.stdin.buffer.read().decode()) + "\n").encode())
