import re
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

from tests.browser.visitor import PHONE
from webapp.lessons import lessons
from webapp.lessons.reader import read_lesson

each_lesson = pytest.mark.parametrize("lesson", lessons().values(), ids=lessons())

# On the script, at this address, with no search still on its way there.
ARRIVED = """address => {
  const now = new URLSearchParams(`${location.search}&puzzle=${location.pathname.match(/([^/]*)[/]?$/)[1]}`);
  const wanted = Object.entries({ step: "", tried: "", moves: "", ...address });
  return wanted.every(([key, value]) => (now.get(key) ?? "") === value)
    && document.querySelector("main")?.dataset.view === address.mode
    && !document.querySelector("#lesson:is(.off-script, [aria-busy])")
    && document.querySelector("[data-do=end]")?.textContent !== "Stop";
}"""
LISTEN = """async () => {
  const { slideShowing } = await import("/static/js/classroom/lessons/facts.js");
  window.heard = [];
  slideShowing.watch(it => heard.push(it ? [it.slide, it.prediction.right, it.revealed] : null));
}"""
NOTE_ADDRESSES = """() => {
  const replace = history.replaceState.bind(history);
  window.written = [];
  history.replaceState = (state, title, link) => (written.push(link), replace(state, title, link));
}"""
# Each line of text that lies wholly inside a board or a map, as it would be saved in a picture.
LINES = """async () => {
  const { Surface } = await import("/static/js/core/theme.js");
  return [...document.querySelectorAll("main canvas.surface")].filter(it => it.clientWidth).map(canvas => {
    const surface = Surface.of(canvas), { pen } = surface, lines = {};
    pen.fillText = (text, x, y) => {
      const size = pen.measureText(text), matrix = pen.getTransform();
      const at = (x, y) => matrix.transformPoint({ x, y });
      const from = at(x - size.actualBoundingBoxLeft, y - size.actualBoundingBoxAscent);
      const to = at(x + size.actualBoundingBoxRight, y + size.actualBoundingBoxDescent);
      const top = canvas.closest(".search-tree") ? surface.theme.small * 1.7 : 0;
      if (from.x < 0 || from.y < top || to.x > canvas.width || to.y > canvas.height) return;
      const middle = at(x, y);
      const row = Object.keys(lines).find(other => Math.abs(other - middle.y) < 6) ?? middle.y;
      (lines[row] ??= new Map()).set(middle.x, text);
    };
    surface.copy(1);
    delete pen.fillText;
    surface.copy(1);
    const read = line => [...line].sort(([a], [b]) => a - b).map(([, text]) => text).join("");
    return Object.values(lines).map(read).join("|").replaceAll(" ", "");
  });
}"""
# What slides speak of, besides the states that their figures name. Compare must show it on both its maps.
FIRST_LAYERS = ["4", "11(+7)", "2(÷2)", "33(×3)", "6(−5)", "9(+7)"]
SPOKEN_OF = {
    ("ladder", "2.1"): ["head", "heal", "teal", "tell", "tall", "tail"],
    ("maze", "3"): FIRST_LAYERS,
    ("maze", "3.1"): [*FIRST_LAYERS, "6(×3)"],
    ("maze", "3.2"): [*FIRST_LAYERS, "6(×3)", "18(×3)", "1(−5)"],
    ("maze", "4"): FIRST_LAYERS,
    ("rabbit", "7.1"): ["1,2,3,4"],
}


def frames_of(lesson):
    return [
        (
            frame,
            str(lesson.text(frame.says)),
            {**frame.address, "slide": f"{number}.{press}" if press else f"{number}"},
        )
        for number, slide in enumerate(lesson.slides, 1)
        for press, frame in enumerate(slide.frames)
    ]


def sees(visitor, name, label):
    [(says, address)] = [(says, at) for _, says, at in frames_of(lessons()[name]) if at["slide"] == label]
    visitor.finds(lambda: visitor.page.evaluate(ARRIVED, address))
    expect(visitor.page.locator("#lesson-says")).to_have_text(says)


def teach(visitor, name, label="1", **page):
    [address] = [{**at, **page} for _, _, at in frames_of(lessons()[name]) if at["slide"] == label]
    path = address.pop("puzzle")
    visitor.open(f"/{path}?{urlencode({**address, 'lesson': name})}")
    sees(visitor, name, label)


