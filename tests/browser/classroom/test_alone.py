"""A lesson with no teacher, and the path of /learn."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.visitor import PHONE
from webapp.lessons.loader import ready_made

CHAPTERS = ready_made().chapters
DARK_BUTTONS = """[...document.querySelectorAll("button, .button")]
  .filter(it => it.checkVisibility({ visibilityProperty: true }))
  .filter(it => getComputedStyle(it).backgroundColor === getComputedStyle(document.body).color)
  .map(it => it.textContent)"""
MISSED = "import('/static/js/progress/lessons.js').then(it => it.missedSlides().map(it => it.href))"


def slide_of(chapter, task):
    """The address of a chapter's first task of that kind."""
    number, slide = next(it for it in enumerate(CHAPTERS[chapter].slides, 1) if it[1].task == task)
    return f"/{slide.frames[0].address['puzzle']}?lesson={chapter}&slide={number}&alone=1"


def offers_only(visitor, *labels):
    visitor.finds(DARK_BUTTONS, list(labels))


def choose(visitor, label):
    visitor.aims()
    visitor.page.locator(".guide-options").get_by_role("button", name=label, exact=True).click()


@pytest.mark.site
def test_a_newcomer_takes_the_first_chapter_and_is_led_on(arrive):
    visitor = arrive(**PHONE)
    page, verdict = visitor.page, visitor.page.locator(".guide-verdict")
    page.goto("/learn")
    assert visitor.accessibility_faults() == []
    page.get_by_role("link", name="Begin", exact=True).click()
    expect(visitor.button("Skip this")).to_be_visible()
    offers_only(visitor)
    visitor.press("cot", "dot", "dog")
    offers_only(visitor, "Continue")
    visitor.press("Continue")

    choose(visitor, "dog")
    expect(verdict).to_contain_text("A move changes only one letter.")
    visitor.reloads()
    expect(verdict).to_contain_text("Not quite.")
    assert visitor.accessibility_faults() == []
    choose(visitor, "dot")
    expect(verdict).to_contain_text("Right! Where you are in a puzzle is called a state.")

    page.get_by_role("link", name="All the chapters").click()
    page.get_by_role("link", name="Continue: Play a puzzle").click()
    visitor.is_at("slide=2.1")
    visitor.press("Continue", "Continue", "Skip this", "Continue", "Finish")
    expect(page.locator("#screen h2")).to_have_text("You have reached the end")
    expect(page.locator("#screen")).to_contain_text("Tasks skipped: 1")
    visitor.press("Go back to a skipped task", "sum", "hum", "hut", "hat", "Continue", "Continue", "Finish")
    expect(page.locator("#screen h2")).to_have_text("Chapter 1 of 8 is done")
    expect(page.locator("#screen")).to_contain_text("Right at the first try: 1 of 3.")
    assert visitor.accessibility_faults() == []
    visitor.press("Next chapter: Nearest first (BFS)")
    expect(page.locator(".guide-says")).to_contain_text("Turn “hit” into “cog”")

    # The question that was missed is asked afresh, and then no more.
    skipped, question = page.evaluate(MISSED)
    page.goto(question)
    choose(visitor, "dot")
    visitor.press("Finish")
    offers_only(visitor, "Back to today's puzzle")
    assert page.evaluate(MISSED) == [skipped]


def test_a_longer_route_is_not_the_optimum_and_an_address_cannot_do_a_task(visitor):
    page = visitor.page
    visitor.open(slide_of("learn-bfs", "optimum") + "&moves=hot,hog,cog")
    visitor.press("hot", "dot", "dog", "cog")
    offers_only(visitor, "Retry that move")
    visitor.reloads()
    visitor.press("Retry that move", "hog", "cog")
    offers_only(visitor, "Continue")

    visitor.press("Continue")
    visitor.sees_view("watch")
    visitor.press("Step")
    expect(page.locator(".guide-says")).to_contain_text("That is called expanding")
    visitor.press("End")
    offers_only(visitor, "Continue")
    visitor.press("Continue")
    visitor.is_at(r"step=2(&|$)")


def test_the_quiz_and_the_laboratory_answer_their_tasks_and_the_path_has_an_end(visitor):
    page = visitor.page
    visitor.open(slide_of("learn-astar", "quiz"))
    expect(page.locator("#guide.arrived.open")).to_be_attached()
    while page.locator("[data-panel=question]").is_visible():
        visitor.press("Show the answer")
    offers_only(visitor, "Continue")
    visitor.press("Continue")
    page.locator("#lab-hand input[name=A]").fill("9")  # With no Enter, as on a phone's number pad.
    offers_only(visitor, "Continue")
    visitor.reloads()
    expect(page.locator("#lab-hand input[name=A]")).to_have_value("9")

    for name in CHAPTERS:
        page.evaluate(
            'key => localStorage.setItem(key, \'{"version":1,"finished":true}\')', f"frontier:learn:{name}"
        )
    page.goto(re.sub(r"slide=\d+", "slide=end", visitor.link()))
    expect(page.locator("#screen h2")).to_have_text("You have finished every chapter!")
    offers_only(visitor, "Try today's puzzle")


def test_a_teacher_makes_a_task_which_keeps_its_settings_in_a_file(visitor, tmp_path):
    page = visitor.page
    visitor.open("/graph?mode=watch&algorithm=dijkstra&step=3")
    visitor.press("More", "Add to my lesson")
    page.get_by_label("Or set a task").select_option("quiz")
    visitor.press("Add this slide")
    page.goto("/lessons/.mine")
    page.get_by_role("link", name="Take it alone").click()
    visitor.reads("You are Dijkstra.")
    page.go_back()

    page.locator("[name=task]").select_option("order")
    page.get_by_label("Use it as").select_option("homework")
    page.get_by_label("Each student gets a puzzle of their own").uncheck()
    page.get_by_label("Marks").fill("0")
    page.keyboard.press("Tab")
    with page.expect_download() as saved:
        visitor.press("Save as a file")
    saved.value.save_as(tmp_path / "mine.toml")
    page.evaluate("localStorage.clear()")
    page.reload()
    page.locator("#lesson-file").set_input_files(tmp_path / "mine.toml")
    expect(page.locator("[name=task]")).to_have_value("order")
    expect(page.get_by_label("Use it as")).to_have_value("homework")
    expect(page.get_by_label("Marks")).to_have_value("0")
    expect(page.get_by_label("Each student gets a puzzle of their own")).not_to_be_checked()
