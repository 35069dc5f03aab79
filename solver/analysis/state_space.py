"""The states of a problem, each with its true cost to go."""

from array import array
from collections.abc import Hashable, Iterator, Sequence
from heapq import heappop, heappush
from itertools import chain, count
from math import inf
from operator import attrgetter
from typing import Any

from cachetools import LRUCache

from solver.analysis.survey import MOST_STATES, Survey
from solver.mixins.abilities import ListedStates
from solver.mixins.estimates import Estimate
from solver.mixins.proofs import follows
from solver.mixins.search import SearchMixin
from solver.problem import Cost
from solver.runtime.cache import shared
from solver.runtime.pace import paced


class StateSpace:
    """States and moves are known by number, the nearest first. Each list is indexed by one or the other."""

    def __init__(self, problem: SearchMixin[Any], unreached: Sequence[Any] = ()) -> None:
        """With `unreached`, it goes on to whichever of those states the start does not lead to."""
        self.states = [problem.start]
        self.tails, self.heads = array("i"), array("i")
        self.moves: list[str] = []
        self.costs: list[Cost] = []
        numbers, survey = {problem.start: 0}, Survey(problem)

        def the_rest() -> Iterator[tuple[Any, int, Any]]:
            rest = [state for state in paced(unreached) if state not in numbers] if survey.complete else []
            numbers.update(zip(rest, count(len(self.states))))
            self.states += rest
            for state in paced(rest):
                yield state, 0, problem.moves(state)

        for tail, (_, _, steps) in enumerate(chain(survey, the_rest())):
            for move, child, cost in steps:
                if (head := numbers.setdefault(child, len(numbers))) == len(self.states):
                    self.states.append(child)
                self.tails.append(tail)
                self.heads.append(head)
                self.moves.append(move)
                self.costs.append(cost)
        self.complete = survey.complete
        """If not, a cost to go is that of some route, and there may be a cheaper one off the edge."""
        self.to_go = self._costs_to_go(problem)
        """Infinite where no goal is in reach."""
        self.heights = shared({}, key=attrgetter("name"))(self._heights)

    def _heights(self, estimate: Estimate) -> list[Cost]:
        """What the estimate says of each state."""
        return list(map(estimate.of, paced(self.states)))

    def _costs_to_go(self, problem: SearchMixin[Any]) -> list[Cost]:
        """Dijkstra's algorithm, backward from every goal at once."""
        ways_in: list[list[int]] = [[] for _ in self.states]
        for move, head in enumerate(paced(self.heads)):
            ways_in[head].append(move)
        to_go = [0 if problem.is_goal(state) else inf for state in paced(self.states)]
        heap = [(left, state) for state, left in enumerate(to_go) if not left]
        for left, state in paced(_draining(heap)):
            if left == to_go[state]:
                for move in ways_in[state]:
                    if (through := left + self.costs[move]) < to_go[before := self.tails[move]]:
                        to_go[before] = through
                        heappush(heap, (through, before))
        return to_go


def _draining(heap: list[tuple[Cost, int]]) -> Iterator[tuple[Cost, int]]:
    while heap:
        yield heappop(heap)


def _instance(problem: Any, states: Sequence[Any]) -> tuple[type, Hashable, bool]:
    return type(problem), problem.key, bool(states)


_shared_space = shared(LRUCache(MOST_STATES * 5 // 2, lambda space: 500 + len(space.states)), key=_instance)(
    StateSpace
)


def state_space_of(problem: SearchMixin[Any], reachable_only: bool = False) -> StateSpace:
    """One is shared among problems only if their parameters say all that there is to say of them."""
    plain = problem.guide.plain if problem.guide else problem
    is_named = getattr(plain, "parameters", None) and follows(plain, type(plain))
    states = problem.all_states() if isinstance(problem, ListedStates) and not reachable_only else ()
    return _shared_space(problem, states) if is_named else StateSpace(problem, states)
