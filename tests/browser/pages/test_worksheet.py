import re

import pytest
from playwright.sync_api import expect

from tests.browser.visitor import PHONE

# Each puzzle at about its smallest and its largest, with the pages that the student gets.
SHEETS = [
    ("rabbit?holes=2", 1),
    ("rabbit", 1),
    ("rabbit?holes=8&algorithm=dfs", 2),
    ("ladder", 1),
    ("ladder?begin=induced&end=kitchen&algorithm=astar", 2),
    ("maze?start=4&target=6", 1),
    ("maze?start=4&target=38&algorithm=bidirectional", 2),
    ("handkerchief?players=3", 1),
    ("handkerchief?players=6&algorithm=astar", 2),
]


def open_sheet(visitor, address):
    visitor.page.goto(f"/worksheet/{address}")
    visitor.page.wait_for_selector("main[data-ready]")


def pages(visitor, paper):
    return len(re.findall(rb"/Type\s*/Page\b", visitor.page.pdf(format=paper)))


@pytest.mark.parametrize(("address", "most"), SHEETS)
def test_the_key_takes_one_page_of_its_own_on_both_papers(visitor, address, most):
    open_sheet(visitor, address)
    whole = {paper: pages(visitor, paper) for paper in ("A4", "Letter")}
    visitor.page.locator(".key").evaluate("key => key.remove()")
    for paper, count in whole.items():
        assert pages(visitor, paper) == count - 1 <= most


def test_a_dark_screen_prints_the_same_greys(arrive):
    boards = []
    for scheme in ("light", "dark"):
        visitor = arrive(color_scheme=scheme)
        open_sheet(visitor, "rabbit")
        visitor.page.emulate_media(media="print")
        expect(visitor.page.locator("h1")).to_have_css("color", "rgb(0, 0, 0)")
        expect(visitor.page.locator("html")).to_have_css("color-scheme", "light")
        expect(visitor.button("Print")).to_be_hidden()
        board = visitor.page.locator(".figure canvas")
        boards.append(board.evaluate("canvas => canvas.toDataURL()"))
    assert boards[0] == boards[1]
    shades = board.evaluate("""canvas => {
        const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
        const shades = new Set();
        for (let at = 0; at < data.length; at += 4) shades.add(data.slice(at, at + 3).join());
        return [...shades].map(shade => shade.split(",").map(Number));
    }""")
    assert all(red == green == blue for red, green, blue in shades)
    assert min(shades)[0] < 30 and max(shades)[0] > 245


def test_a_graph_is_printed_with_its_estimates_only_for_a_search_that_uses_them(visitor):
    def board(search):
        open_sheet(visitor, f"graph?edges=S-A:2,A-G:4,S-G:7&estimates=S:5,A:3&algorithm={search}")
        return visitor.page.locator(".figure canvas").evaluate("canvas => canvas.toDataURL()")

    assert board("dijkstra") == board("astar&weight=2") != board("astar")


def test_the_menu_leads_to_the_sheet_for_the_search_on_screen(visitor):
    visitor.open("/rabbit?holes=5&mode=watch&algorithm=dfs")
    visitor.press("More")
    visitor.page.get_by_role("link", name="Print a worksheet").click()
    visitor.page.wait_for_selector("main[data-ready]")
    expect(visitor.page.locator(".task")).to_contain_text("DFS by hand: 5 holes")
    visitor.page.get_by_label("Algorithm").select_option("bfs")
    expect(visitor.page.locator(".task")).to_contain_text("BFS by hand: 5 holes")


@pytest.mark.parametrize("options", [{"color_scheme": "dark"}, PHONE])
def test_sheets_and_refusals_are_accessible(arrive, options):
    visitor = arrive(**options)
    visitor.page.goto("/worksheet/handkerchief?algorithm=astar")
    assert visitor.accessibility_faults() == []
    visitor.page.get_by_role("link", name="Try a small one: 3 players").click()
    visitor.page.wait_for_selector("main[data-ready]")
    assert visitor.accessibility_faults() == []
    assert (
        visitor.page.evaluate("document.documentElement.scrollWidth") == visitor.page.viewport_size["width"]
    )


def test_a_class_set_prints_a_page_for_each_student_and_only_when_it_is_drawn(visitor):
    page = visitor.page
    page.goto("/worksheet/rabbit?copies=6")
    expect(visitor.button("Print")).to_be_enabled()
    expect(page.locator(".task .figure canvas")).to_have_count(6)
    page.locator(".key").evaluate_all("keys => keys.forEach(key => key.remove())")
    assert len(re.findall(rb"/Type /Page\b", page.pdf(format="Letter"))) == 6
    page.locator("main").evaluate("main => delete main.dataset.ready")
    page.emulate_media(media="print")
    expect(page.locator(".task").first).to_be_hidden()


