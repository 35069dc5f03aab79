"""A search on a budget."""

from collections import deque
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice
from time import perf_counter
from typing import Generic

from solver.mixins.abilities import Growing
from solver.mixins.proofs import obstacle_of
from solver.problem import Problem, State
from solver.puzzle import Puzzle, as_puzzle
from solver.runtime.gc import collecting_rarely
from solver.runtime.meter import FULL_BUDGET, Budget, Meter
from solver.search.algorithm import Algorithm
from solver.search.algorithms import ALWAYS_OPTIMAL, PARAMETERS, choose
from solver.search.completeness import covers_all, is_proved_complete
from solver.search.conventions import STANDARD, rules_for
from solver.search.expansion import Expansion, expansions
from solver.search.facts import (
    BEGIN,
    CHEAPER,
    DROPPED,
    MOVE,
    PARENT,
    ROUND,
    SEEN,
    STATE,
    TAKEN,
    VERDICT,
    Entry,
    G,
    LeftOut,
    Node,
    Record,
)
from solver.search.guidance import guided
from solver.search.outcome import Outcome, Stop, conclude
from solver.text import BadInput

_IS_NEW_STATE = [verdict not in (SEEN, CHEAPER) for verdict in range(BEGIN)]
"""For each verdict, whether it adds to the states that a budget counts."""


class Search(Generic[State]):
    """Iterate over it for the expansions; when they run out, `outcome` is set."""

    def __init__(
        self,
        puzzle: Problem[State],
        algorithm: str | Algorithm | None = None,
        budget: Budget = FULL_BUDGET,
        convention: str | None = None,
        ties: str | None = None,
        estimate: str | None = None,
        weight: str | float | None = None,
        **parameters: str | int | None,
    ) -> None:
        """Of the `parameters`, such as depth=3, the algorithm takes only its own."""
        if unknown := parameters.keys() - PARAMETERS.keys():
            raise TypeError(f"No algorithm has a parameter {min(unknown)!r}.")
        self.puzzle = guided(as_puzzle(puzzle), estimate, weight)
        chosen = algorithm if isinstance(algorithm, Algorithm) else choose(self.puzzle, algorithm)
        self.algorithm = chosen.given(parameters)
        self.budget = budget
        self.rules = rules_for(self.puzzle, convention, ties)
        self.loop = self.algorithm.loop(self.rules)
        self.frontier = self.algorithm.frontier(self.puzzle, self.rules)
        """An empty one of its kind. Each run has its own."""
        self.outcome: Outcome | None = None
        self.goal: Node | None = None

    def node(self, entry: Entry) -> Node:
        return Node(entry, self.puzzle.estimate if self.algorithm.informed else None)

    def roots(self) -> list[Node]:
        """The start, then any goals that it searches back from."""
        event, start, goals = next(self.records())
        return list(map(self.node, [start, *(goals if event == BEGIN else ())]))

    def __iter__(self) -> Iterator[Expansion[State]]:
        return expansions(self.records(), self.node, self.loop.compares_costs)

    @collecting_rarely()
    def finish(self, order: list[State] | None = None) -> Outcome:
        """Run it to its end, adding each state that it takes to `order`."""
        began, patience = perf_counter(), self.puzzle.traits.obstacle_after
        records = self.records(is_read=order is not None or bool(patience))
        taken = (node[STATE] for event, node, _ in records if event >= TAKEN)
        if patience is not None:
            first = list(islice(taken, patience))
            if order is not None:
                order += first
            if len(first) == patience and obstacle_of(self.puzzle):
                self.outcome = Outcome("unsolvable", patience, seconds=perf_counter() - began)
                return self.outcome
        if order is not None:
            order += taken
        deque(records, maxlen=0)
        assert self.outcome
        return self.outcome

    def records(self, is_read: bool = True) -> Iterator[Record]:
        """The loop's own, while the budget lasts. Everything that runs a search runs it through here.

        If nobody is to read them, they are counted all the same, and not handed on.
        """
        began, algorithm, loop = perf_counter(), self.algorithm, self.loop
        problem = algorithm.mistake(self.puzzle) if algorithm.mistake else self.puzzle
        frontier, meter = algorithm.frontier(self.puzzle, self.rules), Meter(self.budget)
        records, stop = loop.search(problem, frontier, **loop.options, **algorithm.arguments), Stop()
        is_checked = algorithm.genuine and not is_proved_complete(loop, frontier)
        work = problem.work_per_move if isinstance(problem, Growing) else None
        expanded, taken, forward, backward = set(), 0, None, None
        table: dict[State, Entry] | None = None
        states, moves, room = 0, 0, 0  # `moves` are those that the meter has yet to hear of: at most `room`.
        while True:
            try:
                event, node, detail = record = next(records)
            except StopIteration as end:
                if isinstance(end.value, LeftOut):
                    stop.gave_up, stop.left_out = True, tuple(end.value)
                else:
                    stop.goal = end.value and self.node(end.value)
                break
            if (parent := node[PARENT]) is not None and node[G] < parent[G]:
                raise BadInput("negative-cost", "The move {move} has a negative cost.", move=node[MOVE])
            if event >= TAKEN:
                if moves >= room:  # No move makes more than one state.
                    moves, room = 0, meter.count(moves, states - meter.states)
                    # Asked only now: a search whose answer needs no more work is not over its budget.
                    if room <= 0 and taken:
                        stop.refused = self.node(node)
                        break
                taken += 1
                if event == TAKEN:
                    forward = node
                else:
                    backward = node
                if detail is not None:
                    moves += len(detail) * work(node[STATE]) if work else len(detail)
                    if table is not None:
                        states = len(table)
                    else:
                        for edge in detail:
                            if _IS_NEW_STATE[edge[VERDICT]]:
                                states += 1
                    if is_checked:
                        expanded.add(node[STATE])
            elif event != DROPPED:
                if isinstance(detail, dict):
                    table, detail, record = detail, (), (event, node, ())
                states, room = states + (1 + len(detail) if event == BEGIN else 1), 0
                stop.bound = detail if event == ROUND else None
            if is_read:
                yield record
        stop.taken, stop.latest, seconds = taken, (forward, backward), perf_counter() - began
        stop.gave_up |= is_checked and not (stop.goal or stop.refused or covers_all(problem, expanded))
        self.goal = stop.goal
        self.outcome = replace(conclude(self.puzzle, algorithm, self.rules, stop), seconds=seconds)


@collecting_rarely()  # The search is freed before the collector comes back.
def solve(
    puzzle: Problem[State],
    algorithm: str | None = None,
    budget: Budget = FULL_BUDGET,
    convention: str | None = None,
    ties: str | None = None,
    estimate: str | None = None,
    weight: str | float | None = None,
    **parameters: str | int | None,
) -> Outcome:
    """Run a search to its end."""
    return Search(puzzle, algorithm, budget, convention, ties, estimate, weight, **parameters).finish()


def solve_best(puzzle: Puzzle[State], budget: Budget = FULL_BUDGET) -> Outcome:
    """The optimum or nothing, even where the puzzle's own default promises more than it can keep."""
    outcome = solve(puzzle, budget=budget, convention=STANDARD.name)
    if outcome.cost is None or outcome.optimal:
        return outcome
    return Search(puzzle, ALWAYS_OPTIMAL, budget, STANDARD.name).finish()
