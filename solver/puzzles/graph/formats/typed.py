"""Frontier's own notation, which is what a link holds: `S-A:2,A>G:4,start=S,goal=G,h(A)=3`."""

import re
from collections.abc import Iterator
from itertools import islice

from solver.puzzles.graph.draft import Draft, Edge, Setting
from solver.puzzles.graph.formats.lines import SAMPLE, numbered
from solver.puzzles.graph.notation import QUOTED, read_place, spell_name, spell_number, spell_place, unquoted
from solver.text import BadInput, excerpt

_BETWEEN = r",;，；、"
# An item ends at a comma, or at a space after its cost.
_ITEM = re.compile(rf"(?:{QUOTED}|[^{_BETWEEN}:：])+(?:[:：]\s*[^\s{_BETWEEN}]*)?|[:：][^{_BETWEEN}]*")
_FACT = re.compile(rf"(start|goal|vertex|h|at)(?:\(({QUOTED}|[^()]*)\))?\s*[=:]\s*(.*)", re.IGNORECASE)
_COSTED = re.compile(r"(.*?)(?:[:：=]([^:：=]*)|\(\s*([-+0-9.]+)\s*\))?")
_BARE_COST = re.compile(r"(.*\S)\s+(-?[0-9.]+)")
# Arrows are looked for first, so that beside one a hyphen can be part of a name.
_JOINS = re.compile(r"(<-*>|↔|-*>|→|<-*|←|--+|\s[-–—−]\s)"), re.compile("([-–—−－])")
_LOOKS_TYPED = re.compile(r"[<>→←↔=]|[^\s,;][-–—−－]|\s[-–—−]+\s")


def fits(text: str) -> bool:
    """Whether most of what lies between commas is a whole edge, and not a name with a hyphen in it."""
    lines = [line for _, line in islice(numbered(text), SAMPLE)]
    if len(lines) == 1:
        return bool(_LOOKS_TYPED.search(lines[0]))
    cells = [cell for line in lines for cell in re.split(r"[,;\t]", re.sub(QUOTED, "x", line[:500])) if cell]
    return sum(map(_is_one_item, cells)) > len(cells) / 2


def _is_one_item(cell: str) -> bool:
    return bool(_LOOKS_TYPED.search(cell)) and not re.fullmatch(r"\s*\S+-\S+ \S+-[^\s:]+( [0-9.]+)?", cell)


def read(text: str, draft: Draft) -> None:
    for number, line in numbered(text):
        for match in _ITEM.finditer(line):
            draft.reach(number)
            item = match[0].strip()
            if fact := _FACT.fullmatch(item):
                _read_fact(fact[1].lower(), unquoted(fact[2] or ""), fact[3], draft)
            elif item:
                _read_edge(item, draft)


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
        case "h":
            draft.estimate(name, value)
        case "at":
            draft.place(name, read_place(name, value))


def _read_edge(item: str, draft: Draft) -> None:
    # What is in quotes is blanked out, so that no sign in it is taken for notation.
    masked = re.sub(QUOTED, lambda name: "_" * len(name[0]), item) if '"' in item or "“" in item else item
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
    draft.join(tail, head, cost or "", both or not (forward or backward or draft.directed))


def spell_edge(edge: Edge) -> str:
    cost = "" if edge.cost == 1 else f":{spell_number(edge.cost)}"
    return f"{spell_name(edge.tail)}{'-' if edge.two_way else '>'}{spell_name(edge.head)}{cost}"


def spell_setting(setting: Setting) -> Iterator[str]:
    if setting.start:
        yield f"start={spell_name(setting.start)}"
    if setting.goals is not None:
        yield from (f"goal={goal}" for goal in list(map(spell_name, setting.goals)) or ["none"])
    for name, estimate in setting.estimates.items():
        yield f"h({spell_name(name)})={spell_number(estimate)}"
    for name, place in setting.places.items():
        yield f"at({spell_name(name)})={spell_place(place)}"
