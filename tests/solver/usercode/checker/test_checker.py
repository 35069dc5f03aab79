"""`frontier test`, on the programs in tests/students/."""

import csv
import io
import json
from functools import cache
from pathlib import Path
from urllib.parse import parse_qsl, urlsplit

import pytest

from solver import build, solve
from solver.usercode.checker.cases import NEEDS_REOPENING, cases_for
from solver.usercode.checker.check import JOB, check
from solver.usercode.checker.claims import claim_of, is_helper
from solver.usercode.checker.options import Options
from solver.usercode.child import Child
from webapp.cli.main import main
from webapp.usercode.checker.report import rows_of

STUDENTS = Path(__file__).parents[3] / "students"

RIGHT = {
    "textbook": "bfs dfs dijkstra a_star",
    "pacman": "depthFirstSearch uniformCostSearch aStarSearch",
    "nodes": "breadth_first_search greedy_bfs astar_search iterative_deepening_search "
    "breadth_first_tree_search",
    "deep": "dfs_shuffled dfs_paths dfs_backtracking dfs_on_a_copy dfs_after_asking",
    "wide": "BFS bfs_by_layers bfs_numbered bidirectional_bfs iddfs",
    "cheap": "dijkstra_pairs dijkstra_buckets astar_reduced astar_with_a_bound ida_star astar_glancing "
    "astar_on_copies",
    "chatty": "bfs_and_visited bfs_visited_first bfs_and_seen bfs_in_words bfs_raising "
    "bfs_aloud bfs_visits_only bfs_and_count",
    "shapes": "bfs_order dfs_printed dfs_marking bfs_route dijkstra_tables dijkstra_matrix astar_came_from "
    "ucs_networkx ucs_problem ids_bounded bidirectional_layers bfs_maze astar_king "
    "Network.bfs Solution.ladderLength",
}
TRIANGLE = "S>A:1,S>G:3,A>G:1"
# The smallest graph; what it is told happened; and the fault that is named, where there is evidence for one.
WRONG = {
    "costs": {
        "dijkstra_early": (
            TRIANGLE,
            "S → G, which costs 3",
            "tests for the goal when a state joins the queue",
        ),
        "ucs_first_way": (TRIANGLE, "S → A → G, which costs 2", "ignores a cheaper one"),
        "astar_piling_up": ("S>A:1,S>G:4,A>G:2", "estimates A:2", "adds the estimate into the cost"),
        "astar_blind": ("S>A:2,S>B:1,A>G:1", "It expanded B", "never asks for the estimate"),
        "astar_hasty": (TRIANGLE, "which costs 3", "the estimate alone"),
        "astar_doubled": ("S>A:1,S>G:4,A>G:2", "which costs 4", None),
        "astar_unmoved": ("S>A:1,S>B:3,A>C:1,B>G:1", "A* never does", None),
        "astar_in_private": ("S>A,S>B,A>G", "Its estimates should decide", "never asks for the estimate"),
        "ucs_last_edge": ("S>A:2,S>G:2,A>G:1", "which costs 3", "only the last edge"),
        "greedy": ("S>A:3,S>B:1,B>G:1", "was waiting with only", None),
        "ucs_tied": ("S-A,A>G", "costs.py, line 91: TypeError", "On a tie"),
        "dijkstra_stale_parent": (TRIANGLE, "which costs 3", None),
    },
    "queues": {
        "bfs_stack": ("S>A,S>B,A>G,B>C,C>G", "which is 3 moves", "a stack, where a queue belongs"),
        "dfs_queue": ("S>A,S>B,A>C,B>D,C>E,E>G", "went across", "a queue, where a stack belongs"),
        "bfs_letters": ("Start>S", "It returned None", "line 28, a name is split into its letters"),
        "bfs_backward": ("S>G", "runs backward", None),
        "bfs_headless": ("S>G", "does not begin at S", None),
        "bfs_gives_up": ("S>A,A>B,B>C,C>D,D>E,E>F,F>H,H>I,I>G", "9 moves", None),
        "bfs_unseeing": ("S-A,vertex=G", "never ends", "no seen set"),
        "bfs_already_there": ("S>A", "should return []", "the start is already the goal"),
        "bfs_hopeful": ("S>A,vertex=G", "KeyError: 'G'", "where there is no route"),
        "bfs_waiting": ("S>A,vertex=G", "waits for ever on an empty queue", "where there is no route"),
        "dfs_remembering": ("S>A,A>G", "Search it twice", "“visited” outlives the call: a default"),
        "dfs_global": ("S>G", "Search it twice", "“explored” outlives the call"),
        "dfs_diary": ("S>A,S>B", "no edge leads from B to A", None),
        "dfs_bottomless": ("S-A,vertex=G", "calls itself until", "no seen set"),
    },
}
ACCIDENTS = {
    "bfs_asks": "line 8: It waits for typing",
    "bfs_exits": "line 12: It ends the program",
    "bfs_shouts": "line 17: It was still running",
    "bfs_dies": "Python itself stopped",
    "bfs_misspells": "'S': ['Mid']}, 'S', 'G'). accidents.py, line 25: NameError",
}