def click(visitor, key="PageDown", times=1):
    for _ in range(times):
        visitor.page.keyboard.press(key)


def shows_what_it_names(visitor, lesson, frame, label):
    canvases = visitor.page.evaluate(LINES)
    if named := SPOKEN_OF.get((lesson.name, label)):
        for lines in canvases if "first" in frame.panels else canvases[-1:]:
            assert [state for state in named if state not in lines] == [], (label, lines)
    # The whole dictionary's words are dots, but the short list's can all be read.
    if lesson.name == "ladder" and "queue" in frame.panels:
        words = re.findall(r"“(\w+)”", str(lesson.text(frame.says)))
        assert [word for word in words if word not in "|".join(canvases)] == [], (label, canvases)


@pytest.mark.parametrize(("name", "label"), SPOKEN_OF)
def test_what_a_slide_names_is_inside_its_canvas_on_a_wide_screen_too(visitor, name, label):
    teach(visitor, name, label, projector="1")
    [frame] = [frame for frame, _, at in frames_of(lessons()[name]) if at["slide"] == label]
    shows_what_it_names(visitor, lessons()[name], frame, label)


@each_lesson
def test_a_clicker_gives_the_whole_lesson_and_takes_it_back(arrive, lesson):
    visitor = arrive(viewport={"width": 1024, "height": 768})
    page, frames = visitor.page, frames_of(lesson)
    teach(visitor, lesson.name, projector="1")
    heights = set()
    for frame, _, address in frames:
        sees(visitor, lesson.name, address["slide"])
        shown = page.locator("[data-panel]:visible").evaluate_all("all => all.map(it => it.dataset.panel)")
        assert set(frame.panels) - {"entry"} <= set(shown) <= set(frame.panels), address
        assert page.evaluate("document.documentElement.scrollHeight <= innerHeight"), address
        expect(visitor.problem).to_be_hidden()
        shows_what_it_names(visitor, lesson, frame, address["slide"])
        heights.add(page.locator("#lesson").bounding_box()["height"])
        assert len(heights) == 1, f"The strip has been outgrown at {address['slide']}."
        if address is not frames[-1][2]:  # One more press would start the next lesson.
            click(visitor)

    for _, _, address in reversed(frames):
        if int(address.get("step", 0)) < 10_000:  # Nobody waits for a long search on the way back.
            sees(visitor, lesson.name, address["slide"])
        if address is not frames[0][2]:
            click(visitor, "PageUp")


def test_presses_add_up_however_fast_they_come(visitor):
    teach(visitor, "ladder")
    click(visitor)
    sees(visitor, "ladder", "1.1")  # By now the focus has left the box that this slide hides.
    click(visitor, times=8)
    click(visitor, "PageUp")
    sees(visitor, "ladder", "4.1")


def test_a_press_counts_while_its_search_is_on_its_way(visitor):
    teach(visitor, "maze", "5.2")
    click(visitor, times=3)
    sees(visitor, "maze", "7")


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
    third, fourth = (f"rabbit {slide.id}" for slide in lessons()["rabbit"].slides[2:4])
    told = [[third, ["B"], False], [third, ["B"], True], [fourth, ["B"], False], None]
    assert visitor.page.evaluate("heard") == told


@pytest.mark.parametrize("name", ["traversal", "maze"])
def test_neither_the_caption_nor_the_timeline_hints_at_a_prediction(visitor, name):
    timeline = visitor.page.locator("[aria-label=Timeline]")
    teach(visitor, name, "6")
    expect(visitor.caption).to_be_hidden()
    expect(timeline).to_be_hidden()
    click(visitor)
    expect(visitor.caption).to_be_visible()
    expect(timeline).to_be_visible()


@pytest.mark.server_only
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


@pytest.mark.server_only
def test_a_vote_has_the_clicker_before_the_lesson_does(visitor):
    teach(visitor, "ladder", "2", projector="1")
    visitor.press("More", "Open a room", "Begin")
    visitor.keys("Escape", "v")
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
    keys.type("bad")
    click(visitor, "ArrowLeft", times=2)
    keys.type("e\n")
    visitor.is_at("moves=bead")
    keys.type("b")
    for way in (["."], ["Escape", "b"]):
        visitor.keys(*way)
        expect(blank).to_be_visible()
        keys.press(way[-1])
    expect(box).to_have_value("b")
    box.click()
    click(visitor, "ArrowRight")
    sees(visitor, "ladder", "2.1")


