import re

import pytest
from playwright.sync_api import expect

from tests.browser.visitor import PHONE

BOOK_ROUTE = "/handkerchief?players=6&moves=1,3,0,4,6,0"


def reads(visitor, selector, text):
    expect(visitor.page.locator(selector)).to_contain_text(text)


def test_the_finish_names_the_first_slip_and_retries_from_there(visitor):
    visitor.open(BOOK_ROUTE)
    reads(visitor, "#standing", "51 metres: 3 more than the best possible")
    reads(visitor, "#mistake", "Move 3 (3 drops behind 0) was the first slip: it added 3.")
    visitor.press("Retry that move")
    visitor.is_at(r"moves=1,3($|&)")
    visitor.page.keyboard.type("4630")
    reads(visitor, "#outcome", "Perfect!")
    expect(visitor.button("Retry that move")).to_be_hidden()


def test_both_routes_replay_together_beside_the_map(visitor):
    visitor.open(BOOK_ROUTE)
    visitor.press("Review")
    reads(visitor, "#your-track", "Yours: 51 metres")
    reads(visitor, "#optimal-track", "Best possible: 48 metres")
    visitor.page.get_by_label("Timeline").fill("3")
    reads(visitor, "#your-track", "Yours: 24 metres so far lost 3")
    visitor.reads("Move 3. Yours: 3 drops behind 0. On the best route:")
    route_tree = visitor.page.locator("[data-panel=map]")
    expect(route_tree.get_by_text("the route played")).to_be_visible()
    assert route_tree.bounding_box()["height"] >= 300
    assert visitor.accessibility_faults() == []

    visitor.is_at("review=1")
    visitor.reloads()
    expect(visitor.page.locator("#optimal-board canvas")).to_be_visible()
    visitor.press("Back to my attempt")
    expect(route_tree).to_be_hidden()
    expect(visitor.page).not_to_have_url(re.compile("review"))


@pytest.mark.server_only
def test_in_a_room_the_attempt_is_not_called_yours(visitor):
    visitor.open(BOOK_ROUTE + "&review=1&room=new")
    reads(visitor, "#your-track", re.compile(r"Played: \d+ metres"))
    reads(visitor, "#standing", "The result is 51 metres")


def test_giving_up_by_keyboard_opens_the_review_and_loses_nothing(visitor):
    visitor.open("/rabbit?moves=2,1")
    visitor.button("Give up").press("Enter")
    expect(visitor.page.locator("#outcome")).to_be_focused()
    reads(visitor, "#outcome", "Not solved this time")
    reads(visitor, "#mistake", "Move 2 (Check hole 1)")
    visitor.button("Back to my attempt").press("Enter")
    expect(visitor.page.locator(".choice:focus")).to_have_count(1)
    expect(visitor.page.locator("#moves li")).to_have_count(2)


def test_giving_up_on_an_impossible_puzzle_blames_no_move(visitor):
    visitor.open("/ladder?words=hot,dot,dog,lot,log&moves=hot")
    visitor.press("Give up")
    reads(visitor, "#standing", "“cog” is not in the word list")
    expect(visitor.button("Retry that move")).to_be_hidden()
    expect(visitor.page.locator("[data-panel=optimal]")).to_be_hidden()
    assert visitor.accessibility_faults() == []


def test_seeing_the_review_helps_only_the_next_attempt(visitor):
    visitor.open("/rabbit")
    visitor.page.keyboard.type("12332")
    visitor.press("Review")
    visitor.is_at("review=1")
    visitor.press("Back to my attempt")
    expect(visitor.page.locator("#cost-label")).to_have_text("your result")
    visitor.press("Retry that move")
    reads(visitor, "#cost", "0 days")
    reads(visitor, "#cost-label", "with help")
    visitor.page.keyboard.type("2332")
    reads(visitor, "#mistake", "No star this time")
    visitor.page.locator("#instance").click()
    level = visitor.page.locator(".level[aria-current]")
    expect(level).to_contain_text("With help: 4 days")
    level.click()
    reads(visitor, "#cost", "0 days")
    visitor.page.keyboard.type("2332")
    expect(visitor.page.locator("#outcome.starred")).to_be_visible()


def test_the_review_works_by_touch_on_a_phone(arrive):
    visitor = arrive(**PHONE | {"viewport": {"width": 390, "height": 664}})
    visitor.open("/maze?start=4&target=3&moves=%2B7")
    visitor.button("Give up").tap()
    for part in ".finish", "#board", "#optimal-board":
        expect(visitor.page.locator(part)).to_be_in_viewport(ratio=0.95)
    expect(visitor.page.locator("[data-panel=map]")).to_be_in_viewport(ratio=0.6)
    assert visitor.page.evaluate("document.documentElement.scrollWidth") == 390
    visitor.button("Retry that move").tap()
    reads(visitor, "#cost", "0 roads")
    expect(visitor.page.locator("#board")).to_be_in_viewport(ratio=0.95)

    visitor.open(BOOK_ROUTE)
    visitor.button("Review").tap()
    expect(visitor.page.locator("[data-panel=map] canvas").first).to_be_attached()
    expect(visitor.page.locator("#your-track")).to_be_in_viewport(ratio=0.9)


@pytest.mark.parametrize(
    ("moves", "third"),
    [
        ("1,2,0,3,5,0", "Yours: 2 drops behind 0. On the best route: 2 drops behind 5"),
        ("1,2,3,5,2,0", "On the best route: 2 drops behind 3"),
    ],
)
def test_the_optimal_route_shares_every_move_that_was_best(visitor, moves, third):
    visitor.open(f"/handkerchief?players=5&moves={moves}&review=1")
    visitor.page.get_by_label("Timeline").fill("3")
    visitor.reads(third)
    visitor.page.get_by_label("Timeline").fill("6")
    reads(visitor, "#optimal-track", "Best possible: 40 metres")


def test_a_longer_route_is_never_labelled_best(visitor):
    visitor.open("/rabbit?holes=3&moves=1,2,2&review=1")
    visitor.page.get_by_label("Timeline").fill("3")
    expect(visitor.page.locator("#your-track")).to_have_text("Yours: 3 days")


def test_a_review_with_its_answer_hidden_gives_the_attempt_the_room(visitor):
    visitor.open(BOOK_ROUTE + "&review=1&projector=1")
    assert visitor.page.locator("#board").bounding_box()["width"] > 640
    visitor.press("Reveal")
    expect(visitor.page.locator("#optimal-board canvas")).to_be_visible()


def test_the_maps_best_route_is_the_one_on_the_optimal_board(visitor):
    visitor.open("/ladder?moves=hot,lot,dot,dog,cog")
    visitor.page.evaluate("""import("/static/js/panels/search-tree/tree.js").then(({ Tree }) => {
        const { prototype } = Tree;
        const { paintState } = prototype;
        window.painted = {};
        prototype.paintState = function (node, state, status) {
            painted[state] = status;
            paintState.call(this, node, state, status);
        };
    })""")
    visitor.press("Review")
    green = "Object.keys(painted).filter(word => painted[word] === 'route').sort()"
    visitor.finds(green, ["cog", "hit", "hot", "log", "lot"])  # BFS's own goes by dot and dog.
