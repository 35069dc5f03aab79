import hashlib
import json
from datetime import date, timedelta

import pytest

from solver import BadInput, replay
from solver.coach import best
from solver.instances.daily import KINDS, kind_for, puzzle_for, read_date
from solver.puzzles import pack_of

MONDAY = date(2026, 1, 5)
SEVEN_WEEKS = [MONDAY + timedelta(days) for days in range(49)]


def test_each_week_has_every_kind_and_each_kind_has_every_weekday():
    kinds = list(map(kind_for, SEVEN_WEEKS))
    assert all(
        set(kinds[day : day + 7]) == set(KINDS) == set(kinds[day // 7 :: 7]) for day in range(0, 49, 7)
    )
    assert all(kind_for(day) != kind_for(day + timedelta(1)) for day in SEVEN_WEEKS)


@pytest.mark.parametrize("kind", KINDS)
def test_each_day_can_be_solved_and_the_week_grows_harder(kind):
    days = sorted((day for day in SEVEN_WEEKS if kind_for(day) == kind), key=date.weekday)
    lengths = []
    for puzzle in map(puzzle_for, days):
        found = best(puzzle)
        assert found.optimal and replay(puzzle, found.moves).solved
        lengths.append(len(found.moves))
    assert lengths == sorted(lengths) and lengths[-1] >= 2 * lengths[0] > 0
    assert len(pack_of(kind).week) == 7


def test_a_past_day_never_changes():
    """People have played these, and their results name them. Seven weeks use every recipe."""
    assert puzzle_for(date(2026, 1, 5)).parameters == {"start": "7", "target": "16", "roads": "+7,/2,*2,-4"}
    assert puzzle_for(date(2028, 2, 29)).parameters == {"players": "5", "from": "510324"}
    made = [(puzzle.name, puzzle.parameters) for puzzle in map(puzzle_for, SEVEN_WEEKS)]
    assert hashlib.sha256(json.dumps(made, sort_keys=True).encode()).hexdigest()[:16] == "165a2cc4cbb6ac37"


@pytest.mark.parametrize("typed", ["", "today", "2026-02-29", "20260105", "2026-W02-1", "2026-1-5"])
def test_only_a_plain_date_is_read(typed):
    with pytest.raises(BadInput, match="is not a date"):
        read_date(typed)
