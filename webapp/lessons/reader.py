"""From the bytes of a lesson's file to the lesson, or to its errors. docs/lessons.md describes the format."""

import re
import sys
from collections import Counter
from typing import Any

import tomli

from solver import build
from solver.files.decoding import as_text
from solver.files.store import LONGEST_IN_LINK, Shelf, StoredInput, is_hash
from solver.puzzles import SERVED
from solver.text import BadInput, say
from solver.uploads import LARGEST_FILE
from webapp.describe.courses import SEARCH_OPTIONS
from webapp.lessons.frames import parameters_of
from webapp.lessons.lesson import Address, Figure, Lesson
from webapp.lessons.slides import SLIDE_KEYS, read_slide
from webapp.lessons.table import LessonError, Table, not_among

ASSIGNMENTS = ("homework", "practice")
NOTES_KEYS = ("title", "idea", "suits", "before", "afterwards")
LESSON_KEYS = ("number", "assignment", "keyless", *NOTES_KEYS, "aims", "puzzles", "figures", "slides")
FIGURE_KEYS = ("value", "what", "puzzle", "algorithm", "step", "moves", "index", "of", *SEARCH_OPTIONS)


def read_lesson(name: str, data: bytes) -> Lesson | list[LessonError]:
    document = _parse(data)
    return [document] if isinstance(document, LessonError) else read_document(name, document)


def read_document(name: str, document: dict[str, Any]) -> Lesson | list[LessonError]:
    top = Table(document, [])
    top.expect(LESSON_KEYS, required=("title", "puzzles", "slides"))
    files: dict[str, StoredInput[Any]] = {}
    puzzles = _puzzles(top.table("puzzles"), files)
    figures = _figures(top.table("figures"))
    values = {name: figure.value for name, figure in figures.items()}

    assignment = top.choice("assignment", ASSIGNMENTS)
    keyless = assignment == "homework" and top.flag("keyless")
    slides = []
    ids: Counter[str] = Counter()
    puzzle = next(iter(puzzles), "")
    for number, table in enumerate(top.tables("slides"), 1):
        table.path, table.slide = "", str(number)
        table.expect(SLIDE_KEYS, required=["says"])
        puzzle = table.text("puzzle", puzzle)
        if puzzles and puzzle not in puzzles and "puzzle" in table.values:
            table.report("puzzle", not_among(puzzle, puzzles))
        slides.append(read_slide(table, puzzles.get(puzzle, {}), values, ids, assignment, keyless=keyless))
    if assignment and not top.errors and not any(slide.asks for slide in slides):
        top.report("assignment", say("An assignment needs a slide with a task or a prediction."))

    lesson = Lesson(
        name=name,
        number=top.whole("number") or 0,
        title=top.sentence("title", values),
        idea=top.sentence("idea", values),
        suits=top.sentence("suits", values),
        aims=[top.template("aims", aim, values) for aim in top.texts("aims")],
        before=top.sentence("before", values),
        afterwards=top.sentence("afterwards", values),
        puzzles=puzzles,
        figures=figures,
        slides=slides,
        files=files,
        assignment=assignment,
        keyless=keyless,
    )
    # A key that is read twice has its error once.
    return list({(error.slide, error.key, str(error.why)): error for error in top.errors}.values()) or lesson


def _parse(data: bytes) -> dict[str, Any] | LessonError:
    if len(data) > LARGEST_FILE:
        return LessonError(say("A file can be at most 10 MB."))
    if sys.platform == "emscripten":  # A browser has no threads, and nobody else to keep waiting.
        return _as_toml(data)
    from gevent import get_hub

    # The parser never stops for breath, so it gets a thread of its own.
    parsed: dict[str, Any] | LessonError = get_hub().threadpool.apply(_as_toml, (data,))
    return parsed


def _as_toml(data: bytes) -> dict[str, Any] | LessonError:
    try:
        return tomli.loads(as_text("lesson", data))
    except BadInput as error:
        return LessonError(error.text)
    except (ValueError, RecursionError) as error:
        return LessonError(say("It is not valid TOML: {error}.", error=str(error)[:200]))


def _with_hashes(given: Address, files: dict[str, StoredInput[Any]]) -> Address:
    """The same puzzle, with a hash for each input that is too long for a link. `files` gains those."""
    parameters = build(given["puzzle"], given).parameters
    hashes = {}
    for field in SERVED[given["puzzle"]].fields:
        value = parameters.get(field.name, "")
        if field.upload and len(value) > LONGEST_IN_LINK:
            value = field.upload.read(given[field.name].encode(), {}).reference
        if field.upload and is_hash(value):
            hashes[field.name], files[value] = value, Shelf(field.name).entry(value)
    return given | hashes


def _puzzles(listed: Table, files: dict[str, StoredInput[Any]]) -> dict[str, Address]:
    """One that has an error is left empty."""
    puzzles: dict[str, Address] = {name: {} for name in listed.values}
    for name in puzzles:
        table = listed.table(name, main="puzzle")
        kind = table.text("puzzle").lower()
        if kind not in SERVED:
            table.report("puzzle", not_among(kind, SERVED) if kind else say("It must be given."))
            continue
        table.expect(["puzzle", *parameters_of(kind)])
        given = {key: table.parameter(key) for key in table.values} | {"puzzle": kind}
        with listed.reporting(name):
            puzzles[name] = _with_hashes(given, files)
    return puzzles


def _figures(listed: Table) -> dict[str, Figure]:
    figures = {}
    for name in listed.values:
        if not re.fullmatch(r"(?!\d+$)\w[\w -]*", name):
            listed.report(
                name, say("A figure's name is made of letters, digits and underscores, with a letter.")
            )
            continue
        table = listed.table(name, main="value")
        table.expect(FIGURE_KEYS, required=["value"])
        figures[name] = Figure(
            value=table.value("value"),
            what=table.text("what"),
            puzzle=table.text("puzzle"),
            algorithm=table.text("algorithm", "bfs"),
            step=table.whole("step"),
            moves=table.parameter("moves") if "moves" in table.values else None,
            index=table.whole("index", least=-1000),
            of=table.texts("of"),
            options={key: table.text(key) for key in SEARCH_OPTIONS if key in table.values},
        )
    return figures
