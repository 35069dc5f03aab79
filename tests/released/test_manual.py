"""What the manual of release 2656a5a shows. Its links and what it stores: tests/browser/test_released.py."""

import json
import re
import shutil

import pytest

from solver import PUZZLES, Problem, Search, build, solve
from solver.instances.seeds import spell_out
from solver.puzzles import pack_of
from tests.released import DATA, assert_as_released
from webapp import create_app
from webapp.cli.main import main

TOPIC = "2656a5a/manual"
NEW_PUZZLES = "grid", "tiles", "graph"
EXAMPLES = "jugs", "missionaries", "hanoi", "knight", "bridge", "lock"
KNOWN = "--edges S-A:1,S-B:4,A-B:2,B-G:6 --estimates A:8"
GRAPH_FILES = "spaced.txt notation.txt costs.json pairs.txt children.txt letters.txt matrix.csv drawing.dot"

COMMANDS = [
    "solve graph --edges S-A:2,A-G:4,S-G:7 --algorithm ucs --order",
    "solve graph --edges S-A:2,A>C:4,C-G --start S --goal G --estimates A:2,C:1 --order",
    "solve graph --edges S-A:0.1,A-G:0.2,S-G:0.4",
    "solve graph --edges S-B,S-A,A-G,B-G --children listed --algorithm dfs --order",
    "solve graph --edges S-A,A-B --goal none --algorithm bfs --order",
    "solve graph --file roads.csv --directed --start Leeds --goal York",
    *(f"solve graph --file {name}" for name in GRAPH_FILES.split()),
    *(f"solve graph --algorithm {name} --order" for name in ("ids", "idastar", "bidirectional")),
    *(
        f"solve graph --algorithm {name} --convention {convention} --order"
        for name in ("bfs", "dfs", "dijkstra", "greedy", "astar")
        for convention in ("standard", "cs188")
    ),
    "solve graph --algorithm astar --convention aima --order",
    "solve graph --algorithm bfs --convention aima --order",
    "solve graph --algorithm astar --convention tree --order",
    "solve graph --algorithm astar --weight 3 --order",
    "solve grid",
    "solve grid --grid S.99.G/..99../...... --steps 8",
    "solve grid --grid S.#./..../.#.G --steps king",
    "solve grid --grid S../.../..G --directions D,R,U,L --ties oldest --order",
    *(f"solve grid --grid {kind}:15x9:7" for kind in ("maze", "rooms", "open")),
    *(f"solve grid --file {name} --algorithm bfs" for name in ("cs50.txt", "pacman.lay", "walls.csv")),
    "solve grid --file moving.map --start 0,0 --goal 3,2",
    "solve tiles --board 7,2,4,5,0,6,8,3,1 --goal 0,1,2,3,4,5,6,7,8 --estimate manhattan",
    "solve tiles --board 1,2,3,0,4,5 --width 3 --estimate misplaced",
    "solve tiles --board 2,1,3,0",
    "solve rabbit --algorithm ids",
    "solve ladder --algorithm idastar",
    "solve doubling.py",
    "solve doubling.py --from 3 --algorithm bfs",
    "check doubling.py --moves add,double,add,double",
    "check graph --moves Sibiu,Fagaras,Bucharest",
    "check grid --grid S.9G --moves R,R,R",
    "check tiles --board 1,2,0,3 --moves 3",
    f"audit graph {KNOWN}",
    f"audit graph {KNOWN} --weight 2",
    "audit graph",
]


@pytest.fixture
def frontier(capsys, tmp_path, monkeypatch):
    """Runs a command beside the files that the manual speaks of, and gives what it printed."""
    monkeypatch.chdir(shutil.copytree(DATA / "2656a5a/files", tmp_path / "files"))

    def run(command, exits=0):
        assert main(command.split()) == exits
        return capsys.readouterr().out

    return run


@pytest.fixture(scope="module")
def client():
    return create_app({"TESTING": True}).test_client()


@pytest.mark.parametrize("command", COMMANDS)
def test_a_command_gives_the_same_answer(frontier, command):
    answer = json.loads(frontier(f"{command} --json"))
    if command.startswith("solve"):
        assert answer.pop("seconds") >= 0
        assert answer.pop("message")
    assert_as_released(TOPIC, command, answer)


@pytest.mark.parametrize("command", ["", "solve", "check", "audit", "export", "open", "test"])
def test_every_flag_is_still_offered(frontier, command):
    flags = re.findall(r"^  (?:-\w(?: \w+)?, )?(--[a-z-]+)", frontier(f"{command} --help"), re.MULTILINE)
    assert_as_released(TOPIC, f"{command} --help", dict.fromkeys(flags, True))


def test_the_examples_are_listed_and_one_can_be_written_and_solved(frontier):
    assert all(name in frontier("example") for name in EXAMPLES)
    frontier("example bridge")
    assert json.loads(frontier("solve bridge.py --json"))["cost"] == 17


def test_the_checker_gives_the_same_verdicts(frontier):
    results = json.loads(frontier("test mine.py --json", exits=1))["results"]
    assert all(result.pop("message") for result in results)
    right, wrong = (result.pop("link") for result in results)
    assert right is None and wrong.startswith("/graph?")
    assert_as_released(TOPIC, "test mine.py", dict(enumerate(results)))


def test_a_search_is_exported(frontier, tmp_path):
    assert frontier("export /graph?algorithm=astar -o romania.html")
    assert "Rimnicu Vilcea" in (tmp_path / "files/romania.html").read_text("utf-8")


def test_the_python_of_the_reference():
    class Doubling(Problem):
        start = 1

        def moves(self, n):
            return [("add", n + 1, 1), ("double", n * 2, 1)]

        def is_goal(self, n):
            return n == 10

    assert solve(Doubling(), "ids").moves == ("add", "double", "add", "double")
    maze = build("maze", {"start": "4", "target": "11"})
    printed = [(expansion.state, len(expansion.edges)) for expansion in Search(maze, "bfs")]
    assert_as_released(TOPIC, "Search", printed)
    assert set(NEW_PUZZLES) <= set(PUZZLES)


@pytest.mark.parametrize("name", NEW_PUZZLES)
def test_levels_and_seeds_name_the_same_puzzles(name):
    """Progress is kept under a level's parameters in full."""
    built = [build(name, level.parameters).parameters for level in pack_of(name).levels]
    assert_as_released(TOPIC, f"{name} levels", {json.dumps(each, sort_keys=True): True for each in built})
    for difficulty in pack_of(name).recipes:
        made = spell_out(name, {"seed": "7", "difficulty": difficulty})
        assert_as_released(TOPIC, f"{name} {difficulty} 7", made)


@pytest.mark.parametrize(
    "address",
    [
        *(f"/{name}" for name in NEW_PUZZLES),
        *(f"/lessons/{name}" for name in ("garden", "estimates", "traversal", ".mine")),
        *(f"/example/{name}" for name in EXAMPLES),
        "/example?problem=jugs",
        "/worksheet/graph?algorithm=dijkstra&convention=aima",
    ],
)
def test_every_page_is_still_there(client, address):
    assert client.get(address, follow_redirects=True).status_code == 200
