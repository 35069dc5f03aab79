"""Named estimates, the weight, the audit, and what a search may claim under them."""

import json
from decimal import Decimal
from fractions import Fraction
from math import dist

import pytest
from click.testing import CliRunner

from solver import BadInput, Search, build
from solver.analysis.audit import audit
from solver.analysis.state_space import state_space_of
from solver.explain.ending import ending
from solver.mixins.proofs import proved
from solver.mixins.search import estimates_of
from solver.puzzle import as_puzzle
from solver.search import Budget, solve
from solver.search.guidance import guided
from tests.solver.trips import Trip, example
from webapp.cli.audit import audit_command
from webapp.cli.solve import solve_command

KNOWN = "--edges S-A:1,S-B:4,A-B:2,A-C:5,B-C:2,B-D:7,C-D:3,C-G:7,D-G:2 --estimates S:7,A:8,B:1,C:4,D:2"


def audited(line):
    result = CliRunner().invoke(audit_command, [*line.split(), "--json"], catch_exceptions=False)
    return json.loads(result.output)


def told(problem, algorithm="astar", **options):
    search = Search(problem, algorithm, **options)
    return str(ending(search.puzzle, search.algorithm, search.finish()))


def test_the_known_example_is_admissible_and_drops_on_three_moves():
    found = audited(f"graph {KNOWN}")
    assert (found["admissible"], found["consistent"], found["overestimates"]) == (True, False, [])
    assert found["drops"] == [{"from": before, "to": "B"} for before in "SAC"]
    assert audited(f"graph {KNOWN} --weight 1.25")["overestimates"] == [
        {"state": "A", "estimate": 10, "true": 9},
        {"state": "D", "estimate": 2.5, "true": 2},
    ]
    assert audited(f"graph {KNOWN} --estimate zero")["consistent"] is True


def test_solve_takes_an_estimate_and_a_weight():
    def solved(line):
        return json.loads(CliRunner().invoke(solve_command, f"graph {line} --json".split()).output)

    plain, zero, heavy = (
        solved(f"--algorithm astar {flag}") for flag in ("", "--estimate zero", "--weight 2")
    )
    assert [(one["cost"], one["optimal"]) for one in (plain, zero, heavy)] == [(418, True)] * 2 + [
        (450, False)
    ]
    assert zero["expanded"] == solved("")["expanded"] > plain["expanded"] > heavy["expanded"]
    assert "multiplied by 2," in heavy["message"]
    assert solved("--algorithm astar --max-states 3")["at_least"] == 393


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


@pytest.mark.parametrize("kind", [int, float, Decimal, Fraction])
@pytest.mark.parametrize("is_whole", [True, False])
def test_a_weight_suits_costs_of_every_kind(kind, is_whole):
    trip = example()
    trip.roads = {town: {to: kind(int(n)) for to, n in roads.items()} for town, roads in trip.roads.items()}
    whole = trip.estimate
    trip.estimate = whole if is_whole else lambda town: kind(whole(town))
    outcomes = [solve(trip, "astar", weight=weight) for weight in (0, "0.5", 1, "2.5")]
    assert [(outcome.cost, outcome.optimal) for outcome in outcomes] == [(10, True)] * 3 + [(13, False)]
    assert solve(trip, "idastar", weight="0.3").optimal


def test_a_weight_keeps_ties_exact():
    graph = guided(build("graph", {"edges": "S>A:11,S>B:0", "estimates": "A:1,B:11"}), weight="1.1")
    assert 11 + graph.estimate("A") == 0 + graph.estimate("B") == Decimal("12.1")


def test_a_light_weight_keeps_a_proof_and_a_heavy_one_is_judged_by_the_audit():
    circle = build("handkerchief", {"players": "20"})
    assert proved(guided(circle, weight="0.9")).consistent and proved(guided(circle, "zero", 9)).consistent
    assert proved(guided(circle, weight="1.1")).admissible is None
    timid = build("graph", {"edges": "S-A:4,A-G:4,S-G:9", "estimates": "S:4,A:2"})
    assert [solve(timid, "astar", weight=weight).optimal for weight in (2, "2.1")] == [True, False]
    bold = build("graph", {"edges": "S-A:4,A-G:4,S-G:9", "estimates": "A:8"})
    assert [solve(bold, "astar", weight=weight).optimal for weight in (1, "0.5")] == [False, True]


def test_the_ending_says_why_a_route_is_not_claimed():
    assert "and this search never expands a state twice" in told(example(), convention="cs188")
    assert "not admissible" in told(Trip("S>A:1,A>G:1,S>G:3", {"A": 5}))
    assert "multiplied by 1.5," in told(build("handkerchief", {"players": "20"}), weight="1.5")


@pytest.mark.parametrize("algorithm", ["dijkstra", "astar", "idastar"])
def test_at_the_budget_a_floor_under_the_cost_is_proved(algorithm):
    circle = build("handkerchief", {"players": "6"})
    floors = [solve(circle, algorithm, Budget(states), weight="0.5").at_least for states in (5, 30, 150)]
    assert floors == sorted(floors) and floors[0] < floors[-1] <= 48
    assert f"at least {floors[0]:g} metres" in told(circle, algorithm, budget=Budget(5), weight="0.5")


def test_an_unsound_or_greedy_search_proves_no_floor():
    circle = build("handkerchief", {"players": "5"})
    for algorithm, weight in ("astar", 3), ("greedy", 1):
        outcome = solve(circle, algorithm, Budget(3), weight=weight)
        assert (outcome.status, outcome.at_least) == ("limit", None)


def test_guidance_is_no_part_of_the_instance():
    ladder = build("ladder")
    other = guided(ladder, "zero", 2)
    assert (other.key, other.parameters) == (ladder.key, ladder.parameters)
    assert (other.estimate("hit"), ladder.estimate("hit")) == (0, 3)
    assert state_space_of(other) is state_space_of(build("ladder"))
    assert state_space_of(ladder.varied(is_goal=lambda word: True)) is not state_space_of(ladder)


@pytest.mark.parametrize("puzzle", [build("ladder"), build("handkerchief", {"players": "5"}), build("graph")])
def test_every_named_estimate_is_as_sound_as_it_says(puzzle):
    for name in estimates_of(puzzle):
        assert audit(guided(puzzle, name)).consistent == proved(guided(puzzle, name)).consistent


@pytest.mark.parametrize(
    ("name", "options", "code"),
    [
        *(("ladder", {"weight": typed}, "bad-weight") for typed in ("-1", "nan", "1e9", "1001", "1,5", ".")),
        ("ladder", {"estimate": "manhattan"}, "unknown-rules"),
        ("maze", {"weight": "2"}, "no-estimate"),
    ],
)
def test_bad_guidance_is_refused(name, options, code):
    with pytest.raises(BadInput) as refusal:
        Search(build(name), **options)
    assert refusal.value.code == code
