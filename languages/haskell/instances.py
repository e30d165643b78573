"""Chooses types for the variables of a function's type, from what it may be given and must give."""

import itertools
import re
from typing import Iterator

from building import MOST_SIGNATURES
from conversions import FLOATS, INTEGERS, PLAIN, call_source
from haskell_types import STRING, SYNONYMS, Bindings, Scheme, Type, chain_of, function_of, is_variable
from haskell_types import names_in, parse, parts, resolved, tuple_of, unify
from task import Outline, Task
from typings import LONGEST_TYPES

NUMBERS = {*INTEGERS, *FLOATS, "Ratio"}
# The compiler has the last word on the other classes.
MEMBERS = {
    **dict.fromkeys(("Num", "Real"), NUMBERS),
    **dict.fromkeys(("Fractional", "RealFrac"), {*FLOATS, "Ratio"}),
    **dict.fromkeys(("Floating", "RealFloat"), set(FLOATS)),
    **dict.fromkeys(("Monoid", "Semigroup"), {"[]", "()", "(,)", "Ordering", "Maybe", "IO", "->"}),
    "Integral": set(INTEGERS),
    "Enum": {*NUMBERS, "Char", "Bool", "Ordering", "()"},
    "Bits": {*INTEGERS, "Bool"},
    "FiniteBits": {*INTEGERS, "Bool"} - {"Integer"},
    "Bounded": {*INTEGERS, "Char", "Bool", "Ordering", "()", "(,)"} - {"Integer"},
    "PrintfType": {"[]", "IO"},
    "IsChar": {"Char"},
    "IsString": {"[]"},
}
HOLD_NO_FUNCTIONS = ("Eq", "Ord", "Read", "Show", "Foldable", "Traversable", "Alternative")
DEFAULTS: list[Type] = ["Integer", "Double", SYNONYMS["Rational"], "Int", STRING, "Char"]
SCALARS: dict[str, Type] = {"character": "Char", "string": STRING, "boolean": "Bool", "null": "()"}
HINT = re.compile(r"::([^\n;=]{1,%d})" % LONGEST_TYPES)


class Instance:
    """A type, as its variables are bound one by one."""

    def __init__(self, scheme: Scheme) -> None:
        self.type = scheme.type
        self.constraints = list(scheme.constraints)
        self.bindings: Bindings = {}
        self.fresh = (f"_{number}" for number in itertools.count())
        for name, part in self.constraints:
            if name == "PrintfType" and isinstance(part, tuple) and is_variable(part[0]):
                unify(part, ("IO", "()"), self.bindings)

    def fit(self, part: Type, outline: Outline) -> bool:
        head, arguments = parts(resolved(part, self.bindings))
        if outline in ("integer", "float"):
            self.constraints.append(("Num" if outline == "integer" else "Fractional", part))
            return not arguments or head == "Ratio"
        if outline == "fraction":
            term = next(self.fresh)
            self.constraints.append(("Integral", term))
            return unify(part, ("Ratio", term), self.bindings)
        if not isinstance(outline, list):
            wanted = STRING if outline == "character" and arguments else SCALARS.get(outline)
            return unify(part, wanted, self.bindings) if wanted else bool(outline == "unknown")
        if head == "Ratio":
            return outline == ["integer"]
        count = len(arguments) if head.startswith("(,") and len(outline) == 1 else len(outline)
        items: list[Type] = list(itertools.islice(self.fresh, count))
        return unify(part, tuple_of(items) if count > 1 else ("[]", items[0]), self.bindings) and all(
            self.fit(item, each) for item, each in zip(items, itertools.cycle(outline))
        )

    def fit_call(self, outlines: list[Outline], result: Outline) -> bool:
        chain = list(itertools.islice(self.fresh, len(outlines) + 1))
        return unify(self.type, function_of(*chain), self.bindings) and all(
            self.fit(part, outline) for part, outline in zip(chain, [*outlines, result])
        )

    def allows(self, bindings: Bindings) -> bool:
        return all(may_hold(name, resolved(part, bindings)) for name, part in self.constraints)

    def completed(self, preferred: Type) -> Type | None:
        """An applied variable becomes the list, and any other the first type that its classes allow."""
        bindings = dict(self.bindings)
        for name, is_applied in variables_in(resolved(self.type, bindings)):
            choices: list[Type] = ["[]"] if is_applied else [preferred, *DEFAULTS]
            allowed = (each for each in choices if self.allows({**bindings, name: each}))
            bindings[name] = next(allowed, choices[0])
        return resolved(self.type, bindings) if self.allows(bindings) else None

    def completions(self, has_variants: bool) -> list[Type]:
        """An answer may count on an Int's overflow, or on a Rational's exactness."""
        usual = self.completed("Integer")
        if usual is None:
            return []
        other = self.completed(SYNONYMS["Rational"] if "Double" in names_in(usual) else "Int")
        return [usual, other] if has_variants and other else [usual]


def may_hold(class_name: str, whole: Type) -> bool:
    head = parts(chain_of(whole)[-1] if class_name == "PrintfType" else whole)[0]
    if class_name in HOLD_NO_FUNCTIONS:
        return head != "->"
    return is_variable(head) or head in MEMBERS.get(class_name, {head})


def variables_in(whole: Type) -> Iterator[tuple[str, bool]]:
    head, arguments = parts(whole)
    if is_variable(head):
        yield head, bool(arguments)
    for each in arguments:
        yield from variables_in(each)


def can_call(whole: Type) -> bool:
    try:
        return bool(call_source("", whole, "unknown"))
    except (ValueError, IndexError):
        return False


def readings(stated: Type) -> list[Type]:
    """`(A, B) -> R` may also stand for `A -> B -> R`."""
    first, *rest = chain_of(stated)
    head, items = parts(first)
    return [stated, function_of(*items, *rest)] if rest and head[0] == "(" else [stated]


def matching(scheme: Scheme, texts: list[str]) -> Iterator[Type]:
    """The stated types that the function can have. They can add only plain types to those in its own."""
    known = PLAIN | {name for name in names_in(scheme.type) if not is_variable(name)}
    for written in map(parse, texts):
        for stated in readings(written) if written else []:
            instance = Instance(scheme)
            fits = unify(instance.type, stated, instance.bindings) and instance.allows(instance.bindings)
            is_plain = all(name in known or name[0] == "(" for name in names_in(stated))
            if fits and is_plain and can_call(stated):
                yield stated


def instances(scheme: Scheme, task: Task) -> list[Type]:
    """The likeliest first, or the one that is stated."""
    if task.types:
        return list(matching(scheme, [task.types]))[:1]
    costs: dict[Type, int] = {}
    hinted = list(matching(scheme, HINT.findall(f"{task.header}\n{task.footer}")))
    for call in task.calls:
        found = [each for each in hinted if Instance(Scheme(each, [])).fit_call(call.arguments, "unknown")]
        for result in (task.result, "unknown"):
            instance = Instance(scheme)
            if instance.fit_call(call.arguments, result):
                found += instance.completions(has_variants=not costs)
        for rank, each in enumerate(found):
            if len(chain_of(each)) == len(call.arguments) + 1 and can_call(each):
                costs.setdefault(each, call.oddity + rank)
    return sorted(costs, key=costs.__getitem__)[:MOST_SIGNATURES]
