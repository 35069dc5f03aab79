"""A file with two readings gets buttons wherever it is given, and no answer until one is pressed."""

from playwright.sync_api import expect

from tests.browser.settings.test_uploads import attach
from tests.browser.settings.test_your_own import Form

FLIGHTS = "from,to,flight,fare\nS,A,101,3\nA,G,202,4\nS,G,6,90"
WALLED_BY_ZEROS = b"0000000\n0S11110\n0101010\n0111G10\n0000000"


def test_the_form_gives_no_answer_until_a_column_is_chosen(visitor):
    visitor.expects_error("400")
    form = Form(visitor, "/graph")
    form.choose("Paste")
    form.field("Paste it here").fill(FLIGHTS)
    expect(visitor.button("Take “flight” as the cost")).to_be_visible()
    form.submit()
    expect(form.notice).to_contain_text("Which is meant?")
    assert visitor.accessibility_faults() == []
    visitor.press("Take “fare” as the cost")
    expect(form.dialog).to_contain_text("Left out: “flight”.")
    form.submit()
    form.opens("edges=S-A:3,A-G:4,S-G:90")


def test_typed_text_has_the_same_buttons_and_keeps_its_choice(visitor):
    visitor.expects_error("400")
    visitor.open("/graph?mode=draw&edges=S-G")
    text = visitor.page.locator("#stage textarea")
    text.fill(FLIGHTS)
    expect(visitor.button("Take “fare” as the cost")).to_be_visible()
    visitor.press("Take “fare” as the cost")
    visitor.is_at("edges=S-A:3,A-G:4,S-G:90")
    text.fill(FLIGHTS + "9")
    visitor.is_at("S-G:909")


def test_a_grid_opened_while_drawing_is_asked_about(visitor):
    visitor.expects_error("400")
    visitor.open("/grid?mode=draw")
    before = visitor.link()
    attach(visitor.page.locator("main"), WALLED_BY_ZEROS)
    told = visitor.page.locator(".toolbox .told")
    expect(told).to_contain_text("Which is meant?")
    assert visitor.link() == before
    told.get_by_role("button", name="0 is a wall").click()
    expect(told).to_contain_text("7 by 5")
    assert visitor.link() != before
