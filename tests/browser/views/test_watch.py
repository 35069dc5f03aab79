import subprocess
import sys

import pytest
from playwright.sync_api import expect

from tests.browser.visitor import PHONE, SERVER_DOWN


def counters(visitor):
    return [
        int(text.replace(",", ""))
        for text in visitor.page.locator(":not([hidden]) > [data-count]").all_inner_texts()
    ]


def at_step(visitor, step):
    expect(visitor.page.get_by_role("slider", name="Timeline")).to_have_value(str(step))


def picture(visitor):
    """The map, the queue, the code and the caption, once they have been painted."""
    visitor.sees_a_frame()
    drawn = visitor.page.eval_on_selector_all("#stage canvas", "all => all.map(one => one.toDataURL())")
    return drawn, visitor.page.locator("#stage").aria_snapshot(), visitor.caption.inner_text()


@pytest.mark.parametrize(
    ("puzzle", "ending", "steps"),
    [
        ("rabbit", "Best possible: 4 days", 8),
        ("ladder", "Best possible: 4 moves (5 words)", 7),
        ("maze", "Best possible: 28 roads", 72_936),
        ("handkerchief", "fewest drops: 9 drops, 96 metres", 257_572),
    ],
)
def test_each_classic_opens_paused_on_bfs_and_runs_to_its_answer(visitor, puzzle, ending, steps):
    visitor.open(f"/{puzzle}?mode=watch&hide=none")
    expect(visitor.page.get_by_label("Algorithm")).to_have_value("bfs")
    at_step(visitor, 0)
    visitor.page.get_by_label("Speed").select_option(label="Fastest")
    visitor.press("Run")
    visitor.reads_in_the_end(ending)
    assert counters(visitor)[0] == steps
    visitor.is_at(f"step={steps}")


def test_the_route_plays_on_the_board_at_the_end(visitor):
    visitor.page.add_init_script("""window.shown = "";
        new MutationObserver(changes => changes.forEach(({ target }) => {
            if (target.matches("[data-panel=board] canvas")) shown += target.ariaLabel;
        })).observe(document, { subtree: true, attributeFilter: ["aria-label"] });""")
    visitor.open("/rabbit?mode=watch&step=8")
    visitor.finds("/day 1 .*day 2 .*day 3 .*caught/i.test(shown)")


def test_stepping_by_expansion_by_move_and_by_layer(visitor):
    visitor.open("/ladder?mode=watch&hide=none")
    visitor.press("Step", "Step")
    visitor.reads("“hot” is next: it has waited longest in the queue.")
    visitor.press("Next move")
    visitor.reads("“dot” is next: it has waited longest in the queue. Now try its moves")
    expect(visitor.page.locator(".listing [aria-current]")).to_have_text("Take the one at the front.")
    visitor.press("Next move")
    visitor.reads("“dog”. It is new, so it joins the back of the queue.")
    visitor.press("Next move")
    visitor.reads("“hot”. It was already seen at step 1, so it is skipped.")
    visitor.is_at("step=3&tried=2")
    visitor.press("Previous move", "Next layer")
    at_step(visitor, 4)
    visitor.press("Previous layer")
    at_step(visitor, 2)
    visitor.press("Back")
    visitor.finds(lambda: counters(visitor), [1, 1, 2, 1])


@pytest.mark.parametrize(
    "search", ["rabbit?holes=6", "handkerchief?players=5&algorithm=dijkstra", "maze?algorithm=bidirectional"]
)
def test_a_step_looks_the_same_however_it_is_reached(visitor, search):
    visitor.open(f"/{search}&mode=watch&hide=none&step=9")
    at_step(visitor, 9)
    visitor.page.evaluate("document.fonts.ready")
    by_link = picture(visitor)
    visitor.press("End")
    visitor.reads("Best possible")
    visitor.page.get_by_role("slider", name="Timeline").fill("10")
    visitor.press("Back")
    visitor.finds(lambda: picture(visitor), by_link)


def test_a_deepening_search_shows_its_rounds_and_its_small_memory(visitor):
    visitor.open("/ladder?mode=watch&hide=none&algorithm=ids")
    visitor.press("Next round", "Next round", "Step")
    visitor.reads("A new round starts afresh, with a depth limit of 2")
    counted = visitor.page.get_by_role("region", name="Counters")
    expect(counted).to_contain_text("2 in memory")
    expect(counted).to_contain_text("round 3, limit 2")
    visitor.press("End")
    visitor.reads("Best possible: 4 moves")


