"""Builds a worker around a Java lambda or method. The answer's class sees nothing of the worker."""

import itertools
from collections import Counter
from typing import NamedTuple, Sequence

from building import MOST_SIGNATURES, Error, Uses
from hints import hinted_types
from java_types import OBJECT, JavaTypes
from jvm_builder import JvmBuilder
from jvm_types import bits_of_results
from layout import CLASS, Lambda, Layout, read_layout, wrapped
from plain_types import UNKNOWN, VOID, Type
from references import by_name, merged, reached_from
from task import Task, read_task, refuse
from typings import Typing, guessed_typings, stated_typing, typings_of_hints

# Concatenation by invokedynamic would be linked anew for each fresh call.
OPTIONS = "-nowarn -proc:none -Xmaxerrs 99999 -XDshould-stop.ifError=FLOW -XDstringConcat=inline -cp none"
CHECK_ONLY = f"--describe {OPTIONS}"
THROWS = "throws java.lang.Throwable"
OUTER = f"c0.{CLASS}"
BATCHES = (40, 160)  # The second is checked only if none of the first compiles.
MOST_ALIKE = 2  # Of the typings that take the same values.
MOST_REFERENCE_PARAMETERS = 3


def caller(method: str, typing: Typing, callee: str, selectors: Sequence[str]) -> str:
    """A method that makes the calls, each through its selector, such as ".apply"."""
    for selector, call in zip(selectors, typing.arguments(lambda at, each: f"({each.code})$given[{at}]")):
        callee += f"{selector}({', '.join(call)})"
    body = f"{callee}; return null;" if typing.result == VOID else f"return {callee};"
    return f"public java.lang.Object {method}(java.lang.Object[] $given) {THROWS} {{{body}}}\n"


class Java(JvmBuilder):
    types = JavaTypes()
    file_name = f"{CLASS}.java"
    java_options = ["-Xmx512m", "-Xms96m"]
    syntax_error = r"err\.(expected|illegal\.start|illegal\.char|premature\.eof|unclosed|not\.stmt)"
    own_names = {
        r"\f *location: class \S*\$Answer\b(?!\.)|(c\d+\.)?\$Answer\.(?!\$)": "",
        r"(c\d+\.)?(\$Answer\.?|\$Call\d+|\$lambda\(\))+": "the answer",
    }

    def __init__(self, task: Task, layout: Layout) -> None:
        super().__init__(task)
        self.layout = layout

    def shown(self, typing: Typing) -> str:
        return str(typing._replace(result=UNKNOWN) if typing.result == OBJECT else typing)


class BareLambda(Java):
    """Finds the types under which it compiles, by checking many copies of it at once."""

    def __init__(self, task: Task, layout: Layout, function: Lambda) -> None:
        super().__init__(task, layout)
        self.function = function

    def definitions(self) -> Uses:
        return {self.task.entry or "": set()}

    def guesses(self, name: str) -> list[Typing]:
        heads = self.function.heads
        sizes = [len(head) for head in heads]
        hints = (each for each in hinted_types(self.task) if [*map(len, each.calls[: len(sizes)])] == sizes)
        hinted = typings_of_hints(self.types, name, hints)
        forms = [heads] if heads else [[[""] * count] for count in range(MOST_REFERENCE_PARAMETERS + 1)]
        guessed = guessed_typings(self.task, self.types, name, forms, floats=not hinted)
        return [one._replace(result=OBJECT) if one.result == UNKNOWN else one for one in hinted] + guessed

    def source_for(self, index: int, typing: Typing) -> str:
        interfaces = ""
        for at, call in enumerate(typing.calls):
            result = f"$Call{at + 1}" if at + 1 < len(typing.calls) else typing.result.code
            parameters = ", ".join(f"{each.code} p{place}" for place, each in enumerate(call))
            interfaces += f"interface $Call{at} {{ {result} $call({parameters}) {THROWS}; }}\n"
        harness = interfaces + caller("$run", typing, "$lambda()", [".$call"] * len(typing.calls))
        return wrapped(self.layout, f"c{index}", "$Call0", harness)

    def results(self, typing: Typing) -> list[Type]:
        guesses = [OBJECT] * self.function.may_return + [VOID] * self.function.may_be_void
        return guesses if typing.result == UNKNOWN else [typing.result]

    def refined(self, index: int, typing: Typing) -> Typing:
        """With the result that the lambda's own `return`s show."""
        if typing.result != OBJECT:
            return typing._replace(bits=bits_of_results([typing.result.code]))
        returned = [fields[0] for fields in self.said(index, "returns")]
        # A char is a number or a character only by the type that it is returned as.
        if "char" in returned and set(returned) <= {"char", "int"}:
            returned = ["int" if self.task.result == "integer" else "char"]
            typing = typing._replace(result=self.types.parse(returned[0]))
        return typing._replace(bits=bits_of_results(returned))

    def narrow(self, typings: list[Typing]) -> list[Typing]:
        waiting = iter(typings)
        for size in BATCHES:
            some = itertools.islice(waiting, size)
            batch = [typing._replace(result=result) for typing in some for result in self.results(typing)]
            if batch and (found := self.unblamed(batch, batch, self.compile(batch, CHECK_ONLY))):
                return super().narrow([self.refined(batch.index(typing), typing) for typing in found])
            self.refuse_if_certain(self.failure[1])
        return []

    def worth_compiling(self, typings: list[Typing]) -> list[Typing]:
        """Each signature multiplies the guesses, and the first few that take the same values are enough."""
        seen: Counter[object] = Counter()
        kept: dict[object, Typing] = {}
        for typing in typings:
            taken = typing.shapes, *map(len, typing.calls)
            if typing.calls not in kept and seen[taken] < MOST_ALIKE:
                seen[taken] += 1
                kept[typing.calls] = typing
        return list(kept.values())[:MOST_SIGNATURES]

    def compile(self, typings: list[Typing], options: str = OPTIONS) -> list[Error]:
        self.write_table(typings, "c{}.$Answer\t$run")
        return self.compile_sources(list(itertools.starmap(self.source_for, enumerate(typings))), options)


