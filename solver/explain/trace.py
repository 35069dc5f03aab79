"""A small search written out step by step, as it would be traced on paper."""

from dataclasses import dataclass
from string import ascii_uppercase
from typing import Any

from solver.coach.attempt import replay
from solver.explain.ending import ending
from solver.explain.listing import words_of
from solver.problem import Cost
from solver.search import Search
from solver.search.facts import CHEAPER, CUT, GOAL, MEETS, NEW, SEEN, Node
from solver.search.frontiers import PriorityQueue
from solver.text import Text

MOST_STEPS, MOST_STATES, MOST_MOVES = 25, 40, 8
MOST_NAMED_MOVES = 12  # A name is quicker to write than a state is to draw.
LETTERS = [first + second for first in ("", "A") for second in ascii_uppercase]
VERDICTS = {NEW: "new", SEEN: "seen", CHEAPER: "cheaper", MEETS: "meets", CUT: "cut", GOAL: "goal"}


@dataclass(frozen=True)
class WrittenNode:
    """A node as the sheet writes it."""

    letter: str
    """Or its name, where states have names."""
    state: str
    g: Cost
    h: Cost
    priority: Cost | None


@dataclass(frozen=True)
class Row:
    taken: WrittenNode
    children: list[tuple[str, WrittenNode, str]] | None
    """Each move, its child and the verdict, which is "again" for a state that has its letter."""
    waiting: list[list[WrittenNode]]
    """Afterwards, for each side, in the order that they joined."""
    dropped: list[WrittenNode]
    bound: Cost | None
    """What was dropped before it, and the bound of a round that it begins."""


@dataclass(frozen=True)
class Trace:
    roots: list[list[WrittenNode]]
    rows: list[Row]
    states: list[WrittenNode]
    """The first node of each."""
    by_name: list[WrittenNode]
    """The same, in the order that settles a tie by name."""
    moves: tuple[str, ...]
    route: list[str]
    """The states that those moves pass through; none if the search found no route."""
    ending: Text

    @property
    def longest_queue(self) -> int:
        return max((len(side) for row in self.rows for side in row.waiting), default=0)

    @property
    def verdicts(self) -> set[str]:
        return {verdict for row in self.rows for _, _, verdict in row.children or ()}


class _Pen:
    """Gives each state its letter."""

    def __init__(self, search: Search[Any]) -> None:
        self.search = search
        self.first: dict[Any, WrittenNode] = {}

    def write(self, node: Node) -> WrittenNode:
        frontier, known = self.search.frontier, self.first.get(node.state)
        spelled = self.search.puzzle.spell(node.state)
        letter = (
            known.letter
            if known
            else spelled
            if self.search.puzzle.traits.has_names
            else LETTERS[len(self.first)]
        )
        priority = frontier.priority(node) if isinstance(frontier, PriorityQueue) else None
        if frontier.order == "layers":
            priority = node.h
        written = WrittenNode(letter, spelled, node.g, node.h, priority)
        self.first.setdefault(node.state, written)
        return written

    def write_lines(self, lines: list[list[Node]]) -> list[list[WrittenNode]]:
        return [list(map(self.write, line)) for line in lines]


def most_moves(search: Search[Any]) -> int:
    return MOST_NAMED_MOVES if search.puzzle.traits.has_names else MOST_MOVES


def trace(search: Search[Any]) -> Trace | None:
    """The whole search, step by step, or None if it is too large for paper."""
    pen, (start, *goals) = _Pen(search), search.roots()
    if len(goals) >= MOST_STATES:
        return None
    waiting = [[start], goals] if "frontier_back" in words_of(search) else [[start]]
    roots, rows = pen.write_lines(waiting), list[Row]()
    for expansion in search:
        if len(rows) == MOST_STEPS or len(expansion.edges) > most_moves(search):
            return None
        node, side = expansion.node, expansion.side
        gone = {other.number for other in (node, *expansion.dropped)}
        line = [other for other in waiting[side] if other.number not in gone]
        children, joining = [], list[Node]()
        for (move, state, cost, verdict), made in zip(expansion.edges, expansion.children, strict=True):
            child = made or Node((state, node.g + cost, -1, node.entry, move))
            fate = "again" if verdict == NEW and state in pen.first else VERDICTS[verdict]
            children.append((move, pen.write(child), fate))
            if verdict == CHEAPER:
                for some in line, joining:
                    some[:] = [other for other in some if other.state != state]
            if verdict in (NEW, CHEAPER):
                joining.append(child)
        waiting[side] = line + (joining[::-1] if search.frontier.order == "first-child" else joining)
        if len(pen.first) > MOST_STATES or len(waiting[side]) > MOST_STATES:
            return None
        dropped = list(map(pen.write, expansion.dropped))
        tried = children if expansion.is_tried else None
        rows.append(Row(pen.write(node), tried, pen.write_lines(waiting), dropped, expansion.bound))
    puzzle, outcome = search.puzzle, search.outcome
    assert outcome
    route = list(map(puzzle.spell, replay(puzzle, outcome.moves).states)) if search.goal else []
    told = ending(puzzle, search.algorithm, outcome)
    by_name = [pen.first[state] for state in sorted(pen.first, key=puzzle.name_order)]
    return Trace(roots, rows, list(pen.first.values()), by_name, outcome.moves, route, told)
