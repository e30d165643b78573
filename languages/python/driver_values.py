"""Turns requests into Python values, and results into JSON."""
import _json  # The core of `json`, whose own imports would double the time to start.
import sys
from itertools import islice

MYPY = False
if MYPY:
    from typing import Any, Callable, Dict, List, Tuple  # noqa: F401

PYTHON_2 = sys.version_info[0] == 2
BUILTINS = vars(sys.modules["__builtin__" if PYTHON_2 else "builtins"])
ORIGINAL_BUILTINS = dict(BUILTINS)
MAX_ITEMS = 1 << 23
MAX_DEPTH = 60
MAX_TEXT = 300
MAX_INTEGER_BITS = 1 << 20
INTEGERS = (int, type(1 << 64))
TEXT = type(u"")
NAMED_FLOATS = {"nan": '{"$":"NaN"}', "inf": '{"$":"Infinity"}', "-inf": '{"$":"-Infinity"}'}


def keep_builtins(namespace):
    # type: (Dict[str, Any]) -> None
    """Gives a module its own copies of the builtins, which an answer may replace."""
    namespace.update((name, value) for name, value in ORIGINAL_BUILTINS.items() if name[0] != "_")


keep_builtins(globals())
quote_text = getattr(_json, "encode_basestring", _json.encode_basestring_ascii)  # type: Callable[[Any], str]


def to_native(value):
    # type: (Any) -> Any
    """Python 2 answers expect `str`, where JSON gives `unicode`."""
    if isinstance(value, (list, tuple)):
        return type(value)(map(to_native, value))
    if isinstance(value, dict):
        return dict((to_native(key), to_native(item)) for key, item in value.items())
    return value.encode("utf-8") if isinstance(value, TEXT) else value


NATIVE_TYPES = {
    "$cells": lambda cells: {(row, column): value for row, column, value in cells},
    "$bytes": lambda text: text.encode("utf-8"),
    "$tuple": tuple,
    "$fraction": lambda terms: __import__("fractions").Fraction(*terms),
    "$array": lambda items: __import__("numpy").array(items),
}  # type: Dict[str, Callable[[Any], Any]]


def from_object(members):
    # type: (Dict[str, Any]) -> Any
    if len(members) == 1:
        for key in members:
            if key in NATIVE_TYPES:
                return NATIVE_TYPES[key](members[key])
    return members


class ScannerSettings(object):
    strict, encoding, object_pairs_hook = True, "utf-8", None
    object_hook = staticmethod(from_object)
    parse_int, parse_float, parse_constant = int, float, float


scan = _json.make_scanner(ScannerSettings())  # type: ignore


def decode(line):
    # type: (bytes) -> Any
    request = scan(line.decode("utf-8"), 0)[0]
    return to_native(request) if PYTHON_2 else request


def quote(text):
    # type: (Any) -> str
    if isinstance(text, TEXT):
        return quote_text(text)
    try:
        return quote_text(text.decode("utf-8"))
    except UnicodeError:
        return quote_text(text.decode("latin-1"))


def unwrap(function):
    # type: (Any) -> Any
    """The function under a decorator such as `cache`."""
    return getattr(function, "__wrapped__", function)


def arity(function):
    # type: (Any) -> str
    function = unwrap(function)
    if not hasattr(function, "__code__"):
        return '"min":0,"max":null'
    count = function.__code__.co_argcount - hasattr(function, "__self__")
    has_star = function.__code__.co_flags & 4
    least = max(0, count - len(function.__defaults__ or ()))
    return '"min":%d,"max":%s' % (least, "null" if has_star else count)


def error_text(error):
    # type: (BaseException) -> str
    try:
        detail = str(error)[:MAX_TEXT]
    except Exception:
        detail = ""
    return type(error).__name__ + (": " + detail if detail else "")


def text_of(value):
    # type: (Any) -> str
    """What tells an object from others of its type. An address would differ from run to run."""
    if hasattr(value, "__code__"):
        code = value.__code__
        constants = tuple(one for one in code.co_consts if isinstance(one, (int, float, str)))
        text = "%s %x" % (value.__name__, hash((code.co_code, code.co_names, constants)) & 0xffffffff)
    elif hasattr(value, "span") and hasattr(value, "re"):  # Python 2 shows only a match's address.
        text = "span=%r, match=%r" % (value.span(), value.group())
    else:
        text, has_address, _ = repr(value).partition(" at 0x")
        if has_address:
            text += " %r>" % (getattr(value, "__self__", getattr(value, "__dict__", "")),)
    return quote(text[:MAX_TEXT])


