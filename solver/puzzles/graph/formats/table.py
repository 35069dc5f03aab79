"""An edge list, as networkx and spreadsheets save it: a row for each edge, under headings or not."""

import re
from collections.abc import Sequence
from functools import lru_cache

from solver.files.formats import Fit
from solver.puzzles.graph.draft import MOST_EDGES, Attributes, Draft, check_distinct, some
from solver.puzzles.graph.formats import syntax
from solver.puzzles.graph.formats.sheet import SAMPLE, Row, Sheet
from solver.puzzles.graph.formats.vocabulary import ends_among, role_of
from solver.puzzles.graph.notation import NUMBER, is_number
from solver.runtime.pace import paced
from solver.text import BadInput, excerpt, say

_TWO_WAY = {"undirected": True, "two-way": True, "both": True, "directed": False, "one-way": False}
_YES = {"yes": True, "true": True, "1": True, "no": False, "false": False, "0": False}
_LABEL = re.compile(r"(?:edges?|connections|roads|links|nodes|vertices|cities) ?:", re.IGNORECASE)
_LAST_LINE = re.compile(r"end of \w+|end|eof|-1( -1)*", re.IGNORECASE)


def header_at(rows: Sequence[Row]) -> int | None:
    """The row that names both ends of an edge. “start end 3” is an edge, as is any whose ends come again."""
    for at, (_, cells) in enumerate(rows[:SAMPLE]):
        ends = ends_among(cells) or (cells[:2] == ["u", "v"] and len(cells) > 2 and (0, 1))
        if ends and not any(map(is_number, cells[:50])):
            others = {cell for _, other in rows[:SAMPLE] if other != cells for cell in other[:50]}
            if others.isdisjoint(cells[end] for end in ends):
                return at
    return None


def fit(sheet: Sheet) -> Fit:
    return Fit.POSSIBLE if header_at(sheet.top) is None else Fit.PLAIN


def read(sheet: Sheet, draft: Draft) -> None:
    rows = sheet.rows
    width = len(rows[-1][1]) if rows else 0
    header, comments = None, []
    for line, cells in paced(sheet.comments):
        words = [word for word in (cells[0].lstrip("#/% "), *cells[1:50]) if word]
        if len(words) == width > 2 and line < rows[0][0] and ends_among(words) == (0, 1):
            header = words
        elif len(cells) == width > 1 and re.match(r"[#%]\w", cells[0]):
            comments.append((line, cells))
    draft.leave_out_lines(comments)  # Those that could be taken for edges.
    if (at := header_at(rows)) is not None:
        draft.leave_out_lines(rows[:at])
        header, rows = rows[at][1], rows[at + 1 :]
    else:
        if len(rows) > 3 and len(rows[0][1]) == 1 and len(rows[0][1][0].split()) != 2:  # A title.
            draft.leave_out_lines(rows[:1])
            rows = rows[1:]
        if _has_other_header(rows, draft):
            header, rows = rows[0][1], rows[1:]
    read_edges(rows, sheet, draft, header)


def _has_other_header(rows: Sequence[Row], draft: Draft) -> bool:
    """Words that never come again, over a column of numbers. Over words, they might be an edge."""
    if len(rows) < 2 or not 2 <= len(rows[0][1]) >= len(rows[1][1]) >= 2:
        return False
    (line, first), (_, second) = rows[:2]
    if any(is_number(cell) or cell.startswith("{") for cell in first) or re.match(
        "[0-9]", "".join(first[2:3])
    ):
        return False
    if any(first[0] in cells[:2] or first[1] in cells[:2] for _, cells in paced(rows[1:])):
        return False
    if any(len(cells) > len(first) or len(cells) < 2 for _, cells in rows[:-1][:SAMPLE]):
        return False
    offers = {
        "headings": say("Take line {line} as headings", line=str(line)),
        "no-headings": say("Take line {line} as an edge", line=str(line)),
    }
    is_plain = any(map(is_number, second))
    # Names of one letter or with digits are hardly headings.
    is_edge = all(len(cell) == 1 or re.search("[0-9]", cell) for cell in first) and "".join(first).isascii()
    if draft.decide(offers, "headings" if is_plain else "no-headings" if is_edge else None) != "headings":
        return False
    draft.notes.append(say("Line {line} is taken as headings.", line=line))
    return True


def _usually_two_way(sheet: Sheet) -> bool:
    """SNAP's and KONECT's files say so in a comment."""
    return not any(
        re.search(r"^[#%]\s*(directed|asym)\b", line, re.I) for line in sheet.head.split("\n", 3)[:3]
    )


