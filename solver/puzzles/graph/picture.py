"""What the painter is told of a graph. static/js/boards/graph/types.js describes it."""

from heapq import nlargest
from itertools import islice
from math import isqrt
from typing import TYPE_CHECKING

from cachetools import LRUCache

from solver.pace import paced
from solver.puzzles.graph.network import Network
from solver.puzzles.graph.notation import spell_number
from solver.sharing import shared
from solver.survey import Survey

if TYPE_CHECKING:
    from solver.puzzles.graph import Graph

MOST_DRAWN_VERTICES = 150
MOST_DRAWN_EDGES = 1500
MOST_DOTS = 3000
MOST_COLUMNS = 150


def is_drawn_whole(network: Network) -> bool:
    return len(network.names) <= MOST_DRAWN_VERTICES and len(network.edges) <= MOST_DRAWN_EDGES


def picture(graph: "Graph") -> dict[str, object]:
    network = graph.network
    common = {
        "start": graph.start,
        "goals": list(graph.targets)[:MOST_DOTS],
        "size": len(network.names),
        "romania": graph.is_romania and graph.places == network.setting.places,
    }
    if not is_drawn_whole(network):
        columns = _sample(graph)
        names = [name for column in columns for name in column]
        bare: dict[str, object] = {"edges": [], "estimates": None, "places": [], "dear": ""}
        return common | bare | {"names": names, "layers": list(map(len, columns))}
    dearest = nlargest(isqrt(len(network.names)) + 1, (edge.cost for edge in network.edges))
    estimates = [spell_number(graph.estimate(name)) for name in network.names]
    return common | {
        "names": network.names,
        "edges": _edges(network),
        "estimates": estimates if graph.estimates else None,
        "places": [graph.places.get(name) for name in network.names],
        "dear": spell_number(round(sum(dearest), 3)),
    }


def _edges(network: Network) -> list[tuple[int, int, str, bool]]:
    """Two opposite edges that cost the same are drawn as one."""
    rank = network.rank
    costs = {(rank[tail], rank[head]): cost for tail in rank for _, head, cost in network.by_name[tail]}
    return [
        (tail, head, spell_number(cost), two_way)
        for (tail, head), cost in costs.items()
        if not (two_way := costs.get((head, tail)) == cost) or tail <= head
    ]


@shared(LRUCache(16), key=lambda graph: graph.fingerprint)
def _sample(graph: "Graph") -> list[list[str]]:
    """An even sample of the vertices in reach, with the goals, in columns by how many moves away."""
    reached = [(vertex, depth) for vertex, depth, _ in Survey(graph)]
    stride, deepest = len(reached) // MOST_DOTS + 1, reached[-1][1]
    goals = set(islice(graph.targets, MOST_DOTS))
    columns: dict[int, list[str]] = {}
    for count, (vertex, depth) in enumerate(paced(reached)):
        if not count % stride or vertex in goals:
            columns.setdefault(depth // (deepest // MOST_COLUMNS + 1), []).append(vertex)
    return list(columns.values())
