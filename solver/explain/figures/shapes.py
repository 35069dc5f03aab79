"""A figure is a list of black and white shapes, back to front. Lengths are in points, and y runs down."""

import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

Point = complex
"""Across and down, so that points can be added, scaled and turned."""
Shade = Literal["white", "grey", "black"]

THIN, THICK = 0.6, 2.0
NORMAL, SMALL = 10.0, 8.0
LEADING = 1.2
MARGIN = 4


@dataclass(frozen=True)
class Box:
    middle: Point
    width: float
    height: float
    radius: float = 0
    fill: Shade | None = "white"
    weight: float = THIN
    """Of its outline: 0 for none."""
    dashed: bool = False

    @property
    def corners(self) -> tuple[Point, Point]:
        half = complex(self.width, self.height) / 2
        return self.middle - half, self.middle + half

    def holds(self, point: Point, margin: float = 0) -> bool:
        apart = point - self.middle
        return abs(apart.real) < self.width / 2 + margin and abs(apart.imag) < self.height / 2 + margin

    def touches(self, other: "Box") -> bool:
        return Box(self.middle, self.width + other.width, self.height + other.height).holds(other.middle)


@dataclass(frozen=True)
class Line:
    points: Sequence[Point]
    weight: float = THIN
    is_solid: bool = False
    """Whether it is the outline of a black shape, such as an arrowhead."""

    @property
    def corners(self) -> Sequence[Point]:
        return self.points


@dataclass(frozen=True)
class Label:
    """One line of text."""

    middle: Point
    text: str
    size: float = NORMAL
    bold: bool = False

    @property
    def baseline(self) -> Point:
        return self.middle + 0.35j * self.size

    @property
    def backing(self) -> Box:
        """A patch of white, for a label that lies on a line."""
        return Box(self.middle, width_of(self.text, self.size) + 2, self.size + 1, weight=0)

    @property
    def corners(self) -> tuple[Point, Point]:
        return self.backing.corners


Shape = Box | Line | Label


@dataclass(frozen=True)
class Figure:
    title: str
    shapes: Sequence[Shape]

    @property
    def frame(self) -> Box:
        """All of it, and a margin."""
        return bounds(self.shapes, MARGIN)


def bounds(shapes: Sequence[Shape], margin: float = 0) -> Box:
    points = [point for shape in shapes for point in shape.corners]
    xs, ys = [point.real for point in points], [point.imag for point in points]
    middle = complex(min(xs) + max(xs), min(ys) + max(ys)) / 2
    return Box(middle, max(xs) - min(xs) + 2 * margin, max(ys) - min(ys) + 2 * margin)


def _ems(text: str) -> Iterator[float]:
    for letter in text:
        if unicodedata.category(letter) in ("Mn", "Cf"):
            continue
        if unicodedata.east_asian_width(letter) in "WF" or letter in "MWmw@%—…":
            yield 1
        elif letter in "ijlI.,:;!|' ":
            yield 0.32
        else:
            yield 0.6 if letter.isascii() and (letter.islower() or letter.isdigit()) else 0.78


def width_of(text: str, size: float = NORMAL) -> float:
    """A little more than the usual sans-serif fonts need, since the reader's program chooses the font."""
    return size * sum(_ems(text))


def drawable(text: str) -> str:
    """Neither XML nor TeX can hold a control character."""
    text = unicodedata.normalize("NFC", text.replace("\u2068", "").replace("\u2069", ""))
    return "".join(" " if unicodedata.category(letter) in ("Cc", "Cs", "Cn") else letter for letter in text)


def arrowhead(tip: Point, behind: Point) -> Line:
    way = (tip - behind) / abs(tip - behind)
    return Line([tip, tip - way * (6.5 + 2.5j), tip - way * (6.5 - 2.5j)], is_solid=True)


def short(length: float, places: int = 2) -> str:
    return f"{round(length, places) + 0.0:.{places}f}".rstrip("0").rstrip(".")
