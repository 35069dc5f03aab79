"""Estimates set against the true cost to go, and against one another."""

from collections import Counter
from math import inf
from operator import lt
from typing import Any

from solver.analysis.audit import exceeds
from solver.analysis.state_space import StateSpace
from solver.coach import best
from solver.coach.attempt import replay
from solver.mixins.search import guide_of
from solver.puzzle import Puzzle
from solver.runtime.pace import paced

_BINS = 40  # Along each axis of a plot.


def scatter(puzzle: Puzzle[Any], space: StateSpace) -> list[tuple[float, float, int, bool]]:
    """The true cost to go, h, how many states lie about there, and whether they are overestimated.

    Where there are too many states to map, the truth is known only along a cheapest route.
    """
    guide = guide_of(puzzle)
    if space.complete:
        pairs = Counter(paced(zip(space.to_go, space.heights(guide.estimate), strict=True)))
    else:
        route = replay(guide.plain, best(guide.plain).moves)
        stops = zip(route.states, route.costs, strict=True) if route.solved else ()
        pairs = Counter((route.cost - paid, guide.estimate.of(state)) for state, paid in stops)
    weight = float(guide.weight)
    points = [(float(true), weight * float(h), n) for (true, h), n in paced(pairs.items()) if true < inf]
    across, up = (max((point[axis] for point in points), default=0) / _BINS or 1 for axis in (0, 1))
    bins: dict[tuple[float, float, bool], tuple[float, float, int, bool]] = {}
    for true, h, n in paced(points):
        place = true // across, h // up, exceeds(h, true)
        x, y, count, _ = bins.get(place, (true, h, 0, False))
        bins[place] = x, y, count + n, place[2]
    return list(bins.values())


def dominates(space: StateSpace, one: Puzzle[Any], other: Puzzle[Any]) -> bool:
    """Whether its estimate is nowhere less than the other's, and somewhere more."""
    mine, theirs = (space.heights(guide_of(puzzle).estimate) for puzzle in (one, other))
    lower = (exceeds(b, a) for a, b in paced(zip(mine, theirs, strict=True)) if a < b)
    return not any(lower) and any(map(lt, theirs, mine))
