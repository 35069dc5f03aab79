"""Edges under a line that counts them: contests' “n m”, Sedgewick's files, DIMACS and Matrix Market."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import takewhile

from solver.files.formats import Fit
from solver.puzzles.graph.draft import MOST_EDGES, MOST_VERTICES, Draft, too_large, which_way
from solver.puzzles.graph.formats import table
from solver.puzzles.graph.formats.sheet import LONGEST_LINE, Row, Sheet, numbered
from solver.runtime.pace import paced
from solver.text import BadInput, excerpt, say

_COUNT = re.compile(r"[0-9]{1,9}")
_PROBLEM = re.compile(r"^p[ \t]+([a-z]+)[ \t]+([0-9]{1,12})[ \t]+([0-9]{1,12})\b", re.MULTILINE)


@dataclass
class _Parts:
    counts: list[int]
    """The vertices, and then the edges if they are counted, and then whatever else."""
    heading: list[Row]
    edges: list[Row]
    rest: list[Row]


def _parts(sheet: Sheet) -> _Parts | None:
    if len(sheet.top) < 2 or len(sheet.top[0][1]) > 4 or not all(map(_COUNT.fullmatch, sheet.top[0][1])):
        return None
    rows = sheet.rows
    size = 2 if len(rows[0][1]) == len(rows[1][1]) == 1 and _COUNT.fullmatch(rows[1][1][0]) else 1
    heading, body = rows[:size], rows[size:]
    counts = [int(cell) for _, cells in heading for cell in cells if _COUNT.fullmatch(cell)]
    if not body or not counts or not 2 <= (width := len(body[0][1])) <= 4:
        return None
    edges = list(takewhile(lambda row: len(row[1]) == width, paced(body)))
    if len(counts) > 1 and width == 2 and len(edges) == counts[1] + 1:  # The last line asks for a route.
        edges.pop()
    return _Parts(counts, heading, edges, body[len(edges) :])


def _names(edges: Sequence[Row]) -> set[str]:
    return {cell for _, cells in paced(edges) for cell in cells[:2]}


def fit(sheet: Sheet) -> Fit:
    """LIKELY is as likely as that the first line is an edge."""
    if not (parts := _parts(sheet)):
        return Fit.NO
    vertices, *others = parts.counts
    if len(parts.heading[0][1]) == 1:
        return Fit.PLAIN
    width, listed = len(parts.edges[0][1]), len(parts.edges)
    could_be_an_edge = len(parts.counts) == width
    if (
        could_be_an_edge and vertices == listed and len(_names(parts.edges)) in others
    ):  # The edges come first.
        return Fit.LIKELY
    if could_be_an_edge and not any(abs(count - listed) <= 2 or 2 * count == listed for count in others):
        return Fit.NO
    names = _names(parts.edges)
    if len(names) > vertices and could_be_an_edge:
        return Fit.NO
    adds_up = others[0] == listed
    if not could_be_an_edge:
        if vertices == listed and len(names) <= others[0]:
            return Fit.PLAIN
        is_ragged = len(parts.rest) > listed and not adds_up
        return Fit.NO if is_ragged else Fit.PLAIN if adds_up and len(names) <= vertices else Fit.LIKELY
    if adds_up and len(names) == vertices and width == 2 and not parts.rest:
        return Fit.PLAIN
    is_in_range = all(
        not name.isdecimal() or (len(name) < 10 and int(name) <= vertices) for name in paced(names)
    )
    return Fit.LIKELY if is_in_range and (listed in others or len(names) == vertices) else Fit.NO


def read(sheet: Sheet, draft: Draft) -> None:
    if not (parts := _parts(sheet)):
        raise BadInput(
            "no-counts", "There is no line that counts the vertices and edges, with edges below it."
        )
    draft.line = parts.heading[0][0]
    typed = " ".join(map(str, parts.counts))
    draft.notes.append(say("“{typed}” at the top is taken as the counts, and not as an edge.", typed=typed))
    listed = len(parts.edges)
    if len(parts.counts) > 1 and listed not in parts.counts:
        _note_miscount(parts.counts[1], listed, draft)
    # A line that only breaks the pattern is a slip, and the edges after it must not be lost.
    width = len(parts.edges[0][1])
    if listed not in parts.counts[1:] and any(len(cells) >= width for _, cells in paced(parts.rest)):
        parts.edges, parts.rest = parts.edges + parts.rest, []
    names = _names(parts.edges)
    if parts.counts[0] != listed or parts.counts[1:2] == [listed]:
        _number_vertices(parts.counts[0], names, draft)
    # To count both A B and B A is to say that they differ, unless every edge is listed from both ends.
    arcs = {f"{cells[0]} {cells[1]}" for _, cells in paced(parts.edges) if len(cells) > 1}
    backs = {f"{cells[1]} {cells[0]}" in arcs for _, cells in paced(parts.edges) if len(set(cells[:2])) > 1}
    if len(backs) == 2 and draft.directed is None and len(parts.edges) <= MOST_EDGES:
        raise which_way()
    table.read_edges(parts.edges, sheet, draft)
    draft.leave_out_lines(parts.rest)


def _note_miscount(counted: int, listed: int, draft: Draft) -> None:
    draft.notes.append(say("It counts {counted} edges, but lists {listed}.", counted=counted, listed=listed))


def _number_vertices(count: int, names: set[str], draft: Draft) -> None:
    """All of them, if they are numbered from 0 or 1: those without an edge are vertices too."""
    if count > MOST_VERTICES:
        raise too_large()
    first = 0 if "0" in names else 1
    numbers = [str(number) for number in paced(range(first, first + count))]
    if names <= set(numbers):
        for name in numbers:
            draft.vertex(name)


def fit_dimacs(sheet: Sheet) -> Fit:
    is_dimacs = _PROBLEM.search(sheet.head) and re.match(r"[cp]\b", sheet.head.lstrip())
    return Fit.PLAIN if is_dimacs else Fit.NO


def read_dimacs(sheet: Sheet, draft: Draft) -> None:
    problem = _PROBLEM.search(sheet.head)
    if not problem or problem[1] not in ("sp", "edge", "edges", "col", "tw", "td", "ds"):
        raise BadInput("other-dimacs", "Of DIMACS files, only “p sp” and “p edge” are graphs with routes.")
    if int(problem[3]) > (1 if problem[1] == "sp" else 2) * MOST_EDGES:
        raise too_large()
    _number_vertices(int(problem[2]), set(), draft)
    others: list[Row] = []
    for draft.line, line in numbered(sheet.text, LONGEST_LINE, comments=("c", "p", "#")):
        match cells := line.split():
            case ["a" | "e" as kind, tail, head, *cost] if len(cost) <= 1:
                draft.join(tail, head, "".join(cost), kind == "e" and not draft.directed)
            case [tail, head] if tail.isdecimal():
                draft.join(tail, head, "", not draft.directed)
            case ["n" | "v" | "d" | "x", *_] if len(others) < MOST_VERTICES:
                others.append((draft.line, cells))
            case _:
                raise BadInput(
                    "bad-edge",
                    "“{typed}” is not an edge. In DIMACS it is: a, from, to, cost.",
                    typed=excerpt(line),
                )
    draft.leave_out_lines(others)
    if int(problem[3]) not in (len(draft.written), 2 * len(draft.written), len(draft.written) / 2):
        _note_miscount(int(problem[3]), len(draft.written), draft)


def fit_market(sheet: Sheet) -> Fit:
    return Fit.PLAIN if re.match(r"%%?MatrixMarket", sheet.head) else Fit.NO


def read_market(sheet: Sheet, draft: Draft) -> None:
    banner = sheet.head.partition("\n")[0].lower().split()
    sizes = sheet.rows[0][1] if sheet.rows else []
    if (
        "coordinate" not in banner
        or len(sizes) != 3
        or sizes[0] != sizes[1]
        or not _COUNT.fullmatch(sizes[0])
    ):
        raise BadInput(
            "other-market", "Of Matrix Market files, only a square “coordinate” matrix is a graph."
        )
    _number_vertices(int(sizes[0]), set(), draft)
    for draft.line, cells in sheet.rows[1:]:
        tail, head, *cost = *cells, ""
        draft.join(tail, head, " ".join(cost).strip(), "symmetric" in banner)
