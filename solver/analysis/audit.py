"""An estimate set against the truth."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from itertools import islice, pairwise
from math import isclose
from typing import TYPE_CHECKING, Any, NamedTuple

from solver.analysis.state_space import StateSpace, state_space_of
from solver.mixins.search import SearchMixin, guide_of
from solver.problem import Cost, Step
from solver.runtime.pace import paced

if TYPE_CHECKING:
    from solver.search.facts import Node

MOST_LISTED = 20


class Overestimate(NamedTuple):
    state: Any
    estimate: Cost
    true: Cost
    """Past the budget, this is the cost of some route from it, and the truth may be less still."""


class Drop(NamedTuple):
    """The ends of a move over which the estimate falls by more than the cost."""

    state: Any
    child: Any

    def step(self, problem: SearchMixin[Any]) -> Step[Any]:
        between = (step for step in problem.moves(self.state) if step[1] == self.child)
        return min(between, key=lambda step: step[2])


@dataclass(frozen=True)
class Audit:
    admissible: bool | None
    consistent: bool | None
    """Each is None if the budget ran out with no counterexample found."""
    overestimates: list[Overestimate]
    drops: list[Drop]
    """The first few of each, the nearest to the start first."""
    states: int
    complete: bool
    """How many states were met, and whether that is all of them."""


def exceeds(more: Cost, less: Cost) -> bool:
    """By more than the rounding of floats. Exact numbers are compared exactly."""
    if not more > less:
        return False
    is_rounded = isinstance(more, float) or isinstance(less, float)
    return not (is_rounded and isclose(more, less, rel_tol=1e-9, abs_tol=1e-12))


def audit(problem: SearchMixin[Any], goal: "Node | None" = None, space: StateSpace | None = None) -> Audit:
    """`goal` ends a route that was found under this estimate. It can show what lies past the budget.

    Without a `space` it checks the states that the start leads to, which are all that "optimal" rests on.
    """
    space = space or state_space_of(problem, reachable_only=True)
    over = list(islice(_overestimates(problem, space), MOST_LISTED))
    drops = list(islice(drops_in(problem, space), MOST_LISTED))
    if goal and not space.complete:
        over = over or overestimates_along(goal)[:MOST_LISTED]
        drops = drops or _drops_along(goal)[:MOST_LISTED]
    clean = space.complete or None
    admissible, consistent = False if over else clean, False if over or drops else clean
    return Audit(admissible, consistent, over, drops, len(space.states), space.complete)


def _scale(problem: SearchMixin[Any], space: StateSpace) -> tuple[list[Cost], int, int]:
    """The unweighted estimates, and the weight as top and bottom: whole numbers suit costs of any kind."""
    guide = guide_of(problem)
    return space.heights(guide.estimate), *Fraction(guide.weight).as_integer_ratio()


def _overestimates(problem: SearchMixin[Any], space: StateSpace) -> Iterator[Overestimate]:
    h, top, bottom = _scale(problem, space)
    for state, guess, true in paced(zip(space.states, h, space.to_go, strict=True)):
        if top * guess > bottom * true and exceeds(top * guess, bottom * true):
            yield Overestimate(state, problem.estimate(state), true)


def drops_in(problem: SearchMixin[Any], space: StateSpace) -> Iterator[Drop]:
    h, top, bottom = _scale(problem, space)
    for tail, head, cost in paced(zip(space.tails, space.heads, space.costs, strict=True)):
        if h[tail] > h[head] and exceeds(top * h[tail], bottom * cost + top * h[head]):
            yield Drop(space.states[tail], space.states[head])


def with_root(goal: "Node") -> list["Node"]:
    """Its whole path."""
    path = goal.path()
    return [path[0].parent or goal, *path] if path else [goal]


def overestimates_along(goal: "Node") -> list[Overestimate]:
    return [
        Overestimate(node.state, node.h, goal.g - node.g)
        for node in with_root(goal)
        if exceeds(node.g + node.h, goal.g)
    ]


def _drops_along(goal: "Node") -> list[Drop]:
    return [
        Drop(before.state, node.state)
        for before, node in pairwise(with_root(goal))
        if exceeds(before.g + before.h, node.g + node.h)
    ]