def test_on_a_hands_on_slide_letters_are_the_class_s_and_its_moves_outlast_a_stray_press(visitor):
    teach(visitor, "ladder", "1.1", projector="1")
    page, box = visitor.page, visitor.page.locator("#typed")
    expect(box).not_to_be_focused()
    click(visitor)
    sees(visitor, "ladder", "2")
    page.keyboard.type("hear\n")
    visitor.is_at("moves=hear")
    page.locator("#lesson-says").click()
    page.keyboard.type("bear\n")
    visitor.is_at("moves=hear,bear")
    expect(box).to_be_visible()
    expect(visitor.button("Reveal")).to_be_visible()
    click(visitor)
    sees(visitor, "ladder", "2.1")
    click(visitor, "PageUp")
    visitor.is_at("(?=.*slide=2(&|$)).*moves=hear,bear")
    expect(box).to_be_focused()
    visitor.keys("Escape", "b")
    expect(page.locator("#blank")).to_be_visible()


def test_letters_work_after_a_choice_from_the_list_and_the_projector_switch_keeps_the_answer(visitor):
    teach(visitor, "maze", "2", projector="1")
    visitor.press("Projector")
    visitor.is_at("^(?!.*projector)")
    expect(visitor.page.locator("#best")).to_be_hidden()
    teach(visitor, "maze", "4")
    visitor.page.locator("[data-panel=second] select").focus()
    visitor.page.locator("[data-panel=second] select").select_option("bidirectional")
    expect(visitor.button("Resume")).to_be_visible()
    visitor.sees_view("compare")
    visitor.keys("b")
    expect(visitor.page.locator("#blank")).to_be_visible()
    visitor.keys("b", "l")
    sees(visitor, "maze", "4")


@pytest.mark.server_only
def test_no_slide_traps_the_clicker(visitor):
    lesson = read_lesson(
        "rabbit",
        b"""title = "Loose"
        puzzles.row = "rabbit"
        [[slides]]
        says = "No algorithm."
        at.mode = "watch"
        presses = [{ at.step = 500, says = "Past the end." }, { at.step = 900, says = "Further past." }]
        [[slides]]
        says = "No rival."
        at.mode = "compare"
        [[slides]]
        says = "A move."
        at.moves = [2]
        """,
    )
    slides = [
        {
            "panels": [],
            "whole": False,
            "frames": [{"says": it.says, "address": it.address} for it in slide.frames],
        }
        for slide in lesson.slides
    ]
    visitor.page.route("**/lessons/rabbit/slides*", lambda route: route.fulfill(json={"slides": slides}))
    visitor.open("/rabbit?lesson=rabbit")
    for says in "No algorithm.", "Past the end.", "Further past.", "No rival.", "A move.":
        expect(visitor.page.locator("#lesson:not(.off-script, [aria-busy]) #lesson-says")).to_have_text(says)
        if "ast" in says:
            visitor.is_at("step=8(&|$)")
        if says != "A move.":
            click(visitor)


@pytest.mark.server_only
def test_slides_that_do_not_arrive_are_asked_for_again(visitor):
    visitor.expects_error("ERR_FAILED")
    visitor.page.route("**/slides*", lambda route: route.abort(), times=1)
    visitor.open("/ladder?lesson=ladder&slide=4")
    expect(visitor.problem).to_contain_text("did not arrive")
    click(visitor)
    sees(visitor, "ladder", "4")


@pytest.mark.server_only
def test_a_reload_on_the_way_to_another_puzzle_shows_a_slide_with_its_own_board(visitor):
    page = visitor.page
    teach(visitor, "estimates", "2.2")
    page.route("**/boards/grid.js", lambda route: None, times=1)
    with page.expect_request("**/boards/grid.js"):
        click(visitor)
    page.reload()
    sees(visitor, "estimates", "2.2")
    click(visitor)
    sees(visitor, "estimates", "3")


