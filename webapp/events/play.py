"""Playing by hand. Every question carries the whole attempt, so the server keeps nothing of it."""

from itertools import islice
from time import perf_counter
from typing import Any

from solver import Attempt, BadInput, Puzzle, coach, replay
from solver.coach.attempt import MOST_MOVES, replay_legal
from solver.explain.ending import ending
from solver.mixins.abilities import HiddenOpponent
from solver.mixins.proofs import obstacle_of
from solver.puzzle import Entry
from solver.search import choose
from solver.text import Text, say
from webapp.events.group import EventGroup, Reply
from webapp.events.message import Message
from webapp.language import translate

events = EventGroup()

PATIENCE = 0.1  # Seconds. After this the coach sends the verdicts that it has, and is asked for the rest.


def _attempt(message: Message) -> Attempt[Any]:
    return replay(message.puzzle(), message.text("moves", ""))


def _to_goal(attempt: Attempt[Any]) -> Attempt[Any]:
    """A game ends when it is won."""
    goals = (at for at, state in enumerate(attempt.states) if attempt.puzzle.is_goal(state))
    return attempt.until(next(goals, len(attempt.moves)))


def _said(text: Text | None) -> str | None:
    return translate(text) if text else None


def _entry(entry: Entry | None) -> Reply | None:
    if not entry:
        return None
    return {"label": translate(entry.label), "note": translate(entry.note), "offers": entry.offers}


def _line(attempt: Attempt[Any]) -> Reply:
    return {
        "moves": attempt.moves,
        "states": list(map(attempt.puzzle.spell, attempt.states)),
        "costs": attempt.costs,
        "amount": translate(attempt.puzzle.amount(attempt.cost)),
        "solved": attempt.solved,
    }


def _view(attempt: Attempt[Any]) -> Reply:
    puzzle = attempt.puzzle
    choices = () if attempt.solved else puzzle.choices(attempt.state)
    return _line(attempt) | {
        "choices": [{"id": each.id, "cost": each.cost, "closed": _said(each.closed)} for each in choices],
        "prompt": None if attempt.solved else translate(puzzle.prompt(attempt.state)),
        "fixed": len(puzzle.opening),
    }


def _best(puzzle: Puzzle[Any]) -> Reply:
    best = coach.best(puzzle)
    goalless = say("There is no goal, so no move is better than another.")
    return {
        "status": best.status,
        "cost": best.cost,
        "amount": None if best.cost is None else translate(puzzle.amount(best.cost)),
        "text": translate(goalless if puzzle.traits.traversal else ending(puzzle, choose(puzzle), best)),
    }


@events.on("play")
def play(message: Message) -> Reply:
    """The view after as many of `moves` as are legal, and what is on offer in this instance."""
    puzzle = message.puzzle()
    legal, error = replay_legal(puzzle, message.text("moves", ""))
    attempt, problem = _to_goal(legal), error.text if error else None
    if len(attempt.moves) < len(legal.moves):
        problem = say("The puzzle was solved before the last of these moves, so the rest are left out.")
    typing = puzzle.move_entry()
    in_plain_sight = typing and typing.offers  # Then noticing an obstacle is the player's job.
    return _view(attempt) | {
        "problem": _said(problem),
        "terms": {
            "moveEntry": _entry(typing),
            "planEntry": _entry(puzzle.plan_entry()),
            "mayBeImpossible": not puzzle.traits.always_solvable,
            "obstacle": None if attempt.solved or in_plain_sight else _said(obstacle_of(puzzle)),
        },
    }


@events.on("move")
def move(message: Message) -> Reply:
    """The view after one more move, or a refusal that says why it is illegal."""
    attempt = _attempt(message)
    if attempt.solved:
        raise BadInput("solved", "This puzzle is solved. Undo or restart to play on.")
    attempt.play(message.text("move"))
    return _view(attempt)


@events.on("plan")
def plan(message: Message) -> Reply:
    """The view after a whole plan and, if it can fail, how."""
    attempt = _to_goal(_attempt(message))
    puzzle = attempt.puzzle
    if not attempt.moves:
        raise BadInput("no-plan", "A plan needs at least one move.")
    if not isinstance(puzzle, HiddenOpponent):
        return _view(attempt) | {"escape": None}
    route = puzzle.escape(attempt.states, attempt.moves)
    escape = route and {"route": list(map(str, route)), "text": translate(puzzle.tell_escape(route))}
    return _view(attempt) | {"escape": escape}


@events.on("coach")
def judge(message: Message) -> Reply:
    """The best possible, and verdicts after the `have` that the page holds: at least one, if any is due."""
    attempt = _attempt(message)
    puzzle, have = attempt.puzzle, message.number("have", 0, MOST_MOVES + 1)
    due = perf_counter() + PATIENCE
    verdicts = []
    for verdict in islice(coach.verdicts(attempt), have, None):
        verdicts.append({"mark": verdict.mark, "total": verdict.total, "lost": verdict.lost})
        if perf_counter() > due:
            break
    return {"best": _best(puzzle), "verdicts": verdicts}


@events.on("advice")
def advice(message: Message) -> Reply:
    """A best way to finish, with a clue to its first move; failing that, how far to go back."""
    attempt = _attempt(message)
    route = coach.completion(attempt)
    if route is None:
        return {"line": None, "clue": None, "back": coach.last_solvable(attempt)}
    clue = attempt.puzzle.clue(attempt.state, route) if route else None
    # Not through `play`: a best finish may run past the most moves that an attempt can have.
    for step in route[:MOST_MOVES]:
        attempt.take(step)
    return {
        "line": _line(attempt),
        "clue": clue and {"text": translate(clue.text), "marked": clue.marked},
        "back": None,
    }


@events.on("ballot")
def ballot(message: Message) -> Reply:
    found = coach.ballot(_attempt(message))
    return {"options": found.options, "right": found.right}
