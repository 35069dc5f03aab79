"""What a search proved, from where it stopped. Each claim is earned, and none is a default."""

from dataclasses import dataclass
from typing import Any, Literal

from solver.analysis.audit import overestimates_along
from solver.costs import may_be_rounded
from solver.mixins.proofs import Proved, obstacle_of, proved
from solver.problem import Cost
from solver.search.algorithm import Algorithm
from solver.search.conventions import Rules
from solver.search.facts import FORWARD, MOVE, Entry, Node, Subject, route_of

Status = Literal["solved", "unsolvable", "limit"]

_UNSOUND = Proved(admissible=False, consistent=False)


@dataclass(frozen=True)
class Outcome:
    status: Status
    expanded: int
    moves: tuple[str, ...] = ()
    cost: Cost | None = None
    optimal: bool = False
    """Whether a route was found, and the algorithm's promise of the least cost is known to hold."""
    ruled_out: int | None = None
    """At the limit: no route has this many moves or fewer."""
    seconds: float = 0
    at_least: Cost | None = None
    """At the limit: no route costs less."""
    known: Proved = Proved()  # noqa: RUF009
    """What `optimal` was judged by."""
    gave_up: bool = False
    """Its status is "limit" because it left something out, and not for want of budget."""
    left_out: tuple[Any, ...] = ()
    """The first few states at which it did so, if its loop says."""


@dataclass
class Stop:
    """Where a run stood when it ended."""

    taken: int = 0
    latest: tuple[Entry | None, Entry | None] = None, None
    """The last node taken forward, and the last taken backward."""
    bound: Cost | None = None
    """Of the last round that began."""
    goal: Node | None = None
    refused: Node | None = None
    """The node that would have been taken next, if the budget ran out."""
    gave_up: bool = False
    left_out: tuple[Any, ...] = ()


def conclude(problem: Subject, algorithm: Algorithm, rules: Rules, stop: Stop) -> Outcome:
    if stop.goal:
        return _found(problem, algorithm, rules, stop, stop.goal)
    if algorithm.genuine and not stop.gave_up:
        if not stop.refused:
            return Outcome("solved" if problem.traits.traversal else "unsolvable", stop.taken)
        if obstacle_of(problem):
            return Outcome("unsolvable", stop.taken)
    if not stop.refused or (problem.traits.traversal and algorithm.finds != "fewest"):
        return Outcome("limit", stop.taken, gave_up=stop.gave_up, left_out=stop.left_out)
    if algorithm.finds == "fewest":
        return Outcome("limit", stop.taken, ruled_out=len(problem.opening) + _finished_layers(stop))
    if algorithm.finds == "cheapest" and algorithm.is_optimal_on(problem, rules):
        # While its promise holds, a search takes no g + h that is over the least cost.
        at_least = stop.refused.g + stop.refused.h if stop.bound is None else stop.bound
        return Outcome("limit", stop.taken, at_least=at_least)
    return Outcome("limit", stop.taken)


def _found(problem: Subject, algorithm: Algorithm, rules: Rules, stop: Stop, goal: Node) -> Outcome:
    route = [entry[MOVE] for entry in route_of(goal.entry)[1:]]
    known, loop = proved(problem), algorithm.loop(rules)
    # A route can refute its own estimate, even where there are far too many states for an audit.
    if algorithm.informed and not (known.admissible or known.consistent) and overestimates_along(goal):
        known = _UNSOUND
    else:
        known = algorithm.promise.findings(problem, loop, len(route))
    optimal = bool(algorithm.promise.condition(known, loop)) and not may_be_rounded(goal.g)
    leaves_goal_out = algorithm.has_conventions and not rules.convention.counts_goal
    expanded = stop.taken - (leaves_goal_out and goal.entry is stop.latest[FORWARD])
    moves = *(move for move, _, _ in problem.opening), *route
    return Outcome("solved", expanded, moves, goal.g, optimal, known=known)


def _finished_layers(stop: Stop) -> int:
    """A search that goes layer by layer has finished every one above that in hand."""
    depth = sum(len(route_of(node)) - 1 for node in stop.latest if node)
    return max((depth if stop.bound is None else int(stop.bound)) - 1, 0)
