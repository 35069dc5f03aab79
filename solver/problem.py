"""A problem is three things: a start, the moves from each state, and a test for the goal."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterable, Sequence
from typing import Generic, TypeVar

State = TypeVar("State", bound=Hashable)

Cost = float
"""Zero or more. Whole numbers, Decimals and Fractions will do too, and add exactly."""

Step = tuple[str, State, Cost]
"""A move, the state that it leads to, and its cost."""


class Problem(ABC, Generic[State]):
    """Any object that has `start`, `moves` and `is_goal` will do in place of one."""

    start: State

    @abstractmethod
    def moves(self, state: State) -> Iterable[Step[State]]:
        """Every legal move, always in the same order."""

    @abstractmethod
    def is_goal(self, state: State) -> bool: ...

    def estimate(self, state: State) -> Cost:
        """Optional, for A* and its kin: a guess at the cost still to go."""
        return 0

    def goals(self) -> Sequence[State]:
        """Optional, for searching backward: every goal state."""
        raise NotImplementedError

    def moves_into(self, state: State) -> Iterable[Step[State]]:
        """Optional, for searching backward: every move that leads here, and the state that it comes from."""
        raise NotImplementedError
