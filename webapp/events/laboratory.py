"""The laboratory. static/js/views/lab/types.js describes the replies."""

from collections.abc import Iterator
from math import inf
from typing import Any

from cachetools import LRUCache

from solver import Puzzle
from solver.analysis.audit import Audit, audit
from solver.analysis.state_space import StateSpace, state_space_of
from solver.coach import best
from solver.explain.ending import ending
from solver.laboratory.comparing import dominates, scatter
from solver.laboratory.exercises import exercises
from solver.laboratory.findings import (
    admissibility,
    consistency,
    holding,
    tell_drop,
    tell_overestimate,
)
from solver.laboratory.trials import guidance_key, misses_optimum, trial, wrong_turn
from solver.mixins.abilities import ListedStates, editable_states
from solver.mixins.search import estimates_of, guide_of
from solver.runtime.cache import shared
from solver.search.algorithms.astar import ASTAR
from solver.search.conventions import Rules, rules_for
from solver.search.guidance import guided, insist_on_estimate
from solver.text import Text
from webapp.events.group import EventGroup, Reply
from webapp.events.message import Message
from webapp.language import translate

events = EventGroup()


def _subject(message: Message) -> tuple[Puzzle[Any], Rules]:
    puzzle = message.puzzle()
    insist_on_estimate(puzzle, "mode=lab")
    rules = rules_for(puzzle, message.text("convention", ""), message.text("ties", ""))
    return guided(puzzle, message.text("estimate", ""), message.text("weight", "")), rules


@events.on("trial")
def run_trial(message: Message) -> Reply:
    puzzle, rules = _subject(message)
    tried = trial(puzzle, rules)
    outcome = tried.outcome
    return {
        "algorithm": ASTAR.name,
        "status": outcome.status,
        "expanded": outcome.expanded,
        "cost": outcome.cost,
        "dearer": misses_optimum(puzzle, rules),
        "branching": tried.branching,
        "text": translate(ending(puzzle, ASTAR, outcome)),
    }


def _faults(puzzle: Puzzle[Any], found: Audit) -> Iterator[Reply]:
    for over in found.overestimates:
        text = tell_overestimate(puzzle, over, found.complete)
        yield {"of": "admissible", "text": text, "state": puzzle.spell(over.state), "marked": []}
    for drop in found.drops:
        text, (move, _, _) = tell_drop(puzzle, drop), drop.step(puzzle)
        yield {
            "of": "consistent",
            "text": text,
            "state": puzzle.spell(drop.state),
            "marked": [move],
        }


def _by_hand(plain: Puzzle[Any], space: StateSpace) -> list[Reply]:
    states = editable_states(plain)
    to_go = {
        state: left for state, left in zip(space.states, space.to_go, strict=True) if states and left < inf
    }
    return [
        {"state": plain.spell(state), "h": plain.estimate(state), "true": to_go.get(state)}
        for state in states
    ]


def _translated(value: Any) -> Any:
    """Replies are shared by a whole class, in whatever languages it reads."""
    if isinstance(value, dict):
        return {key: _translated(part) for key, part in value.items()}
    if isinstance(value, list):
        return list(map(_translated, value))
    return translate(value) if isinstance(value, Text) else value


@events.on("audit")
def run_audit(message: Message) -> Reply:
    return dict(_translated(_audited(*_subject(message))))


@shared(LRUCache(64), key=guidance_key)
def _audited(puzzle: Puzzle[Any], rules: Rules) -> Reply:
    plain, space = guide_of(puzzle).plain, state_space_of(puzzle)
    found = audit(puzzle, trial(puzzle, rules).goal, space)
    admissible, consistent = holding(puzzle, found)
    step, why = wrong_turn(puzzle, rules) or (None, None)
    return {
        "admissible": {"holds": admissible, "text": admissibility(puzzle, found)},
        "consistent": {"holds": consistent, "text": consistency(puzzle, found)},
        "faults": list(_faults(puzzle, found)),
        "wrong": why and {"step": step, "text": why, "least": best(plain).cost},
        "start": plain.spell(plain.start),
        "points": scatter(puzzle, space),
        "complete": space.complete,
        "byHand": _by_hand(plain, space),
        "exercises": [
            {"name": each.name, "task": each.task, "done": each.done, "mark": each.mark}
            for each in exercises(puzzle, rules, space, found)
        ],
    }


@events.on("estimates")
def compare_estimates(message: Message) -> Reply:
    return _compared(guide_of(_subject(message)[0]).plain)


@shared(LRUCache(64), key=lambda plain: plain.key)
def _compared(plain: Puzzle[Any]) -> Reply:
    """Each unweighted. Dominance means something only among those that are admissible."""
    space = state_space_of(plain)
    guides = {name: guided(plain, name) for name in estimates_of(plain)}
    sound = {name: holding(puzzle, audit(puzzle, space=space))[0] for name, puzzle in guides.items()}
    rows = [
        {
            "name": name,
            "admissible": sound[name],
            "dominates": [
                other
                for other in guides
                if sound[name] and sound[other] and dominates(space, puzzle, guides[other])
            ],
        }
        for name, puzzle in guides.items()
    ]
    return {"rows": rows, "states": len(space.states), "complete": space.complete}


@events.on("set-estimates")
def set_estimates(message: Message) -> Reply:
    puzzle = message.puzzle()
    typed = message.texts("typed")
    given = puzzle.with_estimates(typed) if isinstance(puzzle, ListedStates) else puzzle.parameters
    return {"parameters": type(puzzle)(given).parameters}
