"""The plain style, the textbook tree, saved figures, and a grid with several goals."""

from xml.etree import ElementTree

from playwright.sync_api import expect

from tests.browser.visitor import PHONE

ASTAR = "/graph?mode=watch&algorithm=astar"
COLOURED = """() => {
    const canvas = document.querySelector(".board canvas");
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    let coloured = 0;
    for (let at = 0; at < data.length; at += 4) coloured += Math.abs(data[at + 1] - data[at + 2]) > 30;
    return coloured / (data.length / 4) > 0.1;
}"""


def test_the_textbook_tree_follows_each_step_and_a_reload(arrive):
    visitor = arrive(**PHONE)
    visitor.open(f"{ASTAR}&step=1")
    visitor.press("Search tree", "Draw as a textbook")
    tree = visitor.page.get_by_role("group", name="Textbook tree")
    expect(tree).to_contain_text("f=393")
    expect(tree).not_to_contain_text("Fagaras")
    visitor.press("Step")
    expect(tree).to_contain_text("g=239 h=176")
    visitor.is_at("step=2")
    visitor.reloads()
    expect(tree).to_contain_text("g=239 h=176")
    assert tree.bounding_box()["height"] > 150
    assert visitor.accessibility_faults() == []


def test_a_figure_is_saved_at_the_step_on_screen_and_the_plain_style_lasts(visitor):
    visitor.open("/graph?edges=S-北京:2,北京-G:3&mode=watch&algorithm=dijkstra&step=1")
    visitor.finds(COLOURED)
    visitor.press("More", "Plain style")
    visitor.finds(COLOURED, False)
    visitor.press("More", "Save a figure (SVG, TikZ)")
    expect(visitor.page.locator("#exporting img")).to_be_visible()
    with visitor.page.expect_download() as saving:
        visitor.page.get_by_role("link", name="Save as a file").click()
    said = {each.text for each in ElementTree.parse(saving.value.path()).iterfind("{*}text")}
    assert {"北京", "g=2"} <= said
    assert "g=5" not in said
    visitor.keys("Escape")
    visitor.press("Play")
    visitor.sees_view("play")
    visitor.is_at("style=plain")
    visitor.finds(COLOURED, False)


def test_every_goal_is_visited_by_hand(visitor):
    visitor.open("/grid?grid=GS.G")
    visitor.keys("ArrowLeft")
    visitor.reads("1 flower still to visit")
    visitor.keys("ArrowRight", "ArrowRight", "ArrowRight")
    visitor.reads_in_the_end("4 steps")
