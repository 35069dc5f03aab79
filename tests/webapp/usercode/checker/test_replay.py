"""`frontier open` on a file of searches: the student's own run, beside the nearest correct one."""

from pathlib import Path

import pytest

from solver import ALGORITHMS, BadInput, Search, build, replay
from solver.explain.ending import ending
from solver.usercode.checker.options import Options
from webapp import create_app
from webapp.usercode.checker.opening import openers_for
from webapp.usercode.opened import OpenFile

STUDENTS = Path(__file__).parents[3] / "students"
BACKWARD_BFS = """
def bfs(graph, start, goal):
    queue, seen = [[start]], {start}
    for path in queue:
        if path[-1] == goal: return path
        for child in reversed(graph[path[-1]]):
            if child not in seen:
                seen.add(child)
                queue.append(path + [child])
"""


def opening(path, **options):
    return OpenFile(path, openers_for(Options(**options)))


def run(puzzle, algorithm):
    search, order = Search(puzzle, algorithm), []
    outcome = search.finish(order)
    return "".join(map(puzzle.spell, order)), outcome, str(ending(puzzle, search.algorithm, outcome))


@pytest.mark.parametrize(
    ("file", "function", "yours", "correct", "told"),
    [
        ("costs", "dijkstra_early", "SG", "SAG", "It returned a route: a cost of 3."),
        ("queues", "bfs_stack", "SBCG", "SBACG", "It returned a route: a cost of 3."),  # B first is no fault.
        ("queues", "bfs_backward", "S", "SG", "It returned ['G', 'S'], which is not a route."),
        ("queues", "dfs_global", "", "SG", "It returned None."),
        ("queues", "dfs_bottomless", "SA" * 12, "SA", "It goes on like this, and never returns."),
    ],
)
def test_the_failing_run_is_replayed_beside_one_that_shares_its_habits(file, function, yours, correct, told):
    with opening(STUDENTS / f"wrong/{file}.py", function=function) as opened:
        keys = opened.version.entries[0].address
        graph = build("graph", keys)
        order, outcome, message = run(graph, keys["algorithm"])
        assert (order, message, outcome.optimal) == (yours, told, False)
        assert outcome.status != "unsolvable"
        assert run(graph, keys["versus"])[0] == correct
        with pytest.raises(BadInput, match="only for the graph"):
            Search(build("graph"), keys["versus"])
        assert keys["algorithm"] not in ALGORITHMS
    with pytest.raises(BadInput, match="must be one of"):
        Search(graph, keys["algorithm"])


@pytest.mark.parametrize(
    ("file", "function", "name", "parameters", "cost"),
    [
        ("pacman", "aStarSearch", "handkerchief", {"players": "5"}, 40),  # Many goals, and a fixed opening.
        ("textbook", "bfs", "maze", {"start": "4", "target": "11"}, 6),  # A dict that has no end.
        ("cheap", "dijkstra_pairs", "graph", {}, 418),  # Only a cost comes back.
        ("nodes", "iterative_deepening_search", "rabbit", {}, 4),
        ("wide", "bidirectional_bfs", "ladder", {}, 4),
    ],
)
def test_a_right_search_runs_on_any_puzzle(file, function, name, parameters, cost):
    with opening(STUDENTS / f"right/{file}.py", function=function):
        puzzle = build(name, parameters)
        _, outcome, _ = run(puzzle, f"your-{function}")
        attempt = replay(puzzle, ",".join(outcome.moves))
        assert (outcome.cost, attempt.cost, attempt.solved) == (cost, cost, True)


def test_a_recording_has_the_students_own_order_code_and_problem(tmp_path, app, connect):
    app.config["SHOW_SOURCE"] = True
    path = tmp_path / "mine.py"
    path.write_text(
        "start = 1\ndef moves(n): return [('+', n + 1)]\ndef is_goal(n): return n == 3" + BACKWARD_BFS
    )
    with opening(path) as opened:
        assert opened.address == "/yours"
        assert run(build("graph", {"edges": "S-A,S-B,A-C,B-D,C-G"}), "your-bfs")[0] == "SBADCG"
        assert run(build("yours"), "your-bfs")[1].moves == ("+", "+")
        plan = connect().ask("prepare", puzzle="ladder", algorithm="your-bfs")
        assert [line for _, line in plan["python"]] == BACKWARD_BFS.strip().splitlines()

        client = create_app({"TESTING": True, "OPENED": opened}).test_client()
        assert client.get("/test/first").location == "/test"
        assert '{"algorithm": "your-bfs", "mode": "watch", "puzzle": "ladder"}' in client.get("/test").text
        assert client.get("/worksheet/ladder?algorithm=your-bfs").status_code == 200
    assert create_app({"TESTING": True}).test_client().get("/test").status_code == 404
