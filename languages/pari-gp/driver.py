"""The supervisor, with requests sent to worker.gp as GP code. Usage: driver.py WORKER_COMMAND... SOURCE"""

import re
import sys
from typing import Any

from literals import literal, vector
from references import reached_from
from statements import Statement, references_among, statements_of
from supervisor import Supervisor
from worker_process import Protocol, WorkerProcess

Message = dict[str, Any]


def arity_members(statement: Statement, arity: int) -> Message:
    """Any argument may be left out, and golfers declare spare parameters as variables."""
    if statement.parameters is None:
        return {"min": min(arity, 1), "max": arity}
    if any(".." in parameter and "=" not in parameter for parameter in statement.parameters):
        return {"min": 1, "max": None}
    likely = next((at for at, parameter in enumerate(statement.parameters) if "=" in parameter), arity)
    return {"min": min(likely, 1), "max": arity, "likely": likely}


def takes_matrix(statement: Statement) -> bool:
    """Whether a parameter is given two indices. A grid cannot be asked for as an `array`."""
    body = "".join(statement.value)
    names = [re.escape(parameter[0]) for parameter in statement.parameters or [] if parameter]
    return any(re.search(rf"\b{name}\[[^][(),]*,", body) and f"{name}=" not in body for name in names)


def error_text(reply: Message) -> str:
    return re.sub(r'^error\("|"\)$', "", str(reply["error"]))


class Gp(Protocol):
    def __init__(self, source: str) -> None:
        self.statements = list(statements_of(source))
        self.listed: list[int] = []  # Places among the statements.

    def load(self, worker: WorkerProcess, request: Message) -> Message:
        if any(each.parameters is None and "input" in each.tokens for each in self.statements):
            return {"functions": []}  # It is a program, and could loop for ever with no input.
        arities: dict[int, int] = {}
        for at, statement in enumerate(self.statements):
            code = "".join(statement.tokens)
            # A worker that replaces another must not print again.
            if "quiet" in request and at not in self.listed and not statement.name and "print" in code:
                continue
            reply = worker.ask([f"caddie_keep({at},eval({literal(code)}))"])
            if "exit" in reply:
                return reply
            if "error" in reply:
                failure = {"error": f"line {statement.line}: {error_text(reply)}"}
                return {**failure, "syntax": True} if reply.get("name") == "e_SYNTAX" else failure
            if "arity" in reply:
                arities[at] = reply["arity"]
        return self.describe(arities)

    def describe(self, arities: dict[int, int]) -> Message:
        latest = {self.statements[at].name: at for at in arities}
        own = {
            name: at for name, at in latest.items() if not (name and self.statements[at].is_name)
        } or latest
        self.listed = list(own.values())
        references = references_among(self.statements)
        functions = []
        for at in self.listed:
            statement = self.statements[at]
            reached = reached_from(statement.name, references)
            uses = [name for name in own if name in reached]
            arity = arity_members(statement, arities[at])
            functions.append({"name": statement.name, "place": at, "uses": uses, **arity})
        return {"functions": functions, "only_definitions": all(each.is_inert for each in self.statements)}

    def words(self, request: Message) -> list[str]:
        at = self.listed[request["function"]]
        wants_matrix = takes_matrix(self.statements[at])
        code = f"mapget(caddie_values,{at})"
        for arguments in request["calls"]:
            code = f"call({code},{vector(literal(argument, wants_matrix) for argument in arguments)})"
        return [f"caddie_result({code},{not request.get('ignore_value'):d},{request.get('rank', 2)})"]

    def amend(self, request: Message, reply: Message) -> Message:
        if "error" in reply:
            return {"error": error_text(reply)}
        if "value" in reply and request.get("arguments"):  # They are passed by value.
            return {**reply, "arguments": [argument for call in request["calls"] for argument in call]}
        return reply


def main() -> None:
    *command, source = sys.argv[1:]
    worker = WorkerProcess(command)
    with open(source, encoding="utf-8", errors="replace") as file:
        protocol = Gp(file.read())
    Supervisor(worker, protocol).serve()


if __name__ == "__main__":
    main()
