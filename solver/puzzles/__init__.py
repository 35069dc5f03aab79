"""The registry of puzzles."""

from typing import Any

from solver.fields import Parameters
from solver.puzzle import Puzzle
from solver.puzzles.graph import Graph
from solver.puzzles.grid import Grid
from solver.puzzles.handkerchief import Handkerchief
from solver.puzzles.ladder import Ladder
from solver.puzzles.maze import Maze
from solver.puzzles.rabbit import Rabbit
from solver.puzzles.tiles import Tiles
from solver.text import BadInput, excerpt

_KINDS: list[type[Puzzle[Any]]] = [Rabbit, Ladder, Maze, Handkerchief, Grid, Tiles, Graph]

PUZZLES = {kind.name: kind for kind in _KINDS}


def kind_of(name: str) -> type[Puzzle[Any]]:
    if name not in PUZZLES:
        raise BadInput(
            "unknown-puzzle",
            "puzzle must be one of {allowed}, not “{typed}”.",
            allowed=", ".join(PUZZLES),
            typed=excerpt(name),
        )
    return PUZZLES[name]


def build(name: str, given: Parameters | None = None) -> Puzzle[Any]:
    """The puzzle that these parameters describe. `from` moves its start to another state."""
    given = given or {}
    puzzle = kind_of(name)(given)
    return puzzle.starting_from(given["from"]) if given.get("from") else puzzle
