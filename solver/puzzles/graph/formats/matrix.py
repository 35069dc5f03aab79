"""An adjacency matrix, with or without names. An edge goes from a row to a column."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import chain, product
from string import ascii_uppercase

from solver.files.formats import Fit
from solver.puzzles.graph.draft import MOST_EDGES, Draft, some, too_large
from solver.puzzles.graph.formats.sheet import Row, Sheet
from solver.puzzles.graph.notation import is_number, tidy
from solver.runtime.pace import breathe, paced
from solver.text import BadInput, excerpt, say

_ENDLESS = re.compile(r"∞|\+?inf(inity)?|-1(\.0*)?(e\+00)?|2147483647|maxsize|(int_)?max(_value)?", re.I)
_BLANK = re.compile(r"|[-–—.x×]|none|null|nan|n/?a|false", re.IGNORECASE)
_ZERO = re.compile(r"0+([.,]0*)?(e[-+]0+)?", re.IGNORECASE)
_HUGE = re.compile(r"(9{2,9}|10{3,9})(\.0*)?")  # What programs write for ∞.


def _is_no_edge(cell: str) -> bool:
    return bool(_ZERO.fullmatch(cell) or _BLANK.fullmatch(cell) or _ENDLESS.fullmatch(cell))


def _is_entry(cell: str) -> bool:
    return is_number(cell) or _is_no_edge(cell) or cell.lower() == "true"


def _names_at(rows: Sequence[Row]) -> int | None:
    """The row that has the names, if the next two begin with the first two of them, or have no names."""
    for at in range(len(rows) - 2):
        top, first, second = ([cell.casefold() for cell in cells[:50]] for _, cells in rows[at : at + 3])
        if not any(map(_is_entry, top)) and all(map(_is_entry, first + second)):
            if len(top) == len(first) > 2 and _is_no_edge(first[0]) and second[1:2] == first[:1]:
                return at
            continue
        has_corner = len(top) > 2 and not is_number(top[0]) and top[1:3] == [first[0], second[0]]
        lacks_corner = top[:2] == [first[0], second[0]] and len(top) < len(first) == len(second) > 3
        has_other_order = (
            len(top) > 3 and not top[0] and {first[0], second[0]} <= set(top[1:]) and not is_number(first[0])
        )
        if (has_corner or lacks_corner or has_other_order) and (
            not top[0] or all(map(_is_entry, first[1:3]))
        ):
            return at
    return None


def bare_fit(rows: Sequence[Sequence[str]]) -> Fit:
    """How much these look like a whole matrix with no names."""
    if len(rows) < 2 or any(len(row) != len(rows) for row in paced(rows)):
        return Fit.NO
    cells = {cell for row in rows[:50] for cell in row[:50]}
    if not all(map(_is_entry, cells)):
        return Fit.NO
    if all(_is_no_edge(row[at]) or _HUGE.fullmatch(row[at]) for at, row in enumerate(rows)):
        return Fit.PLAIN if len(rows) > 2 else Fit.LIKELY if rows[0][1] == rows[1][0] != "1" else Fit.NO
    return Fit.PLAIN if len(rows) > 4 or (len(rows) > 2 and cells <= {"0", "1"}) else Fit.NO


def _bare(sheet: Sheet) -> tuple[list[Row], list[Row], list[Row]]:
    """The lines above the first wide one, a square from there, and the rest."""
    width = max(len(cells) for _, cells in sheet.top)
    at = next(at for at, (_, cells) in enumerate(sheet.top) if len(cells) == width)
    return sheet.rows[:at], sheet.rows[at : at + width], sheet.rows[at + width :]


def _diagonal_at(sheet: Sheet) -> tuple[int, int] | None:
    """The row and the column where a diagonal without edges begins, in about as many rows as columns."""
    for at, column in product(range(min(len(sheet.top) - 2, 4)), range(3)):
        first, *others = (cells[column:] for _, cells in sheet.top[at : at + 3])
        if (
            min(map(len, [first, *others])) >= 3
            and len(first) + column > 3
            and all(_is_no_edge(cells[step]) for step, cells in enumerate([first, *others]))
            and all(map(_is_entry, first[:3]))
            and abs(len(sheet.rows) - at - len(first)) <= 2
        ):
            return at, column
    return None


def _mirrored(sheet: Sheet) -> list[Row]:
    """The square that half a matrix stands for. Its zeros, or a count above it, show the diagonal."""
    has_count = bool(sheet.top) and len(sheet.top[0][1]) == 1 and sheet.top[0][1][0] not in ("0", "")
    top = [cells for _, cells in sheet.top[has_count:]]
    if len(top) < 4 or abs(len(top[0]) - len(top[1])) != 1 or not all(map(_is_entry, chain(*top[:4]))):
        return []
    if [cells[0] for cells in top[:4]] in (list("0123"), list("1234")):
        return []  # Vertices, each with its neighbours.
    rows = sheet.rows[has_count:]
    is_upper = len(top[0]) > len(top[1])
    lower = [cells[::-1] for _, cells in reversed(rows)] if is_upper else [cells for _, cells in rows]
    if any(len(cells) != width for width, cells in enumerate(lower, 1)):
        return []
    if not all(_is_no_edge(cells[-1]) for cells in lower):
        lower = [[*cells, "0"] for cells in [[], *lower]]
        if not has_count:
            return []
    if has_count and sheet.top[0][1] != [str(len(lower))]:
        return []
    square = [[*cells, *(below[at] for below in lower[at + 1 :])] for at, cells in enumerate(paced(lower))]
    return [(0, cells) for cells in ([cells[::-1] for cells in reversed(square)] if is_upper else square)]


def fit(sheet: Sheet) -> Fit:
    if _names_at(sheet.top) is not None or _mirrored(sheet):
        return Fit.PLAIN
    return _square_fit(sheet) or (Fit.LIKELY if _diagonal_at(sheet) else Fit.NO)


def _square_fit(sheet: Sheet) -> Fit:
    if len(sheet.top) < 2 or not any(all(map(_is_entry, cells[:50])) for _, cells in sheet.top[1:4]):
        return Fit.NO
    above, square, rest = _bare(sheet)
    is_counted = any(cells[0] == str(len(square)) for _, cells in above)
    if len(above) > 2 or (rest and not is_counted) or (rest and len(rest[0][1]) == len(square) < 5):
        return Fit.NO
    return bare_fit([cells for _, cells in square]) if is_counted or len(square) > 3 or not above else Fit.NO


def read(sheet: Sheet, draft: Draft) -> None:
    if (at := _names_at(sheet.top)) is not None:
        draft.leave_out_lines(sheet.rows[:at])
        _read_named(sheet.rows[at], sheet.rows[at + 1 :], draft)
    elif square := _mirrored(sheet):
        draft.notes.append(say("It is taken as half of a matrix whose other half is the same."))
        read_bare(square, draft, "from-0")
    elif not _square_fit(sheet) and (corner := _diagonal_at(sheet)):
        _read_irregular(sheet.rows[: corner[0]], sheet.rows[corner[0] :], corner[1], draft)
    elif sheet.top:
        above, square, rest = _bare(sheet)
        draft.leave_out_lines([row for row in above if row[1] != [str(len(square))]] + rest)
        by_hand = not above and len(square) <= len(ascii_uppercase) and square[0][1][0] == "0"
        read_bare(square, draft, "letters" if by_hand else "from-0")


def read_bare(rows: Sequence[Row], draft: Draft, usually: str) -> None:
    offers = {"from-0": say("Number them from 0"), "from-1": say("Number them from 1")}
    if len(rows) <= len(ascii_uppercase):
        offers["letters"] = say("Call them A, B, C")
    choice = draft.decide(offers, usually)
    names = [
        ascii_uppercase[at] if choice == "letters" else str(at + (choice == "from-1"))
        for at in range(len(rows))
    ]
    draft.offer(
        say("It is taken as a matrix, whose vertices are {names}.", names=some(names)), choice, offers
    )
    read_square(names, dict(zip(names, rows, strict=True)), draft)


def _read_irregular(above: Sequence[Row], rows: Sequence[Row], column: int, draft: Draft) -> None:
    """Any names are just before each row's values, or just after. It may turn out not to be square."""
    first = rows[0][1]
    name_at = column - 1 if column else None if _is_entry(first[-1]) else len(first) - 1
    end = len(first) - (name_at == len(first) - 1)
    for draft.line, cells in paced(rows):
        if len(cells) != len(first):
            raise _uneven(len(cells), len(first))
    if len(rows) != end - column:
        draft.line = 0
        raise BadInput(
            "bad-matrix",
            "This looks like a matrix, but it is not square: it has {rows} rows and {columns} columns.",
            rows=len(rows),
            columns=end - column,
        )
    square = [(line, cells[column:end]) for line, cells in paced(rows)]
    if name_at is None:
        draft.leave_out_lines(above)
        return read_bare(square, draft, "from-0")
    names = [draft.vertex(cells[name_at]) for _, cells in rows]
    _check_distinct(names, draft)
    known = set(names)
    header = next((row for row in above if known <= set(row[1])), None)
    columns = list(dict.fromkeys(cell for cell in header[1] if cell in known)) if header else names
    draft.leave_out_lines([row for row in above if row is not header])
    draft.notes.append(say("It is taken as a matrix, whose vertices are {names}.", names=some(names)))
    draft.leave_out(cells[0] for _, cells in rows if column > 1)
    return read_square(columns, dict(zip(names, square, strict=True)), draft)