def test_why_was_this_state_skipped(visitor):
    visitor.open("/ladder?mode=watch&hide=none&step=4")
    at_step(visitor, 4)
    visitor.page.get_by_role("application").press("Enter")
    inspector = visitor.page.get_by_role("region", name="Selected state")
    expect(inspector).to_contain_text("Found at step 2, from “hot”.")
    expect(inspector).to_contain_text("“dot”. It was already seen at step 2, so it is skipped.")
    assert visitor.accessibility_faults() == []
    visitor.button("Go to where it was seen").first.click()
    visitor.is_at("step=2.*tried=1")
    expect(inspector.get_by_role("heading", level=2)).to_have_text("“dot”")
    visitor.page.get_by_role("application").press("ArrowLeft")
    expect(inspector.get_by_role("heading", level=2)).to_have_text("“hot”")
    visitor.is_at("pick=1")
    visitor.reloads()
    expect(inspector.get_by_role("heading", level=2)).to_have_text("“hot”")
    visitor.press("Play from here")
    visitor.is_at("mode=play.*moves=hot|moves=hot.*mode=play")


def test_playing_from_a_state_that_was_found_from_the_goal(visitor):
    visitor.open("/maze?mode=watch&hide=none&algorithm=bidirectional")
    visitor.page.get_by_role("list", name="Queue from the goal").get_by_role("button").first.click()
    visitor.press("Play from here")
    visitor.sees_view("play")
    visitor.is_at("from=2:2012:")


def test_zooming_from_dots_to_a_state_and_back(visitor):
    visitor.open("/maze?mode=watch&hide=none&step=20000")
    at_step(visitor, 20_000)
    chart = visitor.page.get_by_role("application")
    expect(chart).to_have_attribute("data-detail", "dots")
    visitor.press(*["Zoom in"] * 9)
    expect(chart).to_have_attribute("data-detail", "cards")
    chart.click()
    expect(visitor.page.get_by_role("region", name="Selected state")).to_contain_text("Found at step")
    visitor.press("Show whole tree")
    expect(chart).to_have_attribute("data-detail", "dots")


@pytest.mark.parametrize(
    ("search", "ending"),
    [
        ("rabbit?tunnels=1-2,2-3,1-3", "Impossible"),
        ("rabbit?algorithm=dfs", "a better one may exist"),
        ("ladder?words=hot,dot&algorithm=bidirectional", "“cog” is not in the word list"),
        ("ladder?begin=cat&end=cat&algorithm=bidirectional", "Best possible: 0 moves"),
        ("maze?start=1&target=5&roads=*999,*1000,/997,/991", "Impossible"),
        ("handkerchief?players=30&algorithm=astar", "Best possible: 1,680 metres"),
        ("rabbit?moves=2,3", "Searching from here. Best possible: 2 days"),
    ],
)
def test_the_ending_says_what_was_proved(visitor, search, ending):
    visitor.open(f"/{search}&mode=watch&step=99999")
    visitor.reads(ending)


def test_captions_are_true_at_the_awkward_moments(visitor):
    for search, caption in [
        ("maze?start=4&target=11&algorithm=forgetful&step=3&tried=2", "×3. It is skipped: without its last"),
        ("rabbit?step=7", "A goal has been found, but must wait its turn."),
        ("ladder?algorithm=bidirectional&step=4", "The two sides meet at “dog”."),
        ("maze?algorithm=bidirectional&step=3", "No move leads into it"),
        ("handkerchief?players=5&algorithm=dijkstra&step=49&tried=1", "is cheaper: 33 instead of 36."),
    ]:
        visitor.open(f"/{search}&mode=watch&hide=none")
        visitor.reads(caption)
    chart = visitor.page.get_by_role("application")
    expect(chart).to_have_attribute("data-detail", "cards")
    chart.press("Enter")
    visitor.page.locator(".story li").get_by_role("button").click()
    expect(visitor.page.locator(".story")).to_contain_text("found before, by another route: 36 metres")


def test_the_timeline_holds_still_under_the_pointer(visitor):
    visitor.open("/handkerchief?mode=watch&step=3")
    at_step(visitor, 3)
    timeline = visitor.page.get_by_role("slider", name="Timeline")
    box, most = timeline.bounding_box(), timeline.get_attribute("max")
    timeline.hover()
    visitor.page.mouse.down()
    for jiggle in range(8):
        visitor.page.mouse.move(box["x"] + box["width"] * 0.9 + jiggle % 2, box["y"] + 10)
        visitor.page.wait_for_timeout(40)
    assert timeline.get_attribute("max") == most
    visitor.page.mouse.up()
    expect(timeline).not_to_have_attribute("max", most)


def test_a_state_of_the_reviews_map_can_be_played_from(visitor):
    visitor.open("/ladder?moves=hot,dot,lot,log,cog&review=1")
    chart = visitor.page.get_by_role("application")
    expect(chart).to_have_attribute("data-route", "")
    chart.press("Enter")
    visitor.page.get_by_role("button", name="Play from “").click()
    visitor.is_at("moves=hot,(lot|dot,dog,cog)($|&)")


