"""How long the server takes to write a class set of 300 worksheets, with their keys."""

from time import perf_counter

from benchmarks import Row
from solver import PUZZLES
from solver.puzzles import pack_of
from solver.worksheets.class_set import MOST_SHEETS
from webapp import create_app

TARGET = 15  # Seconds.


def measure() -> list[Row]:
    client, rows = create_app({"TESTING": True}).test_client(), []
    for name in PUZZLES:
        query = {**pack_of(name).levels[1].parameters, "copies": MOST_SHEETS}
        if name == "handkerchief":  # Only A* has so many that fit on paper.
            query["algorithm"] = "astar"
        began = perf_counter()
        sheets = client.get(f"/worksheet/{name}", query_string=query).text.count('class="sheet task"')
        wait = perf_counter() - began
        met = sheets == MOST_SHEETS and wait < TARGET
        rows.append((f"A class set of {sheets}: {name}", f"{TARGET} s", f"{wait:.1f} s", met))
    return rows
