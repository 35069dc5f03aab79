import csv
import io
import re
import zipfile

import pytest
from playwright.sync_api import expect

from tests.browser.classroom.rooms.actions import choose, enter, go_offline, register, shows
from tests.browser.visitor import PHONE
from tests.webapp.assignments.week import BFS, HASTY, WEEK, code_of


def file(name, content):
    return {"name": name, "mimeType": "application/octet-stream", "buffer": content}


def open_week(teacher):
    teacher.page.goto("/mark")
    expect(teacher.page.locator("#choosing")).to_be_visible()
    teacher.page.locator("#choosing input").set_input_files(file("week.toml", WEEK.encode()))
    expect(teacher.page.locator("#empty")).to_be_visible()


def follow(visitor, name):
    visitor.aims()
    visitor.page.get_by_role("link", name=name).first.click()


def has_rows(teacher, *rows):
    patterns = [re.compile(row.replace(" ", r"\s*")) for row in rows]
    expect(teacher.page.locator("#marks tbody tr")).to_have_text(patterns)


@pytest.mark.site
def test_hand_ins_become_a_table_that_outlasts_a_replay(visitor):
    open_week(visitor)
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as course:
        course.writestr("a/ada.txt", code_of("Ada", program=BFS))
        course.writestr("b/bo.txt", code_of("<i>Bo</i>", HASTY))
        course.writestr("c/cut.txt", code_of("Cy")[:-30])
    files = visitor.page.locator("#hand-in-files")
    files.set_input_files(file("course.zip", archive.getvalue()))
    shows(visitor, "#marks h2", "3 hand-ins")
    files.set_input_files(file("course.zip", archive.getvalue()))
    shows(visitor, "#known", "3 hand-ins were in the table already")
    visitor.press("Add hand-ins", "Paste codes")
    other = code_of("Di", text=WEEK.replace("S-B:4", "S-B:5"))
    visitor.page.locator("#codes").fill("\n".join([code_of("=1+1"), code_of("=1+1"), other]))
    visitor.press("Add to the table")
    shows(visitor, "#trouble-only", "3 need a look")
    visitor.page.get_by_role("button", name="Total").click()
    rows = [
        "<i>Bo</i>",
        r"=1\+1 4 4 0",
        r"=1\+1 Repeated",
        "Ada 4 / 4 4 unmarked",
        "No name Damaged .*cut.txt",
        "Di Another",
    ]
    has_rows(visitor, *rows)
    assert visitor.accessibility_faults() == []

    visitor.press("<i>Bo</i>")
    follow(visitor, "Replay")
    visitor.sees_view("trace")
    visitor.reloads()
    shows(visitor, ".exhibit", "The attempt of <i>Bo</i>")
    follow(visitor, "Back to the marks")
    shows(visitor, "#details h2", "<i>Bo</i>")
    visitor.press("Close")
    has_rows(visitor, *rows)

    follow(visitor, "Show the class")
    visitor.sees_view("trace")
    assert "Bo<" not in visitor.page.locator("body").inner_text() and "projector=1" in visitor.page.url
    visitor.page.go_back()
    # Time runs out at once, which is no wrong answer. Then it is tried again.
    visitor.page.evaluate(
        """() => {
            window.wait = setTimeout;
            window.setTimeout = (run, ms, ...more) => wait(run, ms === 30_000 ? 0 : ms, ...more);
        }"""
    )
    visitor.press("Show the table", "Run and mark the code")
    expect(visitor.page.locator("#code p")).to_contain_text("Time ran out for Ada", timeout=90_000)
    visitor.page.evaluate("() => { window.setTimeout = wait; }")
    visitor.press("Run and mark the code")
    expect(visitor.page.locator("#marks tbody tr").nth(3)).to_have_text("Ada642", timeout=90_000)
    visitor.page.reload()
    expect(visitor.page.locator("#marks tbody tr").nth(3)).to_have_text("Ada642")
    with visitor.page.expect_download() as saving:
        visitor.press("Save as CSV")
    saved = list(csv.reader(saving.value.path().read_text("utf-8-sig").splitlines()))
    assert len(saved) == 7 and ["Ada", "4", "2", "6"] in [row[:4] for row in saved]

    # The task is given more marks in My lessons.
    visitor.page.evaluate(
        """import('/static/js/classroom/lessons/own/store.js')
            .then(({OwnLesson}) => OwnLesson.all()[0].edit(draft => { draft.slides[0].marks = 5 }))"""
    )
    visitor.page.reload()
    expect(visitor.page.locator("#marks tbody tr").nth(3)).to_have_text("Ada752")

    visitor.press("More", "Clear the table")
    visitor.aims()
    visitor.page.get_by_role("alertdialog").get_by_role("button", name="Clear the table").click()
    expect(visitor.page.locator("#empty")).to_be_visible()
    visitor.page.reload()
    expect(visitor.page.locator("#empty")).to_be_visible()


def reach_the_hand_in(student, name):
    follow(student, "Open the assignment")
    student.page.get_by_label("Your name or student number").fill(name)
    student.press("Begin")
    student.is_at("slide=1")
    student.page.goto(re.sub(r"slide=\d+", "slide=end", student.link()))
    expect(student.button("Hand in anyway")).to_be_visible()


def test_a_hand_in_waits_for_the_teacher_and_reaches_nobody_else(visitor, arrive):
    teacher = visitor
    open_week(teacher)
    teacher.page.locator("#empty").get_by_role("button", name="Set in a room").click()
    code = teacher.page.locator("#room-code")
    expect(code).to_be_visible()
    teacher.code, marks = code.inner_text().replace(" ", ""), teacher.page.url
    student, neighbour = (enter(arrive(**PHONE), teacher) for _ in range(2))
    lesson = register(teacher)["assignment"]["lesson"]
    frames = []
    neighbour.page.on("websocket", lambda socket: socket.on("framereceived", lambda it: frames.append(it)))
    neighbour.page.reload()
    reach_the_hand_in(student, "王小明")

    teacher.page.goto("about:blank")
    student.press("Hand in anyway")
    shows(student, "#hand-in-room", "Sending it to your teacher")
    expect(student.button("Save the file")).to_be_visible()
    student.page.reload()
    shows(student, "#hand-in-room", "Sending it to your teacher")
    go_offline(student)
    teacher.page.goto(marks)
    shows(teacher, "#room", "0/")
    student.context.set_offline(False)
    shows(student, "#hand-in-room", "Your teacher has your hand-in")
    shows(teacher, "#room", "1/2 handed in")
    teacher.press("Show the table")
    has_rows(teacher, "王小明 0 0 0")
    teacher.page.locator("#hand-in-files").set_input_files(file("ada.txt", code_of("Ada").encode()))
    teacher.press("Ada")
    follow(teacher, "Replay")
    teacher.sees_view("trace")
    choose(teacher, "Take the assignment off the phones")
    expect(neighbour.page.locator("#assigned")).to_be_hidden()
    assert any("Week 3" in frame for frame in frames)
    assert not any(re.search("FRONTIER-|showing", frame) for frame in frames)

    # While it is being presented, the teacher can set it too.
    teacher.open(f"/graph?lesson={lesson}")
    choose(teacher, "Set this assignment")
    follow(student, "Back to the room")
    shows(student, "#assigned", "Your teacher has your hand-in")
