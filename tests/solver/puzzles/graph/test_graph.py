"""The graph puzzle's answers: those that courses publish, networkx's, and a textbook loop's."""

import json
from dataclasses import replace
from decimal import Decimal
from fractions import Fraction
from itertools import pairwise
from math import inf

import networkx as nx
import pytest
from hypothesis import given
from hypothesis import strategies as st

from solver import Budget, Search, build, coach, replay, solve
from solver.analysis.audit import audit
from solver.instances.seeds import DIFFICULTIES, generate
from solver.puzzles import pack_of
from webapp.cli.main import main

EDGES = "S-A:1,S-B:4,A-B:2,A-C:5,B-C:2,B-D:7,C-D:3,C-G:7,D-G:2"
ESTIMATES = "S:7,A:8,B:1,C:4,D:2"
EXERCISE = "--edges", EDGES, "--start", "S", "--goal", "G", "--estimates", ESTIMATES
CONVENTIONS = "standard", "cs188", "aima", "tree"
KEY = {  # The order, or how many are taken; then the cost.
    "bfs": [("SABCDG", 13), ("SABCDG", 13), ("SABC", 13), (18, 13)],
    "dfs": [("SBDG", 13), ("SABCDG", 10), ("SABCDG", 10), None],
    "dijkstra": [("SABCDG", 10), ("SABCDG", 10), ("SABBCCDDG", 10), (85, 10)],
    "greedy": [("SBDG", 13)] * 4,
    "astar": [("SBABCDG", 10), ("SBACDG", 11), ("SBABCCDG", 10), (14, 10)],
    "ids": [("S" + "SAB" + "SABCBACD" + "SABCDCBDG", 13)] * 4,
    "idastar": [("SB" + "SABCB" + "SABCDG", 10)] * 4,
}


@pytest.fixture
def terminal(capsys):
    def run(*flags, command="solve"):
        assert main([command, "graph", "--json", *["--order"] * (command == "solve"), *flags]) == 0
        return json.loads(capsys.readouterr().out)

    return run


@pytest.mark.parametrize("algorithm", KEY)
def test_the_exercise_under_every_convention(terminal, algorithm):
    for convention, expected in zip(CONVENTIONS, KEY[algorithm], strict=True):
        answer = terminal(
            *EXERCISE, "--algorithm", algorithm, "--convention", convention, "--max-states", "999"
        )
        if not expected:
            assert answer["status"] == "limit"
            continue
        order = "".join(answer["order"])
        assert (order if isinstance(expected[0], str) else len(order), answer["cost"]) == expected
        promised = algorithm in ("dijkstra", "astar", "idastar")
        assert answer["optimal"] == (promised and answer["cost"] == 10)


def test_the_defaults_are_dijkstra_and_berkeleys_rules(terminal):
    assert terminal(*EXERCISE)["expanded"] == 5
    assert terminal(*EXERCISE, "--algorithm", "astar")["cost"] == 11
    found = audit(build("graph", {"edges": EDGES, "estimates": ESTIMATES}))
    assert (found.admissible, sorted(found.drops)) == (True, [("A", "B"), ("C", "B"), ("S", "B")])


@pytest.mark.parametrize(
    ("algorithm", "order", "cost"),
    [
        ("bfs", "Arad,Sibiu,Timisoara,Zerind,Fagaras", 450),
        ("greedy", "Arad,Sibiu,Fagaras,Bucharest", 450),
        ("ucs", None, 418),
        ("astar", "Arad,Sibiu,Rimnicu Vilcea,Fagaras,Pitesti,Bucharest", 418),
    ],
)
def test_romania_as_in_the_book(terminal, algorithm, order, cost):
    answer = terminal("--algorithm", algorithm, "--convention", "aima")
    assert (answer["cost"], answer["optimal"]) == (cost, cost == 418)
    assert order in (None, ",".join(answer["order"]))


def test_romanias_estimates_are_for_bucharest_alone():
    assert build("graph").parameters == {"edges": "romania", "start": "Arad", "goal": "Bucharest"}
    assert build("graph", {"start": "iasi"}).estimate("Iasi") == 226
    assert build("graph", {"goal": "Neamt"}).estimate("Iasi") == 0
    assert build("graph", build("graph", {"estimates": "none"}).parameters).estimate("Iasi") == 0


def test_decimals_add_exactly(terminal):
    edges = "--edges", "S>B:0.3,S>X:0.1,X>A:0.2,A>G:0,B>G:0"
    assert terminal(*edges)["order"] == list("SXABG")
    assert terminal(*edges)["cost"] == 0.3


def test_a_traversal_takes_all_that_can_be_reached(terminal):
    answer = terminal("--edges", "1-10,1-9,9-2,5-6", "--goal", "none", "--algorithm", "dfs")
    assert (answer["status"], answer["cost"], answer["order"]) == ("solved", None, ["1", "9", "2", "10"])


