"""A fresh server, and clients that behave as pages do. All of them end together."""

import random
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import partial
from itertools import count
from math import ceil
from time import perf_counter
from typing import Any

import gevent
import psutil
from gevent.pool import Group

from tests.caller import Caller, code
from tests.server import Server
from webapp.events.watch import LARGEST_BATCH

Reply = dict[str, Any]


def percentile(values: Iterable[float], share: float) -> float:
    ordered = sorted(values)
    return ordered[ceil(share * len(ordered)) - 1]


def together(jobs: Iterable[Callable[[], object]]) -> float:
    """Seconds until the last has ended."""
    began = perf_counter()
    gevent.joinall(list(map(gevent.spawn, jobs)), raise_error=True)
    return perf_counter() - began


class Page:
    """Asks again after "busy", as static/js/core/server.js does."""

    def __init__(self, url: str) -> None:
        self.caller = Caller(url)
        self.refusals = self.batches = self.endings = 0
        self._runs = count(1)

    def ask(self, event: str, /, **message: object) -> Reply:
        return self._reply_to(self.caller.send(event, **message), event, message)

    def _reply_to(self, number: int, event: str, message: Reply) -> Reply:
        delay = 0.2
        while code(reply := self.caller.reply_to(number)) == "busy":
            self.refusals += 1
            gevent.sleep(delay * random.uniform(0.5, 1.5))
            delay, number = min(2 * delay, 3), self.caller.send(event, **message)
        if code(reply):
            raise OSError(f"{event}: {reply['error']['text']}")
        return dict(reply)

    def pull(self, search: Reply, have: int = 0, steps: int = 10**7) -> Iterator[Reply]:
        """A new run's batches, from `have` to `steps` or to its end. It asks ahead, as a page does."""
        run, asked = {**search, "slot": 0, "run": next(self._runs)}, deque[tuple[int, str, Reply]]()

        def send(ahead: int) -> None:
            message = run | {"have": have, "want": min(steps - have, LARGEST_BATCH), "ahead": ahead}
            asked.append((self.caller.send("pull", **message), "pull", message))

        is_in_step = True
        while have < steps:
            if not asked:
                is_in_step = True
                send(ahead=0)
            if is_in_step and steps - have > 2 * LARGEST_BATCH:
                send(ahead=1)
            reply = self._reply_to(*asked.popleft())
            if not (is_in_step := reply.get("from") == have):
                continue
            have += reply["steps"]
            self.batches += 1
            self.endings += "ending" in reply
            yield reply
            if "ending" in reply:
                return

    def search(self, search: Reply, steps: int = 10**7) -> int:
        return sum(batch["steps"] for batch in self.pull(search, steps=steps))

    def lead(self) -> Reply:
        room = self.ask("room_open")
        self.ask("room_lead", token=room["token"])
        return room


class Stage:
    def __init__(self) -> None:
        # As if behind a proxy: otherwise every client on loopback would count as the teacher.
        self.server = Server(environment={"FRONTIER_PROXIES": "1", "FRONTIER_SECRET_KEY": "for this run"})
        self._pages: list[Page] = []
        self._group = Group()
        self._started: list[gevent.Greenlet[..., Any]] = []

    def page(self) -> Page:
        self._pages.append(Page(self.server.url))
        return self._pages[-1]

    def start(self, work: Callable[..., Any], *arguments: object) -> "gevent.Greenlet[..., Any]":
        self._started.append(self._group.spawn(work, *arguments))
        return self._started[-1]

    def restart(self) -> None:
        """So that nothing is built yet."""
        self.server.kill()
        self.server.start()

    @contextmanager
    def bystander(self) -> Iterator[tuple[list[float], list[float]]]:
        """Somebody plays meanwhile. Gives the seconds that each move took, and the server's MB after it."""
        move = partial(self.page().ask, "move", puzzle="rabbit", move="2")
        move()  # The first has the puzzle to build.
        delays, memory = [0.0], [self.megabytes()]

        def play() -> None:
            while True:
                began = perf_counter()
                move()
                delays.append(perf_counter() - began)
                memory.append(self.megabytes())
                gevent.sleep(0.02)

        playing = self.start(play)
        yield delays, memory
        playing.kill()

    @property
    def failures(self) -> int:
        return sum(greenlet.exception is not None for greenlet in self._started)

    def megabytes(self) -> float:
        return psutil.Process(self.server.process.pid).memory_info().rss / 1e6

    def __enter__(self) -> "Stage":
        self.server.start()
        return self

    def __exit__(self, *exception: object) -> None:
        self._group.kill()
        for page in self._pages:
            page.caller.vanish()
        self.server.kill()
