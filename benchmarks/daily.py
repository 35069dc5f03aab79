"""Five years of daily puzzles: how long each takes to make, and whether the week grows harder."""

from datetime import date, timedelta
from itertools import pairwise
from statistics import fmean, median
from time import process_time

from benchmarks import Row
from solver.coach import best
from solver.instances.daily import KINDS, puzzle_for

DAYS = 1827
FIRST = date(2026, 1, 5)  # A Monday.
TARGET = 2  # Seconds.


def measure() -> list[Row]:
    waits, proved = [], 0
    lengths: dict[str, list[list[int]]] = {kind: [[] for _ in range(7)] for kind in KINDS}
    for day in (FIRST + timedelta(days) for days in range(DAYS)):
        began = process_time()
        puzzle = puzzle_for(day)
        waits.append(process_time() - began)
        found = best(puzzle)
        proved += bool(found.moves) and found.optimal
        lengths[puzzle.name][day.weekday()].append(len(found.moves))
    weeks = [list(map(fmean, week)) for week in lengths.values()]
    # On two days a ladder has the steps of the day before, and longer words.
    overall = list(map(fmean, zip(*weeks, strict=True)))
    timing = f"median {median(waits):.3f} s, slowest {max(waits):.2f} s"
    return [
        (f"Making each of {DAYS:,} daily puzzles", f"{TARGET} s", timing, max(waits) < TARGET),
        ("Those whose best the coach proves", "all", f"{proved:,}", proved == DAYS),
        (
            "Moves in their best routes, Monday to Sunday",
            "rising, and falling in no kind",
            ", ".join(f"{day:.1f}" for day in overall),
            all(a < b for a, b in pairwise(overall)) and all(week == sorted(week) for week in weeks),
        ),
    ]
