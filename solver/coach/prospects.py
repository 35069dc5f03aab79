"""The best that can still be done from a position. The caches save time, and never change an answer."""

from collections.abc import Collection, Hashable, Sized
from dataclasses import dataclass
from decimal import Decimal
from typing import Any

from cachetools import LRUCache

from solver.coach.attempt import follow
from solver.coach.backward import BackwardTable, search_backward
from solver.coach.forward import Boundary, boundary_of, layers, route_through
from solver.mixins.abilities import CoachEstimate
from solver.mixins.estimates import Guide
from solver.puzzle import Cost, Puzzle, State
from solver.runtime.cache import shared
from solver.search import FULL_BUDGET, Budget, Outcome, Status, solve_best
from solver.search.guidance import under

COACH_BUDGET = Budget(states=300_000, moves=1_500_000)
_QUICK_TRY = Budget(states=3_000, moves=15_000)
# Most of the budget goes on the backward table, which is made once; each position then waits for little.
_BACKWARD = Budget(states=290_000, moves=1_450_000)
_ROOM = 300_000  # In each cache, counted in moves, since a route can be of any length.


@dataclass(frozen=True)
class Prospect:
    """If the goal is known to be in reach: a best route to it, and what that costs."""

    status: Status
    route: tuple[str, ...] = ()
    cost: Cost | None = None


DEAD_END = Prospect("unsolvable")
NOT_KNOWN = Prospect("limit")


def _instance(puzzle: Puzzle[Any]) -> Hashable:
    return puzzle.key


def _position(puzzle: Puzzle[Any], state: Hashable) -> Hashable:
    return puzzle.key, state


def _size(route: Sized) -> int:
    return 50 + len(route)


def _solve(puzzle: Puzzle[Any], budget: Budget) -> Outcome:
    estimate = puzzle.coach_estimate() if isinstance(puzzle, CoachEstimate) else None
    return solve_best(under(puzzle, Guide(puzzle, estimate, Decimal(1))) if estimate else puzzle, budget)


@shared(LRUCache(_ROOM, lambda outcome: _size(outcome.moves)), key=_instance)
def best(puzzle: Puzzle[Any]) -> Outcome:
    """From the start, on the full budget: the cost that the terminal gives."""
    return _solve(puzzle, FULL_BUDGET)


@shared(LRUCache(_ROOM, _size), key=_instance)
def _along_best(puzzle: Puzzle[Any]) -> dict[Hashable, tuple[int, Cost]]:
    """For each state on the best route, how many moves lead to it and what they cost."""
    stops = {puzzle.start: (len(puzzle.opening), sum(cost for _, _, cost in puzzle.opening))}
    made, paid = stops[puzzle.start]
    for _, state, cost in follow(puzzle, puzzle.start, best(puzzle).moves[made:]):
        made, paid = stops[state] = made + 1, paid + cost
    return stops


def prospect(puzzle: Puzzle[State], state: State) -> Prospect:
    """From a state that the start leads to."""
    whole = best(puzzle)
    if whole.status == "unsolvable":
        return DEAD_END
    # The rest of a best route is a best route, so a position on it needs no search.
    if whole.cost is not None and (stop := _along_best(puzzle).get(state)):
        return Prospect("solved", whole.moves[stop[0] :], whole.cost - stop[1])
    return NOT_KNOWN if state == puzzle.start else _search(puzzle, state)


@shared(LRUCache(_ROOM, lambda found: _size(found.route)), key=_position)
def _search(puzzle: Puzzle[Any], state: Hashable) -> Prospect:
    # Most positions are settled by a quick try, and an easy instance never pays for a table.
    outcome = _solve(puzzle.at(state), _QUICK_TRY if puzzle.traits.keeps_backward_search else COACH_BUDGET)
    if outcome.status == "limit" and puzzle.traits.keeps_backward_search:
        return _meet(puzzle, state, *_table(puzzle))
    return Prospect(outcome.status, outcome.moves, outcome.cost)


@shared(LRUCache(2), key=_instance)
def _table(puzzle: Puzzle[Any]) -> tuple[BackwardTable[Any], Boundary]:
    table = search_backward(puzzle, _BACKWARD)
    return table, boundary_of(puzzle, table)


def _meet(puzzle: Puzzle[State], state: State, table: BackwardTable[State], boundary: Boundary) -> Prospect:
    if state in table.toward_goal:
        return _by(table.route_from(state))
    if table.complete:
        return DEAD_END
    moved = puzzle.at(state)
    earlier: list[Collection[State]] = []
    for layer in layers(moved):
        if not layer:
            return DEAD_END
        if met := boundary.intersection(layer):
            meeting = min(met, key=puzzle.spell)  # Any would do, but it must be the same in every process.
            return _by(route_through(moved, earlier, meeting) + table.route_from(meeting))
        earlier.append(layer)
    return NOT_KNOWN


def _by(route: list[str]) -> Prospect:
    return Prospect("solved", tuple(route), len(route))


def forget() -> None:
    """Empty every cache."""
    for remembering in (best, _along_best, _search, _table):
        remembering.cache_clear()
