"""Three things are enough, and "optimal" is said only when it is known."""

import inspect
from fractions import Fraction
from types import SimpleNamespace

import pytest

from solver import BadInput, Budget, Problem, Search, build, coach, replay, solve
from solver.analysis.audit import audit
from solver.explain.ending import ending
from solver.search import offered
from tests.released import subclasses
from tests.solver.trips import Trip, example


class Jugs(Problem):
    start = (0, 0)

    def moves(self, jugs):
        small, large = jugs
        poured = min(small, 5 - large)
        yield "fill small", (3, large)
        yield "empty large", (small, 0)
        yield "pour", (small - poured, large + poured)

    def is_goal(self, jugs):
        return jugs[1] == 4


def test_a_problem_fits_on_one_screen():
    assert len(inspect.getsource(Problem).splitlines()) <= 30


def test_a_bare_problem_is_solved_searched_and_replayed():
    best = solve(Jugs())
    assert (best.cost, best.optimal) == (8, True)
    assert replay(Jugs(), ", ".join(best.moves)).solved
    assert next(iter(Search(Jugs(), "bfs"))).state == (0, 0)
    assert offered(Search(Jugs()).puzzle) == ["dijkstra", "bfs", "dfs", "ids", "dls"]
    with pytest.raises(BadInput, match=r"Move 1: “drink” is not a move from here\. The moves are fill small"):
        replay(Jugs(), "drink")


def test_any_object_with_the_three_will_do():
    endless = SimpleNamespace(
        start=1, moves=lambda n: [("+", n + 1), ("×", n * 2)], is_goal=lambda n: n == 10
    )
    assert [(solve(endless, name).cost, solve(endless, name).optimal) for name in ("bfs", "ids", "ucs")] == [
        (4, True)
    ] * 3
    with pytest.raises(BadInput, match="has no is_goal"):
        solve(SimpleNamespace(start=1, moves=endless.moves))


def test_costs_need_not_be_whole_but_must_not_be_negative():
    thirds = SimpleNamespace(
        start=0, moves=lambda n: [("on", n + 1, Fraction(1, 3))], is_goal=lambda n: n == 3
    )
    assert solve(thirds).cost == 1
    with pytest.raises(BadInput, match="The move G has a negative cost"):
        solve(Trip("S>G:-1"))


def test_weighted_moves_are_noticed_though_nobody_declared_them():
    class Forgot(subclasses.Weighted):
        algorithms = ("bfs",)
        equal_costs = True

    puzzle = Forgot({"goal": "23"})
    fewest = solve(puzzle)
    assert (fewest.cost, fewest.optimal) == (28, False)
    assert "Best possible" not in str(ending(puzzle, Search(puzzle).algorithm, fewest))
    assert (coach.best(puzzle).cost, coach.best(puzzle).optimal) == (22, True)


def test_an_estimate_that_cannot_be_checked_to_the_end_earns_no_claim(monkeypatch):
    monkeypatch.setattr("solver.analysis.survey.Survey.__init__.__defaults__", (100,))
    endless = SimpleNamespace(
        start=0, moves=lambda n: [("on", n + 1)], is_goal=lambda n: n == 5, estimate=lambda n: max(5 - n, 0)
    )
    assert (solve(endless, "astar").cost, solve(endless, "astar").optimal) == (5, False)


def test_the_audit_names_what_is_wrong():
    found = audit(Search(example()).puzzle)
    assert (found.admissible, found.consistent, found.overestimates) == (True, False, [])
    assert sorted(found.drops) == [("A", "B"), ("C", "B"), ("S", "B")]
    assert audit(Search(Trip("S>A:1,A>G:1", {"A": 3})).puzzle).overestimates == [("A", 3, 1)]


@pytest.mark.parametrize(
    ("algorithm", "convention", "order", "cost", "optimal", "expanded"),
    [
        ("bfs", "standard", "SABCDG", 13, False, 6),
        ("bfs", "cs188", "SABCDG", 13, False, 5),
        ("bfs", "aima", "SABC", 13, False, 4),
        ("bfs", "tree", 18, 13, False, 17),
        ("dfs", "standard", "SBDG", 13, False, 4),
        ("dfs", "cs188", "SABCDG", 10, False, 5),
        ("dfs", "aima", "SABCDG", 10, False, 5),
        ("dijkstra", "standard", "SABCDG", 10, True, 6),
        ("ucs", "cs188", "SABCDG", 10, True, 5),
        ("dijkstra", "aima", "SABBCCDDG", 10, True, 8),
        ("dijkstra", "tree", 85, 10, True, 84),
        *[("greedy", name, "SBDG", 13, False, 3) for name in ("cs188", "aima", "tree")],
        ("greedy", "standard", "SBDG", 13, False, 4),
        ("astar", "standard", "SBABCDG", 10, True, 7),
        ("astar", "cs188", "SBACDG", 11, False, 5),
        ("astar", "aima", "SBABCCDG", 10, True, 7),
        ("astar", "tree", 14, 10, True, 13),
        ("ids", "cs188", "SSABSABCBACDSABCDCBDG", 13, False, 21),
        ("idastar", "cs188", "SBSABCBSABCDG", 10, True, 13),
    ],
)
def test_each_course_gets_its_own_answer(algorithm, convention, order, cost, optimal, expanded):
    taken = []
    outcome = Search(example(), algorithm, convention=convention).finish(taken)
    assert ("".join(taken) if isinstance(order, str) else len(taken)) == order
    assert (outcome.cost, outcome.optimal, outcome.expanded) == (cost, optimal, expanded)


def test_only_a_search_that_has_looked_everywhere_says_impossible():
    cut_off = Trip("S-A,A-B,B-S,C-G", {"S": 1})
    statuses = {name: solve(cut_off, name).status for name in offered(Search(cut_off).puzzle)}
    assert statuses.pop("hill") == "limit"  # It alone leaves a child out.
    assert set(statuses.values()) == {"unsolvable"}
    assert solve(cut_off, "dfs", Budget(states=500), "tree").status == "limit"
    # A search that keeps only a few children loses the way to G, in whichever place it comes.
    for way in "ABCDEF":
        fan = Trip(",".join([*(f"S>{town}" for town in "ABCDEF"), f"{way}>G"]), {way: 1})
        assert "unsolvable" not in {solve(fan, name).status for name in offered(Search(fan).puzzle)}


def test_a_deepening_search_rules_out_only_its_finished_rounds():
    maze = build("maze", {"start": "4", "target": "11"})
    ruled_out = [solve(maze, "ids", Budget(states=most)).ruled_out for most in range(3, 90)]
    assert {moves for moves in ruled_out if moves is not None} == set(range(6))
