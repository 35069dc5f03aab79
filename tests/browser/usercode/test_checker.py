import sys

from playwright.sync_api import expect

from tests.server import Server

EARLY = """
from heapq import heappop, heappush

def dijkstra(graph, start, goal):
    heap, done = [(0, [start])], set()
    while heap:
        cost, path = heappop(heap)
        if path[-1] == goal: return path
        if path[-1] not in done:
            done.add(path[-1])
            for child, step in graph[path[-1]].items():
                if child == goal: return path + [child]
                heappush(heap, (cost + step, path + [child]))
"""


def test_a_student_sees_where_a_search_goes_wrong_mends_it_and_watches_it(arrive, tmp_path):
    path = tmp_path / "mine.py"
    path.write_text(EARLY, "utf-8")
    with Server((sys.executable, "-m", "webapp", "open", str(path))) as server:
        visitor = arrive(server)
        page = visitor.page
        page.emulate_media(reduced_motion="no-preference")
        page.goto("/open")
        visitor.reads("Step 2: here they first differ.")
        expect(page.get_by_role("button", name="Run", exact=True)).to_be_visible()
        expect(page.locator(".parting")).to_contain_text("Yours takes G, but a correct search takes A.")
        expect(page.locator(".searches .fault")).to_contain_text(
            "tests for the goal when a state joins the queue"
        )
        assert visitor.accessibility_faults() == []
        visitor.press("Run")
        visitor.reads("Dijkstra (correct) found the better route")

        path.write_text(EARLY.replace("if child == goal: return path + [child]", ""), "utf-8")
        expect(page.locator(".verdicts .mark")).to_have_text("✓ Right")
        assert visitor.accessibility_faults() == []
        page.get_by_role("link", name="Roads and routes").click()
        visitor.sees_view("watch")
        visitor.press("End")
        visitor.reads("It returned a route: 418 km.")
        page.close()
