"""The teacher's marking page. Its browser holds the hand-ins and their rows, and nothing is kept here."""

from collections.abc import Mapping
from hashlib import sha256
from time import monotonic
from typing import Any

from flask import Blueprint, render_template, request

from solver.runtime.pace import breathe
from solver.text import BadInput, say
from webapp.assignments.assignment import Assignment, assignment_of
from webapp.assignments.reading import Found, find_in_file
from webapp.assignments.table import COUNTED, STATUSES, Row, Table, as_csv, mark_row, table_of, with_share
from webapp.events.group import Reply
from webapp.language import current_language, translate
from webapp.lessons.maker import valid_draft
from webapp.lessons.pages import library
from webapp.pages.uploads import received, received_json, refuse

BATCH_SECONDS = 0.4
"""A request marks for about this long, so that the page can show progress. No mark depends on it."""

blueprint = Blueprint("gradebook", __name__, url_prefix="/mark")
blueprint.register_error_handler(BadInput, refuse)

# What the page sends back. static/js/classroom/marks/types.js describes it.
_NUMBER = int | float | None
_ENTRY = {
    "found": dict.fromkeys(Found._fields, str),
    "ran": [{"task": int, "share": int | float, "mistakes": [{"code": str, "kind": str, "says": str}]}],
}
_OUTLINE = {
    **dict.fromkeys(("key", "source", "name", "made", "digest", "puzzles", "status", "note"), str),
    "total": _NUMBER,
    "out_of": _NUMBER,
    "cells": [{"marks": _NUMBER, "mistakes": [{"code": str}]}],
}


def _fits(value: Any, shape: Any) -> bool:
    if isinstance(shape, dict):
        return isinstance(value, dict) and all(
            key in value and _fits(value[key], shape[key]) for key in shape
        )
    if isinstance(shape, list):
        return isinstance(value, list) and all(_fits(each, shape[0]) for each in value)
    return isinstance(value, shape)


def _unreadable() -> BadInput:
    return BadInput("bad-message", "The page sent something that cannot be marked. Please reload it.")


def _listed(message: Mapping[str, Any], field: str, shape: object) -> list[Any]:
    values = message.get(field)
    if not isinstance(values, list):
        raise _unreadable()
    for value in values:
        breathe()
        if not _fits(value, shape):
            raise _unreadable()
    return values


def _assignment(message: Mapping[str, Any]) -> Assignment:
    """`lesson` is the name of one that is here, or the tables of a teacher's own file."""
    given = message.get("lesson")
    if isinstance(given, dict):
        lesson = valid_draft(given)
    elif isinstance(given, str) and given in library().every:
        lesson = library().every[given]
    else:
        raise BadInput("no-lesson", "There is no such lesson. The home page lists them.")
    assignment = assignment_of(lesson)
    if not lesson.assignment or not assignment.items:
        raise BadInput(
            "no-tasks", "“{title}” is not an assignment, so it has no hand-ins.", title=assignment.title
        )
    if lesson.keyless and any(item.task.kind == "choice" for item in assignment.items):
        raise BadInput("keyless", "This site does not hold that assignment's key. Open its file to mark it.")
    return assignment


@blueprint.get("")
def page() -> str:
    return render_template("gradebook/page.html")


@blueprint.post("/assignment")
def describe() -> Reply:
    assignment = _assignment(received_json("lesson"))
    lesson, table = assignment.lesson, table_of(assignment, [])
    tasks = [
        task
        | {
            "address": item.task.address,
            "asks": translate(lesson.text(lesson.slides[item.slide].frames[0].says)),
        }
        for task, item in zip(table["tasks"], assignment.items, strict=True)
    ]
    marking = current_language(), table["title"], [(item.task, item.marks) for item in assignment.items]
    return {key: table[key] for key in ("id", "title", "most")} | {
        "tasks": tasks,
        "puzzle": lesson.kind,
        "stamp": sha256(ascii(marking).encode()).hexdigest()[:12],
        "errors": [
            translate(say("Slide {number}: {problem}", number=index + 1, problem=why))
            for index, why in assignment.errors()
        ],
    }


@blueprint.post("/find")
def find() -> Reply:
    found = find_in_file(request.args.get("name", ""), received("hand-in"))
    return {"found": [each._asdict() for each in found]}


def _row(assignment: Assignment, entry: Mapping[str, Any]) -> Row:
    """With the verdicts on any code that the teacher's browser has run. No code is ever run here."""
    row = mark_row(assignment, Found(*(entry["found"][field] for field in Found._fields)))
    for verdict in entry["ran"]:
        task = verdict["task"]
        if 0 <= task < len(row["cells"]) and "code" in row["cells"][task] and 0 <= verdict["share"] <= 1:
            row = with_share(assignment, row, task, verdict["share"])
            row["cells"][task]["mistakes"] = verdict["mistakes"]
    return row


@blueprint.post("/rows")
def rows() -> Reply:
    """For as many of the entries as there is time for, and always the first."""
    message = received_json("hand-in")
    assignment, marked = _assignment(message), []
    due = monotonic() + BATCH_SECONDS
    for entry in _listed(message, "entries", _ENTRY):
        breathe()
        marked.append(_row(assignment, entry))
        if monotonic() > due:
            break
    return {"rows": marked}


def _table() -> Table:
    message = received_json("hand-in")
    outlines = _listed(message, "rows", _OUTLINE)
    if any(row["status"] not in STATUSES for row in outlines):
        raise _unreadable()
    return table_of(_assignment(message), outlines)


@blueprint.post("/table")
def table() -> Reply:
    """What depends on the whole class: which rows count, and the commonest mistakes."""
    whole = _table()
    labels = {status: translate(label) for status, label in STATUSES.items()}
    standings = [
        {key: row[key] for key in ("key", "status", "note")}
        | {"label": labels[row["status"]], "counted": row["status"] in COUNTED}
        for row in whole["rows"]
    ]
    return {"rows": standings, "mistakes": whole["mistakes"]}


@blueprint.post("/csv")
def csv() -> Reply:
    return {"text": as_csv(_table())}
