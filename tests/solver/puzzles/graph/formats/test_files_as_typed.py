"""Graphs as people type, paste and save them."""

import json

import networkx as nx
import pytest
from hypothesis import given
from hypothesis import strategies as st

from solver import BadInput, build, solve
from solver.puzzles.graph import draft, exports
from solver.puzzles.graph.sources import UPLOAD
from solver.runtime.pace import pacing

TWO_WAY = "S-A:2,S-B:5,A-B,B-G:1.5"
ONE_WAY = TWO_WAY.replace("-", ">")
BERKELEY = '''class: "GraphSearchTest"
diagram: """
S -> A -> G
"""
# The lines of a graph are: from, action, to, cost
graph: """
start_state: S
goal_states: B G
S 0:S->A A 2.0
S Down B 5.0
A Right B
B 0 G 1.5
"""
heuristic: """
S 3.0
A 0.5
"""
'''


def load(text, **options):
    data = text if isinstance(text, bytes) else text.encode()
    return build("graph", {"edges": UPLOAD.read(data, options).reference})


def arcs(graph):
    return {(tail, head): cost for tail in graph.network.names for _, head, cost in graph.moves(tail)}


@pytest.mark.parametrize(
    ("text", "same"),
    [
        ("S - A : 2\nS–B=5; A<->B\nB -- G (1.5)", TWO_WAY),
        ("S-A 2\nS-B 5\nA-B\nB-G 1.5\nA-S 2", TWO_WAY),
        ("S-A:2 S-B:5 A-B:1 B-G:1.5", TWO_WAY),
        ("S→A：２，S->B:5，B<-A，B>G:1.50", ONE_WAY),
        ("S A 2\nS   B\t5\nA B\nB G 1.5 # the last", TWO_WAY),
        ("# roads\r\nS\tA\t2\r\nS\tB\t5\r\n\r\nA\tB\t1\r\nB\tG\t1.5\r\n", TWO_WAY),
        ('\ufeffWeek 3,,\n,,\nFrom,To,Cost (km)\n"S","A",2\nS, B, 5\nA,B,\nB,G,1.5\n,,\n', TWO_WAY),
        ("sep=;\nvon;nach;Länge\nS;A;2\nS;B;5\nA;B;1\nB;G;1,5".encode("utf-16"), TWO_WAY),
        (",weight,source,target\n0,2,S,A\n1,5,S,B\n2,1,A,B\n3,1.5,B,G", TWO_WAY),
        ("| from | to | cost |\n|---|---|--:|\n| S | A | 2 |\n|S|B|5|\n|A|B|1|\n|B|G|1.5|", TWO_WAY),
        ("S A {'weight': 2}\nS B {'color': 'red', 'weight': 5}\nA B {}\nB G {'weight': 1.5}", TWO_WAY),
        (
            "Cluj-Napoca Alba-Iulia 3\nAlba-Iulia Sibiu 4\nSibiu Deva 1",
            'Cluj-Napoca - Alba-Iulia:3,"Alba-Iulia"-Sibiu:4,Sibiu-Deva',
        ),
        ("Gate 1-Gate 2,Gate 2-Gate 3:4", '"Gate 1"-"Gate 2","Gate 2"-"Gate 3":4'),
        ("0 1\n1 2\n2 0", "0-1,1-2,2-0"),
        ('{"S": {"A": 2, "B": 5}, "A": {"B": 1}, "B": {"G": 1.5}, "G": null}', ONE_WAY),
        (
            "# mine\ngraph = {\n 'S': [('A', 2), ['B', 5]],  # it's S\n"
            " 'A': {'B'},\n 'B': dict(G=1.5),\n}\nprint(graph)",
            ONE_WAY,
        ),
        ("{1: [2, 3], 2: {3: {'weight': 4}}, 3: set()}", "1>2,1>3,2>3:4"),
        ('{"\\ud83d\\ude00": ["a\\/b"]}', '"😀">"a/b"'),
        ("[('S', 'A', 2), ('S', 'B', 5), ('A', 'B'), ('B', 'G', 1.5)]", TWO_WAY),
        (",S,A,B,G\nS,0,2,5,0\nA,2,0,1,0\nB,5,1,0,1.5\nG,0,0,1.5,0", TWO_WAY),
        ("  S A B G\nS - 2 5 -\nA - - 1 -\nB - - - 1.5\nG - - - -", ONE_WAY),
        ("to\tS\tA\tB\tG\nS\t\t2\t5\t\nA\t\t\t1\t\nB\t\t\t\t1.5\nG\t\t\t\t", ONE_WAY),
        ("S,A,B,G\n0,2,5,0\n0,0,1,0\n0,0,0,1.5\n0,0,0,0", ONE_WAY),
        (",1,2,3\n1,0,0,inf\n2,inf,0,4\n3,∞,inf,0", "1>2:0,2>3:4"),
        (
            '/* hi */ strict graph "a b" { rankdir=LR; node [shape=box]\n S -- A [label="2"];'
            " S:n -- B [weight=5, label=M1]\n A -- B // one\n B--G [len=1.5] }",
            TWO_WAY,
        ),
        (
            "digraph { edge [label=2]; S -> {A B}; subgraph { edge [dir=none]; A -> B } G -> B [dir=back] }",
            "S>A:2,S>B:2,A-B:2,B>G:2",
        ),
        (BERKELEY, ONE_WAY),
    ],
)
def test_every_form_gives_the_same_graph(text, same):
    assert arcs(load(text)) == arcs(build("graph", {"edges": same}))


