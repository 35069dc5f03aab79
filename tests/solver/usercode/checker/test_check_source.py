"""The checker in one process, from source text to verdicts, as a browser's worker calls it."""

import random
import subprocess
import sys
import time
from pathlib import Path
from urllib.parse import parse_qsl, urlsplit

import pytest

from solver import build, replay, solve
from solver.usercode.checker.check import check_source
from solver.usercode.checker.options import Options
from solver.usercode.runner.files import sources
from webapp.usercode.checker.report import rows_of

SHAPES = (Path(__file__).parents[3] / "students" / "right" / "shapes.py").read_text("utf-8")
BFS = """
def bfs(graph, start, goal):
    ways = [[start]]
    for way in ways:
        if way[-1] == goal:
            return way
        ways += [way + [v] for v in graph[way[-1]] if all(w[-1] != v for w in ways)]
"""


def row_of(source, **options):
    (row,) = rows_of([check_source(source, Options(**options))])
    return row


def test_it_needs_no_process_thread_or_signal():
    program = f"""
import _thread, os, signal, subprocess, sys, threading
sys.modules.update(dict.fromkeys(["resource", "psutil", "greenlet", "click", "flask", "faulthandler"]))
subprocess.Popen = os.fork = threading.Thread.start = _thread.start_new_thread = signal.signal = None
from solver.usercode.checker.check import check_source
sources = {[BFS, BFS.replace("all(", "True or all(")]!r}
print([each.is_right for source in sources for each in check_source(source).verdicts])
"""
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=True)
    assert done.stdout == "[True, False]\n"


def test_it_leaves_the_process_as_it_was():
    def state():
        return (
            sys.stdin,
            sys.stdout,
            time.sleep,
            sys.gettrace(),
            random.getstate(),
            list(sys.path),
            dict(sources),
        )

    before = state()
    assert row_of(BFS)["verdict"] == "right"
    assert "line 1: SyntaxError" in row_of("def bfs(:")["message"]
    assert state() == before


@pytest.mark.parametrize(
    "script",
    [
        "first = input('Start: ')\nprint(bfs({}, first, first))",
        "import sys\nname = sys.argv[7]\nsys.exit()",
        "while True:\n    try: bfs(1, 2, 3)\n    except: pass",
        "import a_plotting_library as plt\nplt.show()",
        "def main():\n    while input(): pass\nanswer = main()",
        "def later(graph: Graph) -> list[Node]: ...",
    ],
)
def test_a_scripts_demonstration_and_what_the_search_does_not_need_are_passed_over(script):
    assert row_of(BFS + script)["verdict"] == "right"


@pytest.mark.parametrize(
    ("source", "told"),
    [
        ("import absent as np" + BFS.replace("[[start]]", "np.array(1)"), "needs the module absent"),
        ("import absent" + BFS + "    absent.log('no route')", "needs the module absent"),
        (BFS.replace("in ways:", "in [ways[0] for _ in xrange(9)]:"), "This is Python 2"),
        ("def bfs(board):\n    return board.index(0)", "cannot be tested"),
        ("from absent import dls\ndef ids(start, goal): return dls(start)", "needs the module absent"),
        ("def bfs():\n    return 7", "no way to give it another graph"),
        (
            BFS.replace("+ [v] for v in", "+ [v] for v, cost, line in").replace(
                "[way[-1]]", ".get(way[-1], [])"
            ),
            "The nearest was bfs({",
        ),
        (BFS.replace("return way", "return str(len(way)) + ' stops'"), "It returned '3 stops'"),
        ("where = {'A': 1}" + BFS.replace("return way", "return [where[v] for v in way]"), "KeyError: 'S'"),
        (BFS.replace("== goal", "== goal.lower()"), "It returned None"),
        (BFS.replace("graph[way[-1]]", "graph[way[-1]].get('out', [])"), "It returned None"),
        (BFS.replace("goal):", "goal, hops=1):").replace("if all(", "if len(way) <= hops and all("), "None"),
        (BFS.replace("return way", "return [v.title for v in way]"), "cannot be tested"),
        (
            SHAPES[SHAPES.index("def bfs_maze") : SHAPES.index("def astar_king")]
            .replace("deque(", "__import__('collections').deque(")
            .replace("(0, 1), (0, -1)", "(0, 1)"),
            "(3, 2), (3, 0)). It returned None",
        ),
    ],
)
def test_what_is_not_understood_is_never_wrong(source, told):
    row = row_of(source)
    assert (row["verdict"], told in row["message"]) == ("error", True), row


