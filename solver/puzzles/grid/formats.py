"""What the marks of a grid mean: Frontier's own, and those that courses use."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial

from solver.files.formats import Fit, Format, Options, Parsed, choose
from solver.puzzles.grid.ends import with_ends
from solver.puzzles.grid.ground import GOAL, LONGEST_SIDE, OPEN, START, WALL, Ground, check_sides
from solver.puzzles.grid.marks import MOST_ASKED, UnknownMark, question_about, with_told
from solver.puzzles.grid.sheet import Sheet, cut, no_grid
from solver.runtime.pace import breathe
from solver.text import BadInput, Text, excerpt, say, say_n, series

Legend = Mapping[str, str]
"""For each mark of a file, Frontier's own."""

_OWN = dict(zip(".SGx0123456789#Xsg ", ".SGx0123456789xxSG.", strict=True))
_PACMAN = dict(zip("%P. oG1234", "xSG.......", strict=True))  # The digits are numbered ghosts.
_MOVING_AI = dict(zip(".GS@OTW", "...xxxx", strict=True))

# Each in the order of likelihood. Those of the second string mark an end only where they are spare.
_STARTS = "SsAPIR", "@Oo2Mmrap"
_GOALS = "GgEeBFTD", "Xx*$Z.39Ccbftd"
_FLOORS = " ._-0Oo·□⬜*"
_WALLS = "#Xx*%@1WOo0█▓■⬛"
_LINES = re.compile(r"[-+|_#\u2500-\u259f]+")  # Walls that are drawn with several marks.
_DIGITS = set("0123456789")


def _ground(rows: Sequence[str], legend: Legend, width: int | None = None) -> Ground:
    """Rows are counted from 1 here, as an editor counts lines."""
    check_sides(max(map(len, rows)), len(rows))
    width = width or len(rows[0])
    for number, row in enumerate(rows, 1):
        breathe()
        if not legend.keys() >= set(row):
            raise UnknownMark(number, next(mark for mark in row if mark not in legend), legend)
        if len(row) != width:
            raise BadInput(
                "ragged-grid",
                "Row {row} is {length} wide, but this grid is {width} wide.",
                row=number,
                length=len(row),
                width=width,
            )
    if not width:
        raise no_grid()
    table = str.maketrans(dict(legend))
    return Ground("/".join(row.translate(table) for row in rows))


def spelled_ground(text: str) -> Ground:
    """As a link spells it."""
    if text.count("/") >= LONGEST_SIDE:
        check_sides(text.index("/"), text.count("/") + 1)
    return _ground(text.split("/"), _OWN)


def summary(kind: Text, ground: Ground) -> Text:
    return say("Read {kind}, {width} by {height}.", kind=kind, width=ground.width, height=ground.height)


def _read(kind: Text, sheet: Sheet, legend: Legend, *notes: Text) -> Parsed[Ground]:
    legend, marks = {**legend, **sheet.told}, [*sheet.marks, *sheet.told]
    ground = _ground(sheet.rows, legend)
    said = [summary(kind, ground)]
    if walls := [mark for mark in marks if legend[mark] == WALL]:
        said.append(say("Walls are marked {marks}.", marks=series(f"“{mark}”" for mark in walls[:8])))
    start, goal = ([mark for mark in marks if legend[mark] == end] for end in (START, GOAL))
    if start and goal:
        said.append(say("It goes from “{start}” to “{goal}”.", start=start[0], goal=goal[0]))
    return Parsed(ground, [*said, *notes])


def _ends(sheet: Sheet) -> dict[str, str]:
    """The marks that stand for its start and its goal."""
    marks, ends = sheet.marks, {mark: end for mark, end in sheet.told.items() if end in (START, GOAL)}
    for end, (letters, _) in (START, _STARTS), (GOAL, _GOALS):
        if (found := [mark for mark in letters if mark in marks]) and end not in ends.values():
            ends[found[0]] = end
    for end, (_, spare) in (START, _STARTS), (GOAL, _GOALS):
        found = [mark for mark in spare if marks[mark] == 1 and mark not in ends]
        if found and end not in ends.values() and len(marks.keys() - ends.keys()) > 2:
            ends[found[0]] = end
    sure = {mark: end for mark, end in ends.items() if mark in sheet.told or mark in _STARTS[0] + _GOALS[0]}
    return ends if len(ends) == 2 else sure


def _own_legend(sheet: Sheet) -> Legend:
    """Where there are costs, the ends may have other letters."""
    ends = _ends(sheet)
    has_costs = not sheet.marks.keys().isdisjoint("456789") or {"2", "3"} <= sheet.marks.keys() - ends.keys()
    return ends | _OWN if has_costs and len(ends) == 2 else _OWN


def _has_stray_digits(sheet: Sheet) -> bool:
    """Whether it is 0 and 1 with a few other digits, which may be its ends or a route, and not costs."""
    rest = sheet.marks.keys() - _ends(sheet).keys()
    return {"0", "1"} < rest <= _DIGITS and len(rest) <= 2 + MOST_ASKED


