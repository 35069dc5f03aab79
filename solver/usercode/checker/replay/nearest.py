"""The correct search that is nearest to a wrong one, so that where they part is a fault and not a habit."""

from collections.abc import Callable
from dataclasses import replace
from itertools import takewhile
from operator import eq
from typing import Any, cast

from solver.explain.frontiers import frontier_words
from solver.mixins.abilities import ListedStates
from solver.puzzle import Puzzle
from solver.search import Algorithm, Search
from solver.search.conventions import NAME, Rules
from solver.search.facts import Node, Subject
from solver.search.frontiers import Frontier, PriorityQueue
from solver.search.loop import Loop
from solver.search.loops import IF_CHEAPER, IF_UNSEEN, OWN_ROUTE
from solver.search.loops.closed import CLOSED_SET
from solver.search.words import Words
from solver.text import say
from solver.usercode.checker.replay.recorded import Recorder

# Any order within a layer is breadth first, and any order within a family is depth first.
_BY_DEPTH: dict[str, tuple[Callable[[Node], int], str, Words]] = {
    "bfs": (
        lambda node: len(node.path()),
        "len(moves_of(trail)) + 1",
        Words(order=say("fewest moves first"), take=say("Nothing waiting is nearer the start than {state}.")),
    ),
    "dfs": (
        lambda node: -len(node.path()),
        "-len(moves_of(trail)) - 1",
        Words(order=say("deepest first"), take=say("Nothing waiting is deeper than {state}.")),
    ),
}
_LOOPS: dict[str, tuple[Loop, ...]] = {
    "bfs": (IF_UNSEEN, CLOSED_SET),
    "dfs": (CLOSED_SET, IF_UNSEEN, OWN_ROUTE),
    "dijkstra": (IF_CHEAPER, CLOSED_SET),
    "astar": (IF_CHEAPER, CLOSED_SET),
    "greedy": (IF_UNSEEN, CLOSED_SET, IF_CHEAPER),
}


def nearest_correct(recorder: Recorder) -> Algorithm | None:
    """For the failing graph only. It settles every tie as the student did, and keeps the nearest convention.

    None for a search that deepens or works from both ends: much of what those do needs no call.
    """
    graph, claim = recorder.failing, recorder.verdict.student.claim
    if graph is None or claim.name not in _LOOPS or claim.from_both_ends:
        return None
    theirs = _entries(graph, recorder.algorithm)
    order = list(dict.fromkeys([*(entry[-1] for entry in theirs), *cast(ListedStates, graph).all_states()]))
    by_depth = _BY_DEPTH.get(claim.name)

    def frontier(problem: Subject, rules: Rules) -> Frontier:
        problem, rules = cast(Puzzle[Any], problem).varied(name_order=order.index), Rules(ties=NAME)
        if by_depth:
            return PriorityQueue(problem, rules, by_depth[0], by_depth[1], informed=False)
        return claim.algorithm.frontier(problem, rules)

    words = frontier_words(claim.algorithm.frontier(graph, Rules())) | claim.algorithm.words
    correct = replace(
        claim.algorithm,
        name=f"correct-{recorder.verdict.function}",
        title=say("{algorithm} (correct)", algorithm=claim.algorithm.title),
        frontier=frontier,
        words=words
        | (by_depth[2] if by_depth else {})
        | Words(tie_rule=say("Ties are settled as your code settled them.")),
        applies=recorder.is_failing_graph,
        refusal=say("it is only for the graph that your search gets wrong"),
        beside=recorder.algorithm.name,
        aliases=(),
    )
    return max(
        (replace(correct, loops=loop) for loop in _LOOPS[claim.name]),
        key=lambda each: sum(takewhile(bool, map(eq, _entries(graph, each), theirs))),
    )


def _entries(graph: Puzzle[str], algorithm: Algorithm) -> list[tuple[str, ...]]:
    """The route to each state that it takes, in order."""
    return [(graph.start, *(node.state for node in taken.node.path())) for taken in Search(graph, algorithm)]
