"""What a loop yields: one record for each node that it takes, with a verdict on each move.

A search makes a million of these, so they are plain tuples, which Python builds several times faster than
objects and does not keep collecting. `Node` and `Expansion` put names on them for whoever only reads.
"""

from collections.abc import Callable, Generator
from typing import Any, Final

from solver.mixins.search import SearchMixin
from solver.problem import Cost, Step

AnyStep = Step[Any]
Subject = SearchMixin[Any]

Entry = tuple[Any, Cost, int, "Entry | None", str]
"""A node, which is one way to a state: the state, the cost so far, how many nodes were made before it, its
parent, and the move from that parent."""
STATE: Final = 0
G: Final = 1
NUMBER: Final = 2
PARENT: Final = 3
MOVE: Final = 4

Edge = tuple[str, Any, Cost, int, Entry]
"""A move, its child, its cost, the verdict, and the node that it made or else the one that it ran into."""
VERDICT: Final = 3

# Verdicts.
NEW = 0  # It joined the frontier.
SEEN = 1  # It was skipped.
CHEAPER = 2  # It joined, in place of a dearer node for the same state.
MEETS = 3  # The search from the other end has been there.
CUT = 4  # It was made, and left out.
GOAL = 5  # It is a goal, and the search need not wait to take it.
MAKE_NO_NODE = SEEN, MEETS

# Events, and what comes after the node in their record.
BEGIN = 6  # The first record: the roots of the goal's side, if any; or else a dict, as below.
ROUND = 7  # The search forgot all, and begins (or begins again) from this root: the round's bound.
DROPPED = 8  # It left the frontier, and was thrown away: None.
TAKEN = 9  # Its edges, or None if its moves were not tried.
TAKEN_BACKWARD = 10  # The same, on the goal's side.
# A loop whose dict gains a key with each NEW verdict may begin with that dict. Its length then tells the
# budget how many states there are, which is faster than counting verdicts.


class LeftOut(dict[Any, Entry]):
    """What a loop returns if it knows that it gave up: the first few states at which it did."""

    MOST = 5

    def note(self, node: Entry) -> None:
        if len(self) < self.MOST:
            self.setdefault(node[STATE], node)


Record = tuple[int, Entry, Any]
Records = Generator[Record, None, Entry | LeftOut | None]
"""A loop returns the goal's node, or None when it has nothing left to take."""

# Which end a search is working from.
FORWARD, BACKWARD = range(2)


def root(problem: Subject, number: int = 0) -> Entry:
    """The start's node. It has paid for the fixed opening."""
    return problem.start, sum(cost for _, _, cost in problem.opening), number, None, ""


class Node:
    """An entry, with names for its parts. Its `h` is 0 in a search that has no use for an estimate."""

    __slots__ = "_estimate", "entry", "g", "h", "move", "number", "state"

    def __init__(self, entry: Entry, estimate: Callable[[Any], Cost] | None = None) -> None:
        self.entry, self._estimate = entry, estimate
        self.state, self.g, self.number, _, self.move = entry
        self.h = estimate(self.state) if estimate else 0

    @property
    def parent(self) -> "Node | None":
        parent = self.entry[PARENT]
        return Node(parent, self._estimate) if parent else None

    def path(self) -> "list[Node]":
        """The nodes after the root, down to this one."""
        return [Node(entry, self._estimate) for entry in route_of(self.entry)[1:]]


def route_of(entry: Entry | None) -> list[Entry]:
    """From the root down to it."""
    route = []
    while entry:
        route.append(entry)
        entry = entry[PARENT]
    return route[::-1]


class Route(dict[Any, Entry]):
    """The states from the start to the node in hand: all that a depth-first search need remember."""

    def go_to(self, node: Entry) -> None:
        while self and next(reversed(self.values())) is not node[PARENT]:
            self.popitem()
        self[node[STATE]] = node


class Routes(dict[Any, int]):
    """For a search that hops from route to route. It holds the number of the oldest node taken for each
    state, since no ancestor older than that need be looked at."""

    def go_to(self, node: Entry) -> None:
        self._node = node
        self[node[STATE]] = min(node[NUMBER], self.get(node[STATE], node[NUMBER]))

    def find(self, state: Any) -> Entry | None:
        """Its node on the route in hand, if it is there."""
        node = self._node if state in self else None
        while node and node[NUMBER] >= self[state]:
            if node[STATE] == state:
                return node
            node = node[PARENT]
        return None
