"""Where nodes wait. Which comes out next is all that tells most algorithms apart."""

from collections import deque
from collections.abc import Callable, Mapping
from heapq import heappush, heappushpop
from itertools import count
from operator import attrgetter
from typing import Literal, Protocol

from solver.problem import Cost
from solver.search.conventions import DEEPEST, NAME, OLDEST, Rules
from solver.search.facts import Node, Subject
from solver.search.words import Words
from solver.text import say

Order = Literal["oldest", "newest", "first-child", "least"]

COST_SO_FAR: Callable[[Node], Cost] = attrgetter("g")


class Frontier(Protocol):
    @property
    def order(self) -> Order:
        """How a list of the waiting nodes is sorted, the next out first."""

    @property
    def words(self) -> Words: ...

    @property
    def code(self) -> Mapping[str, str]:
        """Its part of the Python that the page shows."""

    def add(self, node: Node, /) -> None: ...

    def take(self) -> Node: ...

    def __len__(self) -> int: ...


class Queue(deque[Node]):
    """First in, first out."""

    add = deque.append
    take = deque.popleft

    order: Order = "oldest"
    code = {
        "imports": "from collections import deque",
        "frontier": "queue",
        "create": "queue = deque([(problem.start, [])])",
        "take": "state, route = queue.popleft()",
        "moves": "problem.moves(state)",
        "add": "queue.append((child, route + [move]))",
    }
    words = Words(
        frontier=say("Queue"),
        order=say("front first"),
        begin=say("The queue holds only the start: {state}. Press Step to take it out."),
        take=say("From the front of the queue: {state}."),
        joins=say("New, so it joins the back of the queue."),
        joins_again=say("It has been queued before, and joins the back of the queue all the same."),
        take_rule=say("A queue: first in, first out. States are numbered as they join."),
        not_next=say("Not {state}: it joined as no. {number}, and an earlier state has waited longer."),
        paper_frontier=say("Queue afterwards"),
        paper_take=say("Take the state at the front of the queue: the one on the left."),
        plain_start=say("Put the start in the queue."),
        plain_take=say("Take the one at the front."),
        plain_add=say("Add it at the back."),
    )


class Stack(list[Node]):
    """Last in, first out."""

    add = list.append

    def take(self) -> Node:
        return self.pop()

    order: Order = "newest"
    code = {
        "imports": "",
        "frontier": "stack",
        "create": "stack = [(problem.start, [])]",
        "take": "state, route = stack.pop()",
        "moves": "problem.moves(state)",
        "add": "stack.append((child, route + [move]))",
    }
    words = Words(
        frontier=say("Stack"),
        order=say("top first"),
        begin=say("The stack holds only the start: {state}. Press Step to take it off."),
        take=say("Off the top of the stack: {state}."),
        joins=say("New, so it goes on top of the stack."),
        take_rule=say("A stack: last in, first out. States are numbered as they join."),
        not_next=say("Not {state}: it joined as no. {number}, and a later state lies on top of it."),
        paper_frontier=say("Stack afterwards"),
        paper_take=say("Take the state on top of the stack: the one on the right."),
        plain_start=say("Put the start on the stack."),
        plain_take=say("Take the one on top."),
        plain_add=say("Put it on the stack."),
    )


class FirstChildStack(Stack):
    """Each family of children goes on together, the first on top: the order of a recursive search."""

    _older = 0  # How many were there before this family.

    def take(self) -> Node:
        self[self._older :] = reversed(self[self._older :])
        self._older = len(self) - 1
        return self.pop()

    order: Order = "first-child"
    code = Stack.code | {"moves": "reversed(list(problem.moves(state)))"}
    words = Stack.words | Words(
        joins=say("It goes on the stack, where the first child ends up on top."),
        joins_again=say("It has been on the stack before, and goes on again."),
        take_rule=say(
            "A stack, with the first child on top: of the children that joined last, the lowest number."
        ),
        not_next=say("Not {state}: the children that joined last go first, lowest number first."),
        paper_take=say(
            "Take the state on top of the stack: the one on the right. "
            "Children go on last to first, so that the first is on top."
        ),
    )


class PriorityQueue(list[tuple[Cost, str | Cost, int, Node]]):
    """Least first, then as the rules settle a tie, then oldest first.

    It is a heap but for its last entry. The newest is often the next out, and then is never sifted.
    """

    __slots__ = "_arrivals", "code", "estimate", "priority", "tie", "words"

    def __init__(
        self, problem: Subject, rules: Rules, priority: Callable[[Node], Cost], formula: str, informed: bool
    ) -> None:
        """`formula` is the priority as the page's Python writes it. An `informed` one needs each node's h."""
        self.priority = priority
        self.estimate = problem.estimate if informed else None
        ties = OLDEST if rules.ties is DEEPEST and not informed else rules.ties  # Equal in g, none is deeper.
        self.tie: Callable[[Node], str | Cost]
        self.tie, tie = {
            DEEPEST.name: (lambda node: -node.g, "-new_g, "),
            NAME.name: (lambda node: problem.name_order(node.state), "child, "),
            OLDEST.name: (lambda node: 0, ""),
        }[ties.name]
        self._arrivals = count()
        self.code = {
            "imports": "from heapq import heappop, heappush\nfrom itertools import count",
            "frontier": "queue",
            "create": "arrival = count()\nqueue = [((), problem.start, 0, [])]",
            "take": "rank, state, g, route = heappop(queue)",
            "moves": "problem.moves(state)",
            "cost": "new_g = g + cost",
            "add": "h = problem.estimate(child)\n" * informed
            + f"rank = {formula}, {tie}next(arrival)\nheappush(queue, (rank, child, new_g, route + [move]))",
        }
        self.words = Words(
            frontier=say("Priority queue"),
            begin=Queue.words["begin"],
            joins=say("New, so it joins the queue with g = {g}."),
            joins_again=say("It has been queued before, and joins again with g = {g}."),
            tie_rule=ties.rule,
            paper_frontier=Queue.words["paper_frontier"],
            plain_start=Queue.words["plain_start"],
            plain_add=say("Add it to the queue."),
        )

    order: Order = "least"

    def add(self, node: Node) -> None:
        estimate, priority, tie = self.estimate, self.priority, self.tie
        if estimate:
            node.h = estimate(node.state)
        if self:
            heappush(self, self.pop())
        self.append((priority(node), tie(node), next(self._arrivals), node))

    def take(self) -> Node:
        return heappushpop(self, self.pop())[3]
