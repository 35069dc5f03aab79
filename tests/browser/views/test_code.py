"""The code view: lines to put in order, a search to write, and marking handed-in code in the page."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.classroom.test_alone import offers_only, slide_of
from tests.browser.code.test_code_page import LOADING, PASTE
from tests.browser.views.checks import run
from tests.browser.visitor import PHONE
from tests.starters import ORDERS, filled

SET_TASK = """async ([task, address]) => {
    const { taskSet, taskAnswered } = await import("/static/js/app/task.js");
    taskAnswered.hear((told) => (window.told = told));
    taskSet.value = task;
    await (await APP).go({ mode: "code", ...address });
}"""
MARK = """async (programs) => {
    const { CodeMarker } = await import("/static/js/code/marker.js");
    const marker = new CodeMarker("/code/sandbox");
    const marks = [];
    for (const code of programs) marks.push(await marker.mark({ puzzle: "rabbit", algorithm: "bfs" }, code));
    return marks;
}"""


def line(page, letter):
    return page.locator(f"[data-letter={letter}] .line")


def has_order(page, order):
    expect(page).to_have_url(re.compile(f"lines={order}(&|$)"))


def set_task(visitor, kind, sealed, **address):
    run(visitor, SET_TASK, [{"kind": kind, "key": f"test:{kind}", "sealed": sealed}, address])


def pastes(page, text):
    editor = page.get_by_role("textbox", name="Your Python")
    editor.press("Control+a")
    editor.evaluate(PASTE, text)


def says(page, text, timeout=None):
    expect(page.locator("#caption")).to_contain_text(text, timeout=timeout)


def test_lines_are_moved_by_mouse_and_keyboard_and_a_wrong_order_shows_its_graph(visitor):
    page = visitor.page
    visitor.open("/graph?mode=code&algorithm=astar&lines=iedkhclfa")
    line(page, "b").drag_to(line(page, "e"), target_position={"x": 99, "y": 2})
    has_order(page, "ibedkhclfa")
    line(page, "g").press("Enter")
    expect(line(page, "j")).to_be_focused()
    visitor.keys("Enter", "Enter")  # The second is on Check.
    says(page, "It gave S → A → G, which costs 3.")
    expect(page.locator(".blamed")).to_contain_text("heappush")
    visitor.finds(lambda: run(visitor, "async () => (await APP).scene.subject.parameters.goal"), "G")

    line(page, "j").press("Enter")
    visitor.keys("ArrowUp")
    has_order(page, ORDERS["astar"])
    visitor.press("Check")
    says(page, "418 km. That is the best possible.")
    expect(page.locator(".showing h2")).to_have_text("Move 4 of 4", timeout=30_000)


def test_on_a_phone_sealed_lines_are_tapped_into_place_with_no_verdict(arrive):
    visitor = arrive(**PHONE)
    page = visitor.page
    visitor.open("/rabbit")
    set_task(visitor, "lines", True, puzzle="rabbit", algorithm="bfs")
    for letter in "abcdefghi":
        visitor.finds("() => !document.querySelector('[data-arriving]')")
        line(page, letter).tap()
        has_order(page, f"[a-i]*{letter}")
    visitor.finds("window.told.done")
    expect(page.locator("#controls button:visible")).to_have_text(["Start again"])
    assert not run(visitor, "async () => (await APP).view.forward()")
    line(page, "b").tap()
    page.get_by_role("button", name="Take this line out").tap()
    visitor.finds("[window.told.answer.lines, window.told.done]", ["acdefghi", False])


def test_a_learners_own_astar_is_checked_kept_and_set_to_work(visitor):
    page = visitor.page
    finale = "/handkerchief?mode=code&algorithm=astar&activity=solve"
    visitor.open(finale)
    says(page, "You have no working A* yet.")
    set_task(visitor, "search", False, puzzle="graph", algorithm="astar")
    greedy = filled("astar").replace("new_cost + estimate(child)", "estimate(child)")
    pastes(page, greedy)
    visitor.press("Check")
    says(page, "The board shows the smallest graph", LOADING)
    assert page.evaluate("window.told") == {"answer": {"code": greedy}, "done": False, "missed": True}

    visitor.open(finale)
    visitor.press("Write my A*")
    expect(page.get_by_role("textbox", name="Your Python")).to_contain_text("total = estimate(child)")
    pastes(page, filled("astar"))
    visitor.press("Check")
    says(page, "Your A* is right.", LOADING)
    pastes(page, "spoilt")

    visitor.open(finale)
    visitor.press("Run my A*")
    says(page, "96 metres. That is the best possible. It expanded", LOADING)
    expect(page.locator(".showing h2")).to_contain_text("Move")
    assert not [key for key in page.evaluate("Object.keys(localStorage)") if ":work:code:" in key]

    set_task(visitor, "search", True, puzzle="graph", algorithm="astar")
    expect(page.get_by_role("button", name="Check")).to_be_hidden()
    pastes(page, f"{greedy}\n")
    page.keyboard.press("Control+Enter")
    says(page, "450", LOADING)
    expect(page.locator("main")).not_to_contain_text(re.compile("best|Wrong|418"), use_inner_text=True)
    assert page.evaluate("window.told.done")


@pytest.mark.site
def test_the_last_chapter_ends_with_the_learners_own_astar_solving_the_tiles(arrive):
    visitor = arrive(**PHONE)
    page = visitor.page
    visitor.open(slide_of("learn-astar", "search"))
    pastes(page, filled("astar").replace("+ move_cost", "+ graph"))
    visitor.press("Check")
    expect(page.locator(".marked-line")).to_have_attribute(
        "data-why", re.compile("TypeError"), timeout=LOADING
    )
    expect(page.locator(".marked-line")).to_be_in_viewport()
    pastes(page, filled("astar"))
    visitor.press("Check")
    says(page, "Your A* is right.", LOADING)

    visitor.press("Continue")
    offers_only(visitor, "Run my A*")
    visitor.press("Run my A*")
    says(page, "20 slides. That is the best possible. It expanded 136 states.", LOADING)
    offers_only(visitor, "Finish")


def test_handed_in_code_costs_only_its_own_mark(visitor):
    visitor.open("/rabbit")
    right = filled("bfs")

    def doing(statement):
        return right.replace("    queue = ", f"    {statement}\n    queue = ")

    programs = [
        doing("import collections; collections.deque = None"),
        doing('import js\n    while True: js.postMessage(js.JSON.parse(\'{"printed": "x"}\'))'),
        doing("import os; os._exit(0)"),
        right.replace("= queue.popleft()", "= queue.pop()"),
        doing("import js; assert not hasattr(js, 'localStorage') and js.origin == 'null'"),
    ]
    marks = visitor.page.evaluate(MARK, programs)
    assert [mark["share"] for mark in marks] == [0, 0, 0, 0, 1]
    (mistake,) = marks[3]["mistakes"]
    assert (mistake["code"], mistake["address"]["puzzle"]) == ("code-longer", "graph")


def test_a_slow_machine_marks_a_right_program_right(visitor):
    visitor.open("/rabbit")
    # As if the machine were a million times slower.
    hurried = "import time; time.process_time = lambda: time.time() * 1e6"
    slow = filled("bfs").replace(
        "    queue = ", f"    {hurried}\n    for _ in range(600): pass\n    queue = "
    )
    assert visitor.page.evaluate(MARK, [slow]) == [{"share": 1, "mistakes": []}]


def test_what_wraps_hangs_under_its_statement_and_a_second_statement_does_not(arrive):
    visitor = arrive(**PHONE)
    visitor.open("/rabbit?mode=code&algorithm=astar")
    lefts = """(code) => [...code.children].flatMap((statement) => {
        const range = new Range();
        range.selectNodeContents(statement);
        return [...range.getClientRects()].map(({ left }) => left);
    })"""
    first, *wrapped = visitor.page.locator(".line code", has_text="continue").evaluate(lefts)
    assert wrapped and min(wrapped) > first + 20
    first, second = visitor.page.locator(".line code", has_text="{start: 0}").evaluate(lefts)
    assert first == second
