import csv
from pathlib import Path

from playwright.sync_api import expect

EXERCISE = "/graph?edges=S-A:1,S-B:4,A-B:2,A-C:5,B-C:2,C-G:3"


def choose(visitor, **rules):
    visitor.press("More", "My course")
    for name, value in rules.items():
        visitor.page.locator(f"#course [name={name}]").select_option(value)


def test_a_course_goes_with_the_person_and_leaves_links_alone(visitor):
    page, named = visitor.page, visitor.page.locator(".names-rules")
    visitor.open("/ladder?mode=watch&step=2&hide=none")
    expect(named).to_be_hidden()
    choose(visitor, convention="cs188")
    expect(page.locator("#course p[aria-live]").first).to_contain_text("In BFS, two states never tie.")
    assert visitor.accessibility_faults() == []
    visitor.press("Use these rules")
    expect(named).to_have_text("Change the rules (CS188)")
    expect(page.locator(".listing")).to_contain_text("If it was taken before, drop it.")
    for tab in "Play", "Compare", "Watch":
        visitor.press(tab)
        visitor.sees_view(tab.lower())
        visitor.is_at("convention=cs188")
    page.locator("#instance").click()
    page.locator("#settings li button").first.click()
    visitor.is_at(r"^(?!.*begin=hit&end=cog).*convention=cs188")
    visitor.sees_view("watch")
    visitor.press("More")
    page.get_by_role("link", name="Print a worksheet").click()
    expect(page.locator(".task")).to_contain_text("Rules: CS188")

    visitor.open("/ladder?mode=watch&hide=none")
    expect(named).to_be_hidden()
    visitor.press("Be the algorithm")
    visitor.sees_view("quiz")
    assert "convention" not in visitor.link()
    page.goto("/")
    page.get_by_role("link", name="Word ladder").click()
    visitor.press("Watch")
    expect(page.get_by_text("Rules: CS188.")).to_be_visible()


def test_another_courses_answer_is_recognised_and_the_quiz_goes_on(visitor):
    page = visitor.page
    visitor.open(f"{EXERCISE}&mode=quiz&algorithm=dfs&convention=standard&answers=rr")
    page.locator(".options button").first.click()
    expect(page.locator(".elsewhere")).to_contain_text("That is right under other rules: School.")
    visitor.press("Use those rules")
    visitor.is_at("convention=school")
    expect(page.locator(".progress")).to_have_text("Question 4 of 9: 3 right")
    choose(visitor, convention="cs188")
    visitor.press("Use these rules")
    expect(page.locator(".progress")).to_have_text("Question 3 of 5: 2 right")
    choose(visitor, convention="aima")
    visitor.press("Use these rules")
    expect(page.locator(".progress")).to_have_text("Question 4 of 9: 2 right")


def test_the_table_follows_the_step_and_the_trace_is_saved(visitor):
    page = visitor.page
    visitor.open(f"{EXERCISE}&mode=watch&algorithm=dijkstra&step=1")
    visitor.press("Table")
    row = page.locator(".labels tbody tr").nth(1)
    expect(row.locator("> *")).to_have_text(["B", "", "", "4", "S"])
    visitor.press("Step", "Step")
    expect(row.locator("> *")).to_have_text(["B", "3", "3", "4 3", "S A"])
    expect(row.locator("s")).to_have_text(["4", "S"])
    visitor.is_at("table=1")
    assert visitor.accessibility_faults() == []

    visitor.press("More", "Export")
    page.locator("#exporting select").select_option(label="The trace of Dijkstra, as CSV")
    with page.expect_download() as saved:
        page.get_by_role("link", name="Save as a file").click()
    rows = csv.DictReader(Path(saved.value.path()).read_text("utf-8-sig").splitlines())
    assert [(row["Take"], row["g"]) for row in rows][1:] == list(zip("SABCG", "01358", strict=True))

    page.goto(f"/worksheet{EXERCISE}&algorithm=dijkstra")
    expect(page.locator(".key .labels tbody tr").nth(1).locator("> *")).to_have_text(
        ["B", "3", "3", "4 3", "S A"]
    )
    expect(page.locator(".labels[data-blank] tbody tr").nth(1).locator("> *")).to_have_text(
        ["B", "", "", "", ""]
    )


def test_compare_says_where_two_courses_part_and_its_pairs_fit(arrive):
    visitor = arrive(viewport={"width": 1280, "height": 720})
    page = visitor.page
    visitor.open("/rabbit?mode=compare&projector=1")
    link = page.get_by_role("link", name="A* in two courses")
    link.click()
    expect(link).to_have_attribute("aria-current", "true")
    visitor.press("End")
    expect(page.locator(".results tbody th")).to_have_text(["A* (AIMA)", "A* (CS188)"])
    expect(page.locator(".parting")).to_contain_text("already expanded")
    visitor.press("Go to step 5, where they differ")
    visitor.reads("Step 5: here they first differ.")
    assert page.locator(".pairs").evaluate("pairs => pairs.scrollHeight <= pairs.clientHeight")
