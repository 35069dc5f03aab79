import json

import pytest
from playwright.sync_api import expect

from solver.instances.seeds import generate
from tests.browser.visitor import PHONE

PREFIX = "frontier:progress:"
SPIDER = "/rabbit?holes=10&tunnels=1-2,1-5,1-8,2-3,3-4,5-6,6-7,8-9,9-10"

# Stores like this one are in people's browsers. Never edit it: add another for a later version.
VERSION_1 = {
    "frontier:progress:/rabbit?holes=3": '{"version":1,"result":{"cost":2,"best":2,"helped":false}}',
    "frontier:progress:/rabbit?holes=4": '{"version":1,"result":{"cost":6,"best":4,"helped":false},'
    '"unfinished":{"moves":["2","3"],"helped":false,"labels":{},"at":1790000000000}}',
    "frontier:progress:/rabbit?holes=5": '{"version":1,"result":{"cost":6,"best":6,"helped":true}}',
    "frontier:progress:/rabbit?holes=10&tunnels=1-2,1-5,1-8,2-3,3-4,5-6,6-7,8-9,9-10": '{"version":1,'
    '"result":{"cost":null,"best":null,"helped":false}}',
    "frontier:progress:/maze?roads=%2B7,/2,*3,-6&start=66&target=360": '{"version":1,"unfinished":'
    '{"moves":["+7"],"helped":true,"labels":{"seed":"0","difficulty":"hard"},"at":1790000000001}}',
}


def plant(visitor, store):
    visitor.page.goto("/")
    visitor.page.evaluate("store => { Object.assign(localStorage, store); }", store)


def stored(visitor):
    return visitor.page.evaluate("({...localStorage})")


def check(page, *holes):
    for hole in holes:
        day = page.locator("#moves li").count()
        page.locator(f"[data-choice='{hole}']").click()
        expect(page.locator("#moves li")).to_have_count(day + 1)


def levels(visitor):
    visitor.page.locator("#instance").click()
    visitor.press("Levels")
    return visitor.page.locator("#settings .level")


def test_a_version_1_store_opens_whole(visitor):
    plant(visitor, VERSION_1)
    visitor.open("/rabbit")
    results = levels(visitor).locator("small")
    for index, text in {
        0: "Perfect: 2 days",
        1: "Your best: 6 days",
        2: "With help: 6 days",
        8: "You were right: impossible",
    }.items():
        expect(results.nth(index)).to_have_text(text)
    visitor.press("Carry on with level 2")
    visitor.is_at("holes=4&.*moves=2,3")

    visitor.page.goto("/")
    expect(visitor.page.locator("[data-puzzle=rabbit] .stars")).to_have_text("★ 2")
    visitor.page.locator("[data-puzzle=maze]", has_text="Carry on").click()
    expect(visitor.page.locator("#instance")).to_have_attribute("data-label", "Seed 0")
    expect(visitor.page.locator("#moves li")).to_have_count(1)
    assert stored(visitor).keys() == VERSION_1.keys()


def test_an_attempt_through_a_dropped_word_opens_up_to_it_and_the_star_stays(visitor):
    key = PREFIX + "/ladder?begin=bank&end=cork&words=english"
    result = {"cost": 3, "best": 3, "helped": False}
    unfinished = {"moves": ["bunk", "bonk", "conk"], "helped": False, "labels": {}, "at": 1790000000000}
    plant(visitor, {key: json.dumps({"version": 1, "result": result, "unfinished": unfinished})})
    visitor.page.reload()
    visitor.page.get_by_role("link", name="Carry on").click()
    expect(visitor.problem).to_contain_text("“bonk” has been taken out of the built-in English list")
    visitor.is_at("moves=bunk($|&)")
    record = json.loads(stored(visitor)[key])
    assert (record["result"], record["unfinished"]["moves"]) == (result, ["bunk"])


def test_next_level_follows_a_win_with_the_coach_as_it_was(visitor):
    visitor.open("/rabbit?holes=3")
    visitor.page.get_by_label("Coach").click()
    check(visitor.page, 2, 2)
    visitor.press("Undo")
    expect(levels(visitor).first).to_contain_text("Perfect: 2 days")
    expect(visitor.button("Carry on with level 1")).to_have_count(0)
    visitor.page.keyboard.press("Escape")
    visitor.press("Redo")
    visitor.button("Next level").press("Enter")
    expect(visitor.page.locator("#instance")).to_have_attribute("data-label", "Level 2")
    expect(visitor.page.locator(".stage")).to_be_focused()
    expect(visitor.page.get_by_label("Coach")).not_to_be_checked()
    visitor.is_at("coach=0")


