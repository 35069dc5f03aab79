"""An adjacency list: each line has a vertex, and then its neighbours with or without their costs.

S: A(2), B        S -> A:2, B:5        1  2,4  3,9        0 1 2 3
"""

import re
from collections.abc import Iterable, Sequence

from solver.files.formats import Fit
from solver.puzzles.graph.draft import MOST_EDGES, MOST_VERTICES, Draft, too_large
from solver.puzzles.graph.formats import typed
from solver.puzzles.graph.formats.sheet import LONGEST_LINE, Row, Sheet, numbered
from solver.puzzles.graph.notation import is_number
from solver.runtime.pace import breathe, paced
from solver.text import BadInput, excerpt, say

_NAME = r"\w(?:[\w'. ]{0,80}[\w'.])?"
_MARKED = re.compile(rf"(?!(?:start|goal|vertex|children)\s*:)({_NAME}) *([:：]|-+>|→)([^<>》→]*)", re.I)
_ONE_EDGE = re.compile(r"[^,;]+|[^,;]*[:=][0-9]+,[0-9]+|[^,;]+[,;]\s*|.*[=-].*")  # After an arrow.
_PAIR = r"[(\[]\s*[\w.']+\s*[,:]\s*-?[0-9.]+\s*[)\]]|[\w.']+(?:[,:=]-?[0-9.]+| ?\(-?[0-9.]+\))"
_PAIRS = re.compile(rf"(?:(?:{_PAIR})(?:[\s;]+|,\s+|(?<=[)\]]),?|$))+")
_BETWEEN = re.compile(r"[][(){},;:=|\t，、：。]")


def _is_marked(sheet: Sheet) -> bool:
    """Whether each vertex has a colon after it, or an arrow that leads to more than “A->B:2” does."""
    lines = [_MARKED.fullmatch(line[:2000].strip()) for _, line in sheet.lines if not line.isdecimal()]
    marks = [line for line in lines if line]
    is_list = any(line[2] in ":：" or not _ONE_EDGE.fullmatch(line[3]) for line in marks)
    return len(lines) == len(marks) > 1 and is_list


def _parted(line: str, is_marked: bool) -> tuple[str, str]:
    """A line's vertex, and the rest."""
    if not is_marked:
        tail, *rest = line.strip().split("\t" if "\t" in line.strip() else None, 1)
        return tail.strip(), "".join(rest).strip()
    if not (marked := _MARKED.fullmatch(line.strip())):
        raise BadInput(
            "bad-edge", "“{typed}” is not a vertex and its children, such as S: A, B.", typed=excerpt(line)
        )
    return marked[1], marked[3].strip()


def _has_pairs(sheet: Sheet, is_marked: bool) -> bool:
    """Whether signs tie each cost to its neighbour, as in `2,4 3,9`."""
    lines = [_parted(line[:2000], is_marked) for _, line in sheet.lines if not line.isdecimal()]
    if not all(re.fullmatch(_NAME, tail) for tail, _ in lines):
        return False
    rests = [rest for _, rest in lines]
    whole = [rest if len(rest) < 1500 else rest[: max(map(rest.rfind, " \t"))] for rest in rests if rest]
    has_several = any(re.search(r"[(:]|\d[\s;]+\w", rest) for rest in whole) or len(whole) < len(rests)
    return len(sheet.lines) > 1 and has_several and bool(whole) and all(map(_PAIRS.fullmatch, whole))


def _rows(sheet: Sheet, draft: Draft) -> list[Row]:
    """Each vertex, followed by the names and numbers on its line."""
    is_marked = _is_marked(sheet)
    if not is_marked and not _has_pairs(sheet, is_marked):
        return _uncounted(sheet.rows)
    lines = []
    for draft.line, line in numbered(sheet.text, LONGEST_LINE, ("#", "//", "%")):
        lines.append((draft.line, *((line, "") if line.isdecimal() else _parted(line, is_marked))))
        if len(lines) > MOST_VERTICES + 1:
            raise too_large()
    tails = {tail for _, tail, _ in paced(lines)}
    rows, size = [], 0
    for number, tail, rest in lines:
        breathe()
        pieces = [piece.strip(" '\"") for piece in _BETWEEN.split(rest)]
        rows.append(
            (number, [tail, *(word for piece in pieces for word in _words(piece, tails, "," in rest))])
        )
        if (size := size + len(rows[-1][1]) - 1) > 4 * MOST_EDGES:
            raise too_large()
    return _uncounted(rows)


def _words(piece: str, tails: set[str], has_commas: bool) -> Iterable[str]:
    """“New York” is one name, unless its parts are names or a cost."""
    words = piece.split()
    if piece in tails or len(words) < 2:
        return [] if piece in ("", "-", "None", "none", "∅") else [piece]
    if is_number(words[-1]) and not any(map(is_number, words[:-1])):
        return " ".join(words[:-1]), words[-1]
    is_list = any(word in tails or is_number(word) for word in words) or all(len(word) == 1 for word in words)
    return (
        words
        if is_list and not (has_commas and not all(word in tails or is_number(word) for word in words))
        else [piece]
    )


