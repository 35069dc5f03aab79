"""Long work takes turns, so that one search never holds up everybody else."""

from collections.abc import Iterator
from contextlib import contextmanager
from time import perf_counter

import gevent

from solver.pace import pacing

TURN = 0.005


@contextmanager
def taking_turns() -> Iterator[None]:
    due = perf_counter() + TURN

    def give_way(states: int) -> None:
        nonlocal due
        if perf_counter() > due:
            gevent.sleep(0.001)  # sleep(0) would not let the sockets be read.
            due = perf_counter() + TURN

    with pacing(give_way):
        yield
