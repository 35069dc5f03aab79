"""What courses hand out: each is read rightly, asked about, or refused with its cause."""

import io
import json

import networkx as nx
import pytest

from solver import BadInput, build
from solver.files.formats import Question
from solver.puzzles.graph import formats
from solver.puzzles.graph.sources import UPLOAD
from webapp.cli.main import main


def read(text, **options):
    return UPLOAD.read(text.encode(), options)


def told(reading):
    return " ".join(map(str, [reading.summary, *(alternative.taken for alternative in reading.alternatives)]))


READ = [
    # Counts, and what surrounds the edges.
    ("5 4\n1 2\n2 3\n3 4\n1 5", "1-2,2-3,3-4,1-5", "“5 4” at the top is taken as the counts"),
    ("4 3\n1 2 5\n2 3 5\n2 4 9", "1-2:5,2-3:5,2-4:9", "column 3"),
    ("4 2\n1 2 5\n2 3 5\n1 3", "1-2:5,2-3:5,vertex=4", "Line 4 is left out: “1 3”"),
    ("3\n2\n0 1 0.5\n1 2 0.25", "0-1:0.5,1-2:0.25", "counts"),
    ("3\n5\n0 1\n1 2", "0-1,1-2", "It counts 5 edges, but lists 2."),
    ("c tiny\np sp 3 2\na 1 2 4\na 2 3 1", "1>2:4,2>3", "one way"),
    ("p edge 3 1\ne 1 2", "1-2,vertex=3", "Every edge costs 1."),
    ("%%MatrixMarket matrix coordinate real symmetric\n2 2 1\n2 1 7", "2-1:7", "both ways"),
    ("A B 2\nB C 3\nEND OF INPUT", "A-B:2,B-C:3", "Line 3 is left out"),
    ("# Directed graph\n# FromNodeId\tToNodeId\n7\t8\n8\t9", "7>8,8>9", "one way"),
    ("2 3\n1 2 5\n2 3 5", "1-2:5,2-3:5", "counts"),
    ("Roads\nA,B\nB,C\nC,D", "A-B,B-C,C-D", "Line 1 is left out: “Roads”."),
    ("```csv\nA,B,2\n```", "A-B:2", ""),
    # Columns.
    ("minutes,from,to\n3,A,B\n4,B,C", "A-B:3,B-C:4", "“minutes”"),
    ("3 A B\n4 B C", "A-B:3,B-C:4", "column 1"),
    ("parent,child\nA,B\nB,C", "A-B,B-C", "Every edge costs 1."),
    ("from to\n1\t2\n2\t3", "1-2,2-3", ""),
    (",one_1,one_2\n0,5,6\n1,6,7", "5-6,6-7", "headings"),
    ("from,to,road,flight,km\nS,G,M1,101,3", "S-G:3", "Left out: “road”, “flight”."),
    ("from,to,cost\nS,#1,1\n#1,G,1\n#S,G,0\nS,G,9", 'S-"#1","#1"-G,S-G:9', "Line 4 is left out"),
    ("from,to,cost\nS,G,2\nnode,heuristic\nS,1", "S-G:2,h(S)=1", ""),
    ("S A {'distance': 3}\nA G {'distance': 4, 'color': 'red'}", "S-A:3,A-G:4", "Left out: “color”."),
    ("A B 2,5\nB C 1", "A-B:2.5,B-C", ""),
    ("A B 5\nB C 1\nA B 2", "B-C,A-B:2", "from “A” to “B”, 2 and not 5"),
    ("A-B:5\nA>B:2", "B>A:5,A>B:2", "the cheapest is kept"),
    # Keyboards.
    ("S-A:2,5\nA-G:1,5", "S-A:2.5,A-G:1.5", "decimal point"),
    ("1-2:3,4-5:6", "1-2:3,4-5:6", ""),
    ("S》A：2。A-》G：1。5，G《B。", "S>A:2,A>G:1.5,B>G", ""),
    # A line for each vertex.
    ("1\t2,4\t3,9\n2\t3,1\n3\t1,9", "1>2:4,1>3:9,2>3,3>1:9", "number after each neighbour"),
    ("S: A B\nA: G\nB:", "S>A,S>B,A>G", ""),
    ("S -> A:2, G:5\nA -> G:1", "S>A:2,S>G:5,A>G", ""),
    ("Leeds: New York 7, York 2\nYork: Leeds 2", "Leeds>New York:7,Leeds>York:2,York>Leeds:2", ""),
    ("A B 2 C 3\nB C 4", "A>B:2,A>C:3,B>C:4", ""),
    # Matrices.
    (",a,B,C\nA,0,1,4\nB,1,0,2\nC,4,2,0", "a-B,a-C:4,B-C:2", "The row “A” is taken to be the column “a”."),
    (",A,B,C\nA,0,2,-1\nB,2,0,3\nC,-1,3,0", "A-B:2,B-C:3", "no edge where it has “-1”"),
    ("0.0e+00 5.0e-01 0.0e+00\n5.0e-01 0.0e+00 2.0e+00\n0.0e+00 2.0e+00 0.0e+00", "0-1:0.5,1-2:2", "matrix"),
    ("[[0. 2. 0.]\n [2. 0. 3.]\n [0. 3. 0.]]", "0-1:2,1-2:3", "matrix"),
    ("3\n0 2 0\n2 0 3\n0 3 0", "0-1:2,1-2:3", "matrix"),
    ("m = [[0, 2, float('inf')], [2, 0, 3], [math.inf, 3, 0]]", "0-1:2,1-2:3", "“inf”"),
    # JSON and Python.
    ('{"graph":{"S":{"G":2}},"heuristic":{"S":1},"by":"me"}', "S>G:2,h(S)=1", "Left out: “by”."),
    ('{"nodes":[{"name":"A"},{"name":"B"}],"links":[{"source":1,"target":0,"value":2}]}', "B-A:2", "“value”"),
    ('[{"from":"A","to":"B","cost":2,"toll":9}]', "A-B:2", "Left out: “toll”."),
    ('{"S":{"h":1,"neighbors":[{"node":"G","cost":2}]}}', "S>G:2,h(S)=1", ""),
    ("xy = {'S': (1, 2)}\ng = {'S': [(2, 'G')]}\nseen = [0 for v in g]", "S>G:2", "Left out: “xy”, “seen”."),
    ("[{data: {id: 'A'}}, {data: {source: 'A', target: 'B'}}]", "A-B", ""),
    ("{('A', 'B'): 3}", "A-B:3", ""),
    ("const graph = {S: {G: 2}, // roads\n};", "S>G:2", ""),
    # DOT.
    ("digraph { S -> A, G; A -> B }", "S>A,S>G,A>B", ""),
    ("digraph { S -> G [label=5,\n// label=7,\n/* ] */ ] }", "S>G:5", ""),
    (
        'digraph { S -> G [label="5 km", weight=100]; S -> X [style=invis] }',
        "S>G:5,vertex=X",
        "1 invisible edge",
    ),
    ("digraph { S -> A [label=2, weight=9]; A -> G [weight=9] }", "S>A:2,A>G", "Left out: “weight”."),
    ('graph { "New " + "York" -- G [xlabel=3]; G [xlabel="h=0"] }', "New York-G:3,h(G)=0", "“xlabel”"),
    ("digraph { S; node [h=2]; S -> A; node [h=0]; A -> G }", "S>A,A>G,h(A)=2,h(G)=0", ""),
    ("strict digraph { S -> G [label=1]; S -> G [label=4] }", "S>G:4", ""),
    ("digraph { subgraph x { A } subgraph x { B } S -> subgraph x {} }", "S>A,S>B", ""),
    # GML, Mermaid and Pajek.
    ("directed 1\ngraph [ node [ id 1 ] node [ id 2 ] edge [ source 1 target 2 ] ]", "1>2", "one way"),
    ("graph LR\n  A -->|2| B", "A>B:2", "“label”"),
    (
        "```mermaid\nflowchart TD\nS((Home)) -- 2 --> A & B; A-- 1 ---G\nB ~~~ G\nstyle S fill:#f00\n```",
        "S>A:2,S>B:2,A-G",
        "labels are left out",
    ),
    ('*Vertices 3\n1 "a b"\n2 c\n3 d\n*Arcs\n1 2 4\n*Edges\n2 3 5', "a b>c:4,c-d:5", "Some edges go one way"),
]


