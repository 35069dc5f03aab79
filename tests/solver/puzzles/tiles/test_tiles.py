import json
from collections import Counter
from itertools import permutations

import pytest

from solver import BadInput, Budget, build, coach, replay, solve
from solver.analysis.audit import audit
from solver.explain.ending import ending
from solver.instances.seeds import DIFFICULTIES, generate
from solver.puzzles import pack_of
from solver.puzzles.tiles import distances
from solver.search.algorithms.astar import ASTAR
from solver.search.guidance import guided
from webapp.cli.main import main

HARDEST = "8,6,7,2,5,4,3,0,1"


def tiles(board, **more):
    return build("tiles", {"board": board, **more})


def test_the_known_answers(capsys):
    classic = build("tiles")
    assert [guided(classic, name).estimate(classic.start) for name in ("misplaced", "manhattan")] == [8, 18]
    assert solve(classic).cost == solve(classic, "idastar").cost == 26
    assert solve(tiles(HARDEST)).cost == 31
    assert main(["solve", "tiles", "--board", "4,1,2,5,0,3", "--width", "3", "--json"]) == 0
    answer = json.loads(capsys.readouterr().out)
    assert (answer["moves"], answer["optimal"]) == (["5", "4", "1", "2", "3"], True)


def test_the_table_has_every_position_and_the_coach_is_exact_on_the_hardest():
    puzzle = tiles(HARDEST)
    depths = Counter(distances._slides_to(puzzle.tray, puzzle.goal).values())
    assert (depths.total(), max(depths), depths[31]) == (181_440, 31, 2)
    assert {coach.prospect(puzzle, child).cost for _, child, _ in puzzle.moves(puzzle.start)} == {30}


@pytest.mark.parametrize("name", ["misplaced", "manhattan", "conflict"])
@pytest.mark.parametrize("given", [{"width": "3"}, {"width": "2", "goal": "3,0,5,1,2,4"}])
def test_each_estimate_is_consistent(name, given):
    board = given.get("goal", "1,2,3,4,5,0")
    found = audit(guided(tiles(board, **given), name))
    assert (found.admissible, found.consistent, found.states) == (True, True, 360)


def test_three_reversed_tiles_cost_two_detours_and_not_three():
    puzzle = tiles("3,2,1,4,5,6,8,7,0")
    assert puzzle.estimate(puzzle.start) - guided(puzzle, "manhattan").estimate(puzzle.start) == 4 + 2


@pytest.mark.parametrize("board", ["2,1,3,0", "1,2,3,4,5,6,8,7,0", "1,2,3,4,5,6,7,8,9,10,11,12,13,15,14,0"])
def test_the_wrong_parity_is_refused_at_once_with_its_reason(board):
    outcome = solve(tiles(board))
    assert (outcome.status, outcome.expanded) == ("unsolvable", 0)
    assert "parity" in str(ending(tiles(board), ASTAR, outcome))


def test_parity_agrees_with_a_search_on_every_small_board():
    for width in "23":
        goal = tiles("1,2,3,4,5,0", width=width)
        reachable = distances._slides_to(goal.tray, goal.goal)
        for board in map(bytes, permutations(range(6))):
            assert (goal.at(board).obstacle() is None) == (board in reachable)


def test_past_the_budget_only_a_floor_is_claimed():
    puzzle = tiles("0,12,9,13,15,11,10,14,3,7,2,5,4,8,6,1")
    outcome = solve(puzzle, budget=Budget(states=2000))
    assert outcome.status == "limit" and puzzle.estimate(puzzle.start) <= outcome.at_least <= 80
    assert f"at least {outcome.at_least} slides" in str(ending(puzzle, ASTAR, outcome))


@pytest.mark.parametrize(
    "typed",
    [
        "1 2 3/4 5 6/7 _ 8",
        "123456708",
        "[[1, 2, 3], [4, 5, 6], [7, 0, 8]]",
        "１，２，３，４，５，６，７，０，８",
    ],
)
def test_a_board_as_people_type_it(typed):
    assert tiles(typed).parameters == {"board": "1,2,3,4,5,6,7,0,8"}


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        ({"board": "1,2,0"}, "This lists 3"),
        ({"board": "1,1,3,0"}, "1 is there more than once, and 2 is missing"),
        ({"board": "1,2,9,0"}, "“9” is not one"),
        ({"board": "1,2,3,4,5,0"}, "width must be given as 2 / 3"),
        ({"board": "1,2,3,0", "goal": "1,2,3,4,5,0"}, "the same size"),
    ],
)
def test_bad_input_names_its_cause(given, cause):
    with pytest.raises(BadInput, match=cause):
        build("tiles", given)


def test_a_tile_that_is_not_beside_the_gap_stays():
    with pytest.raises(BadInput, match="Those that can slide are 2, 3, 5, 6"):
        replay(build("tiles"), "7")


@pytest.mark.parametrize("name", ["tiles", "grid"])
def test_ten_levels_and_graded_seeds(name):
    assert len({build(name, level.parameters).key for level in pack_of(name).levels}) == 10
    totals = [
        sum(len(solve(build(name, generate(name, seed, difficulty))).moves) for seed in range(8))
        for difficulty in DIFFICULTIES
    ]
    assert totals == sorted(set(totals))
