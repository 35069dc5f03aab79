from urllib.parse import parse_qsl, urlsplit

import pytest
from playwright.sync_api import expect

from solver import PUZZLES, build
from solver.puzzles import pack_of
from tests.browser.visitor import PHONE


class Form:
    """The "Your own" form of the puzzle at an address."""

    def __init__(self, visitor, address):
        self.visitor, self.page = visitor, visitor.page
        visitor.open(address)
        self.page.locator("#instance").click()
        visitor.press("Your own")
        self.dialog = self.page.locator("#settings")
        self.notice = self.dialog.locator(".notice")
        self.holes = self.dialog.locator(".vertex")

    def choose(self, *names):
        for name in names:
            self.dialog.get_by_role("radio", name=name, exact=True).check()

    def field(self, label):
        return self.dialog.get_by_role("textbox", name=label, exact=True)

    def spot(self, x, y):
        """A point on the grass. 0 and 100 are in its margins, where a hole goes to the very edge."""
        grass = self.dialog.locator(".graph-editor")
        grass.scroll_into_view_if_needed()
        box = grass.bounding_box()
        return box["x"] + box["width"] * (2 + 0.96 * x) / 100, box["y"] + box["height"] * (2 + 0.96 * y) / 100

    def attach(self, data):
        self.choose("File")
        file = {"name": "words.txt", "mimeType": "text/plain", "buffer": data}
        self.dialog.locator("[type=file]").set_input_files(file)

    def submit(self):
        self.visitor.press("Open this puzzle")

    def opens(self, pattern):
        self.visitor.is_at(pattern)
        expect(self.dialog).to_be_hidden()


def test_a_refusal_keeps_what_was_typed_and_the_attempt(visitor):
    form = Form(visitor, "/maze?start=4&target=3&moves=/2")
    expect(form.field("Roads")).to_have_value("+7,/2,*3,-5")
    form.field("Target").fill("eleven")
    form.submit()
    expect(form.notice).to_contain_text("Target must be a whole number")
    visitor.is_at("target=3.*moves=/2")
    visitor.page.keyboard.press("Escape")
    visitor.page.locator("#instance").click()
    expect(form.field("Target")).to_have_value("eleven")

    form.field("Target").fill("１１")
    form.field("Roads").fill("＋1 ÷2 ×3 −4")
    form.field("Roads").press("Enter")
    form.opens(r"start=4&target=11&roads=%2B1,/2,\*3,-4&mode=play$")


def puzzle_on_screen(visitor, name):
    address = dict(parse_qsl(urlsplit(visitor.link()).query))
    return build(name, address).parameters


@pytest.mark.parametrize("name", PUZZLES)
def test_every_form_opens_every_level_unchanged(visitor, name):
    form = Form(visitor, f"/{name}")
    for number, level in enumerate(pack_of(name).levels):
        wanted = build(name, level.parameters)
        form.dialog.locator("[data-pane=levels]").dispatch_event("click")
        form.dialog.locator(".level").nth(number).dispatch_event("click")
        for step in "choosing", "sending":
            expect(form.dialog, f"{step} level {number + 1}").to_be_hidden()
            visitor.sees_view()
            if name == "rabbit":  # Its drawing gives places to holes that had none.
                visitor.finds(
                    lambda: build(name, puzzle_on_screen(visitor, name)).setup()["tunnels"],
                    wanted.setup()["tunnels"],
                )
            else:
                visitor.finds(lambda: puzzle_on_screen(visitor, name), wanted.parameters)
            form.page.locator("#instance").dispatch_event("click")
            expect(form.dialog).to_be_visible()
            if step == "choosing":
                form.dialog.locator("[data-pane=own]").dispatch_event("click")
                form.dialog.locator("#pane-own").evaluate("form => form.requestSubmit()")


def test_a_new_graph_drops_the_old_ones_values_and_an_edit_keeps_them(arrive):
    form = Form(arrive(**PHONE), "/graph?edges=S-A:1,A-G:2&estimates=A:2&places=S:0x0,A:50x50,G:99x0")
    boxes = [box.bounding_box() for box in form.dialog.locator(".boxes input").all()]
    assert len(boxes) == 6 and min(box["width"] for box in boxes) > 120
    form.choose("Paste")
    form.field("Paste it here").fill("S-A:1,A-G:9")
    expect(form.field("Estimates")).to_have_value("A:2")
    form.field("Paste it here").fill("P-Q:1,Q-R:2")
    expect(form.field("Estimates")).to_have_value("")
    form.field("Goal").fill("Q")
    form.submit()
    form.opens("edges=P-Q,Q-R:2&start=P&goal=Q&mode")
    form.page.locator("#instance").click()
    form.field("Paste it here").fill("X-Y:1")
    form.submit()
    form.opens("edges=X-Y&start=X&goal=Y&mode")


