"""Watch opens on few things, and whatever else is asked for is whole."""

import re
from itertools import product

import pytest
from playwright.sync_api import expect

from solver import PUZZLES
from tests.browser.views.checks import go
from tests.browser.visitor import PHONE

CHROMEBOOK = {"viewport": {"width": 1366, "height": 650}}
SMALL_PHONE = PHONE | {"viewport": {"width": 360, "height": 640}}
CONTROLS = "button, a[href], select, input, textarea, summary"
CLIPPED = """() => [document.documentElement, ...document.querySelectorAll(
    "#stage, #stage [data-panel], .watch-head, .listing, .labels, .queue-line ol")]
  .filter((box) => box.scrollHeight > box.clientHeight + 1 || box.scrollWidth > box.clientWidth + 1)
  .map((box) => box.dataset.panel || box.className || box.id || box.tagName)"""
# Keeps the pixels of each number as it is written on the board, to tell whether anything was painted over it.
SPY = """{
  const { fillText } = CanvasRenderingContext2D.prototype;
  const numbers = new Set();
  CanvasRenderingContext2D.prototype.fillText = function (text, x, y) {
    fillText.call(this, text, x, y);
    if (!this.canvas.matches?.("[data-panel=board] *")) return;
    window.texts?.add(text);
    if (!/\\d/.test(text)) return;
    const [ink, matrix] = [this.measureText(text), this.getTransform()];
    const [from, to] = [
      { x: x - ink.actualBoundingBoxLeft, y: y - ink.actualBoundingBoxAscent },
      { x: x + ink.actualBoundingBoxRight, y: y + ink.actualBoundingBoxDescent },
    ].map((corner) => matrix.transformPoint(corner));
    const read = () => String(this.getImageData(from.x, from.y, to.x - from.x, to.y - from.y).data);
    if (!numbers.size) queueMicrotask(() => {
      window.covered = [...numbers].filter((it) => it.read() !== it.was).map((it) => it.text);
      window.written = numbers.size;
      numbers.clear();
    });
    // A flooded tile's numbers take the place of its mud's.
    for (const it of numbers) if (Math.hypot(it.x - x, it.y - y) < it.height) numbers.delete(it);
    const height = ink.actualBoundingBoxAscent + ink.actualBoundingBoxDescent;
    numbers.add({ x, y, text, height, read, was: read() });
  };
}"""


def panels(visitor):
    return set(
        visitor.page.locator("[data-panel]:visible").evaluate_all("all => all.map(it => it.dataset.panel)")
    )


def sees(visitor, names):
    visitor.finds(lambda: panels(visitor), set(names.split()))


def watch(visitor, **address):
    go(visitor, {"mode": "watch", **address})
    visitor.finds("import('/static/js/pages/puzzle.js').then(({ app }) => app.view.clock.seeking)", False)
    visitor.sees_a_frame()


@pytest.mark.server_only
@pytest.mark.parametrize(
    "screen", [CHROMEBOOK, PHONE, SMALL_PHONE], ids=["chromebook", "phone", "small phone"]
)
def test_every_puzzle_opens_on_one_screen_with_at_most_18_controls(arrive, screen):
    visitor = arrive(**screen)
    page, controls = visitor.page, visitor.page.locator(CONTROLS).locator("visible=true")
    visitor.open("/rabbit")
    for address in [
        *({"puzzle": puzzle, "step": step} for puzzle, step in product(PUZZLES, ["0", "4"])),
        *({"puzzle": puzzle, "algorithm": "astar", "step": "999"} for puzzle in ("ladder", "graph", "grid")),
        *({"puzzle": "graph", "algorithm": name, "step": "3"} for name in ("astar", "bidirectional", "dls")),
        {"puzzle": "grid", "grid": "maze:41x31:7", "step": "90"},
        {"puzzle": "grid", "grid": "maze:99x99:7", "algorithm": "bidirectional", "step": "900"},
    ]:
        watch(visitor, **address)
        assert panels(visitor) == {"board", "queue"}
        assert controls.count() <= 18
        assert page.evaluate(CLIPPED) == []
        assert page.locator("[data-panel=board]").bounding_box()["height"] >= 150
    visitor.press("Run")
    expect(page.get_by_label("Speed")).to_be_visible()
    assert controls.count() <= 18
    for puzzle in "ladder", "grid":
        watch(visitor, puzzle=puzzle, simple="1", step="999")
        assert controls.count() <= 18


