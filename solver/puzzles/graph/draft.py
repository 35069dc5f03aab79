"""A graph as it is being read. Every format fills in one of these, so all have the same checks."""

import re
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from solver.fields import plain
from solver.files.formats import Alternative, Question
from solver.problem import Cost
from solver.puzzles.graph.notation import Place, read_cost, read_estimate, read_name, spell_number, unclear
from solver.runtime.pace import breathe, paced
from solver.text import BadInput, Text, excerpt, say, say_n, series

MOST_EDGES = 200_000  # Room for 100,000 in a dict, which lists each from both ends.
MOST_VERTICES = 200_000
DEEPEST = 100  # Brackets within brackets.
_MOST_NAMED = 6  # In a sentence, or as buttons.

Attributes = Mapping[str, str]
"""What a file says of an edge, by column or key. Which of it is the cost is settled once all are seen."""
Written = tuple[int, str, str, str | Attributes, bool]
"""An edge as the file has it: its line (or 0), its tail, its head, its cost, and whether it is two-way."""


class Edge(NamedTuple):
    tail: str
    head: str
    cost: Cost
    two_way: bool


@dataclass
class Setting:
    """What a file may say besides its edges. Parameters overrule it."""

    start: str | None = None
    goals: list[str] | None = None
    estimates: dict[str, Cost] = field(default_factory=dict)
    places: dict[str, Place] = field(default_factory=dict)
    listed: bool = False
    """Whether children come in the order of their edges."""


Role = Literal["start", "goal", "estimate", "place"]


def unknown(role: Role, name: str) -> BadInput:
    typed = excerpt(name)
    match role:
        case "start":
            return BadInput("unknown-start", "The start, “{name}”, is not in the graph.", name=typed)
        case "goal":
            return BadInput("unknown-goal", "The goal, “{name}”, is not in the graph.", name=typed)
        case "estimate":
            return BadInput(
                "stray-estimate", "There is an estimate for “{name}”, which is not in the graph.", name=typed
            )
    return BadInput("stray-place", "There is a place for “{name}”, which is not in the graph.", name=typed)


def add_estimate(estimates: dict[str, Cost], name: str, typed: str) -> None:
    estimate = read_estimate(name, typed)
    if estimates.setdefault(name, estimate) != estimate:
        raise BadInput(
            "two-estimates",
            "“{name}” has two estimates: {first}, then {second}. Keep one.",
            name=name,
            first=spell_number(estimates[name]),
            second=spell_number(estimate),
        )


def too_large() -> BadInput:
    return BadInput(
        "graph-too-large",
        "A graph can have at most {edges} edges and {vertices} vertices.",
        edges=MOST_EDGES,
        vertices=MOST_VERTICES,
    )


def check_distinct(edges: Iterable[tuple[str, str, bool]]) -> None:
    """A file may list an edge twice, so there are too many only if that many differ."""
    ends = {
        f"{head}\n{tail}" if two_way and head < tail else f"{tail}\n{head}"
        for tail, head, two_way in paced(edges)
    }
    if len(ends) > MOST_EDGES:
        raise too_large()


def too_deep() -> BadInput:
    return BadInput("graph-too-large", "Brackets can be nested at most {most} deep.", most=DEEPEST)


def some(names: Iterable[str]) -> Text:
    """The first few, in quotes."""
    listed = list(names)
    return series(
        [f"“{excerpt(name)}”" for name in listed[:_MOST_NAMED]] + ["…"] * (len(listed) > _MOST_NAMED)
    )


def _word(choice: str) -> str:
    return re.sub(r"\W+", "-", choice[:40].casefold()).strip("-") or "-"


