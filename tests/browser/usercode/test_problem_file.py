import sys

from playwright.sync_api import expect

from solver.usercode.examples import path_of
from tests.browser.visitor import PHONE
from tests.server import Server


def test_the_page_follows_each_save_and_keeps_its_place(arrive, tmp_path):
    path, jugs = tmp_path / "mine.py", path_of("jugs").read_text("utf-8")
    path.write_text(jugs.replace("(0, 0)", "[0, 0]"), "utf-8")
    with Server((sys.executable, "-m", "webapp", "open", str(path))) as server:
        visitor = arrive(server)
        page = visitor.page
        notice, board = page.locator("#open-file"), page.locator("[data-panel=board] canvas").first
        page.goto("/open")
        expect(notice).to_contain_text("mine.py, line 9: A state cannot be or hold a list")

        path.write_text(jugs, "utf-8")
        visitor.sees_view("play")
        visitor.press("fill 5", "5 to 3")
        expect(board).to_have_accessible_name("The state is “(3, 2)”.")

        path.write_text(jugs.replace("WANTED in state", "<b>wanted"), "utf-8")
        expect(notice).to_contain_text("return <b>wanted")
        assert visitor.accessibility_faults() == []
        visitor.press("empty 3")
        expect(board).to_have_accessible_name("The state is “(0, 2)”.")

        path.write_text(jugs.replace("(0, 0)", "(1, 0)"), "utf-8")
        expect(board).to_have_accessible_name("The state is “(0, 3)”.")
        expect(notice).to_be_hidden()

        visitor.open("/yours?mode=watch&step=2")
        visitor.reads("“(3, 0)”")
        path.write_text(jugs.replace("3, 5, 4", "2, 5, 4"), "utf-8")
        visitor.reads("“(2, 0)”")
        visitor.is_at("step=2")
        page.close()


def test_an_example_is_read_and_then_won_on_a_phone(arrive):
    visitor = arrive(**PHONE)
    page = visitor.page
    page.goto("/")
    page.get_by_role("button", name="More puzzles").tap()
    visitor.aims()
    page.get_by_role("button", name="Puzzles in Python").tap()
    page.locator(".examples li", has_text="The bridge").get_by_role("link", name="Read").tap()
    expect(page.locator(".source")).to_contain_text("def moves(state):")
    assert page.evaluate("document.documentElement.scrollWidth") == 390
    assert visitor.accessibility_faults() == []
    page.get_by_role("link", name="Play").tap()
    visitor.sees_view("play")
    visitor.press("rabbit+dog", "rabbit", "pig+turtle", "dog", "rabbit+dog")
    expect(page.locator("#outcome")).to_have_text("Perfect!")
    visitor.reads("17 minutes")
