"""The search tree as textbooks draw it: each parent over the middle of its children."""

from collections.abc import Sequence

from solver.explain.figures.nodes import Translate, box_of, key
from solver.explain.figures.shapes import SMALL, THICK, THIN, Label, Line, Shape, width_of
from solver.explain.figures.snapshot import Reached, Snapshot
from solver.text import figure

MOST_NODES = 500
_GAP, _DROP = 14, 34  # Between neighbours, and between rows.

Outline = list[tuple[float, float]]
"""How far a subtree reaches to the left and right of its root, in each row."""


def _side_by_side(outlines: Sequence[Outline]) -> tuple[list[float], Outline]:
    """Where each goes, as close to the last as it can, and the outline of them all."""
    places: list[float] = []
    joined: Outline = []
    for outline in outlines:
        at = max(
            (right + _GAP - left for (_, right), (left, _) in zip(joined, outline, strict=False)), default=0
        )
        places.append(at)
        lefts = [left for left, _ in joined] + [left + at for left, _ in outline[len(joined) :]]
        rights = [right + at for _, right in outline] + [right for _, right in joined[len(outline) :]]
        joined = list(zip(lefts, rights, strict=True))
    middle = places[-1] / 2 if places else 0
    return [at - middle for at in places], [(left - middle, right - middle) for left, right in joined]


def _lay_out(seen: Snapshot, widths: dict[int, float], row: float) -> dict[int, complex]:
    """The middle of the top of each node."""
    parents = {number: each.parent.node.number if each.parent else -1 for number, each in seen.nodes.items()}
    children: dict[int, list[int]] = {number: [] for number in (-1, *parents)}
    for number, parent in parents.items():
        children[parent].append(number)
    outlines: dict[int, Outline] = {}
    offsets: dict[int, float] = {}
    for number, family in reversed(children.items()):
        places, below = _side_by_side([outlines.pop(child) for child in family])
        offsets.update(zip(family, places, strict=True))
        half = widths.get(number, 0) / 2
        outlines[number] = [(-half, half), *below]
    tops = {-1: 0j}
    for number, parent in parents.items():
        tops[number] = tops[parent] + complex(offsets[number], row)
    return tops


def _edge_label(seen: Snapshot, each: Reached) -> str:
    """A move that only names the next state would say nothing, so its cost is shown."""
    node, parent = each.node, each.parent
    if not parent:
        return ""
    if seen.search.puzzle.traits.has_names:
        return figure(node.g - parent.node.g)
    return "" if node.move in (node.state, parent.node.state) else node.move


def _on_route(seen: Snapshot) -> set[int]:
    """The nodes of the route that was found. A search from both ends holds part of it on each side."""
    goal = seen.search.goal
    if not goal or not seen.route:
        return set()
    if any(each.side for each in seen.nodes.values()):
        return {number for number, each in seen.nodes.items() if each.node.state in seen.route}
    return {node.number for node in goal.path()}


def tree(seen: Snapshot, words: Translate) -> list[Shape]:
    nodes = {number: box_of(seen, each) for number, each in seen.nodes.items()}
    boxes = {number: each.box() for number, each in nodes.items()}
    moves = {number: _edge_label(seen, each) for number, each in seen.nodes.items()}
    widths = {number: max(box.width, width_of(moves[number], SMALL)) for number, box in boxes.items()}
    tallest = max(box.height for box in boxes.values())
    tops = _lay_out(seen, widths, tallest + _DROP + 10)
    route = _on_route(seen)
    lines: list[Shape] = []
    rest: list[Shape] = []
    for number, each in seen.nodes.items():
        top, height = tops[number], boxes[number].height
        if each.parent:
            above = each.parent.node.number
            # It bends only between the rows, so that it can cross no node.
            fork, bend = tops[above] + 1j * tallest, top - 18j
            points = [tops[above] + 1j * boxes[above].height, fork, bend, top]
            lines.append(Line(list(dict.fromkeys(points)), THICK if number in route else THIN))
        if moves[number]:
            label = Label(top - 10.5j, moves[number], SMALL)
            rest += [label.backing, label]
        rest += nodes[number].shapes(top + 0.5j * height)
    return [*lines, *rest, *key(rest, seen.nodes.values(), words)]