class Draft:
    def __init__(self, directed: bool | None, form: str = "", chosen: Sequence[str] = ()) -> None:
        self.directed = directed
        """What the reader was told. With None, each format has its own habit."""
        self._format = [form, *map(_word, chosen)]  # As in `--format edges:fare`.
        self.line = 0
        """Where the reader has got to, which is where any fault is. 0 if the format has lost count."""
        self.written: list[Written] = []
        self.edges: list[Edge] = []
        self.ways: dict[str, dict[str, int]] = {}
        """For each vertex, the index of the edge to each of its children, as listed."""
        self.labels: dict[str, str] = {}
        """What a vertex is called in the file's drawing."""
        self.setting = Setting()
        self.alternatives: list[Alternative] = []
        self.notes: list[Text] = []
        self.parallel: list[tuple[Edge, Edge]] = []
        """Each edge that met an earlier one with the same ends and another cost."""
        self.hints: Collection[str] = ()
        """Attributes that may be costs, but in this format are meant for laying it out."""
        self.is_direction_guessed = False
        self._mentions: list[tuple[int, Role, str]] = []
        self._names: dict[str, str] = {}  # By how they were typed, since most are typed many times.
        self._costs: dict[str, Cost] = {}
        self._work = 0

    def reach(self, line: int) -> None:
        self.line = line
        self._work += 1
        if not self._work % 100:
            breathe()

    def vertex(self, typed: str) -> str:
        if (name := self._names.get(typed)) is None:
            name = self._names[typed] = read_name(typed)
            self.ways.setdefault(name, {})
            if len(self.ways) > MOST_VERTICES:
                raise too_large()
            self.reach(self.line)
        return name

    def cost(self, typed: str) -> Cost:
        if (cost := self._costs.get(typed)) is None:
            cost = self._costs[typed] = read_cost(typed) if typed.strip() else 1
        return cost

    def join(self, tail: str, head: str, cost: str | Attributes, two_way: bool) -> None:
        """Add an edge, as typed. It is only noted, so that too many are found out early."""
        self.written.append((self.line, self.vertex(tail), self.vertex(head), cost, two_way))
        if not len(self.written) % 100:
            breathe()
        if len(self.written) > 2 * MOST_EDGES:
            raise too_large()

    # What the reader decided, and what it has to ask.

    def chosen(self, choices: Iterable[str]) -> str | None:
        return next((choice for choice in choices if _word(choice) in self._format[1:]), None)

    def _choosing(self, choice: str, among: Iterable[str]) -> dict[str, str]:
        rivals = set(map(_word, among))
        kept = [word for word in self._format[1:] if word not in rivals]
        return {"format": ":".join([self._format[0], *kept, _word(choice)])}

    def decide(self, offers: Mapping[str, Text], usually: str | None = None) -> str:
        """The one that the person chose, or else the usual one. With neither, they are asked."""
        if (choice := self.chosen(offers) or usually) is None:
            raise Question([(offer, self._choosing(key, offers)) for key, offer in offers.items()])
        return choice

    def offer(self, taken: Text, choice: str, offers: Mapping[str, Text]) -> None:
        """Say what was taken, with a button for each other choice."""
        others = [key for key in offers if key != choice][:_MOST_NAMED]
        self.alternatives += [Alternative(taken, offers[key], self._choosing(key, offers)) for key in others]
        self.notes += [taken] * (not others)

    def two_way(self, usually: bool | None) -> bool:
        """For a format that does not say which way its edges go. The other reading is offered."""
        if (two_way := usually if self.directed is None else not self.directed) is None:
            raise which_way()
        if two_way:
            alternative = Alternative(
                say("Each edge goes both ways."), say("Make them one-way"), {"directed": "yes"}
            )
        else:
            alternative = Alternative(
                say("Each edge goes one way."), say("Make them two-way"), {"directed": "no"}
            )
        self.alternatives.append(alternative)
        self.is_direction_guessed = True
        return two_way

    def leave_out_lines(self, lines: Sequence[tuple[int, Sequence[str]]]) -> None:
        if lines:
            line, cells = lines[0]
            self.notes.append(
                say_n(
                    "Line {line} is left out: “{typed}”.",
                    "{n} lines are left out, beginning with line {line}: “{typed}”.",
                    len(lines),
                    line=str(line),
                    typed=excerpt(" ".join(cells[:20])),
                )
            )

    def leave_out(self, names: Iterable[str]) -> None:
        if listed := list(names):
            self.notes.append(say("Left out: {names}.", names=some(listed)))

    # What a file says besides its edges.

    def _mention(self, role: Role, typed: str) -> str:
        """A name that must turn out to be a vertex."""
        self._mentions.append((self.line, role, name := read_name(typed)))
        self.reach(self.line)
        if len(self._mentions) > 3 * MOST_VERTICES + 1:
            raise too_large()
        return name

    def start(self, typed: str) -> None:
        self.setting.start = self._mention("start", typed)

    def goal(self, typed: str) -> None:
        self.setting.goals = self.setting.goals or []
        self.setting.goals.append(self._mention("goal", typed))

    def estimate(self, typed: str, number: str) -> None:
        name = self._mention("estimate", typed)
        add_estimate(self.setting.estimates, name, number)

    def place(self, typed: str, place: Place) -> None:
        self.setting.places[self._mention("place", typed)] = place

    # Once the whole file has been read.

    def check_size(self) -> None:
        if len(self.written) > MOST_EDGES:
            check_distinct((tail, head, two_way) for _, tail, head, _, two_way in self.written)

    def finish(self, costs: Sequence[str]) -> None:
        """`costs` has the cost of each written edge, as typed."""
        for (line, tail, head, _, two_way), typed in zip(paced(self.written), costs, strict=True):
            self.line = line
            try:
                self._add(Edge(tail, head, self.cost(typed), two_way))
            except BadInput as error:
                raise error if self.line else _on_edge(tail, head, error) from None
        for line, role, name in self._mentions:
            self.reach(line)
            if name not in self.ways:
                raise unknown(role, name)
        self._check_marks(costs)
        self._settle_parallel()
        self._note_bare(costs)
        self._note_twins()
        self.written, self._names, self._costs = [], {}, {}

    def _add(self, edge: Edge) -> None:
        """To say the same again is harmless."""
        tail, head, cost, two_way = edge
        is_new, rival = False, None
        for start, end in ((tail, head), (head, tail)) if two_way and tail != head else ((tail, head),):
            ways = self.ways[start]
            if (index := ways.get(end)) is not None and self.edges[index].cost != cost:
                rival = self.edges[index]
            if index is None or cost < self.edges[index].cost:
                ways[end], is_new = len(self.edges), True
        if rival:
            self.parallel.append((rival, edge))
        if is_new:
            self.edges.append(edge)

    def _settle_parallel(self) -> None:
        """Drop what a cheaper edge has replaced, which may be just one way of a two-way edge."""
        if self.parallel:
            is_open = self.is_direction_guessed and self.directed is None
            if is_open and any(first.tail != second.tail for first, second in paced(self.parallel)):
                raise which_way()  # A to B costs one thing, and B to A another.
            edges, self.edges = self.edges, []
            live = [
                [
                    (start, end)
                    for start, end in {edge[:2]: 0, edge[1::-1]: 0}
                    if self.ways[start].get(end) == at
                ]
                for at, edge in enumerate(paced(edges))
            ]
            for edge, ways in zip(paced(edges), live, strict=True):
                for start, end in ways:
                    self.ways[start][end] = len(self.edges)
                if ways:
                    self.edges.append(Edge(*ways[0], edge.cost, len(ways) == 2))
            first, second = self.parallel[0]
            self.notes.append(
                say(
                    "Of edges with the same ends, the cheapest is kept: from “{tail}” to “{head}”, "
                    "{cheap} and not {dear}.",
                    tail=second.tail,
                    head=second.head,
                    cheap=spell_number(min(first.cost, second.cost)),
                    dear=spell_number(max(first.cost, second.cost)),
                )
            )
        if len(self.edges) > MOST_EDGES:
            raise too_large()

    def _check_marks(self, costs: Sequence[str]) -> None:
        """Where the comma is the decimal mark, a point parts thousands."""
        if any("," in typed and re.search(r",[0-9]{1,2}$", typed) for typed in paced(self._costs)):
            for (line, *_), typed in zip(paced(self.written), costs, strict=True):
                if re.fullmatch(r"[1-9][0-9]{0,2}\.[0-9]{3}", typed):
                    self.line = line
                    raise unclear(typed, ".")

    def _note_bare(self, costs: Sequence[str]) -> None:
        if "" in costs and any(costs):
            line, tail, head, *_ = self.written[costs.index("")]
            if not line:
                self.notes.append(
                    say(
                        "The edge from “{tail}” to “{head}” has no cost, so it costs 1.", tail=tail, head=head
                    )
                )
            elif self.written[0][0] != self.written[-1][0]:
                self.notes.append(say("Line {line} gives no cost, so its edge costs 1.", line=str(line)))

    def _note_twins(self) -> None:
        spellings: dict[str, str] = {}
        for name in paced(self.ways):
            folded = (name if name.isascii() else plain(name)).casefold().rstrip(".")
            if (other := spellings.setdefault(folded, name)) != name:
                self.notes.append(say("“{one}” and “{other}” are different vertices.", one=other, other=name))
                break

    def rename(self, names: Mapping[str, str]) -> None:
        """Give each vertex of a finished draft another name."""
        setting = self.setting
        self.edges = [Edge(names[tail], names[head], *rest) for tail, head, *rest in paced(self.edges)]  # type: ignore[arg-type]
        self.ways = {
            names[tail]: {names[head]: index for head, index in ways.items()}
            for tail, ways in paced(self.ways.items())
        }
        setting.start = setting.start and names[setting.start]
        setting.goals = setting.goals and [names[goal] for goal in setting.goals]
        setting.estimates = {names[name]: estimate for name, estimate in paced(setting.estimates.items())}
        setting.places = {names[name]: place for name, place in paced(setting.places.items())}


def which_way() -> Question:
    return Question(
        [
            (say("Each edge goes one way"), {"directed": "yes"}),
            (say("Each edge goes both ways"), {"directed": "no"}),
        ]
    )


def _on_edge(tail: str, head: str, error: BadInput) -> BadInput:
    return BadInput(error.code, "From “{tail}” to “{head}”: {why}", tail=tail, head=head, why=error.text)
