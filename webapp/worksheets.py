"""Worksheets: a small search to trace on paper, and its answer key."""

from dataclasses import dataclass
from functools import cache
from string import ascii_uppercase
from typing import Any

from flask import Blueprint, abort, jsonify, render_template, request
from flask.typing import ResponseReturnValue

from solver import ALGORITHMS, PUZZLES, BadInput, Puzzle, Search, build, replay
from solver.levels import pack_of, spell_out
from solver.search import choose, ending, offered
from solver.search.expansion import CHEAPER, MEETS, NEW, SEEN
from solver.text import Text, say
from webapp.events.levels import picture
from webapp.language import translate

blueprint = Blueprint("worksheets", __name__)

MOST_STEPS, MOST_STATES, MOST_MOVES = 25, 40, 8
LETTERS = [first + second for first in ("", "A") for second in ascii_uppercase]
VERDICTS = {NEW: "new", SEEN: "seen", CHEAPER: "cheaper", MEETS: "meets"}

# What a state is, and the order of its moves. A puzzle that is not listed has only the worked first row.
NOTES = {
    "rabbit": (
        say("The holes where the rabbit may be, drawn as filled dots. The goal has no hole left."),
        say("Check the holes from the lowest number up. The child is where the rabbit may be next morning."),
    ),
    "ladder": (
        say("The word that you have reached."),
        say("Try the listed words that differ by one letter, in alphabetical order."),
    ),
    "maze": (
        say("The junction (the dot), the number carried, and the road just taken."),
        say(
            "Try the open roads in this order: upper left, lower left, upper right, lower right. To work "
            "back, undo the last road: each other road into that junction gives a state, in the same order."
        ),
    ),
    "handkerchief": (
        say("The runner (in the disc), then the circle, clockwise from the seat that the runner left."),
        say(
            "Drop behind each player from the lowest number up, but not the one who has just sat down. "
            "A drop costs the seats passed plus one lap."
        ),
    ),
}


@dataclass(frozen=True)
class Entry:
    """A state as the sheet writes it, with the least cost known for it at the time."""

    letter: str
    state: str
    g: int
    h: int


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

    def entry(state: object, g: int) -> Entry:
        letter = known[state].letter if state in known else LETTERS[len(known)]
        return Entry(letter, puzzle.spell(state), g, puzzle.estimate(state) if algorithm == "astar" else 0)

    for root in search.algorithm.roots(puzzle):
        known[root] = entry(root, 0 if known else sum(cost for _, _, cost in puzzle.opening))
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


@cache
def small_level(name: str, algorithm: str) -> Puzzle[Any] | None:
    """The first level that this algorithm searches on one worksheet."""
    levels = (build(name, level.parameters) for level in pack_of(name).levels)
    return next((level for level in levels if algorithm in offered(level) and trace(level, algorithm)), None)


def _usable(name: str, algorithm: str) -> str:
    return algorithm if algorithm in offered(build(name)) else "bfs"


def _sheet(puzzle: Puzzle[Any], algorithm: str) -> str:
    choose(puzzle, algorithm)
    traced = trace(puzzle, algorithm)
    if not traced:
        raise BadInput(
            "too-large",
            "This search is too large for a worksheet, which holds at most {steps} steps, {states} states "
            "and {moves} moves from each state.",
            steps=MOST_STEPS,
            states=MOST_STATES,
            moves=MOST_MOVES,
        )
    return render_template(
        "worksheet.html",
        kind=puzzle,
        algorithm=ALGORITHMS[algorithm],
        algorithms=[ALGORITHMS[name] for name in ALGORITHMS if name in offered(puzzle)],
        trace=traced,
        notes=NOTES.get(puzzle.name),
        typing=puzzle.move_entry(),
        picture={"puzzle": puzzle.name, **picture(puzzle)},
    )


@blueprint.get("/worksheet/<name>")
def worksheet(name: str) -> ResponseReturnValue:
    if name not in PUZZLES:
        abort(404)
    algorithm = request.args.get("algorithm") or "bfs"
    try:
        return _sheet(build(name, spell_out(name, request.args.to_dict())), algorithm)
    except BadInput as error:
        usable = _usable(name, algorithm)
        offer = {"small": small_level(name, usable), "algorithm": ALGORITHMS[usable]}
        page = render_template("worksheet.html", kind=PUZZLES[name], problem=error.text, **offer)
        return page, 200 if error.code == "too-large" else 400


@blueprint.get("/small/<name>")
def small(name: str) -> ResponseReturnValue:
    """For a page whose search is too large to run by hand: one that is not, or null."""
    if name not in PUZZLES:
        abort(404)
    level = small_level(name, _usable(name, request.args.get("algorithm", "")))
    return jsonify(level and {"parameters": level.parameters, "summary": translate(level.summary())})
