"""A budget, and the one way in which work is counted against it."""

from dataclasses import dataclass

from solver.runtime.pace import breathe

_WORK_PER_BREATH = 200


@dataclass(frozen=True)
class Budget:
    """Work is counted, never timed, so that a search ends at the same step on every machine."""

    states: int = 1_000_000
    """A state that is queued again counts again, unless the new entry replaces the old."""
    moves: int = 5_000_000


FULL_BUDGET = Budget()


class Meter:
    """Counts the states that some work holds and the moves that it has tried, and stops it for breath."""

    def __init__(self, budget: Budget) -> None:
        self.budget = budget
        self.states = self.moves = self._next_breath = 0

    @property
    def is_spent(self) -> bool:
        return self.states >= self.budget.states or self.moves >= self.budget.moves

    def count(self, moves: int, states: int) -> int:
        """Add this work, and say how many more moves may be tried before the meter must hear of them."""
        self.moves += moves
        self.states += states
        if self.moves + self.states >= self._next_breath:
            self._next_breath = self.moves + self.states + _WORK_PER_BREATH
            breathe(self.states)
        # Each move may bring a state with it.
        return min(_WORK_PER_BREATH // 2, self.budget.states - self.states, self.budget.moves - self.moves)