def _own_fit(sheet: Sheet) -> Fit:
    marks = sheet.marks.keys()
    if not marks <= _own_legend(sheet).keys():
        return Fit.NO
    rest = marks - _ends(sheet).keys()
    if marks <= {"0", "1"}:
        return Fit.NO
    if "0" in rest and rest <= {"0", "1", "#", "x", "X"} and len(rest) <= 2:
        return Fit.POSSIBLE  # Nobody means all the floor to be free.
    if _has_stray_digits(sheet):
        return Fit.POSSIBLE
    if marks <= _DIGITS and "0" in marks and not sheet.is_packed:
        return Fit.NO  # Its 0 could be a wall, the floor or a cost.
    if rest == {" ", "1"}:
        return Fit.POSSIBLE
    return Fit.LIKELY


def _own(sheet: Sheet) -> Parsed[Ground]:
    costs = [say("A digit is the cost of entering its cell.")] if _DIGITS & sheet.marks.keys() else []
    return _read(say("a grid"), sheet, _own_legend(sheet), *costs)


def _matrix_fit(wall: str, sheet: Sheet) -> Fit:
    """1 is the usual wall. But 0 is as likely where 1 would shut in an end, or 0 runs all round."""
    ends = _ends(sheet)
    rest = sheet.marks.keys() - ends.keys()
    if rest == {"0", "1", " "} and wall == "1":
        return Fit.PLAIN  # To name the empty cell.
    if _has_stray_digits(sheet):
        return Fit.LIKELY if wall == "1" else Fit.NO  # To ask what they are.
    if not rest <= {"0", "1"}:
        is_numbers = rest <= _DIGITS and sheet.marks.keys() <= _DIGITS and not sheet.is_packed
        has_strays = {"0", "1"} <= rest and (is_numbers or not rest <= _own_legend(sheet).keys())
        return Fit.POSSIBLE if has_strays and wall == "1" else Fit.NO  # To name the mark that is neither.
    if "0" not in rest and ends:
        return Fit.POSSIBLE if wall == "1" else Fit.NO
    if wall == "1":
        return Fit.LIKELY
    if "1" not in rest:
        return Fit.NO
    rows = sheet.rows
    edge = Counter(rows[0] + rows[-1] + "".join(row[:1] + row[-1:] for row in rows[1:-1]))
    fence = next((mark for mark in "01" if edge[mark] >= max(edge.total() - 2, 14)), "")
    if ends:
        is_fenced_by_0 = fence == "0" and 2 * sheet.marks["1"] > sheet.marks["0"] - edge["0"]
        is_shut_in = is_fenced_by_0 or any("0" not in _around(rows, mark) for mark in ends)
    else:
        is_shut_in = rows[0][:1] == rows[-1][-1:] == "1" and fence != "1"
    return Fit.LIKELY if is_shut_in else Fit.POSSIBLE


def _around(rows: Sequence[str], mark: str) -> str:
    y, x = next((y, row.index(mark)) for y, row in enumerate(rows) if mark in row)
    return "".join(row[max(x - 1, 0) : x + 2] for row in rows[max(y - 1, 0) : y + 2])


def _matrix(wall: str, kind: Text, sheet: Sheet) -> Parsed[Ground]:
    return _read(kind, sheet, {"0": OPEN, "1": OPEN, wall: WALL} | _ends(sheet))


def _maze_legend(sheet: Sheet) -> Legend:
    """One mark for the floor and one for the walls. It lacks any other, which then cannot be read."""
    ends = _ends(sheet)
    rest = [mark for mark, _ in sheet.marks.most_common(50) if mark not in ends]
    floors = [mark for mark in _FLOORS if mark in rest][:1]
    others = [mark for mark in rest if mark not in floors]
    walls = others if _LINES.fullmatch("".join(others)) else [mark for mark in _WALLS if mark in others][:1]
    return dict.fromkeys(floors, OPEN) | dict.fromkeys(walls, WALL) | ends


def _maze_fit(sheet: Sheet) -> Fit:
    legend, marks = _maze_legend(sheet), sheet.marks.keys()
    if marks - _ends(sheet).keys() <= {"0", "1"} or all(_OWN.get(mark) == legend.get(mark) for mark in marks):
        return Fit.NO  # Another form says the same.
    if legend.keys() >= marks:
        return Fit.LIKELY
    return Fit.NO if marks <= _OWN.keys() or len(_ends(sheet)) < 2 else Fit.POSSIBLE


def _cs50_fit(sheet: Sheet) -> Fit:
    marks = sheet.marks.keys()
    if not sheet.is_packed or not marks & {"A", "B"} or not marks & {" ", "#"}:
        return Fit.NO
    return Fit.PLAIN if " " in marks and marks.isdisjoint(".0Oo") else Fit.POSSIBLE


