"""How a node looks in every figure, and the key that says so."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace

from solver.explain.figures.shapes import (
    LEADING,
    NORMAL,
    SMALL,
    THICK,
    THIN,
    Box,
    Label,
    Line,
    Point,
    Shape,
    bounds,
    width_of,
)
from solver.explain.figures.snapshot import Reached, Snapshot, Status
from solver.mixins.abilities import StatesInRows
from solver.text import Text, figure, say

Translate = Callable[[Text], str]

_RING = 2.5
_SIGNS: dict[Status | None, list[tuple[Point, Point]]] = {
    "dropped": [(-3 - 3j, 3 + 3j), (3 - 3j, -3 + 3j)],
    "cut": [(-6 - 1.5j, 6 - 1.5j), (-6 + 1.5j, 6 + 1.5j)],
}
_STATUSES: dict[Status, Text] = {
    "expanded": say("expanded"),
    "waiting": say("waiting"),
    "dropped": say("dropped"),
    "cut": say("cut off"),
}


@dataclass(frozen=True)
class NodeBox:
    """A name over its figures, in a box."""

    name: str
    figures: Sequence[str] = ()
    status: Status | None = None
    order: int | None = None
    is_current: bool = False
    is_goal: bool = False

    @property
    def _lines(self) -> list[tuple[str, float]]:
        return [(line, NORMAL) for line in self.name.split("\n")] + [(line, SMALL) for line in self.figures]

    def box(self, at: Point = 0) -> Box:
        """With the ring that marks a goal."""
        ring, lines = 2 * _RING * self.is_goal, self._lines
        height = sum(size for _, size in lines) * LEADING + 8
        width = max(height if len(lines) == 1 else 0, *(width_of(*line) + 10 for line in lines))
        return Box(at, width + ring, height + ring, 6 + ring / 2)

    def shapes(self, at: Point) -> list[Shape]:
        outer, inner = self.box(at), replace(self, is_goal=False).box(at)
        shapes: list[Shape] = [*[outer] * self.is_goal, styled(inner, self.status, self.is_current)]
        top = at - 0.5j * (inner.height - 8)
        for text, size in self._lines:
            shapes.append(Label(top + 0.5j * size * LEADING, text, size))
            top += 1j * size * LEADING
        shapes += sign(self.status, at + 1j * (outer.height / 2 + 6))
        return shapes + (_badge(outer.corners[0] - 1 - 1j, str(self.order)) if self.order else [])


def styled(box: Box, status: Status | None, is_current: bool = False) -> Box:
    weight = THICK if is_current else 1.2 if status == "waiting" else THIN
    fill = "grey" if status == "expanded" else box.fill
    return replace(box, fill=fill, weight=weight, dashed=status == "waiting")


def _badge(at: Point, number: str) -> list[Shape]:
    return [Box(at, max(11, width_of(number, 7) + 4), 11, 5.5), Label(at, number, 7, bold=True)]


def box_of(seen: Snapshot, reached: Reached) -> NodeBox:
    node, search = reached.node, seen.search
    figures = [f"g={figure(node.g)}"]
    if search.algorithm.informed:
        figures = [f"{figures[0]} h={figure(node.h)}", f"f={figure(seen.f(node))}"]
    puzzle = search.puzzle
    name = (
        puzzle.write_state(node.state) if isinstance(puzzle, StatesInRows) else puzzle.name_state(node.state)
    )
    is_goal = puzzle.is_goal(node.state)
    return NodeBox(name, figures, reached.status, reached.order, reached is seen.current, is_goal)


def key(
    drawn: Sequence[Shape], nodes: Iterable[Reached], words: Translate, numbered: bool = True
) -> list[Shape]:
    """Under what is drawn, in as many rows as it takes. It names only the marks that are used."""
    statuses, frame = {each.status for each in nodes}, bounds(drawn)
    marks: list[tuple[Status | None, Text]] = [each for each in _STATUSES.items() if each[0] in statuses]
    if numbered and statuses - {"waiting"}:
        marks.append((None, say("order of expansion")))
    left, across, down = frame.corners[0].real, 0.0, frame.corners[1].imag + 16
    shapes: list[Shape] = []
    for status, meaning in marks:
        width = width_of(text := words(meaning), SMALL)
        if across and across + 16 + width > max(frame.width, 200):
            across, down = 0, down + 15
        at = complex(left + across + 6, down)
        if status in _SIGNS:
            shapes += sign(status, at)
        else:
            shapes += [styled(Box(at, 12, 10, 2), status)] if status else _badge(at, "1")
        shapes.append(Label(at + 9 + width / 2, text, SMALL))
        across += width + 26
    return shapes


def sign(status: Status | None, at: Point) -> list[Shape]:
    """A cross for a node that was dropped, and a double bar for one that was cut off."""
    return [Line([at + a, at + b], 1.2) for a, b in _SIGNS.get(status, ())]
