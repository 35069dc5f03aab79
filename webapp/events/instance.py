"""Opening a puzzle: all that a page needs to know about one instance."""

from typing import Any

from solver import ALGORITHMS, Puzzle
from solver.search import choose, offered
from solver.search.algorithms import FIRST_LESSON
from solver.search.conventions import CONVENTIONS, TIES, rules_for
from solver.search.guidance import estimates_of
from solver.search.promises import has_equal_costs
from webapp.courses import describe_algorithm
from webapp.events.family import Family, Reply
from webapp.events.message import Message
from webapp.language import translate
from webapp.lists import describe_field
from webapp.painters import painter_setup

events = Family()


def describe(puzzle: Puzzle[Any]) -> Reply:
    on_offer = [algorithm for name, algorithm in ALGORITHMS.items() if name in offered(puzzle)]
    own = [algorithm for algorithm in on_offer if algorithm.name in puzzle.algorithms or not algorithm.beside]
    return {
        "puzzle": puzzle.name,
        "parameters": puzzle.parameters,
        "title": translate(puzzle.title),
        "summary": translate(puzzle.summary()),
        "rules": translate(puzzle.rules()),
        "setup": painter_setup(puzzle),
        "picks": puzzle.picks,
        "equalCosts": has_equal_costs(puzzle),
        "countsRoutes": puzzle.routes_key is not None,
        "fields": [describe_field(field, puzzle.parameters) for field in puzzle.fields],
        "algorithms": [describe_algorithm(puzzle, algorithm) for algorithm in on_offer],
        "rulesKnown": {"conventions": list(CONVENTIONS), "ties": list(TIES)},
        "estimates": [
            {"name": name, "title": translate(estimate.title), "note": translate(estimate.note)}
            for name, estimate in estimates_of(puzzle).items()
        ],
        "usual": {
            "algorithm": FIRST_LESSON.name if FIRST_LESSON in on_offer else choose(puzzle).name,
            "versus": own[-1].name,
            "convention": puzzle.convention,
            "estimate": puzzle.usual_estimate,
            "optimal": [algorithm.name for algorithm in own if algorithm.is_sure(puzzle, rules_for(puzzle))]
            or [choose(puzzle).name],
        },
    }


@events.on("open")
def open_instance(message: Message) -> Reply:
    return describe(message.puzzle())
