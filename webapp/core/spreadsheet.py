"""CSV that a spreadsheet opens with every name still a name."""

import csv
import io
import re
from collections.abc import Iterable

from solver.text import printable

Cell = str | float | None

_FORMULA = re.compile(r"\s*[-=+@＝＋－＠]")
# What Excel would make a number, a date or a truth value of: 007, 1E5, 3-4, May 5, TRUE.
_MONTH = r"(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*"
_CONVERTED = re.compile(
    rf"(?i)[\d\s.,:/%$€£¥()+年月日-]*\d[\s.,:/%$€£¥()+年月日-]*(e[-+]?\d+|[ap]m?)?|true|false|#\S+"
    rf"|\d*[\s/-]*{_MONTH}[\s/,-]*\d[\d\s/,-]*|\d+[\s/-]*{_MONTH}"
)
_SURVIVES = re.compile(r"0|[1-9][0-9]{0,10}")  # A longer number is shown as 1.23E+11, and saved so.
_LONGEST_CONVERTED = 100


def _as_text(text: str) -> str:
    """A spreadsheet leaves alone whatever follows an apostrophe."""
    text = printable(text)
    is_converted = len(text) <= _LONGEST_CONVERTED and _CONVERTED.fullmatch(text.strip())
    return f"'{text}" if _FORMULA.match(text) or (is_converted and not _SURVIVES.fullmatch(text)) else text


def spreadsheet(rows: Iterable[Iterable[Cell]]) -> str:
    """The mark at the front tells Excel that it is UTF-8."""
    sheet = io.StringIO()
    csv.writer(sheet).writerows(
        [_as_text(cell) if isinstance(cell, str) else cell for cell in row] for row in rows
    )
    return "\ufeff" + sheet.getvalue()
