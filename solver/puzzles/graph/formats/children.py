"""An adjacency list as a textbook prints it: `S: A, B`, or with costs, `S: A(2), B(4)`."""

import re
from itertools import islice

from solver.puzzles.graph.draft import Draft
from solver.puzzles.graph.formats.lines import SAMPLE, numbered
from solver.text import BadInput, excerpt

_NAME = r"\w(?:[\w' ]*[\w'])?"
_CHILD = rf"\s*({_NAME}) *(?:\(([^()]*)\))?"
_LINE = re.compile(rf"(?!(?:start|goal|vertex)\s*:)({_NAME}) *:((?:{_CHILD},)*(?:{_CHILD})?)", re.IGNORECASE)


def fits(text: str) -> bool:
    lines = [line for _, line in islice(numbered(text), SAMPLE)]
    return len(lines) > 1 and all(len(line) < 500 and _LINE.fullmatch(line) for line in lines)


def read(text: str, draft: Draft) -> None:
    two_way = draft.two_way(usually=False)
    for draft.line, line in numbered(text):
        if len(line) >= 500 or not (listed := _LINE.fullmatch(line)):
            raise BadInput(
                "bad-edge",
                "“{typed}” is not a vertex and its children, such as S: A, B.",
                typed=excerpt(line),
            )
        tail = draft.vertex(listed[1])
        for head, cost in re.findall(_CHILD, listed[2]):
            draft.join(tail, head, cost, two_way)
