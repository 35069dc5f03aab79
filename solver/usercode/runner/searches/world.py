"""The graph behind one call, and a diary of what the search asked about it."""

import re
import sys
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import islice, permutations
from typing import Any

from ..faults import Fault, fault_at

Edges = dict[str, dict[str, float]]


def _board(index: int) -> tuple[int, ...]:
    """Code written for the 8-puzzle may slice or print a state, though it is given other moves."""
    return next(islice(permutations(range(9)), index, None))


STYLES: dict[str, Callable[[str, int], Any]] = {
    "names": lambda name, index: name,
    "numbers": lambda name, index: index,
    "from-one": lambda name, index: index + 1,
    "letters": lambda name, index: name if len(name) == 1 else chr(ord("a") + index),
    "x-y": lambda name, index: tuple(map(int, name.split(","))),
    "row-column": lambda name, index: tuple(map(int, name.split(",")))[::-1],
    "boards": lambda name, index: _board(index),
    "rows": lambda name, index: tuple(_board(index)[at : at + 3] for at in (0, 3, 6)),
    "objects": lambda name, index: VertexObject(name),
    "spies": lambda name, index: Spy(name),
}
"""How a search may want a vertex written, from its name and its place among the vertices."""


def _frozen(value: Any) -> Any:
    return tuple(map(_frozen, value)) if isinstance(value, list) and len(value) <= 9 else value


class World:
    """Here a vertex has a name. The search knows it in one of the `STYLES`."""

    def __init__(
        self, start: str, goal: str, edges: Edges, estimates: dict[str, float], style: str, has_start: bool
    ) -> None:
        self.edges, self.estimates, self.style = edges, estimates, style
        self.names = list(edges if has_start else dict.fromkeys([start, *edges]))
        """A search that is told no start begins with the first."""
        self.size = 0, 0
        """A grid's width and height."""
        self.fetch: Callable[[str], None] | None = None
        """Adds a vertex's edges, where the graph is too large to be handed over whole."""
        self.looks: list[str] = []
        """The vertices whose neighbours it went through, in order."""
        self.rows: dict[Any, Any] = {}
        """Each `VertexObject` vertex's neighbours."""
        self.has_estimated = self.is_berkeley = False
        self.moves: dict[str, tuple[str, str]] = {}
        self.misuses: dict[str, Fault] = {}
        """Where a `Spy` was first "split" into letters, "indexed" or "compared"."""
        self._vertices: dict[str, Any] = {}
        self._names: dict[Any, str] = {}
        for name in self.names:
            self.vertex(name)
        self.start, self.goal = self.vertex(start), self.vertex(goal)

    def vertex(self, name: str) -> Any:
        if name not in self._vertices:
            vertex = STYLES[self.style](name, len(self._vertices))
            if isinstance(vertex, Spy | VertexObject):
                vertex.world = self
            self._vertices[name], self._names[vertex] = vertex, name
        return self._vertices[name]

    def edge_list(self) -> list[tuple[Any, Any, float]]:
        vertex = self.vertex
        return [(vertex(v), vertex(w), cost) for v in self.edges for w, cost in self.edges[v].items()]

    def name_of(self, vertex: Any) -> str | None:
        with suppress(TypeError, RecursionError):
            key = _frozen(vertex) if isinstance(vertex, list) else vertex
            return None if isinstance(vertex, bool | float) else self._names.get(key)
        return None

    def must_name(self, vertex: Any) -> str:
        if (name := self.name_of(vertex)) is None:
            raise ValueError(f"{vertex!r} is not a state")
        return name

    def costs(self, name: str) -> dict[str, float]:
        if name not in self.edges and self.fetch:
            self.fetch(name)
        return self.edges[name]

    def look(self, name: str) -> None:
        """Twice running is one look, as when it counts and then reads them; unless an edge leads back."""
        if self.looks[-1:] != [name] or name in self.costs(name):
            self.looks.append(name)

    def move(self, tail: str, head: str) -> str:
        self.moves[move := f"{tail}>{head}"] = tail, head
        return move

    def estimate(self, *given: Any) -> float:
        """Courses write h(state), h(node), h(state, problem), h(state, goal) and h(goal, state)."""
        self.has_estimated = True
        names = [self.name_of(getattr(each, "state", each)) for each in given]
        if not any(name is not None for name in names):
            self.must_name(given[0])
        return max(self.estimates.get(name, 0) for name in names if name is not None)


class VertexObject(str):
    """A vertex that is an object, and holds its own neighbours. It is equal to its name."""

    world: World

    def __getattr__(self, name: str) -> Any:
        if re.fullmatch("children|neighbou?rs|adjacent|successors", name):
            return self.world.rows[self]
        if re.fullmatch("name|val(ue)?|label|data|state|key|id", name):
            return str(self)
        if name in ("h", "heuristic", "visited"):
            return 0
        raise AttributeError(name)


class Spy(str):
    """A name that notes what is done to it."""

    world: World

    def _note(self, misuse: str) -> None:
        self.world.misuses.setdefault(misuse, fault_at(misuse, sys._getframe()))

    def __iter__(self) -> Iterator[str]:
        self._note("split")
        return super().__iter__()

    def __getitem__(self, index: Any) -> str:
        self._note("indexed")
        return super().__getitem__(index)

    def __lt__(self, other: str) -> bool:
        self._note("compared")
        return super().__lt__(other)
