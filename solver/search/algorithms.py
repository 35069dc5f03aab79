"""The algorithms by name: what each one promises, and why one may not apply."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Literal

from solver.puzzle import Puzzle
from solver.search.best_first import astar, best_first, dijkstra
from solver.search.bidirectional import bidirectional
from solver.search.expansion import Expansions
from solver.search.uninformed import bfs, dfs
from solver.text import BadInput, Text, excerpt, say


@dataclass(frozen=True)
class Algorithm:
    name: str
    title: Text
    expand: Callable[[Puzzle[Any]], Expansions[Any]]
    finds: Literal["fewest", "cheapest", "any"]
    """Which route it promises: the fewest moves, the least cost, or just some route."""
    refusal: Text
    """Why a puzzle would not offer it."""
    built_on: tuple[Callable[..., object], ...] = ()
    """What else a reader of its source needs to see."""
    complete: bool = True
    """Whether an empty queue proves that there is no route."""

    def roots(self, puzzle: Puzzle[Any]) -> list[Any]:
        """The states that it has seen before its first expansion."""
        if self.expand is bidirectional and not puzzle.is_goal(puzzle.start):
            return [puzzle.start, *puzzle.goals()]
        variant = puzzle.forgetful() if self.expand is forgetful else None
        return [(variant or puzzle).start]

    def is_optimal_on(self, puzzle: Puzzle[Any]) -> bool:
        return self.finds == "cheapest" or (self.finds == "fewest" and puzzle.equal_costs)


def forgetful(puzzle: Puzzle[Any]) -> Expansions[Any]:
    """The classic mistake: the same BFS, on states that compare equal when they are not."""
    return bfs(puzzle.forgetful() or puzzle)


_UNSUITED = say("it does not suit this puzzle")

ALGORITHMS = {
    algorithm.name: algorithm
    for algorithm in [
        Algorithm("bfs", say("BFS"), bfs, "fewest", _UNSUITED),
        Algorithm("dfs", say("DFS"), dfs, "any", _UNSUITED),
        Algorithm(
            "dijkstra",
            say("Dijkstra"),
            dijkstra,
            "cheapest",
            say("every move costs the same, so it would only repeat BFS"),
            (best_first,),
        ),
        Algorithm(
            "astar",
            say("A*"),
            astar,
            "cheapest",
            say("this puzzle has no estimate of how far the goal is"),
            (best_first,),
        ),
        Algorithm(
            "bidirectional",
            say("Bidirectional BFS"),
            bidirectional,
            "fewest",
            say("this puzzle's moves cannot be run backward from the goal"),
        ),
        Algorithm(
            "forgetful",
            say("Mistaken BFS"),
            forgetful,
            "any",
            say("this puzzle's states have nothing to forget"),
            (bfs,),
            complete=False,
        ),
    ]
}


def offered(puzzle: Puzzle[Any]) -> list[str]:
    """The names of the algorithms that apply, the default first."""
    return [*puzzle.algorithms, *(["forgetful"] if puzzle.forgetful() else [])]


def choose(puzzle: Puzzle[Any], name: str | None = None) -> Algorithm:
    """The algorithm of that name (or the default), or BadInput that says why it does not apply."""
    name = name or puzzle.algorithms[0]
    allowed = ", ".join(puzzle.algorithms)
    if name not in ALGORITHMS:
        raise BadInput(
            "unknown-algorithm",
            "algorithm must be one of {allowed}, not “{typed}”.",
            allowed=allowed,
            typed=excerpt(name),
        )
    if name not in offered(puzzle):
        raise BadInput(
            "algorithm-refused",
            "The algorithm {name} is not offered here: {why}. Choose from {allowed}.",
            name=name,
            why=puzzle.refusals.get(name, ALGORITHMS[name].refusal),
            allowed=allowed,
        )
    return ALGORITHMS[name]