def is_cell(key):
    # type: (Any) -> bool
    return type(key) is tuple and len(key) == 2 and type(key[0]) in INTEGERS and type(key[1]) in INTEGERS


def encode_items(items, depth, room):
    # type: (Any, int, List[int]) -> List[str]
    room[0] -= len(items)
    if room[0] < 0 or depth > MAX_DEPTH:
        raise ValueError("the result is too large, or holds itself")
    if set(map(type, items)) == {int} and max(map(int.bit_length, items)) <= MAX_INTEGER_BITS:
        return list(map(str, items))  # Several times faster, for a grid's rows.
    return [encode_value(item, depth + 1, room) for item in items]


def encode_dict(value, depth, room):
    # type: (Any, int, List[int]) -> str
    members = zip(value, encode_items(value.values(), depth, room))
    if value and all(map(is_cell, value)):
        return '{"$cells":[%s]}' % ",".join(["[%d,%d,%s]" % (key[0], key[1], item) for key, item in members])
    return "{%s}" % ",".join(
        [quote(key if isinstance(key, (TEXT, bytes)) else str(key)) + ":" + item for key, item in members])


def encode_value(value, depth, room):
    # type: (Any, int, List[int]) -> str
    if isinstance(value, (TEXT, bytes, bytearray)):
        room[0] -= len(value) >> 4
        return quote(value)
    if isinstance(value, INTEGERS):
        if value.bit_length() > MAX_INTEGER_BITS:
            raise ValueError("the result is too large")
        return "true" if value is True else "false" if value is False else "%d" % value
    if isinstance(value, (list, tuple)):
        return "[%s]" % ",".join(encode_items(value, depth, room))
    if value is None:
        return "null"
    if isinstance(value, float):
        text = "%.0f" % value if abs(value) > 1 << 53 else repr(float(value))
        return NAMED_FLOATS.get(text, text)
    if isinstance(value, dict):
        return encode_dict(value, depth, room)
    if isinstance(value, (set, frozenset)):
        return "[%s]" % ",".join(sorted(encode_items(value, depth, room), key=lambda text: (len(text), text)))
    if callable(value):
        return '{"$":"function",%s,"text":%s}' % (arity(value), text_of(value))
    if hasattr(value, "tolist"):
        return encode_value(value.tolist(), depth + 1, room)
    if hasattr(value, "__iter__"):
        return encode_value(list(islice(value, room[0] + 1)), depth, room)
    if isinstance(value, complex):
        return '{"$":"%r"}' % value if value.imag else encode_value(value.real, depth, room)
    if getattr(value, "denominator", 1) != 1:
        return '{"$fraction":%s}' % encode_value([int(value.numerator), int(value.denominator)], depth, room)
    if hasattr(value, "__float__"):
        return encode_value(int(value) if value % 1 == 0 else float(value), depth, room)
    return '{"$":%s,"text":%s}' % (quote(type(value).__name__), text_of(value))


def unreadable(error):
    # type: (Exception) -> str
    return '{"$":"unreadable","text":%s}' % quote(error_text(error))


def encode(value):
    # type: (Any) -> str
    try:
        return encode_value(value, 0, [MAX_ITEMS])
    except Exception as error:
        return unreadable(error)


def name_of_type(value):
    # type: (Any) -> Dict[str, Any]
    kind = type(value).__name__
    return {"$fraction": [value.numerator, value.denominator]} if kind == "Fraction" else {"$": kind}


write_json = _json.make_encoder(None, name_of_type, quote, None, ":", ",", False, False, False)  # type: Any


def encode_plain(value):
    # type: (Any) -> str
    """As `json` takes it, so an iterator, a set or an array does not stand for a list."""
    try:
        text = "".join(write_json(value, 0))
    except Exception as error:
        return unreadable(error)
    has_large_float = "e+" in text and '{"$":' not in text
    return encode(value) if has_large_float else text


def is_lazy(value):
    # type: (Any) -> bool
    return hasattr(value, "next" if PYTHON_2 else "__next__") or type(value).__name__ in ("range", "xrange")


def take(items, count):
    # type: (Any, int) -> Tuple[str, bool]
    """The first items, and whether there may be more. To ask for one more could take for ever."""
    try:
        first = list(islice(items, count))
    except Exception as error:
        return unreadable(error), False
    return encode(first), len(first) == count
