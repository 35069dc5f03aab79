"""Sharing a lesson or an assignment, and taking one. Each request carries all that it needs."""

from hashlib import sha256

from flask import Blueprint, abort, render_template

from solver.text import BadInput, say
from webapp.assignments.assignment import assignment_of, student_of
from webapp.assignments.hand_in import as_code, as_file, hand_in, read_name
from webapp.events.group import Reply
from webapp.events.message import Message
from webapp.language import translate
from webapp.lessons.copies import pack, unpack, without_key
from webapp.lessons.lesson import Lesson
from webapp.lessons.maker import MINE, sent_lesson, valid
from webapp.lessons.pages import describe_lesson, library
from webapp.lessons.reader import read_document
from webapp.pages.uploads import received_json, refuse

IN_LINK = ".link"
"""How the name of a lesson that came in a link begins."""

blueprint = Blueprint("assignments", __name__, url_prefix="/assignments")
blueprint.register_error_handler(BadInput, refuse)


def _message() -> Message:
    return Message(received_json("lesson"))


def _lesson(message: Message) -> Lesson:
    """The one that is `packed` in a link, or else the one of that `name` here."""
    if packed := message.text("packed", ""):
        return valid(read_document(IN_LINK, unpack(packed)), translate(say("Link")))
    if lesson := library().every.get(message.text("name")):
        return lesson
    raise BadInput("no-lesson", "There is no such lesson. The home page lists them.")


def _for_teacher(lesson: Lesson) -> Reply:
    """The `SharedCache` of static/js/classroom/lessons/link.js."""
    errors = assignment_of(lesson).errors() if lesson.assignment else []
    return describe_lesson(without_key(lesson)) | {
        "name": lesson.name,
        "puzzle": lesson.kind,
        "errors": [
            translate(say("Slide {number}: {problem}", number=index + 1, problem=why))
            for index, why in errors
        ],
    }


@blueprint.get(f"/{MINE}")
def own() -> str:
    return render_template("assignments/share.html", shared=None)


@blueprint.get("/<name>")
def share(name: str) -> str:
    lesson = library().every.get(name) or abort(404)
    is_copied = lesson.translated or lesson.assignment != "homework"
    return render_template("assignments/share.html", shared=_for_teacher(lesson), is_copied=is_copied)


@blueprint.post("/.link")
def make_link() -> Reply:
    _, lesson = sent_lesson()
    packed = pack(lesson)
    name = f"{IN_LINK}-{sha256(packed.encode()).hexdigest()[:8]}"
    return _for_teacher(lesson) | {"name": name, "packed": packed}


@blueprint.post("/.open")
def open_link() -> Reply:
    lesson = _lesson(_message())
    files = {name: kept.spelled for name, kept in lesson.files.items()}
    return describe_lesson(without_key(lesson)) | {"files": files}


@blueprint.post("/.tasks")
def tasks() -> Reply:
    """One student's instances."""
    message = _message()
    assignment, student = assignment_of(_lesson(message)), read_name(message.text("student"))
    own_tasks = zip(assignment.items, assignment.tasks_for(student), strict=True)
    return {
        "id": assignment.id,
        "name": student,
        "student": student_of(student),
        "items": [{"slide": item.slide, "address": task.address} for item, task in own_tasks],
    }


@blueprint.post("/.hand-in")
def make_hand_in() -> Reply:
    message = _message()
    assignment = assignment_of(_lesson(message))
    answers = [message.texts(f"answer-{index}") for index in range(len(assignment.items))]
    made = hand_in(assignment, message.text("student"), answers, message.text("made"))
    name, text = as_file(made)
    return {"code": as_code(made), "file": {"name": name, "text": text}}
