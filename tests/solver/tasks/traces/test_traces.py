import json
from itertools import islice
from random import Random

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from solver.search.conventions import CONVENTIONS
from solver.tasks import Task, asks_costs, check, mark, stated_rules
from solver.text import BadInput
from tests.solver.tasks.traces.by_hand import Student

ALGORITHMS = ["bfs", "dfs", "dijkstra", "greedy", "astar", "hdfs"]
ROADS = {
    "puzzle": "graph",
    "edges": "S-A:2,S-B:5,A-B:2,A-C:7,B-D:3,C-D:1,C-G:3,D-G:6",
    "estimates": "S:6,A:7,B:5,C:2,D:3",
    "convention": "school",
}
DIJKSTRA = [
    ["S", [["A", "2"], ["B", "5"]]],
    ["A", [["B", "4"], ["C", "9"]]],
    ["B", [["D", "7"]]],
    ["D", [["C", "8"], ["G", "13"]]],
    ["C", [["G", "11"]]],
    ["G", []],
]


def marked(kind, address, rows):
    if kind == "order":
        return mark(Task(kind, address), {"order": json.dumps([row[0] for row in rows])})
    return mark(Task(kind, address), {"rows": json.dumps(rows)})


def codes(found):
    return [mistake.code for mistake in found.mistakes]


@st.composite
def students(draw):
    """A search of a small graph with many ties, and somebody to trace it."""
    dice, names = Random(draw(st.integers(0, 10**9))), "SABCDEFG"
    roads = {name: {} for name in names}
    for near, far in [("S", "A"), ("F", "G"), *(dice.sample(names, 2) for _ in range(dice.randint(6, 13)))]:
        roads[near][far] = dice.randint(1, 4)
        if dice.random() < 0.6:
            roads[far][near] = roads[near][far]
    h = {name: dice.randint(0, 4) for name in names} | {"G": 0, "S": 1}
    rules = {
        "algorithm": dice.choice(ALGORITHMS),
        "convention": dice.choice(list(CONVENTIONS)),
        "ties": dice.choice(["", "", "name", "oldest", "deepest"]),
    }
    met = {name for near in roads for far in roads[near] for name in (near, far)}
    address = rules | {
        "puzzle": "graph",
        "edges": ",".join(f"{near}>{far}:{cost}" for near in roads for far, cost in roads[near].items()),
        "estimates": ",".join(f"{name}:{h[name]}" for name in sorted(met)),
        "start": "S",
        "goal": "G",
    }
    student = Student(roads, h, dice=dice, **rules)
    assume(student.trace())
    return student, address


@settings(max_examples=400)
@given(students(), st.sampled_from(["order", "table"]))
def test_every_right_trace_gets_full_marks(tracing, kind):
    student, address = tracing
    assume(rows := student.trace())
    assert marked(kind, address, rows).share == 1


@settings(max_examples=500)
@given(students(), st.sampled_from(["take", "omit", "keep", "drop", "sum"]), st.integers(0, 4))
def test_one_slip_in_a_table_costs_one_step(tracing, slip, at):
    student, address = tracing
    assume(slip != "sum" or asks_costs(Task("table", address)))
    student.slip, student.at = slip, at
    assume((rows := student.trace()) and student.slipped)
    found = marked("table", address, rows)
    assume(slip != "omit" or student.ties or found.mistakes)  # It may have lost a tie with the goal.
    assert len({mistake.step for mistake in found.mistakes}) == 1
    steps = len(list(islice(Task("table", address).search(), 100)))
    assert found.share <= 1 - 1 / steps + 1e-9
    if len(rows) > max(1, steps / 2):
        assert found.share == pytest.approx(1 - 1 / steps)


@settings(max_examples=400)
@given(students(), st.sampled_from(["take", "omit", "keep", "drop"]), st.integers(0, 4))
def test_one_slip_in_an_order_costs_at_most_one_step(tracing, slip, at):
    """A child wrongly kept or dropped need not show in an order at all."""
    student, address = tracing
    student.slip, student.at = slip, at
    assume((rows := student.trace()) and student.slipped)
    assume(slip != "drop" or rows[-1][0] == "G")
    found = marked("order", address, rows)
    assert len(found.mistakes) in ((1,) if slip == "take" else (0, 1)), (rows, codes(found))


@pytest.mark.parametrize(
    ("algorithm", "order", "share", "expected"),
    [
        ("dijkstra", "SABDCG", 1, []),
        ("dijkstra", "SABDG", 4 / 5, ["goal-queued"]),
        ("dijkstra", "SABD", 3 / 5, ["goal-queued"]),
        ("dijkstra", "SABBDCG", 4 / 5, ["expanded-twice"]),
        ("dijkstra", "SABCDG", 4 / 5, ["left-out"]),
        ("dijkstra", "ASBDCG", 4 / 5, ["left-out"]),
        ("dijkstra", "SADCG", 4 / 5, ["left-out"]),
        ("dijkstra", "SABDCGAB", 4 / 5, ["past-goal"]),
        ("astar", "SBABDCG", 4 / 5, ["like-greedy"]),
        ("bfs", "SBADCG", 4 / 5, ["child-order"]),
        ("bfs", "SACBDG", 4 / 5, ["like-dfs"]),
        ("dijkstra", "S", 0, ["unfinished"]),
        ("dijkstra", "", 0, ["unfinished"]),
    ],
)
def test_an_order(algorithm, order, share, expected):
    found = marked("order", ROADS | {"algorithm": algorithm}, order)
    assert (found.share, codes(found)) == (pytest.approx(share), expected)


