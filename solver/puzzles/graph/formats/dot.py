"""Graphviz's DOT, by the grammar at graphviz.org/doc/info/lang.html.

pydot takes 2 ms an edge, and cannot stop for breath or say on which line a fault is.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import pairwise, product

from solver.files.formats import Fit
from solver.puzzles.graph.draft import DEEPEST, MOST_EDGES, Draft, some, too_deep, too_large
from solver.puzzles.graph.formats.sheet import Sheet
from solver.puzzles.graph.formats.vocabulary import role_of
from solver.puzzles.graph.notation import NUMBER
from solver.runtime.pace import paced
from solver.text import BadInput, excerpt, say, say_n

Attributes = dict[str, str]

_STRING = r'"[^"\\]*(?:\\[\s\S][^"\\]*){0,10000}"'
_COMMENT = r"(?://|#)[^\n]*|/\*[\s\S]*?\*/"
_OPENING = re.compile(
    r"(?:\s|(?://|#|```)[^\n]*\n|/\*(?:[^*]|\*(?!/))*\*/)*(?:strict\s+)?(?:di)?graph\b\s*"
    rf"(?:{_STRING}|[\w.\x80-\U0010ffff-]+)?\s*(?:(?://|#)[^\n]*\n\s*|/\*[^*]*\*/\s*)?\{{",
    re.IGNORECASE,
)
_TOKEN = re.compile(
    rf"\s*(?:(?P<sign>->|--|[][{{}}=;,:+]|\Z)|(?P<name>-?[\w.\x80-\U0010ffff]+)|(?P<string>{_STRING})"
    rf"|(?P<comment>{_COMMENT}|```.*)|(?P<html><)|.)"
)
_KEYWORDS = "node", "edge", "graph", "digraph", "subgraph", "strict"
_SHOWN_ESTIMATE = re.compile(r"\bh(?:\(\w*\))? *[=:] *([0-9.]+)")
_NAME = "name"


def fit(sheet: Sheet) -> Fit:
    return Fit.PLAIN if _OPENING.match(sheet.head) else Fit.NO


def read(sheet: Sheet, draft: Draft) -> None:
    text = sheet.text
    if text.count("->") + text.count("--") > MOST_EDGES:
        arrows = (found[0] for found in paced(re.finditer(rf"-[->]|{_STRING}|(?://|#).*", text)))
        if sum(found in ("->", "--") for found in arrows) > MOST_EDGES:
            raise too_large()
    draft.hints = "weight", "len"
    _Parser(text, draft).read()


@dataclass
class _Scope:
    """A graph or subgraph: the defaults for what is made in it from now on, and its vertices."""

    node: Attributes = field(default_factory=dict)
    edge: Attributes = field(default_factory=dict)
    vertices: dict[str, None] = field(default_factory=dict)


class _Parser:
    def __init__(self, text: str, draft: Draft) -> None:
        self.text, self.draft = text, draft
        self.tokens = self._tokens()
        self.kind, self.word = next(self.tokens)
        self.is_strict = self._skip("strict")
        self.arrow = "->" if self.kind == "digraph" else "--"
        self.nodes: dict[str, Attributes] = {}
        self.edges: dict[object, tuple[int, str, str, Attributes]] = {}
        self.subgraphs: dict[str, _Scope] = {}

    def _tokens(self) -> Iterator[tuple[str, str]]:
        """Each is a sign or keyword, or else a name, with its text."""
        text, at, line = self.text, 0, 1
        while token := _TOKEN.match(text, at):
            kind, end = token.lastgroup, token.end()
            if kind == "html":
                end = self._end_of_html(end)
            self.draft.reach(line := line + text.count("\n", at, end))
            at = end
            if kind == "sign":
                yield token[kind], ""
            elif kind == "name":
                word = token[kind]
                yield (word.lower(), "") if word.lower() in _KEYWORDS else (_NAME, word)
            elif kind == "string":
                yield (
                    _NAME,
                    re.sub(r'\\(["\\])|\\\n', lambda escape: escape[1] or "", token[kind][1:-1][:10_000]),
                )
            elif kind == "html":
                yield _NAME, text[token.end() - 1 : end][:10_000]
            elif kind != "comment":
                raise self._error()

    def _end_of_html(self, at: int) -> int:
        depth = 1
        for bracket in paced(re.compile("[<>]").finditer(self.text, at)):
            if not (depth := depth + (1 if bracket[0] == "<" else -1)):
                return bracket.end()
            if depth > DEEPEST:
                raise too_deep()
        raise self._error()

    def _error(self) -> BadInput:
        return BadInput(
            "bad-dot",
            "Graphviz cannot read “{typed}”. Look for a missing name, quote or bracket.",
            typed=excerpt(self.text.split("\n", self.draft.line)[self.draft.line - 1].strip()),
        )

    def _skip(self, kind: str) -> bool:
        if found := self.kind == kind:
            self.kind, self.word = next(self.tokens)
        return found

    def _take(self, kind: str) -> str:
        word = self.word
        if not self._skip(kind):
            raise self._error()
        return word

    def _name(self) -> str:
        name = self._take(_NAME)
        while self._skip("+"):
            name = (name + self._take(_NAME))[:10_000]
        return name

    def read(self) -> None:
        self._take("digraph" if self.arrow == "->" else "graph")
        if self.kind == _NAME:
            self._name()
        self._block(_Scope(), 1)
        self._skip(";")
        if self.kind in ("graph", "digraph", "strict"):
            self.draft.notes.append(
                say("Only the first graph is read. Another begins on line {line}.", line=str(self.draft.line))
            )
        elif self.kind:
            raise self._error()
        self._join_all()
        self._describe_all()

    def _block(self, scope: _Scope, depth: int) -> None:
        if depth > DEEPEST:
            raise too_deep()
        self._take("{")
        while not self._skip("}"):
            if not self._skip(";"):
                self._statement(scope, depth)

    def _statement(self, scope: _Scope, depth: int) -> None:
        if (kind := self.kind) in ("node", "edge", "graph"):
            self._skip(kind)
            given = self._attributes()
            if kind == "node":
                scope.node = scope.node | given
            elif kind == "edge":
                scope.edge = scope.edge | given
            return
        line, first = self.draft.line, self._name() if kind == _NAME else None
        if first is not None and self._skip("="):
            self._set(first, self._name())
            return
        ends = [self._end(scope, depth, first)]
        while self._skip(self.arrow):
            ends.append(self._end(scope, depth, self._name() if self.kind == _NAME else None))
        given = self._attributes()
        if len(ends) == 1 and first is not None and given:
            for name in ends[0]:
                self.nodes[name] = self.nodes[name] | given
        for tails, heads in pairwise(ends):
            if len(self.edges) + len(tails) * len(heads) > 2 * MOST_EDGES:
                raise too_large()
            for tail, head in (
                paced(product(tails, heads)) if len(tails) + len(heads) > 2 else product(tails, heads)
            ):
                self._edge(line, tail, head, scope.edge, given)

    def _edge(self, line: int, tail: str, head: str, defaults: Attributes, given: Attributes) -> None:
        """In a strict graph, to name an edge again is to say more of it."""
        key: object = len(self.edges)
        if self.is_strict:
            key = (tail, head) if self.arrow == "->" else frozenset((tail, head))
            line, tail, head, defaults = self.edges.get(key, (line, tail, head, defaults))
        self.edges[key] = line, tail, head, defaults | given if defaults and given else defaults or given

    def _end(self, scope: _Scope, depth: int, name: str | None) -> list[str]:
        """A subgraph's vertices, or those of a list that begins with `name`."""
        if name is None:
            inner = _Scope(scope.node, scope.edge)
            if self._skip("subgraph") and self.kind == _NAME:
                inner = self.subgraphs.setdefault(self._name(), inner)
            self._block(inner, depth + 1)
            scope.vertices |= inner.vertices
            return list(inner.vertices)
        names = []
        while True:
            names.append(name := self.draft.vertex(name))
            self.nodes.setdefault(name, scope.node)
            scope.vertices[name] = None
            while self._skip(":"):  # A port.
                self._name()
            if not self._skip(","):
                return names
            name = self._name()

    def _attributes(self) -> Attributes:
        """Those that can matter to a search."""
        given = {}
        while self._skip("["):
            while not self._skip("]"):
                key = self._name()
                self._take("=")
                value = self._name()
                if key in ("dir", "style", "pos") or role_of(key) in ("cost", "maybe cost", "estimate"):
                    given[key] = (
                        re.sub(r"<[^<>]*>", " ", value[1:-1]).strip()
                        if value[:1] + value[-1:] == "<>"
                        else value
                    )
                _ = self._skip(",") or self._skip(";")
        return given

    def _set(self, key: str, value: str) -> None:
        """Frontier's own export gives the start and goals."""
        if key == "from":
            self.draft.start(value)
        elif key == "to" and not value:
            self.draft.setting.goals = []
        elif key == "to":
            self.draft.goal(value)

    def _join_all(self) -> None:
        draft, hidden = self.draft, 0
        for draft.line, tail, head, given in paced(self.edges.values()):
            if "invis" in given.get("style", ""):
                hidden += 1
                continue
            way = given.get("dir") or ("forward" if self.arrow == "->" or draft.directed else "none")
            costs = {key: value for key, value in given.items() if key not in ("dir", "style", "pos")}
            draft.join(*((head, tail) if way == "back" else (tail, head)), costs, way in ("none", "both"))
        if hidden:
            draft.notes.append(
                say_n("{n} invisible edge is left out.", "{n} invisible edges are left out.", hidden)
            )

    def _describe_all(self) -> None:
        draft, points, keys = self.draft, {}, set()
        draft.line = 0
        for name, given in paced(self.nodes.items()):
            if estimate := _estimate(given):
                keys.add(estimate[0])
                draft.estimate(name, estimate[1])
            if label := re.sub(r"\\[nlr]", " ", given.get("label", "")).replace(r"\N", name):
                draft.labels[name] = label
            point = given.get("pos", "").rstrip("!").split(",")
            if len(point) == 2 and all(NUMBER.fullmatch(each) and abs(float(each)) < 1e12 for each in point):
                points[name] = float(point[0]), -float(point[1])  # Graphviz counts upward.
        if keys:
            draft.notes.append(say("The estimates are taken from {names}.", names=some(sorted(keys))))
        if points:
            (left, right), (top, bottom) = (
                (min(axis), max(axis)) for axis in zip(*points.values(), strict=True)
            )
            for name, (x, y) in points.items():
                across, down = (x - left) / (right - left or 1), (y - top) / (bottom - top or 1)
                draft.place(name, (round(100 * across), round(100 * down)))


def _estimate(given: Attributes) -> tuple[str, str] | None:
    """A node's `h`, or what is written by it: “h = 3” in either label, or a bare number outside it."""
    for key, value in given.items():
        if role_of(key) == "estimate" and value:
            return key, value
    for key in "xlabel", "label":
        if shown := _SHOWN_ESTIMATE.search(re.sub(r"\\[nlr]", " ", given.get(key, ""))):
            return key, shown[1]
    return ("xlabel", given["xlabel"]) if NUMBER.fullmatch(given.get("xlabel", "")) else None
