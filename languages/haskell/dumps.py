"""Finds a module's definitions in what GHC writes of it, with -ddump-types and -ddump-rn."""

import re
from typing import NamedTuple

from building import ANONYMOUS
from haskell_types import SYNONYMS, Bindings, Scheme, Type, chain_of, function_of, parse, parts
from layout import DECLARING, HASKELL
from references import reached_from
from tokens import Tokens, tokenize

TYPED_NAME = re.compile(r"^  \(?(?:Answer\.)?([^\s()]+)\)? ::\s+(?:forall[^.]*\.)?(.*(?:\n   .*)*)", re.M)
SYNONYM = re.compile(r"^type Answer\.(\S+) =(.*)", re.MULTILINE)
QUALIFIER = "Answer."


class Definition(NamedTuple):
    scheme: Scheme | None  # Nothing if its type cannot be read.
    uses: set[str]  # Directly or not.


def read_scheme(name: str, text: str, synonyms: Bindings) -> Scheme | None:
    *contexts, body = text.split("=>")
    whole = parse(body, synonyms)
    if whole is None:
        return None
    constraints: list[tuple[str, list[Type]]] = []
    for each in contexts:
        context = parse(each, synonyms) or "()"
        head, items = parts(context)
        constraints += map(parts, items) if head[0] == "(" else [parts(context)]
    whole = function_of(*chain_of(whole)[1:]) if name.startswith(ANONYMOUS) else whole
    return Scheme(whole, [(head, arguments[0]) for head, arguments in constraints if len(arguments) == 1])


def own_names(texts: Tokens) -> set[str]:
    return {text.removeprefix(QUALIFIER) for text in texts if text.startswith(QUALIFIER)}


def read_references(renamed: str) -> dict[str, set[str]]:
    """After renaming, only top-level names are qualified. Those under "" are used by a class or instance."""
    references: dict[str, set[str]] = {}
    for item in re.split(r"\n(?=\S)", renamed):
        texts = tokenize(item, HASKELL)
        body = next((at for at, text in enumerate(texts) if text in ("=", "|")), len(texts))
        for name in {""} if texts and texts[0] in DECLARING else own_names(texts[:body]):
            references.setdefault(name, set()).update(own_names(texts[body:]))
    return references


def read_definitions(types: str, renamed: str, order: list[str]) -> dict[str, Definition]:
    """The last in `order` comes first."""
    synonyms = dict(SYNONYMS)
    for name, text in SYNONYM.findall(renamed):
        synonyms[name] = parse(text, synonyms) or name
    references = read_references(renamed)
    signatures = re.search(r"^TYPE SIGNATURES\n((?: .*\n)*)", types, re.MULTILINE)
    typed = dict(TYPED_NAME.findall(signatures[1] if signatures else ""))
    places = {name: place for place, name in enumerate(order)}
    return {
        name: Definition(read_scheme(name, typed[name], synonyms), reached_from(name, references, [""]))
        for name in sorted(typed, key=lambda name: -places.get(name, -1))
    }