@pytest.mark.server_only
def test_whatever_is_shown_is_whole_on_a_chromebook(arrive):
    visitor = arrive(**CHROMEBOOK)
    visitor.open("/rabbit")
    hides = ["none", "map", "code", "board,map,table,queue,counters"]
    for search, hide, code in product(
        [
            {"puzzle": "graph", "algorithm": "astar"},
            {"puzzle": "graph", "algorithm": "astar", "table": "1"},
            {"puzzle": "tiles", "algorithm": "idastar"},
            {"puzzle": "maze", "algorithm": "bidirectional"},
        ],
        hides,
        ["", "python"],
    ):
        if not (code and "code" in hide):
            watch(visitor, **search, hide=hide, code=code, step="3")
            assert visitor.page.evaluate(CLIPPED) == []


def test_each_panel_is_one_press_away_and_is_remembered(visitor):
    visitor.open("/graph?mode=watch")
    visitor.is_at("hide=code,map,counters")
    plain = visitor.link()
    for button, shown in [
        ("Search tree", "map"),
        ("Code", "map code"),
        ("Table", "table code"),
        ("Counters", "table code counters"),
        ("Code", "table counters"),
    ]:
        visitor.press(button)
        visitor.finds(lambda: panels(visitor) - {"board"}, {"queue", *shown.split()})
    expect(visitor.button("Counters")).to_have_attribute("aria-pressed", "true")
    assert visitor.accessibility_faults() == []
    visitor.open("/graph?edges=S-G&mode=watch")
    sees(visitor, "board queue table counters")
    visitor.press("Search tree")
    visitor.open("/maze?mode=watch")
    sees(visitor, "board queue map counters")
    visitor.is_at("hide=code($|&)")
    visitor.open(plain)
    sees(visitor, "board queue")


def test_a_link_keeps_the_panels_that_it_names(visitor):
    for query, shown in [
        ("hide=code", "board map queue counters"),
        ("hide=code,queue,counters", "board map"),
        ("hide=map&table=1", "board code table queue counters"),
        ("hide=none", "board code map queue counters"),
        ("table=1", "board table queue"),
        ("code=python", "board code queue"),
        ("tree=textbook", "board map"),
        ("simple=1", "board map"),
    ]:
        visitor.open(f"/graph?edges=S-A,A-G&mode=watch&{query}")
        sees(visitor, shown)


@pytest.mark.parametrize(("screen", "query"), [(CHROMEBOOK, ""), (CHROMEBOOK, "projector=1"), (PHONE, "")])
def test_the_robot_and_the_flower_cover_no_number(arrive, screen, query):
    visitor = arrive(**screen)
    visitor.page.add_init_script(SPY)
    visitor.open(f"/rabbit?{query}")
    for grid, step, style in product(["", "S5..G/.9.../...3."], ["0", "5", "999"], ["", "plain"]):
        watch(visitor, puzzle="grid", step=step, style=style, **({"grid": grid} if grid else {}))
        assert visitor.page.evaluate("written") > 5
        assert visitor.page.evaluate("covered") == []


@pytest.mark.parametrize("screen", [CHROMEBOOK, PHONE], ids=["chromebook", "phone"])
def test_a_board_says_what_its_numbers_are(arrive, screen):
    visitor, is_phone = arrive(**screen), screen is PHONE
    visitor.page.add_init_script(SPY)
    visitor.open("/rabbit")
    both = "cost so far + estimate to the goal"
    graph, grid = {"puzzle": "graph"}, {"puzzle": "grid"}
    for address, algorithm, legend, some in [
        (graph, "astar", f"Under a name: {both}", {"140+253"} if is_phone else {"140+253", "?+234"}),
        (graph, "greedy", "Under a name: estimate to the goal", {"253", "234"}),
        (graph, "dijkstra", "Under a name: cost so far", {"146"}),
        (graph | {"edges": "S-A:2,A-G:3"}, "astar", "Under a name: cost so far", {"5"}),
        (grid, "astar", f"In a cell: {'cost so far' if is_phone else both}", {"1" if is_phone else "1+8"}),
        (grid, "greedy", "In a cell: estimate to the goal", {"8"}),
    ]:
        watch(visitor, **address, algorithm=algorithm, step="2")
        visitor.page.evaluate(
            "window.texts = new Set(); document.documentElement.dataset.repaint = Math.random()"
        )
        visitor.sees_a_frame()
        texts = set(visitor.page.evaluate("[...texts]"))
        assert legend in {text.split("·")[0].strip() for text in texts} and some <= texts
        assert not any(re.match(r"[gh] ?\d", text) for text in texts)
        assert not (is_phone and "?+234" in texts)
