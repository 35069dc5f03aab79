"""An estimate set against the truth, over the states that can be reached from the start."""

from collections import defaultdict
from dataclasses import dataclass
from heapq import heappop, heappush
from math import inf
from typing import Any

from solver.pace import breathe
from solver.problem import Cost
from solver.search.facts import Subject
from solver.survey import Survey


@dataclass(frozen=True)
class Audit:
    admissible: bool | None
    consistent: bool | None
    """Each is None if the budget ran out with no counterexample found."""
    overestimates: list[tuple[Any, Cost, Cost]]
    """A state, its estimate, and the cost of a route from it that is less."""
    drops: list[tuple[Any, Any]]
    """The two ends of each move over which the estimate falls by more than the cost."""


def audit(problem: Subject) -> Audit:
    survey = Survey(problem)
    moves = {state: steps for state, _, steps in survey}
    h = _Estimates(problem)
    ways_in: dict[Any, list[tuple[Any, Cost]]] = defaultdict(list)
    drops = []
    for state, steps in moves.items():
        breathe()
        for _, child, cost in steps:
            ways_in[child].append((state, cost))
            if h[state] > cost + h[child]:
                drops.append((state, child))
    to_go = _costs_to_go([state for state in h | moves if problem.is_goal(state)], ways_in)
    over = [(state, h[state], to_go[state]) for state in moves if h[state] > to_go.get(state, inf)]
    clean = survey.complete or None
    return Audit(False if over else clean, False if over or drops else clean, over, drops)


class _Estimates(dict[Any, Cost]):
    def __init__(self, problem: Subject) -> None:
        self.problem = problem

    def __missing__(self, state: Any) -> Cost:
        return self.setdefault(state, self.problem.estimate(state))


def _costs_to_go(goals: list[Any], ways_in: dict[Any, list[tuple[Any, Cost]]]) -> dict[Any, Cost]:
    """Dijkstra's algorithm, backward from every goal at once."""
    to_go: dict[Any, Cost] = {}
    states = goals.copy()  # The heap holds places in this list, since states need not compare.
    heap: list[tuple[Cost, int]] = [(0, place) for place in range(len(goals))]
    while heap:
        breathe()
        left, place = heappop(heap)
        if states[place] not in to_go:
            to_go[states[place]] = left
            for before, cost in ways_in[states[place]]:
                heappush(heap, (left + cost, len(states)))
                states.append(before)
    return to_go