def _uncounted(rows: list[Row]) -> list[Row]:
    """Without a first line that only says how many follow."""
    is_count = rows and rows[0][1] == [str(len(rows) - 1)]
    is_vertex = is_count and not any(cells[0] == rows[0][1][0] for _, cells in paced(rows[1:]))
    is_named = is_vertex and any(rows[0][1][0] in cells for _, cells in paced(rows[1:]))
    return rows[1:] if is_count and not is_named else rows


def _alternate(cells: Sequence[str]) -> bool:
    return len(cells) % 2 == 1 and all(map(is_number, cells[2::2]))


def _fits(sheet: Sheet) -> tuple[Fit, Fit]:
    """As lists of names, in which a number after a word is its cost; and as pairs of numbers."""
    if len(sheet.lines) < 2:
        return Fit.NO, Fit.NO
    is_marked = _is_marked(sheet)
    if _has_pairs(sheet, is_marked):
        return Fit.NO, Fit.PLAIN
    has_twins = len({cells[0] for _, cells in sheet.top[1:]}) < len(sheet.top) - 1
    if not is_marked and (
        has_twins or typed.fit(sheet) or all(len(cells) == 2 for _, cells in sheet.top[:-1])
    ):
        return Fit.NO, Fit.NO
    rows = [cells for _, cells in _rows(sheet, Draft(None))]
    tails = {cells[0] for cells in paced(rows)}
    is_numbered = any(map(str.isdecimal, tails))
    if is_marked and not is_numbered:
        return Fit.PLAIN, Fit.NO
    widths = {len(cells) for cells in paced(rows)}
    if not is_marked and (len(tails) < len(rows) or widths == {1}):
        return Fit.NO, Fit.NO
    is_closed = all(tails.issuperset(cells) for cells in paced(rows))
    are_pairs = max(widths) > (1 if is_marked else 3) and all(map(_alternate, paced(rows)))
    if are_pairs and is_numbered:
        are_pairs = all(tails.issuperset(cells[1::2]) for cells in paced(rows))
    elif are_pairs:
        are_pairs = not any(is_number(cell) for cells in paced(rows) for cell in cells[1::2])
    if is_marked:
        return Fit.PLAIN if is_closed or not are_pairs else Fit.NO, Fit.PLAIN if are_pairs else Fit.NO
    is_ragged = len(widths) > 2 and max(widths) > 3
    has_repeats = any(len(set(cells)) < len(cells) for cells in paced(rows))
    is_list = (is_closed and (is_ragged or not has_repeats)) or (
        is_ragged and not are_pairs and not has_repeats and is_numbered
    )
    return Fit.LIKELY if is_list else Fit.NO, Fit.LIKELY if are_pairs else Fit.NO


def fit(sheet: Sheet) -> Fit:
    return _fits(sheet)[0]


def fit_pairs(sheet: Sheet) -> Fit:
    return _fits(sheet)[1]


def read(sheet: Sheet, draft: Draft) -> None:
    rows = _rows(sheet, draft)
    is_numbered = any(cells[0].isdecimal() for _, cells in paced(rows))
    if not is_numbered and all(len(cells) == 2 and is_number(cells[1]) for _, cells in paced(rows)):
        raise BadInput("no-edges", "These lines give names and numbers, such as places, but no edges.")
    # networkx lists a two-way edge at one end only, and its file does not say whether it has.
    arcs = {(cells[0], head) for _, cells in paced(rows) for head in cells[1:]}
    is_plain = _is_marked(sheet) or all((head, tail) in arcs for tail, head in paced(arcs))
    two_way = draft.two_way(usually=False if is_plain else None)
    for draft.line, (tail, *rest) in rows:
        draft.vertex(tail)
        is_cost = [not is_numbered and is_number(word) for word in rest] + [False]
        for at, head in enumerate(rest):
            if not is_cost[at]:
                draft.join(tail, head, rest[at + 1] if is_cost[at + 1] else "", two_way)
            elif at == 0 or is_cost[at - 1]:
                raise _unpaired([tail, *rest])


def read_pairs(sheet: Sheet, draft: Draft) -> None:
    two_way = draft.two_way(usually=False)
    draft.notes.append(say("The number after each neighbour is taken as its cost."))
    rows = _rows(sheet, draft)
    for draft.line, cells in rows:
        if len(cells) % 2 == 0:
            raise _unpaired(cells)
        draft.vertex(cells[0])
        for head, cost in zip(cells[1::2], cells[2::2], strict=True):
            draft.join(cells[0], head, cost, two_way)


def _unpaired(cells: Sequence[str]) -> BadInput:
    return BadInput(
        "bad-edge",
        "In “{typed}”, the neighbours and their costs do not pair up.",
        typed=excerpt(" ".join(cells)),
    )
