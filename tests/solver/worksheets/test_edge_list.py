"""A graph's edges in words."""

import pytest

from solver import Search, build
from solver.explain.trace import trace
from solver.worksheets.edge_list import edge_list


@pytest.mark.parametrize("algorithm", ["bfs", "dfs", "dijkstra", "bidirectional"])
def test_the_edges_listed_for_a_large_graph_give_the_same_trace(algorithm):
    ends = {"start": "v10", "goal": "v16"}
    edges = [f"v{at}-v{at + by}:2" for at in range(10, 70) for by in (1, 2)]
    whole = build("graph", {"edges": ",".join(edges), **ends})
    traced = trace(Search(whole, algorithm))
    listed, is_whole = edge_list(whole, traced)
    part = build("graph", {"edges": ",".join(f"{it.tail}-{it.head}:{it.cost}" for it in listed), **ends})
    assert not is_whole
    assert trace(Search(part, algorithm)).rows == traced.rows
