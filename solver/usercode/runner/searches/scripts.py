"""Loading a script's definitions and data, without its demonstration.

Each statement at the top is run by itself. One that fails, such as `n = int(input())` or an import of a
module that is not there, matters only to a search that needs the name that it would have made.
"""

import __future__

import ast
import dis
import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from types import CodeType, ModuleType
from typing import Any

from ..faults import Fault, fault_of
from ..files import text_of
from ..limits import LineLimit, clock
from ..printing import captured

_FUNCTIONS = ast.FunctionDef, ast.AsyncFunctionDef
_DEFINITIONS = *_FUNCTIONS, ast.ClassDef, ast.Import, ast.ImportFrom
_ASSIGNMENTS = ast.Assign, ast.AnnAssign
_FILLS = re.compile("add.*|append|extend|insert|update")
_LEETCODE_IMPORTS = """\
import collections, functools, heapq, itertools, math, string, sys
from collections import *
from functools import *
from heapq import *
from itertools import *
from math import inf
from string import *
from typing import Dict, List, Optional, Set, Tuple
"""
"""That site runs these first, so solutions leave them out."""
_MOST_LINES, _SECONDS = 500_000, 2
_QUICK = 0.02  # Seconds. What takes longer is data, and is not made again.


@dataclass
class _Statement:
    code: CodeType
    names: set[str]
    """Those that it makes or fills."""
    is_assignment: bool
    is_slow: bool = False
    failure: Fault | None = None


scripts: dict[ModuleType, list[_Statement]] = {}
"""The user's modules, each after those that it imports."""


def execute(module: ModuleType, is_main: bool) -> None:
    path = str(module.__file__)
    tree = ast.parse(text_of(path), path)
    for node in ast.walk(tree):
        if isinstance(node, ast.ExceptHandler) and not node.type:  # It would swallow the limit on lines.
            node.type = ast.copy_location(ast.Name("Exception", ast.Load()), node)
    needed = set(globals_in(_compile(tree.body, path)))
    statements = [
        _Statement(_compile([node], path), _stored(node), _is_plain_assignment(node))
        for node in _wanted(tree, needed, is_main)
    ]
    if any(isinstance(node, ast.ClassDef) and node.name == "Solution" for node in tree.body):
        exec(_LEETCODE_IMPORTS, vars(module))
    for statement in statements:
        _run(statement, module)
    scripts[module] = statements


def unload(module: ModuleType) -> None:
    scripts.pop(module, None)


def reload(module: ModuleType) -> None:
    """Run the user's files again, which is far quicker than starting another child."""
    for each, statements in list(scripts.items()):
        for statement in statements:
            if not (statement.is_slow or statement.failure):
                _run(statement, each)


def assign_again(module: ModuleType, names: Collection[str], given: Collection[str]) -> None:
    """Make these variables afresh, as `visited = [False] * n` must be once `n` has been given."""
    for statement in scripts.get(module, ()):
        is_wanted = statement.names.intersection(names) and statement.names.isdisjoint(given)
        if statement.is_assignment and is_wanted and not statement.is_slow:
            _run(statement, module)


def failure_behind(name: str | None) -> Fault | None:
    """Why a name is missing, if the statement that makes it failed."""
    failed = [each for statements in scripts.values() for each in statements if each.failure]
    return next((each.failure for wanted in (name, "*") for each in failed if wanted in each.names), None)


def first_failure(module: ModuleType, names: Collection[str] | None = None) -> Fault | None:
    """Of an import or a definition: any, or one that would have made one of these names."""
    failed = [each for each in scripts[module] if each.failure and not each.is_assignment]
    return next((each.failure for each in failed if names is None or each.names.intersection(names)), None)


def globals_in(code: CodeType) -> Iterator[str]:
    """The variables of the file that its functions read."""
    yield from (each.argval for each in dis.get_instructions(code) if each.opname == "LOAD_GLOBAL")
    for inner in code.co_consts:
        if isinstance(inner, CodeType):
            yield from globals_in(inner)


