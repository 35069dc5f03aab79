"""A graph as a plain figure."""

from cmath import pi, rect
from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from itertools import pairwise, takewhile
from typing import TYPE_CHECKING, NamedTuple

from solver.explain.figures.nodes import NodeBox, Translate, box_of, key
from solver.explain.figures.shapes import THICK, THIN, Box, Label, Line, Point, Shape, arrowhead, bounds
from solver.explain.figures.snapshot import Snapshot
from solver.puzzles.graph.layout import scaled, spread
from solver.puzzles.graph.notation import spell_number
from solver.puzzles.graph.picture import drawn_edges
from solver.runtime.pace import breathe
from solver.text import BadInput

if TYPE_CHECKING:
    from solver.puzzles.graph import Graph

Pair = tuple[str, str]

MOST_VERTICES, MOST_EDGES = 60, 300
_PIECES = 24
_BOWS = [0, *(side * bow for bow in range(10, 250, 12) for side in (1, -1))]
_SPOTS = sorted(range(3, _PIECES - 2), key=lambda piece: abs(piece - _PIECES / 2))


def _curve(tail: Box, head: Box, bow: float) -> list[Point]:
    """From the rim of one box to the rim of the other, bowing to the right of the way that it goes."""
    a, b = tail.middle, head.middle
    pull = (a + b) / 2 + 2j * bow * (b - a) / abs(b - a)

    def at(share: float) -> Point:
        return (1 - share) ** 2 * a + 2 * share * (1 - share) * pull + share**2 * b

    def rim(box: Box, inside: float, outside: float) -> float:
        for _ in range(12):
            half = (inside + outside) / 2
            inside, outside = (half, outside) if _is_inside(box, at(half)) else (inside, half)
        return outside

    first, last = rim(tail, 0, 1), rim(head, 1, 0)
    return [at(first + (last - first) * piece / _PIECES) for piece in range(_PIECES + 1)]


def _is_inside(box: Box, point: Point) -> bool:
    """Allowing for its round corners."""
    apart = point - box.middle
    across, down = abs(apart.real) - box.width / 2, abs(apart.imag) - box.height / 2
    return abs(complex(max(0, across + box.radius), max(0, down + box.radius))) < box.radius


def _loop(box: Box, side: int) -> list[Point]:
    """Three quarters of a circle, round one of its right-hand or lower corners."""
    way = (1 - 1j) * 1j**side
    corner = box.middle + complex(way.real * box.width, way.imag * box.height) / 2
    return [corner + rect(10, pi * (side / 2 - 1 + 1.5 * piece / _PIECES)) for piece in range(_PIECES + 1)]


def _hits(points: Sequence[Point], boxes: Sequence[Box]) -> int:
    """How many boxes a line runs into."""
    reach = bounds([Line(points)], 6)
    near = [box for box in boxes if box.touches(reach)]
    parts = int(abs(points[1] - points[0]) / 6) + 1
    dense = [a + (b - a) * part / parts for a, b in pairwise(points) for part in range(parts)] if near else []
    return sum(any(box.holds(point, 5) for point in dense) for box in near)


class _Way(NamedTuple):
    hits: int
    bow: int
    line: list[Point]


def _way(tail: Box, head: Box, boxes: Iterable[Box], has_opposite: bool) -> _Way:
    """The least bent that misses every other vertex. Each of two opposite edges keeps to its own side."""
    others = [box for box in boxes if box is not tail and box is not head]
    tried = []
    for bow in [1, 2, 3] if tail is head else [bow for bow in _BOWS if bow > 0 or not has_opposite]:
        breathe()
        line = _loop(tail, bow - 1) if tail is head else _curve(tail, head, bow)
        tried.append(_Way(_hits(line, others), bow, line))
        if not tried[-1].hits:
            break
    return min(tried, key=lambda way: way.hits)


def _lay_out(
    points: dict[str, Point], sizes: dict[str, Box], edges: Collection[Pair]
) -> tuple[dict[str, Box], list[_Way]]:
    """It grows until every edge has a clear way."""
    for growth in 1, 1.25, 1.6, 2, 3, 5:
        boxes = {name: replace(sizes[name], middle=point * growth) for name, point in points.items()}
        ways = (_way(boxes[a], boxes[b], boxes.values(), (b, a) in edges) for a, b in edges)
        if len(clear := list(takewhile(lambda way: not way.hits, ways))) == len(edges):
            return boxes, clear
    raise BadInput("too-large", "This graph is too crowded for a figure: an edge would cross a vertex.")