@pytest.mark.parametrize(
    ("address", "label", "typed", "opened"),
    [
        ("/tiles?board=4,1,2,5,0,3&width=3&goal=0,1,2,3,4,5", "Board", "1,2,0,3", "board=1,2,0,3&mode"),
        ("/ladder?begin=cat&end=dog&words=bat,cot,cut,dog,dot,hat", "Last word", "pig", "words=english"),
        ("/ladder?begin=cat&end=dog&words=cot,dog,dot", "Last word", "dot", "end=dot&words=cot,dog,dot"),
    ],
)
def test_what_suited_the_last_puzzle_does_not_spoil_the_next(visitor, address, label, typed, opened):
    form = Form(visitor, address)
    form.field(label).fill(typed)
    form.submit()
    form.opens(opened)


def test_the_view_and_its_search_are_kept(visitor):
    form = Form(visitor, "/handkerchief?players=4&mode=watch&algorithm=dijkstra")
    form.field("Players").fill("5")
    form.submit()
    form.opens("players=5.*algorithm=dijkstra")
    visitor.sees_view("watch")


def test_an_input_methods_enter_sends_nothing(visitor):
    form = Form(visitor, "/ladder")
    form.field("First word").fill("")
    keyboard = visitor.context.new_cdp_session(visitor.page)
    visitor.page.evaluate("addEventListener('submit', () => { window.sent = true }, true)")
    keyboard.send("Input.imeSetComposition", {"text": "tian", "selectionStart": 4, "selectionEnd": 4})
    visitor.page.keyboard.press("Enter")
    assert not visitor.page.evaluate("window.sent")


@pytest.mark.parametrize(
    ("shape", "hunters", "days"), [("Row", "1", 4), ("Ring", "3", 2), ("Grid", "2", 10), ("Spider", "1", 10)]
)
def test_shapes(visitor, shape, hunters, days):
    form = Form(visitor, "/rabbit?holes=4&moves=1")
    form.choose(shape, hunters)
    form.submit()
    expect(form.dialog).to_be_hidden()
    expect(visitor.page.locator("#best")).to_have_text(f"{days} days")


def test_a_shape_that_is_too_large_says_so_as_it_is_typed(visitor):
    form = Form(visitor, "/rabbit")
    form.choose("Grid")
    form.field("Rows").fill("7")
    expect(form.notice).to_contain_text("That shape has 21 holes")


def test_drawing_by_touch(arrive):
    form = Form(arrive(**PHONE), "/rabbit")
    button = form.visitor.button
    form.choose("Draw")
    button("Clear all").tap()
    for spot in [(0, 0), (100, 0), (100, 100)]:
        form.page.touchscreen.tap(*form.spot(*spot))
    form.submit()
    expect(form.notice).to_contain_text("Hole 1 has no tunnel")
    for name in ["Hole 1", "Dig a tunnel from hole 1", "Hole 2"]:
        button(name).tap()
    expect(form.notice).to_be_hidden()
    form.submit()
    expect(form.notice).to_contain_text("Hole 3 has no tunnel")

    button("Hole 3").tap()
    finger = form.visitor.context.new_cdp_session(form.page)
    for kind, name in [
        ("touchStart", "Dig a tunnel from hole 3"),
        ("touchMove", "Hole 2"),
        ("touchMove", "Hole 1"),
    ]:
        box = button(name).bounding_box()
        point = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
        finger.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [point]})
    finger.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    expect(button("Tunnel between 3 and 1")).to_be_visible()
    assert form.dialog.evaluate("dialog => dialog.scrollWidth <= dialog.clientWidth")
    form.submit()
    form.opens("holes=3&tunnels=1-2,1-3&places=0x0,100x0,100x100&")


