import json
from pathlib import Path

import pytest
import tomli
from playwright.sync_api import expect


def add(visitor, sentence="", prediction=""):
    visitor.press("More", "Add to my lesson")
    dialog = visitor.page.locator("#adding")
    if prediction:
        dialog.locator("[name=prediction]").select_option(prediction)
        expect(dialog.locator(".answers b")).to_be_visible()
    if sentence:
        dialog.locator("[name=says]").fill(sentence)
    visitor.press("Add this slide")
    expect(visitor.page.locator("#undo-offer")).to_contain_text("Added as slide")


def sentences(visitor):
    return [box.input_value() for box in visitor.page.locator(".slide-cards [name=says]").all()]


def test_a_lesson_is_made_by_showing_it_then_reordered_taught_saved_and_opened(arrive, own_server):
    visitor = arrive(own_server)
    page, odd = visitor.page, "<b>{S}</b> and {1, 2}"
    visitor.open("/graph?mode=watch&algorithm=astar&step=2&hide=code")
    add(visitor, prediction="next")
    visitor.open("/graph?mode=draw")
    rows = "".join(f"v{at},v{at + 1},2\n" for at in range(300))
    page.locator("#graph-file").set_input_files(
        {"name": "a.csv", "mimeType": "text/csv", "buffer": rows.encode()}
    )
    visitor.reads("too large to draw on")
    visitor.press("Play")
    visitor.sees_view("play")
    add(visitor, odd, "cost")

    visitor.expects_error("400|WebSocket|ERR_CONNECTION")
    page.goto("about:blank")
    own_server.kill()
    own_server.start()
    page.goto("/lessons/.mine")
    expect(page.locator(".shows").first).to_have_text("Arad to Bucharest · Watch · A* · Step 2")
    assert visitor.accessibility_faults() == []
    visitor.button("Move earlier").last.click()
    visitor.aims()
    visitor.button("Delete").first.click()
    visitor.press("Bring it back")
    assert sentences(visitor) == [odd, "This search is A*. Which state is expanded next?"]
    expect(page.locator("#unsaved")).to_be_visible()
    with page.expect_download() as saved:
        visitor.press("Save as a file")
    expect(page.locator("#unsaved")).to_be_hidden()
    file = Path(saved.value.path())
    assert "v299-v300:2" in tomli.loads(file.read_text())["puzzles"]["graph1"]["edges"]

    other = arrive()
    page = other.page
    page.goto("/lessons/.mine")
    page.locator("#lesson-file").set_input_files(file)
    page.get_by_role("link", name="Teach").click()
    expect(page.locator("#lesson-says")).to_have_text(odd)
    other.keys("PageDown")
    expect(page.locator("#lesson-options .right")).to_contain_text("a cost of 600")
    other.keys("PageDown")
    other.sees_view("watch")
    expect(page.locator("[data-panel=queue]")).to_be_hidden()
    other.keys("PageDown")
    expect(page.locator("#lesson-options .right")).to_contain_text("Rimnicu Vilcea")
    other.is_at("step=3")
    expect(page.locator("[data-panel=code]")).to_be_hidden()


def test_a_search_that_gives_up_has_a_count_to_predict(visitor):
    visitor.open("/graph?edges=S-A,S-B,B-G&estimates=S:3,A:1,B:2&mode=watch&algorithm=hill")
    add(visitor, prediction="count")
    expect(visitor.page.locator("#adding [value=optimum]")).to_contain_text("set it from Play")
    visitor.page.goto("/lessons/.mine")
    visitor.page.get_by_role("link", name="Teach").click()
    expect(visitor.page.locator("#lesson-says")).to_contain_text("How many states will Hill climbing")
    visitor.keys("PageDown")
    expect(visitor.page.locator("#lesson-says")).to_have_text("It expands 2 states.")


@pytest.mark.site
def test_long_notes_are_printed_whole(visitor):
    page, notes = visitor.page, "\n".join(f"Ask about <b>road {number}</b>." for number in range(9))
    visitor.open("/graph?mode=watch&algorithm=astar&step=2")
    add(visitor)
    page.goto("/lessons/.mine")
    page.locator("[name=script]").fill(notes)
    assert page.locator("[name=script]").evaluate("box => box.scrollHeight <= box.clientHeight")
    page.emulate_media(media="print")
    page.pdf()
    assert page.locator(".on-paper").last.inner_text() == notes
    expect(page.locator(".on-paper").last).to_be_visible()
    expect(page.locator("[name=script]")).to_be_hidden()


