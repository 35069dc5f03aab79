import re

import pytest
from playwright.sync_api import expect

# Notes the size of all text that a canvas draws, as it appears on screen.
SPY = """
window.drawn = new Set();
const fillText = CanvasRenderingContext2D.prototype.fillText;
CanvasRenderingContext2D.prototype.fillText = function (...given) {
  const { a, b } = this.getTransform();
  const shown = (this.canvas.clientWidth || parseFloat(this.canvas.style.width)) / this.canvas.width;
  if (shown) drawn.add(parseFloat(this.font.match(/[\\d.]+px/)) * Math.hypot(a, b) * shown);
  return fillText.apply(this, given);
};
"""
SMALLEST_TEXT = """() => Math.min(...drawn, ...[...document.body.querySelectorAll("*")]
  .filter((element) => element.checkVisibility() && [...element.childNodes].some((node) => node.data?.trim()))
  .map((element) => parseFloat(getComputedStyle(element).fontSize)))"""
OVERFLOWING = """() => [document.documentElement, ...document.querySelectorAll("#stage, .bar")]
  .filter((box) => box.scrollHeight > box.clientHeight + 1 || box.scrollWidth > box.clientWidth + 1)
  .map((box) => box.id || box.tagName)"""

VIEWS = [
    "rabbit?holes=50",
    "ladder?moves=hot,dot,dog,cog",
    "maze?start=-1000000000000&target=1000000000000&mode=watch&step=3&hide=none",
    "handkerchief?players=30",
    "handkerchief?players=30&mode=watch&algorithm=astar&step=3&hide=none",
    "maze?mode=watch&algorithm=bidirectional&step=920&hide=none",
    "tiles?mode=watch&step=3",
    "maze?start=4&target=11&mode=compare&versus=forgetful&step=215",
    "rabbit?mode=quiz",
]


@pytest.mark.parametrize(("width", "height"), [(1024, 768), (1280, 720), (1920, 1080)])
def test_everything_fits_in_large_type(arrive, width, height):
    visitor = arrive(viewport={"width": width, "height": height})
    visitor.page.add_init_script(SPY)
    for view in VIEWS:
        visitor.open(f"/{view}&projector=1")
        expect(visitor.caption).not_to_have_text(re.compile("^$|^Searching"))
        visitor.sees_a_frame()
        assert visitor.page.evaluate(OVERFLOWING) == [], view
        assert visitor.page.evaluate(SMALLEST_TEXT) >= 20 * height / 720 - 0.01, view


def test_one_key_gives_full_screen_and_a_clicker_drives_the_search(visitor):
    visitor.open("/rabbit?mode=watch")
    keys = visitor.page.keyboard
    keys.press("p")
    visitor.is_at("projector=1")
    expect(visitor.page.locator(":root:fullscreen")).to_have_count(1)
    for key in ("PageDown", "ArrowRight", "ArrowDown", "PageUp"):
        keys.press(key)
    visitor.is_at("step=2")
    for key in ("b", "."):
        keys.press(key)
        expect(visitor.page.locator("#blank")).to_be_visible()
        keys.press(key)
        expect(visitor.page.locator("#blank")).to_be_hidden()
    visitor.keys("?")
    expect(visitor.page.get_by_role("dialog")).to_contain_text("Blank the screen")
    visitor.keys("b")
    expect(visitor.page.locator("#blank")).to_be_visible()
    visitor.keys("PageDown")
    expect(visitor.page.locator("dialog[open]")).to_have_id("keys")
    visitor.keys("PageUp")
    expect(visitor.page.locator("dialog[open]")).to_have_count(0)
    for way_in in (["More"], ["More", "Panels"]):
        visitor.press(*way_in)
        visitor.keys("PageDown")
        expect(visitor.page.locator("dialog[open], .menu:visible")).to_have_count(0)
    visitor.keys("PageDown")
    visitor.is_at("step=3")


def test_panels_can_be_hidden_and_enlarged_and_the_link_keeps_them(visitor):
    visitor.open("/rabbit?mode=watch&projector=1&hide=none")
    board, code = (visitor.page.locator(f"[data-panel={name}]") for name in ("board", "code"))
    visitor.press("More", "Panels")
    visitor.page.get_by_role("checkbox", name="Code").uncheck()
    expect(code).to_be_hidden()
    visitor.press("Enlarge: Board")
    visitor.is_at("hide=code,map,queue,counters")
    visitor.reloads()
    visitor.sees_view()
    assert board.bounding_box()["width"] > 1200
    visitor.page.keyboard.press("e")
    expect(code).to_be_visible()
    expect(board).to_be_hidden()


def test_the_answer_is_hidden_until_it_is_revealed(visitor):
    visitor.open("/handkerchief?players=6&projector=1")
    best = visitor.page.locator("#best")
    expect(best).to_have_text("48 metres")
    assert "48" not in visitor.page.locator("main").inner_text()
    visitor.press("Reveal")
    expect(best).to_be_visible()


def test_an_input_method_fires_no_shortcut(visitor):
    visitor.open("/rabbit?mode=watch")
    visitor.page.dispatch_event("body", "keydown", {"key": "p", "isComposing": True})
    visitor.page.keyboard.press("ArrowRight")
    visitor.is_at("step=1")
    assert "projector" not in visitor.link()


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_it_is_accessible(arrive, scheme):
    visitor = arrive(color_scheme=scheme)
    visitor.open("/maze?mode=watch&step=4&projector=1&hide=none")
    assert visitor.accessibility_faults() == []
    for dialog in ("Panels", "Keys"):
        visitor.press("More", dialog)
        assert visitor.accessibility_faults() == []
        visitor.press("Close")
