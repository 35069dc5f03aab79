"""A proof holds only with the rules that it is about."""

import pytest

from solver import PUZZLES, build, solve
from solver.mixins.proofs import Proved, proved
from solver.puzzles.handkerchief import Handkerchief


@pytest.mark.parametrize("algorithm", ["astar", "idastar"])
def test_a_changed_estimate_loses_its_proof(algorithm):
    class Tripled(Handkerchief):
        def estimate(self, state):
            return 3 * super().estimate(state)

    honest = build("handkerchief", {"players": "5"})
    assert solve(honest, algorithm).optimal
    assert not solve(Tripled({"players": "5"}), algorithm).optimal
    assert not solve(honest.varied(estimate=lambda state: 3 * honest.estimate(state)), algorithm).optimal


def test_other_rules_lose_the_obstacle_that_was_proved_of_the_old_ones():
    class Swapping(PUZZLES["tiles"]):
        def moves(self, state):
            yield "swap", self.goal, 1

    given = {"board": "2,1,3,0"}
    tiles = build("tiles", given)
    assert solve(tiles, "bfs").status == solve(tiles, "astar", weight=2).status == "unsolvable"
    assert solve(Swapping(given), "bfs").moves == ("swap",)
    assert solve(tiles.varied(is_goal=lambda state: state != tiles.start), "bfs").cost == 1


def test_a_proof_is_kept_only_with_the_very_rules_that_it_is_about():
    class Free:
        def moves(self, state):
            return [(move, child, 0) for move, child, _ in super().moves(state)]

    tiles = PUZZLES["tiles"]
    assert proved(type("Renamed", (tiles,), {"name": "other"})({})).consistent
    assert proved(type("Mixed", (Free, tiles), {})({})) == Proved()
    assert proved(tiles({}).varied(estimate=tiles({"board": "2,1,3,0"}).estimate)) == Proved()