@pytest.mark.parametrize(
    ("function", "old", "new", "told"),
    [
        ("bfs_route", "queue.append(there)", "pass", "It returned None"),
        ("bfs_route", "return path[::-1]", "return", "It returned None"),
        ("bfs_route", "if here == goal:", "if here != goal:", "does not end at"),
        ("bfs_route", "parent[there] = here", "parent[here] = there", "line 47: KeyError: 'G'"),
        ("bfs_route", "here = parent[here]", "here = parnet[here]", "NameError"),
        ("bfs_route", "here = parent[here]", "try: 1 / 0\n                except: pass", "It never ends"),
        ("dfs_printed", "dfs_printed(there)", "pass", "and never"),
        ("dijkstra_tables", "d + cost < dist[there]", "d + cost > dist[there]", "It gave no route to G"),
        (
            "bfs_maze",
            "maze[r][c] == 0 and (r, c) not in",
            "maze[r][c] == 0 and (r, c) in",
            "It returned None",
        ),
        ("ladderLength", "if word == endWord:", "if word != endWord:", "It returned 1"),
        ("bfs_order", "here = queue.popleft()", "here = queue.pop()", "But BFS takes"),
        ("bfs_order", "if there not in seen:", "if there not in order:", "twice"),
        ("dfs_printed", "in roads[node]:", "in roads[node][:1]:", "and never"),
        ("bfs_route", "return path[::-1]", "return path", "runs backward"),
        ("dijkstra_tables", "prev[there] = here", "prev.setdefault(there, here)", "which costs"),
        ("dijkstra_tables", "prev[there] = here", "pass", "It gave no route to G"),
        ("dijkstra_matrix", "matrix[u][v] > 0", "matrix[u][v] > 1", "It gave no route to G"),
        ("astar_came_from", "g + heuristic[there]", "g", "no parameter for the estimate"),
        (
            "ids_bounded",
            "if there not in path:",
            "if there not in seen and not seen.add(there):",
            "which is 3 moves",
        ),
        ("bidirectional_layers", "layers[side]:", "[layers[side].pop(0)]:", "The shortest route"),
        ("Network.bfs", "queue.pop(0)", "queue.pop()", "But BFS takes"),
    ],
)
def test_a_fault_is_found_in_each_shape(function, old, new, told):
    source = SHAPES.replace(old, new).replace(
        "found = dive([start], depth)", "seen = set(); found = dive([start], depth)"
    )
    source = source.replace("layers[side] = layer", "layers[side] += layer") if "pop(0)]" in new else source
    row = row_of(source, function=function)
    assert (row["verdict"], told in row["message"]) == ("wrong", True), row


@pytest.mark.parametrize(
    ("function", "old", "puzzle"),
    [("bfs_maze", "path = queue.popleft()", "grid"), ("ladderLength", "length = queue.popleft()", "ladder")],
)
def test_a_failure_on_a_grid_or_a_ladder_opens_on_that_puzzle(function, old, puzzle):
    (verdict,) = check_source(SHAPES.replace(old, old.replace("popleft", "pop")), Options(function)).verdicts
    path, query = urlsplit(verdict.link)[2:4]
    keys = dict(parse_qsl(query))
    best = solve(built := build(path[1:], keys), "bfs").cost
    assert (path, best) == (f"/{puzzle}", len(verdict.witness.case.shortest) - 1)
    if puzzle == "grid":
        attempt = replay(built, keys["moves"])
        assert (keys["mode"], attempt.solved, attempt.cost > best) == ("play", True, True)


