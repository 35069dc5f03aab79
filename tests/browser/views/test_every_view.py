"""Every view of every puzzle, in each setting. A new view or puzzle is covered by being listed.

All are opened. Work is done in each kind of view on one puzzle, or with FRONTIER_WALKS set, on all of them.
"""

import os
from random import Random

from playwright.sync_api import expect

from solver import PUZZLES
from tests.browser.classroom.rooms.actions import enter, open_room
from tests.browser.views.checks import (
    every_view,
    go,
    phone_follows,
    run,
    spy_on,
    stage_is_painted,
    still_has,
    visit_another_tab,
    work_of,
)
from tests.browser.visitor import PHONE

FIRST, SECOND, *_ = PUZZLES


def tour(visitor, setting, page_for=lambda puzzle: None):
    """Opens each view, in the page of the puzzle that `page_for` gives. Yields the work done, if any."""
    views = every_view(visitor)
    worked_in = {view["folder"]: view for view in Random(setting).sample(views, len(views))}.values()
    loaded = None
    for view in views:
        if (wanted := page_for(view["address"]["puzzle"])) != loaded:
            visitor.open(f"/{wanted}")
            loaded = wanted
        go(visitor, view["address"])
        stage_is_painted(visitor)
        yield do_some_work(visitor) if view in worked_in or "FRONTIER_WALKS" in os.environ else None


def do_some_work(visitor):
    """Two presses of the clicker, a stroke on whatever is drawn on, and a line in whatever is typed in."""
    page = visitor.page
    for _ in range(2):  # A search's first step leaves the board at the start.
        opened = work_of(visitor)
        run(visitor, "async () => void (await APP).view.forward()")
    for drawing in page.locator("main:has(#redo) [role=application] > canvas").all():
        box = drawing.bounding_box()
        for across in 0.4, 0.5, 0.6:
            page.mouse.click(box["x"] + box["width"] * across, box["y"] + box["height"] * 0.4)
        visitor.finds(lambda: work_of(visitor)["place"] != opened["place"])
    for text in page.locator("#stage textarea:visible").all():
        text.fill(f"Here-There:7\n{text.input_value()}")
        text.blur()
        visitor.finds(lambda: work_of(visitor)["subject"] != opened["subject"])
    return work_of(visitor)


def test_alone_each_view_opens_and_keeps_its_work_through_a_reload(visitor):
    visitor.open(f"/{FIRST}")
    for work in filter(None, tour(visitor, "alone", lambda puzzle: puzzle)):
        visitor.page.reload()
        still_has(visitor, work)


def test_in_a_page_of_another_puzzle_each_view_opens_and_keeps_its_work_through_another_tab(visitor):
    visitor.open(f"/{FIRST}")
    for work in filter(None, tour(visitor, "guest", lambda puzzle: SECOND if puzzle == FIRST else FIRST)):
        visit_another_tab(visitor)
        still_has(visitor, work)


def test_as_a_slide_each_view_shows_what_was_added(visitor):
    page = visitor.page
    visitor.open(f"/{FIRST}")
    slides = []
    for number, work in enumerate(tour(visitor, "slide")):
        slides.append(work or work_of(visitor))
        page.locator("#add-slide").dispatch_event("click")
        page.locator("#adding[open] [name=says]").fill(f"Slide {number}")
        page.locator("#adding .primary").dispatch_event("click")
        expect(page.locator("#adding")).to_be_hidden()

    page.goto("/lessons/.mine")
    page.get_by_role("link", name="Teach").click()
    for number, work in enumerate(slides):
        print(work)
        if number:
            visitor.keys("PageDown")
        expect(page.locator("#lesson-says")).to_have_text(f"Slide {number}")
        visitor.sees_view(work["place"]["mode"])
        still_has(visitor, {part: work[part] for part in ("subject", "state")})


def test_led_in_a_room_each_view_reaches_the_phone(arrive):
    teacher = open_room(arrive(), f"/{SECOND}")
    phone = enter(arrive(**PHONE), teacher)
    spy_on(phone)
    for _ in tour(teacher, "room"):
        phone_follows(phone, teacher)
