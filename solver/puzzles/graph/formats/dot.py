"""Graphviz's DOT. A cost is an edge's `cost`, `label`, `weight` or `len`; an estimate is a node's `h`."""

import re
from collections.abc import Iterable, Sequence
from functools import cache
from itertools import pairwise
from typing import TYPE_CHECKING, Any

from solver.puzzles.graph.draft import Draft
from solver.puzzles.graph.notation import NUMBER, is_number
from solver.text import BadInput, excerpt

if TYPE_CHECKING:
    from lark import Lark

Attributes = dict[str, str]

_STRING = r'"(?:[^"\\]|\\[\s\S])*"'
_ID = rf"{_STRING}|-?[\w.\x80-\U0010ffff]+|<(?:[^<>]|<[^<>]*>)*>"
_COMMENT = r"\/\/[^\n]*|#[^\n]*|\/\*(?:[^*]|\*(?!\/))*\*\/"
_OPENING = re.compile(
    rf"(?:\s|(?:\/\/|#)[^\n]*\n|/\*(?:[^*]|\*(?!/))*\*/)*(strict\s+)?(di)?graph\b\s*({_ID})?\s*\{{", re.I
)
_NODE = re.compile(rf"({_ID})(?::(?:{_ID}))*")  # With its ports.
_STEP = re.compile(rf"(?:^|-[->])\s*{_NODE.pattern}")
_ATTRIBUTE = re.compile(rf"({_ID})\s*=\s*({_ID})")

# For Lark, which keeps line numbers and can stop for breath. pydot does neither, and takes 2 ms an edge.
# A run of names is one token, and so is a list of attributes, which halves the work on a large file.
_GRAMMAR = rf"""
    start: _KIND block
    block: "{{" (chain | setting)* "}}"
    setting: PATH "=" PATH
    chain: _end (_ARROW _end)* ATTRIBUTES*
    _end: PATH | block | _SUBGRAPH block

    _KIND.2: /(strict\s+)?(di)?graph\b\s*({_ID})?/i
    _SUBGRAPH.2: /subgraph\b\s*({_ID})?/i
    PATH: /{_NODE.pattern}(\s*-[->]\s*(?!subgraph\b){_NODE.pattern})*/
    _ARROW.2: "->" | "--"
    ATTRIBUTES: /\[(?:{_STRING}|[^]["])*\][\s;,]*/
    %ignore /[\s;,]+|{_COMMENT}/
"""


@cache
def _parser() -> "Lark":
    from lark import Lark  # Slow to import, and most commands never need it.

    return Lark(_GRAMMAR, parser="lalr", maybe_placeholders=False)


def fits(text: str) -> bool:
    return bool(_OPENING.match(text))


def read(text: str, draft: Draft) -> None:
    from lark import UnexpectedInput

    opening = _OPENING.match(text)
    assert opening
    try:
        parser = _parser().parse_interactive(text)
        for token in parser.iter_parse():
            draft.reach(token.line or 1)
        walk = _Walk(draft, is_digraph=bool(opening[2]))
        walk.block(parser.resume_parse().children[-1], {})  # type: ignore[no-untyped-call]
    except (UnexpectedInput, RecursionError) as error:
        draft.line = max(getattr(error, "line", 0), draft.line)
        raise BadInput(
            "bad-dot",
            "Graphviz cannot read “{typed}”. Look for a missing name, quote or bracket.",
            typed=excerpt(text.split("\n")[draft.line - 1].strip()),
        ) from None
    walk.place_all()


def _value(word: str) -> str:
    return (
        re.sub(r'\\(["\\])|\\\n', lambda escape: escape[1] or "", word[1:-1]) if word[0] == '"' else str(word)
    )


def _cost(attributes: Attributes) -> str:
    """A label without a digit, such as a road's name, is no cost."""
    label = attributes.get("label", "")
    given = (
        attributes.get("cost"),
        label * is_number(label),
        attributes.get("weight"),
        attributes.get("len"),
    )
    return next(filter(None, given), label if re.search("[0-9]", label) else "")


class _Walk:
    def __init__(self, draft: Draft, is_digraph: bool) -> None:
        self.draft, self.is_digraph = draft, is_digraph
        self.points: dict[str, tuple[float, float]] = {}

    def block(self, block: Any, inherited: Attributes) -> list[str]:
        """Reads its statements, and returns the vertices that they name."""
        defaults, named = dict(inherited), []
        for statement in block.children:
            if statement.data == "setting":
                self.draft.reach(statement.children[0].line)
                self._set(*map(_value, statement.children))
            else:
                named += self._chain(statement.children, defaults)
        return named

    def _set(self, key: str, value: str) -> None:
        if key == "from":
            self.draft.start(value)
        elif key == "to" and not value:
            self.draft.setting.goals = []
        elif key == "to":
            self.draft.goal(value)

    def _chain(self, parts: Sequence[Any], defaults: Attributes) -> list[str]:
        own: Attributes = {}
        ends: list[list[str]] = []
        for part in parts:
            if not isinstance(part, str):
                ends.append(self.block(part, defaults))
            elif part[0] == "[":
                own |= {_value(key): _value(value) for key, value in _ATTRIBUTE.findall(part)}
            elif part.lower() in ("edge", "node", "graph"):
                ends.append([])
            else:
                self.draft.reach(part.line)  # type: ignore[attr-defined]
                ends += ([self.draft.vertex(_value(name))] for name in _STEP.findall(part))
        if isinstance(parts[0], str) and parts[0].lower() == "edge":
            defaults |= own
        elif len(ends) == 1:
            self._describe(ends[0], own)
        else:
            self._join(ends, defaults | own)
        return [name for end in ends for name in end]

    def _join(self, ends: Iterable[list[str]], attributes: Attributes) -> None:
        way = attributes.get("dir", "forward" if self.is_digraph or self.draft.directed else "none")
        for tails, heads in pairwise(ends):
            for tail in tails:
                for head in heads:
                    pair = (head, tail) if way == "back" else (tail, head)
                    self.draft.join(*pair, _cost(attributes), two_way=way in ("none", "both"))

    def _describe(self, names: list[str], attributes: Attributes) -> None:
        point = attributes.get("pos", "").rstrip("!").split(",")
        for name in names:
            for key in attributes.keys() & {"h", "heuristic", "estimate"}:
                self.draft.estimate(name, attributes[key])
            if len(point) == 2 and all(NUMBER.fullmatch(each) and abs(float(each)) < 1e12 for each in point):
                self.points[name] = float(point[0]), -float(point[1])  # Graphviz counts upward.

    def place_all(self) -> None:
        if not self.points:
            return
        (left, right), (top, bottom) = (
            (min(axis), max(axis)) for axis in zip(*self.points.values(), strict=True)
        )
        for name, (x, y) in self.points.items():
            across, down = (x - left) / (right - left or 1), (y - top) / (bottom - top or 1)
            self.draft.place(name, (round(100 * across), round(100 * down)))