def test_a_search_written_for_its_own_puzzle_is_tried_on_other_moves():
    source = """
GOAL = (1, 2, 3, 4, 5, 6, 7, 8, 0)
def get_neighbors(board): raise NotImplementedError
def bfs(start):
    ways, seen = [[start]], {tuple(start)}
    for way in ways:
        print(way[-1][0] + 1, way[-1][8])
        if way[-1] == GOAL: return way
        for board in get_neighbors(way[-1]):
            if board not in seen:
                seen.add(board)
                ways.append(way + [board])
"""
    row = row_of(source)
    assert (row["verdict"], "“get_neighbors” was replaced" in row["message"]) == ("right", True), row


@pytest.mark.parametrize(
    ("source", "told"),
    [
        (
            """
def bfs(root, goal):
    ways, seen = [[root]], {root}
    for way in ways:
        if way[-1].name == goal: return [node.name for node in way]
        ways += [way + [child] for child in way[-1].children if child not in seen]
        seen.update(way[-1].children)
""",
            "Each vertex is an object",
        ),
        (
            """
def bfs(citygraph, start, goal, attributes):
    nodes = [dict(label=start, parent=None)]
    for node in nodes:
        if node["label"] == goal: return node
        seen = [each["label"] for each in nodes]
        nodes += [dict(label=v, parent=node) for v in citygraph[node["label"]] if v not in seen]
""",
            "Its answer is a route",
        ),
        (BFS.replace("== goal", "in goal"), "Its answer is a route"),
        (BFS.replace("v in graph[way[-1]]", "_, v in graph[way[-1]].items()"), "{move: vertex}"),
        (
            BFS.replace("return way", "return print('Found it')") + "    print('Not found')",
            "whether there is a route",
        ),
        (
            """
def iddfs(graph, start, max_depth):
    def dive(node, left):
        print(node, end=" ")
        for child in graph[node] if left else []: dive(child, left - 1)
    for depth in range(max_depth):
        print("\\nRound:", end=" ")
        dive(start, depth)
""",
            "the order of a traversal",
        ),
    ],
)
def test_more_ways_to_hold_a_graph_and_to_answer(source, told):
    row = row_of(source)
    assert (row["verdict"], told in row["message"]) == ("right", True), row


@pytest.mark.parametrize(
    ("answer", "told"),
    [
        ("list(zip(way, way[1:]))", "the edges of a route"),
        ("[[v, w, 1] for v, w in zip(way, way[1:])]", "the edges of a route"),
        ("way[1:]", "a route without its start,"),
        ("way[:-1]", "a route without its goal"),
        ("way[1:-1]", "a route without its start or its goal"),
    ],
)
def test_a_route_as_edges_or_without_its_ends_is_judged_as_a_route(answer, told):
    source = BFS.replace("return way", f"return {answer}")
    stack = source.replace("for way in ways:", "for way in iter(lambda: ways and ways.pop(), []):")
    rows = row_of(source), row_of(stack)
    assert [row["verdict"] for row in rows if told in row["message"]] == ["right", "wrong"], rows


@pytest.mark.parametrize(
    "answer",
    [
        "ways.index(way) + 1",
        "ways.index(way)",
        "len(ways)",
        "{each[-1]: at for at, each in enumerate(ways)}",
        "[tuple(each[-2:]) for each in ways[1:]]",
        "[each[-1] for each in ways[1:]]",
        "way[1]",
        "way[:2]",
        "way[1:2]",
        "way[1] if len(way) > 1 else start",
        "way[:0:-1]",
    ],
)
def test_a_count_of_visits_the_edges_tried_or_a_first_step_cannot_be_tested(answer):
    row = row_of(BFS.replace("return way", f"return {answer}"))
    assert row["verdict"] == "error", row


def test_a_count_of_visits_may_come_with_no_route_too():
    row = row_of(BFS.replace("return way", "break") + "    return ways.index(way) + 1")
    assert row["verdict"] == "error", row


def test_a_count_of_visits_that_is_called_a_distance_is_wrong():
    row = row_of(BFS.replace("return way", "distance = ways.index(way); return distance"))
    assert (row["verdict"], "Its answer is a cost" in row["message"]) == ("wrong", True), row