def _cs50(sheet: Sheet) -> Parsed[Ground]:
    for mark in "AB":
        if (count := sheet.marks[mark]) != 1:
            raise BadInput(
                "bad-ends", "A CS50 maze needs one {mark}, and this has {count}.", mark=mark, count=count
            )
    legend = dict.fromkeys(sheet.marks, WALL) | {"A": START, "B": GOAL, " ": OPEN}
    return _read(say("a CS50 maze"), sheet, legend)


def _pacman_fit(sheet: Sheet) -> Fit:
    marks = sheet.marks.keys()
    if "%" not in marks:
        return Fit.NO
    if "P" in marks:
        return Fit.PLAIN if marks <= _PACMAN.keys() else Fit.POSSIBLE
    return Fit.POSSIBLE if marks <= _PACMAN.keys() else Fit.NO


def _pacman(sheet: Sheet) -> Parsed[Ground]:
    if "P" not in sheet.marks:
        raise BadInput("bad-ends", "This Pacman layout has no P to start from.")
    if any(line.startswith("costFn") for line in sheet.aside):
        raise BadInput("bad-costs", "This test prices its cells in Python (costFn), which is not run.")
    others = [] if sheet.marks.keys().isdisjoint("oG1234") else [say("Ghosts and capsules count as floor.")]
    account = _read(say("a Pacman layout"), sheet, _PACMAN, *others)
    return replace(account, thing=replace(account.thing, directions="UDRL"))


def _moving_ai_fit(sheet: Sheet) -> Fit:
    return Fit.PLAIN if sheet.aside and re.match(r"\s*type\s", sheet.aside[0], re.IGNORECASE) else Fit.NO


def _moving_ai(sheet: Sheet) -> Parsed[Ground]:
    header = "\n".join(line.strip().lower() for line in sheet.aside[:4])
    sides = dict(re.findall(r"^(height|width)\s+([0-9]{1,9})$", header, re.MULTILINE))
    if len(sides) < 2 or not header.endswith("\nmap"):
        raise BadInput("bad-header", "A MovingAI map begins with four lines: type, height, width and map.")
    width, height = int(sides["width"]), int(sides["height"])
    check_sides(width, height)
    if len(sheet.rows) != height:
        raise BadInput(
            "ragged-grid",
            "The header's height is {height}, but the map's is {rows}.",
            height=height,
            rows=len(sheet.rows),
        )
    ground = replace(_ground(sheet.rows, _MOVING_AI, width).marked_at_ends(), steps="8")
    ends = say("It goes from the first open cell to the last, unless you choose others.")
    return replace(_read(say("a MovingAI map"), sheet, _MOVING_AI, ends), thing=ground)


def _matrix_format(name: str, wall: str, kind: Text) -> Format[Sheet, Ground]:
    return Format(name, kind, partial(_matrix_fit, wall), partial(_matrix, wall, kind))


_OWN_FORMAT = Format("costs", say("a grid in which a digit is a cost"), _own_fit, _own)
FORMATS: Sequence[Format[Sheet, Ground]] = (
    Format("movingai", say("a MovingAI map"), _moving_ai_fit, _moving_ai),
    Format("pacman", say("a Pacman layout"), _pacman_fit, _pacman),
    Format("cs50", say("a CS50 maze"), _cs50_fit, _cs50),
    _matrix_format("1-wall", "1", say("a matrix in which 1 is a wall")),
    _matrix_format("0-wall", "0", say("a matrix in which 0 is a wall")),
    _OWN_FORMAT,
    Format(
        "maze",
        say("a maze of walls and floor"),
        _maze_fit,
        lambda sheet: _read(say("a maze"), sheet, _maze_legend(sheet)),
    ),
)


def read(text: str, options: Options) -> Parsed[Ground]:
    """The first of its notes says what kind of thing it was taken for."""
    sheet = with_told(cut(text), options.get("marks", ""))
    name = options.get("format", "")
    if not name and not any(form.fit(sheet) for form in FORMATS):
        name = _OWN_FORMAT.name  # Whose complaint names the mark that nothing reads.
    try:
        account = choose(FORMATS, sheet, name)
    except UnknownMark as error:
        costs = [(_OWN_FORMAT.offer, {"format": _OWN_FORMAT.name})] if _own_fit(sheet) else []
        raise question_about(error, sheet, _ends(sheet).values(), costs) from None
    ground, ends = with_ends(account.thing, sheet, options.get("ends", ""))
    notes = [*account.notes, *ends]
    if (goals := ground.text.count(GOAL)) > 1:
        notes.append(say("It has {count} goals, and the robot must visit every one.", count=goals))
    if sheet.counts:
        notes.append(say("“{line}” is its size.", line=excerpt(sheet.counts.strip())))
    if aside := sheet.aside[4 * (account.thing.steps == "8") :]:  # A MovingAI map has read its header.
        notes.append(
            say_n(
                "Left out {n} line around the grid: “{line}”.",
                "Left out {n} lines around the grid, such as “{line}”.",
                len(aside),
                line=excerpt(aside[0].strip()),
            )
        )
    return Parsed(ground, notes, account.alternatives)
