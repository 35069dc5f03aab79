"""The largest search beside a class at play, beside a hundred like it, and runs that nobody comes back to."""

import random
from itertools import cycle
from statistics import median
from time import perf_counter

import gevent

from benchmarks import Row
from benchmarks.load.stage import Page, Stage, percentile
from solver import PUZZLES, build, solve
from tests.caller import LARGEST, MAZE, health, until

PLAY_SECONDS, CROWD_SECONDS = 30, 60


def _search_for_ever(page: Page) -> None:
    while True:
        page.search(LARGEST)


def players(stage: Stage) -> list[Row]:
    routes = {name: solve(build(name)).moves[len(build(name).opening) :] for name in PUZZLES}
    delays: list[float] = []
    refused = 0

    def play(page: Page, name: str) -> None:
        nonlocal refused
        while True:
            moves = page.ask("play", puzzle=name)["moves"]
            for move in routes[name]:
                gevent.sleep(random.uniform(0.25, 0.75))
                began, before = perf_counter(), page.refusals
                moves = page.ask("move", puzzle=name, moves=",".join(moves), move=move)["moves"]
                delays.append(1000 * (perf_counter() - began))
                refused += page.refusals - before
                page.ask("coach", puzzle=name, moves=",".join(moves), have=len(moves))

    searchers = [stage.page() for _ in range(4)]
    for page in searchers:
        stage.start(_search_for_ever, page)
    for _, name in zip(range(30), cycle(routes)):
        stage.start(play, stage.page(), name)
    gevent.sleep(PLAY_SECONDS)
    slow = percentile(delays, 0.95)
    return [
        (
            "30 playing while 4 run the largest search flat out",
            "95% of moves answered in 150 ms",
            f"95% of {len(delays):,} moves in {slow:.0f} ms (median {median(delays):.0f}, slowest "
            f"{max(delays):.0f}); {refused} told “busy”; {sum(page.batches for page in searchers):,} batches "
            "sent meanwhile",
            slow <= 150 and not refused and not stage.failures,
        )
    ]


def _seconds_for_maze(page: Page) -> float:
    began = perf_counter()
    page.search(MAZE)
    return perf_counter() - began


def crowd(stage: Stage) -> list[Row]:
    teacher = stage.page()
    teacher.lead()
    alone = median(_seconds_for_maze(teacher) for _ in range(3))
    pages = [stage.page() for _ in range(100)]
    for page in pages:
        stage.start(page.search, LARGEST)
    memory: list[float] = []
    crowded: list[float] = []

    def teach() -> None:
        while True:
            gevent.sleep(CROWD_SECONDS / 6)
            crowded.append(_seconds_for_maze(teacher))

    stage.start(teach)
    due = perf_counter() + CROWD_SECONDS
    while perf_counter() < due:
        memory.append(stage.megabytes())
        gevent.sleep(0.05)
    answered = sum(bool(page.batches or page.refusals) for page in pages)
    beside = median(crowded or [float("inf")])
    return [
        (
            "100 clients each start the largest search",
            "under 1.5 GB; each is served or told “busy”",
            f"{max(memory) / 1000:.2f} GB at most in {CROWD_SECONDS} s; "
            f"{sum(bool(page.batches) for page in pages)} were sent batches, "
            f"{sum(bool(page.refusals) for page in pages)} were told “busy”, "
            f"{sum(page.endings for page in pages)} reached the end, {stage.failures} failed",
            max(memory) < 1500 and answered == len(pages) and not stage.failures,
        ),
        (
            "the teacher runs the maze beside those 100",
            "never “busy”; at most twice as long as alone",
            f"{beside:.2f} s against {alone:.2f} s alone; {teacher.refusals} told “busy”",
            beside <= 2 * alone and not teacher.refusals,
        ),
    ]


def abandoned(stage: Stage) -> list[Row]:
    """Every other run is replaced by the next, whose client then vanishes in the middle of a request."""
    memory = []
    for _ in range(5):
        for _ in range(500):
            page = stage.page()
            page.search(MAZE, steps=2000)
            page.search(MAZE, steps=2000)
            page.caller.send("pull", **MAZE, slot=0, run=2, have=2000, want=20_000)
            page.caller.vanish()
        until(lambda: not health(stage.server.url)["connections"])
        memory.append(stage.megabytes())
    left = health(stage.server.url)["runs"]
    return [
        (
            "1,000 runs opened and abandoned, five times over",
            "memory stops growing",
            f"{', '.join(f'{each:.0f}' for each in memory)} MB after each 1,000; {left} runs left",
            memory[-1] - memory[1] < 3 and not left,
        )
    ]
