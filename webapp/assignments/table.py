"""A class's marks: students by task, the commonest mistakes, and the same for a spreadsheet."""

from collections.abc import Iterator, Sequence
from typing import Any

from solver.text import Text, say
from webapp.assignments.assignment import Assignment, student_of
from webapp.assignments.rows import Row, mark_row, with_share
from webapp.core.spreadsheet import Cell, spreadsheet
from webapp.language import translate

__all__ = ["STATUSES", "Row", "Table", "as_csv", "mark_row", "table_of", "with_share"]

Table = dict[str, Any]

STATUSES = {
    "marked": say("Marked"),
    "unconfirmed": say("Not confirmed"),
    "altered": say("Altered"),
    "repeated": say("Repeated"),
    "other": say("Another assignment"),
    "damaged": say("Damaged"),
}
COUNTED = "marked", "unconfirmed", "altered"
"""Each student has one row of these kinds, which holds their marks."""


def _flagged(row: Row, status: str, note: Text) -> Row:
    return row | {"status": status, "note": translate(note)}


def _with_repeats(rows: Sequence[Row]) -> Iterator[Row]:
    """A student's latest hand-in counts, and of copies the first."""
    latest: dict[str, Row] = {}
    first: dict[str, Row] = {}
    holders: dict[str, dict[str, str]] = {}
    rows = [dict(row) for row in rows]  # Rows are told apart by identity.
    for row in rows:
        if row["cells"]:
            first.setdefault(row["digest"], row)
            student = student_of(row["name"])
            holders.setdefault(row["puzzles"], {})[student] = row["name"]
            if student not in latest or row["made"] > latest[student]["made"]:
                latest[student] = row
    for row in rows:
        student = student_of(row["name"])
        if not row["cells"]:
            yield row
        elif (original := first[row["digest"]]) is not row:
            yield _flagged(
                row, "repeated", say("It is the same code as in {source}.", source=original["source"])
            )
        elif (counted := latest[student]) is not row:
            note = say("A later hand-in under this name counts instead: {source}.", source=counted["source"])
            yield _flagged(row, "repeated", note)
        elif row["status"] == "unconfirmed" and len(holders[row["puzzles"]]) > 1:
            other = next(name for each, name in holders[row["puzzles"]].items() if each != student)
            yield _flagged(
                row, "altered", say("It has the same puzzles as the hand-in of {name}.", name=other)
            )
        else:
            yield row


def _commonest(rows: Sequence[Row]) -> list[dict[str, Any]]:
    """A student counts once for each. The example is from the attempt with the fewest other mistakes."""
    groups: dict[tuple[int, str], list[tuple[str, int, dict[str, Any]]]] = {}
    for row in rows:
        for index, cell in enumerate(row["cells"] if row["status"] in COUNTED else ()):
            for code, mistake in {each["code"]: each for each in reversed(cell["mistakes"])}.items():
                if code not in ("no-answer", "swapped"):
                    groups.setdefault((index, code), []).append((row["name"], len(cell["mistakes"]), mistake))
    return [
        min(made, key=lambda each: each[1])[2]
        | {"task": index, "count": len(made), "names": [name for name, _, _ in made]}
        for (index, _), made in sorted(groups.items(), key=lambda group: (-len(group[1]), group[0]))
    ]


def _place(row: Row) -> tuple[bool, int, str, str]:
    student = student_of(row["name"])
    digits = len(student) if student.isdecimal() else 0  # So that 9 comes before 10.
    return row["status"] not in COUNTED, digits, student, row["source"]


def table_of(assignment: Assignment, rows: Sequence[Row]) -> Table:
    ordered = sorted(_with_repeats(rows), key=_place)
    return {
        "id": assignment.id,
        "title": translate(assignment.title),
        "most": sum(item.marks for item in assignment.items),
        "tasks": [
            {"title": translate(item.title), "kind": item.task.kind, "marks": item.marks, "slide": item.slide}
            for item in assignment.items
        ],
        "rows": ordered,
        "mistakes": _commonest(ordered),
    }


def _number(marks: float | None) -> Cell:
    return int(marks) if marks is not None and marks == int(marks) else marks


def cells_of(table: Table, row: Row) -> list[Cell]:
    """Its marks for each task, its total, and what that is out of."""
    unmarked = translate(say("unmarked"))
    marks = [unmarked if cell["marks"] is None else _number(cell["marks"]) for cell in row["cells"]]
    return [*(marks or [None] * len(table["tasks"])), _number(row["total"]), row["out_of"]]


def as_csv(table: Table) -> str:
    tasks = [
        say("{title} (out of {marks})", title=task["title"], marks=task["marks"]) for task in table["tasks"]
    ]
    headings = [say("Name"), *tasks, say("Total"), say("Out of"), say("Status"), say("Note"), say("Source")]
    rows = (
        [row["name"], *cells_of(table, row), translate(STATUSES[row["status"]]), row["note"], row["source"]]
        for row in table["rows"]
    )
    return spreadsheet([map(translate, headings), *rows])
