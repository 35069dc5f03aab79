"""A page's own table as CSV, Markdown or LaTeX. Whatever a cell holds, it stays text."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from math import sqrt

from flask import Blueprint

from solver.explain.figures.tex import escape, fonts_for
from solver.runtime.pace import paced
from solver.text import BadInput
from webapp.core.spreadsheet import Cell, spreadsheet
from webapp.events.group import Reply
from webapp.events.message import Message
from webapp.pages.uploads import received_json, refuse

blueprint = Blueprint("tables", __name__)
blueprint.register_error_handler(BadInput, refuse)

# Markup, and what would make a link, an emoji or maths of a name.
_MARKUP = re.compile(r"[\\`*_\[\]<>|~&#$@]|:(?=\S)|\.(?=[^\W\d_])")


@dataclass(frozen=True)
class Table:
    rows: Sequence[Sequence[Cell]]
    """The first is the headings."""
    title: str = ""
    notes: Sequence[str] = ()
    cut: str = ""
    """What was left out, if anything was."""


def _text(cell: Cell) -> str:
    return "" if cell is None else str(cell)


def as_csv(table: Table) -> str:
    """No title or notes, so that it sorts and filters."""
    return spreadsheet(paced([*table.rows, *[[table.cut]] * bool(table.cut)]))


def as_markdown(table: Table) -> str:
    def plain(cell: Cell) -> str:
        return _MARKUP.sub(r"\\\g<0>", _text(cell).replace("\n", " "))

    head, *rows = (f"| {' | '.join(map(plain, row))} |" for row in paced(table.rows))
    lines = "\n".join([head, "|" + "---|" * len(table.rows[0]), *rows])
    after = map(plain, filter(None, [*table.notes, table.cut]))
    return "\n\n".join([f"## {plain(table.title)}", lines, *after]) + "\n"


def _tex_columns(table: Table) -> str:
    """Numbers take the room that they need, and columns of text share the rest."""
    weights = [
        0
        if any(isinstance(cell, int | float) for cell in cells)
        else sqrt(max([8, *map(len, map(_text, cells))]))
        for _, *cells in zip(*table.rows, strict=False)
    ]
    share = (0.98 - 0.025 * len(weights) - 0.07 * weights.count(0)) / (sum(weights) or 1)
    return "".join(
        rf">{{\raggedright\arraybackslash}}p{{{weight * share:.2f}\linewidth}}" if weight else "r"
        for weight in weights
    )


def as_latex(table: Table) -> str:
    """A whole document."""
    head, *rows = (" & ".join(escape(_text(cell)) for cell in row) + r" \\" for row in paced(table.rows))
    body = [
        rf"\section*{{{escape(table.title)}}}",
        rf"\begin{{longtable}}{{{_tex_columns(table)}}}",
        *(r"\hline", head, r"\hline", r"\endhead", *rows, r"\hline"),
        r"\end{longtable}",
        *(f"\n\\noindent {escape(note)}" for note in (*table.notes, table.cut) if note),
    ]
    program, fonts = fonts_for("\n".join(body))
    preamble = [
        f"% !TeX program = {program}",
        r"\documentclass{article}",
        r"\usepackage[margin=2cm]{geometry}",
        r"\usepackage{array,longtable}",
        *fonts,
        r"\renewcommand{\familydefault}{\sfdefault}",
    ]
    return "\n".join([*preamble, r"\begin{document}", *body, r"\end{document}"]) + "\n"


_WRITERS = {"csv": as_csv, "md": as_markdown, "tex": as_latex}


def _is_row(row: object) -> bool:
    return isinstance(row, list) and all(cell is None or isinstance(cell, str | int | float) for cell in row)


@blueprint.post(f"/table/<any({', '.join(_WRITERS)}):extension>")
def write(extension: str) -> Reply:
    sent = received_json("rows")
    rows, notes, message = sent.get("rows"), sent.get("notes", []), Message(sent)
    if not (isinstance(rows, list) and rows and all(map(_is_row, [*rows, notes]))):
        raise BadInput("bad-message", "rows must be a list of lists of text and numbers.")
    table = Table(rows, message.text("title", ""), list(map(_text, notes)), message.text("cut", ""))
    return {"text": _WRITERS[extension](table)}
