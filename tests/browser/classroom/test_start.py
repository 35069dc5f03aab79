"""The puzzle page fetches the scripts of lessons and rooms only when they are wanted, and loses no press."""

import re

from playwright.sync_api import expect

from tests.browser.classroom.rooms.actions import OFFLINE, go_offline

FETCHED = """[...new Set(performance.getEntriesByType("resource").flatMap(({ name }) =>
  name.match(/classroom.(lessons|alone|assignment|maker|rooms.teacher)./)?.[1] ?? []))]"""
TEACHER = "**/rooms/teacher/index.js"


def test_a_room_is_fetched_at_the_first_press_even_if_that_finds_no_connection(visitor):
    visitor.open("/rabbit")
    assert visitor.page.evaluate(FETCHED) == []
    go_offline(visitor)
    visitor.press("More", "Open a room")
    visitor.context.set_offline(False)
    expect(visitor.page.locator("#room-code")).to_have_text(re.compile(r"\d{4} \d{4}"))
    expect(visitor.page.locator("#room")).to_have_count(1)


def test_after_a_script_is_lost_the_page_is_loaded_again_and_the_button_works(visitor):
    visitor.expects_error(OFFLINE + "|ERR_FAILED")
    visitor.open("/rabbit?holes=5&moves=2")
    visitor.page.route(TEACHER, lambda route: route.abort(), times=1)
    with visitor.page.expect_navigation():
        visitor.press("More", "Open a room")
    visitor.sees_view("play")
    visitor.is_at("holes=5.*moves=2")
    visitor.press("More", "Open a room")
    expect(visitor.page.locator("#room-code")).to_be_visible()


def test_back_finds_a_lesson_that_this_page_has_never_fetched(visitor):
    visitor.open("/rabbit?lesson=rabbit")
    visitor.is_at("slide=1")
    visitor.page.click("[data-mode=compare]")
    visitor.sees_view("compare")
    visitor.page.click("#lesson-leave")
    visitor.finds(lambda: "lesson=" in visitor.page.url, False)
    visitor.page.reload()
    visitor.sees_view("compare")
    assert visitor.page.evaluate(FETCHED) == []
    visitor.page.go_back()
    visitor.page.click("#lesson-next")
    visitor.is_at(r"slide=(1\.1|2)")
    assert visitor.page.evaluate(FETCHED) == ["lessons"]
