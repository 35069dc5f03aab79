"""Where nodes wait. Which comes out next is all that tells most algorithms apart."""

from bisect import insort_left
from collections import deque
from collections.abc import Callable
from heapq import heappop, heappush
from operator import itemgetter
from typing import Any, Literal, Protocol

from solver.problem import Cost
from solver.runtime.pace import paced
from solver.search.conventions import DEEPEST, NAME, OLDEST, Rules
from solver.search.facts import NUMBER, STATE, Entry, G, Node, Subject

Order = Literal["oldest", "newest", "first-child", "layers", "least"]


class Frontier(Protocol):
    @property
    def order(self) -> Order:
        """How a list of the waiting nodes is sorted, the next out first."""

    def add(self, node: Entry, /) -> None: ...

    def take(self) -> Entry: ...

    def __len__(self) -> int: ...


class Queue(deque[Entry]):
    """First in, first out."""

    __slots__ = ()
    order: Order = "oldest"
    add = deque.append
    take = deque.popleft


class LayerQueue(Queue):
    """A queue that its loop fills a layer at a time, each in order of h."""

    order: Order = "layers"


class Stack(list[Entry]):
    """Last in, first out."""

    order: Order = "newest"
    add = list.append

    def take(self) -> Entry:
        return self.pop()


class FirstChildStack(Stack):
    """Each family of children goes on together, the first on top: the order of a recursive search."""

    order: Order = "first-child"
    _older = 0  # How many were there before this family.

    def take(self) -> Entry:
        self[self._older :] = reversed(self[self._older :])
        self._older = len(self) - 1
        return self.pop()


_STATE, _COST_SO_FAR = itemgetter(STATE), itemgetter(G)
_MOST_SORTED = 50_000  # A sort cannot stop for breath.


def cost_and_estimate(node: Node) -> Cost:
    """g + h, which is g alone in a search that is not informed."""
    return node.g + node.h


class PriorityQueue(list[None]):
    """Least first, then as the rules settle a tie, then oldest first.

    Many nodes share a priority, and one sort is far cheaper than a heap. So they wait unsorted until their
    priority's turn, and only those that join too late for that go on a heap. The list itself has a blank for
    each node, so that `while frontier` calls no Python.
    """

    __slots__ = (
        "_late",
        "_name_order",
        "_now",
        "_ready",
        "_sorts_by_name",
        "_turns",
        "_unsorted",
        "estimate",
        "formula",
        "priority",
        "ties",
    )
    order: Order = "least"

    def __init__(
        self, problem: Subject, rules: Rules, priority: Callable[[Node], Cost], formula: str, informed: bool
    ) -> None:
        """`formula` is the priority as the page's Python writes it. An `informed` one needs each node's h."""
        self.priority, self.formula = priority, formula
        self.estimate = problem.estimate if informed else None
        # Equal in g, none is deeper.
        self.ties = OLDEST if rules.ties is DEEPEST and not informed else rules.ties
        self._name_order = order = problem.name_order
        # A subclass or a copy may have put another order in its place.
        self._sorts_by_name = getattr(order, "__func__", order) is problem.traits.natural_order
        self._unsorted: dict[Cost, list[Entry]] = {}
        self._turns: list[Cost] = []  # A heap of the keys of `_unsorted`.
        self._now: Cost | None = None  # The priority whose turn it is,
        self._ready: list[Entry] = []  # and its nodes, the next out last.
        self._late: list[tuple[Any, Any, int, Entry]] = []

    def add(self, entry: Entry) -> None:
        self.append(None)
        estimate = self.estimate
        if self.priority is cost_and_estimate:  # The commonest is spared the making of a Node.
            priority = entry[G] if estimate is None else entry[G] + estimate(entry[STATE])
        else:
            priority = self.priority(Node(entry, estimate))
        if (equals := self._unsorted.get(priority)) is not None:
            equals.append(entry)
        elif priority == self._now and self.ties is DEEPEST:  # A child belongs at the near end, or close.
            ready = self._ready
            if ready and ready[-1][G] >= entry[G]:
                insort_left(ready, entry, key=_COST_SO_FAR)
            else:
                ready.append(entry)
        elif self._now is None or priority > self._now:
            self._unsorted[priority] = [entry]
            heappush(self._turns, priority)
        else:
            heappush(self._late, (priority, self._tie(entry), entry[NUMBER], entry))

    def take(self) -> Entry:
        del self[-1]
        ready = self._ready
        if not self._late:
            return ready.pop() if ready else self._begin_turn()
        if not ready or self._late[0] < (self._now, self._tie(ready[-1]), ready[-1][NUMBER]):
            return heappop(self._late)[-1]
        return ready.pop()

    def _begin_turn(self) -> Entry:
        self._now = now = heappop(self._turns)
        nodes = self._unsorted.pop(now)
        if len(nodes) > _MOST_SORTED:
            for entry in paced(nodes):
                heappush(self._late, (now, self._tie(entry), entry[NUMBER], entry))
            return heappop(self._late)[-1]
        self._ready = self._last_first(nodes) if len(nodes) > 1 else nodes
        return self._ready.pop()

    def _last_first(self, nodes: list[Entry]) -> list[Entry]:
        """The order of `_tie`, without a call of Python for each. Sorting keeps equals in their order."""
        nodes.reverse()
        if self.ties is DEEPEST:
            nodes.sort(key=_COST_SO_FAR)
        elif self.ties is NAME and self._sorts_by_name:
            nodes.sort(key=_STATE, reverse=True)
        elif self.ties is NAME:
            names = list(map(self._name_order, map(_STATE, nodes)))
            places = sorted(range(len(nodes)), key=names.__getitem__, reverse=True)
            return list(map(nodes.__getitem__, places))
        return nodes

    def _tie(self, entry: Entry) -> str | Cost:
        if self.ties is NAME:
            return self._name_order(entry[STATE])
        return -entry[G] if self.ties is DEEPEST else 0

    def tie(self, node: Node) -> str | Cost:
        """Of two equal priorities, the node with the less of this goes first."""
        return self._tie(node.entry)
