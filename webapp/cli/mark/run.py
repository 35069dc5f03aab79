"""Marking at a terminal, from the files named to the answer."""

import os
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import click

from solver.tasks import Mark
from solver.tasks.running import mark_code
from solver.text import BadInput, say
from webapp.assignments.assignment import Assignment, assignment_of
from webapp.assignments.reading import find_at
from webapp.assignments.table import Row, as_csv, mark_row, table_of, with_share
from webapp.cli.mark.report import in_words, summary
from webapp.cli.output import check_writable, deliver, progress_bar
from webapp.lessons.loader import read_file, ready_made

_MOST_AT_ONCE = 4  # Each student's code may use a gigabyte before it is stopped.


def mark_all(lesson: str, paths: Sequence[Path], is_csv: bool, run_code: bool, output: Path | None) -> None:
    assignment = _assignment(lesson)
    if output:
        _refuse_to_overwrite_input(output)
        check_writable(output)
        is_csv |= output.suffix.lower() == ".csv"
    ignored = frozenset(path.resolve() for path in (Path(lesson), output) if path)
    found = [each for path in paths for each in find_at(path, ignored)]
    if not found:
        raise BadInput("no-hand-ins", "There are no hand-ins in {folder}.", folder=str(paths[0]))
    with progress_bar(found) as bar:
        rows = [mark_row(assignment, each) for each in bar]
    table = table_of(assignment, _with_code_run(assignment, rows) if run_code else rows)
    deliver(as_csv(table) if is_csv else "\n".join(in_words(table)) + "\n", output, is_csv)
    if is_csv or output:
        click.echo("\n".join(summary(table)), err=True)


def _assignment(named: str) -> Assignment:
    path = Path(named)
    lesson = (not path.is_file() and ready_made().assignments.get(named)) or read_file(path, path.stem)
    if isinstance(lesson, list):
        raise BadInput("bad-lesson", "{only}", only=lesson[0].text(path.name))
    assignment = assignment_of(lesson)
    if not lesson.assignment or not assignment.items:
        raise BadInput("no-assignment", "{file} is a lesson, and not an assignment.", file=path.name)
    if lesson.keyless:
        raise BadInput("keyless", "{file} is the students' copy, which has no key.", file=path.name)
    return assignment


def _refuse_to_overwrite_input(output: Path) -> None:
    is_input = output.suffix.lower() in (".toml", ".zip", ".py")
    if is_input or (output.is_file() and any(each.code for each in find_at(output))):
        raise BadInput(
            "bad-output", "-o would write over hand-ins or a lesson. Name a new .csv or .txt file."
        )


def _with_code_run(assignment: Assignment, rows: list[Row]) -> list[Row]:
    places = [
        (at, task) for at, row in enumerate(rows) for task, cell in enumerate(row["cells"]) if "code" in cell
    ]

    def run(place: tuple[int, int]) -> Mark:
        at, task = place
        return mark_code(assignment.items[task].task, {"code": rows[at]["cells"][task]["code"]})

    pool, marked = ThreadPoolExecutor(min(os.cpu_count() or 1, _MOST_AT_ONCE)), list(rows)
    try:
        with progress_bar(places, str(say("Running their code"))) as bar:
            for (at, task), mark in zip(bar, pool.map(run, places), strict=True):
                marked[at] = with_share(assignment, marked[at], task, mark.share, mark.mistakes)
    finally:
        pool.shutdown(wait=False, cancel_futures=True)  # After Ctrl-C, no more are begun.
    return marked
