"""A search as a program sees it: each state taken, with what became of its moves."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any, Generic

from solver.problem import Cost, State
from solver.search.facts import BACKWARD, CHEAPER, FORWARD, MEETS, NEW, SEEN
from solver.search.turn import Turn

__all__ = ["BACKWARD", "CHEAPER", "FORWARD", "MEETS", "NEW", "SEEN", "CameFrom", "Expansion", "route_to"]

Route = list[str]

Edge = tuple[str, State, Cost, int]
"""A move, its child, its cost, and what became of the child."""

CameFrom = dict[State, tuple[State, str] | None]
"""Each state that has been met, with the state and the move that led to it."""


@dataclass(slots=True)
class Expansion(Generic[State]):
    state: State
    edges: Sequence[Edge[State]]
    seen: CameFrom[State]
    """The one table for this side, not a copy: it goes on growing."""
    side: int = FORWARD


def expansions(turns: Iterator[Turn]) -> Iterator[Expansion[Any]]:
    start, *goals = (root.state for root in next(turns).children)
    tables: tuple[CameFrom[Any], ...] = {start: None}, dict.fromkeys(goals)
    for turn in turns:
        node, side, seen = turn.node, turn.side, tables[turn.side]
        edges = [(*step, verdict) for step, verdict in zip(turn.tried or (), turn.verdicts, strict=True)]
        for move, child, _, verdict in edges:
            # Met again, it keeps its first way, or a route could be read back in a circle.
            if verdict == CHEAPER or (verdict != SEEN and child not in seen):
                seen[child] = node.state, move
        yield Expansion(node.state, edges, seen, side)


def route_to(state: State, came_from: CameFrom[State]) -> Route:
    """The moves that led to a state, first to last."""
    route = []
    while step := came_from[state]:
        state, move = step
        route.append(move)
    return route[::-1]
