"""Naming a mistake in a trace, so that the same misunderstanding is known on anybody's instance."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from solver.problem import Cost
from solver.search.facts import CHEAPER, PARENT, STATE, Entry, G
from solver.tasks.traces.progress import Child, Progress, Referee
from solver.text import Text, say

KINDS = {
    "not-waiting": say("Took a state that was not waiting."),
    "expanded-twice": say("Expanded a state twice."),
    "tie": say("Settled a tie against the stated rule."),
    "like-greedy": say("Took the least estimate, as greedy search does."),
    "like-dijkstra": say("Took the least cost so far and left out the estimate, as Dijkstra does."),
    "like-dfs": say("Took a state that had just joined, as DFS does."),
    "like-bfs": say("Took the state that had waited longest, as BFS does."),
    "child-order": say("Took a state's children in the wrong order."),
    "out-of-turn": say("Took a state before its turn."),
    "left-out": say("Left out a step."),
    "goal-queued": say("Stopped when the goal was queued, before its turn came."),
    "unfinished": say("Stopped before the search was over."),
    "past-goal": say("Went on after the search was over."),
    "not-a-child": say("Queued a state that no move leads to from there."),
    "kept-seen": say("Queued a child that should be skipped."),
    "dropped-child": say("Left out a child that should join."),
    "dropped-cheaper": say("Missed a cheaper route to a state."),
    "move-only": say("Wrote the cost of one move, and not the cost so far."),
    "added-estimate": say("Added the estimate to the cost so far."),
    "wrong-sum": say("Added up a cost wrongly."),
}


class RowMistake(NamedTuple):
    code: str
    says: Text
    row: int
    steps: int = 1
    """How many steps it loses."""


def _misreading(referee: Referee, progress: Progress, taken: Entry, due: Entry) -> str:
    """Which other rule would have taken that entry."""
    live, search = referee.live(progress), referee.search
    if not any(entry is taken for entry in live):
        return "expanded-twice" if progress.has_taken(taken[STATE]) else "not-waiting"
    if search.frontier.order == "least":
        nodes, node = list(map(search.node, live)), search.node(taken)
        if any(referee.tied(due, [taken])):
            return "tie"
        if search.algorithm.informed and node.h == min(other.h for other in nodes):
            return "like-greedy"
        if search.algorithm.informed and node.g == min(other.g for other in nodes):
            return "like-dijkstra"
    elif taken[PARENT] is due[PARENT]:
        return "child-order"
    if search.frontier.order in ("oldest", "least") and taken[PARENT] is progress.steps[-1].taken:
        return "like-dfs"
    return "like-bfs" if taken is live[0] else "out-of-turn"


def wrong_state(referee: Referee, progress: Progress, taken: Entry | None, name: str, row: int) -> RowMistake:
    """`taken` is None if the student has met no state of that name."""
    if not (due := referee.due(progress)):
        return RowMistake("past-goal", say("Took {state} when nothing was left to take.", state=name), row)
    code = _misreading(referee, progress, taken, due[0]) if taken else "not-waiting"
    says = say("Took {state}, but {due} was next.", state=name, due=referee.puzzle.name_state(due[0][STATE]))
    return RowMistake(code, says, row)


def dropped(referee: Referee, child: Child, row: int) -> RowMistake:
    state, g, _, parent, _ = child.entry
    assert parent
    names: dict[str, Any] = {
        "state": referee.puzzle.name_state(state),
        "parent": referee.puzzle.name_state(parent[STATE]),
    }
    if child.verdict == CHEAPER and referee.search.loop.compares_costs:
        says = say("From {parent}, {state} costs only {g}, so it joins again.", g=g, **names)
        return RowMistake("dropped-cheaper", says, row)
    return RowMistake("dropped-child", say("{state} joins when {parent} is expanded.", **names), row)


def is_near(typed: Cost | None, true: Cost) -> bool:
    """A cost such as √2 may be rounded to one decimal place."""
    if typed is None:
        return False
    return abs(float(typed) - true) <= 0.05 if isinstance(true, float) else bool(typed == true)


def wrong_sum(referee: Referee, child: Child, typed: Sequence[Cost | None], row: int) -> RowMistake:
    node = referee.search.node(child.entry)
    code = "wrong-sum"
    if any(is_near(cost, child.cost) for cost in typed):
        code = "move-only"
    elif any(is_near(cost, node.g + node.h) for cost in typed):
        code = "added-estimate"
    says = say(
        "The cost so far of {state} is {before} + {cost} = {g}.",
        state=referee.puzzle.name_state(node.state),
        before=(child.entry[PARENT] or child.entry)[G],
        cost=child.cost,
        g=node.g,
    )
    return RowMistake(code, says, row)
