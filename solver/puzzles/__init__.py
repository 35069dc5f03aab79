"""The registry of puzzles."""

from collections import ChainMap
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from typing import Any

from solver.fields import Parameters
from solver.levels.pack import Level, Pack
from solver.puzzle import Puzzle
from solver.puzzles.graph import Graph
from solver.puzzles.grid import Grid
from solver.puzzles.handkerchief import Handkerchief
from solver.puzzles.ladder import Ladder
from solver.puzzles.maze import Maze
from solver.puzzles.rabbit import Rabbit
from solver.puzzles.tiles import Tiles
from solver.text import BadInput, excerpt, say
from solver.usercode.examples import Example

_KINDS: list[type[Puzzle[Any]]] = [Rabbit, Ladder, Maze, Handkerchief, Grid, Tiles, Graph]

PUZZLES = {kind.name: kind for kind in _KINDS}

UNLISTED: dict[str, type[Puzzle[Any]]] = {Example.name: Example}
"""Those that have pages, but no card of their own: the examples in Python, and a file that is open."""
SERVED = ChainMap(PUZZLES, UNLISTED)


def kind_of(name: str) -> type[Puzzle[Any]]:
    if name not in SERVED:
        raise BadInput(
            "unknown-puzzle",
            "puzzle must be one of {allowed}, not “{typed}”.",
            allowed=", ".join(PUZZLES),
            typed=excerpt(name),
        )
    return SERVED[name]


def build(name: str, given: Parameters | None = None) -> Puzzle[Any]:
    """The puzzle that these parameters describe. `from` moves its start to another state."""
    given = given or {}
    return as_given(kind_of(name)(given), given)


def as_given(puzzle: Puzzle[Any], given: Parameters) -> Puzzle[Any]:
    return puzzle.starting_from(given["from"]) if given.get("from") else puzzle


@cache
def pack_of(name: str) -> Pack:
    """The PACK of the levels.py in its folder, or of solver/levels/NAME.py. With none, only its classic."""
    kind = kind_of(name)
    home = import_module(kind.__module__)
    module = f"{home.__name__}.levels" if hasattr(home, "__path__") else f"solver.levels.{kind.name}"
    pack: Pack = import_module(module).PACK if find_spec(module) else Pack([Level(say("The classic"), {})])
    return pack
