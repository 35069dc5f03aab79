"""What the painter is told of a graph. static/js/boards/graph/types.js describes it."""

from heapq import nlargest
from typing import TYPE_CHECKING

from solver.puzzles.graph.network import Network, paced
from solver.puzzles.graph.notation import spell_number

if TYPE_CHECKING:
    from solver.puzzles.graph import Graph

MOST_DRAWN_VERTICES = 200
MOST_DRAWN_EDGES = 1500


def is_drawn_whole(network: Network) -> bool:
    return len(network.names) <= MOST_DRAWN_VERTICES and len(network.edges) <= MOST_DRAWN_EDGES


def picture(graph: "Graph") -> dict[str, object]:
    network = graph.network
    common = {"start": graph.start, "goals": list(graph.targets), "romania": graph.is_romania}
    if not is_drawn_whole(network):
        return common | {"layers": _layers(graph)}
    edges = _edges(network)
    return common | {
        "names": network.names,
        "edges": edges,
        "estimates": [spell_number(graph.estimate(name)) for name in network.names]
        if graph.estimates
        else None,
        "places": [graph.places.get(name) for name in network.names],
        "dearest": spell_number(sum(nlargest(len(network.names) - 1, (edge.cost for edge in network.edges)))),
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


def _layers(graph: "Graph") -> list[list[str]]:
    """Too many edges to draw: only the vertices that can be reached, by how many moves away they are."""
    layers, seen = [[graph.start]], {graph.start}
    while True:
        children = (child for name in paced(layers[-1]) for _, child, _ in graph.moves(name))
        layer = list(dict.fromkeys(child for child in children if child not in seen))
        if not layer:
            return layers
        seen.update(layer)
        layers.append(layer)
