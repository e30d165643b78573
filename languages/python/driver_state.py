"""Sees whether calls leave anything behind in an answer, so that the judge need not call it again."""
import gc
import sys

from driver_values import BUILTINS, INTEGERS, TEXT, keep_builtins

MYPY = False
if MYPY:
    from typing import Any, Dict, List, Optional, Sequence, Set  # noqa: F401

keep_builtins(globals())
parts_of = gc.get_referents
MOST_PARTS = 2000  # They are looked at after every call.
FUNCTION = type(keep_builtins)
CONSTANTS = INTEGERS + (TEXT, bytes, bool, float, complex, type(None), type(sys), type(Ellipsis), slice)
CONSTANT_NAMES = ("code", "range", "xrange", "Pattern", "SRE_Pattern")
HOLDERS = (dict, list, set, tuple, frozenset, FUNCTION, type(len))


def holders_in(scope, libraries):
    # type: (Dict[str, Any], List[Dict[str, Any]]) -> Optional[List[Any]]
    """All in which the answer could keep something, unless a part, such as an iterator, cannot be watched."""
    holders = [scope]  # type: List[Any]
    met = {id(scope), id(BUILTINS)}  # type: Set[int]
    # A library's state outlives a new load too, so calling the answer again could not show it.
    waiting = [value for name, value in scope.items()
               if all(each.get(name) is not value for each in libraries)]
    for _ in range(MOST_PARTS):
        if not waiting:
            return holders
        value = waiting.pop()
        kind = type(value)
        is_of_a_library = (kind is FUNCTION and value.__globals__ is not scope
                           or kind is type and value.__module__ != scope["__name__"])
        if id(value) in met or kind in CONSTANTS or kind.__name__ in CONSTANT_NAMES or is_of_a_library:
            continue
        if kind not in HOLDERS and kind.__name__ != "cell":
            return None
        met.add(id(value))
        holders.append(value)
        waiting += parts_of(value)
    return None


class StateWatch(object):
    def __init__(self, scope, names):
        # type: (Dict[str, Any], Sequence[str]) -> None
        """`names` are those in the source, among them the modules that it imports."""
        modules = [sys.modules[name] for name in names if name in sys.modules and name != scope["__name__"]]
        self.holders = holders_in(scope, [getattr(module, "__dict__", {}) for module in modules])
        self.builtins = dict(BUILTINS)
        self.parts = parts_of(*self.holders or ())  # Kept alive, so that no other object takes their ids.
        self.ids = list(map(id, self.parts))

    def is_unchanged(self):
        # type: () -> bool
        if self.holders and (list(map(id, parts_of(*self.holders))) != self.ids or BUILTINS != self.builtins):
            self.holders = None
        return bool(self.holders)
