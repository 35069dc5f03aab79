"""Named estimates, the weight, and what a search may claim under them."""

import json
from decimal import Decimal
from fractions import Fraction

import pytest
from click.testing import CliRunner

from solver import BadInput, Search, build
from solver.analysis.state_space import state_space_of
from solver.explain.ending import ending
from solver.mixins.proofs import proved
from solver.search import Budget, solve
from solver.search.guidance import guided
from tests.solver.trips import Trip, example
from webapp.cli.solve import solve_command


def told(problem, algorithm="astar", **options):
    search = Search(problem, algorithm, **options)
    return str(ending(search.puzzle, search.algorithm, search.finish()))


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
