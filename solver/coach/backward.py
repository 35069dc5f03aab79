"""One search back from the goals, kept so that every position only has to search forward to meet it."""

from dataclasses import dataclass
from typing import Any, Generic

from solver.puzzle import Puzzle, State, Step
from solver.search import Budget, Search
from solver.search.expansion import CameFrom, Route, route_to

_BEYOND = object()  # BFS has one start, so it begins a step beyond all the goals.


@dataclass(frozen=True)
class BackwardTable(Generic[State]):
    """Every state within some number of moves of a goal, and no other.

    So the first of them that a forward BFS meets is on a shortest route: all are entered at the same rim.
    """

    toward_goal: CameFrom[Any]
    complete: bool
    """Whether the search ran dry, so that no other state can reach a goal."""

    def route_from(self, state: State) -> Route:
        return route_to(state, self.toward_goal)[:0:-1]


def search_backward(puzzle: Puzzle[State], budget: Budget) -> BackwardTable[State]:
    def moves(state: Any) -> list[Step[State]]:
        if state is _BEYOND:
            return [("", goal, 0) for goal in puzzle.goals()]
        return list(puzzle.moves_into(state))

    turned = puzzle.varied(
        start=_BEYOND,
        moves=moves,
        forgetful=lambda: None,
        is_goal=lambda state: False,
        heft=lambda state: 1 if state is _BEYOND else puzzle.heft(state),
    )
    search = Search(turned, "bfs", budget)
    whole = 1  # How many states the finished layers hold.
    for expanded, expansion in enumerate(search, 1):
        if expanded == whole:
            whole = len(expansion.seen)
    table = expansion.seen
    while len(table) > whole:
        table.popitem()
    return BackwardTable(table, complete=bool(search.outcome and search.outcome.status == "unsolvable"))