def test_choosing_a_level_carries_on_and_gives_the_keyboard_to_the_board(visitor):
    visitor.open("/rabbit?moves=1")
    for level, keys, address in [
        (1, "2\n", "holes=4&.*moves=1,2"),  # The one on screen.
        (0, "2\n", "holes=3&.*moves=2"),
        (1, "3\n", "holes=4&.*moves=1,2,3"),
    ]:
        levels(visitor).nth(level).click()
        expect(visitor.page.locator(".stage")).to_be_focused()
        visitor.page.keyboard.type(keys)
        visitor.is_at(address + "($|&)")
        expect(visitor.page.locator("#settings")).to_be_hidden()


def test_a_link_opens_what_it_says_and_changes_no_progress(visitor):
    visitor.open("/rabbit?holes=5")
    check(visitor.page, 2, 3)
    before = stored(visitor)
    visitor.open("/rabbit?holes=5")
    expect(visitor.page.locator("#best")).to_contain_text("6")
    expect(visitor.page.locator("#moves li")).to_have_count(0)
    visitor.open("/rabbit?holes=5&moves=2,3,4,2,3,4")
    expect(visitor.page.locator("#outcome")).to_have_text("Perfect!")
    visitor.press("Undo", "Redo")
    expect(visitor.page.locator("#mistake")).to_contain_text("No star: this finish came in a link.")
    assert stored(visitor) == before

    visitor.page.goto("/")
    visitor.page.get_by_role("link", name="Carry on").click()
    expect(visitor.page.locator("#moves li")).to_have_count(2)
    visitor.press("Restart")
    visitor.finds("localStorage.length", 0)


def test_any_way_in_resumes_an_unfinished_attempt_or_offers_to(visitor):
    page, moves = visitor.page, visitor.page.locator("#moves li")
    visitor.open("/rabbit")
    check(page, 1, 1, 1)
    page.get_by_role("link", name="Home").click()
    page.get_by_role("link", name="Carry on").click()
    expect(moves).to_have_count(3)

    visitor.open("/rabbit")
    check(page, 4)
    visitor.is_at("moves=4")
    visitor.reloads()
    offer = visitor.button("Carry on with your 3 saved moves")
    expect(offer).to_be_visible()
    assert visitor.accessibility_faults() == []
    offer.click()
    visitor.is_at("moves=1,1,1")
    expect(moves).to_have_count(3)
    expect(page.locator("#carry-on")).to_be_hidden()


@pytest.mark.parametrize(
    "presses",
    [["Hint"], ["Show solution"], ["Give up"], ["Watch", "Step", "Play"]],
    ids=lambda presses: presses[0],
)
def test_help_costs_the_star_everywhere_until_a_clean_replay(visitor, presses):
    page, star = visitor.page, visitor.page.locator("#outcome.starred")
    visitor.open("/rabbit?holes=3")
    for name in presses:
        visitor.sees_view()
        visitor.press(name)
        if name == "Step":
            visitor.is_at("step=1")
    visitor.finds("localStorage.length", 1)
    visitor.open("/rabbit?holes=3")
    expect(page.locator("#cost-label")).to_have_text("with help")
    page.keyboard.type("22")
    expect(page.locator("#outcome")).to_be_focused()
    visitor.is_at("moves=2,2")
    visitor.reloads()
    visitor.sees_view()
    visitor.press("Restart", "Redo", "Redo")
    expect(page.locator("#mistake")).to_contain_text("No star this time, as you had help. Restart and")
    expect(star).to_have_count(0)
    expect(levels(visitor).first).to_contain_text("With help: 2 days✓")

    page.keyboard.press("Escape")
    visitor.press("Restart")
    page.keyboard.type("2")
    visitor.is_at("moves=2($|&)")
    expect(visitor.button("Redo")).to_be_disabled()
    page.keyboard.type("2")
    expect(star).to_be_visible()
    expect(levels(visitor).first).to_contain_text("Perfect: 2 days★")


