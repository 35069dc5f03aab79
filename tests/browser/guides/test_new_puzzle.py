"""docs/new-puzzle.md, followed to the letter. Step 3 is built as the puzzle "doubling3", and so on, side by
side in one copy of the project, so that each tool has to run only once."""

import re
import subprocess
import sys

from playwright.sync_api import expect

from tests.server import ROOT, Server

LISTING = re.compile(r"^`(\S+)`:\n\n```(\w+)\n(.*?)^```", re.DOTALL | re.MULTILINE)


def changed(text, diff):
    for place in diff.split("@@\n"):
        lines = place.splitlines(keepends=True)
        old, new = ("".join(line[1:] for line in lines if line[0] != other) for other in "+-")
        assert not old or text.count(old) == 1, old
        text = text.replace(old, new) if old else text + new
    return text


def follow_the_guide(source):
    """Returns the files that it wrote."""
    files, written = {}, []
    _, *steps = (ROOT / "docs/new-puzzle.md").read_text("utf-8").split("\n## ")
    for number, step in enumerate(steps, 1):
        for path, language, listing in LISTING.findall(step):
            files[path] = changed(files[path], listing) if language == "diff" else listing
        for path, text in files.items():
            written.append(path.replace("doubling", f"doubling{number}"))
            (source / written[-1]).write_text(text.replace('"doubling"', f'"doubling{number}"'), "utf-8")
        if number > 1:
            registry = source / "solver/puzzles/__init__.py"
            imported = f"from solver.puzzles.doubling{number} import Doubling as Step{number}\n"
            listed = re.sub(r"(_KINDS.* = \[)", rf"\1Step{number}, ", registry.read_text("utf-8"))
            registry.write_text(imported + listed, "utf-8")
    for built in "static/vendor", "node_modules":
        (source / built).symlink_to(ROOT / built)
    return written


def passes(source, *command):
    done = subprocess.run(command, cwd=source, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def test_every_step_passes_the_checks(source):
    written = follow_the_guide(source)
    modules, scripts = ([path for path in written if path.endswith(kind)] for kind in (".py", ".js"))
    first = "import solver, solver.puzzles.doubling1 as first; print(solver.solve(first.Doubling()).cost)"
    assert passes(source, sys.executable, "-c", first) == "4\n"
    for tool in ["ruff", "check"], ["ruff", "format", "--check"], ["mypy", "--follow-imports=silent"]:
        passes(source, sys.executable, "-m", *tool, *modules)
    passes(source, "node_modules/.bin/biome", "ci", "--vcs-enabled=false", *scripts)
    passes(source, "node_modules/.bin/eslint", *scripts)
    passes(source, "node_modules/.bin/tsc")
    # Every test that is asked of each registered puzzle.
    asking = [path for path in source.glob("tests/*/test_*.py") if "PUZZLES" in path.read_text("utf-8")]
    assert " passed" in passes(source, sys.executable, "-m", "pytest", "-qx", "-k", "doubling", *asking)


def test_a_puzzle_works_in_every_view_with_and_without_its_pieces(source, arrive):
    follow_the_guide(source)
    with Server(cwd=source) as server:
        visitor = arrive(server)
        page = visitor.page
        page.goto("/")
        expect(page.locator("[data-puzzle^=doubling] canvas")).to_have_count(7)
        page.get_by_role("button", name="More puzzles").click()
        visitor.aims()
        page.locator("[data-puzzle=doubling2]").click()
        visitor.sees_view("play")
        visitor.press("Hint", "double", "double", "add", "double")
        expect(page.locator("[data-panel=board] canvas").first).to_have_accessible_name("The state is “10”.")
        assert visitor.accessibility_faults() == []
        visitor.open("/doubling2?mode=watch&algorithm=bfs&step=2")
        expect(page.locator("[data-panel=queue]").get_by_role("img", name="“3”")).to_be_visible()
        visitor.open("/doubling2?mode=quiz&algorithm=bfs")
        expect(page.locator('.options [data-state="1"]')).to_be_visible()
        page.goto("/worksheet/doubling2")
        expect(page.locator(".key").get_by_role("img", name="“10”").first).to_be_visible()

        visitor.open("/doubling8?goal=5")
        visitor.press("Hint")
        visitor.reads("Work back from 5")
        visitor.press("Double", "Double", "Add one")
        visitor.reads("3 sums")
        visitor.open("/doubling8?goal=100&mode=compare&algorithm=astar&versus=bidirectional")
        visitor.press("End")
        visitor.reads("8 sums")
        page.close()
