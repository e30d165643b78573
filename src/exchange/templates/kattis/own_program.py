import ast
import contextlib
import re
import subprocess
import sys
from typing import Any

from declared import SETTINGS


def is_function() -> bool:
    """Whether the challenge's own program is to be called. One that is to be run has to read its input."""
    program = SETTINGS["program"]
    reads = re.search(r"\b(input|open)\(|\bstdin\b", program["source"])
    return bool(program.get("form", "program" if reads else "function") == "function")


def call_function(arguments: list[Any]) -> Any:
    """Calls its entry, else its lambda, else its last function."""
    program = SETTINGS["program"]
    tree = ast.parse(program["source"])
    names: dict[str, Any] = {"__name__": "program"}
    with contextlib.redirect_stdout(sys.stderr):
        exec(compile(tree, "program", "exec"), names)
        if program.get("entry"):
            return names[program["entry"]](*arguments)
        for node in tree.body:
            if isinstance(node, ast.Expr) and isinstance(node.value, ast.Lambda):
                return eval(compile(ast.Expression(node.value), "program", "eval"), names)(*arguments)
        own = [value for value in names.values() if getattr(value, "__globals__", None) is names]
        return own[-1](*arguments)


def run_program(text: str) -> "subprocess.CompletedProcess[str]":
    command = [sys.executable, "-c", SETTINGS["program"]["source"]]
    return subprocess.run(command, input=text, stdout=subprocess.PIPE, encoding="utf-8", check=False)
