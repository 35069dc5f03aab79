"""Watching a search. The page pulls each batch, so a paused page costs nothing."""

from typing import Any

from solver import Attempt, Search, replay
from solver.explain.ending import ending
from solver.search import FULL_BUDGET, shortest_routes
from solver.search.algorithms import FIRST_LESSON
from solver.text import say
from webapp.describe.algorithm import describe_search
from webapp.describe.courses import SEARCH_OPTIONS, describe_labels, describe_orders
from webapp.events.group import EventGroup, Reply
from webapp.events.message import Message
from webapp.events.recording import Recording
from webapp.events.runs import SLOTS
from webapp.language import translate

events = EventGroup()

LARGEST_BATCH = 20_000
LARGEST_GRAPH = 400  # States. Past this, a drawing of all the shortest routes tells less than their count.


def _attempt(message: Message) -> Attempt[Any]:
    """A search begins after the message's `moves`."""
    return replay(message.puzzle(), message.text("moves", ""))


def search_in(message: Message) -> Search[Any]:
    algorithm = message.text("algorithm", FIRST_LESSON.name)
    options = {key: message.text(key, "") for key in SEARCH_OPTIONS}
    return Search(_attempt(message).onward, algorithm, FULL_BUDGET, **options)


def _run(message: Message) -> tuple[int, int]:
    return message.number("slot", 0, SLOTS - 1), message.number("run", 0, 2**53)


@events.on("prepare")
def prepare(message: Message) -> Reply:
    """Step 0 of a search. Nothing runs yet."""
    attempt, search = _attempt(message), search_in(message)
    return describe_search(search, message.session.shows_source) | {
        "beginning": Recording(search).beginning,
        "moves": attempt.moves,
        "trail": list(map(search.puzzle.spell, attempt.states[-20:])),
        "cost": attempt.cost,
        "midway": attempt.midway,
    }


def describe_ending(search: Search[Any], midway: bool) -> Reply:
    outcome = search.outcome
    assert outcome
    text = ending(search.puzzle, search.algorithm, outcome)
    return {
        "status": outcome.status,
        "gaveUp": outcome.gave_up,
        "cost": outcome.cost,
        "moves": len(outcome.moves),
        "expanded": outcome.expanded,
        "goal": search.goal and search.goal.number,
        "optimal": outcome.optimal or search.algorithm.is_sure(search.puzzle, search.rules),
        "text": translate(say("Searching from here. {ending}", ending=text) if midway else text),
    }


@events.on("pull")
def pull(message: Message) -> Reply:
    """Up to `want` expansions after the `have` that the page holds, starting the run again if it is lost.

    With `ahead`, the page has asked for that batch already and wants the one after it. An empty reply
    means "not yet": the page asks again.
    """
    slot, run = _run(message)
    have, want = message.number("have", 0, 10**7), message.number("want", 1, LARGEST_BATCH)
    runs = message.session.runs
    if message.flag("ahead"):
        if (end := runs.end_of_batch(slot, run, have)) is None:
            return {}
        have = end
    with runs.using(slot, run, have, want, lambda: Recording(search_in(message))) as recording:
        if not recording.catch_up(have):
            return {}
        reply = recording.batch(want)
    if recording.search.outcome:
        reply["ending"] = describe_ending(recording.search, _attempt(message).midway)
    return reply


@events.on("drop")
def drop(message: Message) -> Reply:
    message.session.runs.drop(*_run(message))
    return {}


@events.on("labels")
def exam_table(message: Message) -> Reply:
    return {"table": describe_labels(search_in(message))}


@events.on("orders")
def orders(message: Message) -> Reply:
    return {"orders": describe_orders(search_in(message))}


@events.on("routes")
def routes(message: Message) -> Reply:
    """All the shortest routes as one graph. The count is text, since it can pass 2^53."""
    puzzle = _attempt(message).onward
    found = shortest_routes(puzzle)
    if not found or sum(map(len, found.layers)) > LARGEST_GRAPH:
        return {"count": str(found.count) if found else None, "layers": [], "edges": []}
    spell = puzzle.spell
    return {
        "count": str(found.count),
        "layers": [list(map(spell, layer)) for layer in found.layers],
        "edges": [[spell(state), spell(child)] for state, onward in found.onward.items() for child in onward],
    }
