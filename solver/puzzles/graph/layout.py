"""Where a figure puts a graph's vertices. A page sends the places that it drew, and a terminal has none."""

from cmath import rect
from collections.abc import Mapping, Sequence
from itertools import combinations
from math import sqrt

from solver.explain.figures.shapes import Box, Point
from solver.puzzles.graph.notation import Place
from solver.runtime.pace import paced

_ROUNDS = 60
_WIDE = 1.7  # Places are shares of a board, which is about this much wider than it is tall.
_ROOM = 30  # For a cost and an arrowhead, between the ends of an edge.

Pairs = Sequence[tuple[str, str]]


def _hops(names: Sequence[str], edges: Pairs) -> dict[str, dict[str, int]]:
    """The fewest edges between each two, whichever way they go. Other pieces lie a little beyond."""
    import networkx

    network: networkx.Graph[str] = networkx.Graph(edges)
    network.add_nodes_from(names)
    hops = dict(networkx.all_pairs_shortest_path_length(network))
    beyond = 1 + max(max(row.values()) for row in hops.values())
    return {name: {other: hops[name].get(other, beyond) for other in names} for name in names}


def spread(names: Sequence[str], edges: Pairs, start: str, given: Mapping[str, Place]) -> dict[str, Point]:
    """Stress majorization: each two move as far apart as their hops. The start ends up on the left."""
    size = sqrt(len(names))
    points = {name: complex(x * _WIDE, y) * size / 100 for name, (x, y) in given.items()}
    if not (free := [name for name in names if name not in given]):
        return points
    hops = _hops(names, edges)
    far = max(names, key=hops[start].__getitem__)
    aside = max(names, key=lambda name: min(hops[start][name], hops[far][name]))
    for rank, name in enumerate(free):
        points[name] = complex(hops[start][name] - hops[far][name], hops[aside][name]) + rect(0.3, rank * 2.4)
    for name in paced(free * _ROUNDS * (len(names) > 1)):
        pulls = [
            (points[other] + apart * (way := points[name] - points[other]) / (abs(way) or 1), apart**-2)
            for other, apart in hops[name].items()
            if apart
        ]
        points[name] = sum(to * weight for to, weight in pulls) / sum(weight for _, weight in pulls)
    if given or not (axis := points[far] - points[start]):
        return points
    return {name: point * abs(axis) / axis for name, point in points.items()}


def scaled(points: Mapping[str, Point], boxes: Mapping[str, Box], edges: Pairs) -> dict[str, Point]:
    """Enlarged until no two boxes touch. Those that were given one place are first moved apart."""
    size = max(abs(a - b) for a in points.values() for b in points.values()) or 1
    least, placed = size / (4 * sqrt(len(points)) + len(points) / 2), dict[str, Point]()
    for name, point in paced(points.items()):
        spiral = (point + rect(least * sqrt(turn) / 2, turn * 2.4) for turn in range(10**4))
        placed[name] = next(at for at in spiral if all(abs(at - other) >= least for other in placed.values()))
    joined = set(map(frozenset, edges))

    def enough(a: str, b: str) -> float:
        room, apart = _ROOM if {a, b} in joined else 14, placed[a] - placed[b]
        across, down = (boxes[a].width + boxes[b].width) / 2, (boxes[a].height + boxes[b].height) / 2
        return 1 / max(abs(apart.real) / (across + room), abs(apart.imag) / (down + room))

    scale = max([60 * sqrt(len(points)) / size, *(enough(a, b) for a, b in combinations(placed, 2))])
    return {name: point * scale for name, point in placed.items()}
