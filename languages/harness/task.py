"""What a builder is given, and how it refuses. See docs/reference/adding-a-language.md."""

import json
import subprocess
import sys
from pathlib import Path
from typing import Any, NamedTuple, NoReturn, Sequence

LONGEST_COMPLAINT = 3000

# The name of a kind of value; one outline in a list, for a list; or several, for a tuple.
Outline = Any


class Call(NamedTuple):
    arguments: list[Outline]
    oddity: int


class Task(NamedTuple):
    source_path: Path
    source: str
    out: Path
    tool: str
    flags: list[str]
    calls: Sequence[Call] = ()  # The usual ones first.
    result: Outline = "unknown"
    is_decision: bool = False
    is_sequence: bool = False
    entry: str | None = None
    types: str | None = None
    header: str = ""  # A link's. Types may be read from it and from the footer, and nothing may be copied.
    footer: str = ""


def read_task(words: Sequence[str] = sys.argv[1:]) -> Task:
    """The words are SOURCE OUT TOOL [FLAG...]. The rest is on stdin, unless a program is built."""
    source, out, tool, *flags = words
    members = json.loads(sys.stdin.read() or "{}")
    members["calls"] = [Call(**call) for call in members.get("calls", [])]
    Path(out).mkdir(exist_ok=True)
    return Task(Path(source), read_text(source), Path(out), tool, flags, **members)


def innermost(outline: Outline) -> Outline:
    return innermost(outline[0]) if isinstance(outline, list) else outline


def read_text(path: str | Path) -> str:
    """With `write_text`, keeps every byte."""
    return Path(path).read_bytes().decode(errors="surrogateescape")


def write_text(path: str | Path, text: str) -> None:
    Path(path).parent.mkdir(parents=True, exist_ok=True)
    Path(path).write_bytes(text.encode(errors="surrogateescape"))


def run(*words: object) -> str | None:
    """Gives what it printed, if it fails."""
    command = list(map(str, words))
    done = subprocess.run(command, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
    return done.stdout.decode(errors="replace") if done.returncode else None


def refuse(complaint: str) -> NoReturn:
    """Ends the build as a compile error. The complaint must show no line of the harness."""
    sys.stdout.buffer.write(complaint.strip()[:LONGEST_COMPLAINT].encode(errors="replace"))
    sys.exit(1)