def _compile(body: list[ast.stmt], path: str) -> CodeType:
    """Annotations are not evaluated, as in Python 3.14."""
    flags = __future__.annotations.compiler_flag
    code: CodeType = compile(ast.Module(body, []), path, "exec", flags, dont_inherit=True)
    return code


def _run(statement: _Statement, module: ModuleType) -> None:
    began, statement.failure = clock.seconds(), None
    try:
        with captured(), LineLimit(_MOST_LINES, _SECONDS):
            exec(statement.code, vars(module))
    except KeyboardInterrupt:
        raise
    except BaseException as error:
        behind = failure_behind(error.name) if isinstance(error, NameError) else None
        statement.failure = behind or fault_of(error)
    statement.is_slow = statement.is_assignment and clock.seconds() - began > _QUICK


def _wanted(tree: ast.Module, needed: set[str], is_main: bool) -> Iterator[ast.stmt]:
    busy = _busy_functions(tree)
    data = needed - {node.name for node in tree.body if isinstance(node, (*_FUNCTIONS, ast.ClassDef))}

    def is_wanted(node: ast.stmt) -> bool:
        is_busy, is_needed = not busy.isdisjoint(_called(node)), not data.isdisjoint(_stored(node))
        if isinstance(node, _DEFINITIONS):
            return True
        if isinstance(node, _ASSIGNMENTS):
            return not is_busy or is_needed or not is_main
        if is_busy or isinstance(node, ast.While):
            return False
        if isinstance(node, ast.Expr):
            return isinstance(node.value, ast.Call) and bool(_FILLS.fullmatch(_name_of(node.value.func)))
        return is_needed or any(isinstance(inner, _DEFINITIONS) for inner in ast.walk(node))

    for node in tree.body:
        if isinstance(node, ast.If) and "__main__" in ast.unparse(node.test):
            yield from (
                inner for inner in node.body if is_main and data & _stored(inner) and is_wanted(inner)
            )
        elif is_wanted(node):
            yield node


def _busy_functions(tree: ast.Module) -> set[str]:
    """Those that loop or recur, or call one that does: to call one is to begin the demonstration."""
    calls: dict[str, set[str]] = {}
    busy = {"input"}
    for function in ast.walk(tree):
        if isinstance(function, _FUNCTIONS):
            own = [node for node in function.body if not isinstance(node, _FUNCTIONS)]
            called = calls[function.name] = {name for node in own for name in _called(node)}
            loops = (isinstance(inner, ast.While | ast.For) for node in own for inner in ast.walk(node))
            if function.name in called or any(loops):
                busy.add(function.name)
    while more := {name for name, called in calls.items() if called & busy} - busy:
        busy |= more
    return busy


def _name_of(node: Any) -> str:
    return str(getattr(node, "id", None) or getattr(node, "attr", ""))


def _called(node: ast.AST) -> set[str]:
    return {_name_of(inner.func) for inner in ast.walk(node) if isinstance(inner, ast.Call)}


def _stored(node: ast.AST) -> set[str]:
    if isinstance(node, (*_FUNCTIONS, ast.ClassDef)):
        return {node.name}
    if isinstance(node, ast.alias):
        return {node.asname or node.name.partition(".")[0]}
    if isinstance(node, ast.Name | ast.Subscript) and isinstance(node.ctx, ast.Store):
        return {_name_of(getattr(node, "value", node))}
    return {name for inner in ast.iter_child_nodes(node) for name in _stored(inner)}


def _is_plain_assignment(node: ast.stmt) -> bool:
    targets = node.targets if isinstance(node, ast.Assign) else [getattr(node, "target", None)]
    return isinstance(node, _ASSIGNMENTS) and all(isinstance(each, ast.Name | ast.Tuple) for each in targets)
