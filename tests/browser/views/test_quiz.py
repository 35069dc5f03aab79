from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

from solver import Search, build
from solver.explain.ending import ending
from solver.search import offered
from solver.search.facts import CUT, SEEN
from tests.browser.visitor import PHONE
from tests.classics import CLASSICS

SCROLLING = """[...document.querySelectorAll("[data-panel=seen], .options")]
    .filter(box => box.scrollHeight > box.clientHeight + 1).map(box => box.className)"""


def card(visitor, state):
    return visitor.page.locator(f'.options button:has([data-state="{state}"])')


def tick(visitor, *places):
    for place in places:
        visitor.page.get_by_role("checkbox").nth(place).click()
    visitor.press("Check")


def tab_to(visitor, control):
    for _ in range(40):
        if control.evaluate("control => control === document.activeElement"):
            return
        visitor.page.keyboard.press("Tab")
    pytest.fail("Tab never reaches it")


def result(visitor):
    return visitor.page.get_by_role("region", name="Result")


@pytest.mark.parametrize(
    ("name", "parameters", "algorithm"),
    [
        ("rabbit", {}, "bfs"),
        ("ladder", {}, "idastar"),
        ("ladder", {}, "bidirectional"),
        ("maze", {"start": "4", "target": "6"}, "forgetful"),
        ("handkerchief", {"players": "3"}, "dijkstra"),
    ],
)
def test_answering_as_the_solver_does_scores_full_marks(visitor, name, parameters, algorithm):
    puzzle = build(name, parameters)
    search = Search(puzzle, algorithm)
    visitor.open(f"/{name}?{urlencode(parameters)}&mode=quiz&algorithm={algorithm}")
    asked = 0
    for step, expansion in enumerate(search):
        if not step or expansion.state != puzzle.start:  # A new round's root is not asked for.
            card(visitor, puzzle.spell(expansion.state)).first.click()
            asked += 1
        if expansion.edges:
            tick(
                visitor, *(place for place, edge in enumerate(expansion.edges) if edge[3] not in (SEEN, CUT))
            )
        asked += bool(expansion.edges)
    visitor.reads(f"Score: {asked} of {asked} right")
    expect(result(visitor)).to_contain_text(str(ending(puzzle, search.algorithm, search.outcome)))


def test_a_wrong_answer_is_marked_and_explained_but_a_tie_costs_no_mark(visitor):
    visitor.open("/handkerchief?players=3&mode=quiz&algorithm=astar&answers=rr")
    card(visitor, "2130").click()
    visitor.reads("That ties at 12, so you lose no mark. If two tie, take the one with the greater cost")
    card(visitor, "3102").click()
    visitor.is_at("answers=rrr(&|$)")
    tick(visitor)
    visitor.reads("You missed")
    expect(visitor.page.locator(".child.wrong")).to_have_count(1)
    visitor.is_at("answers=rrrx")
    visitor.press("Show the answer")
    visitor.is_at("answers=rrrw")  # A miss counts, even if the answer is then shown.


@pytest.mark.site
def test_a_quiz_that_ticking_everything_would_pass_offers_a_trickier_one(visitor):
    visitor.open("/handkerchief?players=3&mode=quiz&algorithm=dijkstra")
    visitor.press("Try a trickier one")
    visitor.reads("You are Dijkstra")
    expect(visitor.button("Try a trickier one")).to_be_hidden()


def test_the_forgetful_search_shows_the_child_that_it_mistakes(visitor):
    puzzle = build("maze", {"start": "4", "target": "16"})
    spellings, past = {}, 0
    for expansion in Search(puzzle, "forgetful"):
        children = [child for _, child, _, _ in expansion.edges]
        if any(spellings.setdefault(child, tuple(child)) != tuple(child) for child in children):
            break
        past += 1 + bool(children)
    visitor.open(f"/maze?start=4&target=16&mode=quiz&algorithm=forgetful&answers={'r' * (past + 1)}")
    shown = visitor.page.locator(".child [data-state]").evaluate_all(
        "all => all.map(one => one.dataset.state)"
    )
    assert shown == list(map(puzzle.spell, children))
    tick(visitor, *range(len(children)))
    visitor.reads("without its last road it looks like")


def test_the_address_keeps_the_progress_and_a_miss(visitor):
    visitor.open("/ladder?mode=quiz&answers=rrrr")
    seen = visitor.page.locator(".seen .chip")
    expect(seen).to_have_count(4)
    card(visitor, "lot").click()
    visitor.is_at("answers=rrrrx")
    visitor.reloads()
    card(visitor, "dot").click()
    tick(visitor, 0)
    visitor.is_at("answers=rrrrwr")
    expect(seen).to_have_count(5)
    visitor.press("Back")
    expect(seen).to_have_count(4)
    visitor.page.get_by_role("combobox", name="Algorithm").select_option("dfs")
    visitor.reads("You are DFS")
    visitor.open("/ladder?mode=quiz&answers=banana")
    expect(visitor.problem).to_contain_text("do not belong to this search")
    visitor.reads("You are BFS")


def test_a_clicker_shows_each_answer_unscored(visitor):
    visitor.open("/rabbit?holes=3&mode=quiz&projector=1&answers=r")
    visitor.page.keyboard.press("PageDown")
    visitor.reads("New: hole 2.")
    visitor.page.keyboard.press("PageUp")
    expect(visitor.button("Check")).to_be_visible()
    for _ in range(8):
        visitor.page.keyboard.press("PageDown")
    expect(result(visitor)).to_contain_text("Score: 1 of 1")
    expect(result(visitor)).to_contain_text("6 answers were shown without a try")


