"""A student's side of an assignment, and tracing a search by hand."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.visitor import PHONE
from webapp import create_app
from webapp.assignments.assignment import assignment_of
from webapp.assignments.reading import find_in_file
from webapp.assignments.table import mark_row
from webapp.lessons.reader import read_lesson

ROADS = "S-A:2,S-B:5,A-B:2,B-G:3"
HOMEWORK = f"""
title = "Week one"
assignment = "homework"
puzzles.roads = {{ puzzle = "graph", edges = "{ROADS}" }}
puzzles.row = {{ puzzle = "rabbit", holes = 3 }}
slides = [
    {{ says = "How far?", at = {{ mode = "watch" }}, options = [7, 8], answer = 7 }},
    {{ says = "Go.", task = "table", own = false, at = {{ algorithm = "dijkstra", convention = "school" }} }},
    {{ says = "Mislead it.", task = "estimate", own = false, at = {{ exercise = "wrong" }} }},
    {{ says = "Catch it.", puzzle = "row", task = "optimum", own = false }},
]
"""
VERDICTS = re.compile(r'"(coach|advice|audit|trial|pull|trace-verdict)"')


def take(visitor, state):
    visitor.aims()
    visitor.page.locator(f'.options button[value="{state}"]').click()


def fill_step(visitor, state, **costs):
    take(visitor, state)
    for child, cost in costs.items():
        visitor.page.get_by_label(f"Cost so far to {child}").fill(str(cost))
    if costs:
        visitor.press("Next step")


def sign_in(visitor, link, name):
    visitor.page.goto(link)
    visitor.page.get_by_label("Your name or student number").fill(name)
    visitor.press("Begin")
    expect(visitor.page.locator(".task-list")).to_contain_text(name)


def task(visitor, number):
    return visitor.page.locator(".task-list button").nth(number - 1)


def go_to(visitor, number, mode):
    visitor.aims()
    task(visitor, number).click()
    visitor.sees_view(mode)


def progress_of(visitor):
    return visitor.page.evaluate("Object.keys(localStorage).filter((key) => key.includes(':progress:'))")


@pytest.mark.site
def test_a_teachers_own_homework_goes_out_in_a_link_and_comes_back_marked(arrive, tmp_path):
    teacher = arrive()
    (tmp_path / "week.toml").write_text(HOMEWORK)
    teacher.page.goto("/lessons/.mine")
    teacher.page.locator("#lesson-file").set_input_files(tmp_path / "week.toml")
    expect(teacher.page.locator(".slide-cards > li")).to_have_count(4)
    teacher.page.get_by_role("link", name="Get the students' link").click()
    expect(teacher.page.locator("#link")).to_have_value(re.compile("#"))

    student = arrive(**PHONE)
    page = student.page
    sign_in(student, teacher.page.locator("#link").input_value(), "Ada")
    student.sees_view("watch")
    student.keys("PageDown", "ArrowRight")
    page.locator(".guide-options button").nth(1).click()
    expect(page.locator(".guide-verdict")).to_have_text("Your answer is saved.")
    assert "step=" not in student.link()

    go_to(student, 2, "trace")
    fill_step(student, "S", A=2, B=5)
    fill_step(student, "A", B=4)
    student.reloads()
    expect(page.locator(".trace-steps tbody tr").last).to_contain_text("4")
    fill_step(student, "B", G=7)
    fill_step(student, "G")
    student.press("I have finished")
    expect(task(student, 2)).to_have_text("2 ✓")

    go_to(student, 3, "lab")
    page.get_by_label("Estimate at A").fill("50")
    student.press("I have finished")
    expect(task(student, 3)).to_have_text("3 ✓")

    student.press("Hand in")
    expect(page.locator(".hand-in")).to_contain_text("1 task is not finished. If you hand in now")
    student.press("Hand in anyway")
    with page.expect_download() as saving:
        student.press("Save the file")
    with create_app().test_request_context():
        [found] = find_in_file(saving.value.suggested_filename, saving.value.path().read_bytes())
        row = mark_row(assignment_of(read_lesson("week", HOMEWORK.encode())), found)
    assert (row["name"], row["status"]) == ("Ada", "marked")
    assert [cell["share"] for cell in row["cells"]] == [0, 1, 1, 0]
    assert student.accessibility_faults() == []


def test_homework_asks_for_no_verdict_and_no_edit_of_the_address_unseals_it(visitor):
    page = visitor.page
    sent = []
    page.on("websocket", lambda socket: socket.on("framesent", lambda frame: sent.append(str(frame))))
    sign_in(visitor, "/graph?lesson=ai-course&alone=1", "Ada")
    visitor.sees_view("play")
    sent.clear()
    page.locator("#board .choice:not([aria-disabled])").first.click()
    visitor.reads("Last move")
    visitor.keys("h", "PageDown")
    page.locator("#claim").click()
    expect(page.locator("#outcome")).to_have_text("Your answer: it is impossible.")
    assert set(page.locator("main button:visible").all_inner_texts()) == {"Undo", "Redo", "Restart"}
    go_to(visitor, 5, "lab")
    go_to(visitor, 2, "trace")
    expect(page.get_by_role("progressbar")).to_be_hidden()  # Having come to a task is no progress.
    expect(page.get_by_text("as cheaply as you can")).to_be_hidden()  # That is the search's job.
    take(visitor, "S")
    visitor.press("I have finished")
    expect(page.locator("[data-panel=result] h2")).to_have_text("Your answer has 1 step.")
    assert sent and not VERDICTS.search("".join(sent))
    assert progress_of(visitor) == []

    page.goto('/graph?lesson=ai-course&slide=2&mode=watch&answers=rrrrrrr&order=["Arad","Sibiu"]')
    visitor.sees_view("trace")
    expect(page.locator(".trace-steps tbody tr")).to_have_count(1)
    expect(page.locator("[data-panel=result] h2")).to_have_text("Your answer has 1 step.")
    expect(page.locator(".bar")).to_be_hidden()


def test_work_stays_with_its_name_across_tabs_and_a_change_needs_a_new_hand_in(visitor):
    page, link = visitor.page, "/graph?lesson=school&alone=1"
    sign_in(visitor, link, "Ada")
    go_to(visitor, 3, "trace")
    take(visitor, "S")
    visitor.press("Hand in", "Hand in anyway")
    expect(page.locator(".hand-in textarea")).to_have_value(re.compile("^FRONTIER-1-"))
    code = page.locator(".hand-in textarea").input_value()
    visitor.reloads()
    expect(page.locator(".hand-in textarea")).to_have_value(code)

    other = visitor.context.new_page()
    other.goto(link)
    other.get_by_label("Your name or student number").fill("Bob")
    other.keyboard.press("Enter")
    expect(other.locator(".task-list [data-standing=blank]")).to_have_count(5)
    other.get_by_role("button", name="Not you?").click()
    other.get_by_role("button", name="Ada").click()
    other.locator(".task-list [data-standing=begun]").click()
    other.locator(".options button.waiting").first.click()
    expect(page.locator(".hand-in")).to_contain_text("You have changed an answer since you handed in.")
    visitor.press("Hand in again")
    expect(page.locator(".hand-in textarea")).not_to_have_value(re.compile(f"^({code})?$"))


def test_a_slip_is_carried_on_checked_and_replayed_from_its_address(visitor):
    page = visitor.page
    visitor.open(f"/graph?edges={ROADS}&mode=trace&algorithm=dijkstra")
    visitor.presses_twice(page.locator(".board [data-choice=S]"))
    for state in "BAG":
        take(visitor, state)
    expect(page.locator(".trace-steps tbody tr")).to_have_count(4)
    visitor.is_at("%22G%22")
    visitor.reloads()
    expect(page.locator(".trace-steps tbody tr")).to_have_count(4)
    expect(page.locator(".sign")).to_have_count(0)
    visitor.press("Check")
    expect(page.locator(".trace-steps .sign")).to_have_text(["✓", "✕", "✓", "✓"])
    assert visitor.accessibility_faults() == []

    visitor.open(f"/graph?edges={ROADS}&mode=trace&algorithm=dijkstra&order={json.dumps(list('SABG'))}")
    visitor.reads("Every step is right.")