@pytest.mark.parametrize(
    ("name", "rule"),
    [("bfs", "cost >= 5"), ("ucs", "cost < 10"), ("ucs", "cost <= 15"), ("ucs", "cost > 1"), ("ucs", "cost")],
)
def test_a_search_that_chooses_its_edges_by_cost_cannot_be_tested(name, rule):
    source = f"""
def {name}(graph, start, goal):
    todo, done = [(0, [start])], set()
    while todo:
        (g, path), *todo = sorted(todo)
        if path[-1] == goal: return path
        if path[-1] not in done:
            done.add(path[-1])
            for there, cost in graph[path[-1]].items():
                if {rule}: todo.append((g + {"cost" if name == "ucs" else 1}, path + [there]))
"""
    row = row_of(source)
    assert (row["verdict"], "leaves out edges that cost" in row["message"]) == ("error", True), row


BERKELEY = """
def {name}(problem):
    fringe, seen = [(problem.getStartState(), [])], [problem.getStartState()] * {early}
    while fringe:
        state, moves = fringe.pop({end})
        if problem.isGoalState(state): return moves
        if not {early}:
            if state in seen: continue
            seen.append(state)
        for child, move, _ in problem.getSuccessors(state):
            if {early} and {end} == 0 and problem.isGoalState(child): return moves + [move]
            if child not in seen:
                seen += [child] * {early}
                fringe.append((child, moves + [move]))
    return []
"""


@pytest.mark.parametrize(
    ("name", "end", "told"), [("dfs", -1, "when it is pushed"), ("bfs", 0, "is generated")]
)
def test_what_berkeleys_grader_refuses_is_a_note_or_under_its_convention_a_fault(name, end, told):
    early, late = (BERKELEY.format(name=name, end=end, early=early) for early in (True, False))
    rows = row_of(early), row_of(early, convention="cs188"), row_of(late, convention="cs188")
    assert [(row["verdict"], told in row["message"]) for row in rows] == [
        ("right", True),
        ("wrong", True),
        ("right", False),
    ]


def test_aimas_path_cost_needs_no_action():
    source = """
def ucs(problem):
    todo, done = [(0, problem.initial)], set()
    while todo:
        (g, here), *todo = sorted(todo)
        if problem.goal_test(here): return g
        if here not in done:
            done.add(here)
            children = [problem.result(here, action) for action in problem.actions(here)]
            todo += [(problem.path_cost(g, here, None, child), child) for child in children]
"""
    assert row_of(source)["verdict"] == "right"


def test_a_search_made_for_a_graph_of_one_size_is_not_wrong_on_a_larger():
    source = SHAPES.replace("[False] * self.size", "[False] * 6")
    assert row_of(source, function="Network.bfs")["verdict"] == "error"


def test_a_leetcode_solution_has_that_sites_imports():
    source = SHAPES[SHAPES.index("class Solution") :].replace("deque(", "collections.deque(")
    assert row_of(source)["verdict"] == "right"


def test_a_cost_that_is_named_beside_the_route_is_checked():
    row = row_of(SHAPES.replace("[(0, [source])]", "[(1, [source])]"), function="ucs_networkx")
    assert (row["verdict"], "but gave its cost as 2" in row["message"]) == ("wrong", True), row


@pytest.mark.parametrize(
    ("function", "changes", "told"),
    [
        (
            "dijkstra_matrix",
            {"if not done[v])": "if not done[v] and dist[v] < inf)"},
            "every vertex can be reached",
        ),
        (
            "dijkstra_tables",
            {"{v: inf for": "{v: 1 + len(graph) * max(c for u in graph for _, c in graph[u]) for"},
            "least cost",
        ),
        (
            "dijkstra_tables",
            {"there, cost in": "there in", "d + cost": "d + 1", "d + 1 <": "dist[here] + 1 <"},
            "costs 1",
        ),
    ],
)
def test_a_search_is_held_only_to_the_graphs_that_it_was_written_for(function, changes, told):
    source = SHAPES
    for old, new in changes.items():
        source = source.replace(old, new)
    row = row_of(source, function=function)
    assert (row["verdict"], told in row["message"]) == ("right", True), row
