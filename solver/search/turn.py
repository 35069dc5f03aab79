"""A search's facts, gathered by turn: one node taken, and all that followed from it."""

from collections.abc import Iterator
from itertools import chain
from operator import length_hint
from typing import Any

from solver.search.facts import DROPPED, FORWARD, SEEN, TAKEN, AnyStep, Node, Round
from solver.search.meter import Meter

_END: tuple[int, Any] = TAKEN, None


class Turn:
    # Defaults are on the class, since a search makes a million of these.
    node: Node
    """Turn 0 has none, and its children are the roots."""
    side = FORWARD
    tried: list[AnyStep] | None = None
    """None if the node was not expanded: it is the goal, or lies at a limit."""
    verdicts: list[int] = []
    """What became of each move's child."""
    children: list[Node]
    """Of the moves that were not skipped."""
    dropped: list[Node] = []
    round: Round | None = None
    """What was dropped, and what began, before the next node was taken."""


def gather(meter: Meter, facts: Iterator[tuple[int, Node]]) -> Iterator[Turn]:
    turn, made = Turn(), 0
    turn.children = children = list[Node]()
    verdicts: list[int] | None = None
    for fact, node in chain(facts, [_END]):
        if fact == TAKEN:
            if (steps := meter.steps) is not None:
                turn.side, turn.tried, turn.verdicts = meter.side, steps, verdicts or [SEEN] * len(steps)
                if not node and (left := length_hint(meter.untried)):  # It stopped part of the way through.
                    del steps[-left:], turn.verdicts[-left:]
                meter.steps = verdicts = None
            yield turn
            turn = Turn()
            turn.node = node
            turn.children = children = []
        elif fact == DROPPED:
            turn.dropped = turn.dropped or []
            turn.dropped.append(node)
        else:
            node.number = made
            made += 1
            if node.parent:
                verdicts = verdicts or [SEEN] * len(meter.steps or ())
                verdicts[~length_hint(meter.untried)] = fact
            elif meter.taken and isinstance(node, Round):
                turn.round = node
                continue
            children.append(node)