@pytest.mark.parametrize("order", ["G", "SG", "GCDBAS", "XYZXYZ", "SSSSSS", "SABCDG"[::-1] * 9])
@pytest.mark.parametrize("algorithm", ["bfs", "dijkstra", "astar"])
def test_nonsense_earns_little(algorithm, order):
    assert marked("order", ROADS | {"algorithm": algorithm}, order).share <= 0.25


def test_going_straight_along_the_best_route_earns_only_for_those_steps():
    route = [[town] for town in ("Arad", "Sibiu", "Rimnicu Vilcea", "Pitesti", "Bucharest")]
    assert marked("order", {"puzzle": "graph", "algorithm": "dijkstra"}, route).share <= 1 / 3


@pytest.mark.parametrize(
    ("changes", "expected"),
    [
        ({2: [["D", "8"]], 3: [["G", "14"]], 4: [["G", "12"]]}, ["wrong-sum"]),  # Carried forward.
        ({2: [["D", "8"]]}, ["wrong-sum"]),  # Only written wrongly.
        ({4: [["G", "3"]]}, ["move-only"]),
        ({4: [["G", "eleven"]]}, ["wrong-sum"]),
        ({4: []}, ["dropped-cheaper"]),
        ({2: [["D", "7"], ["S", "9"]]}, ["kept-seen"]),
        ({2: [["D", "7"], ["G", "9"]]}, ["not-a-child"]),
        ({2: [["D", " ７.0"]], 3: [["G", "13"], ["C", "8"]]}, []),
    ],
)
def test_a_table(changes, expected):
    rows = [[taken, changes.get(step, joining)] for step, (taken, joining) in enumerate(DIJKSTRA)]
    found = marked("table", ROADS | {"algorithm": "dijkstra"}, rows)
    assert (found.share, codes(found)) == (pytest.approx(1 - len(expected) / 6), expected)


def test_a_mistake_shows_the_attempt_as_far_as_the_slip():
    [mistake] = marked("order", ROADS | {"algorithm": "astar"}, "SBABDCG").mistakes
    assert (mistake.step, mistake.address["order"]) == (1, '["S","B"]')
    assert str(mistake.says) == "Took B, but A was next."


def test_a_tie_is_required_only_if_it_is_stated():
    tied = {"puzzle": "graph", "edges": "S-A,S-B,A-G:5,B-G:5", "algorithm": "dijkstra"}
    assert marked("order", tied, "SBAG").share == marked("order", tied, "SABG").share == 1
    assert "any one" in str(stated_rules(Task("order", tied))[1])
    assert codes(marked("order", tied | {"ties": "name"}, "SBAG")) == ["tie"]
    assert "name" in str(stated_rules(Task("order", tied | {"ties": "name"}))[1])


def test_a_goal_that_is_never_taken_may_be_written_or_not():
    early = ROADS | {"algorithm": "bfs", "convention": "aima"}
    assert marked("order", early, "SABC").share == marked("order", early, "SABCG").share == 1


@pytest.mark.parametrize(
    "address",
    [
        {"puzzle": "rabbit", "algorithm": "bfs", "convention": "cs188"},
        {"puzzle": "handkerchief", "players": "4", "algorithm": "astar"},
        {"puzzle": "grid", "grid": "S.../..x./...G", "steps": "8", "algorithm": "dijkstra", "ties": "name"},
        {"puzzle": "graph", "algorithm": "astar", "moves": "Sibiu", "weight": "1.5"},
        {"puzzle": "graph", "algorithm": "dfs", "goal": "none", "convention": "school"},
    ],
)
def test_the_search_itself_gets_full_marks_on_any_puzzle(address):
    task, rows = Task("table", address), []
    for step in task.search():
        joining = [[task.puzzle.spell(node.state), f"{node.g:.2f}"] for node in step.children if node]
        rows.append([task.puzzle.spell(step.state), joining])
    assert marked("table", address, rows).share == marked("order", address, rows).share == 1


@pytest.mark.parametrize("typed", ["S,A", "{}", "[1]", '[["S"]]', "[" * 100_000, json.dumps(["S"] * 101)])
def test_what_is_no_trace(typed):
    found = mark(Task("order", ROADS), {"order": typed})
    assert (found.share, codes(found)) == (0, ["unreadable"])


@pytest.mark.parametrize("algorithm", ["ids", "idastar", "bidirectional", "beam", "hill", "dls"])
def test_what_cannot_be_traced(algorithm):
    with pytest.raises(BadInput, match="cannot be set as a trace"):
        check(Task("order", ROADS | {"algorithm": algorithm}))
