"""Plain figures for an exam paper."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any

from solver.explain.figures.nodes import Translate
from solver.explain.figures.shapes import Figure, Shape
from solver.explain.figures.snapshot import Snapshot
from solver.explain.figures.svg import svg
from solver.explain.figures.tikz import tikz

WRITERS = {"svg": svg, "tex": tikz}
"""By the file's extension."""


class BoardFigure(ABC):
    """A puzzle whose board has a figure inherits this."""

    @abstractmethod
    def figure(self, route: Sequence[Any], seen: Snapshot | None, words: Translate) -> list[Shape]:
        """From the states of a route to mark, and the search to show, if any."""


__all__ = ["WRITERS", "BoardFigure", "Figure"]