def _uneven(values: int, columns: int) -> BadInput:
    return BadInput(
        "bad-matrix",
        "This row has {n} values, and the matrix has {columns} columns.",
        n=values,
        columns=columns,
    )


def _check_distinct(names: Sequence[str], draft: Draft) -> None:
    if len(draft.ways) < len(names):
        twice, _ = Counter(names).most_common(1)[0]
        raise BadInput("bad-matrix", "Two columns are named “{name}”.", name=twice)


def _read_named(header: Row, body: Sequence[Row], draft: Draft) -> None:
    draft.line, top = header
    first = body[0][1][0].casefold()
    is_named = first in (cell.casefold() for cell in top)
    has_corner = is_named and top[0].casefold() != first
    if "" in top[has_corner:]:
        raise BadInput("bad-matrix", "Column {n} of the matrix has no name.", n=top.index("", has_corner) + 1)
    names = [draft.vertex(cell) for cell in top[has_corner:]]
    _check_distinct(names, draft)
    unread, rows = dict.fromkeys(names), {}
    for draft.line, cells in paced(body):
        typed = tidy(cells[0]) if is_named else next(iter(unread), "")
        tail = (
            typed
            if typed in draft.ways
            else next((name for name in unread if name.casefold() == typed.casefold()), "")
        )
        if tail not in unread:
            raise BadInput(
                "bad-matrix", "The row “{name}” has no column of its own in the matrix.", name=excerpt(typed)
            )
        if tail != typed and len(draft.notes) < 3:
            draft.notes.append(
                say("The row “{row}” is taken to be the column “{column}”.", row=typed, column=tail)
            )
        del unread[tail]
        rows[tail] = draft.line, cells[is_named:]
    if unread:
        raise BadInput("bad-matrix", "The matrix ends without a row for “{name}”.", name=next(iter(unread)))
    read_square(names, rows, draft)


