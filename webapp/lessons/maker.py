"""Routes for the lesson that a teacher makes. It lives in their browser, and the server keeps nothing."""

from typing import Any

import tomli_w
from flask import Blueprint, abort, render_template, request

from solver import PUZZLES, Puzzle
from solver.text import BadInput, Text, excerpt, say
from solver.uploads import LARGEST_FILE
from webapp.events.group import Reply
from webapp.language import translate
from webapp.lessons.draft import draft_of
from webapp.lessons.frames import VIEW_KEYS
from webapp.lessons.lesson import Lesson
from webapp.lessons.pages import describe_lesson, library
from webapp.lessons.reader import read_document, read_lesson
from webapp.lessons.table import LessonError
from webapp.pages.uploads import received, received_json, refuse

MINE = ".mine"  # No file's lesson can have this name, since hidden files are not read.

_LABELS: dict[str, Text | str] = {
    "title": say("Title"),
    "suits": say("Whom it suits"),
    "idea": say("Its idea, in a sentence"),
    "before": say("Before you begin"),
    "afterwards": say("If there is time"),
    "assignment": say("Use it as"),
    "says": say("What the class reads"),
    "script": say("Your notes"),
    "task": say("Task"),
    "marks": say("Marks"),
    "answer": say("The right answer"),
    "options": say("A wrong answer"),
    # These are taken from the screen, and have no box.
    **dict.fromkeys(("at", "panels", "puzzle", "puzzles"), ""),
}

blueprint = Blueprint("maker", __name__, url_prefix=f"/lessons/{MINE}")
blueprint.register_error_handler(BadInput, refuse)


def valid(read: Lesson | list[LessonError], name: str) -> Lesson:
    if isinstance(read, Lesson):
        return read
    raise BadInput("bad-lesson", "{only}", only=read[0].text(name))


def _as_labelled(error: LessonError) -> Text:
    """Somebody who never saw a file knows a key by the label of its box."""
    slide, _, press = error.slide.partition(".")
    key = error.key.partition(".")[0]
    label = say("After press {number}", number=press) if press else _LABELS.get(key, error.key)
    why = say("“{label}”: {why}", label=label, why=error.why) if label else error.why
    return say("Slide {number}: {problem}", number=slide, problem=why) if slide else why


def valid_draft(document: dict[str, Any]) -> Lesson:
    read = read_document(MINE, document)
    if isinstance(read, Lesson):
        return read
    raise BadInput("bad-lesson", "{only}", only=_as_labelled(read[0]))


def sent_lesson() -> tuple[dict[str, Any], Lesson]:
    """The tables of a lesson's file, which the page sends as JSON. They pass the same reader as a file's."""
    document = received_json("lesson")
    return document, valid_draft(document)


def _for_editing(lesson: Lesson) -> Reply:
    return {"draft": draft_of(lesson), "files": {name: kept.spelled for name, kept in lesson.files.items()}}


@blueprint.app_template_global()
def slide_keys() -> tuple[str, ...]:
    """What a slide can hold of an address, besides its puzzle."""
    return tuple(key for key in VIEW_KEYS if key != "hide")


@blueprint.app_template_global()
def listed_puzzles() -> dict[str, type[Puzzle[Any]]]:
    return PUZZLES


@blueprint.get("")
def edit() -> str:
    return render_template("lessons/mine.html")


@blueprint.post("/slides")
def slides() -> Reply:
    _, lesson = sent_lesson()
    return describe_lesson(lesson)


@blueprint.post("/save")
def save() -> Reply:
    """One file, with every long input in place of its hash."""
    document, lesson = sent_lesson()
    puzzles = {
        name: {
            key: lesson.files[value].spelled if value in lesson.files else value
            for key, value in given.items()
        }
        for name, given in lesson.puzzles.items()
    }
    text = tomli_w.dumps(document | {"puzzles": puzzles})
    if len(text.encode(errors="replace")) > LARGEST_FILE:
        raise BadInput("list-too-large", "With its puzzles this lesson is over 10 MB, too large for a file.")
    return {"text": text}


@blueprint.post("/open")
def open_file() -> Reply:
    name = excerpt(request.args.get("name", "")) or translate(say("My lesson"))
    return _for_editing(valid(read_lesson(MINE, received("lesson")), name))


@blueprint.post("/copy")
def copy() -> Reply:
    lesson = library().every.get(request.args.get("name", "")) or abort(404)
    if lesson.assignment == "homework" and not lesson.translated:
        raise BadInput(
            "sealed", "Students can reach this page, so homework is not copied here. Open its file instead."
        )
    return _for_editing(lesson)
