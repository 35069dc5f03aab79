import re

import pytest
from playwright.sync_api import expect

from tests.browser.visitor import PHONE, SERVER_DOWN

WITH_BARS = {"viewport": {"width": 390, "height": 664}}
RING = "/rabbit?tunnels=1-2,2-3,3-4,4-5,5-6,1-6"
DEAD_END = "/maze?moves=%2B7,*3,-5,%2B7,/2,%2B7"
PAST_THE_BUDGET = "/maze?moves=%2B7,*3" + ",-5,*3" * 4
MAZE = "+7 /2 +7 /2 +7 -5 *3 /2 +7 /2 +7 *3 -5 /2 +7 /2 +7 -5 *3 -5 *3 /2 +7 -5 *3 /2 +7 -5"
WINS = [
    ("/rabbit", "2 3 3 2", "4 days"),
    ("/ladder", "hot dot dog cog", "4 moves (5 words)"),
    ("/maze", MAZE, "28 roads"),
    ("/handkerchief?players=6", "3 4 6 3 0", "48 metres"),
]
each_puzzle = pytest.mark.parametrize(("address", "moves", "cost"), WINS, ids=[win[0][1:7] for win in WINS])


def target(visitor, move):
    return visitor.page.locator(f'[data-choice="{move}"], #offers [value="{move}"]')


def shows(visitor, selector, text):
    expect(visitor.page.locator(selector)).to_have_text(text)


def is_perfect(visitor, cost):
    shows(visitor, "#outcome", "Perfect!")
    shows(visitor, "#cost", cost)
    shows(visitor, "#best", cost)


def view(visitor, expression):
    """Runs a script with the page's `app`, as the projector and the rooms do."""
    return visitor.page.evaluate(
        f"import('/static/js/pages/puzzle.js').then(async ({{app}}) => {expression})"
    )


@each_puzzle
def test_winning_by_click(visitor, address, moves, cost):
    visitor.open(address)
    expect(visitor.page.locator("#rules")).to_be_in_viewport()
    assert visitor.accessibility_faults() == []
    for made, move in enumerate(moves.split(), 1 + ("handkerchief" in address)):
        target(visitor, move).click()
        expect(visitor.page.locator("#moves li")).to_have_count(made)
    is_perfect(visitor, cost)
    assert visitor.accessibility_faults() == []


@each_puzzle
def test_winning_by_touch_on_a_phone(arrive, address, moves, cost):
    visitor = arrive(**PHONE | WITH_BARS)
    visitor.open(address)
    expect(visitor.page.locator("#rules")).to_be_in_viewport(ratio=1)
    foot = visitor.caption.bounding_box()["y"]
    for choice in visitor.page.locator(".choice, #offers button").all():
        assert choice.evaluate("choice => choice.getBoundingClientRect().bottom") < foot
    for made, move in enumerate(moves.split(), 1 + ("handkerchief" in address)):
        target(visitor, move).tap()
        expect(visitor.page.locator("#moves li")).to_have_count(made)
    is_perfect(visitor, cost)
    expect(visitor.page.locator(".finish")).to_be_in_viewport(ratio=0.99)
    assert visitor.page.evaluate("document.documentElement.scrollWidth") == 390


@each_puzzle
def test_winning_by_typing_as_fast_as_possible(arrive, address, moves, cost):
    visitor = arrive(reduced_motion="no-preference")
    visitor.open(address)
    visitor.page.keyboard.type(moves.replace(" ", "\n") + "\n")
    is_perfect(visitor, cost)
    expect(visitor.page.locator("#outcome.starred")).to_be_focused()
    expect(visitor.page.locator("#moves li").last).to_be_in_viewport(ratio=0.95)


def test_enter_after_a_number_presses_no_button(visitor):
    visitor.open("/rabbit?moves=1")
    visitor.press("Restart")
    visitor.reads("Redo brings the moves back.")
    visitor.page.keyboard.type("2\n3\n3\n2\n")
    is_perfect(visitor, "4 days")


