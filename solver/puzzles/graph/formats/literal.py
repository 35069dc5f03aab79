"""A graph in JSON or Python: an adjacency dict, a list of edges or records, a matrix, or node-link data."""

import re
from collections.abc import Iterator, Sequence

from solver.files.formats import Fit
from solver.puzzles.graph.draft import MOST_EDGES, Attributes, Draft, some, too_large
from solver.puzzles.graph.formats import matrix, syntax
from solver.puzzles.graph.formats.sheet import SAMPLE, Sheet
from solver.puzzles.graph.formats.syntax import Pairs, Value, attributes, plain
from solver.puzzles.graph.formats.vocabulary import ends_among, role_of
from solver.puzzles.graph.notation import is_number
from solver.runtime.pace import breathe, paced
from solver.text import BadInput, excerpt, say

_BARE = re.compile(r"(?:\s*(?:#|//).*\n){0,200}\s*(?=[{\[]|array\(|\([^\n]*\),\s*\()")
_ASSIGNED = re.compile(
    r"^[ \t]{0,40}(?:(?:const|let|var) +|self\.)?([A-Za-z_]\w{0,80})(?::[^=\n]{1,80})? *= *"
    r"(?=[{\[]|dict\(|(?:\w+\.)?(?:array|\w*Graph)\([^)])",
    re.MULTILINE,
)
_EDGES = re.compile(
    r"graph|edges|links|arcs|roads|connections|adj\w*|neighbou?rs|children|successors|elements|matrix", re.I
)
_VERTICES = re.compile(r"nodes|vertices|vertexes|cities|names|labels", re.IGNORECASE)
_MOST_PARTS = 200
# By which of an edge's three values are numbers: where its tail, head and cost are.
_COST_ELSEWHERE: dict[tuple[bool, ...], tuple[int, int, int]] = {
    (True, False, False): (1, 2, 0),
    (False, True, False): (0, 2, 1),
}

Part = tuple[str, Value]


def fit(sheet: Sheet) -> Fit:
    return Fit.PLAIN if _BARE.match(sheet.head) or _ASSIGNED.search(sheet.head) else Fit.NO


def read(sheet: Sheet, draft: Draft) -> None:
    parts = [inner for part in _parts(sheet.text, draft) for inner in _unwrapped(part)]
    draft.line = 0
    graphs = {
        name: value
        for name, value in parts
        if role_of(name) != "estimate"
        and _is_graph(value)
        and not (_VERTICES.fullmatch(name) and not isinstance(value, Pairs))
    }
    graphs = {name: value for name, value in graphs.items() if _EDGES.search(name)} or graphs
    if not graphs:
        if len(parts) == 1 and parts[0][1]:
            raise _misplaced(parts[0][1])
        return
    offers = {name: say("Take “{name}” as the graph", name=excerpt(name)) for name in graphs}
    chosen = draft.decide(offers) if len(graphs) > 1 else next(iter(graphs))
    facts = {name.lower(): value for name, value in parts if isinstance(value, str)}
    is_directed = {"true": True, "false": False}.get(facts.get("directed", "").lower())
    listed = next((part for part in parts if _VERTICES.fullmatch(part[0]) and part[0] != chosen), ("", []))
    _Reader(draft, is_directed, listed[1]).read(graphs[chosen])
    used = {chosen, listed[0], "directed", "multigraph"}
    for name, value in parts:
        if name not in used and _read_fact(name, value, draft):
            used.add(name)
    draft.leave_out(name for name, value in parts if name not in used and value)
    if re.search(r"\.(add_?edge|add_\w+_from|connect)\(", sheet.head, re.IGNORECASE):
        draft.notes.append(say("The code around it is not run, so any edge that it adds is left out."))


