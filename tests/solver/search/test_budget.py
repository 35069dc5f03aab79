"""A search stops at the first step that its verdicts put over the budget, however they are counted."""

from itertools import accumulate, pairwise

import pytest

from solver import Budget, Search, build
from solver.runtime.pace import pacing
from solver.search.facts import CHEAPER, SEEN, TAKEN, VERDICT


@pytest.mark.parametrize("convention", ["standard", "aima"])
@pytest.mark.parametrize("algorithm", ["bfs", "dfs", "dijkstra", "astar"])
def test_a_search_stops_once_its_states_reach_the_budget(algorithm, convention):
    garden = build("grid", {"grid": "open:25x25:1"})

    def steps(most):
        records = Search(garden, algorithm, Budget(states=most), convention).records()
        return [edges or () for event, _, edges in records if event == TAKEN]

    whole = steps(700)
    new = (sum(edge[VERDICT] not in (SEEN, CHEAPER) for edge in edges) for edges in whole)
    _, *held = accumulate(new, initial=1)
    for most in range(1, held[-2] + 1, 7):
        assert len(steps(most)) == 1 + next(step for step, states in enumerate(held) if states >= most)


def test_a_search_whose_every_move_makes_a_state_still_breathes_often():
    """Each of those costs an estimate, and others wait until the next breath."""
    held = []
    with pacing(held.append):
        Search(build("handkerchief", {"players": "30"}), "bfs", Budget(states=5000)).finish()
    assert 0 < max(after - before for before, after in pairwise(held)) <= 150
