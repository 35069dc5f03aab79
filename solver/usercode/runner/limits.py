"""Stopping code that will not stop, without ending its process. Counting lines repeats on any machine."""

import sys
import threading
import time
from types import FrameType
from typing import Any

from .files import sources

_CLOCK_EVERY = 256  # Lines.
# A test then gets 200,000 lines, where a right search runs at most a few thousand. With many more, an endless
# one that copies its routes takes too long to be stopped.
_LINES_A_SECOND = 500_000
_WAIT = threading.Condition.wait.__code__


class Endless(BaseException):
    """It is no Exception, so that the user's own handlers let it by."""


class Stuck(BaseException):
    """It is waiting on an empty queue.Queue, which nothing will ever fill."""


class Clock:
    """The processor's time. For a mark, which must be the same on any machine, lines stand in for that."""

    counts_lines = False
    lines = 0

    def seconds(self) -> float:
        return self.lines / _LINES_A_SECOND if self.counts_lines else time.process_time()


clock = Clock()


class LineLimit:
    """While it is on, the user's code may run so many lines, for so much of the processor's time."""

    def __init__(self, most_lines: int, seconds: float) -> None:
        self.lines = 0
        self._most_lines, self._seconds = most_lines, seconds

    def __enter__(self) -> None:
        self._threads, self._tracer = threading.active_count(), sys.gettrace()
        self._due = clock.seconds() + self._seconds
        sys.settrace(self._on_call)

    def __exit__(self, *error: object) -> None:
        sys.settrace(self._tracer)

    def _on_call(self, frame: FrameType, event: str, argument: Any) -> Any:
        code = frame.f_code
        if code is _WAIT and frame.f_locals["timeout"] is None and threading.active_count() <= self._threads:
            raise Stuck
        return self._on_line if code.co_filename in sources else None

    def _on_line(self, frame: FrameType, event: str, argument: Any) -> None:
        self.lines += 1
        if self.lines % _CLOCK_EVERY:
            return
        clock.lines += _CLOCK_EVERY
        if self.lines > self._most_lines or clock.seconds() > self._due:
            raise Endless
