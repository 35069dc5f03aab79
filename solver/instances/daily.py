"""The daily puzzle. It follows from the date alone, so everybody has the same one."""

from contextlib import suppress
from datetime import date
from typing import Any

from cachetools import LRUCache

from solver.fields import Parameters
from solver.instances.seeds import draw
from solver.levels.pack import Dice
from solver.puzzle import Puzzle
from solver.puzzles import build, pack_of
from solver.runtime.cache import shared
from solver.text import BadInput, excerpt

KINDS = ("rabbit", "ladder", "maze", "handkerchief", "grid", "tiles", "graph")
"""Not all the puzzles that there may be: one more would change every day that people have played."""


def read_date(text: str) -> date:
    with suppress(ValueError):
        if (day := date.fromisoformat(text)).isoformat() == text:
            return day
    raise BadInput("bad-date", "“{typed}” is not a date such as 2026-03-31.", typed=excerpt(text))


def kind_for(day: date) -> str:
    """A week has every kind, and begins one kind further on than the last, so each has its turn on Sunday."""
    week, weekday = divmod(day.toordinal() - 1, 7)  # Day 1 was a Monday.
    return KINDS[(week + weekday) % len(KINDS)]


@shared(LRUCache(64))
def _parameters_for(day: date) -> Parameters:
    name = kind_for(day)
    return draw(name, pack_of(name).week[day.weekday()], Dice(day.toordinal()))


def puzzle_for(day: date) -> Puzzle[Any]:
    return build(kind_for(day), _parameters_for(day))
