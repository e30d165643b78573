#!/usr/bin/python3
"""Tries a driver and workers such as a user would write from the manual. Takes the path of caddie."""

import json
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path
from typing import Any

# An answer is lines of `NAME=lambda ...`. The driver and the workers share this part.
ANSWERING = """
import json, os, signal, sys
requests, replies = open(3), open(4, "w", buffering=1)
def load():
    names = {}
    exec(open(sys.argv[1]).read(), names)
    return [(name, value) for name, value in reversed(names.items()) if callable(value)]
def answer(request):
    global functions
    if request.get("op"):
        functions = [each for each in load() if request.get("entry", each[0]) == each[0]]
        return {"functions": [{"name": name, "min": 1, "max": 1, "uses": list(value.__code__.co_names)}
                              for name, value in functions]}
    if request.get("fresh") and RELOADS:
        functions = [(name, dict(load())[name]) for name, _ in functions]
    try:
        signal.signal(signal.SIGINT, signal.default_int_handler)
        value = functions[request["function"]][1](*request["calls"][0])
        return {"value": value, "truthy": bool(value)}
    except KeyboardInterrupt:
        return {"timeout": True}
    except Exception as error:
        return {"error": repr(error)}
    finally:
        signal.signal(signal.SIGINT, signal.SIG_IGN)
"""

JSON_DRIVER = """
RELOADS = True
for line in requests:
    print(json.dumps(answer(json.loads(line)), default=str), file=replies)
"""

WORDS_WORKER = """
RELOADS = "reloads" in sys.argv
def read(words):
    word = next(words)
    tag, rest = word[0], word[1:]
    if tag == "l": return [read(words) for _ in range(int(rest))]
    if tag == "m": return {read(words): read(words) for _ in range(int(rest))}
    if tag == "s": return bytes.fromhex(rest).decode()
    return {"i": int, "f": float, "b": "1".__eq__, "n": lambda _: None}[tag](rest)
def write(value):
    if type(value) is list: return " ".join([f"l{len(value)}", *map(write, value)])
    if type(value) is dict: return " ".join([f"m{len(value)}", *(f"k{k} {write(value[k])}" for k in value)])
    if type(value) is bytes: return value.decode()
    if type(value) is bool: return f"b{value:d}"
    return f"i{value}" if type(value) is int else "s" + str(value).encode().hex()
for line in requests:
    print(write(answer(read(iter(line[:-1].split(" "))))), file=replies)
"""

FORK_HOOK = """
orders, news = open(5), open(6, "w", buffering=1)
while (orders.readline() or sys.exit()) and (pid := os.fork()):
    print(pid, file=news)
    print(os.waitpid(pid, 0)[1], file=news)
"""

SUPERVISOR = ["/usr/bin/python3", "-BS", "{folder}/supervisor.py"]
OWN = ["{tool}", "{folder}/own.py", "{source}"]


class JsonDriver(unittest.TestCase):
    script = ANSWERING + JSON_DRIVER
    driver = OWN

    def setUp(self) -> None:
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.language = self.folder / "languages/own"
        self.language.mkdir(parents=True)
        (self.language / "own.py").write_text(self.script)
        definition = {"tool": "python3", "run": ["{tool}", "{source}"], "driver": self.driver}
        (self.language / "language.yaml").write_text(json.dumps({**definition, "includes": ["harness"]}))

    def expect(self, verdict: str, code: str, sidecar: str = "{}") -> Any:
        (self.folder / "a.own").write_text(code)
        (self.folder / "a.own.yaml").write_text(sidecar)
        command = [CADDIE, "judge", "languages/self-test", str(self.folder / "a.own"), "--format", "json"]
        command += ["--languages", str(self.folder / "languages"), "--jobs", "1"]
        result = json.loads(subprocess.run(command, stdout=subprocess.PIPE).stdout)["results"][0]
        self.assertEqual(result["verdict"], verdict, result)
        return result

    def test_calls_a_function(self) -> None:
        self.assertIn("function f", self.expect("accepted", "f=lambda s:s+s")["convention"])

    def test_takes_a_helper_only_as_the_stated_entry(self) -> None:
        code = "g=lambda s:s+s\nf=lambda s:g(s)+'!'"
        self.expect("wrong-answer", code)
        self.expect("accepted", code, "entry: g")

    def test_goes_on_after_a_guess_that_hangs(self) -> None:
        self.expect("accepted", "f=lambda s:''.join(s*2)if s==[*s]else any(x for x in iter(int,1))")

    def test_finds_that_a_function_is_not_reusable(self) -> None:
        result = self.expect("wrong-answer", "f=lambda s,t=[2]:s*t.pop()if t else s")
        self.assertIn("not reusable", str(result))


