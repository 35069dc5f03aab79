"""A Mermaid flowchart, by mermaid.js.org/syntax/flowchart.html. What is written on a link is its cost."""

import re
from itertools import product

from solver.files.formats import Fit
from solver.puzzles.graph.draft import MOST_EDGES, Draft, too_large
from solver.puzzles.graph.formats.sheet import LONGEST_LINE, Sheet, numbered
from solver.text import BadInput, excerpt, say, say_n

_OPENING = re.compile(
    r"^[ \t]*(?:graph|flowchart(?:-elk)?)(?: +(?:TB|TD|BT|RL|LR))?[ \t]*(?:;|$)(?!\s*[\[{])", re.M
)
_TEXT = r'(?:"[^"]*"|[^"\])}])*'
_NODE = re.compile(
    rf"\s*(\w+(?:[-.]\w+)*)(?:@\{{[^}}]*\}}|\s?(?:[\[({{]{{1,3}}|>)({_TEXT})[\])}}]{{1,3}})?(?::::[\w-]+)?\s*(&?)"
)
_LINK = re.compile(
    r"(?:\w+@)?(?P<back><|[ox](?=[-=]))?"
    r"(?:(?:-{2,}|={2,}|-\.+-)(?P<head>>|[ox](?![\w]{2}))|-{3,}|={3,}|-\.+-|(?P<hidden>~{3,})"
    r"|(?:--|==|-\.)(?P<within>.{1,200}?)(?:(?:-{2,}|={2,}|\.+-)(?P<end>[>ox])|-{3,}|={3,}|\.+-))"
    r"\s*(?:\|(?P<label>[^|]*)\|)?"
)
_LOOKS = re.compile(
    r"\s*(?:(?:subgraph|direction|style|classDef|class|linkStyle|click|accTitle|accDescr)\b(?!\s*[-=])[^;]*|end\s*(?=;|$)|%%.*)"
)
_BETWEEN = re.compile(r"[\s;]*")


def fit(sheet: Sheet) -> Fit:
    return Fit.PLAIN if _OPENING.search(sheet.head) else Fit.NO


def read(sheet: Sheet, draft: Draft) -> None:
    opening = _OPENING.search(sheet.head)
    begin = opening.end() if opening else 0
    chart, _, rest = sheet.text[begin:].partition("```")
    if chart.count("-->") + chart.count("---") > MOST_EDGES:
        raise too_large()
    above, hidden = sheet.text.count("\n", 0, begin), 0
    draft.hints = ("",)  # It is a drawing.
    for number, line in numbered(chart, LONGEST_LINE, comments=("%%",)):
        draft.line, at = above + number, 0
        while (at := _BETWEEN.match(line, at).end()) < len(line):  # type: ignore[union-attr]
            if looks := _LOOKS.match(line, at):
                at = looks.end()
                continue
            tails, at = _read_nodes(line, at, draft)
            while link := _LINK.match(line, at):
                heads, at = _read_nodes(line, link.end(), draft)
                label = (link["label"] or link["within"] or "").strip(' "')
                two_way = bool(link["back"]) or not (link["head"] or link["end"] or draft.directed)
                hidden += bool(link["hidden"])
                for tail, head in () if link["hidden"] else product(tails, heads):
                    draft.join(tail, head, {"label": label}, two_way)
                tails = heads
            if line[at:].strip() and not line[at:].startswith((";", "%%")):
                raise _error(line)
    if hidden:
        draft.notes.append(
            say_n("{n} invisible edge is left out.", "{n} invisible edges are left out.", hidden)
        )
    if another := _OPENING.search(rest[:LONGEST_LINE]):
        line = str(above + chart.count("\n") + rest.count("\n", 0, another.start()) + 1)
        draft.notes.append(say("Only the first graph is read. Another begins on line {line}.", line=line))


def _read_nodes(line: str, at: int, draft: Draft) -> tuple[list[str], int]:
    """One, or several with & between them."""
    names = []
    while node := _NODE.match(line, at):
        names.append(draft.vertex(node[1]))
        if node[2]:
            draft.labels[names[-1]] = re.sub(r"<br ?/?>", " ", node[2]).strip(' "/\\`')
        at = node.end()
        if not node[3]:
            return names, at
    raise _error(line)


def _error(line: str) -> BadInput:
    return BadInput(
        "bad-edge", "“{typed}” is not an edge. In Mermaid it is: A -->|2| B.", typed=excerpt(line.strip())
    )