def test_the_impossible_level_is_won_by_claiming_it(visitor):
    visitor.open("/rabbit")
    levels(visitor).nth(8).click()
    visitor.is_at("holes=10.*secret=1")
    visitor.press("Say it is impossible", "Next level")
    visitor.is_at("holes=9.*secret=1")
    assert json.loads(stored(visitor)[PREFIX + SPIDER])["result"]["cost"] is None


def test_a_tab_that_is_written_over_puts_the_better_result_back(visitor):
    slow = visitor.context.new_page()
    slow.goto("/rabbit?holes=3")
    check(slow, 1, 2)
    # As when two finish together, it never sees what the other has written.
    slow.evaluate("""() => {
        const stale = {...localStorage};
        Storage.prototype.getItem = (name) => stale[name] ?? null;
    }""")
    visitor.open("/rabbit?holes=3")
    visitor.page.keyboard.type("22")
    expect(visitor.page.locator("#outcome.starred")).to_be_visible()
    check(slow, 2)

    def kept():
        record = json.loads(stored(visitor)[PREFIX + "/rabbit?holes=3"])
        return record["won"]["moves"], record["result"]

    visitor.finds(kept, (["1", "2", "2"], {"cost": 2, "best": 2, "helped": False}))


def test_blocked_storage_does_not_stop_play(visitor):
    for name in "localStorage", "sessionStorage":
        visitor.page.add_init_script(f"Object.defineProperty(window, '{name}', {{get() {{ throw 'No' }}}})")
    visitor.page.goto("/")
    visitor.page.locator("[data-puzzle=rabbit]").click()
    check(visitor.page, 2, 2)
    visitor.press("Next level")
    visitor.is_at("holes=4")
    expect(levels(visitor)).to_have_count(12)


def test_a_new_puzzle_carries_its_seed_until_the_parameters_change(arrive):
    visitor = arrive(**PHONE)
    page = visitor.page
    visitor.open("/handkerchief")
    page.locator("#instance").tap()
    visitor.button("New puzzle").tap()
    page.get_by_role("radio", name="Hard").tap()
    page.get_by_label("Seed").fill("many")
    visitor.button("Make a puzzle").tap()
    expect(page.locator("#settings .notice")).to_contain_text("Seed must be a whole number")
    page.get_by_label("Seed").fill("12")
    visitor.button("Make a puzzle").tap()
    visitor.is_at(f"from={generate('handkerchief', 12, 'hard')['from']}.*seed=12&difficulty=hard")

    page.locator("#instance").tap()
    visitor.button("Your own").tap()
    page.get_by_label("Players").fill("5")
    visitor.button("Open this puzzle").tap()
    visitor.is_at(r"\?players=5&mode=play$")


@pytest.mark.site
def test_an_address_needs_only_the_seed(visitor):
    made = generate("ladder", 3, "medium")
    visitor.open("/ladder?seed=3&mode=watch")
    visitor.sees_view("watch")
    visitor.is_at(f"begin={made['begin']}&end={made['end']}.*seed=3&difficulty=medium")

    visitor.open("/ladder?begin=cold&end=warm&seed=3&difficulty=medium")
    visitor.is_at(r"\?begin=cold&end=warm&words=english&mode=play$")

    visitor.expects_error("400")
    visitor.open("/ladder?seed=3&difficulty=brutal")
    expect(visitor.problem).to_contain_text("difficulty must be one of easy, medium, hard")
    visitor.is_at(r"\?begin=hit&end=cog&words=classic&mode=play$")


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_accessibility(arrive, scheme):
    visitor = arrive(color_scheme=scheme)
    plant(visitor, VERSION_1)
    visitor.open("/rabbit")
    expect(levels(visitor)).to_have_count(12)
    assert visitor.accessibility_faults() == []
    visitor.press("New puzzle")
    assert visitor.accessibility_faults() == []


@pytest.mark.server_only
def test_the_dialog_stays_if_it_is_opened_again_while_a_level_is_opening(visitor):
    visitor.open("/rabbit")
    visitor.page.evaluate("""import("/static/js/core/server.js").then(({ socket }) => {
        const { emit } = socket;
        socket.emit = function (event, ...rest) {
            if (event !== "play") return emit.call(this, event, ...rest);
            window.release = () => emit.call(this, event, ...rest);
        };
    })""")
    levels(visitor).first.click()
    visitor.finds("'release' in window")
    expect(levels(visitor).first).to_be_visible()
    visitor.page.evaluate("void release()")
    visitor.sees_view("play")
    expect(visitor.page.locator("#settings")).to_be_visible()
