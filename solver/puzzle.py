"""A puzzle is a problem with a default for everything optional. Any problem can be given those."""

import copy
from collections.abc import Hashable, Iterator
from typing import Any, TypeVar

from solver.analysis.survey import Survey
from solver.costs import exact
from solver.mixins.address import AddressMixin
from solver.mixins.play import Choice, Clue, Entry, PlayMixin
from solver.mixins.proofs import Proved
from solver.mixins.traits import Traits
from solver.mixins.wording import WordingMixin, WorksheetNotes
from solver.problem import Cost, Problem, State, Step
from solver.text import BadInput, excerpt

__all__ = [
    "Choice",
    "Clue",
    "Cost",
    "Entry",
    "Proved",
    "Puzzle",
    "State",
    "Step",
    "Traits",
    "WorksheetNotes",
    "as_puzzle",
]

Same = TypeVar("Same", bound="Puzzle[Any]")


class Puzzle(AddressMixin[State], PlayMixin[State], WordingMixin):
    """One instance of a puzzle. Only `start`, `moves` and `is_goal` must be written."""

    start: State

    def read(self, spelled: str) -> State | None:
        """The state that `spell` spells so, if there is one. By default it is looked for from the start."""
        return next((state for state, _, _ in Survey(self) if self.spell(state) == spelled), None)

    def starting_from(self: Same, spelled: str) -> Same:
        """The same rules and goal, from a state that is spelled in an address."""
        state = self.read(spelled)
        if state is None:
            raise BadInput(
                "no-such-state",
                "{field} must be a state of this puzzle, such as “{example}”, not “{typed}”.",
                field="from",
                example=self.name_state(self.start),
                typed=excerpt(spelled),
            )
        moved = self.at(state)
        moved.parameters = {**self.parameters, "from": self.name_state(state)}
        return moved

    def varied(self, **changes: object) -> "Puzzle[State]":
        """A copy with some attributes replaced. A small `Problem` of your own is usually clearer."""
        other = copy.copy(self)
        vars(other).update(changes)
        return other


class _Bare(Puzzle[Any]):
    """A problem that is no Puzzle, given the default for all that it leaves out."""

    def __init__(self, problem: Problem[Any]) -> None:
        if missing := [part for part in ("start", "moves", "is_goal") if not hasattr(problem, part)]:
            raise BadInput(
                "not-a-problem",
                "A problem needs start, moves and is_goal. This has no {part}.",
                part=missing[0],
            )
        self.problem = problem
        self.start = problem.start
        for part in "estimate", "goals", "moves_into":
            setattr(self, part, getattr(problem, part, None) or getattr(self, part))

    def moves(self, state: Any) -> Iterator[Step[Any]]:
        for move, child, *cost in self.problem.moves(state):  # The cost may be left out.
            yield str(move), child, exact(cost[0]) if cost else 1

    def is_goal(self, state: Any) -> bool:
        return bool(self.problem.is_goal(state))

    @property
    def key(self) -> Hashable:
        return self, self.start


def as_puzzle(problem: Problem[State]) -> Puzzle[State]:
    return problem if isinstance(problem, Puzzle) else _Bare(problem)