def _parts(text: str, draft: Draft) -> Iterator[Part]:
    """The one value that the text is, or each that it gives a name."""
    if (value := syntax.from_json(text)) is not None:
        yield "", value
        return
    if not re.search("[\"']", text):  # A word processor curls every quote.
        text = text.translate(str.maketrans("“”‘’", "\"\"''"))
    at, found, refusal = 0, 0, None
    if bare := _BARE.match(text):
        # One after another, they are the items of a list that lacks its brackets.
        value, at = syntax.parse_at(text, bare.end(), draft)
        if re.match(r"[\s,]*[\[({]", text[at : at + 200]):
            value, at = syntax.parse(f"[{text}\n]", draft), len(text)
        elif (rest := text[at : at + 200].strip(" \n;,")) and not re.match(r"#|//|\w+ *[=(]", rest):
            syntax.parse_at(text, at, draft)
        found += 1
        yield "", value
    names: set[str] = set()
    for _ in range(_MOST_PARTS):
        if not (assigned := _next_assigned(text, at)):
            break
        name = assigned[1] if assigned[1] not in names else f"{assigned[1]} {len(names) + 1}"
        names.add(name)
        try:
            value, at = syntax.parse_at(text, assigned.end(), draft)
        except BadInput as error:
            # A program has other lists, which it works out. Only its data must be readable.
            is_worked_out = re.match(r".*\bfor\b", text[assigned.end() : assigned.end() + 200])
            if error.code != "bad-literal" or (
                not is_worked_out and (_EDGES.search(name) or role_of(name) == "estimate")
            ):
                raise
            at, refusal = assigned.end(), refusal or (draft.line, error)
            yield name, "…"
            continue
        found += _is_graph(value)
        yield name, value
    if refusal and not found:
        draft.line = refusal[0]
        raise refusal[1]


def _next_assigned(text: str, at: int) -> re.Match[str] | None:
    for begin in range(at, len(text), 100_000):
        breathe()
        if assigned := _ASSIGNED.search(text, begin, begin + 100_500):
            return assigned
    return None


def _unwrapped(part: Part, depth: int = 0) -> Iterator[Part]:
    """The parts of {"graph": …, "heuristic": …}, which is no graph with two vertices."""
    _, value = part
    if isinstance(value, Pairs) and len(value) <= _MOST_PARTS and depth < 3:
        inner = [(key, plain(item)) for key, item in value if isinstance(key, str)]
        if any(isinstance(item, list) and (_EDGES.fullmatch(key) or _is_closed(item)) for key, item in inner):
            for each in inner:
                yield from _unwrapped(each, depth + 1)
            return
    yield part


def _is_closed(value: Value) -> bool:
    """Whether it is a whole graph by itself, and not just one vertex's children."""
    if not isinstance(value, Pairs):
        return isinstance(value, list) and bool(value) and bool(_ends(attributes(value[0]), strictly=True))
    keys = {key for key, _ in value[:1000] if isinstance(key, str)}
    return any(
        isinstance(name := child[0] if isinstance(child, list | tuple) and child else child, str)
        and name in keys
        for _, children in value[:SAMPLE]
        if isinstance(children, list)
        for child in children[:SAMPLE]
    )


def _is_graph(value: Value) -> bool:
    if isinstance(value, str) or not value:
        return False
    if not isinstance(value, Pairs):
        return all(isinstance(item, list) for item in value[:SAMPLE]) and any(value)
    key, first = value[0]
    if isinstance(key, list) and isinstance(first, str):
        return True
    if not any(isinstance(children, list) and children for _, children in paced(value)):
        return False
    # Words that each have a pair of numbers are places.
    return is_number(_text(key)) or not all(
        {"x", "y"} == attributes(item).keys()
        or {"lat"} <= attributes(item).keys()
        or (
            isinstance(item, list)
            and item
            and all(isinstance(each, str) and is_number(each) for each in item[:3])
        )
        for _, item in value[:SAMPLE]
    )


