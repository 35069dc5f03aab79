"""The whole queue can be read."""

import pytest
from playwright.sync_api import expect


def test_a_long_queue_opens_a_helping_at_a_time_and_stays_open(visitor):
    page = visitor.page
    chips, more = page.locator(".queue-line li"), page.get_by_title("Show more of the queue")
    visitor.open("/maze?mode=watch&step=300")
    visitor.finds("document.querySelector('.place').textContent", "Step 300")
    waiting = chips.count() + int(more.inner_text())
    assert 120 < waiting <= 240
    for shown in 60, 120, waiting:
        visitor.aims()
        more.click()
        expect(chips).to_have_count(shown)
    expect(more).to_be_hidden()
    expect(visitor.button("Show only the front")).to_be_focused()
    assert visitor.accessibility_faults() == []
    visitor.is_at("queue=all")
    visitor.reloads()
    expect(chips).to_have_count(60)
    visitor.press("Show only the front")
    assert chips.count() <= 12


@pytest.mark.parametrize(("width", "height"), [(1280, 720), (1024, 768)])
def test_the_slide_that_speaks_of_children_in_the_queue_shows_them(arrive, width, height):
    visitor = arrive(viewport={"width": width, "height": height})
    visitor.open("/handkerchief?lesson=handkerchief&slide=6.1&projector=1")
    visitor.reads("so far is the least in the queue")
    children = visitor.page.locator(".just-queued")
    expect(children).to_have_count(4)
    for child in children.all():
        expect(child).to_be_in_viewport(ratio=1)