def test_winning_by_tab_and_enter_never_loses_the_focus(visitor):
    visitor.open("/handkerchief?players=6")
    page = visitor.page
    for move in "34630":
        for _ in range(40):
            if page.evaluate("document.activeElement.dataset.choice") == move:
                break
            page.keyboard.press("Tab")
        page.keyboard.press("Enter")
        visitor.reads(f"drops behind {move}.")
        expect(page.locator(".choice:focus, #outcome:focus")).to_have_count(1)
    is_perfect(visitor, "48 metres")


def test_numbers_of_two_digits_can_be_typed(visitor):
    visitor.open("/rabbit?holes=15")
    visitor.page.keyboard.type("12" + "3" + "1\n" + "17" + "1")
    visitor.is_at(r"moves=12,3,1,1,7,1($|&)")


def test_hunters_are_placed_hole_by_hole(visitor):
    visitor.open(RING + "&hunters=2")
    for hole in "1", "1", "4":
        target(visitor, hole).click()
    visitor.reads("1 of 2 chosen")
    expect(visitor.page.locator(".choice[aria-pressed=true]")).to_have_attribute("data-choice", "4")
    assert visitor.accessibility_faults() == []
    target(visitor, "2").click()
    visitor.is_at(r"moves=2%2B4")


@pytest.mark.parametrize(
    ("address", "keys", "why"),
    [
        ("/rabbit?moves=2", "9", "from 1 to 4"),
        ("/ladder?moves=hot", "hat\n", "“hat” is not in the word list"),
        ("/maze?moves=%2B7", "+", "just came by it"),
        ("/handkerchief?moves=1,3", "1", "has just taken the runner's seat"),
    ],
)
def test_an_illegal_move_says_why_and_changes_nothing(visitor, address, keys, why):
    visitor.open(address)
    before = view(visitor, "[app.address, app.scene.position]")
    visitor.page.keyboard.type(keys)
    visitor.reads(why)
    assert view(visitor, "[app.address, app.scene.position]") == before
    assert visitor.accessibility_faults() == []


def test_an_address_with_an_illegal_move_keeps_the_legal_part(visitor):
    visitor.open("/ladder?moves=hot,cog")
    expect(visitor.problem).to_contain_text("Move 2: “cog” changes 2 letters")
    visitor.is_at(r"moves=hot($|&)")


def test_an_input_method_does_not_submit_half_a_word(visitor):
    visitor.open("/ladder?begin=大人&end=小孩&words=小人,小孩")
    typing = visitor.context.new_cdp_session(visitor.page)
    typing.send("Input.imeSetComposition", {"text": "xiao", "selectionStart": 4, "selectionEnd": 4})
    enter = {"type": "keyDown", "key": "Enter", "text": "\r", "windowsVirtualKeyCode": 229}
    typing.send("Input.dispatchKeyEvent", enter)
    expect(visitor.page.locator("#typed")).to_have_value("xiao")
    assert view(visitor, "app.scene.draft") == "xiao"
    typing.send("Input.insertText", {"text": "小人"})
    visitor.page.keyboard.press("Enter")
    visitor.reads("Last move: Change “大人” to “小人”")


def test_undo_redo_restart_and_reload(visitor):
    visitor.open("/handkerchief?players=6&moves=1,3,4")
    visitor.press("Undo", "Undo")
    shows(visitor, "#cost", "6 metres")
    expect(visitor.button("Undo")).to_be_disabled()  # The opening stays.
    visitor.press("Redo", "Restart", "Redo", "Redo")
    visitor.is_at(r"moves=1,3,4($|&)")
    visitor.press("Undo")
    visitor.page.keyboard.type("0")
    visitor.is_at(r"moves=1,3,0($|&)")
    expect(visitor.button("Redo")).to_be_disabled()
    visitor.page.reload()
    shows(visitor, "#cost", "24 metres")


def test_a_game_outlasts_a_restart_of_the_server(arrive, own_server):
    visitor = arrive(at=own_server)
    visitor.expects_error(SERVER_DOWN)
    visitor.open("/rabbit?moves=2")
    own_server.kill()
    visitor.page.keyboard.type("332")
    own_server.start()
    is_perfect(visitor, "4 days")


