"""Opening a puzzle: all that a page needs to know about one instance."""

from typing import Any

from solver import Puzzle
from solver.mixins.search import estimates_of
from solver.puzzles import pack_of
from solver.search import Budget, choose, offered, solve
from solver.search.algorithms import all_algorithms, first_shown
from solver.search.conventions import CONVENTIONS, TIES, rules_for
from solver.search.promises import has_equal_costs
from webapp.describe.courses import describe_algorithm
from webapp.describe.fields import describe_field
from webapp.describe.painters import painter_setup
from webapp.events.group import EventGroup, Reply
from webapp.events.message import Message
from webapp.language import translate

events = EventGroup()

_WATCHABLE = Budget(states=5000, moves=25_000)


def describe(puzzle: Puzzle[Any]) -> Reply:
    on_offer = [algorithm for name, algorithm in all_algorithms().items() if name in offered(puzzle)]
    own = [algorithm for algorithm in on_offer if algorithm.name in puzzle.algorithms or not algorithm.beside]
    return {
        "puzzle": puzzle.name,
        "parameters": puzzle.parameters,
        "title": translate(puzzle.title),
        "summary": translate(puzzle.summary()),
        "rules": translate(puzzle.rules()),
        "setup": painter_setup(puzzle),
        "hasTour": bool(pack_of(puzzle.name).tour),
        "picks": puzzle.picks,
        "equalCosts": has_equal_costs(puzzle),
        "countsRoutes": puzzle.traits.routes_key is not None,
        "fields": [
            describe_field(field, puzzle.parameters) | {"usual": field.usual, "dependsOn": field.depends_on}
            for field in puzzle.fields
        ],
        "algorithms": [describe_algorithm(puzzle, algorithm) for algorithm in on_offer],
        "rulesKnown": {"conventions": list(CONVENTIONS), "ties": list(TIES)},
        "estimates": [
            {"name": name, "title": translate(estimate.title), "note": translate(estimate.note)}
            for name, estimate in estimates_of(puzzle).items()
        ],
        "usual": {
            "algorithm": first_shown(puzzle),
            "versus": puzzle.traits.rivals[1] if puzzle.traits.rivals else own[-1].name,
            "convention": puzzle.traits.convention,
            "estimate": puzzle.traits.usual_estimate,
            "optimal": [algorithm.name for algorithm in own if algorithm.is_sure(puzzle, rules_for(puzzle))]
            or [choose(puzzle).name],
        },
    }


@events.on("open")
def open_instance(message: Message) -> Reply:
    return describe(message.puzzle())


@events.on("plainest")
def plainest(message: Message) -> Reply:
    """For a newcomer: the simplest search that is sure of the optimum, if it is short enough to watch."""
    puzzle = message.puzzle()
    simplest = next(
        algorithm
        for name, algorithm in all_algorithms().items()
        if name in offered(puzzle)
        and (algorithm.is_sure(puzzle, rules_for(puzzle)) or algorithm is choose(puzzle))
    )
    is_short = solve(puzzle, simplest.name, _WATCHABLE).status != "limit"
    return {"algorithm": (simplest if is_short else choose(puzzle)).name}
