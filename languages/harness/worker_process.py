"""The process that holds the answer. It may crash or hang, and the supervisor goes on."""

import os
import select
import sys
import time

import wire

TYPE_CHECKING = False
if TYPE_CHECKING:
    import signal
    from typing import Any

    Message = dict[str, Any]
else:
    import _signal as signal  # Without the enumerations, which are slow to import.

    Message = dict

REQUESTS = 3
REPLIES = 4
POLL_SECONDS = 0.002
SECONDS_TO_OBEY_AN_INTERRUPT = 0.2


def spawn(command: list[str], *descriptors: int) -> int:
    """It has them as 3, 4 and so on."""
    caps = {"CADDIE_MOST_ITEMS": str(wire.MOST_ITEMS), "CADDIE_MOST_LEVELS": str(wire.MOST_LEVELS)}
    return os.posix_spawn(
        command[0],
        command,
        {**os.environ, **caps},
        setsigdef=(signal.SIGPIPE, signal.SIGXFSZ),
        file_actions=[(os.POSIX_SPAWN_DUP2, own, number) for number, own in enumerate(descriptors, REQUESTS)],
    )


class WorkerProcess:
    starts_quickly = False  # Whether it can be started again within the time of a call.

    def __init__(self, command: list[str]) -> None:
        self.command = command
        self.start()

    def launch(self, requests: int, replies: int) -> int:
        return spawn(self.command, requests, replies)

    def open_pipes(self) -> tuple[int, int]:
        """Gives the worker's ends."""
        their_requests, self.requests = os.pipe()
        self.replies, their_replies = os.pipe()
        os.set_blocking(self.requests, False)
        return their_requests, their_replies

    def start(self) -> None:
        theirs = self.open_pipes()
        self.pid = self.launch(*theirs)
        for descriptor in theirs:
            os.close(descriptor)
        # Readable once it has ended. Its pipes need not close then, since a child of its own may have them.
        self.ending = os.pidfd_open(self.pid)
        self.is_alive = True

    def reap(self) -> int:
        """Gives its wait status."""
        status = os.waitpid(self.pid, 0)[1]
        for descriptor in self.requests, self.replies, self.ending:
            os.close(descriptor)
        return status

    def stop(self) -> None:
        if self.is_alive:
            try:
                os.kill(self.pid, signal.SIGKILL)
            except ProcessLookupError:
                pass
            self.wait()

    def wait(self) -> Message:
        """Gives how it ended, as a reply."""
        code = os.waitstatus_to_exitcode(self.reap())
        self.is_alive = False
        if code < 0:
            return {"error": f"it was ended by signal {-code} ({signal.strsignal(-code)})"}
        return {"exit": code}

    def cpu_seconds(self) -> float:
        try:
            # The id that clock_getcpuclockid(3) gives on Linux, which Python does not offer.
            return time.clock_gettime(~self.pid << 3 | 2)
        except OSError:
            return 0  # A fork has just ended.

    def send(self, words: list[str]) -> None:
        """If it has ended, `receive` says how."""
        rest = memoryview((" ".join(words) + "\n").encode())
        while rest:
            try:
                rest = rest[os.write(self.requests, rest) :]
            except BlockingIOError:
                if select.select([self.ending], [self.requests], [])[0]:
                    return
            except BrokenPipeError:
                return

    def read(self, line: bytes) -> object:
        return wire.read(line)

    def receive(self, cpu_deadline: float | None = None) -> Message | None:
        """Nothing, if its CPU clock passes the deadline before it starts to reply."""
        parts = [b""]
        while not parts[-1].endswith(b"\n"):
            ready = select.select([self.replies, self.ending], [], [], cpu_deadline and POLL_SECONDS)[0]
            if ready:
                parts.append(os.read(self.replies, 1 << 16) if self.replies in ready else b"")
                if not parts[-1]:
                    return self.wait()
                cpu_deadline = None
            elif cpu_deadline and self.cpu_seconds() > cpu_deadline:
                return None
        try:
            reply = self.read(b"".join(parts))
        except ValueError:
            reply = None
        if not isinstance(reply, dict):
            return {"error": "what it gave back cannot be read"}
        if reply.pop("ends", False):
            self.stop()
        return reply

    def ask(self, words: list[str], limit_ms: int | None = None, obeys_interrupts: bool = False) -> Message:
        deadline = None if limit_ms is None else self.cpu_seconds() + limit_ms / 1000
        self.send(words)
        reply = self.receive(deadline)
        if reply is not None:
            return reply
        if obeys_interrupts:
            os.kill(self.pid, signal.SIGINT)
            if select.select([self.replies], [], [], SECONDS_TO_OBEY_AN_INTERRUPT)[0]:
                reply = self.receive()
        # Any other reply may have crossed the signal, which would then stop the next call.
        if reply != {"timeout": True}:
            self.stop()
        return {"timeout": True}


class ForkedWorker(WorkerProcess):
    """Its command forks for each line on descriptor 5, and writes the fork's id and then its status to 6."""

    starts_quickly = True

    def __init__(self, command: list[str]) -> None:
        self.their_requests, their_replies = self.open_pipes()
        their_orders, self.orders = os.pipe()
        self.ending, their_news = os.pipe()
        self.news = open(self.ending, "rb", buffering=0)
        spawn(command, self.their_requests, their_replies, their_orders, their_news)
        os.close(their_news)
        self.is_alive = False

    def read_news(self) -> int:
        return int(self.news.readline() or sys.exit("the process that forks the answer has ended"))

    def start(self) -> None:
        os.write(self.orders, b"fork\n")
        self.pid = self.read_news()
        self.is_alive = True

    def reap(self) -> int:
        status = self.read_news()
        # The next fork has the same pipes.
        while unread := select.select([self.their_requests, self.replies], [], [], 0)[0]:
            if not os.read(unread[0], 1 << 16):
                break
        return status


class Protocol:
    """What is said to a worker. By default it speaks the whole driver protocol, in words."""

    def encode(self, request: Message) -> list[str]:
        return wire.words_of(request)

    def load(self, worker: WorkerProcess, request: Message) -> Message:
        return worker.ask(self.encode(request))

    def words(self, request: Message) -> list[str] | Message:
        """Those of a call, or else the reply to one that cannot be made."""
        return self.encode(request)

    def amend(self, request: Message, reply: Message) -> Message:
        return reply
