import re
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

from tests.browser.visitor import PHONE
from webapp.lessons import lessons

each_lesson = pytest.mark.parametrize("lesson", lessons().values(), ids=lessons())

# On the script, at this address, with no search still on its way there.
ARRIVED = """address => {
  const now = new URLSearchParams(`${location.search}&puzzle=${location.pathname.slice(1)}`);
  const wanted = Object.entries({ step: "", tried: "", moves: "", ...address });
  return wanted.every(([key, value]) => (now.get(key) ?? "") === value)
    && document.querySelector("main")?.dataset.view === address.mode
    && !document.querySelector("#lesson:is(.astray, [aria-busy])")
    && document.querySelector("[data-do=end]")?.textContent !== "Stop";
}"""
LISTEN = """async () => {
  const { app } = await import("/static/js/main.js");
  window.heard = [];
  for (const type of ["predict", "reveal"])
    app.addEventListener(type, ({ detail }) => heard.push(detail ? [type, detail.right] : [type]));
}"""


def beats_of(lesson):
    return [
        (
            slide,
            str(lesson.text(beat.says)),
            {**address, "slide": f"{number}.{press}" if press else f"{number}"},
        )
        for number, slide in enumerate(lesson.slides, 1)
        for press, (beat, address) in enumerate(zip(slide.beats, lesson.addresses(slide), strict=True))
    ]


def sees(visitor, name, label):
    [(says, address)] = [(says, at) for _, says, at in beats_of(lessons()[name]) if at["slide"] == label]
    visitor.finds(lambda: visitor.page.evaluate(ARRIVED, address), patience=90)
    expect(visitor.page.locator("#lesson-says")).to_have_text(says)


def teach(visitor, name, label="1", **page):
    [address] = [{**at, **page} for _, _, at in beats_of(lessons()[name]) if at["slide"] == label]
    path = address.pop("puzzle")
    visitor.open(f"/{path}?{urlencode({**address, 'lesson': name})}")
    sees(visitor, name, label)


def click(visitor, key="PageDown", times=1):
    for _ in range(times):
        visitor.page.keyboard.press(key)


@each_lesson
def test_a_clicker_gives_the_whole_lesson_and_takes_it_back(arrive, lesson):
    visitor = arrive(viewport={"width": 1024, "height": 768})
    page, beats = visitor.page, beats_of(lesson)
    teach(visitor, lesson.name, projector="1")
    heights = set()
    for slide, _, address in beats:
        sees(visitor, lesson.name, address["slide"])
        shown = page.locator("[data-panel]:visible").evaluate_all("all => all.map(it => it.dataset.panel)")
        assert set(slide.panels) - {"entry"} <= set(shown) <= set(slide.panels), address
        assert page.evaluate("document.documentElement.scrollHeight <= innerHeight"), address
        expect(visitor.problem).to_be_hidden()
        heights.add(page.locator("#lesson").bounding_box()["height"])
        if address is not beats[-1][2]:  # One more press would start the next lesson.
            click(visitor)
    assert len(heights) == 1, "A sentence has outgrown the strip."
    for _, _, address in reversed(beats):
        if int(address.get("step", 0)) < 10_000:  # Nobody waits for a long search on the way back.
            sees(visitor, lesson.name, address["slide"])
        click(visitor, "PageUp")


def test_presses_add_up_however_fast_they_come(visitor):
    teach(visitor, "ladder")
    click(visitor, times=9)
    click(visitor, "PageUp")
    sees(visitor, "ladder", "4.1")


def test_a_prediction_keeps_its_answer_until_the_next_press(visitor):
    teach(visitor, "rabbit", "2")
    visitor.page.evaluate(LISTEN)
    right = visitor.page.locator("#lesson-options .right")
    click(visitor)
    sees(visitor, "rabbit", "3")
    expect(visitor.page.locator("#lesson-options li")).to_have_count(3)
    expect(right).to_have_count(0)
    click(visitor)
    sees(visitor, "rabbit", "3.1")
    expect(right).to_contain_text("2, 3, 4")
    visitor.reads("holes 2, 3, 4")
    click(visitor)
    sees(visitor, "rabbit", "4")
    visitor.press("Leave the lesson")
    asked = ["predict", ["B"]]
    assert visitor.page.evaluate("heard") == [asked, ["reveal"], asked]


def test_a_room_opened_during_a_prediction_votes_and_its_tally_takes_no_room(arrive):
    visitor = arrive(viewport={"width": 1024, "height": 768})
    teach(visitor, "maze", "3", projector="1")
    board, level = visitor.page.locator("[data-panel=board]"), visitor.page.locator("#instance")
    before = board.bounding_box()
    visitor.press("More", "Open a room", "Begin")
    expect(visitor.page.locator("#room")).to_contain_text("voted")
    click(visitor)
    sees(visitor, "maze", "3.1")
    expect(visitor.page.locator("#lesson-options .votes:visible")).to_have_text(["0", "0"])
    assert board.bounding_box() == before
    assert level.evaluate("it => it.scrollWidth <= it.clientWidth")


def test_a_vote_has_the_clicker_before_the_lesson_does(visitor):
    teach(visitor, "ladder", "2", projector="1")
    visitor.press("More", "Open a room", "Begin")
    click(visitor, "v")
    expect(visitor.button("Reveal the votes")).to_be_visible()
    click(visitor)
    tally = visitor.page.locator("#room-tally")
    expect(tally.locator("li").first).to_have_class(re.compile("right"))
    assert tally.evaluate("it => it.scrollHeight <= it.clientHeight")
    sees(visitor, "ladder", "2")


def test_a_sentence_waits_for_the_long_search_that_it_is_about(visitor):
    teach(visitor, "handkerchief", "8.1")
    click(visitor)
    expect(visitor.page.locator("#lesson-says")).to_have_text("The search is still running…")