@pytest.mark.parametrize(("text", "edges", "note"), READ)
def test_it_is_read_and_accounted_for(text, edges, note):
    reading = read(text)
    assert reading.reference == edges
    assert note in told(reading)
    assert read(text.replace("\n", "\r\n") + "\r\n").reference == edges
    for alternative in reading.alternatives:
        if "format" in alternative.options:
            assert told(read(text, **alternative.options)) != told(reading)


@pytest.mark.parametrize(
    ("text", "readings"),
    [
        ("from,to,flight,fare\nS,G,101,3", ["S-G:101", "S-G:3", "S-G"]),
        ("from,to,km,minutes\nS,G,9,3", ["S-G:9", "S-G:3", "S-G"]),
        ("S G 4 7\nS A 5 8", ["S-G:4,S-A:5", "S-G:7,S-A:8", "S-G,S-A"]),
        ("Ash, 10.5, 1\nAsh, Elm, 40", ["Ash-Elm:40", "Ash-10.5,Ash-Elm:40"]),
        ("S G 2\nS 1", ["S-G:2,h(S)=1", "S-G:2", "S-G:2,S-1"]),
        ("A B 2\nB A 3", ["A>B:2,B>A:3", "A-B:2"]),
        ("3\n3\n0 1\n1 0\n1 2", ["0>1,1>0,1>2", "0-1,1-2"]),
        ("4 2\n1 2\n2 4", ["1-2,2-4,vertex=3", "4-2,1-2"]),
        ("boss,worker\nAnn,Bob", ["Ann-Bob", "boss-worker,Ann-Bob"]),
        ("0 inf 0\ninf 0 2\n0 2 0", ["A-C:0,B-C:2", "B-C:2,vertex=A"]),
        ("0 1 99\n1 0 2\n99 2 0", ["A-B,B-C:2", "A-B,A-C:99,B-C:2"]),
        ("[[1, 2], [0, 2], [0, 1]]", ["1-2,0-2,0-1", "0>1,0>2,1>0,1>2,2>0,2>1"]),
        ("one = {'A': ['B']}\ntwo = {'C': ['D']}", ["A>B", "C>D"]),
        ("digraph { S -> A [weight=9]; A -> G }", ["S>A:9,A>G", "S>A,A>G"]),
    ],
)
def test_two_readings_that_differ_are_asked_about(text, readings):
    with pytest.raises(Question) as asked:
        read(text)
    assert [read(text, **options).reference for _, options in asked.value.choices] == readings
    assert UPLOAD.recover(text.encode(), readings[1]).reference == readings[1]