def _read_fact(name: str, value: Value, draft: Draft) -> bool:
    if role_of(name) == "estimate" and isinstance(value, Pairs) and not draft.setting.estimates:
        for key, estimate in value:
            draft.estimate(_name(key), _text(estimate))
        draft.notes.append(say("The estimates are taken from {names}.", names=some([name])))
        return True
    names = [value] if isinstance(value, str) else value
    if not names or not all(isinstance(each, str) and each in draft.ways for each in paced(names)):
        return False
    if re.fullmatch(r"(start|source|initial)_?(node|state|vertex)?", name, re.I) and len(names) == 1:
        draft.start(_text(names[0]))
    elif re.fullmatch(r"(goal|target|end)s?_?(node|state|vertex)?s?", name, re.I) and isinstance(
        value, str | list
    ):
        for goal in names:
            draft.goal(_text(goal))
    else:
        return False
    return True


def _text(value: Value) -> str:
    """A name or a number."""
    if isinstance(value := plain(value), str):
        return value
    raise _misplaced(value)


def _name(value: Value) -> str:
    """A square of a board is named by a tuple."""
    if isinstance(value, list) and not isinstance(value, Pairs) and 1 < len(value) < 5:
        return f"({', '.join(map(_text, value))})"
    return _text(value)


def _shown(value: object, depth: int = 0) -> str:
    if isinstance(value, list | tuple):
        inner = (
            "…"
            if depth > 3
            else (": " if isinstance(value, tuple) else ", ").join(
                _shown(item, depth + 1) for item in value[:5]
            )
        )
        return (
            inner
            if isinstance(value, tuple)
            else f"{{{inner}}}"
            if isinstance(value, Pairs)
            else f"[{inner}]"
        )
    return excerpt(value)


def _misplaced(value: object) -> BadInput:
    return BadInput(
        "bad-literal",
        "“{typed}” does not belong here. Give each vertex a list of names, a list of (name, cost) pairs, "
        "or a dict of costs.",
        typed=excerpt(_shown(value)),
    )


def _ends(record: Attributes, strictly: bool = False) -> tuple[str, str] | None:
    """The keys of a record's tail and head."""
    keys = list(record)
    if (ends := ends_among(keys)) and not (strictly and role_of(keys[ends[0]]) != "tail"):
        return keys[ends[0]], keys[ends[1]]
    return next((pair for pair in (("u", "v"), ("a", "b")) if record.keys() >= set(pair)), None)


def _cost(values: Sequence[Value]) -> str | Attributes:
    """What follows the ends of an edge."""
    match values:
        case []:
            return ""
        case [Pairs() as given]:
            return attributes(given)
        case [only]:
            return _text(only) if plain(only) else ""
    return {f"value {at}": _text(value) for at, value in enumerate(values[:SAMPLE], 1)}


