from pathlib import Path

from playwright.sync_api import expect

from tests.browser.visitor import PHONE


def vertex(visitor, name):
    return visitor.page.locator(f".vertex[data-vertex='{name}']")


def test_tomorrows_exercise_is_pasted_mended_and_agrees_with_the_key(visitor):
    page, text = visitor.page, visitor.page.get_by_label("The graph, as text")
    visitor.open("/graph")
    visitor.press("Draw or type")
    visitor.expects_error("400")
    text.fill("S A 1\nS B 4\nA B two\nB G 1")
    expect(page.locator(".complaint")).to_contain_text("Line 3")
    expect(text).to_have_value("S A 1\nS B 4\nA B two\nB G 1")
    text.fill("S A 1\nS B 4\nA B 2\nB G 1")
    expect(page.locator(".vertex")).to_have_count(4)
    visitor.press("Make them one-way")
    visitor.is_at("edges=S%3EA,")
    assert visitor.accessibility_faults() == []
    visitor.press("Step through it")
    visitor.sees_view("watch")
    visitor.is_at("algorithm=dijkstra")
    visitor.press("End")
    visitor.reads("Best possible: a cost of 4")
    visitor.press("More", "Export")
    page.locator("#exporting select").select_option(label="The graph, for Graphviz")
    with page.expect_download() as saved:
        page.get_by_role("link", name="Save as a file").click()
    assert '"A" -> "B" [label=2]' in Path(saved.value.path()).read_text()


def test_a_graph_is_drawn_by_mouse_and_keyboard_and_its_link_holds_the_layout(visitor):
    page, text = visitor.page, visitor.page.get_by_label("The graph, as text")
    visitor.open("/graph?mode=draw")
    visitor.press("New graph")
    expect(page.locator(".vertex")).to_have_count(2)
    page.locator("#graph-editor").click()
    page.locator(".handle").drag_to(vertex(visitor, "G"))
    expect(page.get_by_label("Cost", exact=True)).to_be_focused()
    page.keyboard.type("2.5\n")
    expect(text).to_have_value("A-G:2.5\nvertex=S\nstart=S\ngoal=G")

    vertex(visitor, "S").press("Enter")
    visitor.button("Draw an edge from S").press("Enter")
    vertex(visitor, "A").press("Enter")
    page.get_by_label("Direction").select_option("on")
    visitor.is_at("S%3EA")
    vertex(visitor, "S").press("ArrowUp")
    visitor.is_at("S:0x47")
    vertex(visitor, "A").click()
    page.get_by_label("Vertex name", exact=True).fill("G")
    page.keyboard.press("Enter")
    expect(page.locator(".complaint")).to_have_text("There is already a vertex called “G”.")
    page.get_by_label("Vertex name", exact=True).fill("<b>北京, 東</b>")
    page.keyboard.press("Enter")
    expect(vertex(visitor, "<b>北京, 東</b>")).to_be_focused()
    page.keyboard.press("Delete")
    expect(page.locator(".cost")).to_have_count(0)
    visitor.press("Undo")
    visitor.is_at("%3Cb%3E")
    page.mouse.move(
        *vertex(visitor, "G").evaluate(
            "it => [it.getBoundingClientRect().x + 9, it.getBoundingClientRect().y + 9]"
        )
    )
    page.mouse.down()
    page.mouse.move(600, 60, steps=3)
    page.mouse.up()
    visitor.is_at(r"G:\d\dx0")
    place = vertex(visitor, "S").bounding_box()
    page.reload()
    assert vertex(visitor, "S").bounding_box() == place
    expect(visitor.button("Edge from S to <b>北京, 東</b>, cost 1")).to_be_visible()


def test_a_phone_joins_two_vertices_and_a_large_file_is_searched(arrive):
    visitor = arrive(**PHONE)
    page = visitor.page
    visitor.open("/graph?mode=draw&edges=S-A,B-G")
    for target in vertex(visitor, "A"), page.locator(".handle"), vertex(visitor, "B"):
        target.tap()
    visitor.is_at("edges=S-A,B-G,A-B&")
    rows = "".join(f"v{at},v{at + 1},2\r\n" for at in range(500))
    file = {"name": "roads.csv", "mimeType": "text/csv", "buffer": f"from,to,km\r\n{rows}".encode("utf-16")}
    page.locator("#graph-file").set_input_files(file)
    visitor.reads("too large to draw on")
    visitor.press("Step through it")
    visitor.sees_view("watch")
    visitor.press("End")
    visitor.reads("a cost of 1,000")