def test_the_address_never_pairs_a_slide_with_the_board_of_another(visitor):
    teach(visitor, "estimates", "2.2")
    visitor.page.evaluate(NOTE_ADDRESSES)
    for label in "3", "4":
        visitor.keys("PageDown")
        sees(visitor, "estimates", label)
    written = [
        re.search(r"(graph|grid)/?\?.*\bslide=(\d)", link) for link in visitor.page.evaluate("written")
    ]
    assert {("grid", "3"), ("graph", "4")} == {each.groups() for each in written} - {("graph", "2")}


def test_teach_starts_in_projector_mode_and_the_first_p_fills_the_screen(visitor):
    visitor.page.goto("/")
    visitor.page.get_by_role("button", name="For teachers").click()
    visitor.page.get_by_role("link", name="Teach", exact=True).nth(1).click()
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
    visitor.reloads()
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
    visitor.reads("Best possible")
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
    visitor.reloads()
    visitor.reads("in the middle with 2")
    expect(visitor.button("2/8")).to_be_visible()
    expect(best).to_be_hidden()
    click(visitor)
    sees(visitor, "maze", "2.1")
    expect(best).to_be_visible()


def test_leaving_keeps_the_puzzle_and_gives_back_the_usual_panels(visitor):
    teach(visitor, "ladder", "4")
    visitor.press("Leave the lesson", "Return to the lesson")
    sees(visitor, "ladder", "4")
    visitor.press("Leave the lesson")
    expect(visitor.page.locator("#lesson")).to_be_hidden()
    visitor.is_at("hide=code,map,counters")
    expect(visitor.page.locator("[data-panel=map]")).to_be_hidden()
    expect(visitor.button("Code")).to_be_visible()
    click(visitor, "ArrowRight")
    visitor.is_at(r"^(?!.*(lesson|slide)).*step=3")
    expect(visitor.button("Return to the lesson")).to_be_hidden()


def test_a_bad_address_says_so_and_still_works(visitor):
    visitor.open("/maze?lesson=rabbit&slide=99")
    expect(visitor.problem).to_contain_text("from 1 to 9")
    sees(visitor, "rabbit", "1")
    visitor.expects_error("404")
    visitor.open("/maze?lesson=chess")
    expect(visitor.problem).to_contain_text("no such lesson")
    expect(visitor.page.locator("#lesson")).to_be_hidden()


@pytest.mark.site
def test_a_lesson_starts_from_home_and_by_touch(arrive):
    visitor = arrive(**PHONE)
    visitor.page.goto("/")
    visitor.page.get_by_role("button", name="For teachers").tap()
    assert visitor.accessibility_faults() == []
    visitor.page.get_by_role("link", name="Teach", exact=True).nth(3).tap()
    sees(visitor, "maze", "1")
    assert "projector" not in visitor.link()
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


def test_a_press_or_a_double_press_turns_to_the_next_lesson_and_one_turns_back(visitor):
    teach(visitor, "maze", "8.1", projector="1")
    for gap in 0, 100:
        visitor.pauses()
        with visitor.within_a_moment():
            click(visitor)
            visitor.page.wait_for_timeout(gap)
            click(visitor)
        sees(visitor, "handkerchief", "1")
        visitor.is_at("projector=1")
        visitor.keys("PageUp")
        sees(visitor, "maze", "8.1")
    visitor.presses_twice(visitor.button("On with the lesson"))
    sees(visitor, "handkerchief", "1")
    visitor.page.go_back()
    sees(visitor, "maze", "8.1")


def test_a_worksheet_starts_where_the_search_does(visitor):
    link = visitor.page.locator("#worksheet")
    visitor.open("/rabbit?mode=watch&moves=2,3")
    visitor.press("More")
    expect(link).to_have_attribute("href", "/worksheet/rabbit?algorithm=bfs&moves=2,3&holes=4")
    visitor.open("/rabbit?moves=2,3")
    visitor.press("More")
    expect(link).to_have_attribute("href", "/worksheet/rabbit?holes=4")


def test_a_link_that_names_only_a_slide_opens_its_view(visitor):
    visitor.open("/ladder?lesson=ladder&slide=4")
    sees(visitor, "ladder", "4")