def test_plain_counts_still_offer_to_be_an_edge():
    text = "5 4\n1 2\n2 3\n3 4\n1 5"
    assert read(text, **read(text).alternatives[0].options).reference == "5-4,1-2,2-3,3-4,1-5"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('<?xml version="1.0"?>\n<gexf><graph/></gexf>', "This is GEXF"),
        ("NAME: a\nDIMENSION: 2\nNODE_COORD_SECTION\n1 0 0", "This is TSPLIB"),
        ("graph [ node [ id 1 ] edge [ source ] ]", "looks like GML"),
        ("<graphml><graph></graphml>", "looks like GraphML"),
        (
            '<!DOCTYPE g [<!ENTITY a "b">]><graphml><graph><node id="&a;"/></graph></graphml>',
            "defines entities",
        ),
        ("p cnf 2 1\n1 2 0", "only “p sp” and “p edge”"),
        ("graph { A -> B }", "Graphviz cannot read"),
        ('graph { A -- B [label="5 km"]; B -- C [label="9 m"] }', "different units"),
        (",A,B,C\nA,0,about 2,0\nB,2,0,3\nC,0,3,0", "Line 2: The cost must be a number"),
        ("Ash 10.5 1\nElm 11.5 2", "but no edges"),
        ('{"S": {"G": -2}}', "From “S” to “G”: The cost is negative"),
    ],
)
def test_what_is_not_read_is_named(text, cause):
    with pytest.raises(BadInput, match=cause):
        read(text)


