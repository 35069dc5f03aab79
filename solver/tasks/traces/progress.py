"""Where a student stands in a search, mistakes and all.

No convention is written again here. What becomes of a child is asked of the real loop, after it has been led
through the student's own steps; and what comes out next is asked of the real frontier.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import count
from typing import Any, NamedTuple

from solver.analysis.audit import exceeds
from solver.problem import Cost
from solver.search import Search
from solver.search.facts import (
    CHEAPER,
    DROPPED,
    NEW,
    NUMBER,
    PARENT,
    SEEN,
    STATE,
    AnyStep,
    Entry,
    G,
    root,
    route_of,
)
from solver.search.frontiers import PriorityQueue
from solver.search.loops import EARLY_GOAL
from solver.search.loops.recursive import RECURSIVE


class Child(NamedTuple):
    entry: Entry
    cost: Cost
    verdict: int


class Step(NamedTuple):
    taken: Entry
    children: Sequence[Child]


@dataclass(frozen=True)
class Progress:
    steps: tuple[Step, ...]
    waiting: tuple[Entry, ...]
    """In the order that they joined."""
    doubtful: frozenset[int] = frozenset()
    """The numbers of those that a mistake has touched. That is paid for, so each may be taken or not."""
    dropped: frozenset[int] = frozenset()
    """Of children that the student left out, which therefore do not count as seen."""
    is_over: bool = False

    def has_taken(self, state: Any) -> bool:
        return any(step.taken[STATE] == state for step in self.steps)

    def untaken_ways(self, state: Any) -> set[int]:
        children = (child.entry for step in self.steps for child in step.children)
        ways = {entry[NUMBER] for entry in children if entry[STATE] == state}
        return ways - {step.taken[NUMBER] for step in self.steps}

    def without(self, entry: Entry) -> "Progress":
        waiting = tuple(other for other in self.waiting if other is not entry)
        return replace(self, waiting=waiting, dropped=self.dropped - {entry[NUMBER]})

    def doubting(self, entries: Sequence[Entry]) -> "Progress":
        return replace(self, doubtful=self.doubtful | {entry[NUMBER] for entry in entries})

    def after(self, taken: Entry, children: Sequence[Child]) -> "Progress":
        waiting = list(self.waiting)
        for entry, _, verdict in children:
            if verdict == CHEAPER:
                waiting = [other for other in waiting if other[STATE] != entry[STATE]]
            if verdict != SEEN:
                waiting.append(entry)
        return replace(self, steps=(*self.steps, Step(taken, children)), waiting=tuple(waiting))


class _Led:
    """The problem and the frontier of a real loop, which so takes and finds what it is told to."""

    order: Any = "oldest"

    def __init__(self, search: Search[Any]) -> None:
        puzzle, loop = search.puzzle, search.loop
        self.start, self.opening, self.estimate = puzzle.start, puzzle.opening, puzzle.estimate
        self._records = loop.search(self, self, **loop.options)
        _, self.root, _ = next(self._records)

    def expand(self, node: Entry, moves: list[Any]) -> list[Any] | None:
        """Its edges, or None if it throws the node away."""
        self._node, self._moves = node, moves
        event, _, edges = next(self._records)
        return None if event == DROPPED else list(edges)

    def moves(self, state: Any) -> list[Any]:
        return self._moves

    def is_goal(self, state: Any) -> bool:
        return False

    def add(self, node: Entry, /) -> None:
        pass

    def take(self) -> Entry:
        return self._node

    def __len__(self) -> int:
        return 1


class Referee:
    """Answers questions about one search, however far a student has got."""

    def __init__(self, search: Search[Any], states_ties: bool) -> None:
        self.search, self.puzzle, self._states_ties = search, search.puzzle, states_ties
        self._numbers = count(1)
        self.root = root(self.puzzle)
        self.start = Progress((), (self.root,))

    def children(self, progress: Progress, taken: Entry) -> list[Child] | None:
        """What the loop makes of each move from there. None if it would throw that entry away."""
        led = _Led(self.search)
        node = self._through(led, progress, taken) if self.search.loop.remembers else self._along(led, taken)
        moves, shift = list(self.puzzle.moves(taken[STATE])), taken[G] - node[G]
        edges = led.expand(
            node, [(place, child, cost + shift) for place, (_, child, cost) in enumerate(moves)]
        )
        return edges and [self.child(taken, moves[place], verdict) for place, _, _, verdict, _ in edges]

    def _through(self, led: _Led, progress: Progress, taken: Entry) -> Entry:
        """Lead it through the student's steps, with their children and costs. Returns its node to take."""
        made, latest = {self.root[NUMBER]: led.root}, {led.start: led.root}

        def node_for(entry: Entry) -> Entry:
            own = made.get(entry[NUMBER], entry)
            # A loop that replaces nodes will expand only its latest for a state.
            return latest.get(entry[STATE], own) if CHEAPER in self.search.loop.judges else own

        for entry, children in progress.steps:
            node = node_for(entry)
            moves = [
                (child[NUMBER], child[STATE], cost + (entry[G] - node[G])) for child, cost, _ in children
            ]
            kept = [move for move in moves if move[0] not in progress.dropped]
            for number, state, _, verdict, new in led.expand(node, kept) or ():
                if verdict != SEEN:
                    made[number] = latest[state] = new
        return node_for(taken)

    def _along(self, led: _Led, taken: Entry) -> Entry:
        """One that remembers nothing else is led along the route, less any cycle that a mistake made."""
        above = dict.fromkeys(entry[STATE] for entry in route_of(taken) if entry[STATE] != taken[STATE])
        parent: Entry | None = None
        for number, state in enumerate(above):
            led.expand(parent := (state, 0, number, parent, ""), [])
        return taken[STATE], taken[G], len(above), parent, ""

    def child(self, parent: Entry, step: AnyStep, verdict: int) -> Child:
        move, state, cost = step
        return Child((state, parent[G] + cost, next(self._numbers), parent, move), cost, verdict)

    def costing(self, child: Child, g: Cost) -> Child:
        """The same child, as the student added it up."""
        state, _, number, parent, move = child.entry
        assert parent
        return Child((state, g, number, parent, move), g - parent[G], child.verdict)

    def priority(self, entry: Entry) -> Cost | None:
        frontier = self.search.frontier
        return frontier.priority(self.search.node(entry)) if isinstance(frontier, PriorityQueue) else None

    def live(self, progress: Progress) -> list[Entry]:
        """Those waiting that must be taken in their turn: not in doubt, nor to be thrown away."""
        waiting = [entry for entry in progress.waiting if entry[NUMBER] not in progress.doubtful]
        again = [entry for entry in waiting if progress.has_taken(entry[STATE])]
        # A loop that throws away one state for having been taken before throws away all such.
        if again and self.children(progress, again[0]) is None:
            return [entry for entry in waiting if not progress.has_taken(entry[STATE])]
        return waiting

    def due(self, progress: Progress) -> list[Entry]:
        """The entry that comes out next, and then any that tie with it if the rules leave that open."""
        if progress.is_over or not (live := self.live(progress)):
            return []
        frontier = self.search.algorithm.frontier(self.puzzle, self.search.rules)
        for entry in live:  # A stack that turns each family round is given only the latest.
            if frontier.order != "first-child" or entry[PARENT] is live[-1][PARENT]:
                frontier.add(entry)
        first = frontier.take()
        return [first, *(() if self._states_ties else self.tied(first, live))]

    def tied(self, first: Entry, entries: Sequence[Entry]) -> Iterator[Entry]:
        if (least := self.priority(first)) is not None:
            yield from (
                it for it in entries if it is not first and not exceeds(self.priority(it) or 0, least)
            )

    def expanded(self, progress: Progress, taken: Entry) -> tuple[Progress, list[Child]]:
        """Once that entry has left the queue, and its children. The search may then be over."""
        progress = progress.without(taken)
        if self.puzzle.is_goal(taken[STATE]):
            return replace(progress, is_over=True), []
        children = self.children(progress, taken)
        if children is None:  # It should have been thrown away. Such a loop keeps every child.
            children = [self.child(taken, step, NEW) for step in self.puzzle.moves(taken[STATE])]
        if self.search.loop is RECURSIVE and progress.has_taken(taken[STATE]):
            # It never expands a state twice, and takes the children of the first time for parallel edges.
            children = [
                child if progress.has_taken(child.entry[STATE]) else child._replace(verdict=CHEAPER)
                for child in children
            ]
        goals = [place for place, child in enumerate(children) if self.puzzle.is_goal(child.entry[STATE])]
        if goals and self.search.loop is EARLY_GOAL:
            return replace(progress, is_over=True), children[: goals[0]]
        return progress, children

    def take(self, progress: Progress, taken: Entry) -> Progress:
        progress, children = self.expanded(progress, taken)
        return progress.after(taken, children)