@pytest.mark.site
def test_the_real_python_and_all_the_shortest_ladders(visitor):
    visitor.open("/ladder?mode=watch&hide=none&step=7")
    visitor.press("Show as Python")
    visitor.is_at("code=python")
    expect(visitor.page.locator(".listing [aria-current]").last).to_contain_text("return moves_of(trail)")
    visitor.press("Copy and run it")
    program = visitor.page.locator(".program").inner_text()
    assert subprocess.check_output([sys.executable, "-I", "-c", program], text=True) == "['to A', 'to G']\n"
    assert visitor.accessibility_faults() == []
    visitor.press("Close", "All 2 shortest routes")
    expect(visitor.page.get_by_role("dialog").get_by_role("listitem")).to_have_count(7)
    assert visitor.accessibility_faults() == []


@pytest.mark.server_only
def test_a_skip_can_be_stopped_and_a_paused_page_is_idle(visitor):
    visitor.open("/maze?start=1&target=2&mode=watch")
    visitor.press("End")
    visitor.reads("states seen")
    visitor.press("Stop")
    visitor.reads("it has waited longest")
    work_in_a_second = """async () => {
        const { socket, sleep } = await import("/static/js/core/server.js");
        const ask = requestAnimationFrame;
        let work = 0;
        socket.onAnyOutgoing(() => work++);
        window.requestAnimationFrame = paint => ++work && ask(paint);
        await sleep(1000);
        return work;
    }"""
    visitor.finds(work_in_a_second, 0)


def test_nothing_of_a_cancelled_run_is_drawn(visitor):
    visitor.open("/handkerchief?mode=watch&hide=none")
    visitor.press("End")
    visitor.reads("states seen")
    visitor.page.get_by_label("Algorithm").select_option("astar")
    visitor.reads("holds only the start")
    visitor.press("End")
    visitor.reads("Best possible: 96 metres")
    assert counters(visitor)[0] == 14


def test_it_carries_on_after_a_server_restart(arrive, own_server):
    visitor = arrive(own_server)
    visitor.expects_error(SERVER_DOWN)
    visitor.open("/maze?mode=watch&hide=none&step=5000")
    at_step(visitor, 5000)
    own_server.kill()
    expect(visitor.page.get_by_role("alert")).to_contain_text("connection to the server is lost")
    visitor.press("End")
    own_server.start()
    visitor.reads("Best possible: 28 roads")
    assert counters(visitor)[:2] == [72_936, 31_409]
    expect(visitor.page.locator("#connection")).to_be_hidden()


@pytest.mark.server_only
def test_it_works_where_websockets_are_blocked(visitor):
    visitor.expects_error("WebSocket")
    visitor.page.add_init_script(
        "window.WebSocket = class extends WebSocket { constructor() { super('/blocked'); } }"
    )
    visitor.open("/maze?mode=watch&algorithm=bidirectional&step=9999")
    visitor.reads("Best possible: 28 roads")


def test_a_screen_reader_hears_each_step_but_not_a_race(visitor):
    visitor.open("/maze?start=1&target=2&mode=watch&hide=none")
    visitor.press("Step")
    expect(visitor.caption).to_have_attribute("aria-live", "polite")
    visitor.page.get_by_label("Speed").select_option("100")
    visitor.press("Run")
    expect(visitor.caption).to_have_attribute("aria-live", "off")
    visitor.press("Pause")
    expect(visitor.caption).to_have_attribute("aria-live", "polite")


@pytest.mark.parametrize(
    ("query", "message"),
    [
        ("algorithm=dfs", "descend for ever"),
        ("step=-3", "step must be a whole number from 0"),
        ("moves=/2", "2011 is odd"),
        (
            "start=<b>x</b>",
            "start must be a whole number from -1,000,000,000,000 to 1,000,000,000,000, not “<b>x</b>”",
        ),
    ],
)
def test_a_bad_address_gives_a_message_and_a_working_page(visitor, query, message):
    visitor.expects_error("status of 400")
    visitor.open(f"/maze?mode=watch&{query}")
    expect(visitor.problem).to_contain_text(message)
    visitor.press("Step")
    visitor.reads("it has waited longest")


def test_the_browsers_back_button_returns_to_the_step(visitor):
    visitor.open("/rabbit?mode=watch")
    visitor.press("Step", "Step", "Step", "Compare")
    visitor.sees_view("compare")
    visitor.page.go_back()
    visitor.sees_view("watch")
    at_step(visitor, 3)


@pytest.mark.parametrize("options", [{}, {"color_scheme": "dark"}, PHONE], ids=["light", "dark", "phone"])
@pytest.mark.parametrize("mode", ["watch", "watch&hide=none", "compare"])
def test_it_is_accessible_and_fits(arrive, mode, options):
    visitor = arrive(**options)
    visitor.open(f"/ladder?mode={mode}&step=7")
    visitor.reads("4 moves")
    assert visitor.accessibility_faults() == []
    assert (
        visitor.page.evaluate("document.documentElement.scrollWidth") == visitor.page.viewport_size["width"]
    )
