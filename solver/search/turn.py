"""A search's facts, gathered by turn: one node taken, and all that followed from it."""

from collections.abc import Callable, Iterable, Iterator
from operator import length_hint
from typing import Any, cast

from solver.search.facts import BACKWARD, DROPPED, FORWARD, SEEN, TAKEN, AnyStep, Facts, Node, Round, Subject
from solver.text import BadInput

_END = TAKEN + 1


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


class Witness:
    """Stands in for a problem and notes the moves that are tried, so a search need only say what it keeps."""

    def __init__(self, problem: Subject) -> None:
        self.start, self.opening = problem.start, problem.opening
        self.is_goal, self.estimate, self.goals = problem.is_goal, problem.estimate, problem.goals
        self.moves = self._noting(problem.moves, FORWARD)
        self.moves_into = self._noting(problem.moves_into, BACKWARD)
        self.goal: Node | None = None
        self._turn = Turn()
        self._untried: Iterator[AnyStep] = iter(())

    def _noting(self, moves: Callable[[Any], Iterable[AnyStep]], side: int) -> Callable[[Any], Any]:
        def noted(state: Any) -> Iterator[AnyStep]:
            turn = self._turn
            turn.side = side
            turn.tried = tried = [*moves(state)]
            turn.verdicts = [SEEN] * len(tried)
            self._untried = untried = iter(tried)
            return untried

        return noted

    def _facts(self, search: Callable[[Subject], Facts]) -> Iterator[tuple[int, Any]]:
        self.goal = yield from search(cast(Subject, self))
        if self._turn.tried and (left := length_hint(self._untried)):  # It stopped part of the way through.
            del self._turn.tried[-left:], self._turn.verdicts[-left:]
        yield _END, None

    def turns(self, search: Callable[[Subject], Facts]) -> Iterator[Turn]:
        """When they run out, `goal` is what the search returned."""
        turn, made, begun = self._turn, 0, False
        turn.children = []
        for fact, node in self._facts(search):
            if fact >= TAKEN:
                yield turn
                turn = self._turn = Turn()
                turn.node, turn.children, begun = node, [], True
            elif fact == DROPPED:
                turn.dropped = turn.dropped or []
                turn.dropped.append(node)
            else:
                node.number = made
                made += 1
                if node.parent:
                    if node.g < node.parent.g:
                        raise BadInput(
                            "negative-cost", "The move {move} has a negative cost.", move=node.move
                        )
                    turn.verdicts[~length_hint(self._untried)] = fact
                elif begun:
                    turn.round = node
                    continue
                turn.children.append(node)
