"""An adjacency matrix, with the names along its top. An edge goes from a row to a column."""

from collections import Counter
from collections.abc import Iterator, Sequence

from solver.puzzles.graph.draft import Draft
from solver.puzzles.graph.notation import is_number, tidy
from solver.text import BadInput, excerpt

Row = tuple[int, list[str]]
"""A line's number, and its cells."""

_ENDLESS = {"∞", "inf", "infinity"}
_NO_EDGE = {"", "-", "–", "—", ".", "x", "×", "none", "null", "nan", *_ENDLESS}


def _is_entry(cell: str) -> bool:
    return cell.lower() in _NO_EDGE or is_number(cell)


def begins(rows: Sequence[Row]) -> bool:
    """Whether the first of these rows has the names, and the next two begin with the first two of them."""
    if len(rows) < 3:
        return False
    (_, top), (_, first), (_, second) = rows
    if not any(map(_is_entry, top)) and all(map(_is_entry, first + second)):  # Rows without their names.
        return len(top) == len(first) > 2 and first[0] in {"0", *_NO_EDGE} and second[1:2] == first[:1]
    has_corner = len(top) > 2 and not is_number(top[0]) and top[1:3] == [first[0], second[0]]
    lacks_corner = top[:2] == [first[0], second[0]] and len(first) > len(top) and len(first) == len(second)
    return (has_corner or lacks_corner) and any(map(_is_entry, first[1:2] or [""]))


def is_bare(rows: Sequence[Sequence[str]]) -> bool:
    """Whether these are a whole matrix with no names: a square of entries, with zeros down its diagonal."""
    return 2 < len(rows) <= 26 and all(
        len(row) == len(rows) and row[at] == "0" and all(map(_is_entry, row)) for at, row in enumerate(rows)
    )


def read(rows: Iterator[Row], draft: Draft) -> None:
    (draft.line, top), *body = rows
    is_named = body[0][1][0] in top[:2]
    names = [draft.vertex(cell) for cell in top[is_named and top[0] != body[0][1][0] :]]
    if len(draft.ways) < len(names):
        twice, _ = Counter(names).most_common(1)[0]
        raise BadInput("bad-matrix", "Two columns are named “{name}”.", name=twice)
    # Where ∞ marks a missing edge, 0 is a cost. Otherwise 0 is the mark.
    zero_is_a_cost = any(not _ENDLESS.isdisjoint(map(str.lower, cells[is_named:])) for _, cells in body)

    entries: dict[tuple[str, str], tuple[int, str]] = {}
    unread = dict.fromkeys(names)
    for line, cells in body:
        draft.reach(line)
        tail = tidy(cells.pop(0)) if is_named else next(iter(unread), "")
        if tail not in unread:
            raise BadInput(
                "bad-matrix", "The row “{name}” has no column of its own in the matrix.", name=excerpt(tail)
            )
        del unread[tail]
        # A spreadsheet's row may end in empty cells, but a row of zeros that stops short has lost one.
        if len(cells) > len(names) or (len(cells) < len(names) and cells.count("0") > 1):
            raise BadInput(
                "bad-matrix",
                "This row has {n} values, and the matrix has {columns} columns.",
                n=len(cells),
                columns=len(names),
            )
        for head, cell in zip(names, cells, strict=False):
            draft.reach(line)
            if cell.lower() not in _NO_EDGE and (draft.cost(cell) or (zero_is_a_cost and head != tail)):
                entries[tail, head] = line, cell
    if unread:
        raise BadInput("bad-matrix", "The matrix ends without a row for “{name}”.", name=next(iter(unread)))

    costs = {ends: draft.cost(cell) for ends, (_, cell) in entries.items()}
    is_symmetric = all(costs.get((head, tail)) == cost for (tail, head), cost in costs.items())
    two_way = is_symmetric or draft.two_way(usually=False)
    for (tail, head), (draft.line, cell) in entries.items():
        draft.join(tail, head, cell, two_way)
