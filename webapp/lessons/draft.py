"""A lesson as its maker edits it: the `Draft` of static/js/classroom/lessons/own/draft.js.

It has the keys of a lesson's file, but every sentence is plain text and every slide holds its own puzzle.
"""

from itertools import pairwise
from typing import Any

from solver.text import Text
from webapp.language import translate
from webapp.lessons.frames import VIEW_KEYS
from webapp.lessons.lesson import Address, Frame, Lesson, Slide
from webapp.lessons.reader import NOTES_KEYS

Draft = dict[str, Any]


def _plain(text: Text) -> str:
    return translate(text) if text.english else ""  # To gettext, "" means the catalogue's header.


def _frame(lesson: Lesson, frame: Frame, before: Address) -> Draft:
    """Its `at` is what it changes. Any change forgets `tried`, unless that is given again."""
    changed = {key for key in before | frame.address if before.get(key) != frame.address.get(key)}
    keys = changed and changed | frame.address.keys() & {"tried"}
    return {
        "says": _plain(lesson.text(frame.says)),
        "at": {key: frame.address.get(key, "") for key in sorted(keys)},
        "panels": frame.panels,
        "answers": frame.answers,
    }


def _slide(lesson: Lesson, slide: Slide) -> Draft:
    puzzle = {key: value for key, value in slide.frames[0].address.items() if key not in VIEW_KEYS}
    return {
        "id": slide.id,
        "puzzle": puzzle,
        **_frame(lesson, slide.frames[0], puzzle),
        "title": _plain(lesson.text(slide.title)),
        "script": _plain(lesson.text(slide.script)),
        "seconds": slide.seconds,
        "whole": slide.whole,
        "hands_on": slide.hands_on,
        "task": slide.task,
        "optional": slide.optional,
        **({"own": slide.own} if slide.task else {}),
        **({"marks": slide.marks} if slide.asks else {}),
        "options": [
            {"value": _plain(lesson.label(option)), "reply": _plain(lesson.text(option.reply))}
            for option in slide.options
        ],
        "answer": _plain(lesson.label(slide.right)) if slide.right else "",
        "presses": [_frame(lesson, frame, before.address) for before, frame in pairwise(slide.frames)],
    }


def draft_of(lesson: Lesson) -> Draft:
    return {
        **{key: _plain(lesson.text(getattr(lesson, key))) for key in NOTES_KEYS},
        "assignment": lesson.assignment,
        "aims": [_plain(lesson.text(aim)) for aim in lesson.aims],
        "slides": [_slide(lesson, slide) for slide in lesson.slides],
    }
