"""A search that answers in no shape: is it a broken one of a known shape, or one of a shape of its own?

Its names must say how it is called, and it must need nothing that it was not given. Then a failure in the
shape that took it furthest is its own slip, unless another way of writing the graph could explain it.
"""

import ast
import re
from collections.abc import Sequence
from contextlib import suppress
from textwrap import dedent
from typing import NamedTuple

from solver.usercode.checker.case import Case
from solver.usercode.checker.shapes import Reading, Shape, roles_named
from solver.usercode.checker.student import TIGHT, Run, Student

# What a returned expression is called, and so how it is read with a goal and without one.
_RETURNS = {
    r"^len\(|\[-?\d\]($| if )|\[(-?\d:|:-?\d)": ("", ""),  # Its length, or only a part of it.
    r"path|route|\bways?\b|actions|moves": ("route", "order"),
    r"^(parents?|prev\w*|pred\w*|came_from)$": ("parents", "parents"),
    r"^(\w*dist\w*|\w*cost\w*|g|length)(\[\w+\])?$": ("cost", "distances"),
    r"^(order|visited|traversal|result)$": ("", "order"),
}
_FOR_ANY_SEARCH = {
    "problem",
    "graph",
    "grid",
    "words",
    "start",
    "goal",
    "estimate",
    "limit",
    "size",
    "set",
    "list",
}
_OWN_DATA = r"""[{\[]\s*['"]\w+['"]\s*[:,]|\.get\(['"]|isinstance|\.(upper|lower|title)\b|\btype\("""
_EMPTY = r"[(\[]?((None|False|inf|0|-1|\[\]|\(\))(, )?)+[)\]]?"


class Attempt(NamedTuple):
    """One shape, and the probe at which it gave out."""

    shape: Shape
    probes: int
    case: Case
    run: Run

    @property
    def looks_short(self) -> int:
        """How many more vertices any search would have had to expand."""
        return max(len(self.case.shortest) - 1 - len(set(self.run.looks)), 0)

    @property
    def progress(self) -> tuple[int, int]:
        return self.probes, -self.looks_short


def declared_readings(student: Student) -> list[Reading]:
    """`return path, cost` says what both are, even if they are wrong. A route comes before its cost."""
    found: list[dict[str, str]] = []
    with suppress(SyntaxError):
        for node in ast.walk(ast.parse(dedent(student.function.source))):
            if isinstance(node, ast.Return) and node.value:
                parts = (
                    enumerate(node.value.elts) if isinstance(node.value, ast.Tuple) else [("", node.value)]
                )
                found.append({_reader(student, ast.unparse(part)): str(place) for place, part in parts})
    places = max(found, key=lambda places: len(places.keys() - {""}), default={})
    if "parents" in places and "cost" in places:
        places["distances"] = places.pop("cost")
    readers = "route", "parents", "cost", "distances", "order"
    return [("returned", places[name], name) for name in readers if name in places]


def _reader(student: Student, written: str) -> str:
    pairs = (pair for names, pair in _RETURNS.items() if re.search(names, written, re.IGNORECASE))
    return next(pairs, ("", ""))[not student.shape.has_goal]


def shape_with_a_slip(student: Student, attempts: Sequence[Attempt]) -> Shape | None:
    """With the reading that it was meant to have."""
    furthest = max((each.progress for each in attempts), default=None)
    found = None
    for attempt in (each for each in attempts if each.progress == furthest):
        student.shape, run = attempt.shape, attempt.run
        readings = declared_readings(student)
        if not run.trouble and not _is_wrong_answer(student, attempt, readings):
            has_answer = not re.fullmatch(_EMPTY, run.returned)
            if run.looks or (has_answer and _is_known(student, attempt)):
                return None  # It may be right, in words that no reader knows.
        elif not found and _is_known(student, attempt) and (not run.trouble or _is_own_error(attempt)):
            found = attempt.shape._replace(readings=(*readings, _likeliest_reading(student, run))[:1])
    return found


def _likeliest_reading(student: Student, run: Run) -> Reading:
    if student.shape.has_goal and (student.shape.takes("problem") or "print" not in student.function.source):
        return "returned", "", "route"
    source = "printed" if "print" in student.function.source else "left"
    return next((it for it in run.readings if it[::2] == (source, "order")), (source, "all ", "order"))


