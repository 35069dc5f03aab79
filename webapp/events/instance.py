"""Opening a puzzle: all that a page needs to know about one instance."""

from typing import Any

from solver import ALGORITHMS, Puzzle
from solver.search import offered
from webapp.events.family import Family, Reply
from webapp.events.message import Message
from webapp.language import translate
from webapp.lists import describe_field
from webapp.painters import painter_setup

events = Family()


def describe(puzzle: Puzzle[Any]) -> Reply:
    return {
        "puzzle": puzzle.name,
        "parameters": puzzle.parameters,
        "title": translate(puzzle.title),
        "summary": translate(puzzle.summary()),
        "rules": translate(puzzle.rules()),
        "setup": painter_setup(puzzle),
        "picks": puzzle.picks,
        "equalCosts": puzzle.equal_costs,
        "countsRoutes": puzzle.routes_key is not None,
        "fields": [describe_field(field, puzzle.parameters) for field in puzzle.fields],
        "algorithms": [
            {"name": name, "title": translate(algorithm.title), "optimal": algorithm.is_optimal_on(puzzle)}
            for name, algorithm in ALGORITHMS.items()
            if name in offered(puzzle)
        ],
    }


@events.on("open")
def open_instance(message: Message) -> Reply:
    return describe(message.puzzle())
