"""A table of marks as a terminal shows it."""

import unicodedata
from collections import Counter
from collections.abc import Iterator

import click

from solver.text import printable, say, say_n
from webapp.assignments.table import STATUSES, Table, cells_of

_MISTAKES_SHOWN = 10


def _width(text: str) -> int:
    """In a terminal, a Chinese character takes two columns and an accent none."""
    return sum(
        (unicodedata.east_asian_width(each) in "WF") + (not unicodedata.combining(each)) for each in text
    )


def _columns(table: Table) -> Iterator[str]:
    lines = [
        [str(say("Name")), *(str(number) for number in range(1, len(table["tasks"]) + 1)), str(say("Total"))]
    ]
    for row in table["rows"]:
        *marks, total, most = ("–" if cell is None else str(cell) for cell in cells_of(table, row))
        lines.append([row["name"] or "–", *marks, f"{total}/{most}" if row["cells"] else "–"])
    widths = [max(map(_width, column)) for column in zip(*lines, strict=True)]
    notes = [
        f"{STATUSES[row['status']]}: {row['source']}. {row['note']}" if row["note"] else ""
        for row in table["rows"]
    ]
    for line, note in zip(lines, ["", *notes], strict=True):
        cells = (cell + " " * (width - _width(cell)) for cell, width in zip(line, widths, strict=True))
        yield "  ".join([*cells, click.style(printable(note), fg="yellow") if note else ""]).rstrip()


def summary(table: Table) -> Iterator[str]:
    counts = Counter(row["status"] for row in table["rows"])
    yield ", ".join(f"{title}: {counts[status]}" for status, title in STATUSES.items() if counts[status])
    if any("code" in cell and cell["share"] is None for row in table["rows"] for cell in row["cells"]):
        yield str(say("Their code is unmarked. To run it on this computer, add --run-code."))


def in_words(table: Table) -> Iterator[str]:
    yield click.style(table["title"], bold=True)
    for number, task in enumerate(table["tasks"], 1):
        yield f"{number}. {say('{title} (out of {marks})', title=task['title'], marks=task['marks'])}"
    yield from ("", *_columns(table), "")
    if table["mistakes"]:
        yield click.style(str(say("The commonest mistakes")), bold=True)
        for mistake in table["mistakes"][:_MISTAKES_SHOWN]:
            told = say_n(
                "Task {task}, {n} student: {mistake}",
                "Task {task}, {n} students: {mistake}",
                mistake["count"],
                task=mistake["task"] + 1,
                mistake=printable(mistake["kind"]),
            )
            yield str(told)
        yield ""
    yield from summary(table)
