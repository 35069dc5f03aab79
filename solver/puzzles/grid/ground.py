"""The ground of a grid: what each cell is, and where its start and goal are marked."""

from array import array
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property, reduce
from operator import and_

from solver.puzzles.grid.steps import EXIT, HEADINGS
from solver.text import BadInput

Cell = int
"""Cells are numbered row by row. Each row ends in a wall, so that no step wraps round."""

LONGEST_SIDE = 1000
OPEN, WALL, START, GOAL = ".xSG"  # In a link, a # would end the query.
BLOCKED = 255

_TOLLS = bytes.maketrans(b".SG0123456789x/", bytes([1, 1, 1, *range(10), BLOCKED, BLOCKED]))
_IS_OPEN = bytes(toll != BLOCKED for toll in range(256))
_UNMARKED = str.maketrans(START + GOAL, OPEN * 2)


def check_sides(width: int, height: int) -> None:
    if max(width, height) > LONGEST_SIDE:
        raise BadInput(
            "grid-too-large",
            "A grid can be at most {most} by {most}. This one is {width} by {height}.",
            most=LONGEST_SIDE,
            width=width,
            height=height,
        )


@dataclass(frozen=True)
class Ground:
    text: str
    """Its rows, with a / between them. So a cell's number is its place here."""
    steps: str = ""
    directions: str = ""
    """What the users of its kind of file expect, where that is not the usual."""

    @cached_property
    def width(self) -> int:
        return self.text.index("/") if "/" in self.text else len(self.text)

    @cached_property
    def stride(self) -> int:
        return self.width + 1

    @property
    def height(self) -> int:
        return (len(self.text) + 1) // self.stride

    @cached_property
    def tolls(self) -> bytes:
        """The cost of entering each cell. A row of walls follows, which is also at -1, -2… above the top."""
        return (self.text + "/" * (self.stride + 2)).encode().translate(_TOLLS)

    @cached_property
    def is_level(self) -> bool:
        """Whether all its open cells cost the same."""
        return sum(toll in self.tolls for toll in range(10)) <= 1

    @cached_property
    def has_square(self) -> bool:
        """Whether four open cells meet anywhere, so that a diagonal need not cut a corner."""
        return bool(self._open_at((0, 0), (1, 0), (0, 1), (1, 1)))

    @cached_property
    def exits(self) -> bytes:
        """For each cell, the EXIT bits of the moves that meet no wall and cut no corner."""
        return self._by_heading(lambda x, y: self._open_at((x, y), (x, 0), (0, y)))

    @cached_property
    def king_exits(self) -> bytes:
        return self._by_heading(lambda x, y: self._open_at((x, y)))

    def _by_heading(self, is_open: Callable[[int, int], int]) -> bytes:
        bits = sum(is_open(x, y) * EXIT[move] for move, (x, y) in HEADINGS.items())
        return bits.to_bytes(len(self.tolls), "little")

    @cached_property
    def _open(self) -> int:
        return int.from_bytes(self.tolls.translate(_IS_OPEN), "little")

    def _open_at(self, *offsets: tuple[int, int]) -> int:
        """Every cell at once, a byte each: 1 if all the cells that lie so far across and down are open."""
        cells, shifts = self._open, (8 * (x + y * self.stride) for x, y in offsets)
        return reduce(and_, (cells >> shift if shift > 0 else cells << -shift for shift in shifts))

    @cached_property
    def bare(self) -> str:
        """Its text without the start and the goal."""
        return self.text.translate(_UNMARKED)

    def place(self, cell: Cell) -> tuple[int, int]:
        y, x = divmod(cell, self.stride)
        return x, y

    def cell_at(self, x: int, y: int) -> Cell | None:
        return y * self.stride + x if 0 <= x < self.width and 0 <= y < self.height else None

    def manhattan_to(self, goal: Cell) -> Sequence[int]:
        """From every cell. Along a row it counts down to the goal's column and up again: two slices."""
        (x, y), most = self.place(goal), self.stride + self.height
        falling, rising = array("H", range(most, 0, -1)), array("H", range(most))
        downs = (abs(row - y) for row in range(self.height))
        rows = (
            falling[most - down - x : most - down] + rising[down : down + self.stride - x] for down in downs
        )
        return array("H", b"".join(rows))

    def marked(self, start: Cell, *goals: Cell) -> "Ground":
        """With its marks moved. Mud cannot hold one, and nor can one cell hold both."""
        text = self.bare
        for cell, mark in (start, START), *((goal, GOAL) for goal in goals):
            if text[cell] == OPEN:
                text = text[:cell] + mark + text[cell + 1 :]
        return Ground(text)

    def marked_at_ends(self) -> "Ground":
        """From its first open cell to its last."""
        if OPEN not in self.bare:
            raise BadInput("empty-grid", "This grid is all walls.")
        return self.marked(self.bare.index(OPEN), self.bare.rindex(OPEN))