class Member(NamedTuple):
    """A method, or a field that holds a lambda, as Inspector.java describes it."""

    id: str
    name: str
    owner: str
    is_static: str
    calls: list[str]  # Each is its selector and then its parameters, as in `.apply(int;long)`.
    result: str

    def caller(self, method: str, typing: Typing) -> str:
        selectors = [call.partition("(")[0] for call in self.calls]
        owner = "this" if self.owner == OUTER else self.owner.removeprefix(f"{OUTER}.")
        if owner == "this" or self.is_static == "true":
            return caller(method, typing, f"{owner}.{self.name}", selectors)
        field = f"{method}$owner"
        callee = f"({field} == null ? {field} = new {owner}() : {field}).{self.name}"
        return f"{owner} {field};\n" + caller(method, typing, callee, selectors)


class Members(Java):
    def definitions(self) -> Uses:
        """Those of a class count only where the source has nothing but classes."""
        if errors := self.compile_sources([wrapped(self.layout, "c0", "", "")], CHECK_ONLY):
            refuse(self.complaint(errors))
        found = [Member(a, b, c, d, calls, result) for a, b, c, d, *calls, result in self.said(0, "function")]
        depth = OUTER.count(".") + bool(self.layout.classes)
        self.members = {member.id: member for member in reversed(found) if member.owner.count(".") == depth}
        if not self.members:
            refuse("it defines no function, and no class has a method public static void main(String[])")
        self.reached = {member.id: self.reached_from(member) for member in self.members.values()}
        return by_name({member.id: member.name for member in self.members.values()}, self.reached)

    def reached_from(self, member: Member) -> set[str]:
        """The ids of all that it uses. Another class than its own may be used through any of its methods."""
        pairs = ((one, [used]) for user, used in self.said(0, "uses") for one in (user, user.split(" ")[0]))
        return reached_from(member.id, {**merged(pairs), member.owner: set()}, ["initializer"])

    def guesses(self, name: str) -> list[Typing]:
        """The judge cannot tell overloads apart, so one that another calls is left out here."""
        overloads = [member for member in self.members.values() if member.name == name]
        uncalled = [one for one in overloads if all(one.id not in self.reached[s.id] for s in overloads)]
        typings = []
        for member in uncalled or overloads[-1:]:
            heads = (filter(None, call[:-1].partition("(")[2].split(";")) for call in member.calls)
            if calls := self.types.parse_calls(heads):
                result = self.types.parse_result(member.result)
                typings.append(Typing(name, calls, result, bits_of_results([member.result]), member.id))
        return typings

    def stated(self, name: str, types: str) -> list[Typing]:
        """A sidecar's types only choose among the function's own."""
        calls = stated_typing(self.types, name, types).calls
        return [typing for typing in self.guesses(name) if typing.calls == calls]

    def compile(self, typings: list[Typing]) -> list[Error]:
        self.write_table(typings, OUTER + "\t$run{}")
        callers = "".join(self.members[one.detail].caller(f"$run{at}", one) for at, one in enumerate(typings))
        return [Error()] if self.compile_sources([wrapped(self.layout, "c0", "", callers)], OPTIONS) else []


def main() -> None:
    task = read_task()
    layout = read_layout(task.source)
    if layout.function and task.entry in (None, "", layout.function.name):
        BareLambda(task, layout, layout.function).build()
    else:
        Members(task, layout).build()


if __name__ == "__main__":
    main()