def test_the_coach_marks_each_move_and_can_wait_for_the_finish(visitor):
    visitor.open("/handkerchief?players=6&moves=1,3")
    shows(visitor, "#reach", "48 is still within reach")
    visitor.page.keyboard.type("0")
    shows(visitor, "#reach", "Lost 3: the best is now 51")
    shows(visitor, "#moves .remark", ["opening", "best", "lost 3"])
    visitor.page.get_by_label("Coach").click()
    visitor.is_at("coach=0")
    visitor.reloads()
    shows(visitor, "#best", "48 metres")
    shows(visitor, "#moves .remark", ["", "", ""])
    visitor.page.keyboard.type("460")
    shows(visitor, "#moves .remark", ["opening", "best", "lost 3", "best", "best", "best"])


@pytest.mark.site
def test_hints_come_in_steps(visitor):
    visitor.open("/rabbit?moves=3")
    visitor.press("Hint")
    visitor.reads("Try to leave hole 1 empty")
    visitor.press("Hint")
    visitor.reads("A best move: Check hole 2")
    assert view(visitor, "app.scene.marked") == ["2"]
    visitor.press("Hint")
    visitor.reads("A best way to finish: 2, 2, 3.")
    shows(visitor, "#moves-title", "A best way to finish")
    visitor.page.get_by_label("Timeline").fill("2")
    shows(visitor, "#cost-label", "replayed so far")
    visitor.is_at(r"moves=3($|&)")

    visitor.open(RING)
    for hint in "Keep track of the boards", "what does that prove?":
        visitor.press("Hint")
        visitor.reads(hint)
        shows(visitor, "#best", "?")
    visitor.press("Hint")
    visitor.reads("Impossible: the search ran out")


def test_par_0_hides_the_best_figure_until_the_finish(visitor):
    visitor.open("/handkerchief?players=6&par=0&moves=1,3,0")
    shows(visitor, "#reach", "That move lost 3.")
    visitor.press("Hint")
    visitor.reads("Press Hint again to see the move.")
    assert not re.search("48|51", visitor.page.inner_text("main"))
    visitor.page.keyboard.type("460")
    shows(visitor, "#best", "48 metres")


@pytest.mark.parametrize(
    ("address", "verdict", "hint", "back"),
    [
        (DEAD_END, "Dead end", "where it could still be solved", 5),
        (PAST_THE_BUDGET, "not known", "No route from here is known", 9),
    ],
)
def test_with_no_way_on_hint_offers_the_way_back(visitor, address, verdict, hint, back):
    visitor.open(address)
    shows(visitor, "#reach", re.compile(verdict))
    visitor.press("Hint")
    visitor.reads(hint)
    assert visitor.accessibility_faults() == []
    visitor.press(f"Go back to move {back}")
    shows(visitor, "#cost", f"{back} roads")


def test_the_solution_plays_on_the_board_and_the_attempt_is_kept(visitor):
    visitor.open("/rabbit?moves=1")
    visitor.press("Show solution")
    visitor.reads("A best solution: 4 days")
    expect(visitor.page.locator("#board canvas")).to_have_attribute(
        "aria-label", re.compile("caught by day 4")
    )
    assert visitor.accessibility_faults() == []
    visitor.press("Back")
    visitor.reads("Move 3: Check hole 3.")
    visitor.press("Back to my attempt")
    shows(visitor, "#moves .name", ["Check hole 1"])
    visitor.is_at(r"moves=1($|&)")