@cache
def checked(name):
    with Child(STUDENTS / f"{name}.py", JOB) as child:
        return check(child, Options())


def verdicts(name):
    file = checked(name)
    return {each.function: (each, row) for each, row in zip(file.verdicts, rows_of([file]), strict=True)}


def test_a_function_that_never_answers_cannot_be_tested_and_is_told_why():
    file = checked("wrong/accidents")
    assert not file.verdicts
    assert {name: ACCIDENTS[name] in str(why) for name, why in file.untestable.items()} == dict.fromkeys(
        ACCIDENTS, True
    )


@pytest.mark.parametrize("file", RIGHT)
def test_no_correct_search_is_called_wrong(file):
    found = verdicts(f"right/{file}")
    assert list(found) == RIGHT[file].split()
    assert [row["message"] for _, row in found.values() if row["verdict"] != "right" or row["link"]] == []


def test_needless_work_and_narrow_needs_are_notes():
    def notes(file, function):
        return " ".join(map(str, verdicts(f"right/{file}")[function][0].notes))

    assert notes("textbook", "bfs") == notes("textbook", "a_star") == ""
    assert "it expands A more than once" in notes("textbook", "dijkstra")
    assert "never expands a state twice" in notes("pacman", "aStarSearch")
    assert "line 50 it compares states" in notes("nodes", "astar_search")
    assert "goes on searching" in notes("cheap", "dijkstra_pairs")
    assert "only once in a run" in notes("shapes", "dfs_printed")
    assert "not a route" in notes("chatty", "bfs_visits_only")


@pytest.mark.parametrize(
    ("function", "told"),
    [
        (
            "dfs_printed",
            "searches “roads”, as {vertex: [vertex]}. Its answer is the order of a traversal, "
            "read from what it prints",
        ),
        ("dfs_marking", "read from what it leaves in a variable"),
        ("dijkstra_tables", "{vertex: [(vertex, cost)]}. Its answer is a table of parents"),
        ("dijkstra_matrix", "a table of distances, read from what it prints. Its vertices are numbers"),
        ("astar_came_from", "Its own “heuristic” was replaced"),
        ("astar_king", "8 kinds of step"),
        ("Network.bfs", "add_edge(v, w)"),
        ("Solution.ladderLength", "the number of states on a route"),
    ],
)
def test_it_says_what_it_understood(function, told):
    assert told in verdicts("right/shapes")[function][1]["message"]


@pytest.mark.parametrize("file", WRONG)
def test_a_wrong_search_is_shown_a_smallest_graph_and_only_the_fault_that_it_has(file):
    found = verdicts(f"wrong/{file}")
    assert found.keys() == WRONG[file].keys()
    for function, (edges, told, fault) in WRONG[file].items():
        verdict, row = found[function]
        assert (row["verdict"], told in row["message"]) == ("wrong", True), row
        assert [fault in str(named) for named in verdict.faults] == [True] * bool(fault), row
        path, query = urlsplit(row["link"])[2:4]
        keys, case = dict(parse_qsl(query)), verdict.witness.case
        assert (path, keys["edges"]) == ("/graph", edges), row
        graph = build("graph", keys)
        assert {
            v: {head: cost for _, head, cost in graph.moves(v)} for v in graph.network.names
        } == case.neighbours


def test_every_graph_is_one_on_which_all_the_conventions_agree():
    student = verdicts("right/pacman")["aStarSearch"][0].student
    for case in list(cases_for(student.claim, student.shape))[::7]:
        graph = build("graph", case.parameters)
        least = case.cost_of(case.cheapest) if case.has_route else None
        assert {solve(graph, "astar", convention=name).cost for name in ("cs188", "aima")} == {least}
    assert not NEEDS_REOPENING.is_consistent


