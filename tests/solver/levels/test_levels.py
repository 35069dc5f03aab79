"""Each puzzle's levels."""

from itertools import accumulate

import pytest

from solver import PUZZLES, BadInput, Budget, build, replay, solve
from solver.instances.seeds import spell_out
from solver.puzzles import pack_of
from solver.puzzles.maze import Maze
from tests.classics import CLASSICS

COACH = Budget(states=300_000, moves=300_000)


@pytest.mark.parametrize("name", PUZZLES)
def test_every_level_has_a_best_unless_that_is_its_secret(name):
    for level in pack_of(name).levels:
        outcome = solve(build(name, level.parameters), budget=COACH)
        assert outcome.optimal or (level.secret and outcome.status == "unsolvable")


@pytest.mark.parametrize("name", CLASSICS)
def test_levels_rise_from_a_few_moves_through_the_classic(name):
    levels = pack_of(name).levels
    puzzles = [build(name, level.parameters) for level in levels]
    outcomes = [solve(puzzle, budget=COACH) for puzzle in puzzles]
    assert len({puzzle.key for puzzle in puzzles}) == len(levels) >= 10
    assert build(name).key in [puzzle.key for puzzle in puzzles]
    lengths = [len(outcome.moves) for outcome in outcomes if outcome.optimal]
    assert min(lengths) == lengths[0] in (2, 3)
    assert max(lengths) == lengths[-1] >= 10
    for length, longest in zip(lengths[1:], accumulate(lengths, max), strict=False):
        assert length - longest <= max(3, longest / 3), lengths


@pytest.mark.parametrize("name", [name for name in PUZZLES if pack_of(name).tour])
def test_the_tour_is_a_best_way_through_the_first_level(name):
    puzzle = build(name, pack_of(name).levels[0].parameters)
    attempt = replay(
        puzzle, [*(move for move, _, _ in puzzle.opening), *(stop.move for stop in pack_of(name).tour)]
    )
    assert attempt.solved and attempt.cost == solve(puzzle).cost


def test_the_secret_burrows_are_one_of_each():
    secrets = [build("rabbit", level.parameters) for level in pack_of("rabbit").levels if level.secret]
    assert sorted(solve(puzzle).status for puzzle in secrets) == ["solved", "unsolvable"]


def test_a_puzzle_with_no_module_has_its_classic_as_the_only_level(monkeypatch):
    monkeypatch.setitem(PUZZLES, "fifth", type("Fifth", (Maze,), {"name": "fifth"}))
    assert [level.parameters for level in pack_of("fifth").levels] == [{}]
    assert spell_out("fifth", {"start": "4"}) == {"start": "4"}
    with pytest.raises(BadInput, match="no maker of new puzzles"):
        spell_out("fifth", {"seed": "1"})
