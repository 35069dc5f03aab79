from datetime import date, datetime, timezone

import pytest
from playwright.sync_api import expect

from solver.coach import best
from solver.instances.daily import puzzle_for
from tests.browser.visitor import PHONE

MONDAY = date(2026, 1, 5)


def at(visitor, *time):
    visitor.page.clock.set_fixed_time(datetime(*time, tzinfo=timezone.utc))


@pytest.mark.site
def test_a_day_is_won_marked_and_copied_and_the_next_has_not_come(arrive):
    visitor = arrive(**PHONE, timezone_id="Pacific/Auckland")
    page, puzzle = visitor.page, puzzle_for(MONDAY)
    at(visitor, 2026, 1, 4, 12)  # Still Sunday in London.
    page.goto("/daily?date=2026-01-06")
    expect(visitor.problem).to_contain_text("That day has not come yet")
    expect(page.locator("#date")).to_have_text("Monday 5 January")
    expect(page.get_by_role("button", name="Tuesday 6 January")).to_be_disabled()
    page.get_by_role("link", name="Play").tap()
    for move in best(puzzle).moves:
        visitor.pauses()
        page.locator(f"[data-choice='{move}']").tap()
        visitor.is_at("moves=")
    expect(page.locator("#outcome")).to_have_text("Perfect!")
    visitor.button("See my calendar").tap()
    expect(page.locator("#days-solved")).to_have_text("1 day solved")
    expect(page.locator("#result")).to_contain_text(
        "★ The best possible, without help My week: ★ · · · · · ·"
    )
    expect(page.locator("#again")).to_be_hidden()
    assert visitor.accessibility_faults() == []
    page.get_by_role("button", name="Sunday 4 January").tap()
    expect(page.locator("#day h2")).to_have_text(str(puzzle_for(date(2026, 1, 4)).title))
    expect(page.locator("#result")).to_be_hidden()


def test_a_date_on_another_puzzle_counts_for_nothing(visitor):
    visitor.open("/rabbit?holes=3&daily=2026-01-05")
    visitor.is_at("^(?!.*daily)")
    visitor.press("Check hole 2", "Check hole 2")
    expect(visitor.button("Next level")).to_be_visible()
    assert "frontier:daily" not in visitor.page.evaluate("Object.keys(localStorage).join()")


def test_a_missed_puzzle_and_a_missed_question_are_offered_until_they_are_right(visitor):
    page, offers = visitor.page, visitor.page.locator("#again a")
    visitor.open("/rabbit?holes=3")
    visitor.press("Give up")
    visitor.is_at("review=1")
    visitor.open("/graph?edges=S-A,S-B,A-G&mode=quiz&algorithm=bfs&convention=standard&answers=rr")
    page.locator(".options button:has([data-state=B])").click()
    visitor.is_at("answers=rrx")
    page.goto("/daily")
    expect(offers).to_contain_text(["Be the algorithm: 1 question", "3 holes Not solved yet"])
    offers.first.click()
    visitor.is_at("answers=ss")
    page.locator(".options button:has([data-state=A])").click()
    visitor.is_at("answers=ssr")
    for left in ["Solved with help"], []:
        page.goto("/daily")
        expect(offers).to_have_count(1)
        offers.click()
        visitor.press("Check hole 2", "Check hole 2")
        expect(page.locator("#outcome")).to_have_text("Perfect!")
        page.goto("/daily")
        expect(page.locator("#day h2")).not_to_be_empty()
        expect(offers.locator(".muted")).to_have_text(left)