def read_edges(rows: Sequence[Row], sheet: Sheet, draft: Draft, header: Sequence[str] | None = None) -> None:
    rows = _without_labels(rows, draft)
    if len(rows) > MOST_EDGES:  # Found out before the slower work.
        tail, head = ends_among(header or ()) or (0, 1)
        if not header or header[0]:
            check_distinct(
                (cells[tail], cells[head], True)
                for _, cells in rows
                if len(cells) > max(tail, head) and cells[head]
            )
    if header:
        _read_headed(rows, header, sheet, draft)
        return
    rows = _without_vertex_rows(rows, draft)
    two_way = draft.two_way(usually=_usually_two_way(sheet))
    tail, head, *spare = _columns([cells for _, cells in rows[:SAMPLE]], draft)
    width = max(tail, head, *spare) + 1
    # A stray space or comma spoils a line here and there, and not most of them by this much.
    if 2 * sum(len(cells) > width + 1 for _, cells in rows[:SAMPLE]) > len(rows[:SAMPLE]):
        raise BadInput(
            "no-format",
            "These rows are too long to be edges, and are in no format that Frontier knows. Put one edge on "
            "each line (A B 3), or a vertex and its neighbours (A: B, C), and leave out places.",
        )
    if len(spare) == 1 and any(len(cells) > 2 and cells[-1][0] != "{" for _, cells in rows[:SAMPLE]):
        draft.notes.append(say("The cost is taken from column {n}.", n=spare[0] + 1))
    attributes = lru_cache(1000)(lambda typed: syntax.attributes(syntax.parse(typed, draft)))
    cost: str | Attributes
    for draft.line, cells in rows:
        _check_row(cells, width, tail, head)
        if len(spare) > 1:
            cost = {f"column {at + 1}": cells[at] for at in spare if at < len(cells)}
        elif (cost := cells[spare[0]] if spare[0] < len(cells) else "").startswith("{"):
            cost = attributes(cost)
        draft.join(_unguarded(cells[tail]), _unguarded(cells[head]), cost, two_way)


def _columns(sample: Sequence[list[str]], draft: Draft) -> list[int]:
    """Without headings: the tail's column, the head's, and then those that may be the cost."""
    if len(sample) < 2 or len({len(cells) for cells in sample}) > 1 or (width := len(sample[0])) < 3:
        return [0, 1, 2]
    columns = list(zip(*sample, strict=True))
    words = [at for at, column in enumerate(columns) if not all(map(is_number, column))]
    if len(words) == 2 and not any(
        is_number(cell) or cell[:1] == "{" for at in words for cell in columns[at]
    ):
        return [*words, *(at for at in range(width) if at not in words)]
    first = columns[0][0]
    if (
        width > 3
        and first in ("0", "1")
        and columns[0] == tuple(str(int(first) + at) for at in range(len(sample)))
    ):
        offers = {
            "numbered": say("Take column 1 as the edge's number"),
            "ends": say("Take column 1 as a vertex"),
        }
        is_plain = len(sample) == SAMPLE and width == 4 and not all(map(str.isdigit, columns[3]))
        is_plain = is_plain and all(map(str.isdigit, columns[2]))
        if draft.decide(offers, "numbered" if is_plain else None) == "numbered":
            draft.offer(say("Column 1 only numbers the edges, and is left out."), "numbered", offers)
            return list(range(1, width))
    return list(range(width)) if set(words) <= {0, 1} and width <= SAMPLE else [0, 1, 2]


def _without_labels(rows: Sequence[Row], draft: Draft) -> Sequence[Row]:
    """Some courses begin a part with “Edges:”, or close a file with END OF INPUT or a single word."""
    if labels := [row for row in paced(rows) if len(row[1]) == 1 and _LABEL.fullmatch(row[1][0])]:
        draft.leave_out_lines(labels)
        lines = {line for line, _ in labels}
        rows = [row for row in paced(rows) if row[0] not in lines]
    ending = [
        row
        for row in rows[1:][-1:]
        if _LAST_LINE.fullmatch(" ".join(row[1]))
        or (len(rows) > 3 and len(row[1]) == 1 and row[1][0].isalnum())
    ]
    draft.leave_out_lines(ending)
    return rows[:-1] if ending else rows


def _without_vertex_rows(rows: Sequence[Row], draft: Draft) -> Sequence[Row]:
    """Beside “Ash Elm 40”, “Ash 10.5 1” is no edge to a vertex called 10.5: it says something of Ash."""
    suspects = [
        row for row in paced(rows) if len(row[1]) > 1 and not row[1][0].isdecimal() and is_number(row[1][1])
    ]
    if not suspects:
        return rows
    lines = {line for line, _ in paced(suspects)}
    edges = [row for row in paced(rows) if row[0] not in lines]
    if any(len(cells) > 1 and (is_number(cells[0]) or is_number(cells[1])) for _, cells in paced(edges)):
        return rows
    if not edges:
        if any("." in cells[1] for _, cells in paced(rows)):
            raise BadInput("no-edges", "These lines give names and numbers, such as places, but no edges.")
        return rows
    offers = {
        "edges-only": say("Leave out the lines that have one name"),
        "every-line": say("Take every line as an edge"),
    }
    if all(len(cells) == 2 for _, cells in paced(suspects)):
        offers = {"estimates": say("Take a name and a number as an estimate"), **offers}
    choice = draft.decide(offers)
    if choice == "every-line":
        return rows
    if choice == "estimates":
        for draft.line, (name, estimate) in suspects:
            draft.estimate(name, estimate)
    else:
        draft.leave_out_lines(suspects)
    return edges


