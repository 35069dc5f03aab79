"""A starter's lines, put in order."""

import ast
from random import Random

import pytest

from solver import build, replay, solve
from solver.coach.attempt import MOST_MOVES
from solver.text import BadInput
from solver.usercode.checker.check import check_source
from solver.usercode.checker.lines import flaw_in, next_line, solution_by
from solver.usercode.starters import STARTERS, program_of
from tests.starters import ORDERS, filled


def source_of(program, order):
    return program.source(program.shuffled[letter] for letter in order)


def is_right_by_the_checker(program, order):
    checked = check_source(source_of(program, order))
    return not checked.errors and checked.verdicts[0].is_right


@pytest.mark.parametrize("name", STARTERS)
def test_the_letters_of_a_hand_in_still_spell_the_finished_starter(name):
    program = STARTERS[name]
    assert ast.dump(ast.parse(source_of(program, ORDERS[name]))) == ast.dump(ast.parse(filled(name)))
    assert not flaw_in(program, ORDERS[name]) and flaw_in(program, "".join(program.shuffled))


@pytest.mark.parametrize("name", STARTERS)
def test_with_two_neighbours_swapped_it_is_right_just_when_the_checker_says_so(name):
    program, right = STARTERS[name], ORDERS[name]
    orders = [right[:at] + right[at + 1] + right[at] + right[at + 2 :] for at in range(len(right) - 1)]
    verdicts = [not flaw_in(program, order) for order in orders]
    assert verdicts == [is_right_by_the_checker(program, order) for order in orders]
    assert set(verdicts) == {True, False}


@pytest.mark.parametrize(
    ("name", "order", "code", "at", "told"),
    [
        ("bfs", "bfd", "unfinished", None, "6 lines are not placed yet."),
        ("bfs", "bfdgeiahc", "undefined", 3, "“for child in graph[state]:” uses state, but no line"),
        ("bfs", "bdeigahcf", "undefined", 3, "return route_to(goal, came_from)” uses came_from"),
        ("bfs", "bfedigahc", "indented", 2, "it belongs inside “while queue:”"),
        ("astar", "ibedkhclfagj", "wrong", 10, "It gave S → A → G, which costs 3."),
        ("astar", "ibedclfagjkh", "wrong", 8, "It gave S → A → G, which costs 3."),
        ("astar", "ibedclfajghk", "wrong", 10, "It returned None."),
    ],
)
def test_a_wrong_order_gets_its_reason_and_its_line(name, order, code, at, told):
    flaw = flaw_in(STARTERS[name], order)
    assert (flaw.code, flaw.at, bool(flaw.case)) == (code, at, code == "wrong")
    assert told in " ".join(map(str, flaw.told))


@pytest.mark.parametrize("name", STARTERS)
def test_hints_mend_any_order(name):
    program = STARTERS[name]
    order = Random(name).sample(list(program.shuffled), 7)
    for _ in program.lines:
        if hint := next_line(program, "".join(order)):
            order = [letter for letter in order if letter != hint[1]]
            order.insert(*hint)
    assert not flaw_in(program, "".join(order)) and not next_line(program, "".join(order))


def test_an_order_is_only_ever_letters():
    assert not flaw_in(STARTERS["bfs"], "b, f, d, e, i, g, a, h, c\n__import__('os')")
    with pytest.raises(BadInput, match="no program to write for “greedy”"):
        program_of("greedy")


@pytest.mark.parametrize(
    ("name", "puzzle"), [("bfs", "rabbit"), ("dijkstra", "graph"), ("astar", "handkerchief")]
)
def test_a_right_order_solves_a_real_puzzle(name, puzzle):
    puzzle = build(puzzle, {})
    attempt = replay(puzzle, ",".join(solution_by(STARTERS[name], ORDERS[name], puzzle).moves))
    assert attempt.solved and attempt.cost == solve(puzzle).cost


@pytest.mark.parametrize("name", STARTERS)
def test_it_is_the_search_that_the_chapters_teach(name):
    """The estimate is admissible but not consistent, so A* must take C again when it is found cheaper."""
    puzzle = build("graph", {"edges": "S>A:1,S>B:1,A>C:1,B>C:2,C>G:3", "estimates": "A:4"})
    solution, taught = (
        solution_by(STARTERS[name], ORDERS[name], puzzle),
        solve(puzzle, name, convention="standard"),
    )
    assert solution.moves == list(taught.moves)


def test_it_counts_states_as_watch_does_and_gives_up_on_a_large_puzzle():
    romania = build("graph", {})
    assert (
        solution_by(STARTERS["astar"], ORDERS["astar"], romania).expanded == solve(romania, "astar").expanded
    )
    assert solution_by(STARTERS["dfs"], ORDERS["dfs"], build("tiles", {})).moves is None
    tiles = build("tiles", {"board": "1,7,2,6,4,8,0,5,3"})
    assert len(solution_by(STARTERS["dfs"], ORDERS["dfs"], tiles).moves) == MOST_MOVES
