"""The types of Kotlin and Scala, which name Java's in their own way and write a function's with an arrow."""

from typing import Iterator

from jvm_types import BOXES, PRIMITIVES
from plain_types import UNKNOWN, Type, Types
from tokens import closing_bracket, split_list, split_outside_brackets
from typings import Hint

LONGEST_HINT = 60
RECEIVER = "receiver"  # The detail of a typing whose first parameter is one.


def primitives(package: str) -> list[Type]:
    return [Type(s.title(), shape, coded_as=f"{package}.{s.title()}") for s, shape in PRIMITIVES.items()]


def unbracketed(texts: list[str], openings: str = "(", once: bool = False) -> list[str]:
    while texts and texts[0] in openings and closing_bracket(texts, 0) == len(texts) - 1:
        texts = texts[1:-1]
        if once:
            break
    return texts


class FunctionTypes(Types):
    """No set is in a table, since one would sort the input or drop its repeats."""

    arrow: str
    java_names: dict[str, str]  # With `{item}`, or `{box}` where a primitive is boxed. By default, its code.
    noise = r"\bout\s|\b[a-z]+\s*\.|\?"
    tuple_name = "Tuple2"
    no_result = {"Unit": UNKNOWN}

    def find(self, name: str, items: list[Type]) -> Type:
        """The worker makes a pair from one type."""
        return super().find(name, items) if len(set(items)) < 2 else UNKNOWN

    def java(self, known: Type) -> str:
        if known.name.lower() in PRIMITIVES:
            return known.name.lower()
        item = self.java(known.items[0]) if known.items else ""
        box = f"java.lang.{BOXES[item]}" if item in BOXES else item
        return self.java_names.get(known.name, known.code).format(item=item, box=box)

    def read_function(self, texts: list[str]) -> Hint:
        *parts, result = split_outside_brackets(texts, self.arrow, "<>") or [[]]
        calls, detail = [], ""
        for part in parts:
            dot = next((at for at in range(len(part)) if part[at : at + 2] == [".", "("]), None)
            receiver, rest = ([], part) if dot is None else ([part[:dot]], part[dot + 1 :])
            detail = RECEIVER if receiver else detail
            parameters = receiver + split_list(unbracketed(rest, once=True))
            calls.append([" ".join(each).rpartition(":")[2] for each in parameters])
        if self.arrow in result and (inner := unbracketed(result)) != result:
            more, text, _ = self.read_function(inner)
            return Hint(calls + more, text, detail)
        return Hint(calls, " ".join(result), detail)

    def hinted_types(self, texts: list[str], places: list[int]) -> Iterator[Hint]:
        """From each `: TYPE =` in a link."""
        for at in (at for at in places if texts[at] == ":"):
            end = at + 1
            while end < len(texts) and texts[end] not in ("=", ",", ")", "{"):
                end = closing_bracket(texts, end) + 1
                if texts[end : end + 1] == [","] and texts[at:end].count("<") > texts[at:end].count(">"):
                    end += 1
            yield self.read_function(texts[at + 1 : end][:LONGEST_HINT])