def _read_headed(rows: Sequence[Row], header: Sequence[str], sheet: Sheet, draft: Draft) -> None:
    header = [name if name not in header[:at] else f"{name} {at + 1}" for at, name in enumerate(header[:200])]
    tail, head = (known := ends_among(header)) or (int(not header[0]), int(not header[0]) + 1)
    if head >= len(header):
        raise _not_an_edge(header)
    spare = [at for at in range(len(header)) if at not in (tail, head)]
    way = next((at for at in spare if role_of(header[at]) == "way"), len(header))
    kinds = {cells[way].lower() for _, cells in paced(rows) if way < len(cells)}
    ways = _TWO_WAY
    if kinds and header[way].lower() not in ("type", "direction"):
        ways = {word: not is_one_way for word, is_one_way in _YES.items()}
    if says_way := not kinds.isdisjoint(ways):
        spare.remove(way)
    is_open = not says_way or not kinds <= {*ways, *_FACTS}
    two_way = draft.two_way(usually=_usually_two_way(sheet)) if is_open else not draft.directed
    taken = [header[tail], header[head]]
    if not known or (tail, head) != (0, 1):
        draft.notes.append(say("The ends of an edge are taken from {names}.", names=some(taken)))
    # Three columns in the usual order need no heading that is known.
    is_usual = not known and spare == [2] and any(is_number(cells[-1]) for _, cells in rows[:SAMPLE])
    if is_usual:
        draft.notes.append(say("The cost is taken from {names}.", names=some([header[spare[0]]])))

    for at, (draft.line, cells) in enumerate(paced(rows)):
        if len(cells) == 2 and role_of(cells[1]) == "estimate" and len(cells[1]) > 1:
            return _read_estimates(rows[at + 1 :], draft)
        cells = cells + [""] * (len(header) - len(cells))
        kind = cells[way].lower() if way < len(cells) else ""
        if kind in _FACTS and not cells[head]:
            _read_fact(kind, _unguarded(cells[tail]), cells[spare[0]] if spare else "", draft)
        elif [cells[tail], cells[head]] != taken:  # Files that were joined repeat their headings.
            _check_row(cells, len(header), tail, head)
            cost = cells[spare[0]] if is_usual else {header[at]: cells[at] for at in spare}
            draft.join(
                _unguarded(cells[tail]),
                _unguarded(cells[head]),
                cost,
                ways.get(kind, two_way) if says_way else two_way,
            )
    return None


def _read_estimates(rows: Sequence[Row], draft: Draft) -> None:
    for draft.line, (name, *estimate) in rows:
        draft.estimate(name, " ".join(estimate))


_FACTS = "vertex", "start", "goal", "traversal", "estimate"


def _read_fact(kind: str, name: str, value: str, draft: Draft) -> None:
    """A row without a target, as Frontier's own export writes it."""
    match kind:
        case "vertex":
            draft.vertex(name)
        case "start":
            draft.start(name)
        case "goal":
            draft.goal(name)
        case "traversal":
            draft.setting.goals = []
        case "estimate":
            draft.estimate(name, value)


def _check_row(cells: Sequence[str], width: int, tail: int, head: int) -> None:
    if len(cells) > width:
        raise BadInput(
            "bad-edge",
            "There are {n} values here, and an edge has at most {most}. Put quotes around a name "
            "or a cost that has spaces or commas in it.",
            n=len(cells),
            most=width,
        )
    if len(cells) <= max(tail, head) or not cells[tail] or not cells[head]:
        raise _not_an_edge(cells)


def _not_an_edge(cells: Sequence[str]) -> BadInput:
    return BadInput(
        "bad-edge",
        "“{typed}” is not an edge. It needs two names, and then a cost if it has one.",
        typed=excerpt(" ".join(cells).strip()),
    )


def fit_letters(sheet: Sheet) -> Fit:
    """“AB 3”, as exam boards write an edge."""
    pairs = [
        len(cells) == 2 and re.fullmatch("[A-Z]{2}", cells[0]) and is_number(cells[1])
        for _, cells in sheet.top
    ]
    return Fit.LIKELY if pairs and all(pairs) else Fit.NO


def read_letters(sheet: Sheet, draft: Draft) -> None:
    draft.notes.append(say("“AB 3” is taken as an edge from A to B that costs 3."))
    two_way = draft.two_way(usually=True)
    for draft.line, cells in sheet.rows:
        if len(cells) != 2 or len(cells[0]) != 2:
            raise _not_an_edge(cells)
        draft.join(cells[0][0], cells[0][1], cells[1], two_way)


def guarded(name: str) -> str:
    """A spreadsheet would run “=A1” or “-B”, and shows it as text after an apostrophe."""
    return f"'{name}" if re.match(r"'*[-=+@#/%]", name) and not NUMBER.fullmatch(name) else name


def _unguarded(cell: str) -> str:
    return cell[1:] if cell[:1] == "'" and guarded(cell[1:]) == cell else cell
