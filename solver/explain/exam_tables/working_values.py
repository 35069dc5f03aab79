"""The table that exams ask of a search by cost: order of labelling, final value and working values."""

from dataclasses import dataclass, field
from typing import Any

from solver.analysis.survey import Survey
from solver.problem import Cost
from solver.search import Search
from solver.search.facts import Node

MOST_STATES, MOST_STEPS = 30, 100


@dataclass(frozen=True)
class Value:
    g: Cost
    step: int
    tried: int
    """When it was written: after so many of that step's moves."""


@dataclass(frozen=True)
class Final(Value):
    order: int


@dataclass
class Label:
    state: str
    h: Cost
    working: list[Value] = field(default_factory=list)
    """Each is lower than the one before."""
    finals: list[Final] = field(default_factory=list)
    """More than one, if the state was reopened."""


def labels(search: Search[Any]) -> list[Label] | None:
    """One for each state, in the order found, or by name. None if the search is too large, or not by cost."""
    if search.algorithm.finds != "cheapest" or search.frontier.order != "least":
        return None
    puzzle, found, order = search.puzzle, dict[Any, Label](), 0

    def label(state: Any) -> Label:
        if state not in found:
            found[state] = Label(
                puzzle.spell(state), puzzle.estimate(state) if search.algorithm.informed else 0
            )
        return found[state]

    def offer(node: Node, step: int, tried: int) -> None:
        known = label(node.state)
        is_closed = known.finals and not search.loop.reopens
        if not is_closed and (not known.working or node.g < known.working[-1].g):
            known.working.append(Value(node.g, step, tried))

    offer(search.roots()[0], 0, 0)
    for step, expansion in enumerate(search, 1):
        finals, g = label(expansion.state).finals, expansion.node.g
        if not finals or g < finals[-1].g:
            order += 1
            finals.append(Final(g, step, 0, order))
        for place, child in enumerate(expansion.children, 1):
            if child:
                offer(child, step, place)
        if step > MOST_STEPS or len(found) > MOST_STATES:
            return None
        if puzzle.is_goal(expansion.state):
            break  # Its ending would set about proving the route optimal.
    if not puzzle.traits.has_names:
        return list(found.values())
    # A table of only those that are reached would give part of the answer away.
    survey = Survey(puzzle, MOST_STATES)
    every = [state for state, _, _ in survey]
    return [label(state) for state in sorted(every if survey.complete else found, key=puzzle.name_order)]
