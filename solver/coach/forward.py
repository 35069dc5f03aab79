"""From a position, a layer at a time, until it meets the table that was made backward from the goals."""

from bisect import bisect_left
from collections.abc import Collection, Iterable, Iterator, Sequence
from typing import Any, Protocol, runtime_checkable

from solver.coach.backward import BackwardTable
from solver.mixins.abilities import work_per_move
from solver.puzzle import Puzzle, State
from solver.runtime.meter import Budget, Meter

_BUDGET = Budget(states=10_000)


class Boundary(Protocol):
    def intersection(self, layer: Any, /) -> Collection[Any]: ...


@runtime_checkable
class Layered(Protocol):
    """A puzzle that has a faster way with whole layers than sets, and one move at a time."""

    def gather(self, states: Iterable[Any]) -> Boundary: ...

    def layers(self) -> Iterator[Collection[Any]]: ...


def boundary_of(puzzle: Puzzle[State], table: BackwardTable[State]) -> Boundary:
    """The table's furthest states. A route from outside can only come in by one of them."""
    _, *states = table.toward_goal
    depth = len(table.route_from(states[-1]))
    furthest = states[bisect_left(states, depth, key=lambda state: len(table.route_from(state))) :]
    return puzzle.gather(furthest) if isinstance(puzzle, Layered) else frozenset(furthest)


def layers(puzzle: Puzzle[State]) -> Iterator[Collection[State]]:
    """The start, the states one move from it, two moves… until the budget is spent, or one is empty."""
    if isinstance(puzzle, Layered):
        yield from puzzle.layers()
        return
    layer, seen, meter = {puzzle.start}, {puzzle.start}, Meter(_BUDGET)
    while not meter.is_spent:
        yield layer
        meter.count(moves=0, states=sum(work_per_move(puzzle, state) for state in layer))
        layer = {child for state in layer for _, child, _ in puzzle.moves(state)} - seen
        seen |= layer


def route_through(puzzle: Puzzle[State], earlier: Sequence[Collection[State]], state: State) -> list[str]:
    """The moves to a state in the layer after these."""
    route = []
    for layer in reversed(earlier):
        move, state = next((move, before) for move, before, _ in puzzle.moves_into(state) if before in layer)
        route.append(move)
    return route[::-1]