def test_drawing_by_mouse_carries_on_from_the_link(visitor):
    form = Form(visitor, "/rabbit?holes=3&places=17x0,50x0,50x33")
    expect(visitor.button("Tunnel between 1 and 2")).to_be_visible()
    visitor.press("Hole 2")
    for name, spot in [("Dig a tunnel from hole 2", (100, 0)), ("Hole 3", (0, 100))]:
        visitor.button(name).hover()
        form.page.mouse.down()
        form.page.mouse.move(*form.spot(*spot), steps=3)
        form.page.mouse.up()
    visitor.press("Hole 1", "Remove it")
    form.submit()
    form.opens("holes=3&tunnels=1-2,1-3&places=50x0,0x100,100x0&")


def test_drawing_by_keyboard_alone(visitor):
    visitor.open("/rabbit?holes=2&places=0x0,33x0")
    visitor.page.locator("#instance").press("Enter")
    expect(visitor.page.locator("#settings")).to_be_visible()
    for keys, reached in [
        ("Tab Tab Enter", "Your own"),
        ("Tab Tab ArrowRight Tab", "Hole 1"),  # Two hunters, on the way.
        ("Tab Tab Tab Enter ArrowDown", "Hole 3"),  # A new hole, moved down.
        ("Tab Enter Shift+Tab Shift+Tab Shift+Tab Enter", "Hole 1"),  # Its tunnel.
        ("Tab Tab Tab Tab Tab Tab Space", "Hole 4"),  # A mistake,
        ("Delete", "Hole 1"),  # filled in.
        ("Tab " * 11, "Open this puzzle"),
    ]:
        for key in keys.split():
            visitor.page.keyboard.press(key)
        expect(visitor.button(reached)).to_be_focused()
    visitor.page.keyboard.press("Enter")
    visitor.is_at("holes=3&tunnels=1-2,1-3&hunters=2&places=0x0,33x0,80x83&")


def test_a_drawing_stops_at_twenty_holes(visitor):
    form = Form(visitor, "/rabbit?shape=grid:4x5")
    expect(form.holes).to_have_count(20)
    form.page.mouse.click(*form.spot(0, 0))
    expect(form.dialog).to_contain_text("at most 20 holes")
    expect(form.holes).to_have_count(20)


def test_no_work_is_lost_without_a_word(visitor):
    form = Form(visitor, "/rabbit?holes=30")
    holes = form.holes
    form.choose("Type")
    form.field("Tunnels").fill(" ")
    form.submit()
    expect(form.notice).to_contain_text("at least one tunnel")
    form.choose("Draw")
    expect(form.dialog).to_contain_text("Only 20 of the 30 holes")
    visitor.press("Clear all")
    expect(holes).to_have_count(0)
    form.dialog.get_by_role("button", name="Undo").click()
    expect(holes).to_have_count(20)

    visitor.press("Levels")
    form.dialog.locator(".level").first.click()
    form.opens("holes=3&")
    visitor.page.locator("#instance").click()
    visitor.press("Your own")
    expect(holes).to_have_count(20)


def test_after_a_reload_the_last_drawing_is_an_undo_away(visitor):
    form = Form(visitor, "/rabbit?shape=ring:4")
    visitor.press("Dig a hole", "Dig a hole")
    expect(form.holes).to_have_count(6)
    form = Form(visitor, "/rabbit?shape=ring:3")
    expect(form.holes).to_have_count(3)
    for name, holes in [("Undo", 6), ("Undo", 5), ("Redo", 6), ("Redo", 3)]:
        form.dialog.get_by_role("button", name=name).click()
        expect(form.holes).to_have_count(holes)


def test_an_author_can_hide_that_a_puzzle_is_impossible(visitor):
    form = Form(visitor, "/maze?start=2&target=3&roads=%2B2,%2B4,*2,-2")
    expect(visitor.page.locator("main")).to_contain_text("no odd number can reach the right")
    form.dialog.get_by_label("Hide whether it can be done").check()
    form.submit()
    form.opens("secret=1")
    expect(visitor.page.locator("main")).not_to_contain_text("no odd number")


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_accessibility(arrive, scheme):
    visitor = arrive(color_scheme=scheme, **PHONE if scheme == "dark" else {})
    for address, ways in {"/rabbit": ["Grid", "Type", "Draw"], "/ladder": ["Paste", "File"]}.items():
        form = Form(visitor, address)
        for way in ways:
            form.choose(way)
            assert visitor.accessibility_faults() == []
    form = Form(visitor, "/maze")
    form.field("Start").fill("")
    form.submit()
    expect(form.notice).to_be_visible()
    assert visitor.accessibility_faults() == []
