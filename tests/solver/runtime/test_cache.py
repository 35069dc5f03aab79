"""Many askers, one build: in threads, and in greenlets that were patched in after the cache was made."""

import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier, Event

import pytest
from cachetools import LRUCache

from solver.runtime.cache import SharedCache
from solver.runtime.pace import pacing
from tests.server import ROOT

ASKERS = 6


def ask_together(cache, *, abandoned=0):
    """No build ends until everybody else is waiting for it. Returns the builds begun, and the answers."""
    builds, all_waiting = [], Barrier(ASKERS, timeout=60)

    def build(word):
        builds.append(word)
        if len(builds) == 1:
            all_waiting.wait()
        if len(builds) <= abandoned:
            raise InterruptedError
        return word.upper()

    def ask(_):
        first_breath = [all_waiting.wait]  # On a busy machine it takes more, with nobody else at the barrier.
        with pacing(lambda states: len(builds) == 1 and first_breath and first_breath.pop()()):
            try:
                return loud("hen")
            except InterruptedError:
                return "abandoned"

    loud = SharedCache(build, cache)
    with ThreadPoolExecutor(ASKERS) as pool:
        answers = sorted(pool.map(ask, range(ASKERS)))
    return len(builds), answers


@pytest.mark.parametrize("cache", [{}, LRUCache(1, getsizeof=len)], ids=["kept", "too large to keep"])
def test_all_who_ask_at_once_share_one_build(cache):
    assert ask_together(cache) == (1, ["HEN"] * ASKERS)


def test_when_a_builder_is_abandoned_the_next_takes_over():
    assert ask_together({}, abandoned=2) == (3, ["HEN"] * (ASKERS - 2) + ["abandoned"] * 2)


def test_a_waiter_can_be_abandoned_and_other_keys_do_not_wait():
    begun, finish = Event(), Event()

    def build(word):
        begun.set()
        return word == "quick" or finish.wait(60)

    def leave(states):
        raise InterruptedError

    ready = SharedCache(build, {})
    with ThreadPoolExecutor() as pool:
        builder = pool.submit(ready, "slow")
        begun.wait(60)
        with pacing(leave), pytest.raises(InterruptedError):
            assert ready("quick")
            ready("slow")
        finish.set()
    assert builder.result() is True


GREENLETS = """
import time
from solver.runtime.cache import SharedCache

builds = []
slow = SharedCache(lambda: builds.append(time.sleep(0.01)), {})

import gevent.monkey
gevent.monkey.patch_all()
gevent.joinall([gevent.spawn(slow) for _ in range(30)], raise_error=True)
print(len(builds))
"""


def test_greenlets_share_a_cache_that_was_made_before_gevent_patched_anything():
    assert subprocess.check_output([sys.executable, "-c", GREENLETS], cwd=ROOT, text=True) == "1\n"