def _costs(lines: Sequence[list[Point]], costs: Sequence[str], taken: list[Box]) -> list[Shape]:
    """Each on its own edge, clear of everything else if it can be."""
    shapes: list[Shape] = []
    for line, cost in sorted(zip(lines, costs, strict=True), key=lambda pair: abs(pair[0][0] - pair[0][-1])):
        reach = bounds([Line(line)], 12)
        others = [point for other in lines if other is not line for point in other if reach.holds(point)]
        tried: list[tuple[tuple[int, int], int, int]] = []
        for spot in _SPOTS:
            breathe()
            patch = Label(line[spot], cost, 9).backing
            clashes = sum(map(patch.touches, taken)), sum(patch.holds(point, 2) for point in others)
            tried.append((clashes, len(tried), spot))
            if not any(clashes):
                break
        label = Label(line[min(tried)[2]], cost, 9)
        taken.append(label.backing)
        shapes += [label.backing, label]
    return shapes


def _node_boxes(graph: "Graph", seen: Snapshot | None) -> dict[str, NodeBox]:
    guide = (seen.search.puzzle if seen.search.algorithm.informed else None) if seen else graph
    nodes = {}
    for name in graph.network.names:
        figures = [f"h={spell_number(guide.estimate(name))}"] if guide and graph.estimates else []
        nodes[name] = NodeBox(name, figures, is_goal=graph.is_goal(name))
    return nodes | ({name: box_of(seen, each) for name, each in seen.by_state().items()} if seen else {})


def figure(graph: "Graph", route: Sequence[str], seen: Snapshot | None, words: Translate) -> list[Shape]:
    names = graph.network.names
    if len(names) > MOST_VERTICES or len(graph.network.edges) > MOST_EDGES:
        raise BadInput(
            "too-large",
            "A figure holds a graph of at most {vertices} vertices and {edges} edges.",
            vertices=MOST_VERTICES,
            edges=MOST_EDGES,
        )
    edges = {(names[tail], names[head]): rest for tail, head, *rest in drawn_edges(graph.network)}
    nodes = _node_boxes(graph, seen)
    sizes = {name: each.box() for name, each in nodes.items()}
    points = scaled(spread(names, [*edges], graph.start, graph.places), sizes, [*edges])
    boxes, ways = _lay_out(points, sizes, edges)
    travelled = set(pairwise(route))
    shapes: list[Shape] = []
    lines = [way.line for way in ways]
    for ((tail, head), (_, two_way)), (_, bow, line) in zip(edges.items(), ways, strict=True):
        is_travelled = (tail, head) in travelled or (two_way and (head, tail) in travelled)
        shapes.append(Line(line if bow else line[::_PIECES], THICK if is_travelled else THIN))
        shapes += [] if two_way else [arrowhead(line[-1], line[-3])]
    shapes += _start_arrow(boxes[graph.start], [*boxes.values()], lines)
    if any(cost != "1" for cost, _ in edges.values()):
        heads = [bounds([shape]) for shape in shapes if isinstance(shape, Line) and shape.is_solid]
        shapes += _costs(lines, [str(cost) for cost, _ in edges.values()], [*boxes.values(), *heads])
    shapes += [shape for name in names for shape in nodes[name].shapes(boxes[name].middle)]
    return shapes + (key(shapes, seen.by_state().values(), words) if seen else [])


def _start_arrow(start: Box, boxes: Sequence[Box], lines: Sequence[list[Point]]) -> list[Shape]:
    """From nowhere, on the side where least is in its way."""
    tips = {
        way: start.middle + way * (start.height if way.imag else start.width) / 2 for way in (-1, -1j, 1j, 1)
    }

    def clashes(way: complex) -> int:
        room = Box(tips[way] + 10 * way, 18, 18)
        return 9 * sum(map(room.touches, boxes)) + sum(room.holds(point) for line in lines for point in line)

    way = min(tips, key=clashes)
    return [Line([tips[way] + 18 * way, tips[way]]), arrowhead(tips[way], tips[way] + way)]