def test_a_slide_is_pictured_at_its_own_step_or_move(visitor):
    for place in ("mode=watch&step=1", "mode=watch&step=9", "mode=play", "moves=U,U", "mode=watch&step=1"):
        visitor.open(f"/grid?{place}")
        add(visitor, "Look.")
    visitor.page.goto("/lessons/.mine")
    posters = visitor.page.locator(".thumbnail canvas")
    expect(posters).to_have_count(5)
    pictures = posters.evaluate_all("all => all.map(canvas => canvas.toDataURL())")
    assert len(set(pictures)) == 4
    assert pictures[0] == pictures[4]


def titles(visitor):
    return visitor.page.locator(".own-lessons b")


def test_no_lesson_is_lost_to_a_copy_a_new_one_or_a_double_click(visitor):
    page, cards = visitor.page, visitor.page.locator(".slide-cards li")
    visitor.open("/rabbit")
    add(visitor, "Mine.")
    page.goto("/lessons/.mine")
    page.locator("[name=title]").fill("Monday")
    page.locator("#ready-lessons").select_option("traversal")
    visitor.presses_twice(visitor.button("Copy"), gap=200)
    expect(cards).to_have_count(7)
    before = sentences(visitor)
    visitor.presses_twice(visitor.button("Delete").first, gap=150)
    expect(cards).to_have_count(6)
    visitor.aims()
    visitor.button("Delete").first.click()
    expect(cards).to_have_count(5)
    visitor.press("New lesson")
    page.reload()
    expect(titles(visitor)).to_have_text(["Monday", "Traversals, and Dijkstra's table", "My lesson"])
    titles(visitor).nth(1).click()
    visitor.press("Undo", "Undo")
    assert sentences(visitor) == before
    visitor.press("Delete this lesson")
    visitor.aims()
    page.get_by_role("alertdialog").get_by_role("button", name="Delete this lesson").click()
    expect(titles(visitor)).to_have_text(["Monday"])
    assert sentences(visitor) == ["Mine."]


def test_the_single_lesson_of_format_1_opens_and_no_edit_of_its_options_locks_it(visitor):
    def slide(puzzle, mode, **more):
        empty = {"panels": [], "answers": False, "title": "", "script": "", "answer": ""}
        return (
            empty
            | {"puzzle": puzzle, "at": {"mode": mode}, "says": mode, "options": [], "presses": []}
            | more
        )

    options = [{"value": f"{days} days", "reply": ""} for days in (3, 4, 5)]
    reveal = {"says": "Four.", "at": {}, "panels": [], "answers": True}
    slides = [
        slide({"puzzle": "rabbit", "holes": "4"}, "play", options=options, answer="4 days", presses=[reveal]),
        slide({"puzzle": "graph"}, "draw"),
        slide({"puzzle": "grid"}, "fool"),
    ]
    stored = {"version": 1, "draft": {"title": "Old", "idea": "", "suits": "", "slides": slides}}
    page = visitor.page
    page.goto("/health")
    page.evaluate("text => localStorage.setItem('frontier:lesson', text)", json.dumps(stored))
    page.goto("/lessons/.mine")
    expect(titles(visitor)).to_have_text(["Old"])
    page.get_by_label("A wrong answer").first.fill("")
    page.get_by_label("A wrong answer").last.fill("4 days")
    page.reload()
    expect(page.locator(".left-out").first).to_be_visible()
    page.get_by_label("A wrong answer").last.fill("6 days")

    visitor.open("/rabbit?holes=4&lesson=.mine&slide=1")
    expect(page.locator("#lesson-options li")).to_have_text(["A4 days", "B6 days"])
    visitor.press("Check hole 2")
    visitor.is_at("moves=2(&|$)")
    visitor.keys("PageDown")  # It reveals, and plays no best move.
    expect(page.locator("#lesson-options .right")).to_contain_text("4 days")
    assert "moves=2," not in visitor.link()
    for mode in "draw", "fool":
        visitor.keys("PageDown")
        visitor.sees_view(mode)
        expect(page.locator("#stage canvas").first).to_be_visible()
