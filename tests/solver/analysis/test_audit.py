"""An estimate set against the true costs to go."""

import json
from math import dist

import pytest
from click.testing import CliRunner

from solver import build
from solver.analysis.audit import audit
from solver.analysis.state_space import state_space_of
from solver.mixins.proofs import proved
from solver.mixins.search import estimates_of
from solver.puzzle import as_puzzle
from solver.search import solve
from solver.search.guidance import guided
from webapp.cli.audit import audit_command

KNOWN = "--edges S-A:1,S-B:4,A-B:2,A-C:5,B-C:2,B-D:7,C-D:3,C-G:7,D-G:2 --estimates S:7,A:8,B:1,C:4,D:2"


def audited(line):
    result = CliRunner().invoke(audit_command, [*line.split(), "--json"], catch_exceptions=False)
    return json.loads(result.output)


def test_the_known_example_is_admissible_and_drops_on_three_moves():
    found = audited(f"graph {KNOWN}")
    assert (found["admissible"], found["consistent"], found["overestimates"]) == (True, False, [])
    assert found["drops"] == [{"from": before, "to": "B"} for before in "SAC"]
    assert audited(f"graph {KNOWN} --weight 1.25")["overestimates"] == [
        {"state": "A", "estimate": 10, "true": 9},
        {"state": "D", "estimate": 2.5, "true": 2},
    ]
    assert audited(f"graph {KNOWN} --estimate zero")["consistent"] is True


def test_only_twenty_of_each_are_listed():
    found = audited("handkerchief --players 5 --weight 2")
    assert len(found["overestimates"]) == len(found["drops"]) == 20


def test_what_the_start_cannot_reach_is_audited_too():
    assert audited("graph --edges S>G:1,X>G:1 --estimates X:9")["consistent"] is False


def test_a_goal_must_be_estimated_at_zero():
    found = audited("graph --edges S>G:1 --estimates S:1,G:1")
    assert (found["admissible"], found["consistent"], found["drops"]) == (False, False, [])


class Field:
    """Open ground, where the estimate and the sum of the steps are equal but for rounding."""

    start = 0, 0

    def moves(self, cell):
        ahead = [(cell[0] + x, cell[1] + y) for x, y in ((1, 0), (0, 1), (1, 1))]
        return [(str(other), other, dist(cell, other)) for other in ahead if max(other) <= 30]

    def is_goal(self, cell):
        return cell == (30, 30)

    def estimate(self, cell):
        return dist(cell, (30, 30))


def test_rounding_raises_no_alarm_but_a_hair_too_much_does():
    field = as_puzzle(Field())
    space = state_space_of(field)
    assert any(map(lambda state, true: field.estimate(state) > true, space.states, space.to_go))
    assert audit(field).consistent and solve(field, "astar").optimal
    assert audit(guided(field, weight="1.000001")).admissible is False


def test_exact_costs_are_compared_exactly():
    assert audited("graph --edges S>A:0.1,A>G:0.2 --estimates S:0.3,A:0.2")["consistent"] is True
    assert audited("graph --edges S>G:0.3 --estimates S:0.30000000000001")["admissible"] is False


@pytest.mark.parametrize("puzzle", [build("ladder"), build("handkerchief", {"players": "5"}), build("graph")])
def test_every_named_estimate_is_as_sound_as_it_says(puzzle):
    for name in estimates_of(puzzle):
        assert audit(guided(puzzle, name)).consistent == proved(guided(puzzle, name)).consistent
