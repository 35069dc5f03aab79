"""The searches that one page has under way. Any of them can be thrown away and made again."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

import gevent

from solver import BadInput
from webapp.recording import Recording

SLOTS = 2  # Compare shows two searches at once.
IDLE_SECONDS = 120


@dataclass
class _Run:
    number: int
    recording: Recording | None = None
    in_use: bool = False
    expiry: "gevent.Greenlet[[], Any] | None" = None

    def free(self) -> None:
        self.recording = None
        self.stay()

    def stay(self) -> None:
        if self.expiry:
            self.expiry.kill(block=False)
            self.expiry = None


class Runs:
    """A page numbers its runs upward, so a message that was overtaken can be told from a new one."""

    def __init__(self) -> None:
        self._slots = [_Run(0) for _ in range(SLOTS)]

    @property
    def recordings(self) -> list[Recording]:
        return [run.recording for run in self._slots if run.recording]

    @contextmanager
    def using(self, slot: int, number: int, have: int, begin: Callable[[], Recording]) -> Iterator[Recording]:
        """The run's recording, no further on than `have`. It is freed when it ends, fails or idles."""
        self.drop(slot, number - 1)
        run = self._slots[slot]
        if run.number != number:
            raise BadInput("replaced", "A newer search has replaced this one.")
        if run.in_use:
            raise BadInput("busy", "This search is still working on the last request.")
        run.in_use = True
        run.stay()
        try:
            if not run.recording or run.recording.expanded > have:
                run.recording = begin()
            recording = run.recording
            yield recording
        except BaseException:
            run.free()
            raise
        finally:
            run.in_use = False
        if recording.search.outcome or run is not self._slots[slot]:
            run.free()
        else:
            run.expiry = gevent.spawn_later(IDLE_SECONDS, run.free)

    def drop(self, slot: int, number: int) -> None:
        """End this run and all before it, even if their first pull has yet to arrive."""
        if self._slots[slot].number <= number:
            self._slots[slot].free()
            self._slots[slot] = _Run(number + 1)

    def close(self) -> None:
        for slot in range(SLOTS):
            self.drop(slot, 2**53)
