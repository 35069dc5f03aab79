"""A search as columns of numbers. States are numbered as they are found, the same way every time."""

from array import array
from collections import defaultdict
from collections.abc import Hashable, Iterable, Sequence
from itertools import compress, count, islice
from time import perf_counter
from typing import Any

from solver import BadInput, Search

BATCH_SECONDS = 0.06
"""A batch is sent as it stands after this long. That changes how the log is cut, never what is in it."""

_HANDFUL = 1000


class _Numbering:
    """Gives each new key the next number, and remembers which keys the page has yet to be told."""

    def __init__(self, known: Sequence[Hashable] = ()) -> None:
        self._numbers: defaultdict[Any, int] = defaultdict(count().__next__)
        self._told = len(self.number(known))

    def __len__(self) -> int:
        return len(self._numbers)

    def number(self, keys: Iterable[Hashable]) -> "array[int]":
        return array("i", list(map(self._numbers.__getitem__, keys)))

    def take_fresh(self) -> list[Any]:
        fresh = list(islice(reversed(self._numbers), len(self) - self._told))
        self._told = len(self)
        return fresh[::-1]


class Recording:
    def __init__(self, search: Search[Any]) -> None:
        self.search = search
        self.expanded = 0
        self._expansions = iter(search)
        self._states = _Numbering(search.algorithm.roots(search.puzzle))
        self._labels = _Numbering()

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
        """The next expansions. `columns` is 32-bit numbers, in the order that run/log.js reads them."""
        expanded, degrees, children, labels = self._record(want)
        puzzle, states = self.search.puzzle, self._states.take_fresh()
        estimates = array("i", map(puzzle.estimate, states) if self.search.algorithm.name == "astar" else [])
        return {
            "expansions": len(expanded),
            "edges": len(children),
            "columns": b"".join([expanded, degrees, children, labels, estimates]),
            "states": "\n".join(map(puzzle.spell, states)),
            "goals": list(compress(count(self.states - len(states)), map(puzzle.is_goal, states))),
            "labels": self._labels.take_fresh(),
        }

    def _record(self, want: int) -> "list[array[int]]":
        expanded, degrees, children, labels = columns = [array("i") for _ in range(4)]
        due = perf_counter() + BATCH_SECONDS
        # A handful at a time: enough for the loops to run in C, and few enough to stay in the cache.
        while len(expanded) < want and not self.search.outcome:
            states, fields = [], list[Any]()
            for expansion in islice(self._expansions, want - len(expanded)):
                states.append(expansion.state)
                degrees.append(len(expansion.edges))
                for edge in expansion.edges:
                    fields += edge
                if len(fields) > _HANDFUL:
                    break
            moves, found, costs, verdicts = (fields[field::4] for field in range(4))
            children += self._states.number(found)
            expanded += self._states.number(states)
            labels += self._labels.number(zip(moves, costs, verdicts, strict=True))
            if perf_counter() > due:
                break
        self.expanded += len(expanded)
        return columns
