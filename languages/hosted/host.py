"""Runs an answer through the launcher.py beside this file.

host.py prepare INTERPRETER CACHE
host.py run     INTERPRETER CACHE SOURCE [FLAG...] -- [ARGUMENT...]
host.py warm    INTERPRETER CACHE SOURCE [FLAG...]

A cold run and a fork take the same path from `run` on, so they cannot differ in depth or in how they end.
"""

import gc
import io
import os
import sys
from types import ModuleType
from typing import NoReturn

from host_loading import load_launcher, read_bytes, reseeder

ARGUMENTS_DESCRIPTOR = 3
# Python rewrites byte-code that has run eight times, and a fork would copy pages to do that.
WARM_UP_ROUNDS = 10


def warm_up(launcher: ModuleType) -> None:
    """Gets done once what an interpreter imports, compiles and caches on its first use."""
    streams = sys.stdin, sys.stdout
    for _ in range(WARM_UP_ROUNDS if hasattr(launcher, "warm_up") else 0):
        sys.stdin, sys.stdout = io.StringIO("12\n"), io.StringIO()
        launcher.warm_up()
    sys.stdin, sys.stdout = streams


def await_fork() -> list[str]:
    """Returns in each fork, once it is contained, and gives its arguments."""
    import ctypes

    serve = ctypes.PyDLL(os.environ.pop("CADDIE_WARM_LIBRARY")).caddie_warm_serve
    after_fork = ctypes.pythonapi.PyOS_AfterFork_Child
    reseed = reseeder()
    # A collection in a fork would otherwise touch, and so copy, every page of the heap.
    gc.freeze()
    ctypes.pythonapi.PyOS_BeforeFork()
    serve()
    after_fork()
    reseed()
    packed = b""
    while piece := os.read(ARGUMENTS_DESCRIPTOR, 65536):
        packed += piece
    os.close(ARGUMENTS_DESCRIPTOR)
    return [os.fsdecode(argument) for argument in packed.split(b"\0")[:-1]]


def run(launcher: ModuleType, code: bytes, flags: list[str], arguments: list[str]) -> NoReturn:
    status: object = 0
    try:
        launcher.run(code, flags, arguments)
    except SystemExit as request:
        status = request.code or 0
        if not isinstance(status, int):
            print(status, file=sys.stderr)
    except BaseException as error:
        status = 1
        # Without the frames, which are the interpreter's and can be millions.
        print(f"{type(error).__name__}: {error}", file=sys.stderr)
    # Python's shutdown takes longer than most answers.
    try:
        sys.stdout.flush()
        sys.stderr.flush()
    finally:
        os._exit(status & 255 if isinstance(status, int) else 1)


def main(mode: str, interpreter: str, cache: str, source: str = "", *words: str) -> None:
    if mode == "prepare":
        load_launcher(interpreter, cache, None)
        return
    code = read_bytes(source)
    launcher = load_launcher(interpreter, cache, code)
    if mode == "warm":
        warm_up(launcher)
        run(launcher, code, list(words), await_fork())
    end = words.index("--")
    run(launcher, code, list(words[:end]), list(words[end + 1 :]))


if __name__ == "__main__":
    main(*sys.argv[1:])