class WordsWorker(JsonDriver):
    script = ANSWERING + WORDS_WORKER
    driver = [*SUPERVISOR, *OWN]


class WorkerThatReloadsAndObeysInterrupts(WordsWorker):
    driver = [*SUPERVISOR, "--reloads", "--interrupts", *OWN, "reloads"]


class ForkedWorker(WordsWorker):
    script = ANSWERING + FORK_HOOK + WORDS_WORKER
    driver = [*SUPERVISOR, "--forks", *OWN]

    def replies(self, code: str, *arguments: object) -> list[Any]:
        """From the supervisor, to a call with each argument. A result of `bytes` is sent as the words."""
        (self.folder / "a.own").write_text(code)
        requests = [{"op": "load"}, *({"function": 0, "calls": [[each]]} for each in arguments)]
        command = ["sh", "-c", '"$@" 3<&0 4>&1', "sh", *SUPERVISOR[:2], "languages/harness/supervisor.py"]
        command += ["--forks", sys.executable, str(self.language / "own.py"), str(self.folder / "a.own")]
        text = "".join(json.dumps(each) + "\n" for each in requests)
        lines = subprocess.run(command, input=text, text=True, stdout=subprocess.PIPE).stdout.splitlines()
        return [json.loads(line) for line in lines[1:]]

    def test_reads_each_kind_of_word(self) -> None:
        meanings = {
            "l6 i1 i2 i3 i4 f.5 l5 s61 s sc3a9 s62 s62": [1, 2, 3, 4, 0.5, ["a", "", "é", "b", "b"]],
            "l5 i1 l1 i2 kin c105 finf": [1, [2], "in", "i", {"$": "Infinity"}],
            "l3 fNaN f-Inf f1e22": [{"$": "NaN"}, {"$": "-Infinity"}, 10**22],
            "l2 q-1/3 q4/1": [{"$fraction": [-1, 3]}, 4],
            "d2 l2 i0 i1 n k-2,3 b1": {"$cells": [[0, 1, None], [-2, 3, True]]},
            "d2 k0,1 n k01,2 n": {"0,1": None, "01,2": None},
            "m1 k0,1 n": {"0,1": None},
            "u" + "61" * 999: {"$": "unreadable", "text": "a" * 300},
            "m2 k$ kThing ktext k" + "a" * 999: {"$": "Thing", "text": "a" * 300},
        }
        replies = self.replies("f=lambda s:s.encode()", *meanings, "l9999999999 i1", "?")
        self.assertEqual([each.get("value") for each in replies[:-2]], list(meanings.values()))
        self.assertEqual(replies[-2:], [{"error": "what it gave back cannot be read"}] * 2)

    def test_a_fork_leaves_nothing_in_the_pipes(self) -> None:
        """The first writes half a reply. The second ends before it has read the next, long request."""
        code = """import os, __main__ as worker
f=lambda n: os.write(4, b'm2 kvalue') and os._exit(3) if n == 1 else worker.requests.close() or n"""
        replies = self.replies(code, 1, 2, "x" * 500_000, 4)
        self.assertEqual([each.get("exit") or each["value"] for each in replies], [3, 2, 1, 4])


if __name__ == "__main__":
    CADDIE = sys.argv.pop(1)
    unittest.main()
