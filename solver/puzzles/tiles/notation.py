"""A board as people type it: 1,2,3,0 or 1 2/3 _, as 1230, or as a list pasted from a program."""

import re
from math import isqrt

from solver.fields import items, plain, whole_number
from solver.puzzles.tiles.tray import GAP, LONGEST_SIDE, SHORTEST_SIDE, Board, Tray
from solver.text import BadInput, excerpt

_SIDES = range(SHORTEST_SIDE, LONGEST_SIDE + 1)
_SIZES = {width * height for width in _SIDES for height in _SIDES}
_NUMBERS = {str(number): number for number in range(100)} | dict.fromkeys("_.-x*", GAP)


def spell(board: Board) -> str:
    return ",".join(map(str, board))


def _rows(typed: str) -> list[list[str]]:
    rows = [items(row) for row in re.split(r"[/|\r\n\[\](){}]", plain(typed).lower())]
    rows = [row for row in rows if row]
    is_run_together = all(len(row) == 1 for row in rows) and sum(len(row[0]) for row in rows) < 10
    return [list(row[0]) for row in rows] if is_run_together else rows


def read_board(field: str, typed: str) -> Board:
    marks = [mark for row in _rows(typed) for mark in row]
    if len(marks) not in _SIZES:
        raise BadInput(
            "bad-board",
            "{field} must list the numbers of a board from 2 by 2 to 4 by 4, with 0 for the gap, such as "
            "1,2,3,0. This lists {count}.",
            field=field,
            count=len(marks),
        )
    numbers = [_NUMBERS.get(mark, len(marks)) for mark in marks]
    for mark, number in zip(marks, numbers, strict=True):
        if number >= len(marks):
            raise BadInput(
                "bad-board",
                "{field}: “{typed}” is not one of this board's numbers, which go from 0, the gap, to {last}.",
                field=field,
                typed=excerpt(mark),
                last=len(marks) - 1,
            )
    if missing := set(range(len(numbers))) - set(numbers):
        raise BadInput(
            "bad-board",
            "{field}: {repeated} is there more than once, and {missing} is missing.",
            field=field,
            repeated=max(numbers, key=numbers.count),
            missing=min(missing),
        )
    return bytes(numbers)


def read_tray(board: str, width: str) -> Tray:
    """For a board that has been read. It is square unless its width is given, or its rows are set apart."""
    lengths = [len(row) for row in _rows(board)]
    count, has_rows = sum(lengths), 1 < len(lengths) <= LONGEST_SIDE
    if has_rows and len(set(lengths)) > 1:
        raise BadInput("bad-board", "{field}: its rows are not all of one length.", field="board")
    across = lengths[0] if has_rows else isqrt(count)
    if width:
        across = whole_number("width", width, SHORTEST_SIDE, LONGEST_SIDE)
    fitting = [side for side in _SIDES if count % side == 0 and count // side in _SIDES]
    if across not in fitting or not (width or has_rows or across**2 == count):
        raise BadInput(
            "bad-width",
            "{field} must be given as {widths} for a board of {count} numbers.",
            field="width",
            widths=" / ".join(map(str, fitting)),
            count=count,
        )
    return Tray(across, count // across)
