import json
from math import sqrt

import networkx
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from solver import BadInput, build, coach, replay, solve
from solver.analysis.audit import audit
from solver.mixins.proofs import proved
from solver.mixins.search import estimates_of
from solver.puzzles import pack_of
from solver.puzzles.grid.gardens import GARDENS
from solver.puzzles.grid.sources import UPLOAD
from solver.search.guidance import guided
from webapp.cli.main import main

EXAMPLE = "S.99.G/..99../......"


def grid(rows=EXAMPLE, **rules):
    return build("grid", {"grid": rows, **rules})


@pytest.mark.parametrize(("steps", "cost"), [("4", 9), ("8", 1 + 4 * sqrt(2)), ("king", 5)])
def test_the_example(steps, cost):
    outcome = solve(grid(steps=steps))
    assert outcome.optimal and outcome.cost == pytest.approx(cost, abs=1e-9)


def test_bfs_is_optimal_only_where_every_step_costs_the_same():
    muddy = solve(grid(), "bfs")
    assert (muddy.cost, muddy.optimal) == (21, False)
    assert solve(grid("S../..G"), "bfs").optimal
    assert not solve(grid("S../..G", steps="8"), "bfs").optimal
    assert solve(grid("S../##G", steps="8"), "bfs").optimal


def test_an_overestimate_is_not_called_optimal():
    assert not solve(grid(steps="8"), estimate="manhattan").optimal
    assert solve(grid("S..G", steps="8"), estimate="manhattan").optimal


def test_equal_routes_tie_exactly_so_open_ground_is_a_beeline():
    outcome = solve(grid("/".join(["." * 300] * 170), steps="8"))
    assert outcome.expanded == 300


@pytest.mark.parametrize(
    ("directions", "moves"),
    [("", "U D L R UL UR DL DR"), ("rdlu", "R D L U UL UR DL DR"), ("N,NE,E,SE,S,W", "U UR R DR D L UL DL")],
)
def test_directions(directions, moves):
    puzzle = grid(".../.S./..G", steps="king", directions=directions)
    assert [move for move, _, _ in puzzle.moves(puzzle.start)] == moves.split()
    assert build("grid", puzzle.parameters).directions == moves.split()


@pytest.mark.parametrize(
    ("moves", "why"),
    [("up", "off the edge"), ("R", "wall at 1,0"), ("DR", "cut the corner"), ("hop", "The moves are U, D")],
)
def test_a_refused_move_says_why(moves, why):
    with pytest.raises(BadInput, match=why):
        replay(grid("S#/.G", steps="8"), moves)


@st.composite
def small_grids(draw):
    width, height = draw(st.integers(1, 6)), draw(st.integers(1, 5))
    cells = [(x, y) for y in range(height) for x in range(width)]
    marks = draw(st.sampled_from(["..#", "....##39", "...#0129"]))
    ground = {cell: draw(st.sampled_from(marks)) for cell in cells}
    ends = draw(st.sampled_from(cells)), draw(st.sampled_from(cells))
    ground |= {ends[1]: ground[ends[1]].replace("#", "."), ends[0]: "."}
    return ground, ends, "/".join("".join(ground[x, y] for x in range(width)) for y in range(height))


def graph_of(ground, steps):
    graph = networkx.DiGraph()
    graph.add_nodes_from(cell for cell in ground if ground[cell] != "#")
    for x, y in list(graph):
        for a, b in list(graph):
            slant = a != x and b != y
            if max(abs(a - x), abs(b - y)) != 1 or (slant and steps == "4"):
                continue
            if steps == "king" or "#" not in (ground[a, y], ground[x, b]):
                toll = int(ground[a, b].replace(".", "1"))
                graph.add_edge((x, y), (a, b), weight=toll * (sqrt(2) if slant and steps == "8" else 1))
    return graph


