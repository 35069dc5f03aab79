"""One search back from the goals, kept so that every position only has to search forward to meet it."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, Generic

from solver.mixins.abilities import Growing, work_per_move
from solver.puzzle import Puzzle, State, Step
from solver.search import Budget, Search
from solver.search.algorithms.bfs import BFS
from solver.search.expansion import CameFrom, Route, route_to

_BEYOND = object()  # BFS has one start, so it begins a step beyond all the goals.


@dataclass(frozen=True)
class BackwardTable(Generic[State]):
    """Every state within some number of moves of a goal, and no other.

    So the first of them that a forward BFS meets is on a shortest route: all enter at its boundary.
    """

    toward_goal: CameFrom[Any]
    complete: bool
    """Whether the search ran dry, so that no other state can reach a goal."""

    def route_from(self, state: State) -> Route:
        return route_to(state, self.toward_goal)[:0:-1]


class _Reversed(Growing, Puzzle[Any]):
    """The same moves, run backward from the goals, with no end."""

    start = _BEYOND

    def __init__(self, puzzle: Puzzle[Any]) -> None:
        self.puzzle = puzzle

    def moves(self, state: Any) -> Iterable[Step[Any]]:
        if state is _BEYOND:
            return [("", goal, 0) for goal in self.puzzle.goals()]
        return self.puzzle.moves_into(state)

    def is_goal(self, state: Any) -> bool:
        return False

    def work_per_move(self, state: Any) -> int:
        return 1 if state is _BEYOND else work_per_move(self.puzzle, state)


def search_backward(puzzle: Puzzle[State], budget: Budget) -> BackwardTable[State]:
    search = Search(_Reversed(puzzle), BFS, budget)
    whole = 1  # How many states the finished layers hold.
    for expanded, expansion in enumerate(search, 1):
        if expanded == whole:
            whole = len(expansion.seen)
    table = expansion.seen
    while len(table) > whole:
        table.popitem()
    return BackwardTable(table, complete=bool(search.outcome and search.outcome.status == "unsolvable"))