class _Reader:
    def __init__(self, draft: Draft, is_directed: bool | None, vertices: Value) -> None:
        self.draft, self.is_directed = draft, is_directed
        listed = vertices if isinstance(vertices, list) else []
        self.names = [self._read_vertex(vertex, at) for at, vertex in enumerate(paced(listed))]
        """The vertices that are listed by themselves."""

    def _read_vertex(self, vertex: Value | tuple[Value, Value], at: int) -> str:
        if isinstance(vertex, tuple):
            record = attributes(vertex[1]) | {"id": _name(vertex[0])}
        elif isinstance(vertex, Pairs):
            record = attributes(vertex)
        else:
            record = {"id": _text(vertex[0] if isinstance(vertex, list) and vertex else vertex)}
        key = next(
            (key for key in ("id", "key", "name", *filter(_is_name, record), "label") if record.get(key)), ""
        )
        name = self.draft.vertex(record.get(key) or str(at))
        if label := record.get("label") or record.get("name"):
            self.draft.labels[name] = label
        for key, value in record.items():
            if role_of(key) == "estimate" and value:
                self.draft.estimate(name, value)
        return name

    def _two_way(self, usually: bool) -> bool:
        return (
            self.draft.two_way(usually)
            if self.is_directed is None
            else not (self.is_directed or self.draft.directed)
        )

    def read(self, graph: Value) -> None:
        assert isinstance(graph, list)
        if len(graph) > 2 * MOST_EDGES:
            raise too_large()
        if not isinstance(graph, Pairs):
            self._read_list(graph)
        elif isinstance(graph[0][0], list) and isinstance(graph[0][1], str):  # {("A", "B"): 3}
            self._read_edges(
                [[*ends, cost] if isinstance(ends, list) else ends for ends, cost in paced(graph)]
            )
        else:
            self._read_adjacency(graph)

    def _read_list(self, items: list[Value]) -> None:
        lists = [item for item in paced(items) if isinstance(item, list)]
        if len(lists) < len(items):
            raise _misplaced(next(item for item in items if not isinstance(item, list)))
        if isinstance(lists[0], Pairs):
            if any(isinstance(key, str) and _EDGES.fullmatch(key) for key, _ in lists[0]):
                self._read_adjacency(
                    [(self._read_vertex(item, at), item) for at, item in enumerate(paced(items))]
                )
            else:
                self._read_records(items)
            return
        names = self.names if len(self.names) == len(lists) else [str(at) for at in paced(range(len(lists)))]
        rows = [row for row in paced(lists) if not isinstance(row, Pairs)]
        if any(row and isinstance(row[0], list) and row[0] for row in rows[:SAMPLE]):
            self._read_adjacency(list(zip(names, items, strict=True)))
        elif len(rows[0]) == len(lists) > 2 and matrix.bare_fit(square := _square(rows)):
            if names is self.names:
                matrix.read_square(
                    names, {name: (0, row) for name, row in zip(names, square, strict=True)}, self.draft
                )
            else:
                matrix.read_bare([(0, row) for row in square], self.draft, "from-0")
        elif self._are_children(rows):
            self.draft.notes.append(say("Each list is taken as the children of one vertex, counting from 0."))
            for name in map(str, range(len(rows))):
                self.draft.vertex(name)
            self._read_adjacency([(str(at), row) for at, row in enumerate(paced(rows))])
        else:
            self.draft.notes.append(say("Each item of the list is taken as an edge: from, to, cost."))
            self._read_edges(items)

    def _are_children(self, rows: list[list[Value]]) -> bool:
        numbers = {str(at) for at in paced(range(len(rows)))}
        if not all(isinstance(head, str) and head in numbers for row in paced(rows) for head in row):
            return False
        widths = set(map(len, rows))
        if not widths <= {2, 3}:
            return True
        if any(str(at) in row or len(set(row)) < len(row) for at, row in enumerate(paced(rows))):
            return False
        offers = {
            "edges": say("Take each list as an edge"),
            "children": say("Take each list as a vertex's children"),
        }
        return self.draft.decide(offers) == "children"

    def _read_edges(self, edges: list[Value]) -> None:
        two_way = self._two_way(usually=True)
        sample = [edge for edge in edges[:SAMPLE] if isinstance(edge, list)]
        kinds = {tuple(isinstance(item, str) and is_number(item) for item in edge[:4]) for edge in sample}
        order = _COST_ELSEWHERE.get(kinds.pop()) if len(kinds) == 1 else None
        if order and all(isinstance(item, str) for item in sample[0]):
            self.draft.notes[-1:] = [say("The cost is taken from column {n}.", n=order[2] + 1)]
        else:
            order = None
        for edge in edges:
            if (
                not isinstance(edge, list)
                or isinstance(edge, Pairs)
                or len(edge) < 2
                or (order and len(edge) != 3)
            ):
                raise _misplaced(edge)
            tail, head, *rest = [edge[at] for at in order] if order else edge
            self.draft.join(_text(tail), _text(head), _cost(rest), two_way)

    def _read_records(self, records: list[Value]) -> None:
        if not (ends := next(filter(None, (_ends(attributes(item)) for item in paced(records))), None)):
            raise BadInput(
                "bad-literal",
                "“{typed}” is not an edge. It needs keys such as “source” and “target”.",
                typed=excerpt(_shown(records[0])),
            )
        edges = []
        for item in paced(records):
            record = attributes(item)
            if ends[0] in record and ends[1] in record:
                edges.append((record.pop(ends[0]), record.pop(ends[1]), record))
            elif "id" in record and record.keys().isdisjoint(ends):  # Cytoscape mixes vertices with edges.
                self._read_vertex(item, 0)
            else:
                raise _misplaced(item)
        # D3 gives an end as its place in the list of nodes.
        places = {str(at): name for at, name in enumerate(paced(self.names))}
        if not all(end in places and end not in self.draft.ways for edge in paced(edges) for end in edge[:2]):
            places = {}
        two_way = self._two_way(usually=True)
        for tail, head, record in edges:
            way = two_way
            if "directed" in record:
                way = record.pop("directed").lower() != "true"
            self.draft.join(places.get(tail, tail), places.get(head, head), record, way)

    def _read_adjacency(self, graph: Sequence[tuple[Value, Value]]) -> None:
        two_way = self._two_way(usually=False)
        tails = [_name(key) for key, _ in paced(graph)]
        known = set(tails)
        is_numbered = any(map(str.isdecimal, tails))
        lists = [
            self._children(tail, plain(value), known)
            for tail, (_, value) in zip(paced(tails), graph, strict=True)
        ]
        pairs = [
            child
            for children in lists[:1000]
            for child in children[:SAMPLE]
            if type(child) is list and len(child) == 2
        ]
        is_cost_first = (
            bool(pairs)
            and all(
                isinstance(cost, str)
                and isinstance(head, str)
                and is_number(cost)
                and (head in known or not is_number(head))
                for cost, head in pairs
            )
            and not all(cost in known for cost, _ in pairs)
        )
        for tail, children in zip(tails, lists, strict=True):
            self.draft.vertex(tail)
            for child in children:
                head, cost = self._child(child, known, is_cost_first)
                if not is_numbered and isinstance(child, str) and is_number(child) and len(children) == 2:
                    raise _misplaced(children)
                self.draft.join(tail, head, cost, two_way)

    def _children(self, tail: str, value: Value, known: set[str]) -> Sequence[Value | tuple[Value, Value]]:
        if isinstance(value, str):
            raise _misplaced((tail, value))
        if isinstance(value, Pairs) and len(value) < SAMPLE:  # Perhaps a record, with the children in it.
            for key, inner in value:
                if (
                    isinstance(key, str)
                    and isinstance(inner, list)
                    and key not in known
                    and _EDGES.fullmatch(key)
                ):
                    self._read_vertex((tail, Pairs(pair for pair in value if pair[0] != key)), 0)
                    return inner
        return value

    def _child(
        self, child: Value | tuple[Value, Value], known: set[str], is_cost_first: bool
    ) -> tuple[str, str | Attributes]:
        if isinstance(child, tuple):
            return _name(child[0]), _cost(child[1:])
        if isinstance(child, Pairs):
            record = attributes(child)
            keys = [key for role in ("head", "name") for key in record if role_of(key) == role]
            if keys:
                return record.pop(keys[0]), record
            if len(child) != 1:
                raise _misplaced(child)
            return self._child(child[0], known, is_cost_first)
        if not isinstance(child, list) or not child:
            return _text(child), ""
        if isinstance(child[0], str) and next(iter(known)).startswith("("):
            return _name(child), ""
        head, *rest = reversed(child) if is_cost_first else child
        return _name(head), _cost(rest)


def _is_name(key: str) -> bool:
    return role_of(key) == "name"


def _square(rows: list[list[Value]]) -> list[list[str]]:
    square = []
    for row in rows:
        breathe()
        square.append([cell if isinstance(cell, str) else _text(cell) if plain(cell) else "" for cell in row])
    return square