def test_what_a_file_says_besides_becomes_parameters_and_parameters_overrule_it():
    assert load(BERKELEY).parameters == {
        "edges": f"{ONE_WAY},children=listed",
        "start": "S",
        "goal": "B,G",
        "estimates": "A:0.5,S:3",
        "children": "listed",
    }
    edges = UPLOAD.read(BERKELEY.encode(), {}).reference
    graph = build("graph", {"edges": edges, "start": "A", "goal": "G", "children": "name"})
    assert graph.parameters == {
        "edges": f"{ONE_WAY},children=listed",
        "start": "A",
        "goal": "G",
        "children": "name",
    }
    assert load("graph = {'S': ['G']}\nheuristic = {'S': 1, 'G': 0}").estimate("S") == 1


def test_the_other_direction_is_offered():
    for text, same in ("S A 2\nS B 5\nA B 1\nB G 1.5", ONE_WAY), ("{'S': {'A': 2}}", "S-A:2"):
        (alternative,) = UPLOAD.read(text.encode(), {}).alternatives
        assert load(text, **alternative.options).parameters["edges"] == same


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("S-A:2\n\nA-G:x", 3, "The cost must be a number"),
        ("S A 2\nA G -3", 2, "The cost is negative: -3. These searches rely"),
        ("S A x\nA G 3", 1, "The cost must be a number"),
        ("S A nan\nA G 3", 1, "The cost must be a number"),
        ("S-A:1e99\n", 1, "can be at most 1,000,000,000"),
        ("S;A;1,500\nA;G;2", 1, "could be 1500 or 1.500"),
        ("S;A;2,5\nA;G;1.500", 2, "could be 1500 or 1.5000"),
        ("S-A:1,x\n", 1, "“x” is not an edge"),
        ("S-A:1,500\n", 1, "could be 1500 or 1.500"),
        ("S-A:\nA-G", 1, "is not an edge"),
        ("S-A\nA-\nB-G", 2, "name is missing"),
        ("Cluj-Napoca-Sibiu:2\n", 1, "quotes around a name"),
        ("from,to,cost\nS,A,2\nA,,3", 3, "It needs two names"),
        ("S A 2\nNew York G 3", 2, "There are 4 values here"),
        ("S-A\nh(Z)=3\nA-G", 2, "an estimate for “Z”"),
        ("g = {\n 'S': ['A'],\n 'A': ['G'}\n", 3, "missing comma, quote or bracket"),
        ("{'S':\n __import__('os').getcwd()}", 2, "cannot read “__import__"),
        (",S,A,G\nS,0,1,0\nA,1,0,1,1\nG,0,1,0", 3, "This row has 4 values, and the matrix has 3 columns"),
        (",S,A,G\nS,0,1,0\nA,1,0,1\nZ,0,1,0", 4, "The row “Z” has no column"),
        (",S,A,G\nS,0,1,0\nA,1,0,1", 3, "without a row for “G”"),
        ("digraph {\n S -> A\n A -> [label=2]\n}", 3, "Graphviz cannot read “A -> [label=2]”"),
        ('graph {\n S -- A [cost="5 or 6"]\n}', 2, "The cost must be a number"),
        (BERKELEY.replace("A Right B", "A B"), 11, "from, action, to, cost"),
    ],
)
def test_a_bad_line_is_named_with_its_cause(text, line, cause):
    with pytest.raises(BadInput) as refusal:
        load(text)
    assert str(refusal.value).startswith(f"Line {line}: ") and cause in str(refusal.value)


@pytest.mark.parametrize(
    "text",
    ["A 1 2 B C\nB 3 4 A D\nC 5 1 A D\nD 7 7 B C", "Ash,9,4,Elm,7,Oak,1\nElm,2,5,Ash,7\nOak,1,3,Ash,1"],
)
def test_rows_of_an_unknown_format_are_not_blamed_on_commas(text):
    with pytest.raises(BadInput, match="in no format that Frontier knows"):
        load(text)


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        ({"start": "Z"}, "The start, “Z”, is not in the graph."),
        ({"goal": "G,Z"}, "The goal, “Z”, is not in the graph."),
        ({"estimates": "A:1,Z:2"}, "There is an estimate for “Z”, which is not in the graph."),
        ({"estimates": "A:1,A:2"}, "“A” has two estimates: 1, then 2."),
        ({"estimates": "A:-1"}, "The estimate for “A” is negative"),
        ({"estimates": "A"}, "estimates must be like A:2,C:1"),
        ({"places": "A:0x101"}, "The place of “A” must be from 0x0 to 100x100"),
        ({"children": "random"}, "children must be one of name, listed"),
        ({"edges": "S-A:2,A-S:3"}, "two costs: 2, then 3"),
        ({"edges": "# nothing"}, "There is no graph here"),
    ],
)
def test_a_bad_parameter_has_its_own_message(given, cause):
    with pytest.raises(BadInput, match=cause):
        build("graph", {"edges": TWO_WAY} | given)