@settings(max_examples=120, deadline=None, derandomize=True)
@given(small_grids(), st.sampled_from(["4", "8", "king"]), st.data())
def test_every_search_agrees_with_networkx_and_every_proof_with_an_audit(drawn, steps, data):
    ground, ends, rows = drawn
    start, goal = (f"{x},{y}" for x, y in ends)
    estimate = data.draw(st.sampled_from(["", *estimates_of(grid())]))
    puzzle = grid(rows, start=start, goal=goal, steps=steps)
    again = build("grid", puzzle.parameters)
    assert (again.key, again.tolls, again.goal) == (puzzle.key, puzzle.tolls, puzzle.goal)
    puzzle, graph = guided(puzzle, estimate), graph_of(ground, steps)
    for algorithm in "astar", "dijkstra", "bfs", "bidirectional", "greedy", "dfs":
        outcome = solve(puzzle, algorithm)
        assert (outcome.status == "solved") == networkx.has_path(graph, *ends)
        if outcome.status == "solved":
            attempt = replay(puzzle, outcome.moves)
            assert attempt.solved and attempt.cost == outcome.cost
            assert outcome.optimal or algorithm != "astar" or estimate
        if outcome.optimal:
            assert outcome.cost == pytest.approx(networkx.dijkstra_path_length(graph, *ends))
        if outcome.moves and algorithm in ("bfs", "bidirectional"):
            assert len(outcome.moves) == networkx.shortest_path_length(graph, *ends)
    assert audit(puzzle).consistent or not proved(puzzle).consistent


@pytest.mark.parametrize("kind", ["maze", "rooms", "open"])
def test_made_grids_have_a_way_through_at_any_size(kind):
    for seed, size in enumerate(["3x3", "4x3", "3x8", "10x10", "17x11", "40x25", "64x64"] * 2):
        puzzle = grid(f"{kind}:{size}:{seed}")
        assert puzzle.parameters == {"grid": f"{kind}:{size}:{seed}"}
        assert str(puzzle.summary()) == size.replace("x", " by ")
        assert solve(puzzle).optimal


def test_seeds_that_are_in_links_keep_their_grids():
    assert [grid(f"{kind}:7x5:1").ground.text for kind in ("maze", "rooms", "open")] == [
        "Sx...../.xxx.x./.....x./xxxxxx./......G",
        "S..x.../...x.../...x.../...x.../......G",
        "......./.xx9.x./S.999xG/3..9.../33.....",
    ]


def test_every_position_on_a_best_route_has_a_clue():
    clues = set()
    for level in pack_of("grid").levels:
        attempt = replay(build("grid", level.parameters), "")
        route = coach.completion(attempt)
        for made, step in enumerate(route):
            clues.add(attempt.puzzle.clue(attempt.state, route[made:]).text.english)
            attempt.take(step)
    assert len(clues) == 5


WITNESSES = [
    "6,1/5,2/5,3",
    "3,1/6,1/2,2/5,2/1,3/4,3",
    "10,0/4,1/5,1/7,4/7,6",
    "9,1/10,1/11,1/11,3/12,3/2,4/5,4/7,4/10,4/11,5/10,6/4,8",
]


@pytest.mark.parametrize(("garden", "walls"), [*zip(GARDENS, WITNESSES, strict=True)])
def test_each_garden_begins_with_no_detour_and_its_target_can_be_met(garden, walls):
    def detour(rows):
        return solve(grid(rows), "greedy").cost - solve(grid(rows)).cost

    cells = {grid(garden.grid).read(wall) for wall in walls.split("/")}
    walled = "".join("x" if cell in cells else mark for cell, mark in enumerate(garden.grid))
    assert len(cells) <= garden.walls
    assert (detour(garden.grid), detour(walled)) == (0, garden.target)


