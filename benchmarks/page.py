"""BFS on 8 players, from the real server to headless Chromium."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from statistics import median

import psutil
from playwright.sync_api import Browser, Page, sync_playwright

from benchmarks import Row
from benchmarks.searches import best_times, drain
from solver import build, solve
from tests.browser.visitor import launch
from tests.server import ROOT, Server

SCRIPT = Path(__file__).with_suffix(".js").read_text()
MEGABYTE = 10**6


@contextmanager
def _watching(browser: Browser, url: str, step: int = 0) -> Iterator[Page]:
    page = browser.new_page(viewport={"width": 1280, "height": 720})
    page.goto(f"{url}/handkerchief?mode=watch&step={step}&hide=none")  # Every panel, in any release.
    page.get_by_text(f"Step {step:,}", exact=True).wait_for(timeout=120_000)
    yield page
    page.close()


def _do(page: Page, task: str, script: str = SCRIPT) -> list[float]:
    return list(page.evaluate(script, task))


def _stream(browser: Browser, checkout: Path) -> tuple[float, float]:
    """Seconds from End to the last expansion, by the clock and on the server's processor."""
    script = (checkout / "benchmarks" / "page.js").read_text()  # Each knows its own page.
    with Server(cwd=checkout) as server, _watching(browser, server.url) as page:
        process = psutil.Process(server.process.pid)
        before = sum(process.cpu_times())
        (seconds,) = _do(page, "stream", script)
        return seconds, sum(process.cpu_times()) - before


def race(other: Path, rounds: int = 5) -> list[Row]:
    """Against another checkout, which runs its own server and page."""
    with sync_playwright() as playwright:
        browser = launch(playwright)
        turns = [(*_stream(browser, ROOT), *_stream(browser, other)) for _ in range(rounds)]
    ours, our_server, theirs, their_server = map(min, zip(*turns, strict=True))
    measured = (
        f"{theirs / ours:.2f}× ({ours:.1f} s against {theirs:.1f} s); "
        f"the server's processor, {their_server / our_server:.2f}× "
        f"({our_server:.1f} s against {their_server:.1f} s)"
    )
    return [("expansions that reach the page", "1.7× those of 2656a5a", measured, 1.7 * ours <= theirs)]


def _memory(browser: Browser, step: int) -> tuple[int, float, float]:
    """Paused at a step, on a fresh server: states seen, the server's bytes a state, and the page's bytes."""
    with Server() as server:
        process = psutil.Process(server.process.pid)
        with _watching(browser, server.url):
            before = process.memory_info().rss
        with _watching(browser, server.url, step) as page:
            states = int(page.inner_text("[data-count=seen]").replace(",", ""))
            tools = page.context.new_cdp_session(page)
            tools.send("HeapProfiler.collectGarbage")
            heap = tools.send("Runtime.getHeapUsage")
            held = heap["usedSize"] + heap["backingStorageSize"] + heap["embedderHeapUsedSize"]
            return states, (process.memory_info().rss - before) / states, held


def _memory_rows(browser: Browser, expansions: int) -> list[Row]:
    # Just short of the end, where the server would free the run.
    (few, few_each, few_held), (all_, each, held) = (
        _memory(browser, step) for step in (expansions // 16, expansions - 100)
    )
    return [
        (
            "memory on the server",
            "400 bytes a state, linear",
            f"{each:.0f} at {all_:,} states; {few_each:.0f} at {few:,}",
            max(each, few_each) <= 400,
        ),
        (
            "memory in the page",
            "100 MB, linear",
            f"{held / MEGABYTE:.0f} MB at {all_:,} states; {few_held / MEGABYTE:.0f} MB at {few:,}",
            held <= 100 * MEGABYTE,
        ),
    ]


def measure(released: Path | None) -> list[Row]:
    puzzle = build("handkerchief")
    expansions = solve(puzzle, "bfs").expanded
    with sync_playwright() as playwright, Server() as server:
        browser = launch(playwright)
        own, streamed = [], []
        for _ in range(3):
            own += best_times(partial(drain, puzzle), rounds=1)
            with _watching(browser, server.url) as page:
                streamed += _do(page, "stream")
        with _watching(browser, server.url) as page:
            display = median(_do(page, "idle"))
            frames = _do(page, "frames")
            page.get_by_role("button", name="Show whole tree").click()
            slowest = max(_do(page, "scrub"))
        memory = _memory_rows(browser, expansions)

    share = min(own) / min(streamed)
    # Frames come at whole multiples of the display's, give or take rounding.
    smooth = sum(gap < 2.1 * display for gap in frames) / len(frames)
    return [
        (
            "expansions that reach the page",
            "25% of the generator's rate; aim for 50%",
            f"{share:.0%} ({expansions / min(streamed):,.0f} a second against {expansions / min(own):,.0f})",
            share >= 0.25,
        ),
        (
            "frames while running and zooming",
            "95% within two display frames",
            f"{smooth:.1%} of {len(frames)}",
            smooth >= 0.95,
        ),
        ("scrub to a step already received", "100 ms", f"{slowest:.0f} ms at worst", slowest <= 100),
        *memory,
        *(race(released) if released else ()),
    ]
