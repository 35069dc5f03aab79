"""A search as columns of numbers. States are numbered as they are found, the same way every time."""

import json
from array import array
from collections import defaultdict
from collections.abc import Callable, Hashable
from itertools import compress, count
from operator import attrgetter, itemgetter
from time import perf_counter
from typing import Any

from solver import BadInput, Search
from solver.problem import Cost
from solver.search.facts import BEGIN, DROPPED, MAKE_NO_NODE, NUMBER, ROUND, TAKEN, Edge, Entry, Node
from solver.search.frontiers import PriorityQueue

BATCH_SECONDS = 0.06
BATCH_EDGES = 32_000  # About a megabyte at most, however fast the machine.
"""A batch is sent as it stands at either. That changes how the log is cut, never what is in it."""

_HANDFUL = 300
_NOT_EXPANDED = -1
_MAKES_NODE = [verdict not in MAKE_NO_NODE for verdict in range(BEGIN)]


class _Numbering(dict[Any, int]):
    """Gives each new key the next number, and lists the keys that the page has yet to be told."""

    def __init__(self) -> None:
        self.fresh: list[Any] = []

    def __missing__(self, key: Hashable) -> int:
        self.fresh.append(key)
        return self.setdefault(key, len(self))


class _Labels:
    """The same for an edge's move, cost and verdict. Three small tables are faster than hashing a tuple."""

    def __init__(self) -> None:
        self.numbers = [defaultdict[Cost, dict[str, int]](dict) for _ in range(BEGIN)]
        """By verdict, then cost, then move."""
        self.fresh: list[tuple[str, float, int]] = []
        self.count = 0

    def add(self, move: str, cost: Cost, verdict: int) -> int:
        self.fresh.append((move, float(cost), verdict))
        self.count += 1
        return self.numbers[verdict][cost].setdefault(move, self.count - 1)


def _figures(search: Search[Any], root: Node) -> dict[str, Callable[[Node], Any]]:
    """What the page is told of each node. A tie that goes by spelling needs no figure."""
    figures: dict[str, Callable[[Node], Any]] = {}
    if search.algorithm.informed:
        figures["estimate"] = attrgetter("h")
    if isinstance(frontier := search.frontier, PriorityQueue):
        figures["priority"] = frontier.priority
        if not isinstance(frontier.tie(root), str):
            figures["tie"] = frontier.tie
    return figures


class Recording:
    """static/js/run/types.js describes what it sends."""

    def __init__(self, search: Search[Any]) -> None:
        self.search = search
        self.expanded = self.states = 0
        self.latest_batch: int | None = None
        """The step that it began after."""
        self._records = search.records()
        event, _, detail = next(self._records)
        roots = search.roots()
        self._figures = _figures(search, roots[0])
        self._states, self._labels = _Numbering(), _Labels()
        for root in roots:
            self._states[root.state]  # Asking numbers it.
        states, goals = self._fresh_states()
        self.beginning = {
            "states": states,
            "goals": goals,
            "figures": {name: [float(of(root)) for root in roots] for name, of in self._figures.items()},
            "bound": float(detail) if event == ROUND else None,
        }
        """Step 0."""

    def catch_up(self, have: int) -> bool:
        """Work through some of what the page holds already. True once there is none left."""
        if self.expanded < have:
            self._record(have - self.expanded)
            self.states += len(self._states.fresh)
            self._states.fresh, self._labels.fresh = [], []
            if self.search.outcome:
                raise BadInput("bad-message", "have must be at most {most}.", most=self.expanded)
        return self.expanded == have

    def batch(self, want: int) -> dict[str, object]:
        """The next steps."""
        self.latest_batch = self.expanded
        batch, (states, goals) = self._record(want), self._fresh_states()
        labels, self._labels.fresh = self._labels.fresh, []
        # As one text, Socket.IO need not look into each state, and the page can ask for more before it does.
        return batch | {
            "from": self.latest_batch,
            "states": json.dumps(states, separators=(",", ":")),
            "goals": goals,
            "labels": labels,
        }

    def _fresh_states(self) -> tuple[list[str], list[int]]:
        """Their spellings, and the numbers of those that are goals."""
        puzzle, first = self.search.puzzle, self.states
        states, self._states.fresh = self._states.fresh, []
        self.states += len(states)
        return list(map(puzzle.spell, states)), list(compress(count(first), map(puzzle.is_goal, states)))

    def _record(self, want: int) -> dict[str, object]:
        # Unsigned arrays fill faster, and hold the same bytes.
        taken, degrees, children = columns = [array(kind) for kind in "IiI"]
        labels: list[int] = []
        figures = [array("d") for _ in self._figures]
        drops: list[tuple[int, int]] = []
        rounds: list[tuple[int, float]] = []
        due = perf_counter() + BATCH_SECONDS
        # A handful at a time: few enough to stay in the cache.
        while (
            len(taken) < want
            and len(labels) < BATCH_EDGES
            and perf_counter() < due
            and not self.search.outcome
        ):
            edges, roots = list[Edge](), list[Entry]()
            for event, node, detail in self._records:
                if event >= TAKEN:
                    taken.append(node[NUMBER])
                    degrees.append(_NOT_EXPANDED if detail is None else len(detail))
                    edges += detail or ()
                    if len(edges) > _HANDFUL or len(taken) == want:
                        break
                elif event == DROPPED:
                    drops.append((self.expanded + len(taken) + 1, node[NUMBER]))
                else:
                    rounds.append((self.expanded + len(taken) + 1, float(detail)))
                    roots.append(node)
            reached, labelled = self._number(edges)
            children.fromlist(reached)
            labels += labelled
            if figures:
                made = roots + [node for _, _, _, verdict, node in edges if _MAKES_NODE[verdict]]
                nodes = list(map(self.search.node, sorted(made, key=itemgetter(NUMBER))))
                for column, of in zip(figures, self._figures.values(), strict=True):
                    column.extend(map(of, nodes))
        self.expanded += len(taken)
        packed = array("B" if self._labels.count <= 256 else "I", labels)  # Most puzzles have few.
        return {
            "steps": len(taken),
            "edges": len(children),
            "labelBytes": packed.itemsize,
            "columns": b"".join([*figures, *columns, packed]),
            "drops": drops,
            "rounds": rounds,
        }

    def _number(self, edges: list[Edge]) -> tuple[list[int], list[int]]:
        """For each edge, where it leads and its label.

        One that made a node leads to its state's number, and any other to that of the node that it met.
        """
        states, known, are_numbered = self._states, self._labels.numbers, self.search.loop.numbers_states
        children, labels = [], []
        for move, child, cost, verdict, node in edges:
            if not _MAKES_NODE[verdict]:
                children.append(node[NUMBER])
            elif are_numbered:
                children.append(node[NUMBER])
                states.fresh.append(child)
            else:
                children.append(states[child])
            try:
                labels.append(known[verdict][cost][move])
            except KeyError:
                labels.append(self._labels.add(move, cost, verdict))
        return children, labels
