"""Starts Python once and forks it for each case: python3 warm.py ANSWER.

Each fork is contained by Caddie's library before it runs any Python, and only
then compiles the answer. It must behave as `python3 ANSWER` would.
"""
import sys

COLD_MODULES = set(sys.modules)
SOURCE = sys.argv[1]
SCRIPT_FOLDER_ON_PATH = sys.path[0] == __file__.rpartition("/")[0]
if SCRIPT_FOLDER_ON_PATH:
    del sys.path[0]

import atexit  # noqa: E402
import gc  # noqa: E402
import io  # noqa: E402
import os  # noqa: E402

# Imported ahead if the answer names them. None keeps state that a fork must not share.
PRELOADABLE = """array base64 bisect cmath collections copy decimal fractions functools
    heapq itertools json math operator random re string struct textwrap zlib""".split()
ARGUMENTS_DESCRIPTOR = 3
PY_FILE_INPUT = 257
Module = type(sys)
Generator = type(_ for _ in ())
PLAIN = {dict, list, tuple, set, Module, type(lambda: 0)}
READERS = (io.TextIOWrapper, io.BufferedReader, io.FileIO)


def preload() -> None:
    with open(SOURCE, "rb") as file:
        text = file.read()
    words = bytes(byte if chr(byte).isalnum() else 32 for byte in range(256))
    named = set(text.translate(words).split()) if b"import" in text else set()
    for name in PRELOADABLE:
        if name.encode() in named:
            __import__(name)
    COLD_MODULES.update(sys.modules.keys() - OWN_MODULES)


OWN_MODULES = {"atexit", "gc"} - COLD_MODULES
preload()

import ctypes  # noqa: E402

serve = ctypes.PyDLL(os.environ.pop("CADDIE_WARM_LIBRARY")).caddie_warm_serve
after_fork = ctypes.pythonapi.PyOS_AfterFork_Child
open_stream = ctypes.CDLL(None).fopen
open_stream.restype = ctypes.c_void_p
# Python's own reader of script files, so that encodings and odd bytes fare as they do cold.
run_file = ctypes.pythonapi.PyRun_FileExFlags
run_file.argtypes = [ctypes.c_void_p, ctypes.c_char_p, ctypes.c_int, ctypes.py_object, ctypes.py_object,
                     ctypes.c_int, ctypes.c_void_p]
run_file.restype = ctypes.py_object


def new_main() -> dict[str, object]:
    main = Module("__main__")
    loader: object = type(sys.modules["__main__"].__loader__)("__main__", SOURCE)  # type: ignore
    vars(main).update(__annotations__={}, __builtins__=sys.modules["builtins"], __file__=SOURCE,
                      __cached__=None, __loader__=loader)
    sys.modules["__main__"] = main
    return vars(main)


def hidden_depth() -> int:
    """How much of the recursion limit is spent before a script's first line, beyond what is cold."""
    reader, writer = os.pipe()
    os.write(writer, b"def f(n):\n try: return f(n + 1)\n except RecursionError: return n\ndepth = f(2)\n")
    os.close(writer)
    names: dict[str, int] = {}
    run_file(open_stream(b"/dev/fd/%d" % reader, b"rb"), b"probe", PY_FILE_INPUT, names, names, 1, None)
    os.close(reader)
    # This function's own frame will not be there.
    return sys.getrecursionlimit() - names["depth"] - 1


def needs_finalizing(thing: object) -> bool:
    if type(thing) in PLAIN:
        return False
    if type(thing) is Generator:
        return thing.gi_frame is not None and thing.gi_code.co_name != "<genexpr>"
    if type(thing) in READERS:
        return not thing.closed and thing.writable()  # type: ignore
    return hasattr(type(thing), "__del__")


def exit_quickly(status: object) -> None:
    """Skips Python's shutdown, which takes longer than most answers, if nothing could tell."""
    if not (status is None or type(status) is int and 0 <= status < 256):
        return
    try:
        if (atexit._ncallbacks() > COLD_CALLBACKS or sys.stdout is not STDOUT or sys.stderr is not STDERR
                or "threading" in sys.modules or "_ctypes" in sys.modules
                or any(map(needs_finalizing, gc.get_objects()))):
            return
        STDOUT.flush()
        STDERR.flush()
    except Exception:
        return
    os._exit(status or 0)


def read_arguments() -> list[str]:
    packed = b""
    while piece := os.read(ARGUMENTS_DESCRIPTOR, 65536):
        packed += piece
    os.close(ARGUMENTS_DESCRIPTOR)
    return [os.fsdecode(argument) for argument in packed.split(b"\0")[:-1]]


for _ in range(hidden_depth()):
    ctypes.pythonapi.Py_LeaveRecursiveCall()
# From 3.12 that call counts only C frames, and the limit has to move.
sys.setrecursionlimit(sys.getrecursionlimit() + hidden_depth())

STDOUT, STDERR = sys.stdout, sys.stderr
COLD_CALLBACKS = atexit._ncallbacks()
SOURCE_BYTES = os.fsencode(SOURCE)
OWN = [sys.modules["__main__"], *(sys.modules.pop(name) for name in sys.modules.keys() - COLD_MODULES)]
if SCRIPT_FOLDER_ON_PATH:
    sys.path.insert(0, os.path.dirname(SOURCE))
sys.argv[:] = [SOURCE]
# A collection in a fork would otherwise touch, and so copy, every page of the heap.
gc.collect()
gc.freeze()
main_names = new_main()

ctypes.pythonapi.PyOS_BeforeFork()
serve()
after_fork()

sys.argv += read_arguments()
exit_status: object = 0
try:
    run_file(open_stream(SOURCE_BYTES, b"rb"), SOURCE_BYTES, PY_FILE_INPUT, main_names, main_names, 1, None)
except SystemExit as request:
    exit_status = request.code
except KeyboardInterrupt:
    raise  # Python ends itself by the signal.
except BaseException as error:
    exit_status = 1
    error.__traceback__ = error.__traceback__ and error.__traceback__.tb_next
    sys.excepthook(type(error), error, error.__traceback__)
del main_names
exit_quickly(exit_status)
gc.unfreeze()
raise SystemExit(exit_status)
