"""The start and the goal of a grid whose cells do not mark them."""

import re
from dataclasses import replace

from solver.files.formats import Question
from solver.puzzles.grid.ground import GOAL, OPEN, START, WALL, Cell, Ground
from solver.puzzles.grid.sheet import Sheet
from solver.text import BadInput, Text, excerpt, say
from solver.uploads import check_option

ENDS = say("How a grid's file gives its start and goal in numbers, such as row-column or x-y.")
"""The help for the option `ends`."""

_PAIR = r"(\d{1,4})[^\w\n]{1,9}(\d{1,4})\b"
_START = re.compile(rf"(?:start|source|src)\w*\W{{1,9}}{_PAIR}", re.IGNORECASE)
_GOAL = re.compile(rf"(?:goal|\bend|target|exit|dest|finish)\w*\W{{1,9}}{_PAIR}", re.IGNORECASE)
_ORDERS = {
    "row-column": say("Row, then column, counting from 0"),
    "x-y": say("Column, then row, counting from 0"),
    "row-column-from-1": say("Row, then column, counting from 1"),
    "x-y-from-1": say("Column, then row, counting from 1"),
}


def with_ends(ground: Ground, sheet: Sheet, order: str) -> tuple[Ground, list[Text]]:
    """Marked where the file says they are, and with a note if it does not say."""
    check_option("ends", order, [*_ORDERS, "none"])
    text = ground.text
    if START in text and GOAL in text:
        return ground, []
    if order != "none":
        aside = [line[:200] for line in sheet.aside]
        named = [found for end in (_START, _GOAL) if (found := end.search("\n".join(aside)))]
        bare = list(re.finditer(_PAIR, "\n".join(line for line in aside if re.fullmatch(r"[\W\d]+", line))))
        if len(pairs := named or bare) == 2:
            # A program counts from 0. Bare numbers are a contest's, which may not.
            orders = [order] if order else list(_ORDERS)[: 2 if named else 4]
            return _at_pairs(ground, [(int(pair[1]), int(pair[2])) for pair in pairs], orders)
        if pairs:
            raise BadInput(
                "bad-ends",
                "“{line}” is no row of the grid, and may be where it starts or ends. Take it out, and mark "
                "the cells S and G.",
                line=excerpt(pairs[0][0]),
            )
        if ground.bare == text and WALL in text[0] + text[-1] and len(gaps := _gaps(ground)) == 2:
            return _marked(ground, gaps[0], gaps[1], say("They are the two gaps in its outer wall."))
        if ground.bare == text and text.count(OPEN) > 1 and not _gaps(ground):
            why = say("It goes from the first open cell to the last, unless you choose others.")
            return replace(ground, text=ground.marked_at_ends().text), [why]
    unmarked = {
        START: say("No start is marked: it is the top left, unless you choose another."),
        GOAL: say("No goal is marked: it is the bottom right, unless you choose another."),
    }
    return ground, [note for mark, note in unmarked.items() if mark not in text]


def _gaps(ground: Ground) -> list[Cell]:
    text, width, stride = ground.text, ground.width, ground.stride
    edge = {*range(width), *range(len(text) - width, len(text))}
    edge.update(range(0, len(text), stride), range(width - 1, len(text), stride))
    return sorted(cell for cell in edge if text[cell] != WALL)


def _marked(ground: Ground, start: Cell, goal: Cell, why: Text) -> tuple[Ground, list[Text]]:
    first, last = ("{},{}".format(*ground.place(cell)) for cell in (start, goal))
    said = say("It goes from “{start}” to “{goal}”.", start=first, goal=last)
    return replace(ground, text=ground.marked(start, goal).text), [said, why]


def _at_pairs(ground: Ground, pairs: list[tuple[int, int]], orders: list[str]) -> tuple[Ground, list[Text]]:
    """Programs write (row, column) as often as (x, y). Often only one of those fits, or they agree."""
    fitting: dict[tuple[Cell, ...], str] = {}
    for name in orders:
        first = int(name.endswith("1"))
        places = pairs if name.startswith("x") else [pair[::-1] for pair in pairs]
        cells = [ground.cell_at(x - first, y - first) for x, y in places]
        ends = tuple(cell for cell in cells if cell is not None and ground.bare[cell] == OPEN)
        if len(set(ends)) == 2:
            fitting.setdefault(ends, name)
    if not fitting:
        raise BadInput(
            "bad-ends",
            "The start and the goal that this file names are not two cells of plain floor. "
            "Take them out, and mark the cells S and G.",
        )
    if len(fitting) > 1:
        raise Question([(_ORDERS[name], {"ends": name}) for name in fitting.values()])
    [(start, goal)] = fitting
    return _marked(ground, start, goal, say("The file names them; here each is across, then down."))
