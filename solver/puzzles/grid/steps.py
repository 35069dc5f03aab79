"""The ways to step, and the guesses at how far is left."""

import re
from collections.abc import Callable
from functools import lru_cache
from math import isqrt
from operator import add
from typing import NamedTuple

from solver.fields import plain
from solver.problem import Cost
from solver.text import BadInput, Text, excerpt, not_one_of, say

# Every length is a whole number of these, so a float holds each sum exactly, in whatever order it is added.
_GRAINS = 2**30


def _root(number: int) -> float:
    return isqrt(number * _GRAINS**2) / _GRAINS


DIAGONAL = _root(2) + 1 / _GRAINS
"""√2 rounded up, as a straight line is rounded down: so that never overestimates."""

HEADINGS = {
    "U": (0, -1),
    "D": (0, 1),
    "L": (-1, 0),
    "R": (1, 0),
    "UL": (-1, -1),
    "UR": (1, -1),
    "DL": (-1, 1),
    "DR": (1, 1),
}
EXIT = {move: 1 << bit for bit, move in enumerate(HEADINGS)}
_WORDS = {
    "UP": "U",
    "DOWN": "D",
    "LEFT": "L",
    "RIGHT": "R",
    "NORTH": "U",
    "SOUTH": "D",
    "WEST": "L",
    "EAST": "R",
}
_LETTERS = str.maketrans("NSWE↑↓←→", "UDLRUDLR", "-_")


class Distance(NamedTuple):
    title: Text
    note: Text
    of: Callable[[int, int], Cost]
    """From how far apart two cells are, across and down."""


DISTANCES = {
    "chebyshev": Distance(say("Chebyshev"), say("The greater of across and down: a king's moves."), max),
    "euclidean": Distance(
        say("Euclidean"),
        say("The straight line to the goal."),
        lambda across, down: _root(across * across + down * down),
    ),
    "octile": Distance(
        say("Octile"),
        say("Diagonally as far as that helps, and then straight on."),
        lambda across, down: abs(across - down) + DIAGONAL * min(across, down),
    ),
    "manhattan": Distance(say("Manhattan"), say("Across plus down, as if there were no walls or mud."), add),
}
"""Each is at least as large as those before it."""

SOUND = {"4": [*DISTANCES], "8": [*DISTANCES][:3], "king": [*DISTANCES][:1]}
"""For each way of stepping, the distances that are consistent. The last is exact on bare grass."""


Way = tuple[str, int, bool]
"""A move, what it adds to a cell's number, and whether it is DIAGONAL times as long as the others."""


@lru_cache
def ways_by_exits(ways: tuple[Way, ...]) -> list[list[Way]]:
    """For each byte of EXIT bits, the ways that it leaves open. A grid is built anew for every message."""
    return [[way for way in ways if exits & EXIT[way[0]]] for exits in range(256)]


def read_steps(typed: str) -> str:
    if (steps := plain(typed).lower()) not in SOUND:
        raise not_one_of("bad-steps", "steps", typed, SOUND)
    return steps


def moves_of(steps: str) -> list[str]:
    return [*HEADINGS][: 4 if steps == "4" else 8]


def read_move(typed: str) -> str:
    """“up”, “North” and “↑” are U, and “RD” is DR."""
    letters = re.sub("|".join(_WORDS), lambda word: _WORDS[word[0]], plain(typed).upper()).translate(_LETTERS)
    return letters[::-1] if letters[::-1] in HEADINGS else letters


def read_directions(typed: str, steps: str) -> list[str]:
    """The moves in this order. Diagonals that it leaves out come last."""
    parts = re.findall(r"[^\s,;]+", plain(typed))
    order = [*read_move(typed)] if len(parts) == 1 else [*map(read_move, parts)]
    if len(set(order)) < len(order) or not set(moves_of("4")) <= set(order) <= HEADINGS.keys():
        raise BadInput(
            "bad-directions",
            "{field} must have each of U, D, L and R once, such as RDLU or U,UR,R,DR,D,DL,L,UL, "
            "not “{typed}”.",
            field="directions",
            typed=excerpt(typed),
        )
    return [move for move in dict.fromkeys([*order, *HEADINGS]) if move in moves_of(steps)]


def spell_directions(order: list[str]) -> str:
    return "".join(order[:4]) if order[4:] == [*HEADINGS][4 : len(order)] else ",".join(order)
