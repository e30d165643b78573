"""A function driver that keeps the answer in a worker process, in any language.

supervisor.py [--manifest FILE] [--forks] [--reloads] [--interrupts] [--keeps-time] COMMAND...

See docs/reference/adding-a-language.md.
"""

import os
import sys

import wire
from worker_process import REPLIES, REQUESTS, ForkedWorker, Message, Protocol, WorkerProcess

SWITCHES = ("--forks", "--reloads", "--interrupts", "--keeps-time")
LONGEST_SYNTAX_ERROR = 1000


def in_order(functions: list[Message]) -> list[int]:
    """Their indices. If the worker says where each is defined, the anonymous come first, then the latest."""

    def rank(index: int) -> tuple[bool, int, str]:
        function = functions[index]
        return function["name"] != "", -function["place"], function["name"]

    indices = list(range(len(functions)))
    return sorted(indices, key=rank) if all("place" in each for each in functions) else indices


def tidied(reply: Message) -> Message:
    if "error" in reply:
        longest = LONGEST_SYNTAX_ERROR if reply.get("syntax") else wire.LONGEST_TEXT
        reply["error"] = str(reply["error"])[:longest]
    for claim in "more", "only_definitions":
        if reply.get(claim) is False:
            del reply[claim]
    return reply


class Supervisor:
    def __init__(self, worker: WorkerProcess, protocol: Protocol, *switches: str) -> None:
        self.worker = worker
        self.protocol = protocol
        self.switches = set(switches)
        self.load_request: Message = {}
        self.listed: list[int] = []  # The worker's index of each function that the judge was told of.
        self.has_called = False

    def replace_worker(self) -> None:
        self.worker.stop()
        self.worker.start()
        self.has_called = False
        self.protocol.load(self.worker, {**self.load_request, "quiet": True})

    def load(self, request: Message) -> Message:
        self.load_request = request
        if not self.worker.is_alive:
            self.worker.start()
        reply = self.protocol.load(self.worker, request)
        if "exit" in reply:
            return {"error": f"it exited with status {reply['exit']} while loading"}
        if reply.pop("reloads", False):
            self.switches.add("--reloads")
        if functions := reply.get("functions"):
            self.listed = in_order(functions)
            if "entry" in request:
                self.listed = [at for at in self.listed if functions[at].get("name") == request["entry"]][:1]
            reply["functions"] = [functions[at] for at in self.listed]
        return reply

    def call(self, request: Message) -> Message:
        if request["function"] >= len(self.listed):
            return {"error": "it defines no such function"}
        request["function"] = self.listed[request["function"]]
        words = self.protocol.words(request)
        if isinstance(words, dict):
            return words
        is_stale = request.get("fresh") and self.has_called and "--reloads" not in self.switches
        if is_stale or self.worker.starts_quickly and not self.worker.is_alive:
            self.replace_worker()
        if not self.worker.is_alive:
            return {"error": "it could not be loaded again"}
        self.has_called = True
        limit = None if "--keeps-time" in self.switches else request.get("limit_ms")
        reply = self.worker.ask(words, limit, "--interrupts" in self.switches)
        # At once, so that the time this takes is not charged to the next call.
        if not self.worker.is_alive and not self.worker.starts_quickly:
            self.replace_worker()
        return self.protocol.amend(request, reply)

    def serve(self) -> None:
        sys.set_int_max_str_digits(0)
        with open(REQUESTS, "rb") as requests, open(REPLIES, "wb") as replies:
            for line in requests:
                request = wire.from_json(line)
                reply = self.load(request) if request.get("op") == "load" else self.call(request)
                replies.write(wire.to_json(tidied(reply)).encode() + b"\n")
                replies.flush()
        self.worker.stop()
        os._exit(0)  # Python's shutdown takes longer than most answers.


def main(words: list[str]) -> None:
    switches, manifest = set(), None
    while words and words[0].startswith("--"):
        option = words.pop(0)
        if option == "--manifest":
            manifest = words.pop(0)
        elif option in SWITCHES:
            switches.add(option)
        else:
            sys.exit(f"supervisor.py has no option {option}")
    if not words:
        sys.exit(__doc__)
    worker = ForkedWorker(words) if "--forks" in switches else WorkerProcess(words)
    protocol = Protocol()
    if manifest:
        from manifest import Typed

        protocol = Typed(manifest)
    Supervisor(worker, protocol, *switches).serve()


if __name__ == "__main__":
    main(sys.argv[1:])
