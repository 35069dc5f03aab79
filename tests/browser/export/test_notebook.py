"""`show`, in a real Jupyter kernel, and then its output in a browser."""

from jupyter_client.manager import run_kernel
from playwright.sync_api import expect

from tests.server import ROOT

OWN = """
class Doubling:
    start = 1
    def moves(self, n): return [("add", n + 1, 1), ("double", n * 2, 1)] if n < 10 else []
    def is_goal(self, n): return n == 10
show(Doubling(), algorithm="bfs", step=99)
"""


def test_one_call_shows_a_search_inline(visitor):
    def output_of(cell):
        messages = []
        kernel.execute_interactive(cell, output_hook=messages.append, timeout=120)
        return next(each["content"] for each in messages if each["msg_type"] in ("execute_result", "error"))

    with run_kernel(cwd=ROOT) as kernel:
        named = output_of("from webapp.notebook import show\nshow('rabbit', holes=5, algorithm='bfs')")
        raced = output_of("import solver\nshow(solver.build('graph'), algorithm='bfs', versus='astar')")
        own, bad = output_of(OWN), output_of("show('rabbit', holes='many')")
    assert bad["ename"] == "BadInput" and "holes" in bad["evalue"]
    assert len(named["data"]["text/plain"]) < 100

    visitor.page.set_content("".join(each["data"]["text/html"] for each in (named, raced, own)))
    rabbit, race, doubling = (visitor.page.frame_locator("iframe").nth(at) for at in range(3))
    expect(rabbit.locator("main[data-view=watch]")).to_be_visible()
    before = rabbit.locator("#caption").inner_text()
    rabbit.get_by_role("button", name="Step", exact=True).click()
    expect(rabbit.locator("#caption")).not_to_have_text(before)
    expect(race.locator("#caption")).to_contain_text("BFS against A*")
    expect(doubling.locator("#caption")).to_contain_text("4 moves")
