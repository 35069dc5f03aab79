"""Grids as courses, programs and spreadsheets write them."""

import json

import pytest

from solver import BadInput, build, solve
from solver.files.formats import Question
from solver.files.store import hash_of
from solver.puzzles.grid.ground import LONGEST_SIDE
from solver.puzzles.grid.sources import UPLOAD
from webapp.cli.main import main


def read(text, **options):
    return UPLOAD.read(text.encode(), options)


BEND = "S../xx./G.."
LAYOUT = "%%%%\n%P %\n%%.%\n%%%%"
FILES = {
    "S and E": ("#####\n#S.E#\n#####", "xxxxx/xS.Gx/xxxxx"),
    "0 and 1 with A and B": ("A,0,0\n1,1,0\nB,0,0", BEND),
    "0 and 1 with S and G": ("S,1,G\n0,1,0", "SxG/.x."),
    "packed 0 and 1 with letters": ("S00\n110\nG00", BEND),
    "2 and 3 for the ends": ("2 0 0\n1 1 0\n3 0 0", BEND),
    "a mouse and its cheese": ("M . .\n# # .\nC . .", BEND),
    "small letters": ("r 0 0\n1 1 0\ne 0 0", BEND),
    "walled in, with no ends": ("#####\n#   #\n#####", "xxxxx/xS.Gx/xxxxx"),
    "X and O": ("AOO\nXXO\nBOO", BEND),
    "O for obstacles": ("S..\nOO.\nG..", BEND),
    "# and 0": ("S00\n##0\nG00", BEND),
    "blank cells": ("S,,#\n#,,#\n#,,G", "S.x/x.x/x.G"),
    "blank cells and 1": ("S;;\n1;1;\nG;;", BEND),
    "spaces for floor": ("S  #\n## #\nG  #", "S..x/xx.x/G..x"),
    "trimmed spaces": ("####\nS\n## #\nE", "xxxx/S.../xx.x/G..."),
    "spaced marks": ("S . .\n# # .\nG . .", BEND),
    "spaced marks and blank floor": ("S     #\n# #   #\nE     #", "S..x/xx.x/G..x"),
    "drawn with lines": ("+-+-+\nS | E\n+   +", "xxxxx/S.x.G/x...x"),
    "two gaps": ("# ###\n#   #\n### #", "xSxxx/x...x/xxxGx"),
    "characters": ("maze = [['S', ' ', ' '],\n ['#', '#', ' '],  # a wall\n ['E', ' ', ' ']]", BEND),
    "strings": ('maze = [\n  "S..",\n  "##.",\n  "G..",\n]', BEND),
    "lists of strings": ('[list("S.."), list("##."), list("G..")]', BEND),
    "one long string": ('maze = """\nS..\n##.\nG..\n"""', BEND),
    "C": ("int maze[2][3] = {\n{0, 0, 1}, // top\n{1, 0, 0}};", "..x/x.."),
    "numpy, printed": ("[[0. 0. 1.]\n [1. 0. 0.]]", "..x/x.."),
    "numpy, shown": ("array([[0, 0, 1],\n       [1, 0, 0]], dtype=int8)", "..x/x.."),
    "numpy, saved": (
        "# my maze\n0.000000e+00 1.000000e+00\n0.0e+00 0.0e+00",
        ".x/..",
    ),
    "pandas": (",0,1,2,3\n0,0,0,0,1\n1,1,0,0,0\n2,1,0,0,0\n3,1,0,0,0", "...x/x.../x.../x..."),
    "a last row of mud": ("S..\n..G\n123", "S../..G/123"),
    "counts and ends": ("3 3\n0 0\n2 2\n0 0 0\n1 1 0\n0 0 0", "S../xx./..G"),
    "costs, to E": ("S 2 3\n# 1 E", "S23/x1G"),
    "full width": ("Ｓ，０，0E+00\n１，１，０\nＧ，０，０", BEND),
    "costs": ("1 9 1\n2 3 1", "191/231"),
    "counts": ("2 3\n0 0 1\n1 0 0", "..x/x.."),
    "counts over marks": ("3 3\nS..\n##.\nG..", BEND),
    "a title and a legend": ("Maze one\n\nS..\n##.\nG..\n\n# is a wall", BEND),
    "named ends": (
        json.dumps({"maze": [[0, 0, 0], [1, 1, 0], [0, 0, 0]][:2], "start": [0, 2], "goal": [0, 0]}),
        "G.S/xx.",
    ),
    "Berkeley's test": (
        f'class: "Test"\n# A maze\nlayout: """\n{LAYOUT}\n"""\n',
        "UDRL:xxxx/xS.x/xxGx/xxxx",
    ),
}


@pytest.mark.parametrize(("text", "rows"), FILES.values(), ids=FILES)
def test_a_file_gives_its_grid(text, rows):
    assert read(text).reference == read(text.replace("\n", "\r\n") + "\r\n").reference == rows


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("AOO\nXXO\nBOO", "Read a maze, 3 by 3. Walls are marked “X”. It goes from “A” to “B”."),
        ("Maze one\nS.G", "Left out 1 line around the grid: “Maze one”."),
        ("2 3\n0 0 1\n1 0 0", "“2 3” is its size."),
        ("0,1\n0,0", "No start is marked"),
        ("S9\n.G", "A digit is the cost"),
        ("%%%%%\n%Po.%\n%%%%%", "capsules count as floor"),
    ],
)
def test_a_reading_says_what_it_took_and_left(text, said):
    assert said in str(read(text).summary)


