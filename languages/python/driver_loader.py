"""Runs an answer's source and finds the functions that it defines."""
import _ast  # The core of `ast`, which is slow to import.
import sys

from driver_values import BUILTINS, ORIGINAL_BUILTINS, keep_builtins, unwrap

MYPY = False
if MYPY:
    from typing import Any, Dict, List, Optional, Set, Tuple  # noqa: F401

keep_builtins(globals())
ANONYMOUS = "<anonymous %d>"  # No source can spell such a name.
LITERALS = ("Constant", "Str")


def name_expressions(tree):
    # type: (Any) -> List[str]
    """Assigns each top-level expression to a name, and lists the names, last first."""
    names = []  # type: List[str]
    for index, statement in enumerate(tree.body):
        if isinstance(statement, _ast.Expr) and type(statement.value).__name__ not in LITERALS:
            names.insert(0, ANONYMOUS % index)
            place = {"lineno": statement.lineno, "col_offset": statement.col_offset}  # type: Any
            tree.body[index] = _ast.Assign([_ast.Name(names[0], _ast.Store(), **place)], statement.value,
                                           **place)
    return names


def built_names(tree):
    # type: (Any) -> Dict[str, Set[str]]
    """The names that are given more than an alias, as in `f=partial(g,1)`, and the names that each uses."""
    return dict((target.id, names_used(compile(_ast.Expression(statement.value), "answer", "eval", 0, True)))
                for statement in tree.body
                if isinstance(statement, _ast.Assign)
                and (isinstance(statement.value, (_ast.Call, _ast.Lambda)) or len(tree.body) == 1
                     or isinstance(getattr(statement.value, "value", None), _ast.Call))
                for target in statement.targets if isinstance(target, _ast.Name))


def names_used(code):
    # type: (Any) -> Set[str]
    inner = [names_used(constant) for constant in code.co_consts if hasattr(constant, "co_names")]
    return set(code.co_names).union(*inner)


class Answer(object):
    def __init__(self, path):
        # type: (str) -> None
        self.path = path
        self.code = None  # type: Any
        self.anonymous = []  # type: List[str]
        self.built = {}  # type: Dict[str, Set[str]]

    def compile(self):
        # type: () -> Any
        with open(self.path, "rb") as file:
            source = file.read() + b"\n"
        tree = compile(source, "answer", "exec", _ast.PyCF_ONLY_AST, True)  # type: Any
        self.built = built_names(tree)
        self.anonymous = name_expressions(tree)
        return compile(tree, "answer", "exec", 0, True)

    def run(self, entry):
        # type: (Optional[str]) -> List[Tuple[str, Any, bool]]
        """Runs the source in a new module. Lists (name, function, is a helper), the likeliest first."""
        self.code = self.code or self.compile()
        for name in set(BUILTINS) - set(ORIGINAL_BUILTINS):
            del BUILTINS[name]
        BUILTINS.update(ORIGINAL_BUILTINS)
        module = sys.modules["answer"] = type(sys)("answer")
        scope = vars(module)
        scope.update(__file__=self.path, __builtins__=sys.modules[BUILTINS["__name__"]])
        eval(self.code, scope)

        values = [scope.pop(name, None) for name in self.anonymous]
        anonymous = [("", value, False) for value in values if callable(value)]
        if entry is None:
            return anonymous + [(name, scope[name], is_called or bool(anonymous))
                                for name, is_called in self.ranked_names(scope)]
        if entry == "":
            return anonymous[:1]
        return [(entry, scope[entry], False)] if callable(scope.get(entry)) else []

    def ranked_names(self, scope):
        # type: (Dict[str, Any]) -> List[Tuple[str, bool]]
        own = dict((name, unwrap(value).__code__) for name, value in scope.items()
                   if getattr(unwrap(value), "__globals__", None) is scope)
        names = set(own) | set(name for name in self.built if callable(scope.get(name)))
        called = set()  # type: Set[str]
        for name in names:
            used = self.built.get(name, set()) | (names_used(own[name]) if name in own else set())
            called.update(other for other in used & names if scope[other] is not scope[name])
        mentions = dict((name, index) for index, name in enumerate(self.code.co_names))
        return [(name, name in called) for name in sorted(names, reverse=True, key=lambda name: (
            name not in called, mentions.get(name, -1), name in own and own[name].co_firstlineno, name))]
