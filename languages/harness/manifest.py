"""How the supervisor calls a compiled worker, whose functions and their signatures are in a manifest."""

import json
from typing import Any

import shapes
import wire
from worker_process import Message, Protocol, WorkerProcess


class Typed(Protocol):
    def __init__(self, path: str) -> None:
        with open(path, encoding="utf-8") as file:
            manifest = json.load(file)
        self.functions = manifest["functions"]
        self.reloads = manifest.get("reloads", False)
        for function in self.functions:
            for signature in function["signatures"]:
                signature["parameters"] = [shapes.from_json(each) for each in signature["parameters"]]

    def load(self, worker: WorkerProcess, request: Message) -> Message:
        failure = worker.receive()
        return failure or {"functions": self.functions, "only_definitions": True, "reloads": self.reloads}

    def signature(self, request: Message) -> Any:
        signatures = self.functions[request["function"]]["signatures"]
        if not signatures:
            raise shapes.Misfit
        return signatures[request.get("signature", 0)]

    def checked_words(self, request: Message) -> list[str]:
        signature = self.signature(request)
        if [len(call) for call in request["calls"]] != signature["groups"]:
            raise shapes.Misfit
        options = (request.get("fresh"), not request.get("ignore_value"), request.get("arguments"))
        words = wire.words_of([signature["index"], *map(bool, options), request.get("take", -1)])[1:]
        arguments = (argument for call in request["calls"] for argument in call)
        obstacle = None
        for argument, shape in zip(arguments, signature["parameters"]):
            try:
                shapes.write(argument, shape, words)
            except shapes.Obstacle as found:
                obstacle = found  # A later argument may misfit, which says more.
        if obstacle:
            raise obstacle
        return words

    def words(self, request: Message) -> list[str] | Message:
        try:
            return self.checked_words(request)
        except shapes.Misfit:
            return {"error": "the arguments do not fit the function's parameters", "misfit": True}
        except shapes.Obstacle as obstacle:
            return {"obstacle": str(obstacle), "cause": obstacle.cause}

    def amend(self, request: Message, reply: Message) -> Message:
        return {**reply, "bits": self.signature(request)["bits"]}
