"""docs/new-puzzle.md, followed to the letter."""

import re
import shutil

from playwright.sync_api import expect

from tests.server import ROOT, Server


def test_a_fifth_puzzle_needs_only_what_the_guide_says(source, arrive):
    guide = (ROOT / "docs/new-puzzle.md").read_text()
    for path, listing in re.findall(
        r"^## [^\n]*`(\S+)`\n.*?^```\w+\n(.*?)^```", guide, re.DOTALL | re.MULTILINE
    ):
        (source / path).write_text(listing)
    registry = source / "solver/puzzles/__init__.py"
    registered = registry.read_text().replace("Handkerchief]", "Handkerchief, Doubling]")
    registry.write_text("from solver.puzzles.doubling import Doubling\n" + registered)
    shutil.copytree(ROOT / "static/vendor", source / "static/vendor")

    with Server(cwd=source) as server:
        visitor = arrive(server)
        visitor.page.goto("/")
        visitor.page.get_by_role("region", name="Doubling").get_by_role("link", name="Play").click()
        visitor.sees_view("play")
        visitor.press("Hint", "Double", "Double", "Add one", "Double")
        visitor.reads("4 moves")
        visitor.press("Watch")
        visitor.sees_view("watch")
        visitor.press("End")
        visitor.reads("Optimal: 4 moves")
        visitor.page.goto("/worksheet/doubling")
        expect(visitor.page.get_by_text("Get from 1 to 10").first).to_be_visible()
        visitor.page.close()