def saved(write):
    def text(graph):
        write(graph, file := io.BytesIO())
        return file.getvalue().decode()

    return text


@pytest.mark.parametrize("directed", [False, True])
@pytest.mark.parametrize(
    "write",
    [
        *map(
            saved,
            [nx.write_gml, nx.write_graphml, nx.write_pajek, nx.write_edgelist, nx.write_weighted_edgelist],
        ),
        lambda graph: json.dumps(nx.node_link_data(graph, edges="links")),
        lambda graph: json.dumps(nx.adjacency_data(graph)),
        lambda graph: json.dumps(nx.cytoscape_data(graph)),
        lambda graph: repr(list(graph.edges(data=True))),
    ],
)
def test_what_networkx_writes_is_the_same_graph(write, directed):
    graph = nx.relabel_nodes(nx.gnm_random_graph(12, 30, seed=2, directed=directed), "v{}".format)
    for number, edge in enumerate(graph.edges):
        graph.edges[edge]["weight"] = number % 7 + 0.5
    draft = formats.read(write(graph), directed or None).thing
    arcs = {
        (tail, head, draft.edges[at].cost) for tail, ways in draft.ways.items() for head, at in ways.items()
    }
    assert arcs == set(graph.to_directed().edges(data="weight"))


def test_a_berkeley_test_keeps_its_order_of_children():
    text = 'graph: """\nstart_state: A\ngoal_states: G\nA x B 1\nA y G 1\nA z D 1\n"""'
    graph = build("graph", {"edges": read(text).reference})
    assert [head for _, head, _ in graph.moves("A")] == ["B", "G", "D"]


def test_the_terminal_asks_and_takes_an_answer(tmp_path, capsys):
    (file := tmp_path / "flights.csv").write_text("from,to,flight,fare\nS,A,101,3\nA,G,202,4\nS,G,6,90")
    command = ["solve", "graph", "--file", str(file), "--json"]
    assert main(command) == 2
    asked = capsys.readouterr()
    assert not asked.out and "Take “fare” as the cost: --format edges:fare" in asked.err
    assert main([*command, "--format", "edges:fare"]) == 0
    assert json.loads(capsys.readouterr().out)["cost"] == 7


@pytest.mark.parametrize(
    ("text", "edges"),
    [
        ("A,B,C,town\n0,2,3,A\n2,0,0,B\n3,0,0,C", "A-B:2,A-C:3"),
        ("A,C,B,D,town\n0,2,0,0,A\n0,0,0,5,B\n0,0,0,0,C\n0,0,0,0,D", "A>C:2,B>D:5"),
        (",A,B,C\n,km,km,km\nA,0,2,3\nB,2,0,0\nC,3,0,0", "A-B:2,A-C:3"),
        ("id,name,A,B,C\n1,A,0,2,3\n2,B,2,0,0\n3,C,3,0,0", "A-B:2,A-C:3"),
        ("A 0 2 3\nB 2 0 0\nC 3 0 0", "A-B:2,A-C:3"),
        ("0\n3 0\n4 5 0\n0 0 2 0", "0-1:3,0-2:4,1-2:5,2-3:2"),
        ("5\n3 4 0 0\n5 0 0\n2 0\n7", "0-1:3,0-2:4,1-2:5,2-3:2,3-4:7"),
        ("Edges:\nA B 2\nA C 3", "A-B:2,A-C:3"),
    ],
)
def test_a_table_in_an_unusual_shape_is_read(text, edges):
    assert read(text).reference == edges


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("0 1 0 1\n1 0 1 0\n0 1 0 1", "3 rows and 4 columns"),
        ("0,1,0,1\n1,0,1,0\n0,1,0\n1,0,1,0", "Line 3: This row has 3 values"),
        ("0 1 0 1\n1 0 1 0\n0 1 0 l\n1 0 1 0", "Line 3: .*“l”"),
        (",A,B,,C\nA,0,1,0,1\nB,1,0,0,0\n,0,0,0,0\nC,1,0,0,0", "Column 4 of the matrix has no name"),
    ],
)
def test_a_broken_matrix_is_refused_as_a_matrix(text, cause):
    with pytest.raises(BadInput, match=cause):
        read(text)
