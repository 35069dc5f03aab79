"""The lessons in a folder. A file with a slip is set aside, and the others are given as usual."""

import logging
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

from solver.text import Text, say
from webapp.lessons.lesson import Lesson
from webapp.lessons.reader import MOST_BYTES, read_lesson
from webapp.lessons.table import Slip

DATA = Path(__file__).parent / "data"


@dataclass(frozen=True)
class Shelf:
    lessons: dict[str, Lesson]
    """By name, in the order of teaching."""
    slips: dict[str, list[Text]]
    """What is wrong with each of the other files, by its lesson's name."""


def _read(path: Path) -> Lesson | list[Slip]:
    try:
        with path.open("rb") as file:
            return read_lesson(path.stem, file.read(MOST_BYTES + 1))
    except OSError as error:
        return [Slip(say("It cannot be opened: {error}.", error=str(error.strerror)))]


def read_folder(folder: Path) -> Shelf:
    found, slips = [], {}
    for path in sorted(folder.glob("[!.]*.toml")):  # Editors and Macs leave hidden copies.
        read = _read(path)
        if isinstance(read, Lesson):
            found.append(read)
        else:
            slips[path.stem] = [slip.text(path.name) for slip in read]
            logging.getLogger(__name__).warning("\n".join(map(str, slips[path.stem])))
    last = max((lesson.number for lesson in found), default=0)
    unnumbered = enumerate((lesson for lesson in found if not lesson.number), last + 1)
    ordered = sorted((lesson for lesson in found if lesson.number), key=lambda lesson: lesson.number)
    ordered += [replace(lesson, number=number) for number, lesson in unnumbered]
    return Shelf({lesson.name: lesson for lesson in ordered}, slips)


@cache
def shelf() -> Shelf:
    return read_folder(DATA)


def lessons() -> dict[str, Lesson]:
    return shelf().lessons


def sentences() -> list[str]:
    """Every key that the lessons look up in the gettext catalogue, once each."""
    return list(dict.fromkeys(text for lesson in lessons().values() for text in lesson.sentences()))
