"""The figures of a trial."""

import pytest

from solver.laboratory.trials import branching_factor

EDGES = "S-A:1,S-B:4,A-B:2,A-C:5,B-C:2,B-D:7,C-D:3,C-G:7,D-G:2"


def graph(estimates="S:7,A:8,B:1,C:4,D:2"):
    return {"puzzle": "graph", "parameters": {"edges": EDGES, "estimates": estimates}}


@pytest.mark.parametrize(("expanded", "depth", "b"), [(52, 5, 1.917), (14, 3, 2), (900, 900, 1), (7, 1, 7)])
def test_the_effective_branching_factor(expanded, depth, b):
    assert branching_factor(expanded, depth) == pytest.approx(b, abs=0.001)
