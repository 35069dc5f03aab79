import pytest
from playwright.sync_api import expect


@pytest.mark.parametrize(
    ("pair", "rows", "verdict"),
    [
        (
            "BFS against Dijkstra",
            ["BFS 42 6 334 368 No", "Dijkstra 40 6 407 356 Yes"],
            "cannot tell them apart",
        ),
        ("Dijkstra against A*", ["Dijkstra 96 9 247,606", "A* 96 9 14"], "14 by A*"),
        (
            "BFS against bidirectional",
            ["BFS 28 28 72,936", "Bidirectional BFS 28 28 920"],
            "Both found 28 roads",
        ),
        ("BFS against DFS", ["BFS 3 3", "DFS"], "BFS found the better route"),
        (
            "The classic mistake",
            ["BFS 6 6 37 21 Yes", "Mistaken BFS 12 12 215 107 No"],
            "The best route needs 9 on the left after ÷2",
        ),
    ],
)
def test_each_pair_is_one_click_and_ends_in_a_table(visitor, pair, rows, verdict):
    visitor.open("/rabbit?mode=compare")
    link = visitor.page.get_by_role("link", name=pair)
    link.click()
    expect(link).to_have_attribute("aria-current", "true")
    visitor.press("End")
    visitor.reads_in_the_end(verdict)
    shown = [" ".join(row.split()) for row in visitor.page.locator(".results tbody tr").all_inner_texts()]
    assert [row[: len(start)] for row, start in zip(shown, rows, strict=True)] == rows


def test_from_a_position_it_says_so(visitor):
    visitor.open("/handkerchief?players=5&mode=compare&moves=1,3&step=999")
    visitor.reads("Searching from here.")
    expect(visitor.page.locator(".ending").last).to_contain_text(
        "Searching from here. Best possible: 28 metres"
    )
    visitor.open("/handkerchief?players=5&mode=watch&moves=1,3&step=1&pick=1")
    expect(visitor.page.locator(".story")).to_contain_text("Route from the start (20 metres): 1, 3, 0")


@pytest.mark.site
def test_both_searches_keep_one_clock(visitor):
    visitor.open("/ladder?mode=compare&step=3")
    expanded = visitor.page.locator("[data-count=expanded]")
    expect(expanded).to_have_text(["3", "3"])
    visitor.press("Step", "Step")
    expect(expanded).to_have_text(["5", "4"])
    visitor.reads("Bidirectional BFS stopped at step 4. BFS is still searching.")


@pytest.mark.parametrize(
    "pair", ["algorithm=bfs&versus=forgetful", "algorithm=forgetful&versus=bidirectional"]
)
def test_the_mistake_leads_to_the_skip_that_lost_the_best_route(visitor, pair):
    visitor.open(f"/maze?start=4&target=11&mode=compare&{pair}&step=215")
    visitor.press("See the skip at step 9")
    visitor.sees_view("watch")
    # The best route goes +7 −5 ×3 ÷2 to 9, and needs +7 next. The 9 that was kept has just come by +7.
    visitor.reads(
        "Take the road ÷2. It is skipped: without its last road it looks like 9 on the left after +7"
    )
