"""A search on a budget, and what it proved."""

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass
from time import perf_counter
from typing import Generic, Literal

from solver.pace import breathe
from solver.puzzle import Puzzle, State
from solver.search.algorithms import choose
from solver.search.expansion import Expansion, Route, route_to

Status = Literal["solved", "unsolvable", "limit"]

_MOVES_PER_BREATH = 64


@dataclass(frozen=True)
class Budget:
    """Work is counted, never timed, so that a search ends at the same step on every machine."""

    states: int = 1_000_000
    moves: int = 5_000_000


FULL_BUDGET = Budget()


@dataclass(frozen=True)
class Outcome:
    status: Status
    expanded: int
    moves: tuple[str, ...] = ()
    cost: int | None = None
    optimal: bool = False
    """Whether a route was found, by an algorithm that guarantees the least cost on this puzzle."""
    ruled_out: int | None = None
    """At the limit: no route has this many moves or fewer."""
    seconds: float = 0


class Search(Generic[State]):
    """Iterate over it for the expansions; when they run out, `outcome` is set."""

    def __init__(self, puzzle: Puzzle[State], algorithm: str | None = None, budget: Budget = FULL_BUDGET):
        self.puzzle = puzzle
        self.algorithm = choose(puzzle, algorithm)
        self.budget = budget
        self.outcome: Outcome | None = None

    def __iter__(self) -> Iterator[Expansion[State]]:
        began = perf_counter()
        expansions = self.algorithm.expand(self.puzzle)
        heft, budget = self.puzzle.heft, self.budget
        latest: dict[int, Expansion[State]] = {}
        found = [0, 0]
        expanded = tried = next_breath = 0
        while True:
            # Ask first: a search whose answer needs no more work is not over its budget.
            try:
                expansion = next(expansions)
            except StopIteration as end:
                self.outcome = self._finish(end.value, expanded, perf_counter() - began)
                return
            states = found[0] + found[1]
            if states >= budget.states or tried >= budget.moves:
                ruled_out = self._ruled_out(list(latest.values()))
                self.outcome = Outcome("limit", expanded, ruled_out=ruled_out, seconds=perf_counter() - began)
                return
            if tried >= next_breath:
                next_breath = tried + _MOVES_PER_BREATH
                breathe(states)
            expanded += 1
            tried += len(expansion.edges) * heft(expansion.state)
            found[expansion.side] = len(expansion.seen)
            latest[expansion.side] = expansion
            yield expansion

    def _finish(self, route: Route | None, expanded: int, seconds: float) -> Outcome:
        if route is None:
            return Outcome("unsolvable" if self.algorithm.complete else "limit", expanded, seconds=seconds)
        moves = [move for move, _, _ in self.puzzle.opening] + route
        state, total = self.puzzle.start, sum(cost for _, _, cost in self.puzzle.opening)
        for move in route:
            breathe()
            _, state, cost = self.puzzle.play(state, move)
            total += cost
        optimal = self.algorithm.is_optimal_on(self.puzzle)
        return Outcome("solved", expanded, tuple(moves), total, optimal, seconds=seconds)

    def _ruled_out(self, latest: list[Expansion[State]]) -> int | None:
        """Only a search that goes layer by layer knows this: it has finished every layer above."""
        if self.algorithm.finds != "fewest" or not latest:
            return None
        depth = sum(len(route_to(expansion.state, expansion.seen)) for expansion in latest)
        return len(self.puzzle.opening) + max(depth - 1, 0)


def solve(puzzle: Puzzle[State], algorithm: str | None = None, budget: Budget = FULL_BUDGET) -> Outcome:
    """Run a search to its end. The default algorithm finds the optimum."""
    search = Search(puzzle, algorithm, budget)
    deque(search, maxlen=0)
    assert search.outcome
    return search.outcome