@pytest.mark.parametrize(
    ("names", "algorithm"),
    [
        ("bfs BFS my_bfs2 breadthFirstSearch breadthfirstsearch breadth_first_graph_search", "bfs"),
        ("dfs_iterative depthFirstSearch recursiveDFS", "dfs"),
        ("ucs uniform_cost_search Dijkstra djikstra dijkstras_algorithm bidirectional_dijkstra", "dijkstra"),
        ("astar a_star AStar aStarSearch astar_tree_search", "astar"),
        ("greedy_bfs greedy_best_first_graph_search", "greedy"),
        ("ids iddfs IDFS iterative_deepening_dfs", "ids"),
        ("ida_star IDAStar iterative_deepening_astar", "idastar"),
        ("bidirectional_search bidirectional_bfs", "bidirectional"),
        ("best_first_search solve starts get_ids_list _bfs test_bfs dfs_helper weighted_astar", None),
    ],
)
def test_a_name_says_which_algorithm(names, algorithm):
    for name in names.split():
        claim = None if is_helper(name) else claim_of(name)
        assert (claim and claim.name) == algorithm, name


TREE_SEARCH = """
print("loading")
def {name}(graph, start, goal):
    queue = [[start]]
    for path in queue:
        print(path)
        if path[-1] == goal: return path
        queue += [path + [child] for child in graph[path[-1]]]
"""


@pytest.fixture
def frontier(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(command, **files):
        for name, text in files.items():
            Path(f"{name}.py").parent.mkdir(exist_ok=True)
            Path(f"{name}.py").write_text(text, "utf-8")
        return main(["test", *command.split()]), *capsys.readouterr()

    return run


def test_json_is_not_spoilt_by_prints_and_flags_say_what_a_name_does_not(frontier):
    status, out, err = frontier(
        "mine.py --algorithm bfs --convention tree --json", mine=TREE_SEARCH.format(name="go")
    )
    (result,) = json.loads(out)["results"]
    assert (status, err) == (0, "")
    assert result.pop("message").startswith("On 3")
    assert result == {"function": "go", "algorithm": "bfs", "verdict": "right", "link": None}

    status, out, _ = frontier("mine.py --function go --algorithm dfs --convention tree")
    assert (status, out.splitlines()[0]) == (1, "go (DFS): wrong")
    assert "Try it: go({'A': ['C']" in out
    assert "| ['S', 'A']" in out
    assert out.endswith("frontier open mine.py --function go --algorithm dfs --convention tree\n")


@pytest.mark.parametrize(
    ("text", "flags", "told"),
    [
        ("def bfs(:", "", "mine.py, line 1: SyntaxError"),
        ('def bfs(graph, start):\n    print "no"', "", "line 2: This is Python 2"),
        ("from nowhere import *", "", "needs the module nowhere"),
        ("def go(problem): pass", "", "mine.py has no search"),
        ("def go(problem): pass", "--function og", "no function “og”. It has: go."),
        ("def go(problem): pass", "--function go", "Add --algorithm"),
        ("", "--algorithm best", "algorithm must be one of"),
    ],
)
def test_a_file_that_cannot_be_tested_gets_one_line(frontier, text, flags, told):
    status, out, err = frontier(f"mine.py --json {flags}", mine=text)
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert told in err


def test_a_function_that_is_left_out_is_mentioned(frontier):
    text = (
        "def bfs(problem): return bfs_parents(problem)\ndef bfs_parents(problem): pass\ndef dfs(a, b): pass"
        "\ndef bfs_print(graph, start, goal): pass"
    )
    status, out, err = frontier("mine.py --json", mine=text)
    assert (status, [(result["function"], result["verdict"]) for result in json.loads(out)["results"]]) == (
        1,
        [("dfs", "error"), ("bfs", "wrong")],
    )
    assert "dfs(a, b) cannot be tested" in out
    assert "add --function bfs_parents" in err and "add --function bfs_print" in err
    assert "mine.py,dfs,,error," in frontier(". --csv")[1]


def test_a_folder_has_a_row_for_each_file_and_function(frontier):
    files = {
        "=ann": "from util import *\ndef dfs(graph, start, goal): return first(start)",
        "util": "def first(start): raise ValueError('\\x1b[2J')",
        "bo/search": TREE_SEARCH.format(name="bfs_tree"),
        "cy": "import sys; sys.exit()",
    }
    status, out, _ = frontier(". --csv", **files)
    rows = list(csv.DictReader(io.StringIO(out.removeprefix("\ufeff"))))
    assert status == 1
    assert [(row["file"], row["function"], row["verdict"]) for row in rows] == [
        ("'=ann.py", "dfs", "error"),
        ("bo/search.py", "bfs_tree", "right"),
        ("cy.py", "", "error"),
    ]
    assert "util.py, line 1: ValueError" in rows[0]["message"]
    assert "\x1b" not in out
    status, out, _ = frontier("=ann.py cy.py")
    assert [line.split()[:3] for line in out.splitlines()[1:3]] == [
        ["=ann.py", "dfs", "error"],
        ["cy.py", "–", "error"],
    ]
    assert (status, out.splitlines()[-1]) == (2, "2 error")
