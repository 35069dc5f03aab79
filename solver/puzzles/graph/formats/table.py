"""An edge list, as networkx and spreadsheets save it: a row for each edge. Or else a matrix."""

import csv
import re
from collections.abc import Iterator, Sequence
from itertools import chain, islice
from string import ascii_uppercase

from solver.puzzles.graph.draft import MOST_EDGES, Draft, too_large
from solver.puzzles.graph.formats import matrix
from solver.puzzles.graph.formats.lines import SAMPLE, numbered
from solver.puzzles.graph.formats.matrix import Row
from solver.puzzles.graph.notation import NUMBER, QUOTED, is_number, tidy
from solver.text import BadInput, excerpt, say

_HEADINGS = {
    "tail": "from|source|src|start|origin|tail|起点|起點",
    "head": "to|target|dst|dest|destination|end|head|终点|終點",
    "cost": "cost|weight|distance|dist|length|time|km|miles|w|代价|成本|权重|權重|距离|距離",
    "type": "type|direction",
}
_NUMBERED_END = re.compile(r"(?:node|vertex|city|town)[ _]?([12ab])")
_TWO_WAY = {"undirected": True, "two-way": True, "directed": False, "one-way": False}
_ATTRIBUTES = re.compile(r"\{(?:['\"].*)?\}$")  # As networkx writes them: {'weight': 3}
_WEIGHT = re.compile(r"""['"](?:weight|cost)['"]: *(?:np\.\w+\()?([^,)}]*)""")
_REMARK = re.compile(r"\s+#\s.*")


def columns_of(cells: Sequence[str]) -> dict[str, int]:
    """Where each known heading is, whatever its capitals or its unit."""
    columns: dict[str, int] = {}
    for at, cell in enumerate(cells[:30]):
        word = re.sub(r"\s*\(.*\)|[ _](node|vertex|city|id)$", "", tidy(cell).strip('"').lower())
        if end := _NUMBERED_END.fullmatch(word):
            columns.setdefault("tail" if end[1] in "1a" else "head", at)
        for column, words in _HEADINGS.items():
            if re.fullmatch(words, word):
                columns.setdefault(column, at)
    if [cell.strip() for cell in cells[:2]] == ["u", "v"] and "cost" in columns:
        columns |= {"tail": 0, "head": 1}
    return columns


def is_header(cells: Sequence[str]) -> bool:
    """“start end 3” is an edge."""
    return {"tail", "head"} <= columns_of(cells).keys() and not any(map(is_number, cells))


def _delimiter(text: str) -> str:
    lines = [re.sub(QUOTED, "", _ATTRIBUTES.sub("", line)) for _, line in islice(numbered(text), SAMPLE)]
    return next((mark for mark in "\t;|,，" if sum(mark in line for line in lines) >= len(lines) / 2), " ")


def _rows(text: str) -> Iterator[Row]:
    delimiter = _delimiter(text)
    for number, line in numbered(text):
        if line.endswith("}") and (attributes := _ATTRIBUTES.search(line)):
            weight = _WEIGHT.search(attributes[0])
            line = line[: attributes.start()] + (weight[1] if weight else "")
        if delimiter == " ":
            line = " ".join(_REMARK.sub("", line).split())
        elif delimiter == "|":
            line = re.sub(r"^[\s|:-]*$|^\s*\|", "", line)
        try:
            cells = [
                cell.strip() for cell in next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))
            ]
        except csv.Error:
            cells = [line]  # Refused by whoever reads the row.
        while cells and not cells[-1]:
            cells.pop()
        if cells and not line.startswith("sep="):
            yield number, cells


def fits(text: str) -> bool:
    """Whether it is surely a table. So is whatever no other format fits."""
    top = list(islice(_rows(text[:100_000]), SAMPLE))
    return any(matrix.begins(top[at : at + 3]) or is_header(top[at][1]) for at in range(len(top)))


def read(text: str, draft: Draft) -> None:
    if text.count("\n") > 2 * MOST_EDGES:  # Some files have a blank line after each.
        raise too_large()
    rows = _rows(text)
    top = list(islice(rows, SAMPLE))
    for at in range(len(top)):
        if matrix.begins(top[at : at + 3]):
            return matrix.read(chain(top[at:], rows), draft)
        if is_header(top[at][1]):
            return _read_edges(chain(top[at + 1 :], rows), draft, top[at][1])
    if matrix.is_bare([cells for _, cells in top]):
        draft.notes.append(say("It is taken as a matrix, whose vertices are A, B, C and so on."))
        return matrix.read(chain([(1, list(ascii_uppercase[: len(top)]))], top), draft)
    if top and all(
        re.fullmatch(r"[A-Z]{2}", cells[0]) and len(cells) == 2 and is_number(cells[1]) for _, cells in top
    ):
        draft.notes.append(say("“AB 3” is taken as an edge from A to B that costs 3."))
        return _read_edges(((line, [*cells[0], *cells[1:]]) for line, cells in chain(top, rows)), draft, None)
    if _has_other_header(top):
        line, cells = top.pop(0)
        draft.notes.append(say("Line {line} is taken as headings.", line=line))
        return _read_edges(chain(top, rows), draft, ["from", "to", "cost", *cells[3:]])
    return _read_edges(chain(top, rows), draft, None)


def _has_other_header(top: Sequence[Row]) -> bool:
    """Words over a column of numbers, unless they are vertices and the cost is a slip."""
    if len(top) < 2 or min(len(cells) for _, cells in top[:2]) < 3:
        return False
    (_, first), (_, second) = top[:2]
    names = {name for _, cells in top[1:] for name in cells[:2]}
    return is_number(second[2]) and not re.search("[0-9]", first[2]) and names.isdisjoint(first[:2])


def _read_edges(rows: Iterator[Row], draft: Draft, header: Sequence[str] | None) -> None:
    columns = columns_of(header or ["from", "to", "cost"])
    width = len(header) if header else 3
    spare = [at for at in range(max(columns["tail"], columns["head"]), width) if at not in columns.values()]
    if "cost" not in columns and spare:
        columns["cost"] = spare[0]
    wanted = [columns.get(column, width) for column in ("tail", "head", "cost", "type")]
    usually = True if "type" in columns and draft.directed is None else draft.two_way(usually=True)
    for draft.line, cells in rows:
        if len(cells) > width:
            raise BadInput(
                "bad-edge",
                "There are {n} values here, and an edge has at most {most}. Put quotes around a name "
                "or a cost that has spaces or commas in it.",
                n=len(cells),
                most=width,
            )
        tail, head, cost, kind = (cells[at] if at < len(cells) else "" for at in wanted)
        if tail and kind.lower() == "vertex":
            draft.vertex(_unguarded(tail))
        elif tail and head:
            draft.join(_unguarded(tail), _unguarded(head), cost, _TWO_WAY.get(kind.lower(), usually))
        else:
            raise _not_an_edge(" ".join(cells))


def _not_an_edge(line: str) -> BadInput:
    return BadInput(
        "bad-edge",
        "“{typed}” is not an edge. It needs two names, and then a cost if it has one.",
        typed=excerpt(line.strip()),
    )


def guarded(name: str) -> str:
    """A spreadsheet would run “=A1” or “-B”, and shows it as text after an apostrophe."""
    return f"'{name}" if re.match(r"'*[-=+@#/]", name) and not NUMBER.fullmatch(name) else name


def _unguarded(cell: str) -> str:
    return cell[1:] if cell[0] == "'" and guarded(cell[1:]) == cell else cell
