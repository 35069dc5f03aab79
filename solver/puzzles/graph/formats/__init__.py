"""The ways in which a graph is written down. Each says how well it fits a text, and fills in a draft."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from solver.files.formats import Fit, Format, Parsed, Question, choose
from solver.puzzles.graph.draft import Draft
from solver.puzzles.graph.formats import (
    berkeley,
    counted,
    dot,
    interchange,
    literal,
    matrix,
    mermaid,
    neighbours,
    table,
    typed,
)
from solver.puzzles.graph.formats.costs import costs_of
from solver.puzzles.graph.formats.sheet import Sheet
from solver.puzzles.graph.notation import read_name
from solver.runtime.pace import breathe, paced
from solver.text import BadInput, Text, say


@dataclass(frozen=True)
class _Format:
    name: str
    title: Text
    fit: Callable[[Sheet], Fit]
    read: Callable[[Sheet, Draft], None]
    by_label: bool = False
    """Whether its vertices usually go by their labels, as they do in networkx."""


# These are known by a keyword or a bracket, so the first that fits is the only one.
_DECLARED = (
    _Format("berkeley", say("a Berkeley test"), berkeley.fit, berkeley.read),
    _Format("dot", say("Graphviz DOT"), dot.fit, dot.read),
    _Format("graphml", say("GraphML"), interchange.fit_graphml, interchange.read_graphml),
    _Format("gml", say("GML"), interchange.fit_gml, interchange.read_gml, by_label=True),
    _Format("pajek", say("Pajek"), interchange.fit_pajek, interchange.read_pajek, by_label=True),
    _Format("mermaid", say("a Mermaid flowchart"), mermaid.fit, mermaid.read),
    _Format("dimacs", say("DIMACS"), counted.fit_dimacs, counted.read_dimacs),
    _Format("mtx", say("Matrix Market"), counted.fit_market, counted.read_market),
    _Format("json", say("JSON or Python"), literal.fit, literal.read),
)
# These are all lines of names and numbers, and a text may fit several.
_PLAIN = (
    _Format("matrix", say("a matrix"), matrix.fit, matrix.read),
    _Format("counts", say("counts and then edges"), counted.fit, counted.read),
    _Format("neighbours", say("each vertex and its neighbours"), neighbours.fit, neighbours.read),
    _Format(
        "pairs", say("each vertex, then neighbours with costs"), neighbours.fit_pairs, neighbours.read_pairs
    ),
    _Format("letters", say("pairs of letters with costs"), table.fit_letters, table.read_letters),
    _Format("typed", say("edges such as S-A:2"), typed.fit, typed.read),
    _Format("edges", say("an edge on every line"), table.fit, table.read),
)
_NOT_READ = {
    "GEXF": r"\A\s*<[\s\S]{0,2000}<gexf",
    "XML": r"\A\s*<[?!a-zA-Z][^<>]*>\s*<",
    "TSPLIB": r"^DIMENSION *:|^(NODE_COORD|EDGE_WEIGHT)_SECTION",
    "UCINET DL": r"\A(?i:dl)\s+(?i:n) *=",
    "LEDA": r"^LEDA\.GRAPH",
    "SteinLib": r"\A33D32945|^SECTION Graph",
    "graph6": r"\A>>(di)?(graph|sparse)6<<",
    "Mermaid stateDiagram": r"^stateDiagram",
    "TikZ": r"\\begin\{tikzpicture\}",
}
_NOT_THE_TEXT = ("busy", "gone", "graph-too-large")


def read(text: str, directed: bool | None = None, format_name: str = "") -> Parsed[Draft]:
    """`format_name` may go on to settle what the format leaves open: `edges:fare`."""
    try:
        return _choose(Sheet(text), directed, format_name)
    except BadInput as error:
        # Its traceback holds all that was read. Whoever keeps the refusal should not keep that too.
        error.__context__ = None
        raise error.with_traceback(None) from None


def _choose(sheet: Sheet, directed: bool | None, format_name: str) -> Parsed[Draft]:
    name, *chosen = format_name.lower().split(":")
    fits = _fits(sheet, name)
    forms = [
        Format(
            each.name,
            each.title,
            partial(_known, fits.get(each.name, Fit.NO)),
            partial(_read, each, directed, chosen),
        )
        for each in (*_DECLARED, *_PLAIN)
    ]
    account = choose(forms, sheet, name, same=_same)
    if not account.thing.ways:
        raise BadInput("empty-graph", "There is no graph here. Write its edges, such as S-A:2,A-G:3.")
    return account


def _known(fit: Fit, _: Sheet) -> Fit:
    return fit


def _fits(sheet: Sheet, name: str) -> dict[str, Fit]:
    for each in _DECLARED:
        breathe()
        if each.name == name or (not name and each.fit(sheet)):
            return {each.name: Fit.PLAIN}
    for title, sign in _NOT_READ.items():
        if not name and re.search(sign, sheet.head, re.MULTILINE):
            raise BadInput(
                "other-format",
                "This is {format}, which Frontier does not read. Save it as an edge list, GraphML or GML.",
                format=title,
            )
    if len(sheet.lines) < 2 and typed.fit(sheet):  # As every link is.
        return {"typed": Fit.PLAIN}
    fits = {each.name: each.fit(sheet) for each in _PLAIN}
    if fits["matrix"] == Fit.PLAIN:  # A count may stand above it.
        fits["counts"] = Fit.NO
    best = max(fits.values())
    # Nearly any text could be an edge list. It is a rival, or worth offering, only if it has that shape.
    if fits["edges"] == Fit.POSSIBLE < best:
        is_shaped = all(
            len(cells) in (2, 3, 4 if fits["counts"] else 3) and "." not in cells[1] for _, cells in sheet.top
        )
        is_rival = is_shaped and (fits["counts"] or fits["matrix"] or fits["neighbours"] == Fit.LIKELY)
        fits["edges"] = Fit.LIKELY if is_rival else Fit.NO
    # Any other that is outdone would only misread it.
    return {name: fit for name, fit in fits.items() if fit == best or name == "edges"}


def _same(one: Draft, other: Draft) -> bool:
    return one.edges == other.edges


def _read(form: _Format, directed: bool | None, chosen: Sequence[str], sheet: Sheet) -> Parsed[Draft]:
    draft = Draft(directed, form.name, chosen)
    try:
        form.read(sheet, draft)
        draft.check_size()
        draft.line = 0
        costs = costs_of(draft)
        draft.finish(costs)
    except BadInput as error:
        # A link's one line needs no number.
        if (
            error.code in _NOT_THE_TEXT
            or isinstance(error, Question)
            or "\n" not in sheet.text
            or not draft.line
        ):
            raise
        raise BadInput(error.code, "Line {line}: {why}", line=str(draft.line), why=error.text) from None
    _settle_labels(draft, form.by_label)
    if form.name == "typed":  # It shows its own costs and directions.
        return Parsed(draft, draft.notes, draft.alternatives)
    notes, unit = draft.notes, say("Every edge costs 1.")
    if not any(costs) and all(alternative.taken != unit for alternative in draft.alternatives):
        notes.append(unit)
    if not draft.is_direction_guessed:
        notes.append(_directions({edge.two_way for edge in paced(draft.edges)}))
    return Parsed(draft, notes, draft.alternatives)


def _directions(two_ways: set[bool]) -> Text:
    if len(two_ways) == 2:
        return say("Some edges go one way and some both, as it says.")
    return say("Each edge goes both ways.") if True in two_ways else say("Each edge goes one way.")


def _settle_labels(draft: Draft, by_label: bool) -> None:
    """Labels can name the vertices only if they are all names, and all different."""
    if all(label == name for name, label in paced(draft.labels.items())):
        return
    try:
        names = {name: read_name(draft.labels.get(name, name)) for name in paced(draft.ways)}
    except BadInput as error:
        if error.code != "bad-name":
            raise
        names = {}
    offers = {"ids": say("Name them by their ids")}
    if len(set(names.values())) == len(draft.ways):
        offers["labels"] = say("Name them by their labels")
    if draft.decide(offers, "labels" if by_label and len(offers) > 1 else "ids") == "labels":
        draft.rename(names)
        draft.offer(say("The vertices go by their labels."), "labels", offers)
    else:
        draft.offer(say("The vertices go by their ids, and their labels are left out."), "ids", offers)
