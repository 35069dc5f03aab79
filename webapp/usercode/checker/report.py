"""Verdicts as the terminal prints them: in full, as a table, as CSV, or for JSON."""

import shutil
import textwrap
from collections.abc import Iterable, Iterator, Sequence
from itertools import starmap

import click

from solver.text import Text, printable, say
from solver.usercode.checker.check import Checked
from solver.usercode.checker.verdict import Verdict
from webapp.core.spreadsheet import spreadsheet

Row = dict[str, str | None]

COLUMNS = "file", "function", "algorithm", "verdict", "message", "link"
_COLOURS = {"right": "green", "wrong": "red", "error": "yellow"}
_PRINTED_LINES = 8
_MARGIN = "  "


def _paragraph(sentences: Iterable[Text]) -> str:
    return " ".join(map(str, sentences))


def _notes(verdict: Verdict) -> list[Text]:
    return [say("Note: {note}", note=note) for note in verdict.notes]


def _advised(why: object) -> str:
    """A page has no flags, so only the terminal tells of this one."""
    advice = " Put it beside the file, or name a Python that has it with --python."
    return str(why) + advice * ("It needs the module " in str(why))


def _word(verdict: Verdict) -> str:
    return "right" if verdict.is_right else "wrong"


def rows_of(files: Iterable[Checked]) -> Iterator[Row]:
    for checked in files:
        for function, why in checked.errors.items():
            yield dict(
                zip(COLUMNS, (checked.name, function, None, "error", _advised(why), None), strict=True)
            )
        for verdict in checked.verdicts:
            message = _paragraph([*verdict.findings, *verdict.faults, *_notes(verdict), *verdict.understood])
            cells = (
                checked.name,
                verdict.function,
                verdict.student.claim.name,
                _word(verdict),
                message,
                verdict.link,
            )
            yield dict(zip(COLUMNS, cells, strict=True))


def as_csv(files: Iterable[Checked]) -> str:
    return spreadsheet([COLUMNS, *(row.values() for row in rows_of(files))])


def _wrapped(text: object, margin: str = _MARGIN) -> str:
    width = max(min(shutil.get_terminal_size().columns, 110), len(margin) + 40)
    return textwrap.fill(
        printable(str(text)),
        width,
        initial_indent=margin,
        subsequent_indent=margin,
        break_long_words=False,
        break_on_hyphens=False,
    )


def as_table(files: Sequence[Checked]) -> Iterator[str]:
    rows = [("File", "Function", "Verdict", "Why")]
    for checked in files:
        for function, error in checked.errors.items():
            rows.append((printable(checked.name), function or "–", "error", _advised(error)))
        for verdict in checked.verdicts:
            why = _paragraph(verdict.notes if verdict.is_right else verdict.faults or verdict.findings)
            rows.append((printable(checked.name), verdict.function, _word(verdict), why))
    widths = [max(len(row[column]) for row in rows) + 2 for column in range(3)]
    for file, name, word, why in rows:
        coloured = click.style(word.ljust(widths[2]), fg=_COLOURS.get(word))
        yield f"{file.ljust(widths[0])}{name.ljust(widths[1])}{coloured}{printable(why)}".rstrip()
    words = [word for _, _, word, _ in rows]
    yield ""
    yield ", ".join(f"{words.count(word)} {word}" for word in _COLOURS if word in words)


def in_full(checked: Checked) -> str:
    parts = [
        *map(_verdict_in_full, checked.verdicts),
        *starmap(_untestable_in_full, checked.untestable.items()),
    ]
    return "\n\n".join(map("\n".join, parts))


def error_in_full(checked: Checked) -> str:
    """What kept a file from being checked."""
    return f"{printable(checked.name)}\n{_wrapped(_advised(checked.error))}"


def _untestable_in_full(function: str, why: Text) -> Iterator[str]:
    coloured = click.style("cannot be tested", fg=_COLOURS["error"], bold=True)
    yield f"{click.style(function, bold=True)}: {coloured}"
    yield _wrapped(_advised(why.values["why"]))


def _verdict_in_full(verdict: Verdict) -> Iterator[str]:
    word, witness = _word(verdict), verdict.witness
    title = verdict.student.claim.algorithm.title
    coloured = click.style(word, fg=_COLOURS[word], bold=True)
    yield f"{click.style(verdict.function, bold=True)} ({title}): {coloured}"
    yield click.style(_wrapped(_paragraph(verdict.understood)), dim=True)
    trouble = witness and witness.run.trouble
    for sentence in verdict.findings:
        yield _wrapped(sentence)
        if trouble and trouble.places and str(sentence).startswith(str(trouble)):
            yield from (_MARGIN + printable(line) for line in trouble.in_full().splitlines()[1:])
    for fault in verdict.faults:
        yield click.style(_wrapped(fault), bold=True)
    yield from map(_wrapped, _notes(verdict))
    if verdict.call:
        yield _MARGIN + str(say("Try it: {code}", code=printable(verdict.call)))
    if witness and (printed := witness.run.printed.splitlines()):
        yield _wrapped(say("On that graph it printed:"))
        shown = printed[:_PRINTED_LINES] + ["…"] * (len(printed) > _PRINTED_LINES)
        yield from (f"{_MARGIN}| {printable(line)}" for line in shown)
