"""Frontier's own notation, which is what a link holds: `S-A:2,A>G:4,start=S,goal=G,h(A)=3`."""

import re
from collections.abc import Iterator

from solver.files.formats import Fit
from solver.puzzles.graph.draft import Draft, Edge, Setting
from solver.puzzles.graph.formats.sheet import Sheet, numbered
from solver.puzzles.graph.notation import (
    DECIMAL,
    LONGEST_TYPED,
    QUOTED,
    read_name,
    read_place,
    spell_name,
    spell_number,
    spell_place,
    unquoted,
)
from solver.text import BadInput, excerpt, say

_BETWEEN = r",;，；、。"
# An item ends at a comma, or at a space after its cost.
_ITEM = re.compile(
    rf"(?:{QUOTED}|=\s?{DECIMAL}|[^{_BETWEEN}:：]){{1,{3 * LONGEST_TYPED}}}"
    rf"(?:[:：]\s*(?:{DECIMAL}|[^\s{_BETWEEN}]*))?"
    rf"|[:：][^{_BETWEEN}]*|[{_BETWEEN}]{{100,10000}}"
)
_FACT = re.compile(
    rf"(start|goal|vertex|children|h|at)(?:[(（]({QUOTED}|[^()]*)[)）])?\s*[=:：]\s*(.*)", re.IGNORECASE
)
_USUAL_EDGE = re.compile(r"(\w+) ?(-?[->]) ?(\w+)(?: ?: ?([0-9.]+))?")
_COSTED = re.compile(r"(.*?)(?:[:：=]([^:：=]*)|[(（]\s*([-+0-9.]+)\s*[)）])?")
_BARE_COST = re.compile(r"(.*\S)\s+(-?[0-9.]+)")
_ARROWHEADS = str.maketrans("》＞《＜", ">><<")
# Arrows are looked for first, so that beside one a hyphen can be part of a name.
_JOINS = re.compile(r"(<[-—－]*>|↔|[-—－]*>|→|<[-—－]*|←|--+|——|\s[-–—−]\s)"), re.compile("([-–—−－])")
_LOOKS_TYPED = re.compile(r"[<>》＞→←↔=]|[^\s,;][-–—−－]|\s[-–—−]+\s")
_NOT_A_JOIN = re.compile(rf"{QUOTED}|\{{.*|[0-9.]e-[0-9]")
_HYPHENATED = re.compile(r"\s*\S+-\S+ \S+-[^\s:]+( [0-9.]+)?")


def fit(sheet: Sheet) -> Fit:
    """Whether most of what lies between commas is a whole edge, and not a name with a hyphen in it."""
    lines = [line[:500] for _, line in sheet.lines]
    if len(lines) == 1:
        return Fit.LIKELY if _LOOKS_TYPED.search(lines[0]) else Fit.NO
    lines = [re.sub(DECIMAL, "0", line) if re.search("[:=]", line) else line for line in lines]
    cells = [cell for line in lines for cell in re.split(r"[,;\t]", _NOT_A_JOIN.sub("x", line)) if cell]
    items = sum(bool(_LOOKS_TYPED.search(cell)) and not _HYPHENATED.fullmatch(cell) for cell in cells)
    return Fit.LIKELY if items > len(cells) / 2 else Fit.NO


def read(sheet: Sheet, draft: Draft) -> None:
    decimal = ""
    for draft.line, line in numbered(sheet.text):
        for match in _ITEM.finditer(line):
            if len(item := match[0].strip().lstrip(_BETWEEN)) > LONGEST_TYPED:
                read_name(item)
            if usual := _USUAL_EDGE.fullmatch(item):
                draft.join(usual[1], usual[3], usual[4] or "", ">" not in usual[2] and not draft.directed)
                continue
            draft.reach(draft.line)
            if fact := _FACT.fullmatch(item):
                _read_fact(fact[1].lower(), unquoted(fact[2] or ""), fact[3], draft)
            elif item:
                _read_edge(item, draft)
            decimal = decimal or item * bool(re.search(rf"[:：=]\s*{DECIMAL}$", item))
    if decimal:
        draft.notes.append(
            say("In “{typed}”, the last mark is taken as a decimal point.", typed=excerpt(decimal))
        )


def _read_fact(kind: str, name: str, value: str, draft: Draft) -> None:
    match kind:
        case "start":
            draft.start(unquoted(value))
        case "goal" if value.lower() == "none":
            draft.setting.goals = []
        case "goal":
            draft.goal(unquoted(value))
        case "vertex":
            draft.vertex(unquoted(value))
        case "children":
            draft.setting.listed = value.lower() == "listed"
        case "h":
            draft.estimate(name, value)
        case "at":
            draft.place(name, read_place(name, value))


def _read_edge(item: str, draft: Draft) -> None:
    # What is in quotes is blanked out, so that no sign in it is taken for notation.
    masked = re.sub(QUOTED, lambda name: "_" * len(name[0]), item) if '"' in item or "“" in item else item
    masked = masked.translate(_ARROWHEADS)
    costed = _COSTED.fullmatch(masked)
    assert costed
    end, cost = costed.end(1), costed[2] if costed[2] is not None else costed[3]
    if cost is None and (bare := _BARE_COST.fullmatch(masked)):
        tail, *_ = _JOINS[1].split(_JOINS[0].split(bare[1])[0])
        if not _BARE_COST.fullmatch(tail.strip()) and bare[1][-1] not in "-–—−<>→←↔":  # Not “Gate 1-Gate 2”.
            end, cost = bare.end(1), bare[2]
    joins = list(_JOINS[0].finditer(masked, 0, end)) or list(_JOINS[1].finditer(masked, 0, end))
    if len(joins) > 1 or re.search('[:："]', masked[:end]):
        raise BadInput(
            "bad-edge",
            "“{typed}” is not one edge. Put commas between edges, and quotes around a name with signs in it: "
            '"Cluj-Napoca"-Sibiu:2.',
            typed=excerpt(item),
        )
    if not joins or (cost is not None and not cost.strip()):
        raise BadInput(
            "bad-edge", "“{typed}” is not an edge. Write A-B:2, or A>B:2 for one way.", typed=excerpt(item)
        )
    tail, head, sign = unquoted(item[: joins[0].start()]), unquoted(item[joins[0].end() : end]), joins[0][0]
    forward, backward = sign.endswith((">", "→")), sign.startswith(("<", "←"))
    if backward and not forward:
        tail, head = head, tail
    both = (forward and backward) or sign == "↔"
    draft.join(tail, head, (cost or "").strip(), both or not (forward or backward or draft.directed))


def spell_edge(edge: Edge) -> str:
    cost = "" if edge.cost == 1 else f":{spell_number(edge.cost)}"
    return f"{spell_name(edge.tail)}{'-' if edge.two_way else '>'}{spell_name(edge.head)}{cost}"


def spell_setting(setting: Setting) -> Iterator[str]:
    if setting.start:
        yield f"start={spell_name(setting.start)}"
    if setting.goals is not None:
        yield from (f"goal={goal}" for goal in list(map(spell_name, setting.goals)) or ["none"])
    if setting.listed:
        yield "children=listed"
    for name, estimate in setting.estimates.items():
        yield f"h({spell_name(name)})={spell_number(estimate)}"
    for name, place in setting.places.items():
        yield f"at({spell_name(name)})={spell_place(place)}"