def test_children_come_by_name_unless_listed(terminal):
    flags = "--edges", "S-b,S-10,S-B,S-9", "--goal", "none", "--algorithm", "bfs"
    assert terminal(*flags)["order"] == ["S", "10", "9", "B", "b"]
    assert terminal(*flags, "--children", "listed")["order"] == ["S", "b", "10", "B", "9"]


def test_directed_needs_no_value(terminal, tmp_path):
    (file := tmp_path / "edges.txt").write_text("G S 1\nS A 2\nA G 3\n")
    for source in ("--file", str(file)), ("--edges", "G-S:1,S-A:2,A-G:3"):
        assert terminal(*source)["cost"] == 1
        assert terminal("--directed", *source)["cost"] == terminal(*source, "--directed")["cost"] == 5


def test_an_estimate_is_judged_from_where_the_search_starts():
    given = {"edges": "S>G:1,X>Y:1,Y>G:1,X>G:5", "estimates": "Y:9"}
    assert solve(build("graph", given), "astar").optimal
    outcome = solve(build("graph", given | {"from": "X"}), "astar")
    assert (outcome.cost, outcome.optimal) == (5, False)


NAMES = [
    "New York",
    "Paris",
    "Paris, Texas",
    "Cluj-Napoca",
    "C++",
    "a:b",
    "1,2",
    '6" nail',
    "none",
    "北京",
    "=1",
]


def test_awkward_names_survive_in_parameters_and_moves(terminal):
    chain = {name: [after] for name, after in pairwise(NAMES)}
    for goal in NAMES[1:]:
        graph = build("graph", {"edges": json.dumps(chain), "goal": '"{}"'.format(goal.replace('"', '""'))})
        again = build("graph", graph.parameters)
        assert (again.key, again.goals()) == (graph.key, [goal])
        assert replay(again, ",".join(solve(graph).moves)).states == NAMES[: NAMES.index(goal) + 1]
    flags = "--edges", '"Washington, D.C." - Cluj-Napoca', "--start", "Cluj-Napoca"
    flags += "--goal", "Washington, D.C."
    assert terminal(*flags)["moves"] == ["Washington, D.C."]
    assert terminal(*flags, "--moves", "Washington, D.C.", command="check")["solved"]


@st.composite
def graphs(draw):
    """Small, so that ties are common. Some are in pieces, and some have loops or free edges."""
    names = draw(st.sampled_from(["ABCDEFG", ["1", "2", "10", "9", "20", "3"]]))
    vertex = st.sampled_from(names)
    cost = st.sampled_from(["0", "1", "1", "2", "3", "0.1", "0.2", "0.3"])
    reference = nx.DiGraph()
    reference.add_nodes_from(names)
    typed = [f"vertex={name}" for name in names]
    for tail, head, paid, two_way in draw(
        st.lists(st.tuples(vertex, vertex, cost, st.booleans()), max_size=14)
    ):
        arcs = [(tail, head), (head, tail)][: 1 + two_way]
        if not any(reference.has_edge(*arc) for arc in arcs):
            reference.add_edges_from(arcs, weight=Fraction(paid))
            typed.append(f"{tail}{'-' if two_way else '>'}{head}:{paid}")
    goals = draw(st.lists(vertex, min_size=1, max_size=2))
    estimates = draw(st.dictionaries(vertex, cost))
    parameters = {
        "edges": ",".join(typed),
        "start": names[0],
        "goal": ",".join(goals),
        "estimates": ",".join(map(":".join, estimates.items())),
        "children": draw(st.sampled_from(["name", "listed"])),
    }
    nx.set_node_attributes(reference, {name: Fraction(estimates.get(name, 0)) for name in names}, "h")
    return parameters, reference, goals


@given(graphs())
def test_costs_agree_with_networkx(case):
    parameters, reference, goals = case
    graph = build("graph", parameters)
    cheapest = nx.single_source_dijkstra_path_length(reference, graph.start)
    fewest = nx.single_source_shortest_path_length(reference, graph.start)
    least = min(cheapest.get(goal, inf) for goal in goals)
    for algorithm in *KEY, "bidirectional":
        for convention in CONVENTIONS[:3]:
            outcome = solve(graph, algorithm, convention=convention)
            assert outcome.status == ("unsolvable" if least == inf else "solved")
            if outcome.cost is None:
                continue
            attempt = replay(graph, outcome.moves)
            assert attempt.solved and attempt.cost == outcome.cost and isinstance(outcome.cost, int | Decimal)
            assert outcome.optimal or algorithm != "dijkstra"
            assert not outcome.optimal or Fraction(outcome.cost) == least
            if algorithm in ("bfs", "ids", "bidirectional"):
                assert len(outcome.moves) == min(fewest.get(goal, inf) for goal in goals)