def _is_wrong_answer(student: Student, attempt: Attempt, declared: Sequence[Reading]) -> bool:
    shape, run = attempt.shape, attempt.run
    if attempt.looks_short and shape.takes("graph", "problem"):
        return True
    text = student.function.text
    is_mute = (
        shape.has_goal and "return" in text and not re.search(r"print|yield|self\.|plt|draw|write|log", text)
    )
    if not (declared or is_mute) or attempt.probes > 2:
        return False
    if not shape.has_goal:  # It may list the vertices as it leaves them, or be looking for a cycle.
        is_table = any(each[2] == "distances" and each in run.readings for each in declared)
        return student.claim.name != "dfs" and (
            run.returned == "[]" or (is_table and student.claim.needs_costs)
        )
    is_empty = bool(re.fullmatch(_EMPTY, run.returned))
    if is_empty and shape.takes("grid"):  # Its puzzle may allow only some steps, or a knight's.
        return attempt.probes == 1 and not re.search(r"\b2\b|\[[\w +-]+,[\w +-]+\]", text)
    return is_empty or any(each in run.readings for each in declared)


def _is_own_error(attempt: Attempt) -> bool:
    """A TypeError, for one, is what comes of a graph that is written in the wrong way."""
    shape, run = attempt.shape, attempt.run
    assert run.trouble
    error, _, key = str(run.trouble.what).partition(": ")
    if run.never_ends or error in ("NameError", "UnboundLocalError"):
        return True
    if set(shape.variables) - {"inf"} or shape.is_numbered:  # A demonstration may have filled a table.
        return False
    if error == "IndexError" and shape.style == "names":  # But `graph[v][1]` may be a field of a record.
        line = "".join(place.written for place in run.trouble.places[-1:])
        return "empty" in key or ("list" in key and not re.search(r"\]\[\d", line))
    return error == "KeyError" and key.strip("'") in (*attempt.case.neighbours, "None")


def _is_known(student: Student, attempt: Attempt) -> bool:
    shape, text = attempt.shape, student.function.text
    given = {(via, name): role for via, name, role in shape.roles}
    for via, name, kind in student.function.slots:
        named = roles_named(name)
        if role := given.get((via, name)):
            is_named = role in named or (name in ("G", "g") and role == "graph")
            if role not in _FOR_ANY_SEARCH or not is_named or (role in ("set", "list") and named[0] != "set"):
                return False
        elif via in ("global", "attribute") and kind not in ("function", "filter") and name != "inf":
            if named[:1] not in [("set",), ("list",)]:
                return False
        elif "limit" in named or (via == "argument" and kind == "other" and not named):
            return False
    if not shape.takes("start", "problem") or re.search(_OWN_DATA, text):
        return False
    if shape.takes("grid"):
        return _cells_are_as_written(shape, text)
    if shape.takes("graph"):
        reads_rows = re.search(rf"\bin [^:\n]*\b{shape.searched_slot[1]}(\[|\.get\(|\.neighbou?rs\()", text)
        is_matrix = shape.is_numbered and "][" in text
        if is_matrix or not (attempt.run.looks or (reads_rows and shape.style == "names")):
            return False
    if shape.style != "names" or shape.takes("words"):
        return shape.style in ("names", "numbers")
    # To take a name apart is to want something else in its place, such as a tuple.
    return not student.run(attempt.case, TIGHT, shape._replace(style="spies")).misuses.keys() - {"compared"}


def _cells_are_as_written(shape: Shape, text: str) -> bool:
    """`maze[r][c] == 0` and `maze[r][c] != "#"` say what is open, unless they lead to `continue`."""
    tests = re.findall(
        r"""\]\[[^\]]+\] *([!=])= *['"]?([^'"])['"]?(?=[ :)])(.*:\s*(?:continue|return))?""", text
    )
    cells = re.findall(r"[01]|(?<=')[^,](?=')", shape.written.written)
    return bool(tests) and all(
        [cell] == cells[(sign == "!") != bool(skips) :][:1] for sign, cell, skips in tests
    )
