"""Whether a starter's lines, in somebody's order, are a right program.

An order is spelled in letters, so only Frontier's own lines are ever run, and a server may do this.
"""

import ast
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import count
from pathlib import Path
from typing import Any

from solver.problem import Cost, has_estimate
from solver.runtime.pace import breathe
from solver.search.facts import Subject
from solver.text import Text, say, say_n
from solver.usercode.checker.case import Case
from solver.usercode.checker.cases import cases_for
from solver.usercode.checker.claims import TESTED, Claim
from solver.usercode.checker.counterexample import Counterexample, examine, smallest
from solver.usercode.checker.replay.naming import Naming
from solver.usercode.checker.replay.solution import Solution, solution_in
from solver.usercode.checker.shapes import Shape
from solver.usercode.checker.student import GENEROUS, Answer, Layout, Limits, Run, Student
from solver.usercode.errors import UserCodeError
from solver.usercode.starters import STARTERS, Line, Program

_MOST_LOOKS = 500  # The checker's graphs have a few dozen edges at most.


@dataclass(frozen=True)
class Flaw:
    code: str
    """unfinished, indented, undefined or wrong."""
    told: Sequence[Text]
    at: int | None = None
    """The place in the order of the line that is blamed."""
    case: Case | None = None
    """The smallest graph that it gets wrong."""


def letters_in(program: Program, order: str) -> str:
    """Those that name a line, once each."""
    return "".join(dict.fromkeys(letter for letter in order if letter in program.shuffled))


def flaw_in(program: Program, order: str) -> Flaw | None:
    order = letters_in(program, order)
    if left := len(program.lines) - len(order):
        return Flaw(
            "unfinished", [say_n("{n} line is not placed yet.", "{n} lines are not placed yet.", left)]
        )
    flaw = _first_flaw(program, order)
    return replace(flaw, at=_sound_part(program, order)) if flaw and flaw.at is None else flaw


def next_line(program: Program, order: str) -> tuple[int, str] | None:
    """A hint: the first place that is empty or wrong, and the letter of a line that belongs there."""
    order = letters_in(program, order)
    at = _sound_part(program, order)
    return (at, _completed(program, order[:at])[at]) if at < len(program.lines) else None


def solution_by(program: Program, order: str, puzzle: Subject) -> Solution:
    """What a right order makes of a puzzle. It gives up on a large one."""
    naming = Naming(puzzle)

    def costs(name: str) -> dict[str, Cost]:
        breathe(len(naming))
        if naming.meter.is_spent:
            raise _Endless
        return naming.costs(name)

    h = naming.estimate if has_estimate(puzzle) else lambda name: 0
    run = _Ordered(program, letters_in(program, order)).call(costs, naming.start, naming.goal, h)
    return solution_in(run, naming)


def _completed(program: Program, begun: str) -> str:
    """The other lines follow in their usual order, but a block that is begun is finished first."""
    letters = {line.code: letter for letter, line in program.shuffled.items()}

    def depth_begun(line: Line) -> int:
        parent = _parent(program.lines, program.lines.index(line))
        return 0 if not parent else parent.depth if letters[parent.code] in begun else depth_begun(parent)

    lines = sorted(program.lines, key=depth_begun, reverse=True)
    return letters_in(program, begun + "".join(letters[line.code] for line in lines))


def _sound_part(program: Program, order: str) -> int:
    """How many of the first lines could begin a right program."""
    lengths = range(len(order), -1, -1)
    return next(n for n in lengths if not _first_flaw(program, _completed(program, order[:n])))


def _first_flaw(program: Program, order: str) -> Flaw | None:
    lines = [program.shuffled[letter] for letter in order]
    return next(_flaws_in_reading(program, lines), None) or _flaw_in_running(program.name, order)


def _quoted(line: Line) -> str:
    return re.sub(r"\n +", " ", line.code).splitlines()[0]


