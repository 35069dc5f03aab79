"""What every search yields, and how a route is read back from what it has seen."""

from collections.abc import Generator, Sequence
from dataclasses import dataclass
from typing import Generic

from solver.puzzle import State

# What became of a move's child.
NEW, SEEN, CHEAPER, MEETS = range(4)

# Which end a search is working from.
FORWARD, BACKWARD = range(2)

Route = list[str]

Edge = tuple[str, State, int, int]
"""A move, its child, its cost, and what became of the child."""

CameFrom = dict[State, tuple[State, str] | None]
"""The seen set. Each state remembers the state and the move that led to it."""


@dataclass(slots=True)
class Expansion(Generic[State]):
    """One state taken from the queue, and every move that was tried from it."""

    state: State
    edges: Sequence[Edge[State]]
    seen: CameFrom[State]
    """The search's own table for this side, not a copy: it goes on growing."""
    side: int = FORWARD


Expansions = Generator[Expansion[State], None, Route | None]
"""A search yields each expansion. It returns a route, or None when its queue runs dry."""


def route_to(state: State, came_from: CameFrom[State]) -> Route:
    """The moves that led to a state, first to last."""
    route = []
    while step := came_from[state]:
        state, move = step
        route.append(move)
    return route[::-1]
