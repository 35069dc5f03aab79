"""A* run to its end under one estimate: how much work it did, and where it went wrong."""

from bisect import bisect_left
from collections.abc import Hashable
from dataclasses import dataclass
from typing import Any

from cachetools import LRUCache

from solver.analysis.audit import exceeds, with_root
from solver.coach import COACH_BUDGET, best, prospect
from solver.coach.attempt import replay
from solver.mixins.search import guide_of
from solver.puzzle import Puzzle
from solver.runtime.cache import shared
from solver.search import Outcome, Search
from solver.search.algorithms.astar import ASTAR
from solver.search.conventions import Rules
from solver.search.facts import Node
from solver.text import Text, say


@dataclass(frozen=True)
class Trial:
    outcome: Outcome
    goal: Node | None
    branching: float | None
    """The effective branching factor."""


def _search(puzzle: Puzzle[Any], rules: Rules) -> Search[Any]:
    return Search(puzzle, ASTAR, COACH_BUDGET, rules.convention.name, rules.ties.name)


def guidance_key(puzzle: Puzzle[Any], rules: Rules) -> Hashable:
    guide = guide_of(puzzle)
    return guide.plain.key, guide.estimate.name, guide.weight, rules.convention.name, rules.ties.name


@shared(LRUCache(300_000, lambda trial: 50 + 5 * len(trial.outcome.moves)), key=guidance_key)
def trial(puzzle: Puzzle[Any], rules: Rules) -> Trial:
    search = _search(puzzle, rules)
    outcome = search.finish()
    depth = len(search.goal.path()) if search.goal else 0
    expanded = outcome.expanded - rules.convention.counts_goal
    return Trial(outcome, search.goal, branching_factor(expanded, depth) if depth else None)


def branching_factor(expanded: int, depth: int) -> float:
    """The b for which b + b² + … + b^depth = expanded: how a tree as deep and as large would branch."""
    low, high = 1.0, expanded ** (1 / depth)
    for _ in range(40):
        b = (low + high) / 2
        is_short = b > 1 and b * (b**depth - 1) / (b - 1) < expanded
        low, high = (b, high) if is_short else (low, b)
    return round(low, 3)


def misses_optimum(puzzle: Puzzle[Any], rules: Rules) -> bool:
    """Whether its route is known to cost more than the best."""
    outcome = trial(puzzle, rules).outcome
    if outcome.cost is None or outcome.optimal:
        return False
    least = best(guide_of(puzzle).plain).cost
    return least is not None and exceeds(outcome.cost, least)


def wrong_turn(puzzle: Puzzle[Any], rules: Rules) -> tuple[int, Text] | None:
    """The step that took the first node of its route from which the best is out of reach."""
    goal, plain = trial(puzzle, rules).goal, guide_of(puzzle).plain
    if not goal or not misses_optimum(puzzle, rules):
        return None
    route, cheapest = with_root(goal), replay(plain, best(plain).moves)

    def total(node: Node) -> Any:
        left = prospect(plain, node.state).cost
        return None if left is None else node.g + left

    def is_astray(node: Node) -> bool:
        return total(node) is not None and exceeds(total(node), cheapest.cost)

    astray = route[bisect_left(route, True, key=is_astray)]
    if total(astray.parent or astray) is None:  # The coach cannot tell whether it strayed sooner.
        return None
    taken = set()
    for step, expansion in enumerate(_search(puzzle, rules), 1):  # noqa: B007
        if expansion.node.number == astray.number:
            break
        taken.add(expansion.state)
    told = say(
        "It went wrong at step {step}: it took {state} at a cost of {g} so far, "
        "and no route on from there totals less than {total}.",
        step=step,
        state=puzzle.name_state(astray.state),
        g=astray.g,
        total=total(astray),
    )
    stops = list(zip(cheapest.states, cheapest.costs, strict=True))[len(plain.opening) :]
    state, g = next((stop for stop in stops if stop[0] not in taken), stops[-1])
    h = puzzle.estimate(state)
    if g + h >= astray.g + astray.h and state != astray.state:
        waiting = say(
            "{state}, on a cheapest route, looked no better: {g} so far plus an estimate of {h}.",
            state=puzzle.name_state(state),
            g=g,
            h=h,
        )
        told = say("{summary} {note}", summary=told, note=waiting)
    return step, told
