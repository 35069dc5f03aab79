from playwright.sync_api import expect

EXERCISE = "/graph?edges=S-A:1,S-B:4,A-B:2,A-C:5,B-C:2,B-D:7,C-D:3,C-G:7,D-G:2&estimates=S:7,A:8,B:1,C:4,D:2"


def test_a_parameter_is_set_in_the_page_and_each_side_keeps_its_own(visitor):
    page = visitor.page
    visitor.open(f"{EXERCISE}&mode=watch&algorithm=dls&depth=2")
    expect(page.locator("#choose-algorithm optgroup")).to_have_count(3)
    visitor.press("End")
    visitor.reads("The depth limit of 2 cut it off at B, C, A, D.")
    page.get_by_label("depth").fill("3")
    page.keyboard.press("Enter")
    visitor.is_at("depth=3")
    visitor.sees_view("watch")
    visitor.press("End")
    visitor.reads("Found a route")
    assert visitor.accessibility_faults() == []

    visitor.open(f"{EXERCISE}&mode=compare&algorithm=beam&versus=beam")
    page.get_by_label("width").first.fill("1")
    page.keyboard.press("Enter")
    visitor.reads("Beam search (width 1) against Beam search (width 2)")
    visitor.open(f"{EXERCISE}&mode=watch&algorithm=beam&beam=0&step=4")
    expect(visitor.problem).to_contain_text("beam must be a whole number from 1")
    expect(page.get_by_label("width")).to_have_value("2")


def test_a_teacher_picks_the_order_in_their_key(visitor):
    visitor.open(f"{EXERCISE}&mode=watch&algorithm=astar")
    visitor.press("Code", "Change the rules (CS188)")
    expect(visitor.page.get_by_label("S, B, A, C, D, G")).to_be_checked()
    visitor.page.get_by_label("S, B, A, B, C, C, C, B, D, G").check()
    visitor.press("Use these rules")
    visitor.is_at("convention=paths")


def test_solve_my_graph_opens_empty_and_then_on_the_last_graph(visitor):
    page, text = visitor.page, visitor.page.locator("#graph-text")
    page.goto("/")
    visitor.press("Homework and code")
    page.get_by_role("link", name="Solve my graph").click()
    visitor.is_at(r"^(?!.*romania)(?!.*own=).*convention=school")
    text.fill("S-A, S-B, A-B, B-G")
    visitor.is_at("A-B")
    visitor.open("/graph?mode=draw")
    assert "convention" not in visitor.link()
    page.goto("/")
    visitor.press("Homework and code")
    page.get_by_role("link", name="Solve my graph").click()
    visitor.is_at("A-B")
    page.locator("#step-through").click()
    expect(page.locator(".names-rules")).to_have_text("Change the rules (School)")


def test_a_graph_typed_over_the_classic_follows_school_and_a_link_does_not(visitor):
    visitor.open("/graph?mode=watch")
    expect(visitor.page.locator(".names-rules")).to_have_text("Change the rules (CS188)")
    visitor.press("Draw or type")
    visitor.page.locator("#graph-text").fill("S-A, A-G")
    visitor.is_at("convention=school")