def test_on_both_sides_each_short_sheet_has_a_leaf_to_itself(visitor):
    page = visitor.page
    open_sheet(visitor, "rabbit?copies=3")
    page.get_by_label("Print on both sides").click()  # `check` would look for its tick on the next page.
    visitor.is_at("sides=2")
    expect(page.locator(".page-number:visible")).to_have_text(["Page 1 of 2", "Page 2 of 2"] * 3)
    page.locator(".key").evaluate_all("keys => keys.forEach(key => key.remove())")
    assert pages(visitor, "A4") == pages(visitor, "Letter") == 6


def test_the_controls_work_while_the_sheets_are_being_drawn(visitor):
    page = visitor.page
    page.add_init_script("document.fonts.load = () => new Promise(() => {})")  # Drawing waits for it.
    page.goto("/worksheet/rabbit?holes=5&sides=2")
    expect(page.get_by_label("Print on both sides")).to_be_checked()
    expect(visitor.button("Print")).to_be_disabled()
    visitor.press("Make a class set")
    visitor.is_at("(?=.*holes=5)(?=.*sides=2)(?=.*copies=30)")


def test_the_controls_stand_still_while_the_sheets_are_drawn(visitor):
    page = visitor.page
    open_sheet(visitor, "rabbit?copies=2")
    at_rest = visitor.button("Link for students").bounding_box()
    page.route("**/boards/rabbit.js", lambda route: None)
    page.reload(wait_until="commit")
    expect(page.get_by_text("Drawing 1 of 2…")).to_be_visible()
    assert visitor.button("Link for students").bounding_box() == at_rest


def test_going_back_to_a_class_set_shows_its_own_size(visitor):
    page = visitor.page
    open_sheet(visitor, "rabbit?copies=2")
    page.get_by_label("How many different sheets").fill("3")
    visitor.press("Make another set")
    expect(page.locator("[data-ready] .task")).to_have_count(3)
    page.go_back()
    expect(page.locator("[data-ready] .task")).to_have_count(2)
    expect(page.get_by_label("How many different sheets")).to_have_value("2")


def test_no_control_can_be_pressed_before_it_would_be_heard(visitor):
    visitor.page.route("**/js/pages/worksheet.js", lambda route: None)
    visitor.page.goto("/worksheet/rabbit?holes=5", wait_until="commit")
    expect(visitor.button("Print")).to_be_visible()
    expect(visitor.page.locator("header :is(button, input, select):enabled")).to_have_count(0)


def test_long_sheets_take_whole_leaves_and_number_their_pages(visitor):
    page = visitor.page
    open_sheet(visitor, "graph?algorithm=dijkstra&convention=aima&copies=6")
    page.locator(".key").evaluate_all("keys => keys.forEach(key => key.remove())")
    headings = [
        tuple(map(int, re.search(r"No\. (\d+).*Page (\d+) of (\d+)", text, re.DOTALL).groups()))
        for text in page.locator(".heading").all_text_contents()
    ]
    counts = {student: count for student, _, count in headings}
    assert list(counts) == [1, 2, 3, 4, 5, 6] and all(count % 2 == 0 for count in counts.values())
    assert headings == [(it, at + 1, count) for it, count in counts.items() for at in range(count)]
    assert pages(visitor, "A4") == pages(visitor, "Letter") == len(headings)


@pytest.mark.site
def test_the_link_for_students_shows_their_own_sheet_and_no_key(visitor):
    page = visitor.page
    open_sheet(visitor, "graph?edges=S-A:1,A-B:2,S-B:4,B-G:1&algorithm=dijkstra&copies=3")
    third = page.locator(".task").nth(2).get_attribute("data-picture")
    visitor.press("Link for students")
    page.goto(page.locator("#link").input_value())
    expect(visitor.button("Print")).to_be_enabled()
    page.get_by_label("Your number in the class").fill("3")
    visitor.press("Show my sheet")
    expect(page.locator("[data-ready] .task")).to_have_attribute("data-picture", third)
    expect(page.locator(".key")).to_have_count(0)
    expect(page.get_by_role("button")).to_have_text(["Show my sheet", "Print"])
    assert visitor.accessibility_faults() == []
