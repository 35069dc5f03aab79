import json
import os
import shlex
import subprocess
import sys

import networkx
import pytest

from solver import Budget, build, solve
from solver.instances.seeds import DIFFICULTIES, LARGEST_SEED, generate, spell_out
from solver.puzzles.ladder.wordlists import built_in
from tests.classics import CLASSICS
from tests.server import ROOT
from webapp.cli.main import main

COACH = Budget(states=300_000, moves=300_000)


@pytest.mark.parametrize("name", CLASSICS)
def test_new_puzzles_are_solvable_unsolved_varied_and_graded(name):
    totals = []
    for difficulty in DIFFICULTIES:
        puzzles = [build(name, generate(name, seed, difficulty)) for seed in [*range(29), LARGEST_SEED]]
        outcomes = [solve(puzzle, budget=COACH) for puzzle in puzzles]
        assert all(outcome.optimal and len(outcome.moves) >= 3 for outcome in outcomes)
        assert len({puzzle.key for puzzle in puzzles}) >= 20
        totals.append(sum(len(outcome.moves) for outcome in outcomes))
    assert totals == sorted(set(totals))


def test_a_new_ladder_has_everyday_ends_and_is_played_on_all_of_english():
    for difficulty in DIFFICULTIES:
        made = generate("ladder", 7, difficulty)
        assert {made["begin"], made["end"]} <= built_in("common").words
        assert made["words"] == "english"


def test_a_seed_makes_the_same_puzzle_in_every_process():
    script = (
        "from tests.classics import CLASSICS; from solver.instances.seeds import DIFFICULTIES, generate;"
        "print([generate(name, 2012, difficulty) for name in CLASSICS for difficulty in DIFFICULTIES])"
    )
    here = str([generate(name, 2012, difficulty) for name in CLASSICS for difficulty in DIFFICULTIES])
    for hash_seed in "12":
        environment = os.environ | {"PYTHONHASHSEED": hash_seed}
        printed = subprocess.check_output(
            [sys.executable, "-c", script], cwd=ROOT, env=environment, text=True
        )
        assert printed.strip() == here


def test_seeds_that_are_already_in_links_keep_their_puzzles():
    assert generate("rabbit", 0, "easy") == {"holes": "5", "tunnels": "1-2,2-3,3-4,3-5"}
    assert generate("maze", 0, "hard") == {"start": "66", "target": "360", "roads": "+7,/2,*3,-6"}
    assert generate("handkerchief", 0, "medium") == {"players": "6", "from": "6520143"}


@pytest.mark.parametrize(
    ("shape", "graph"),
    [
        ("row:50", networkx.path_graph(50)),
        ("Ring: 20", networkx.cycle_graph(20)),
        ("grid:4×5", networkx.grid_2d_graph(4, 5)),
        ("spider:5x1", networkx.star_graph(5)),
        ("spider:3x2", networkx.Graph(["ab", "bc", "ad", "de", "af", "fg"])),
    ],
)
def test_shapes(shape, graph):
    burrow = build("rabbit", spell_out("rabbit", {"shape": shape}))
    assert networkx.is_isomorphic(networkx.Graph(burrow.tunnels), graph)


@pytest.mark.parametrize(
    ("flags", "cost"),
    [
        ("--shape ring:6", None),
        ("--shape ring:6 --hunters 2", 4),
        ("--shape grid:3x3 --hunters 2", 10),
        ("--shape spider:3x3 --hunters 2", 6),
    ],
)
def test_shapes_at_the_terminal(flags, cost, capsys):
    assert main(["solve", "rabbit", "--json", *flags.split()]) == 0
    assert json.loads(capsys.readouterr().out)["cost"] == cost


@pytest.mark.parametrize("name", CLASSICS)
def test_the_terminal_spells_out_a_seed_as_flags_that_give_the_same_answer(name, capsys):
    assert main(["solve", name, "--seed", "5", "--difficulty", "Hard"]) == 0
    made, *seeded = capsys.readouterr().out.splitlines()
    assert main(["solve", name, *shlex.split(made.removeprefix("This seed makes: "))]) == 0
    assert capsys.readouterr().out.splitlines()[:3] == seeded[:3]


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("rabbit --shape blob:3", "shape must be like row:5"),
        ("rabbit --shape ring:2", "Holes must be a whole number from 3 to 20"),
        ("rabbit --shape grid:5x5", "That shape has 25 holes"),
        ("rabbit --shape row:21 --hunters 2", "holes must be from 2 to 20"),
        ("rabbit --shape ring:6 --holes 7", "shape already decides holes"),
        ("rabbit --holes 4 --tunnels 1-2,2-4", "Hole 3 has no tunnel"),
        ("maze --shape ring:6", "--shape is not a parameter of maze"),
        ("maze --seed 1 --start 4", "seed already decides start"),
        ("maze --seed -1", "seed must be a whole number from 0 to 999,999,999"),
        ("maze --difficulty easy", "seed must be a whole number"),
        ("maze --seed 1 --difficulty brutal", "difficulty must be one of easy, medium, hard"),
        ("maze --roads +7,+7,*3,-5", "four different sums"),
        ("maze --roads +7,/0,*3,-5", "from 1 to 1,000"),
        ("maze --roads +7,/2,*3,-1001", "from 1 to 1,000"),
    ],
)
def test_bad_input_is_one_line_that_names_the_cause(command, cause, capsys):
    assert main(["solve", *command.split()]) == 2
    [line] = capsys.readouterr().err.splitlines()
    assert cause in line


@pytest.mark.parametrize(
    "roads",
    [
        "+7 ÷2 ×3 −5",
        "＋７，／２，＊３，－５",
        "+ 7; : 2; x 3; – 5",
        " 7,/2,*3,-5",
        "+7/2*3-5",
        "➕7 ➗2 ✖️3 ➖5",
    ],
)
def test_roads_however_their_signs_are_typed(roads):
    assert build("maze", {"roads": roads}).key == build("maze").key


def test_a_thousand_may_have_its_comma():
    assert build("maze", {"roads": "+1,000, /2, *1,000,-5"}).parameters["roads"] == "+1000,/2,*1000,-5"
