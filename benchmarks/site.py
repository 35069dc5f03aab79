"""The static site from a plain file server, in headless Chromium, beside the real server."""

from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter

import psutil
from playwright.sync_api import Browser, Page, sync_playwright

from benchmarks import Row
from benchmarks.page import MEGABYTE
from tests.browser.site.server import Site
from tests.browser.visitor import launch
from tests.server import Server

_LONGEST_FRAME = """() => {
  let last = performance.now();
  window.longestFrame = 0;
  const frame = (now) => {
    window.longestFrame = Math.max(window.longestFrame, now - last);
    last = now;
    requestAnimationFrame(frame);
  };
  requestAnimationFrame(frame);
}"""


def _timed(action: Callable[[], object]) -> tuple[float, float]:
    """Seconds, and those of the pages' own CPU, which a busy machine does not lengthen."""

    def cpu() -> dict[int, float]:
        children = psutil.Process().children(recursive=True)
        facts = (child.as_dict(["pid", "cmdline", "cpu_times"]) for child in children)
        pages = (each for each in facts if "--type=renderer" in " ".join(each["cmdline"] or ()))
        return {each["pid"]: sum(each["cpu_times"][:2]) for each in pages}

    before, began = cpu(), perf_counter()
    action()
    return perf_counter() - began, sum(now - before.get(pid, 0) for pid, now in cpu().items())


def _row(work: str, most: float, times: tuple[float, float]) -> Row:
    return f"site: {work}", f"{most} s", "{:.1f} s ({:.1f} s of CPU)".format(*times), times[0] <= most


def _new_page(browser: Browser, url: str) -> Page:
    page = browser.new_page(base_url=url, viewport={"width": 1280, "height": 720})
    page.set_default_timeout(120_000)
    return page


def _visit(browser: Browser, site: Site) -> list[Row]:
    page = _new_page(browser, site.url)

    def first_move() -> None:
        page.goto("/rabbit")
        page.click('main[data-view] [data-choice="2"]')
        page.wait_for_selector("#moves li")

    def show(link: str, view: str) -> None:
        page.click(link)
        page.wait_for_selector(f"main[data-view={view}]")

    cold = _timed(first_move)
    sent = site.sent
    view = _timed(lambda: show("[data-mode=watch]", "watch"))
    page.goto("/")
    page.hover("[data-puzzle=maze]")  # The wait for the home page itself is no part of the change.
    puzzle = _timed(lambda: show("[data-puzzle=maze]", "play"))
    again = _timed(first_move)
    page.close()
    return [
        (
            "site: a first visit, from a server that compresses nothing",
            "9 MB",
            f"{sent / MEGABYTE:.1f} MB",
            sent <= 9 * MEGABYTE,
        ),
        _row("the first move answered, with nothing cached", 8, cold),
        _row("the first move answered, on a later page", 8, again),
        _row("a change of view", 1, view),
        _row("a change of puzzle, from the home page", 1, puzzle),
    ]


def _search(browser: Browser, url: str) -> tuple[float, float]:
    """Seconds for BFS on 8 players, and the longest frame meanwhile in milliseconds."""
    page = _new_page(browser, url)
    page.goto("/handkerchief?mode=watch&step=1&hide=none")
    page.get_by_text("Step 1", exact=True).wait_for()
    page.evaluate(_LONGEST_FRAME)
    (seconds,) = page.evaluate(Path(__file__).with_name("page.js").read_text(), "stream")
    longest = page.evaluate("window.longestFrame")
    page.close()
    return seconds, longest


def measure() -> list[Row]:
    with (
        TemporaryDirectory() as root,
        Site(Path(root)) as site,
        Server() as server,
        sync_playwright() as playwright,
    ):
        browser = launch(playwright)
        rows = _visit(browser, site)
        (served, usual), (alone, longest) = (_search(browser, host.url) for host in (server, site))
    return [
        *rows,
        (
            "site: BFS on 8 players",
            "3 times the server's time",
            f"{alone / served:.1f} times ({alone:.0f} s against {served:.0f})",
            alone <= 3 * served,
        ),
        (
            "site: the longest frame meanwhile",
            "twice the server's page's",
            f"{longest:.0f} ms against {usual:.0f}",
            longest <= 2 * usual,
        ),
    ]