def read_square(names: Sequence[str], rows: dict[str, Row], draft: Draft) -> None:
    column = {draft.vertex(name): at for at, name in enumerate(names)}
    off_diagonal: set[str] = set()
    for tail, (draft.line, cells) in rows.items():
        breathe()
        # A spreadsheet's row may end in empty cells, but a row of zeros that stops short has lost one.
        if len(cells) > len(names) or (len(cells) < len(names) and cells.count("0") > 1):
            raise _uneven(len(cells), len(names))
        off_diagonal.update(cells[: column[tail]], cells[column[tail] + 1 :])
        if len(off_diagonal) > 2 * MOST_EDGES:
            raise too_large()
    gaps = _gaps(off_diagonal, [cells for _, cells in rows.values()], draft)

    entries: dict[tuple[str, str], str] = {}
    for tail, (_, cells) in rows.items():
        breathe()
        for at in [at for at, cell in enumerate(cells) if cell not in gaps]:
            if at != column[tail] or not _is_no_edge(cells[at]):
                entries[tail, names[at]] = "1" if cells[at].lower() == "true" else cells[at]
        if len(entries) > 2 * MOST_EDGES + len(names):
            raise too_large()

    def is_mirrored(tail: str, head: str, cell: str) -> bool:
        draft.line, back = rows[tail][0], entries.get((head, tail))
        return back == cell or (back is not None and is_number(back) and draft.cost(cell) == draft.cost(back))

    is_symmetric = all(is_mirrored(*ends, cell) for ends, cell in paced(entries.items()))
    two_way = not draft.directed if is_symmetric else draft.two_way(usually=False)
    for (tail, head), cell in entries.items():
        draft.line = rows[tail][0]
        draft.join(tail, head, cell, two_way)


def _gaps(cells: set[str], rows: Sequence[list[str]], draft: Draft) -> set[str]:
    """Those that mean no edge. Where ∞ or -1 is the mark, 0 is a cost."""
    zeros, blanks, endless, huge = (
        {cell for cell in paced(cells) if kind.fullmatch(cell)} for kind in (_ZERO, _BLANK, _ENDLESS, _HUGE)
    )
    if huge and not (zeros or blanks or endless):
        largest = max(huge, key=float)
        if all(draft.cost(cell) <= float(largest) for cell in paced(cells) if is_number(cell)):
            offers = {
                "no-edge": say("Take {typed} as no edge", typed=largest),
                "a-cost": say("Take {typed} as a cost", typed=largest),
            }
            endless = {largest} if draft.decide(offers) == "no-edge" else set()
    if zeros and endless:
        offers = {
            "free": say("Take {typed} as a cost", typed="0"),
            "gap": say("Take {typed} as no edge", typed="0"),
        }
        free, missing = (
            sum(cell in kind for at, row in enumerate(rows[:200]) for cell in row[:at] + row[at + 1 : 200])
            for kind in (zeros, endless)
        )
        if (choice := draft.decide(offers, "free" if free < missing else None)) == "free":
            draft.offer(say("A 0 is taken as an edge that costs nothing."), choice, offers)
            zeros = set()
    if marks := sorted((zeros | blanks | endless) - {""}):
        draft.notes.append(say("There is no edge where it has {marks}.", marks=some(marks)))
    return zeros | blanks | endless