MOVING_AI = "type octile\nheight 2\nwidth 4\nmap\n@.GT\nW.SO\n"
FILES = {
    "own": ("S.#\n9.G\n", {"grid": "S.x/9.G"}),
    "own, from a spreadsheet": ("S,.,#\n9,.,G\n", {"grid": "S.x/9.G"}),
    "all mud": ("119\n231\n", {"grid": "119/231", "start": "0,0", "goal": "2,1"}),
    "cs50": ("##B█#\n#   \n\nA\n", {"grid": "xxGxx/x..../...../S...."}),
    "pacman": ("%%%%%\n%P o%\n%G%.%\n%%%%%\n", {"grid": "xxxxx/xS..x/x.xGx/xxxxx", "directions": "UDRL"}),
    "movingai": (MOVING_AI, {"grid": "xS.x/x.Gx", "steps": "8"}),
    "csv": ("0,0,1\n1,0,0\n", {"grid": "S.x/x.G"}),
    "semicolons": ('sep=;\n"0";"0";"1"\n"1";"0";"0"\n;;\n', {"grid": "S.x/x.G"}),
    "savetxt": ("0.00e+00 0.00e+00 1.00e+00\n1.00e+00 0.00e+00 0.00e+00\n", {"grid": "S.x/x.G"}),
    "packed": ("001\n100", {"grid": "S.x/x.G"}),
    "json": (json.dumps([[0, 0, 1], [1, 0, 0]], indent=2), {"grid": "S.x/x.G"}),
    "python": ("GRID = [  # A to B [sic]\n  [0, 0, 1],\n  [1, 0, 0],\n]\n", {"grid": "S.x/x.G"}),
}


@pytest.mark.parametrize("name", FILES)
@pytest.mark.parametrize(("ending", "encoding"), [("\n", "utf-8"), ("\r\n", "utf-8-sig"), ("\r\n", "utf-16")])
def test_files_as_people_save_them(name, ending, encoding):
    text, parameters = FILES[name]
    reading = UPLOAD.read(text.replace("\n", ending).encode(encoding), {})
    assert grid(reading.reference).parameters == parameters


def test_a_large_map_goes_by_its_hash_and_keeps_its_steps(tmp_path, capsys):
    path = tmp_path / "field.map"
    path.write_text("type octile\nheight 50\nwidth 60\nmap\n" + ("." * 60 + "\n") * 50)
    reference = UPLOAD.read(path.read_bytes(), {}).reference
    assert reference.startswith("sha256:") and grid(reference).parameters == {"grid": reference}
    assert main(["solve", "grid", "--file", str(path), "--start", "1,1", "--goal", "4,5", "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["cost"] == pytest.approx(1 + 3 * sqrt(2))


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        ({"grid": "S../..../..G"}, "Row 2 is 4 wide, but this grid is 3 wide"),
        ({"grid": "S../.?./..G"}, "Row 2 has “\\?”"),
        ({"grid": "0,1\n0,2"}, "Row 2 has “2”"),
        ({"grid": "[[0,1],[0]]"}, "Row 2 is 1 wide"),
        ({"grid": "1,0\n0,0"}, "start: 0,0 is a wall"),
        ({"grid": "%%%%%\n%.PP%\n%%%%%"}, "marks 2 of them. Say which one, such as 2,1"),
        ({"grid": "%%%%\n%.o%\n%%%%"}, "no P"),
        ({"grid": "#A #"}, "needs one B"),
        ({"grid": MOVING_AI.replace("height 2", "height 3")}, "height is 3, but the map's is 2"),
        ({"grid": MOVING_AI.replace("height 2", "height 1001")}, "at most 1,000 by 1,000"),
        ({"grid": "." * 1001}, "at most 1,000 by 1,000"),
        ({"grid": "0,0\n" * 1001}, "at most 1,000 by 1,000"),
        ({"grid": "maze:1001x5"}, "Width must be a whole number from 3 to 1,000"),
        ({"grid": "cave:9x9"}, "like maze:39x25:7"),
        ({"grid": " "}, "no grid here"),
        ({"grid": "[]"}, "no grid here"),
        ({"goal": "11,0"}, "goal must be a cell from 0,0 to 10,6"),
        ({"steps": "6"}, "steps must be one of 4, 8, king"),
        ({"directions": "UDL"}, "each of U, D, L and R once"),
    ],
)
def test_bad_input_names_its_cause(given, cause):
    with pytest.raises(BadInput, match=cause):
        build("grid", given)


@pytest.mark.parametrize("goal", ["0,0", "3,0", "1,1", "0,2", "3,2"])
def test_the_usual_estimate_is_across_plus_down_from_every_cell(goal):
    puzzle, (goal_x, goal_y) = grid("..../..5./....", goal=goal), map(int, goal.split(","))
    found = [puzzle.estimate(puzzle.read(f"{x},{y}")) for y in range(3) for x in range(4)]
    assert found == [abs(x - goal_x) + abs(y - goal_y) for y in range(3) for x in range(4)]
