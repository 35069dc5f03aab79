"""Exercises on estimates. Each is set only where it is known that it can be done, and is marked at once."""

from collections.abc import Iterator
from dataclasses import dataclass
from math import inf
from typing import Any

from solver.analysis.audit import Audit, exceeds
from solver.analysis.state_space import StateSpace
from solver.coach import best
from solver.coach.attempt import replay
from solver.laboratory.trials import misses_optimum, trial
from solver.mixins.abilities import editable_states
from solver.mixins.estimates import ZERO
from solver.mixins.search import guide_of
from solver.puzzle import Puzzle
from solver.search import Search
from solver.search.algorithms.astar import ASTAR
from solver.search.conventions import STANDARD, Rules
from solver.search.guidance import guided
from solver.text import Text, say, say_n

HEAVY = 2, 5, 10
"""Weights that are tried, to see whether A* can be led astray."""


@dataclass(frozen=True)
class Exercise:
    name: str
    task: Text
    done: bool
    mark: Text
    fault: str
    """Unless it is done, the name of what is wrong."""


def exercises(puzzle: Puzzle[Any], rules: Rules, space: StateSpace, found: Audit) -> Iterator[Exercise]:
    plain = guide_of(puzzle).plain
    by_hand = editable_states(plain) and space.to_go[0] < inf
    if by_hand and _can_be_inconsistent(space):
        yield _inconsistent(puzzle, found)
    can_stray = (
        _can_be_misled(plain, space)
        if by_hand
        else any(misses_optimum(guided(puzzle, weight=weight), rules) for weight in HEAVY)
    )
    if can_stray:
        yield _wrong_route(puzzle, rules)
    if by_hand and space.to_go[0] and not _beeline(guided(plain, ZERO.name, 1), rules).done:
        yield _beeline(puzzle, rules)


def _can_be_inconsistent(space: StateSpace) -> bool:
    """Where a move costs less than the true cost to go, h may be the truth before it, and 0 after it."""
    moves = zip(space.tails, space.heads, space.costs, strict=True)
    return any(tail != head and cost < space.to_go[tail] < inf for tail, head, cost in moves)


def _inconsistent(puzzle: Puzzle[Any], found: Audit) -> Exercise:
    task = say("Make the estimates admissible but not consistent.")
    done = not found.overestimates and bool(found.drops)
    if done:
        mark = say("No estimate is too high, and yet one move lowers it by more than the move costs.")
    elif found.overestimates:
        mark = say("The estimate at {state} is too high.", state=puzzle.spell(found.overestimates[0].state))
    else:
        mark = say("Along some edge, the estimate must fall by more than that edge costs.")
    return Exercise("inconsistent", task, done, mark, "too-high" if found.overestimates else "consistent")


def _can_be_misled(plain: Puzzle[Any], space: StateSpace) -> bool:
    """By a huge estimate at some one state of a cheapest route."""
    huge = sum(space.costs) + 1
    for state in replay(plain, best(plain).moves).states[1:-1]:
        shunning = plain.varied(estimate=lambda other, shunned=state: huge * (other == shunned))
        cost = Search(shunning, ASTAR, convention=STANDARD.name).finish().cost
        if cost is not None and exceeds(cost, space.to_go[0]):
            return True
    return False


def _wrong_route(puzzle: Puzzle[Any], rules: Rules) -> Exercise:
    done, cost = misses_optimum(puzzle, rules), trial(puzzle, rules).outcome.cost
    least = best(guide_of(puzzle).plain).cost
    mark = (
        say("Its route costs {cost}, and the cheapest costs {least}.", cost=cost or 0, least=least or 0)
        if done
        else say("A* has to believe that the cheapest route costs more than it does.")
    )
    return Exercise("wrong", say("Make A* return the wrong route."), done, mark, "still-best")


def _beeline(puzzle: Puzzle[Any], rules: Rules) -> Exercise:
    outcome = trial(puzzle, rules).outcome
    spare = outcome.expanded - rules.convention.counts_goal - len(outcome.moves)
    if is_astray := outcome.cost is None or misses_optimum(puzzle, rules):
        done, mark = False, say("It does not find a cheapest route.")
    elif spare:
        done, mark = False, say_n("{n} expansion is wasted.", "{n} expansions are wasted.", spare)
    else:
        done, mark = True, say("Not one expansion is wasted.")
    return Exercise(
        "beeline",
        say("Make A* expand only a cheapest route."),
        done,
        mark,
        "not-best" if is_astray else "wasted",
    )
