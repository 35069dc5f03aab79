"""The grid, the tiles and the laboratory."""

import pytest
from playwright.sync_api import expect

from solver.puzzles.grid.gardens import GARDENS
from tests.browser.visitor import PHONE


def drag(page, start, end):
    page.mouse.move(*start)
    page.mouse.down()
    page.mouse.move(*end, steps=4)
    page.mouse.up()


def middle(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def test_walls_are_painted_by_mouse_and_keys_and_the_search_follows(visitor):
    page = visitor.page
    visitor.open("/grid?mode=draw&grid=...../S...G/.....")
    visitor.reads("Best possible: 4 steps")
    x, y = middle(page.locator("#grid-editor"))
    drag(page, (x, y), (x, y - 400))
    visitor.is_at(r"grid=\.\.x\.\./S\.x\.G/\.\.\.\.\.")
    visitor.reads("Best possible: 6 steps")
    visitor.keys("ArrowDown", "ArrowDown", " ")
    visitor.reads("Impossible")
    assert visitor.accessibility_faults() == []
    visitor.press("Undo")
    visitor.reads("Best possible: 6 steps")
    visitor.press("Play")
    visitor.sees_view("play")
    visitor.keys("ArrowUp", "ArrowRight", "ArrowRight")
    visitor.reads("There is a wall at 2,0.")


def test_the_robot_is_fooled_and_the_two_floods_show_why(visitor):
    page = visitor.page
    visitor.open("/grid")
    visitor.press("Fool the robot")
    visitor.reads("Tap the grass")
    assert visitor.accessibility_faults() == []
    visitor.open("/grid?mode=fool&garden=1&walls=6,1/5,2/5,3")
    visitor.reads("A detour of 4 earns three stars")
    rows = GARDENS[0].grid.split("/")
    expect(page.locator("#instance")).to_have_text(f"{len(rows[0])} by {len(rows)}")
    visitor.press("See how it searched")
    visitor.sees_view("compare")
    expect(page.locator(".rival .board canvas")).to_have_count(2)


def test_zooming_out_is_offered_only_while_part_of_the_grid_is_out_of_sight(arrive):
    visitor = arrive(**PHONE)
    visitor.open("/grid?grid=open:200x120:5")  # Play begins close to the robot.
    visitor.button("Show all of the grid").tap()
    expect(visitor.page.locator(".steering button:visible")).to_have_text(["+"])
    visitor.button("Zoom in").tap()
    expect(visitor.page.locator(".steering button:visible")).to_have_text(["Show all", "−", "+"])


def test_a_tile_slides_under_a_finger_or_an_arrow(visitor):
    visitor.open("/tiles?board=0,1,3,2")
    x, y = middle(visitor.button("Slide tile 1"))
    drag(visitor.page, (x, y), (x + 60, y))
    drag(visitor.page, (x, y), (x - 100, y))
    visitor.is_at("moves=1$")
    visitor.keys("ArrowUp")
    visitor.reads("Solved: 2 slides")


def test_with_no_goal_in_reach_the_plot_says_why_it_is_empty(visitor):
    visitor.open("/grid?grid=S.x./..xG&mode=lab")
    expect(visitor.page.locator(".plot")).to_contain_text("no true cost to plot")


@pytest.mark.site
def test_an_exercise_is_done_by_hand_and_its_wrong_turn_is_watched(visitor):
    page = visitor.page
    visitor.open("/graph?edges=S-A:1,S-B:4,A-B:2,B-G:6")
    visitor.press("More", "Laboratory")
    expect(page.locator(".consistent")).to_contain_text("Consistent: no move")
    page.get_by_label("Exercise").select_option("wrong")
    visitor.reads("Not yet.")
    page.get_by_label("Estimate at A").fill("12")
    page.keyboard.press("Enter")
    visitor.reads("Done! Its route costs 10, and the cheapest costs 9.")
    expect(page.locator(".callout")).to_have_text("At A, the estimate is 12, but the true cost to go is 8.")
    assert visitor.accessibility_faults() == []
    page.get_by_role("slider").fill("1")
    visitor.is_at("weight=0.25")
    visitor.reads("Not yet.")
    page.get_by_role("slider").fill("7")
    page.locator(".wrong button").click()
    visitor.sees_view("watch")
    visitor.is_at("step=2")
    expect(page.locator(".settings-named:visible")).to_contain_text("× 2")
