"""A small search written out step by step, as it would be traced on paper."""

from dataclasses import dataclass
from string import ascii_uppercase
from typing import Any

from solver.attempt import replay
from solver.puzzle import Cost, Puzzle
from solver.search import Search, ending
from solver.search.expansion import CHEAPER, MEETS, NEW, SEEN
from solver.search.facts import paid
from solver.text import Text

MOST_STEPS, MOST_STATES, MOST_MOVES = 25, 40, 8
LETTERS = [first + second for first in ("", "A") for second in ascii_uppercase]
VERDICTS = {NEW: "new", SEEN: "seen", CHEAPER: "cheaper", MEETS: "meets"}


@dataclass(frozen=True)
class Entry:
    """A state as the sheet writes it, with the least cost known for it at the time."""

    letter: str
    state: str
    g: Cost
    h: Cost


@dataclass(frozen=True)
class Row:
    taken: Entry
    children: list[tuple[str, Entry, str]]
    """Each move, the child at the cost of that way in, and the verdict."""
    waiting: list[list[Entry]]
    """Afterwards, for each side, in the order that they joined."""


@dataclass(frozen=True)
class Trace:
    roots: list[list[Entry]]
    rows: list[Row]
    states: list[Entry]
    moves: tuple[str, ...]
    route: list[str]
    """The states that those moves pass through; none if the search found no route."""
    ending: Text

    @property
    def longest_queue(self) -> int:
        return max((len(side) for row in self.rows for side in row.waiting), default=0)


def trace(puzzle: Puzzle[Any], algorithm: str) -> Trace | None:
    """The whole search, step by step, or None if it is too large for paper."""
    search = Search(puzzle, algorithm)
    known: dict[Any, Entry] = {}

    def entry(state: object, g: Cost) -> Entry:
        letter = known[state].letter if state in known else LETTERS[len(known)]
        return Entry(letter, puzzle.spell(state), g, puzzle.estimate(state) if algorithm == "astar" else 0)

    for root in search.algorithm.roots(puzzle):
        known[root] = entry(root, 0 if known else paid(puzzle))
    start, *goals = known.values()
    waiting = roots = [[start], goals] if algorithm == "bidirectional" else [[start]]
    rows: list[Row] = []
    for expansion in search:
        if len(rows) == MOST_STEPS or len(expansion.edges) > MOST_MOVES:
            return None
        taken = known[expansion.state]
        line = [other for other in waiting[expansion.side] if other != taken]
        children = []
        for move, child, cost, verdict in expansion.edges:
            found = entry(child, taken.g + cost)
            children.append((move, found, VERDICTS[verdict]))
            if verdict in (NEW, CHEAPER):
                known[child] = found
                line = [*(other for other in line if other.letter != found.letter), found]
        if len(known) > MOST_STATES:
            return None
        waiting = [line if side == expansion.side else other for side, other in enumerate(waiting)]
        rows.append(Row(taken, children, waiting))
    outcome = search.outcome
    assert outcome
    route = (
        list(map(puzzle.spell, replay(puzzle, outcome.moves).states)) if outcome.status == "solved" else []
    )
    told = ending(puzzle, search.algorithm, outcome)
    return Trace(roots, rows, list(known.values()), outcome.moves, route, told)