@given(
    st.text("SAG01 \n\t,;:-><=\"'{}[]()#.|") | st.text(),
    st.sampled_from(["", "graph {", "{", "start_state: "]),
)
def test_any_text_is_a_graph_that_its_link_repeats_or_is_refused(text, opening):
    try:
        graph = load((opening + text).encode(errors="replace"))
    except BadInput as error:
        assert len(str(error).splitlines()) == 1
    else:
        again = build("graph", graph.parameters)
        assert (again.key, arcs(again)) == (graph.key, arcs(graph))


def test_a_long_graph_is_known_by_its_hash_and_read_with_pauses():
    reference = nx.gnm_random_graph(600, 2000, seed=1)
    for number, edge in enumerate(reference.edges):
        reference.edges[edge]["weight"] = number % 9
    texts = "\n".join(nx.generate_edgelist(reference)), json.dumps(nx.to_dict_of_dicts(reference), indent=1)
    for text in texts:
        with pacing((breaths := []).append):
            reading = UPLOAD.read(text.encode(), {})
        assert reading.reference.startswith("sha256:") and len(breaths) > 40
        graph = build("graph", {"edges": reading.reference, "start": "0", "goal": "599"})
        assert solve(graph).cost == nx.dijkstra_path_length(reference, 0, 599)
    one_way = UPLOAD.read(texts[0].encode(), {"directed": "yes"}).reference
    assert UPLOAD.recover(texts[0].encode(), one_way).reference == one_way
    lines = texts[1].split("\n")
    lines[9001] = lines[9001] + " oops"
    with pytest.raises(BadInput, match=r"Line 900[23]: "):
        load("\n".join(lines))


def test_past_the_limit_a_graph_is_refused(monkeypatch):
    with pytest.raises(BadInput, match="at most 200,000 edges"):
        load("a b\n" * 700_000)
    monkeypatch.setattr(draft, "MOST_EDGES", 3)
    with pytest.raises(BadInput, match="at most 3 edges"):
        load(TWO_WAY)


def test_exports_read_back_as_they_were_and_names_stay_text():
    edges = (
        '"=SUM(A1)"-"-x":0.25,"-x">"a,""b""":3,"@c"-"\'=d","#e"-"back\\",node>"<b>",vertex=alone,北京>北京'
    )
    given = {
        "edges": edges,
        "start": "@c",
        "goal": "-x,node",
        "estimates": '"-x":2',
        "places": "node:0x0,alone:100x100",
    }
    graph = build("graph", given)
    sheet = exports.edge_list(graph)
    assert "'=SUM(A1),'-x,0.25,undirected" in sheet.splitlines()
    assert load(sheet).parameters | {"places": given["places"]} == graph.parameters | {
        "places": given["places"]
    }
    traversal = build("graph", {"edges": TWO_WAY, "start": "B", "goal": "none"})
    assert load(exports.edge_list(traversal)).parameters == traversal.parameters
    assert load(exports.dot(graph)).parameters == graph.parameters


@pytest.mark.parametrize(
    ("text", "edges", "note"),
    [
        ("AB 3\nBC 4", "A-B:3,B-C:4", "“AB 3” is taken as an edge"),
        ("S: A(2), B\nA: G\nG:", "S>A:2,S>B,A>G", "gives no cost"),
        ("0 2 0\n2 0 5\n0 5 0", "A-B:2,B-C:5", "taken as a matrix"),
        ("[[0, 2, 0], [0, 0, 5], [0, 0, 0]]", "0>1:2,1>2:5", "taken as a matrix"),
        ("[[1,2],[3],[3],[]]", "0>1,0>2,1>3,2>3", "children of one vertex"),
        ("{‘S’: [‘G’]}", "S>G", ""),
        ("S-A:1\nA-G2", "S-A,A-G2", "Line 2 gives no cost"),
        ("S-A:1\na-G:2", "S-A,a-G:2", "“A” and “a” are different vertices"),
    ],
)
def test_what_classes_write_is_read_and_any_guess_is_told(text, edges, note):
    reading = UPLOAD.read(text.encode(), {})
    assert reading.reference == edges
    assert note in " ".join(
        map(str, [reading.summary, *(alternative.taken for alternative in reading.alternatives)])
    )