def _parent(lines: Sequence[Line], at: int) -> Line | None:
    return next((line for line in reversed(lines[:at]) if line.depth < lines[at].depth), None)


def _names(line: Line, how: type[ast.expr_context]) -> list[str]:
    tree = ast.parse(line.code + " pass" * line.code.endswith(":"))
    return [node.id for node in ast.walk(tree) if isinstance(node, ast.Name) and isinstance(node.ctx, how)]


def _flaws_in_reading(program: Program, lines: Sequence[Line]) -> Iterator[Flaw]:
    unmade = {name: line for line in reversed(program.lines) for name in _names(line, ast.Store)}
    for at, line in enumerate(lines):
        parent = _parent(program.lines, program.lines.index(line))
        if parent and _parent(lines, at) != parent:
            told = say(
                "“{line}” is indented because it belongs inside “{parent}”. "
                "It must come below that line, with nothing between them that is less indented.",
                line=_quoted(line),
                parent=_quoted(parent),
            )
            yield Flaw("indented", [told], at)
        for name in filter(unmade.__contains__, _names(line, ast.Load)):
            told = say(
                "“{line}” uses {name}, but no line above it has made {name} yet.",
                line=_quoted(line),
                name=name,
            )
            yield Flaw("undefined", [told], at)
        for name in _names(line, ast.Store):
            unmade.pop(name, None)


# Only a hundred or so orders of each program get this far.
@lru_cache(maxsize=1024)
def _flaw_in_running(name: str, order: str) -> Flaw | None:
    student = _Ordered(STARTERS[name], order)
    found = examine(student, cases_for(student.claim, student.shape))
    if not isinstance(found, Counterexample):
        return None
    witness = smallest(student, found) or found
    told = witness.failure.told
    if witness.run.never_ends:
        told = [say("It goes round and round, and never ends.")]
    return Flaw("wrong", told, case=witness.case)


class _Endless(Exception):
    pass


class _Watched:
    """A graph that notes each look at it."""

    def __init__(self, costs: Callable[[str], dict[str, Cost]]) -> None:
        self._costs = costs
        self.looks: list[str] = []

    def __getitem__(self, vertex: str) -> dict[str, Cost]:
        self.looks.append(vertex)
        return self._costs(vertex)


class _Ordered(Student):
    """How it is called is known, and the code is our own, so it needs no host."""

    def __init__(self, program: Program, order: str) -> None:
        self.claim, self.seconds = Claim(TESTED[program.name]), 0
        names = program.parameters.split(", ")
        roles = tuple(("argument", name, name) for name in names)
        form = "costs" if self.claim.needs_costs else "lists"
        self.shape = Shape(roles, form, "names", (), (("returned", "", "route"),))
        made: dict[str, Any] = {}
        exec(program.source(program.shuffled[letter] for letter in order), made)
        self._search = made[program.name]

    def forget(self) -> None:
        """It keeps nothing between calls."""

    def run(self, graph: Layout, limits: Limits = GENEROUS, shape: Shape | None = None) -> Run:
        looks = count()

        # Every state in the queue comes from a look at the graph, so a limit on those ends any order.
        def costs(vertex: str) -> dict[str, Cost]:
            if next(looks) > _MOST_LOOKS:
                raise _Endless
            return graph.neighbours[vertex]

        return self.call(costs, graph.start, graph.goal, lambda vertex: graph.estimates.get(vertex, 0))

    def call(
        self, costs: Callable[[str], dict[str, Cost]], start: str, goal: str, h: Callable[[str], Cost]
    ) -> Run:
        graph, is_informed = _Watched(costs), self.claim.algorithm.informed
        try:
            route = self._search(graph, start, goal, *[h] * is_informed)
        except _Endless:
            return Run(trouble=UserCodeError("endless", say("It never ends."), Path()), looks=graph.looks)
        answer = Answer("vertices" if route else "nothing", route or (), (), repr(route))
        return Run(answer, looks=graph.looks, has_estimated=is_informed)
