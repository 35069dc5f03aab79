"""A walk over the states of a problem, for the checks that have no goal to stop at."""

from collections import deque
from collections.abc import Iterator
from typing import Generic

from solver.mixins.abilities import work_per_move
from solver.mixins.search import SearchMixin
from solver.problem import State, Step
from solver.runtime.meter import Budget, Meter

MOST_STATES = 200_000  # Room for the 181,440 positions of the 8-puzzle.
MOVES_PER_STATE = 5


class Survey(Generic[State]):
    """Iterate over it for each state, its depth and its moves, the nearest first."""

    def __init__(self, problem: SearchMixin[State], most: int = MOST_STATES) -> None:
        self.problem, self.most = problem, most
        self.complete = False
        """Whether it came to the end of the states, and not of its budget."""

    def __iter__(self) -> Iterator[tuple[State, int, list[Step[State]]]]:
        problem = self.problem
        queue, seen = deque([(problem.start, 0)]), {problem.start}
        meter = Meter(Budget(self.most, self.most * MOVES_PER_STATE + 1))
        while queue and not meter.is_spent:
            state, depth = queue.popleft()
            steps, known = list(problem.moves(state)), len(seen)
            yield state, depth, steps
            for _, child, _ in steps:
                if child not in seen:
                    seen.add(child)
                    queue.append((child, depth + 1))
            meter.count(len(steps) * work_per_move(problem, state), len(seen) - known)
        self.complete = not queue
