from pathlib import Path

import tomli
from playwright.sync_api import expect


def add(visitor, sentence="", prediction=""):
    visitor.press("More", "Add to my lesson")
    dialog = visitor.page.locator("#adding")
    if prediction:
        dialog.locator("select").select_option(prediction)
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
    visitor.button("Delete").first.click()
    visitor.press("Undo")
    assert sentences(visitor) == [odd, "Which state is expanded next?"]
    with page.expect_download() as saved:
        visitor.press("Save as a file")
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


def test_long_notes_are_printed_whole(visitor):
    page, notes = visitor.page, "\n".join(f"Ask about <b>road {number}</b>." for number in range(9))
    visitor.open("/graph?mode=watch&algorithm=astar&step=2")
    add(visitor)
    page.goto("/lessons/.mine")
    page.locator("[name=script]").fill(notes)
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
