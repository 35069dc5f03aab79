import re

import pytest
from playwright.sync_api import expect

from solver import PUZZLES, build, solve
from solver.levels import pack_of
from tests.browser.visitor import PHONE
from tests.classics import CLASSICS

COLOURS_IN = """canvas => {
  const {data} = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
  return new Set(new Uint32Array(data.buffer)).size;
}"""


def card(visitor, name):
    return visitor.page.locator(f"[data-puzzle={name}]")


@pytest.mark.parametrize("name", CLASSICS)
def test_one_tap_on_a_picture_opens_a_puzzle_that_a_newcomer_wins(arrive, name):
    visitor = arrive(**PHONE)
    page = visitor.page
    page.goto("/")
    picture = card(visitor, name).locator("canvas")
    visitor.finds(lambda: picture.evaluate(COLOURS_IN) > 100)
    assert page.evaluate("document.documentElement.scrollWidth") == 390
    picture.tap()
    visitor.sees_view("play")

    puzzle = build(name, pack_of(name).levels[0].parameters)
    for move in solve(puzzle).moves[len(puzzle.opening) :]:
        if puzzle.picks:
            page.locator(f"[data-choice='{move}']").tap()
        else:
            page.locator("#typed").fill(move)
            page.keyboard.press("Enter")
            expect(page.locator("#typed")).to_have_value("")
    expect(page.locator("#outcome")).to_have_text("Perfect!")

    page.get_by_role("link", name="Home").tap()
    expect(card(visitor, name)).to_contain_text("1 of 10 levels solved")
    expect(card(visitor, name).locator(".pips")).to_have_text("★")
    expect(card(visitor, name).get_by_role("link", name="Play level 2")).to_be_visible()


def test_the_classic_and_watch_are_a_click_away(visitor):
    for link, mode in [("The classic", "play"), ("Watch the search", "watch")]:
        visitor.page.goto("/")
        card(visitor, "maze").get_by_role("link", name=link).click()
        visitor.sees_view(mode)
        visitor.is_at("start=2011&target=2012")


def test_the_keyboard_reaches_play_first(visitor):
    visitor.page.goto("/")
    visitor.page.keyboard.press("Tab")
    visitor.page.keyboard.press("Enter")
    expect(visitor.page).to_have_url(re.compile(r"/rabbit\?holes=3"))


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_accessibility(arrive, scheme):
    visitor = arrive(color_scheme=scheme)
    visitor.page.goto("/")
    expect(visitor.page.locator(".picture canvas")).to_have_count(len(PUZZLES))
    assert visitor.accessibility_faults() == []