def test_the_box_gives_a_presenter_the_keys_back(visitor):
    teach(visitor, "ladder", "2")
    box, blank, keys = visitor.page.locator("#typed"), visitor.page.locator("#blank"), visitor.page.keyboard
    expect(box).not_to_be_focused()
    box.click()
    keys.type("bad")
    click(visitor, "ArrowLeft", times=2)
    keys.type("e\n")
    visitor.is_at("moves=bead")
    keys.type("b")
    for key in (".", "b"):
        keys.press(key)
        expect(blank).to_be_visible()
        keys.press(key)
    expect(box).to_have_value("b")
    box.click()
    click(visitor, "ArrowRight")
    sees(visitor, "ladder", "2.1")


def test_teach_starts_in_projector_mode_and_the_first_p_fills_the_screen(visitor):
    visitor.page.goto("/")
    visitor.page.get_by_role("link", name="Teach", exact=True).first.click()
    sees(visitor, "ladder", "1")
    click(visitor, "p")
    expect(visitor.page.locator(":root[data-projector]:fullscreen")).to_have_count(1)
    click(visitor, "p")
    expect(visitor.page.locator(":root:is([data-projector], :fullscreen)")).to_have_count(0)


def test_the_teacher_tries_a_students_idea_and_comes_back(visitor):
    teach(visitor, "ladder", "4")
    visitor.press("Compare")
    visitor.sees_view("compare")
    click(visitor, times=2)
    visitor.is_at("step=2")
    visitor.page.reload()
    visitor.sees_view("compare")
    expect(visitor.page.locator("#lesson-says")).to_have_text("Which word leaves the queue next?")
    visitor.press("Resume")
    sees(visitor, "ladder", "4")

    visitor.press("End")
    expect(visitor.button("Resume")).to_be_visible()
    click(visitor, "l")
    sees(visitor, "ladder", "4")


def test_the_clicker_alone_comes_back_when_the_idea_has_run_out(visitor):
    teach(visitor, "ladder", "4")
    visitor.press("End")
    visitor.reads("Optimal")
    click(visitor)
    sees(visitor, "ladder", "4")


def test_the_step_button_keeps_the_slide_in_step(visitor):
    teach(visitor, "ladder", "3")
    visitor.press("Step")
    sees(visitor, "ladder", "3.1")


def test_the_class_plays_within_the_script_and_a_reload_keeps_its_moves(visitor):
    teach(visitor, "maze", "2")
    best = visitor.page.locator("#best")
    expect(best).to_be_hidden()
    visitor.page.get_by_role("button", name=re.compile("÷2")).click()
    visitor.is_at("moves=/2")
    visitor.page.reload()
    visitor.reads("in the middle with 2")
    expect(visitor.button("2/8")).to_be_visible()
    expect(best).to_be_hidden()
    click(visitor)
    sees(visitor, "maze", "2.1")
    expect(best).to_be_visible()


def test_leaving_keeps_the_puzzle_and_gives_back_every_panel(visitor):
    teach(visitor, "ladder", "4")
    visitor.press("Leave the lesson")
    expect(visitor.page.locator("#lesson")).to_be_hidden()
    expect(visitor.page.locator("[data-panel=code]")).to_be_visible()
    click(visitor, "ArrowRight")
    visitor.is_at(r"^(?!.*(lesson|slide)).*step=3")


def test_a_bad_address_says_so_and_still_works(visitor):
    visitor.open("/maze?lesson=rabbit&slide=99")
    expect(visitor.problem).to_contain_text("from 1 to 9")
    sees(visitor, "rabbit", "1")
    visitor.expects_error("404")
    visitor.open("/maze?lesson=chess")
    expect(visitor.problem).to_contain_text("no such lesson")
    expect(visitor.page.locator("#lesson")).to_be_hidden()


def test_a_lesson_starts_from_home_and_by_touch(arrive):
    visitor = arrive(**PHONE)
    visitor.page.goto("/")
    assert visitor.accessibility_faults() == []
    visitor.page.get_by_role("link", name="Teach", exact=True).nth(2).tap()
    sees(visitor, "maze", "1")
    assert "projector" not in visitor.page.url
    visitor.button("On with the lesson").tap()
    sees(visitor, "maze", "1.1")
    assert visitor.page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    assert visitor.accessibility_faults() == []


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_the_strip_and_the_notes_are_accessible(arrive, scheme):
    visitor = arrive(color_scheme=scheme)
    teach(visitor, "ladder", "4")
    assert visitor.accessibility_faults() == []
    click(visitor)
    sees(visitor, "ladder", "4.1")
    visitor.press("End")
    expect(visitor.button("Resume")).to_be_visible()
    assert visitor.accessibility_faults() == []
    visitor.page.goto(visitor.page.get_by_role("link", name="Notes").get_attribute("href"))
    expect(visitor.page.get_by_role("heading", level=1)).to_have_text("The queue and the seen set")
    assert visitor.accessibility_faults() == []


@each_lesson
@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_the_notes_print_on_the_two_sides_of_one_sheet(visitor, lesson, paper):
    visitor.page.goto(f"/lessons/{lesson.name}")
    assert len(re.findall(rb"/Type /Page\b", visitor.page.pdf(format=paper))) == 2


def test_one_more_press_starts_the_next_lesson(visitor):
    *_, (_, _, last) = beats_of(lessons()["ladder"])
    teach(visitor, "ladder", last["slide"], projector="1")
    click(visitor)
    sees(visitor, "rabbit", "1")
    visitor.is_at("projector=1")


def test_a_link_that_names_only_a_slide_opens_its_view(visitor):
    visitor.open("/ladder?lesson=ladder&slide=4")
    sees(visitor, "ladder", "4")