@pytest.mark.site
def test_a_plan_that_can_fail_shows_the_escape_and_a_sure_one_wins(visitor):
    visitor.open("/rabbit")
    plan = visitor.page.get_by_label("Whole plan")
    plan.fill("1,2,3")
    plan.press("Enter")
    visitor.reads("escapes it by hiding, day by day, in 2, 1, 2.")
    timeline = visitor.page.get_by_label("Timeline")
    for day, hole in enumerate("212"):
        timeline.fill(str(day))
        assert view(visitor, "app.scene.witness") == hole
    assert visitor.accessibility_faults() == []
    visitor.press("Back to my attempt")
    plan.fill("2,7")
    visitor.press("Test my plan")
    visitor.reads("Move 2: The hole must be a whole number from 1 to 4")
    visitor.is_at("moves=1,2,3")
    plan.fill("2,3,3,2")
    visitor.press("Test my plan")
    visitor.reads("This plan is certain to work.")
    timeline.fill("0")
    is_perfect(visitor, "4 days")
    for button, moves in ("Undo", "1,2,3"), ("Redo", "2,3,3,2"), ("Undo", "1,2,3"), ("Undo", "1,2"):
        visitor.press(button)
        visitor.is_at(f"moves={moves}($|&)")


def test_an_impossible_puzzle_looks_like_a_secret_one_until_it_is_claimed(arrive):
    impossible, secret = arrive(), arrive()
    for visitor, address in (impossible, RING), (secret, "/rabbit?holes=6&secret=1"):
        visitor.open(address + "&moves=1")
        shows(visitor, "#best", "?")
    secret.finds(lambda: impossible.page.inner_text(".side") == secret.page.inner_text(".side"))

    for visitor in (impossible, secret):
        visitor.press("Hint")
        visitor.reads("Do the same ones come round?")
        shows(visitor, "#best", "?")

    secret.press("Say it is impossible")
    secret.reads("this puzzle can be solved")
    shows(secret, "#best", "8 days")
    assert view(secret, "(await import('/static/js/progress/help.js')).helpedSince(app.subject, 0)")
    impossible.press("Say it is impossible")
    impossible.is_at("claim=1")
    impossible.reloads()
    shows(impossible, "#outcome", "Right: it is impossible!")
    shows(impossible, "#best, #best-label", ["No solution", "proved impossible"])
    assert impossible.accessibility_faults() == []
    impossible.press("Review")
    impossible.reads("This puzzle is impossible, so")


def test_with_no_figure_and_no_coach_an_impossible_puzzle_looks_like_any_other(visitor):
    sides = []
    for address in RING, "/rabbit?holes=6":
        visitor.open(address + "&par=0&coach=0&moves=1")
        view(visitor, "app.view.question()")  # By its answer, the coach's is in too.
        sides.append(visitor.page.inner_text(".side"))
    assert sides[0] == sides[1]


def test_search_from_here_and_back(visitor):
    visitor.open("/ladder?moves=hot")
    visitor.press("Search from here")
    visitor.sees_view("watch")
    visitor.is_at("moves=hot")
    visitor.reloads()
    visitor.sees_view("watch")
    visitor.press("Play")
    shows(visitor, "#cost", "1 move (2 words)")

    for word in "dot", "dog", "cog":
        target(visitor, word).click()
    for button, running in ("Search from the start", False), ("How would a computer do it?", True):
        visitor.page.get_by_role("button", name=button).click()
        visitor.sees_view("watch")
        assert view(visitor, "[app.address.moves ?? '', app.view.clock.running]") == ["", running]
        visitor.press("Play")


def test_a_clicker_and_a_vote_drive_the_game(visitor):
    visitor.open("/rabbit")
    visitor.press("Show solution")
    visitor.reads("A best solution")
    question = view(visitor, "app.view.question()")
    assert view(visitor, "app.scene.position.cost") == 0
    expect(visitor.page.get_by_label("Timeline")).to_be_hidden()
    assert (question["options"][0], question["right"]) == ({"id": "1", "label": "Check hole 1"}, ["2", "3"])
    view(
        visitor,
        "(await import('/static/js/app/attempt.js')).attempted.hear((it) => { window.heard = it; })",
    )
    assert view(
        visitor, "[await app.view.move('3'), app.view.forward(), app.view.forward(), app.view.forward()]"
    )
    is_perfect(visitor, "4 days")
    assert visitor.page.evaluate("heard") == {
        "moves": list("3223"),
        "cost": 4,
        "best": 4,
        "solved": True,
        "finished": True,
        "claimed": False,
        "helped": True,
        "borrowed": True,
        "driven": True,
    }
    assert view(visitor, "[app.view.forward(), app.view.question(), app.view.backward()]") == [
        False,
        None,
        True,
    ]
    shows(visitor, "#cost", "3 days")
    parts = "Object.values(localStorage).flatMap((text) => Object.keys(JSON.parse(text))).sort()"
    assert visitor.page.evaluate(parts) == ["help", "version"]
    visitor.press("Restart")
    target(visitor, "2").click()
    visitor.finds(parts, ["help", "unfinished", "version"])


