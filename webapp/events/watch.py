"""Watching a search. The page pulls each batch, so a paused page costs nothing."""

import inspect
from dataclasses import dataclass
from typing import Any

from solver import Attempt, Puzzle, Search, replay
from solver.search import choose, ending, shortest_routes
from solver.search.conventions import rules_for
from webapp.events.connection import connection
from webapp.events.family import Family, Reply
from webapp.events.message import Message
from webapp.language import translate
from webapp.recording import Recording
from webapp.runs import SLOTS

events = Family()

LARGEST_BATCH = 20_000
LARGEST_GRAPH = 400  # States. Past this, a drawing of all the shortest routes tells less than their count.


@dataclass
class _Start:
    """Where a search begins: after the message's `moves`."""

    attempt: Attempt[Any]
    puzzle: Puzzle[Any]


def _start(message: Message) -> _Start:
    puzzle = message.puzzle()
    attempt = replay(puzzle, message.text("moves", ""))
    return _Start(attempt, puzzle.at(attempt.state) if len(attempt.moves) > len(puzzle.opening) else puzzle)


def _search(message: Message) -> Search[Any]:
    return Search(_start(message).puzzle, message.text("algorithm", "bfs"))


def _run(message: Message) -> tuple[int, int]:
    return message.number("slot", 0, SLOTS - 1), message.number("run", 0, 2**53)


@events.on("prepare")
def prepare(message: Message) -> Reply:
    """Step 0 of a search. Nothing runs yet."""
    start = _start(message)
    attempt, puzzle = start.attempt, start.puzzle
    algorithm = choose(puzzle, message.text("algorithm", "bfs"))
    return {
        "algorithm": algorithm.name,
        "title": translate(algorithm.title),
        "source": inspect.getsource(algorithm.loop(rules_for(puzzle)).search),
        "roots": list(map(puzzle.spell, algorithm.roots(puzzle))),
        "estimate": puzzle.estimate(puzzle.start) if algorithm.name == "astar" else 0,
        "moves": attempt.moves,
        "trail": list(map(puzzle.spell, attempt.states[-20:])),
        "cost": attempt.cost,
        "midway": puzzle is not attempt.puzzle,
    }


@events.on("pull")
def pull(message: Message) -> Reply:
    """Up to `want` expansions after the `have` that the page holds, starting the run again if it is lost."""
    slot, run = _run(message)
    have, want = message.number("have", 0, 10**7), message.number("want", 1, LARGEST_BATCH)
    with connection().runs.using(slot, run, have, want, lambda: Recording(_search(message))) as recording:
        if not recording.catch_up(have):
            return {"caughtUp": recording.expanded}
        reply = recording.batch(want)
    search = recording.search
    if outcome := search.outcome:
        reply["ending"] = {
            "status": outcome.status,
            "cost": outcome.cost,
            "moves": len(outcome.moves),
            "text": translate(ending(search.puzzle, search.algorithm, outcome)),
        }
    return reply


@events.on("drop")
def drop(message: Message) -> Reply:
    connection().runs.drop(*_run(message))
    return {}


@events.on("routes")
def routes(message: Message) -> Reply:
    """All the shortest routes as one graph. The count is text, since it can pass 2^53."""
    puzzle = _start(message).puzzle
    found = shortest_routes(puzzle)
    if not found or sum(map(len, found.layers)) > LARGEST_GRAPH:
        return {"count": str(found.count) if found else None, "layers": [], "edges": []}
    spell = puzzle.spell
    return {
        "count": str(found.count),
        "layers": [list(map(spell, layer)) for layer in found.layers],
        "edges": [[spell(state), spell(child)] for state, onward in found.onward.items() for child in onward],
    }
