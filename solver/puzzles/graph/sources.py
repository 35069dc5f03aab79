"""Where a graph comes from: its name, its own text, or an upload that is known by its hash."""

from collections.abc import Iterator
from dataclasses import dataclass

from cachetools import LRUCache

from solver.fields import plain
from solver.files.decoding import as_text
from solver.files.formats import FORMAT, Options
from solver.files.store import Shelf, is_hash
from solver.puzzles.graph import formats, romania
from solver.puzzles.graph.formats.typed import spell_edge, spell_setting
from solver.puzzles.graph.network import Network
from solver.puzzles.graph.notation import spell_name, spell_number
from solver.runtime.cache import shared
from solver.runtime.gc import collecting_rarely
from solver.runtime.pace import paced
from solver.text import BadInput, Text, excerpt, say, say_n
from solver.uploads import Reading, Upload

_YES = {"yes": True, "true": True, "1": True, "no": False, "false": False, "0": False, "": None}
_BYTES_PER_PART = 600  # An edge or a vertex, with its moves.


@dataclass(frozen=True, eq=False)
class Source:
    network: Network
    reference: str
    """Its `edges` parameter."""
    holds_setting: bool
    """Whether that also stands for the estimates and places that came with it."""


def read_directed(typed: str) -> bool | None:
    if (word := plain(typed).lower()) not in _YES:
        raise BadInput(
            "bad-switch", "{field} must be yes or no, not “{typed}”.", field="directed", typed=excerpt(typed)
        )
    return _YES[word]


def _spell(network: Network) -> Iterator[str]:
    yield from map(spell_edge, paced(network.edges))
    yield from (f"vertex={spell_name(name)}" for name in paced(network.lone))


def _bulk(network: Network) -> int:
    return _BYTES_PER_PART * (len(network.edges) + len(network.names))


@shared({})
def _romania() -> Source:
    return Source(Network(formats.read(romania.TEXT).thing), romania.NAME, holds_setting=True)


@shared(LRUCache(120 * 2**20, lambda source: _bulk(source.network) + 2**16))
def _written(text: str, directed: bool | None) -> Source:
    draft = formats.read(text, directed).thing
    for first, second in draft.parallel[:1]:  # A parameter has nowhere to say that one was left out.
        raise BadInput(
            "two-costs",
            "The edge from “{tail}” to “{head}” has two costs: {first}, then {second}. Keep one.",
            tail=second.tail,
            head=second.head,
            first=spell_number(first.cost),
            second=spell_number(second.cost),
        )
    network = Network(draft)
    order = ["children=listed"] * network.setting.listed  # It says how ties go, too.
    return Source(network, ",".join([*_spell(network), *order]), holds_setting=False)


_shelf: Shelf[Source] = Shelf("edges", unescaped=",:")


def find_source(reference: str, directed: bool | None) -> Source:
    """The graph that an `edges` parameter means. It is never a path."""
    if reference.strip().lower() in ("", romania.NAME):
        return _romania()
    return _shelf.find(reference) if is_hash(reference) else _written(reference, directed)


def size_of(network: Network) -> Text:
    return say(
        "{vertices} and {edges}",
        vertices=say_n("{n} vertex", "{n} vertices", len(network.names)),
        edges=say_n("{n} edge", "{n} edges", len(network.edges)),
    )


@collecting_rarely()
def _read(data: bytes, options: Options) -> Reading:
    directed = read_directed(options.get("directed", ""))
    account = formats.read(as_text("edges", data), directed, options.get("format", ""))
    network = Network(account.thing)
    text = ",".join([*_spell(network), *paced(spell_setting(network.setting))])
    reference = _shelf.refer(text, Source(network, _shelf.name(text), True), _bulk(network))
    summary = account.after(say("Read {size}.", size=size_of(network)))
    return Reading(reference, len(network.edges), summary, account.alternatives)


DIRECTED = say("Each edge goes only from its first vertex to its second.")

UPLOAD = Upload(
    _read,
    formats=say(
        "Edges such as S-A:2 or A>G:4, an edge list, an adjacency list or matrix, Python or JSON, "
        "DOT, Mermaid, GML, GraphML, Pajek, DIMACS, or a Berkeley .test file."
    ),
    call=lambda reference: (
        say("Romania") if reference == romania.NAME else size_of(find_source(reference, None).network)
    ),
    built_in=(romania.NAME,),
    options={"directed": DIRECTED, "format": FORMAT},
    former=({"directed": "yes"}, {"directed": "no"}),
)
