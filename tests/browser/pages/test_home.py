import re
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

from solver import PUZZLES, build, solve
from solver.puzzles import pack_of
from tests.browser.visitor import PHONE

COLOURS_IN = """canvas => {
  const {data} = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
  return new Set(new Uint32Array(data.buffer)).size;
}"""


def card(visitor, name):
    return visitor.page.locator(f"[data-puzzle={name}]")


@pytest.mark.parametrize("name", [name for name in PUZZLES if pack_of(name).tour])
def test_a_card_opens_a_puzzle_that_teaches_itself_and_is_won(arrive, name):
    visitor = arrive(newcomer=True, **PHONE)
    page, pack = visitor.page, pack_of(name)
    page.goto("/")
    visitor.finds(lambda: card(visitor, name).locator("canvas").evaluate(COLOURS_IN) > 100)
    if not card(visitor, name).is_visible():
        page.get_by_role("button", name="More puzzles").tap()
    card(visitor, name).tap()
    visitor.sees_view("play")
    assert "#" not in visitor.link()
    for stop in pack.tour:
        expect(page.locator("#tour p")).to_have_text(str(stop.says))
        page.locator(f"[data-choice='{stop.move}'], #offers button:text-is('{stop.move}')").tap()
    expect(page.locator("#outcome")).to_have_text("Perfect!")
    expect(page.locator("#tour")).to_be_hidden()

    page.get_by_role("link", name="Home").tap()
    expect(card(visitor, name).locator(".picture")).to_have_text("Level 2★ 1")


def test_the_tour_can_be_skipped_and_seen_again_but_never_in_public(arrive):
    visitor = arrive(newcomer=True)
    page, tour = visitor.page, visitor.page.locator("#tour")
    page.goto("/")
    card(visitor, "rabbit").press("Enter")
    visitor.press("Check hole 1")
    expect(tour).to_contain_text("Press Undo")
    assert visitor.accessibility_faults() == []
    visitor.press("Undo", "Skip the tips")
    expect(tour).to_be_hidden()
    page.goto("/")
    expect(card(visitor, "rabbit")).to_have_attribute("href", "/rabbit?holes=3")
    visitor.open("/rabbit?holes=5&mode=watch")
    visitor.press("More", "How to play")
    expect(tour).to_contain_text("One rabbit is hiding")
    for link in visitor.link(), "/rabbit?holes=3&projector=1#first", "/rabbit?holes=4#first":
        visitor.open(link)
        expect(tour).to_be_hidden()


def test_a_newcomer_meets_no_jargon_until_they_ask_for_the_queue(arrive):
    visitor = arrive(newcomer=True)
    page = visitor.page
    visitor.open("/handkerchief?players=3&moves=1,3,0")
    visitor.press("How would a computer do it?")
    visitor.reads("Found it: 12 metres. There is no better route, because")
    visitor.reads("This way of searching is called Dijkstra")
    expect(page.locator("main .primary:visible")).to_have_text("Learn how it works")
    assert not re.search(r"expand|\b[gh]\b", page.locator("body").inner_text())
    assert visitor.accessibility_faults() == []
    visitor.open("/graph?edges=S-G:9,S-A:3,A-G:4,S-B:5,B-G:3&mode=watch&simple=1&step=2")
    visitor.reads("It looks at A, and finds a better route to G.")
    visitor.press("Step")
    visitor.reads("It looks at B, and finds nothing new or better.")
    visitor.open("/rabbit")
    visitor.press("Watch")
    visitor.reads("The computer tries every move")
    visitor.press("Step", "Show the queue")
    visitor.reads("to expand one is to try each of its moves")
    visitor.is_at(r"^(?!.*simple).*step=1")
    visitor.open("/rabbit")
    visitor.press("Watch")
    expect(page.locator("[data-panel=queue]")).to_be_visible()


@pytest.mark.parametrize(
    "options",
    [
        PHONE,
        {"viewport": {"width": 1366, "height": 650}},
        {"viewport": {"width": 1920, "height": 1080}, "color_scheme": "dark"},
        {"viewport": {"width": 1024, "height": 768}, "locale": "zh-CN"},
    ],
)
def test_it_is_one_screen_with_one_invitation_and_few_choices(arrive, options):
    visitor = arrive(**options)
    page = visitor.page
    page.goto("/")
    expect(page.locator("[data-puzzle] canvas")).to_have_count(len(PUZZLES))
    assert page.evaluate("[document.documentElement.scrollWidth, document.documentElement.scrollHeight]") == [
        *page.viewport_size.values()
    ]
    controls = ":is(a, button, input, select):visible"
    assert page.locator(f":is(header, main) {controls}").count() == 9
    assert page.locator(controls).count() <= 14
    expect(page.locator("main .primary")).to_have_attribute("href", "/learn")
    assert visitor.accessibility_faults() == []


def test_every_door_opens_and_all_a_teacher_needs_is_one_press_from_for_teachers(visitor):
    page = visitor.page
    page.goto("/")
    for link in page.locator("a.door, #start, #today").all():
        assert page.request.get(link.get_attribute("href")).ok
    for button in page.locator("[data-opens]:visible").all():
        button.press("Enter")
        expect(page.locator("dialog[open]")).to_be_visible()
        assert visitor.accessibility_faults() == []
        page.keyboard.press("Escape")
    visitor.press("For teachers")
    links = page.locator("#teachers a:visible").evaluate_all("links => links.map(link => link.pathname)")
    assert {"/mark", "/lessons/.mine", "/assignments/school", "/assignments/ai-course"} <= set(links)


def test_the_invitation_continues_for_somebody_who_has_begun(visitor):
    page = visitor.page
    visitor.open("/rabbit?lesson=learn-play&slide=1&alone=1")
    visitor.finds("Object.keys(localStorage).some(key => key.startsWith('frontier:learn:'))")
    page.goto("/")
    page.get_by_role("link", name="Continue learning").click()
    visitor.is_at("lesson=learn-play")


def test_home_marks_examples_and_offers_nothing_that_is_over(visitor):
    page = visitor.page
    visitor.open("/rabbit?holes=4")
    visitor.press("Check hole 1", "Give up")
    visitor.is_at("review=1")
    page.goto("/")
    expect(card(visitor, "rabbit")).to_have_attribute("href", "/rabbit?holes=3")
    page.evaluate("""async () => {
      const { keyOf, update } = await import("/static/js/progress/store.js");
      const result = { cost: 1, best: 1, helped: false };
      const { levels } = document.querySelector("[data-puzzle=maze]").dataset;
      for (const { parameters } of JSON.parse(levels)) update(keyOf("maze", parameters), () => ({ result }));
    }""")
    jugs = build("example", {"problem": "jugs"})
    *moves, last = solve(jugs).moves
    visitor.open(f"/example?{urlencode(jugs.parameters | {'moves': ','.join(moves)})}")
    page.locator(f"[data-choice='{last}']").click()
    expect(page.locator("#outcome")).to_be_visible()
    page.goto("/")
    expect(card(visitor, "maze").locator(".way-in")).to_have_text("All starred")
    page.locator("[data-opens=more-puzzles]").click()
    visitor.aims()
    page.locator("[data-opens=python]").click()
    expect(page.locator("[data-example]:visible")).to_have_text(["✓"])


def test_a_door_opens_before_the_modules_have_arrived(visitor):
    visitor.page.route("**/js/pages/home.js", lambda route: None)
    visitor.page.goto("/", wait_until="commit")
    visitor.press("For teachers")
    expect(visitor.page.locator("#teachers")).to_be_visible()
