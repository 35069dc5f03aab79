"""A lesson in the reader's language: its slides for the puzzle page, and its notes for the teacher."""

from itertools import pairwise
from string import ascii_uppercase as LETTERS
from typing import Any
from urllib.parse import urlencode

from flask import Blueprint, abort, render_template, url_for

from solver import PUZZLES
from webapp.language import translate
from webapp.lessons.lesson import Lesson, Slide
from webapp.lessons.loader import lessons

blueprint = Blueprint("lessons", __name__, url_prefix="/lessons")
blueprint.add_app_template_global(lessons)


@blueprint.app_template_global()
def slide_link(lesson: Lesson, number: int = 1) -> str:
    address = next(lesson.addresses(lesson.slides[number - 1]))
    path = url_for("pages.puzzle", name=address.pop("puzzle"))
    address |= {"lesson": lesson.name, "slide": str(number)}
    return f"{path}?{urlencode(address, safe=',/:')}"


@blueprint.app_template_global()
def onward_links() -> dict[str, str]:
    """For each lesson but the last, the first slide of the next."""
    return {lesson.name: slide_link(following) for lesson, following in pairwise(lessons().values())}


def _describe(lesson: Lesson, slide: Slide) -> dict[str, Any]:
    beats = [
        {"says": translate(lesson.text(beat.says)), "address": address, "answers": beat.answers}
        for beat, address in zip(slide.beats, lesson.addresses(slide), strict=True)
    ]
    prediction = None
    if slide.options:
        prediction = {
            "prompt": beats[0]["says"],
            "options": [
                {"id": LETTERS[at], "label": translate(lesson.label(option))}
                for at, option in enumerate(slide.options)
            ],
            "right": [LETTERS[slide.options.index(lesson.right(slide))]],
        }
    return {
        "panels": slide.panels,
        "whole": slide.whole,
        "handsOn": slide.hands_on,
        "beats": beats,
        "prediction": prediction,
    }


@blueprint.get("/<name>/slides")
def slides(name: str) -> list[dict[str, Any]]:
    lesson = lessons().get(name) or abort(404)
    return [_describe(lesson, slide) for slide in lesson.slides]


@blueprint.get("/<name>")
def notes(name: str) -> str:
    lesson = lessons().get(name) or abort(404)
    title = PUZZLES[lesson.kind].title
    return render_template("lessons/notes.html", lesson=lesson, puzzle_title=title, letters=LETTERS)
