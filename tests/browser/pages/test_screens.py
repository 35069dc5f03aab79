"""Small screens, forced colours, and a clicker's spare button."""

import pytest
from playwright.sync_api import expect

from tests.browser.visitor import PHONE

IN_SIGHT = """(selector) => {
    const [box, stage] = [selector, "#stage"].map(it => document.querySelector(it).getBoundingClientRect());
    return Math.min(box.bottom, stage.bottom, innerHeight) - Math.max(box.top, stage.top);
}"""


def test_a_phone_held_sideways_gives_the_board_most_of_its_height(arrive):
    visitor = arrive(**PHONE | {"viewport": {"width": 750, "height": 340}})
    for address in (
        "/rabbit",
        "/rabbit?mode=watch",
        "/maze?mode=compare",
        "/ladder?mode=quiz",
        "/graph?mode=lab",
        "/graph?mode=draw",
        "/grid?mode=fool",
    ):
        visitor.open(address)
        assert visitor.page.evaluate(IN_SIGHT, "[data-panel=board], .rival") > 200, address
        expect(visitor.page.locator("#controls button:visible").first).to_be_in_viewport(ratio=1)
        assert visitor.page.evaluate("document.documentElement.scrollWidth") == 750


def test_a_narrow_phone_shows_every_tab_and_button_whole(arrive):
    visitor = arrive(**PHONE | {"viewport": {"width": 360, "height": 640}})
    for address in "/grid", "/grid?projector=1":
        visitor.open(address)
        for button in visitor.page.locator(":is(.bar, #controls) button:visible").all():
            expect(button).to_be_in_viewport(ratio=0.99)
        assert visitor.page.evaluate("document.documentElement.scrollWidth") == 360


WRITTEN = """() => {
    const { fillText } = CanvasRenderingContext2D.prototype;
    window.written = [];
    CanvasRenderingContext2D.prototype.fillText = function (text, ...rest) {
        written.push(text);
        fillText.call(this, text, ...rest);
    };
}"""


def test_the_handkerchiefs_tour_shows_the_goal_and_accepts_the_other_best_way(arrive):
    visitor = arrive(**PHONE | {"viewport": {"width": 390, "height": 664}})
    visitor.open("/handkerchief?players=3#first")
    tour = visitor.page.locator("#tour")
    expect(tour).to_contain_text("Tap 3")
    visitor.page.evaluate(WRITTEN)
    visitor.page.set_viewport_size({"width": 390, "height": 660})
    visitor.finds("written.some(text => text.includes('Drop behind'))")
    assert "Goal" in visitor.page.evaluate("written")
    visitor.page.locator("[data-choice='2']").tap()
    expect(tour).to_contain_text("another best way")


def test_the_current_tab_stands_out_in_forced_colours(arrive):
    visitor = arrive(forced_colors="active")
    visitor.open("/rabbit?mode=watch")
    play, watch, compare = visitor.page.locator(".bar .tabs button").evaluate_all(
        "tabs => tabs.map(tab => getComputedStyle(tab).textDecorationLine)"
    )
    assert play == compare != watch


@pytest.mark.parametrize(("address", "taken"), [("/rabbit?projector=1", True), ("/rabbit", False)])
def test_f5_fills_the_screen_while_presenting_and_otherwise_reloads(visitor, address, taken):
    visitor.open(address)
    visitor.page.evaluate(
        "addEventListener('keydown', (event) => { window.taken = event.defaultPrevented; })"
    )
    visitor.keys("F5")
    visitor.finds("[window.taken, Boolean(document.fullscreenElement)]", [taken, taken])
