"""Plain figures: what they say, that nothing in them collides, and that TeX sets them."""

import random
import re
import shutil
import subprocess
import unicodedata
from itertools import combinations, pairwise
from xml.etree import ElementTree

import pytest

from solver import PUZZLES, BadInput, build, solve
from solver.explain.figures.shapes import Box, Figure, Label, Line
from solver.explain.figures.svg import svg
from solver.explain.figures.tikz import tikz
from solver.puzzles.graph.notation import quoted
from solver.search import offered
from webapp.events.figures import figure_of
from webapp.export.address import read_address

ASTAR = "graph?mode=watch&algorithm=astar"
SIGNS = ["a_b&c%", "$x^2~", "#{1}", r"\bye", "<b>--</b>", "Łódź", "it's"]
CHINESE = ["北京", "臺北 101", "上海，浦东", r"50%\x"]


def drawn(link, kind=""):
    return figure_of(read_address(link), kind)


def texts(figure):
    return [shape.text for shape in figure.shapes if isinstance(shape, Label)]


def nodes(figure):
    """The boxes that hold names, which are taller than any badge or patch."""
    return [shape for shape in figure.shapes if isinstance(shape, Box) and shape.radius == 6]


def chain(names):
    edges = ",".join(f"{quoted(a)}-{quoted(b)}:2" for a, b in pairwise(names))
    return figure_of({"puzzle": "graph", "edges": edges})


def assert_tidy(figure):
    boxes = nodes(figure)
    assert boxes
    assert not any(a.touches(b) for a, b in combinations(boxes, 2))
    for line in figure.shapes:
        if isinstance(line, Line) and not line.is_solid:
            points = [a + (b - a) * part / 20 for a, b in pairwise(line.points) for part in range(20)]
            assert not any(box.holds(point, -3.5) for box in boxes for point in points)


def test_the_tree_has_the_figures_and_the_order_of_the_book():
    said = " | ".join(texts(drawn(f"{ASTAR}&convention=aima&step=99", "tree")))
    for node in (
        "Arad | g=0 h=366 | f=366 | 1",
        "Sibiu | g=140 h=253 | f=393 | 2",
        "Rimnicu Vilcea | g=220 h=193 | f=413 | 3",
        "Fagaras | g=239 h=176 | f=415 | 4",
        "Pitesti | g=317 h=100 | f=417 | 5",
        "Bucharest | g=418 h=0 | f=418 | 6",
        "Bucharest | g=450 h=0 | f=450",
    ):
        assert node in said


@pytest.mark.parametrize("algorithm", ["greedy", "hdfs", "hill", "beam"])
def test_f_is_h_alone_in_a_search_that_ignores_cost(algorithm):
    said = " | ".join(texts(drawn(f"graph?mode=watch&algorithm={algorithm}&step=2", "tree")))
    assert "Sibiu | g=140 h=253 | f=253 | 2" in said


def test_a_figure_shows_no_more_than_its_step():
    counts = [len(nodes(drawn(f"{ASTAR}&{at}", "tree"))) for at in ("step=0", "step=1&tried=2", "step=1")]
    assert counts == [1, 3, 4]

    def thick(step):
        return sum(isinstance(s, Line) and s.weight > 1 for s in drawn(f"{ASTAR}&step={step}").shapes)

    assert (thick(5), thick(6)) == (0, 4)


def test_a_round_of_deepening_forgets_the_last():
    assert len(nodes(drawn("graph?algorithm=ids&step=2", "tree"))) == 4


@pytest.mark.parametrize("name", PUZZLES)
def test_every_search_of_every_puzzle_has_a_tidy_tree(name):
    for algorithm in offered(build(name)):
        assert_tidy(drawn(f"{name}?algorithm={algorithm}&step=6", "tree"))


@pytest.mark.parametrize("seed", range(12))
def test_no_edge_runs_through_a_vertex(seed):
    dice = random.Random(seed)
    names = [f"v{number}" * dice.randint(1, 4) for number in range(dice.randint(2, 14))]
    pairs = {(dice.choice(names), dice.choice(names)) for _ in range(2 * len(names))}
    address = {
        "puzzle": "graph",
        "edges": ",".join(f"{a}>{b}:{dice.randint(1, 99)}" for a, b in sorted(pairs)),
    }
    used = sorted({name for pair in pairs for name in pair})
    if seed % 3 == 0:  # All in a row, and some in one place.
        address["places"] = ",".join(f"{name}:{dice.randrange(0, 101, 20)}x50" for name in used)
    figure = figure_of(address)
    assert_tidy(figure)
    assert set(used) <= set(texts(figure))


def test_a_grid_shows_its_ends_its_costs_and_its_search():
    assert texts(drawn("grid?grid=S5G/.x."))[:3] == ["5", "G", "S"]
    assert {"g=0", "h=2", "g=5", "h=1"} <= set(texts(drawn("grid?grid=S5G/.x.&algorithm=astar&step=1")))
    large = drawn("grid?grid=maze:39x25:7&algorithm=astar&step=9999")
    route = max(len(shape.points) for shape in large.shapes if isinstance(shape, Line))
    assert route == solve(build("grid", {"grid": "maze:39x25:7"})).cost + 1


@pytest.mark.parametrize(
    ("link", "kind"),
    [("tiles?algorithm=bfs&step=5000", "tree"), ("grid?grid=open:200x200:1", "board"), ("rabbit", "board")],
)
def test_what_cannot_be_drawn_whole_is_refused(link, kind):
    with pytest.raises(BadInput):
        drawn(link, kind)


def test_names_stay_text_in_svg_which_is_black_and_white():
    written = svg(chain(SIGNS + CHINESE))
    assert set(SIGNS + CHINESE) <= {each.text for each in ElementTree.fromstring(written).iterfind("{*}text")}
    assert set(re.findall(r'(?:fill|stroke)="([^"]*)"', written)) <= {"#000", "#fff", "none"}


@pytest.mark.skipif(not (shutil.which("lualatex") and shutil.which("pdftotext")), reason="needs TeX")
@pytest.mark.parametrize(
    ("make", "wanted"),
    [
        (lambda: chain(SIGNS), SIGNS),
        (lambda: chain(CHINESE), CHINESE),
        (lambda: drawn("grid?algorithm=astar&step=99"), ["g=15"]),
        (lambda: Figure("Wider than TeX can measure", [Label(0, "left"), Label(40_000, "right")]), ["right"]),
    ],
    ids=["signs", "chinese", "grid", "wide"],
)
def test_tex_sets_a_figure_on_one_page_with_its_names(make, wanted, tmp_path):
    written = tikz(make())
    (tmp_path / "figure.tex").write_text(written, "utf-8")
    program = re.match(r"% !TeX program = (\w+)", written)[1]
    run = {"cwd": tmp_path, "capture_output": True, "encoding": "utf-8", "errors": "replace"}
    done = subprocess.run([program, "-interaction=nonstopmode", "-halt-on-error", "figure.tex"], **run)
    assert done.returncode == 0, done.stdout[-2000:]
    assert "Overfull" not in done.stdout
    read = subprocess.run(["pdftotext", "figure.pdf", "-"], **run).stdout
    read = unicodedata.normalize("NFC", read)  # A font may give one shape to two spellings of a letter.
    assert read.count("\f") == 1
    assert [name for name in wanted if name.replace(" ", "") not in read.replace(" ", "")] == []