def textbook(graph, start, goals, algorithm, convention, ties, listed, most):
    """The order of expansion, by a list of routes that is searched from end to end each time."""
    by_name = int if start.isdigit() else str
    frontier, order, best, closed, arrivals = [(0, [start], 0)], [], {start: 0}, set(), 0
    keeps_cheaper = (convention == "standard" and algorithm in ("dijkstra", "astar")) or (
        convention == "aima" and algorithm in ("dijkstra", "astar", "greedy")
    )
    tests_early = (convention, algorithm) == ("aima", "bfs")

    def rank(entry):
        g, route, arrival = entry
        h = graph.nodes[route[-1]]["h"]
        if algorithm in ("bfs", "dfs"):
            return arrival if algorithm == "bfs" else -arrival
        tie = {"deepest": -g, "name": by_name(route[-1]), "oldest": 0}[ties]
        return {"dijkstra": g, "greedy": h, "astar": g + h}[algorithm], tie, arrival

    if tests_early and start in goals:
        return None  # Whether the start is then "taken" is not something that books agree on.
    while frontier and len(order) < most:
        frontier.remove(entry := min(frontier, key=rank))
        g, route, _ = entry
        here = route[-1]
        if (convention == "cs188" and here in closed) or (convention == "standard" and g > best[here]):
            continue
        order.append(here)
        if here in goals:
            break
        closed.add(here)
        children = list(graph[here]) if listed else sorted(graph[here], key=by_name)
        for child in reversed(children) if algorithm == "dfs" and convention != "standard" else children:
            cost = g + graph[here][child]["weight"]
            if tests_early and child in goals:
                return order
            if convention in ("cs188", "tree"):
                is_queued = True
            elif (convention, algorithm) == ("aima", "dfs"):
                is_queued = child not in route
            else:
                is_queued = child not in best or (keeps_cheaper and cost < best[child])
            if is_queued:
                best[child], arrivals = cost, arrivals + 1
                frontier.append((cost, [*route, child], arrivals))
    return order


@given(graphs(), st.sampled_from(["deepest", "name", "oldest"]))
def test_every_order_agrees_with_a_textbook_loop(case, ties):
    parameters, reference, goals = case
    graph, most = build("graph", parameters), 25
    for algorithm in "bfs", "dfs", "dijkstra", "greedy", "astar":
        for convention in CONVENTIONS:
            listed = parameters["children"] == "listed"
            expected = textbook(reference, graph.start, goals, algorithm, convention, ties, listed, most)
            Search(graph, algorithm, Budget(states=8 * most), convention, ties).finish(order := [])
            assert expected in (None, order[:most]), (algorithm, convention)


@given(graphs(), st.sampled_from(["deepest", "name", "oldest"]))
def test_dijkstra_ends_the_same_whether_or_not_it_is_watched(case, ties):
    graph = build("graph", case[0])
    for budget in *(Budget(states=most) for most in range(1, 12)), *(Budget(moves=m) for m in range(9)):
        search = Search(graph, "dijkstra", budget, "cs188", ties)
        watched = [expansion.state for expansion in search], replace(search.outcome, seconds=0)
        assert replace(search.finish(), seconds=0) == watched[1]
        outcome = search.finish(order := [])
        assert (order, replace(outcome, seconds=0)) == watched


def walk(graph, prefer):
    """What it costs to follow a habit, never going back."""
    route, paid = [graph.start], 0
    while not graph.is_goal(route[-1]):
        if not (steps := [step for step in graph.moves(route[-1]) if step[1] not in route]):
            return inf
        _, vertex, cost = min(steps, key=lambda step: prefer(graph, *step[1:]))
        route, paid = [*route, vertex], paid + cost
    return paid


def fewest_edges(graph):
    return solve(graph, "bfs").cost


def cheapest_edge(graph):
    return walk(graph, lambda graph, vertex, cost: cost)


def looks_nearest(graph):
    return walk(graph, lambda graph, vertex, cost: graph.estimate(vertex))


def test_each_level_traps_a_habit_and_its_hints_lead_home():
    habits = [fewest_edges, cheapest_edge, looks_nearest, cheapest_edge, fewest_edges]
    habits += [cheapest_edge, looks_nearest, cheapest_edge, looks_nearest, cheapest_edge]
    for level, habit in zip(pack_of("graph").levels, habits, strict=True):
        graph = build("graph", level.parameters)
        assert habit(graph) > solve(graph).cost, level.title
        assert graph.proved.consistent and graph.places.keys() == graph.network.rank.keys()
        route = coach.completion(replay(graph, ""))
        assert route[0][1] not in str(graph.clue(graph.start, route).text).replace(".", " ").split()


@pytest.mark.parametrize("difficulty", DIFFICULTIES)
def test_the_algorithms_disagree_on_a_seeds_graph(difficulty):
    for seed in range(5):
        graph = build("graph", generate("graph", seed, difficulty))
        bfs, dfs, greedy, astar = (solve(graph, name) for name in ("bfs", "dfs", "greedy", "astar"))
        assert astar.optimal and astar.cost < min(bfs.cost, dfs.cost, greedy.cost) and bfs.cost != dfs.cost
