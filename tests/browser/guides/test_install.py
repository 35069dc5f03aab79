"""Installed outside the checkout, `frontier` serves working pages."""

import subprocess
import sys
import venv

import pytest
from playwright.sync_api import expect

from tests.browser.export.test_saved_page import offline
from tests.server import Server


def run(*command, cwd):
    return subprocess.run(command, cwd=cwd, check=True, stdout=subprocess.PIPE, text=True).stdout


def as_wheel(source):
    run(sys.executable, "-m", "build", "--outdir", "../dist", cwd=source)  # By way of the source archive.
    return str(next(source.parent.glob("dist/*.whl")))


def as_git_url(source):
    author = ["-c", "user.name=Test", "-c", "user.email=test@example.com"]
    for step in (["init"], ["add", "."], [*author, "commit", "-m", "Copy"]):
        run("git", *step, cwd=source)
    return f"git+{source.as_uri()}"


@pytest.mark.parametrize("package", [as_wheel, as_git_url])
def test_an_installed_frontier_serves_working_pages(package, source, tmp_path, arrive, browser):
    venv.create(tmp_path / "home")
    programs = tmp_path / "home" / ("Scripts" if sys.platform == "win32" else "bin")
    pip = [sys.executable, "-m", "pip", "--python", programs / "python"]
    run(*pip, "install", "--quiet", "--no-compile", package(source), cwd=tmp_path)
    source.rename(tmp_path / "gone")

    run(programs / "frontier", "export", "/graph?algorithm=astar", "-o", "demo.html", cwd=tmp_path)
    demo, faults = offline(browser, tmp_path / "demo.html")
    demo.click("main[data-view] [data-do=end]")
    expect(demo.locator("#caption")).to_contain_text("Best possible: 418 km")
    demo.close()
    assert faults == []

    with Server([programs / "frontier"], cwd=tmp_path) as server:
        visitor = arrive(server)
        visitor.open("/ladder?begin=cold&end=warm&mode=watch")
        visitor.press("End")
        visitor.reads("Best possible: 4 moves")
        visitor.open("/rabbit?lesson=rabbit&lang=zh-Hans")
        assert visitor.page.locator("#title").inner_text() == "猎人抓兔子"
        visitor.page.close()
