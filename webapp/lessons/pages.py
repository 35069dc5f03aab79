"""A lesson in the reader's language: its slides for the puzzle page, and its notes for the teacher."""

from http import HTTPStatus
from itertools import pairwise
from typing import Any
from urllib.parse import urlencode

from flask import Blueprint, abort, render_template, url_for
from flask.typing import ResponseReturnValue

from solver.puzzles import SERVED
from solver.text import say_n
from webapp.core.settings import settings
from webapp.language import translate
from webapp.lessons import loader
from webapp.lessons.copies import without_key
from webapp.lessons.lesson import Lesson, Slide

blueprint = Blueprint("lessons", __name__, url_prefix="/lessons")


@blueprint.app_template_global("lesson_library")
def library() -> loader.Library:
    return loader.library(settings().lessons)


@blueprint.app_template_global()
def slide_link(lesson: Lesson, number: int = 1, press: int = 0, *, alone: bool = False) -> str:
    address = dict(lesson.slides[number - 1].frames[press].address)
    path = url_for("pages.puzzle", name=address.pop("puzzle"))
    address |= {"lesson": lesson.name, "slide": f"{number}.{press}" if press else str(number)}
    if alone:
        address["alone"] = "1"
    return f"{path}?{urlencode(address, safe=',/:')}"


@blueprint.app_template_global()
def neighbour_links() -> dict[str, dict[str, str]]:
    """For each lesson, the last press of the one before it and the first slide of the one after."""
    lessons = library().lessons
    links: dict[str, dict[str, str]] = {name: {} for name in lessons}
    for earlier, later in pairwise(lessons.values()):
        links[earlier.name]["after"] = slide_link(later)
        links[later.name]["before"] = slide_link(
            earlier, len(earlier.slides), len(earlier.slides[-1].frames) - 1
        )
    return links


def describe_slide(lesson: Lesson, slide: Slide) -> dict[str, Any]:
    panels = slide.frames[0].panels
    frames = [
        {
            "says": translate(lesson.text(frame.says)),
            "address": frame.address,
            "answers": frame.answers,
            **({} if frame.panels == panels else {"panels": frame.panels}),
        }
        for frame in slide.frames
    ]
    letters = lesson.letters(slide)
    prediction = None
    if slide.options:
        prediction = {
            "prompt": frames[0]["says"],
            "options": [
                {"id": letters[at], "label": translate(lesson.label(option))}
                for at, option in enumerate(slide.options)
            ],
            "right": [letters[slide.options.index(slide.right)]] if slide.right else [],
        }
    return {
        "id": slide.id,
        "panels": panels,
        "whole": slide.whole,
        "handsOn": slide.hands_on,
        "frames": frames,
        "prediction": prediction,
        "replies": {
            letter: translate(lesson.text(option.reply))
            for letter, option in zip(letters, slide.options, strict=False)
            if option.reply
        },
        "title": translate(lesson.text(slide.title)) if slide.title else "",
        "task": slide.task,
        "own": slide.own and bool(slide.task and lesson.assignment),
        "marks": slide.marks if slide.asks else 0,
        "optional": slide.optional and not lesson.assignment,  # There, every task counts.
    }


def describe_lesson(lesson: Lesson) -> dict[str, Any]:
    return {
        "title": translate(lesson.text(lesson.title)),
        "idea": translate(lesson.text(lesson.idea)) if lesson.idea else "",
        "assignment": lesson.assignment,
        "slides": [describe_slide(lesson, slide) for slide in lesson.slides],
    }


@blueprint.get("/<name>/slides")
def slides(name: str) -> ResponseReturnValue:
    if errors := library().errors.get(name):
        return {"problem": translate(errors[0])}, HTTPStatus.UNPROCESSABLE_ENTITY
    lesson = library().every.get(name) or abort(404)
    return describe_lesson(without_key(lesson))


@blueprint.get("/<name>")
def notes(name: str) -> ResponseReturnValue:
    if errors := library().errors.get(name):
        return render_template("lessons/errors.html", errors=errors), HTTPStatus.UNPROCESSABLE_ENTITY
    lesson = library().every.get(name) or abort(404)
    heading = say_n(
        "Teacher's notes for lesson {number}: {puzzle}, about {n} minute",
        "Teacher's notes for lesson {number}: {puzzle}, about {n} minutes",
        lesson.minutes,
        number=lesson.number,
        puzzle=SERVED[lesson.kind].title,
    )
    return render_template("lessons/notes.html", lesson=without_key(lesson), heading=heading)
