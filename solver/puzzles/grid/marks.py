"""A mark that no kind of grid explains: the person is asked what it is."""

import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace

from solver.files.formats import Options, Question
from solver.puzzles.grid.ground import GOAL, OPEN, START, WALL
from solver.puzzles.grid.sheet import Sheet
from solver.text import BadInput, Text, excerpt, say

MARKS = say("What a grid's unusual marks are, such as 8=start,9=goal,2=wall,3=floor.")
"""The help for the option `marks`."""

MOST_ASKED = 3  # With more, it is some other kind of file.
_MEANINGS = {"start": START, "goal": GOAL, "wall": WALL, "floor": OPEN}
_OFFERS = {START: say("The start"), GOAL: say("The goal"), WALL: say("A wall"), OPEN: say("Floor")}
_TOLD = re.compile(rf"(.)=({'|'.join(_MEANINGS)})(?:,|$)")


class UnknownMark(BadInput):
    def __init__(self, row: int, mark: str, legend: Mapping[str, str]) -> None:
        super().__init__(
            "unknown-mark",
            "Row {row} has “{mark}”, which is not one of this kind of grid's marks: {marks}",
            row=row,
            mark=excerpt(mark),
            marks=". # S G 0–9" if "5" in legend else excerpt(" ".join(legend).strip()),
        )
        self.row, self.mark, self.legend = row, mark, legend


def with_told(sheet: Sheet, typed: str) -> Sheet:
    """`typed` is the option `marks`."""
    if _TOLD.sub("", typed):
        raise BadInput(
            "bad-option",
            "{field} must be like {example}, not “{typed}”.",
            field="marks",
            example="8=start,9=goal,2=wall,3=floor",
            typed=excerpt(typed),
        )
    told = {mark: _MEANINGS[word] for mark, word in _TOLD.findall(typed)}
    return (
        replace(sheet, told={mark: own for mark, own in told.items() if mark in sheet.marks})
        if told
        else sheet
    )


def question_about(
    error: UnknownMark, sheet: Sheet, ends: Collection[str], others: Sequence[tuple[Text, Options]]
) -> BadInput:
    """Each choice keeps the answers so far. `ends` are those that the grid has, and `others` more choices."""
    if len(sheet.marks.keys() - error.legend.keys()) + len(sheet.told) > MOST_ASKED:
        return error
    words = {own: word for word, own in _MEANINGS.items()}
    told = "".join(f"{mark}={words[own]}," for mark, own in sheet.told.items())
    unfit = {*ends, START, GOAL} if sheet.marks[error.mark] > 1 else ends
    choices = [
        (offer, {"marks": f"{told}{error.mark}={words[own]}"})
        for own, offer in _OFFERS.items()
        if own not in unfit
    ]
    asks = say("Row {row} has “{mark}”. What does it stand for?", row=error.row, mark=excerpt(error.mark))
    return Question([*choices, *others], asks)
