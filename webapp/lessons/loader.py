"""Reading the lessons from their files. A key that is missing or misspelled raises a TypeError."""

from functools import cache
from pathlib import Path
from typing import Any

import tomli

from webapp.lessons.lesson import Figure, Lesson, Option, Press, Slide

DATA = Path(__file__).parent / "data"


def _slide(table: dict[str, Any]) -> Slide:
    presses = [Press(**press) for press in table.pop("presses", [])]
    options = [Option(**option) for option in table.pop("options", [])]
    return Slide(**table, presses=presses, options=options)


def _lesson(path: Path) -> Lesson:
    table = tomli.loads(path.read_text(encoding="utf-8"))
    figures = {name: Figure(**figure) for name, figure in table.pop("figures").items()}
    slides = [_slide(slide) for slide in table.pop("slides")]
    return Lesson(**table, name=path.stem, figures=figures, slides=slides)


@cache
def lessons() -> dict[str, Lesson]:
    """By name, in the order of teaching."""
    found = sorted(map(_lesson, DATA.glob("*.toml")), key=lambda lesson: lesson.number)
    return {lesson.name: lesson for lesson in found}


def sentences() -> list[str]:
    """Every key that the lessons look up in the gettext catalogue, once each."""
    return list(dict.fromkeys(text for lesson in lessons().values() for text in lesson.sentences()))