@pytest.mark.parametrize("name", CLASSICS)
def test_a_large_search_offers_a_small_one(visitor, name):
    large = {"rabbit": "holes=12", "ladder": "begin=cold&end=warm"}.get(name, "")
    algorithm = offered(build(name))[0] if name == "maze" else "bfs"
    visitor.open(f"/{name}?{large}&mode=quiz&algorithm={algorithm}")
    visitor.reads("too large a search to run by hand")
    visitor.page.get_by_role("button", name="Try a small one").click()
    visitor.reads("Choose the first one")
    visitor.is_at(f"algorithm={algorithm}")


def test_the_first_steps_of_a_large_search_claim_no_ending(visitor):
    visitor.open("/maze?mode=quiz")
    assert visitor.accessibility_faults() == []
    visitor.press("Run only its first 8 steps")
    visitor.reads("Choose the first one")
    while not result(visitor).is_visible():
        visitor.press("Show the answer")
    expect(result(visitor)).to_contain_text("Those were the first 8 steps. The search goes on.")
    assert visitor.accessibility_faults() == []


def test_watch_hands_over_its_algorithm_and_position(visitor):
    visitor.open("/ladder?mode=watch&algorithm=dfs&moves=hot,dot&hide=none")
    visitor.page.locator("main").get_by_role("button", name="Be the algorithm").click()
    visitor.reads("You are DFS")
    expect(card(visitor, "dot")).to_be_visible()


def test_the_keyboard_alone_is_enough(visitor):
    visitor.open("/ladder?begin=hit&end=hot&words=hot")
    for name in ("More", "Be the algorithm"):
        tab_to(visitor, visitor.button(name))
        visitor.page.keyboard.press("Enter")
    visitor.sees_view("quiz")
    expect(visitor.page.locator("#more")).to_be_hidden()
    tab_to(visitor, card(visitor, "hit"))
    for key in ("Enter", "Space", "Tab", "Enter", "Enter"):
        visitor.page.keyboard.press(key)
    expect(visitor.page.get_by_role("heading", name="Score: 3 of 3")).to_be_focused()


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_a_phone_plays_by_touch(arrive, scheme):
    visitor = arrive(**PHONE, color_scheme=scheme)
    visitor.open("/ladder?mode=quiz&algorithm=bidirectional")
    card(visitor, "cog").tap()
    assert visitor.accessibility_faults() == []
    card(visitor, "hit").tap()
    visitor.page.locator(".child").tap()
    assert visitor.accessibility_faults() == []
    visitor.button("Check").tap()
    visitor.reads("Right. New: “hot”.")
    assert visitor.page.evaluate("document.documentElement.scrollWidth") == 390


@pytest.mark.parametrize(("width", "height"), [(1024, 768), (1280, 720)])
@pytest.mark.parametrize(
    "address",
    [
        "handkerchief?players=30&algorithm=astar&part=first",
        "handkerchief?players=6&algorithm=astar",
        "maze?start=4&target=38&algorithm=bidirectional",
    ],
)
def test_a_projector_never_scrolls(arrive, address, width, height):
    visitor = arrive(viewport={"width": width, "height": height})
    visitor.open(f"/{address}&mode=quiz&projector=1")
    while not result(visitor).is_visible():
        visitor.page.keyboard.press("PageDown")
        size = visitor.page.evaluate(
            "[document.documentElement.scrollWidth, document.documentElement.scrollHeight]"
        )
        assert size == [width, height]
        assert visitor.page.evaluate(SCROLLING) == [], visitor.page.url


def test_a_seen_set_too_large_for_the_wall_keeps_every_child_that_is_in_it(arrive):
    visitor = arrive(viewport={"width": 1024, "height": 768})
    puzzle = build("rabbit", {"holes": "8"})
    visitor.open("/rabbit?holes=8&algorithm=dfs&mode=quiz&projector=1")
    seen, shortened = {puzzle.spell(puzzle.start)}, 0
    for expansion in Search(puzzle, "dfs"):
        visitor.page.keyboard.press("PageDown")
        if not expansion.edges:
            continue
        children = {puzzle.spell(child) for _, child, _, _ in expansion.edges}
        repeats, seen = seen & children, seen | children
        cards = visitor.page.locator(".seen [data-state]:visible")
        assert repeats <= set(cards.evaluate_all("all => all.map(one => one.dataset.state)"))
        shortened += bool(repeats) and visitor.page.get_by_text("none of them a child").is_visible()
        visitor.page.keyboard.press("PageDown")
    assert shortened


def test_arrows_are_the_clickers_until_somebody_tabs_to_the_answers(visitor):
    visitor.open("/rabbit?holes=7&mode=quiz&projector=1")
    keys, boxes = visitor.page.keyboard, visitor.page.get_by_role("checkbox")
    keys.press("ArrowRight")
    visitor.is_at("holes=3")
    visitor.sees_view("quiz")
    visitor.keys("ArrowRight")
    tab_to(visitor, boxes.nth(1))
    keys.press("ArrowRight")
    expect(boxes.nth(2)).to_be_focused()
    visitor.is_at("answers=s(&|$)")
