"""What a person draws or types outlasts a tab, a reload, a slow hand and a bad connection."""

import re

from playwright.sync_api import expect

from tests.browser.boards.test_graph import vertex
from tests.browser.boards.test_grid_and_tiles import middle
from tests.browser.classroom.test_lessons import teach

HELPED = """async () => {
  const { app } = await import('/static/js/pages/puzzle.js');
  return (await import('/static/js/progress/help.js')).helpedSince(app.scene.subject, 0);
}"""


def test_text_with_a_bad_line_stays_and_nothing_else_is_searched(visitor):
    page, text = visitor.page, visitor.page.get_by_label("The graph, as text")
    visitor.expects_error("400")
    visitor.open("/graph?mode=draw&edges=S-G:7")
    typed = "S-A:1\nA-G:two"
    text.fill(typed)
    visitor.press("Watch")
    visitor.reads("cannot be searched yet")
    page.locator("#graph-editor").click(position={"x": 200, "y": 60}, delay=120)
    expect(page.locator(".complaint")).to_contain_text("two")
    page.locator("#share").click()
    for item in "#export", "#save-figure", "#worksheet":
        page.locator("[data-menu=more]").click()
        page.locator(item).click()
        expect(page.locator(".complaint")).to_contain_text("two")
    expect(page.locator("dialog[open]")).to_have_count(0)
    expect(page.locator("#worksheet")).not_to_have_attribute("href", re.compile("."))
    visitor.reloads()
    visitor.reads("cannot be searched yet")
    expect(text).to_have_value(typed)
    visitor.press("Undo")
    expect(text).to_have_value("S-G:7\nstart=S\ngoal=G")
    visitor.press("Redo")
    text.fill("S-A:1\nA-G:2")
    page.locator("#share").click()
    expect(page.locator("#link")).to_have_value(re.compile("A-G:2"))
    page.keyboard.press("Escape")
    visitor.press("Watch")
    visitor.sees_view("watch")
    visitor.press("End")
    visitor.reads("a cost of 3")


def test_one_way_outlasts_an_edit_and_watch_its_algorithm_and_table(visitor):
    page, text = visitor.page, visitor.page.get_by_label("The graph, as text")
    visitor.open("/graph?mode=watch&edges=S-G&algorithm=astar&table=1")
    visitor.press("Draw or type")
    text.fill("S A 1\nA G 9\nB S 1\nB G 1")
    visitor.press("Make them one-way")
    visitor.is_at("S%3EA")
    text.fill("S A 1\nA G 9\nB S 1\nB G 2")
    visitor.press("Watch")
    visitor.sees_view("watch")
    visitor.is_at("algorithm=astar")
    expect(page.locator("[data-panel=table]")).to_be_visible()
    visitor.press("End")
    visitor.reads("a cost of 10")
    visitor.press("Draw or type", "Undo")
    expect(text).to_have_value("S A 1\nA G 9\nB S 1\nB G 1")


def test_slow_presses_and_a_lost_connection_lose_no_edit(visitor):
    page, text = visitor.page, visitor.page.get_by_label("The graph, as text")
    visitor.open("/graph?mode=draw&edges=S-A,A-B,B-G")
    for name, estimate in ("A", "5"), ("B", "2"):
        vertex(visitor, name).click(delay=150)
        page.get_by_label("Estimate", exact=True).fill(estimate)
    page.get_by_label("Vertex name", exact=True).fill("Z")
    page.get_by_label("Goal", exact=True).click(delay=100)
    visitor.is_at("goal=G,Z")
    visitor.is_at("estimates=A:5,Z:2")

    visitor.expects_error("ERR_FAILED")
    page.route("**/uploads/**", lambda route: route.abort(), times=1)
    text.fill("S-G:8")
    visitor.is_at("edges=S-G:8")


def test_a_painted_grid_counts_as_help_and_keeps_its_search_and_undo(visitor):
    page = visitor.page
    visitor.open("/grid?mode=watch&grid=...../S...G/.....&algorithm=bfs")
    assert not page.evaluate(HELPED)
    visitor.press("Draw")
    expect(page.locator("#draw-algorithm")).to_have_value("bfs")
    page.mouse.click(*middle(page.locator("#grid-editor")), delay=100)
    visitor.reads("6 steps")
    visitor.finds(HELPED)
    page.locator("#draw-algorithm").select_option("dijkstra")
    visitor.press("Watch")
    visitor.sees_view("watch")
    visitor.is_at("algorithm=dijkstra")
    visitor.reloads()
    visitor.sees_view("watch")
    visitor.press("Draw", "Undo")
    visitor.reads("4 steps")
    visitor.open("/graph?mode=lab")
    visitor.finds(HELPED)


def test_fool_the_robot_keeps_walls_and_stars_in_sight_on_a_small_phone(arrive):
    visitor = arrive(viewport={"width": 390, "height": 664})
    page = visitor.page
    visitor.open("/grid?mode=fool&garden=1&walls=6,1/5,2/5,3")
    visitor.reads("three stars")
    expect(page.locator("#garden-1")).to_have_text("1")
    dock = page.locator(".dock").bounding_box()["y"]
    for part in ".gardens", ".rating b", ".fool dl":
        box = page.locator(part).bounding_box()
        assert box["y"] + box["height"] <= dock
    visitor.press("2")
    visitor.reads("Tap the grass")
    visitor.press("Play", "Fool the robot")
    visitor.is_at("garden=2")
    visitor.press("1")
    visitor.reads("three stars")
    visitor.open("/grid?mode=fool&garden=2")
    expect(page.locator("#garden-1")).to_have_text("1★★★")


def test_a_burrow_is_drawn_as_a_graph_is(visitor):
    page = visitor.page
    visitor.open("/rabbit?holes=30")
    page.locator("#instance").click()
    visitor.press("Your own")
    page.locator("#settings").get_by_text("Draw", exact=True).click()
    expect(page.locator(".burrow-drawing")).to_contain_text("Only 20 of the 30 holes")
    expect(page.locator(".burrow-drawing .cost")).to_have_count(19)
    visitor.press("Clear all", "Dig a hole", "Dig a hole", "Dig a hole")
    visitor.press("Dig a tunnel from hole 3", "Hole 2", "Dig a tunnel from hole 2", "Hole 1")
    visitor.press("Hole 1", "Remove it")
    expect(visitor.button("Tunnel between 2 and 1")).to_be_visible()
    page.locator(".burrow-drawing").get_by_role("button", name="Undo").click()
    page.locator("#settings .primary:visible").click()
    visitor.is_at("holes=3&.*places=")


def test_a_text_with_two_readings_waits_for_a_choice(visitor):
    visitor.expects_error("400")
    visitor.open("/graph?mode=draw&edges=S-G")
    visitor.page.get_by_label("The graph, as text").fill("boss,worker\nAnn,Bob")
    visitor.reads("cannot be searched yet")
    visitor.page.locator(".alternatives button").first.click()
    visitor.is_at("edges=Ann-Bob")


def test_page_up_into_another_puzzles_own_view_is_not_blank(visitor):
    teach(visitor, "ladder")
    visitor.keys("PageUp")
    visitor.is_at("/grid.*lesson=garden")
    visitor.sees_view()
    expect(visitor.page.locator("#stage canvas").first).to_be_visible()