def test_hidden_answers_leave_the_optimum_only_in_marked_elements(visitor):
    visitor.open("/handkerchief?players=6&moves=1,3,0,4,6")
    shows(visitor, "#best", "48 metres")
    view(visitor, "(await import('/static/js/app/projector-state.js')).answersHidden.value = true")
    rest = """() => {
        const copy = document.querySelector("main").cloneNode(true);
        for (const answer of copy.querySelectorAll("[data-answer]")) answer.remove();
        return copy.textContent;
    }"""
    visitor.press("Show solution")
    visitor.reads("A best solution, move by move.")
    visitor.press("Pause")
    assert "48" not in visitor.page.evaluate(rest)
    visitor.page.keyboard.type("0")
    shows(visitor, "#outcome", "Solved!")
    assert "48" not in visitor.page.evaluate(rest)
    shows(visitor, "#moves .remark", ["opening", "", "", "", "", ""])
    expect(visitor.button("Retry that move")).to_be_hidden()
    visitor.press("Review")
    visitor.page.get_by_label("Timeline").fill("3")
    shows(visitor, "#your-track", "Yours: 24 metres so far")


def test_rules_and_moves_fit_their_panels_on_a_projector(arrive):
    visitor = arrive(viewport={"width": 1024, "height": 768})
    for address, panel in [
        ("/rabbit?projector=1", ".play .rules"),
        ("/handkerchief?projector=1", ".play .rules"),
        ("/handkerchief?lesson=handkerchief&slide=4&projector=1&lang=zh-Hant", "#moves:has(li + li)"),
    ]:
        visitor.open(address)
        assert visitor.page.locator(panel).evaluate("box => box.scrollHeight - box.clientHeight") == 0


@pytest.mark.parametrize("size", [(1024, 768), (1280, 720)])
def test_nothing_scrolls_or_spills_with_large_text(arrive, size):
    visitor = arrive(viewport={"width": size[0], "height": size[1]})
    spilled = """() => {
        const floor = document.querySelector("#stage").getBoundingClientRect().bottom + 1;
        const low = (panel) => panel.getBoundingClientRect().bottom > floor;
        return [...document.querySelectorAll("[data-panel]")].filter(low).map((panel) => panel.dataset.panel);
    }"""
    for address, button in [
        (DEAD_END, "Hint"),
        ("/ladder?moves=hot,lot,dot,dog,cog", None),
        ("/ladder?moves=hot,lot,dot,dog,cog", "Review"),
        ("/handkerchief?players=30", "Show solution"),
    ]:
        visitor.open(address)
        visitor.page.evaluate("document.documentElement.style.fontSize = '20px'")
        shows(visitor, "#best", re.compile(r"\d"))
        if button:
            before = visitor.caption.inner_text()
            visitor.press(button)
            expect(visitor.caption).not_to_have_text(re.compile(f"{re.escape(before)}|Searching"))
        page_size = "[document.documentElement.scrollWidth, document.documentElement.scrollHeight]"
        assert visitor.page.evaluate(page_size) == list(size)
        assert visitor.page.evaluate(spilled) == []


def test_on_a_phone_the_claim_is_beside_the_question(arrive):
    visitor = arrive(**PHONE)
    visitor.open(RING)
    shows(visitor, "#reach", re.compile("Can it be done"))
    assert (
        visitor.button("Say it is impossible").bounding_box()["y"]
        < visitor.page.locator("#board").bounding_box()["y"]
    )
    visitor.button("Say it is impossible").tap()
    shows(visitor, "#outcome", "Right: it is impossible!")