@pytest.mark.parametrize(
    ("text", "readings"),
    [
        ("1 0 0\n1 1 0\n0 1 1", ["x../xx./.xx", ".xx/..x/x.."]),
        ("S11\n111\n00G", ["Sxx/xxx/..G", "S../.../xxG"]),
        ("S.#\n#.X\n#..", ["S.x/x.x/x..", "S.x/x.G/x.."]),
        ("grid = [[0, 0], [0, 0]]\nstart = (0, 1)\nend = (1, 1)", [".S/.G", "../SG"]),
    ],
)
def test_two_readings_that_fit_alike_are_asked_about(text, readings):
    with pytest.raises(Question) as asked:
        read(text)
    assert [read(text, **options).reference for _, options in asked.value.choices] == readings


@pytest.mark.parametrize("text", ["500\n110\n600", "5 0 0\n1 1 0\n6 0 0", "H..\n##.\nK.."])
def test_a_mark_that_nothing_explains_is_asked_about(text):
    options = {}
    for answer in "The start", "The goal":
        with pytest.raises(Question, match="What does it stand for") as asked:
            read(text, **options)
        options = next(offered for offer, offered in asked.value.choices if str(offer) == answer)
    assert read(text, **options).reference == BEND


def test_a_third_digit_may_be_floor_a_wall_or_a_cost():
    with pytest.raises(Question) as asked:
        read("S02\n10G")
    readings = [read("S02\n10G", **options).reference for _, options in asked.value.choices]
    assert readings == ["S.x/x.G", "S../x.G", "S02/10G"]


def test_rows_typed_at_the_terminal_take_an_answer(capsys):
    command = ["solve", "grid", "--grid", "1 0 0/1 1 0/0 1 1"]
    assert main(command) == 2
    assert "--format 0-wall" in capsys.readouterr().err
    assert main([*command, "--format", "0-wall", "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["cost"] == 4


def test_a_maze_with_0_all_round_is_asked_about():
    with pytest.raises(Question):
        read("0000000\n0S11110\n0101010\n0111G10\n0000000")


def test_the_less_likely_readings_are_offered():
    text = "S,1,G\n0,1,0"
    offered = [read(text, **alternative.options).reference for alternative in read(text).alternatives]
    assert [solve(build("grid", {"grid": rows})).cost for rows in offered] == [2, 2]
    assert offered == ["S.G/x.x", "S1G/010"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("S,10,1\n1,10,1\n1,10,G", "“10”.*a cost is from 1 to 9"),
        ("0,infinity,0\n1,0,0\n1,1,0", "Row 1 has “infinity”"),
        ("0,0,0\n1,,0\n1,1,0", "Row 2 has “ ”"),
        ("S.#\n#?E", "Row 2 has “\\?”"),
        ("[[0 1 ... 0 0]\n [0 0 ... 1 0]]", "“...”"),
        ("0 0\n..#\n#..", "“0 0” is no row of the grid"),
        ("a = [[0, 0, 1], [1, 0, 0]]\nb = [[0, 1, 1], [0, 0, 0]]", "more than one grid"),
        (f'layout: """\n{LAYOUT}\n"""\ncostFn: "lambda pos: 2 ** pos[0]"', "costFn"),
    ],
)
def test_what_cannot_be_read_names_its_cause(text, cause):
    with pytest.raises(BadInput, match=cause):
        read(text)


@pytest.mark.parametrize(
    "write",
    [
        lambda rows: "\n".join(rows),
        lambda rows: "\n".join(map(",".join, rows)),
        lambda rows: "\n".join(map(" ".join, rows)),
        lambda rows: json.dumps([list(map(int, row)) for row in rows], indent=1),
        json.dumps,
    ],
    ids=["packed", "csv", "spaced", "lists", "strings"],
)
def test_the_longest_side_is_read_and_one_more_is_refused(write):
    for sides in lambda n: ["0" * n] * 3, lambda n: ["000"] * n:
        assert read(write(sides(LONGEST_SIDE))).size == 3 * LONGEST_SIDE
        with pytest.raises(BadInput, match="at most 1,000 by 1,000"):
            read(write(sides(LONGEST_SIDE + 1)))


def test_the_largest_grid_is_read():
    assert read(("." * LONGEST_SIDE + "\n") * LONGEST_SIDE).size == LONGEST_SIDE**2


def test_a_stored_file_that_had_no_ends_keeps_its_hash():
    rows = ["10" + "1" * 48, *["1" + "0" * 48 + "1"] * 48, "1" * 48 + "01"]
    reference = hash_of("/".join(rows).translate(str.maketrans("01", ".x")))
    assert UPLOAD.recover("\n".join(rows).encode(), reference).reference == reference
