"""Rooms as a school meets them: a whole class, a restarted browser, and more than one server process."""

import sys
from contextlib import contextmanager
from functools import partial
from math import ceil
from pathlib import Path
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

from tests.browser.classroom.rooms.actions import (
    Crowd,
    bars,
    check,
    choose,
    close_room,
    enter,
    fits_projectors,
    open_room,
    register,
    shows,
    tally,
)
from tests.browser.profiles import USUAL
from tests.browser.visitor import PHONE, Visitor, launch
from tests.caller import until
from tests.school import School, needs, status
from tests.server import ROOT


@pytest.mark.parametrize("size", [40, 300])
def test_a_whole_class_is_counted_and_fits_on_the_wall(visitor, size):
    teacher = open_room(visitor, "/rabbit?holes=12&projector=1")
    with Crowd(teacher.url, teacher.code, size) as crowd:
        choose(teacher, "Show the code")
        crowd.send(lambda number: {})
        shows(teacher, "#joined", f"{size} students have joined")
        fits_projectors(teacher)
        teacher.press("Begin")

        choose(teacher, "Ask for a vote")
        shows(teacher, "#room", "voted")
        round_ = register(teacher)["vote"]["round"]
        crowd.send(lambda number: {"round": round_, "option": str(number % 4 + 1)})
        shows(teacher, "#room", f"{size}/{size} voted")
        teacher.press("Reveal the votes")
        assert tally(teacher) == [size // 4, 0, size // 4, size // 4, size // 4, 0]
        rows = [f"Check hole {hole}" for hole in (2, 11, 1, 3, 4)] + ["7 others"]
        expect(teacher.page.locator("#room-tally li span")).to_have_text(rows)
        fits_projectors(teacher)

        choose(teacher, "Set as a challenge")
        teacher.press("Reveal the costs")
        task = register(teacher)["challenge"]["task"]
        sweep = ",".join(map(str, [*range(2, 12), *range(11, 1, -1)]))
        result = {"round": task["round"], "ticket": task["ticket"], "claimed": 0, "helped": 0}
        crowd.send(lambda n: result | {"moves": "1," * (n % 10) + sweep if n % 10 < 9 else "1"})
        shows(teacher, "#finished", f"{size} of {size} finished")
        counts = [str(size // 10 * tenths) for tenths in (1, 1, 1, 1, 1, 4, 1)]
        expect(teacher.page.locator("#costs strong")).to_have_text(counts)
        fits_projectors(teacher)

        pages, names = ceil(size / 12), teacher.page.locator("#finishers button:visible")
        shows(teacher, ".pager", f"1 of {pages}")
        seen = names.locator("span").all_inner_texts()
        for page in range(2, pages + 1):
            teacher.page.keyboard.press("PageDown")
            shows(teacher, ".pager", f"{page} of {pages}")
            seen += names.locator("span").all_inner_texts()
        assert len(seen) == len(set(seen)) == size
        expect(teacher.button("Next names")).to_be_disabled()
        expect(names.last).to_contain_text("Gave up")
        teacher.press("Previous names")
        shows(teacher, ".pager", f"{pages - 1} of {pages}")
        teacher.page.locator("#costs button").first.click()
        expect(names.first).to_contain_text("20 days")


@contextmanager
def started(browser, profile, url, **options):
    """A visitor in a browser process of their own, which keeps its profile on disk and quits afterwards."""

    start = partial(browser.browser_type.launch_persistent_context, profile, base_url=url, **USUAL | options)
    context = launch(SimpleNamespace(chromium=SimpleNamespace(launch=start)))
    visitor = Visitor(SimpleNamespace(new_page=lambda *_, **__: context.pages[0]), url, **options)
    try:
        yield visitor
    finally:
        context.close()
    assert visitor.faults == []


def test_a_room_outlives_the_teachers_browser_and_the_students(browser, server, tmp_path):
    @contextmanager
    def both():
        with (
            started(browser, tmp_path / "laptop", server.url) as teacher,
            started(browser, tmp_path / "phone", server.url, **PHONE) as student,
        ):
            yield teacher, student

    with both() as (teacher, student):
        open_room(teacher, "/rabbit?holes=5")
        name = enter(student, teacher).page.locator("#nickname").inner_text()
        choose(teacher, "Set as a challenge")
        student.sees_view("play")
        student.press("Give up")
        bars(teacher, "Gave up1")
        student.press("Restart")
        check(student, 2, 3, 4)
        student.is_at("moves=2,3,4")

    with both() as (teacher, student):
        for visitor in (teacher, student):
            visitor.page.goto("/")
            visitor.page.get_by_role("link", name="Back to room").click()
        teacher.is_at("holes=5")
        bars(teacher, "Gave up1")
        student.is_at("moves=2,3,4")
        check(student, 4, 3, 2)
        expect(teacher.page.locator("#finishers button:visible")).to_have_text([f"{name}6 days, helped"])
        shows(teacher, "#finished", "1 of 1 finished")


@needs("redis-server")
def test_a_room_spans_two_processes_until_it_is_closed(arrive, tmp_path):
    with School(ROOT, tmp_path) as school:
        school.start_redis()
        school.start_processes(str(Path(sys.executable).parent))
        until(lambda: all(status(url) == "ok" for url in school.urls))
        first, second = (SimpleNamespace(url=url) for url in school.urls)
        teacher = open_room(arrive(first))
        student = enter(arrive(second, **PHONE), teacher)
        choose(teacher, "Ask for a vote")
        check(student, 2)
        shows(teacher, "#room", "1/1 voted")
        teacher.press("Reveal the votes")
        assert tally(student) == [1, 0, 0, 0]
        choose(teacher, "Set as a challenge")
        student.sees_view("play")
        check(student, 2, 3, 3, 2)
        bars(teacher, "4 days★ best1")

        student.page.goto("/join")
        teacher.press("Close")
        close_room(teacher)
        expect(teacher.page.locator("#room")).to_have_count(0)
        student.page.goto(f"/join/{teacher.code}")
        student.reads("has closed this room")
        for visitor in (teacher, student):
            visitor.page.close()  # Before their servers go.
