"""A user's problem file at the terminal: every style and kind of state, and every mistake by name."""

import json
import shutil
from fractions import Fraction
from pathlib import Path
from textwrap import dedent
from types import ModuleType
from unittest.mock import patch

import networkx
import pytest

from solver import BadInput, Budget, build, replay, solve
from solver.analysis.audit import audit
from solver.analysis.survey import Survey
from solver.problem import has_estimate
from solver.search import offered
from solver.usercode.child import Child
from solver.usercode.examples import EXAMPLES, path_of
from solver.usercode.problem.file import JOB, ProblemFile
from solver.usercode.problem.mistakes import trouble_of
from solver.usercode.problem.puzzle import UserPuzzle
from solver.usercode.problem.table import Table
from solver.usercode.runner.explore import ask
from solver.usercode.runner.files import sources
from tests.server import ROOT
from webapp.cli.main import main

PROBLEMS = ROOT / "tests" / "problems"
COUNTING = """\
start = 0
def is_goal(n): return n == 3
def moves(n): return [("up", n + 1)] if n < 5 else []
"""


@pytest.fixture
def frontier(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(*words, source=None):
        if source:
            Path("mine.py").write_text(dedent(source), "utf-8")
        status = main([*map(str, words)])
        out, err = capsys.readouterr()
        return status, json.loads(out) if "--json" in words and not status else out, err

    return run


def written(source, calls=None):
    """Without a child process, for the many cases that are not about one."""
    module, path = ModuleType("mine"), Path("mine.py")
    module.__file__ = str(path)
    exec(compile(dedent(source), path, "exec", dont_inherit=True), vars(module))

    def answer(*question):
        if calls is not None:
            calls.append(question)
        with patch.dict(sources, {str(path): dedent(source).encode()}):
            value, mistake = ask(module, *question)
        if mistake:
            raise trouble_of(mistake, path)
        return value

    return UserPuzzle(Table(answer), path)


@pytest.mark.parametrize(
    ("name", "cost", "states"),
    [
        ("jugs", 6, 16),
        ("missionaries", 11, 16),
        ("hanoi", 2**3 - 1, 3**3),
        ("knight", 6, 64),
        ("bridge", 17, 30),
        ("lock", 6, 10_000 - 5),
    ],
)
def test_an_example_has_its_published_answer(name, cost, states):
    example = build("example", {"problem": name})
    outcome = solve(example)
    assert (outcome.cost, outcome.optimal) == (cost, True)
    assert replay(example, ",".join(outcome.moves)).solved
    reached = [state for state, _, _ in Survey(example)]
    assert len(reached) == len({example.spell(state).partition("\n")[2] for state in reached}) == states
    assert not has_estimate(example) or audit(example).consistent


def test_an_example_is_written_out_once_and_then_solved(frontier):
    assert [line.split()[0] for line in frontier("example")[1].splitlines()] == list(EXAMPLES)
    assert frontier("example", "bridge")[0] == 0
    assert Path("bridge.py").read_bytes() == path_of("bridge").read_bytes()
    assert frontier("solve", "bridge.py", "--json")[1]["cost"] == 17
    checked = frontier("check", "bridge.py", "--moves", "rabbit+turtle, Rabbit", "--json")[1]
    assert checked == {"solved": False, "cost": 11, "best": 17}

    Path("bridge.py").write_text("# Mine now.")
    status, _, err = frontier("example", "bridge")
    assert (status, Path("bridge.py").read_text()) == (2, "# Mine now.")
    assert "is here already" in err
    assert "jugs, missionaries" in frontier("example", "../cli")[2]


@pytest.mark.parametrize(
    ("name", "moves", "cost"),
    [
        ("aima3", ["A", "B", "G"], 6),
        ("aima4", ["Fill 0", "Pour 0 1", "Fill 0", "Pour 0 1"], 0.6),
        ("berkeley", ["flip 2", "flip 3"], 5),
    ],
)
def test_a_courses_problem_runs_unchanged(frontier, name, moves, cost):
    _, answer, _ = frontier("solve", PROBLEMS / f"{name}.py", "--algorithm", "astar", "--json")
    assert (answer["moves"], answer["cost"]) == (moves, cost)


def test_an_audit_names_the_files_own_states(frontier):
    _, found, _ = frontier("audit", PROBLEMS / "aima3.py", "--json")
    assert found["overestimates"] == [{"state": "S", "estimate": 7, "true": 6}]


def test_a_map_with_no_locations_has_no_estimate(frontier):
    shutil.copy(PROBLEMS / "search.py", ".")
    source = "from search import *\nproblem = Roads('S', 'G')\nproblem.roads = ROADS"
    assert "no estimate" in frontier("audit", "mine.py", source=source)[2]


def test_a_state_that_draws_itself_is_its_own_picture():
    pancakes = written((PROBLEMS / "berkeley.py").read_text())
    assert pancakes.spell(pancakes.start) == "Row(cells=[2, 3, 1])\n-----\n2 3 1"


@pytest.mark.parametrize(
    ("state", "name"),
    [
        ("7", "7"),
        ("2.5", "2.5"),
        ("'a b'", "a b"),
        ("''", "''"),
        ("'ab\\ncd'", "'ab\\ncd'"),
        ("(1, ('a',))", "(1, ('a',))"),
        ("frozenset({10, 'b', 9, 'a'})", "{9, 10, 'a', 'b'}"),
        ("Spot(1, frozenset('ba'))", "Spot(x=1, keys={'a', 'b'})"),
        ("namedtuple('Pair', 'a b')(1, Enum('Side', 'LEFT').LEFT)", "Pair(a=1, b=LEFT)"),
    ],
)
def test_every_kind_of_state_has_a_name_to_start_from(state, name):
    puzzle = written(f"""
        from collections import namedtuple
        from dataclasses import make_dataclass
        from enum import Enum
        Spot = make_dataclass("Spot", ["x", "keys"], frozen=True)
        start, there = None, {state}
        def moves(state): return [("go", there)]
        def is_goal(state): return state == there
    """)
    assert puzzle.name_state(replay(puzzle, "go").state) == name
    assert solve(puzzle.starting_from(name)).cost == 0


def test_what_looks_alike_is_told_apart():
    puzzle = written("""
        start = 0
        def moves(n): return [("a, b", 1), ("a b", "1"), ("vast", 10**5000), ("vast", 10**5000 + 1)]
        def is_goal(n): return n == "1"
        def show(n): return "all the same"
    """)
    moves, children, _ = zip(*puzzle.moves(puzzle.start), strict=True)
    assert moves == ("a b", "a b #2", "vast", "vast #2")
    assert len({puzzle.spell(child) for child in children}) == 4
    assert max(len(puzzle.name_state(child)) for child in children) <= 200
    assert replay(puzzle, ",".join(solve(puzzle).moves)).solved


def test_a_move_may_lead_to_a_state_of_another_kind():
    puzzle = written("""
        start = (0, 0)
        def moves(at): return [((1, 0), (at[0] + 1, 0)), ((0, 0), "out")]
        def is_goal(at): return at == "out"
    """)
    assert solve(puzzle).moves == ("0 0",)


def test_the_manuals_problem_is_solved():
    manual = (ROOT / "docs" / "python.md").read_text("utf-8")
    doubling = written(manual.split("```python")[1].split("```")[0])
    assert (str(doubling.title), solve(doubling).cost) == ("Doubling", 4)


def test_reading_ahead_changes_no_search():
    graph = networkx.gnm_random_graph(60, 150, seed=4, directed=True)
    source = f"""
        from fractions import Fraction
        start = 0
        roads = {networkx.to_dict_of_lists(graph)}
        def moves(n): return [(f"to {{m}}", m, Fraction(n * m % 7, 3)) for m in roads[n]]
        def is_goal(n): return n == 59
        def estimate(n): return n % 2
    """
    direct = ModuleType("direct")
    exec(dedent(source), vars(direct))
    for algorithm in offered(written(source)):
        ours, theirs = (solve(problem, algorithm) for problem in (written(source), direct))
        assert (ours.moves, ours.expanded, ours.optimal) == (theirs.moves, theirs.expanded, theirs.optimal)
    least = networkx.shortest_path_length(graph, 0, 59, lambda n, m, _: Fraction(n * m % 7, 3))
    assert solve(written(source)).cost == least


@pytest.mark.parametrize("algorithm", ["bfs", "dfs"])
def test_a_long_search_needs_few_calls(algorithm, monkeypatch):
    monkeypatch.setattr("solver.usercode.runner.explore.explorer._AHEAD", 60)
    calls, tree = [], "def moves(n): return [('left', 2 * n - 1), ('right', 2 * n - 2)] if n > -2000 else []"
    assert solve(written(COUNTING + tree, calls), algorithm).expanded > 4000
    assert len(calls) < 100


def test_a_fault_that_no_search_meets_is_no_fault():
    beyond = COUNTING + "def moves(n): return [('up', [1, 2, 3][n])]\ndef estimate(n): return 0"
    assert solve(written(beyond), "astar").optimal  # Its audit asks for moves from the goal.
    assert solve(written(COUNTING + "def show(n): print(n)\ndef estimate(n): pass")).cost == 3


AIMA = """\
class Puzzle:
    initial = 0
    def actions(self, n): return ["up"] if n < 3 else []
    def result(self, n, action): return n + 1
    def goal_test(self, n): return n == 3
    {}
problem = Puzzle()
"""
BOX = """\
class Box:
    n = 0
    {}
start = Box()
def is_goal(box): return box.n == 3
"""
CHANGES = "def moves(box):\n    box.n += 1\n    return [('up', box)]"
MISTAKES = [
    ("no-problem", "start = 0\ndef moves(n): return []", "no is_goal"),
    ("not-a-function", COUNTING + "moves = [1]", "moves must be a function"),
    ("bad-parameters", COUNTING + "def is_goal(n, goal): pass", "is_goal must take one"),
    ("list-state", COUNTING + "start = (0, [1])", "(0, [1])"),
    ("set-state", COUNTING + "def moves(n): return [('a', {n})]", "frozenset"),
    ("dict-state", COUNTING + "start = {}", "dict"),
    (
        "unfrozen-state",
        COUNTING + "import dataclasses as d\nstart = d.make_dataclass('At', [])()",
        "At needs",
    ),
    ("unhashable-state", BOX.format("def __eq__(self, other): pass") + CHANGES, "Box"),
    ("no-equality", BOX.format("") + "def moves(box): return [('new', Box())]", "Two Box states"),
    ("changed-state", BOX.format("") + CHANGES, "moves changes"),
    ("changed-state", BOX.format("def __hash__(self): return self.n") + CHANGES, "moves changes"),
    ("no-moves", COUNTING + "def moves(n): [('up', n + 1)]", "nothing for 0"),
    ("not-a-list", COUNTING + "def moves(n): return n + 1", "gives 1"),
    ("endless-moves", COUNTING + "def moves(n):\n    while True: yield 'up', 1", "10,000"),
    ("moves-differ", COUNTING + "def moves(n, c=iter(range(99))): return [('up', next(c))]", "twice"),
    ("moves-differ", COUNTING + "def moves(n, s={1}): return [('up', s.pop())] if s else []", "seen set"),
    ("bad-move", COUNTING + "def moves(n): return [n + 1]", "not 1"),
    ("bad-move", COUNTING + "def moves(n): return [(n + 1, 'up')]", "not (1, 'up')"),
    ("bad-move", COUNTING + "start = (0, 0)\ndef moves(s): return [(3, s[1])]", "not (3, 0)"),
    ("negative-cost", COUNTING + "def moves(n): return [('up', n + 1, 1 - n)]", "“up” from 2"),
    ("bad-cost", COUNTING + "def moves(n): return [('up', 3, '1')]", "not '1'"),
    ("bad-cost", COUNTING + "def moves(n): return [('up', 3, float('nan'))]", "not nan"),
    ("bad-estimate", COUNTING + "def estimate(n): return -1", "gives -1"),
    ("bad-picture", COUNTING + "def show(n): print(n)", "not print"),
    ("returns-nothing", COUNTING + "def is_goal(n): n == 3", "is_goal returns nothing"),
    ("problem-class", AIMA.format("") + "problem = Puzzle", "Puzzle(…)"),
    ("missing-part", AIMA.format("del result"), "no result"),
    ("returns-nothing", AIMA.format("def result(self, n, action): n + 1"), "result returns nothing"),
    ("cost-not-added", AIMA.format("def path_cost(self, c, n, action, m): return 2"), "cost so far"),
    ("bad-successor", (PROBLEMS / "berkeley.py").read_text().replace('}", n)', '}")'), "(child, action"),
]


@pytest.mark.parametrize(("code", "source", "words"), MISTAKES, ids=[code for code, _, _ in MISTAKES])
def test_a_mistake_is_named(code, source, words):
    with pytest.raises(BadInput) as raised:
        puzzle = written(source)
        puzzle.spell(puzzle.start)
        solve(puzzle, "astar" if "astar" in offered(puzzle) else "bfs")
    assert raised.value.code == code
    assert words in str(raised.value)


@pytest.mark.parametrize(
    ("more", "told"),
    [
        ("start = [0]", "mine.py, line 4: A state cannot be or hold a list"),
        ("def moves(n):\n    yield 'a', 1\n    yield 'b', 2, -1", "mine.py, line 6: The move “b”"),
        ("def is_goal(n):\n    return 1 / (n - 2) > 1", "mine.py, line 5: ZeroDivisionError"),
        ("def moves(n)", "mine.py, line 4: SyntaxError"),
    ],
)
def test_an_error_is_one_line_about_the_users_own(frontier, more, told):
    status, out, err = frontier("solve", "mine.py", source=COUNTING + more)
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert err.startswith(told)


def test_prints_stay_out_of_the_answer_and_a_state_can_be_the_start(frontier):
    flags = "--from", "1", "--order", "--json"
    _, answer, err = frontier("solve", "mine.py", *flags, source=COUNTING + "print('hello')")
    assert (answer["order"], answer["cost"], err) == (["1", "2", "3"], 2, "hello\n")
    assert "--holes is not a parameter" in frontier("solve", "mine.py", "--holes", "4")[2]
    assert "Cannot read “other.py”" in frontier("solve", "other.py")[2]


def test_an_endless_problem_stops_at_the_budget():
    outcome = solve(written(COUNTING + "def moves(n): return [('down', n - 1)]"), "bfs", Budget(states=500))
    assert (outcome.status, outcome.expanded) == ("limit", 499)


def test_after_its_child_is_lost_a_file_can_still_be_played(tmp_path):
    path = tmp_path / "mine.py"
    path.write_text(COUNTING + "import os\ndef show(n): os._exit(1)")
    with Child(path, JOB) as child:
        file = ProblemFile(child)
        first = file.puzzle()
        with pytest.raises(BadInput, match="Python itself stopped"):
            first.spell(first.start)
        second = file.puzzle()
        assert solve(second).cost == 3
        assert second.key != first.key
        with pytest.raises(BadInput, match="Python itself stopped"):  # Its numbers mean nothing any more.
            solve(first)


STYLED = """\
class Walk:
    def {0}(self): return 0
    def {1}(self, n): return n == 4
    def {2}(self, n):
        return [{3} for move, child, cost in [("walk", n + 1, 2), ("tram", n + 3, 3)] if child < 5]
problem = Walk()
"""


@pytest.mark.parametrize(
    "words",
    [
        ("getStartState", "isGoalState", "expand", "(child, move, cost)"),
        ("get_start_state", "is_goal_state", "get_successors", "(child, move, cost)"),
        ("startState", "isEnd", "succAndCost", "(move, child, cost)"),
        ("start_state", "is_end", "successors_and_costs", "(move, child, cost)"),
    ],
)
def test_a_problem_may_be_in_any_style_that_the_checker_knows(frontier, words):
    _, answer, _ = frontier("solve", "mine.py", "--json", source=STYLED.format(*words))
    assert (answer["cost"], sorted(answer["moves"])) == (5, ["tram", "walk"])


@pytest.mark.parametrize("listed", ["{'Steps left': steps_left, 'wild': wild}", "[steps_left, wild]"])
def test_a_file_may_name_several_estimates(frontier, listed):
    source = COUNTING + "def steps_left(n): return max(3 - n, 0)\ndef wild(state, problem): return 9\n"
    source += f"estimates = {listed}"

    def is_admissible(*flags):
        return frontier("audit", "mine.py", "--json", *flags, source=source)[1]["admissible"]

    name = "steps-left" if "{" in listed else "steps_left"
    assert [is_admissible(), is_admissible("--estimate", "wild"), is_admissible("--estimate", name)] == [
        False,
        False,
        True,
    ]
    status, _, err = frontier("solve", "mine.py", source=COUNTING + "estimates = {'zero': lambda n: 1}")
    assert (status, "other than zero" in err) == (2, True)
