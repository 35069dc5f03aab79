"""A search as columns of numbers. States are numbered as they are found, the same way every time."""

from array import array
from collections.abc import Hashable
from itertools import islice
from operator import itemgetter
from time import perf_counter
from typing import Any

from solver import BadInput, Search

BATCH_SECONDS = 0.06
"""A batch is sent as it stands after this long. That changes how the log is cut, never what is in it."""

_child, _label = itemgetter(1), itemgetter(0, 2, 3)


class _Numbering(dict[Any, int]):
    """Gives each new key the next number, and remembers which keys the page has yet to be told."""

    def __init__(self) -> None:
        self.fresh: list[Any] = []

    def __missing__(self, key: Hashable) -> int:
        self.fresh.append(key)
        number = self[key] = len(self)
        return number

    def take_fresh(self) -> list[Any]:
        fresh, self.fresh = self.fresh, []
        return fresh


class Recording:
    def __init__(self, search: Search[Any]) -> None:
        self.search = search
        self.expanded = 0
        self._expansions = iter(search)
        self._states, self._labels = _Numbering(), _Numbering()
        roots = search.algorithm.roots(search.puzzle)
        self._states.update({root: number for number, root in enumerate(roots)})

    @property
    def states(self) -> int:
        return len(self._states)

    def catch_up(self, have: int) -> bool:
        """Work through some of what the page holds already. True once there is none left."""
        if self.expanded < have:
            self._record(have - self.expanded)
            self._states.take_fresh()
            self._labels.take_fresh()
            if self.search.outcome:
                raise BadInput("bad-message", "have must be at most {most}.", most=self.expanded)
        return self.expanded == have

    def batch(self, want: int) -> dict[str, object]:
        """The next expansions. `columns` is 32-bit numbers, in the order that watch/log.js reads them."""
        expanded, degrees, children, labels = self._record(want)
        puzzle, states = self.search.puzzle, self._states.take_fresh()
        estimates = array("i", map(puzzle.estimate, states) if self.search.algorithm.name == "astar" else [])
        return {
            "expansions": len(expanded),
            "edges": len(children),
            "columns": b"".join([expanded, degrees, children, labels, estimates]),
            "states": "\n".join(map(puzzle.spell, states)),
            "labels": self._labels.take_fresh(),
        }

    def _record(self, want: int) -> "list[array[int]]":
        columns: list[list[int]] = [[], [], [], []]
        expanded, degrees, children, labels = columns
        number_of, label_of = self._states.__getitem__, self._labels.__getitem__
        due = perf_counter() + BATCH_SECONDS
        for expansion in islice(self._expansions, want):
            edges = expansion.edges
            expanded.append(number_of(expansion.state))
            degrees.append(len(edges))
            children += map(number_of, map(_child, edges))
            labels += map(label_of, map(_label, edges))
            if perf_counter() > due:
                break
        self.expanded += len(expanded)
        return [array("i", column) for column in columns]
