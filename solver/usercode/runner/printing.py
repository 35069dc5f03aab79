"""A search is called hundreds of times, so it gets no keyboard, no pauses and a screen of its own."""

import io
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from .faults import InputRequested

MOST_KEPT = 60_000


class _Screen(io.StringIO):
    def write(self, text: str) -> int:
        super().write(text[: max(MOST_KEPT - self.tell(), 0)])
        return len(text)

    def close(self) -> None:
        """It has yet to be read."""

    def reconfigure(self, **settings: object) -> None:
        """Files written for Windows often begin by asking for UTF-8."""


class _Keyboard(io.StringIO):
    def readline(self, *size: Any) -> Any:
        raise InputRequested

    read = readlines = __next__ = readline


@contextmanager
def captured() -> Iterator[io.StringIO]:
    screen, before = _Screen(), (sys.stdin, sys.stdout, sys.stderr, time.sleep)
    sys.stdin, sys.stdout, sys.stderr, time.sleep = _Keyboard(), screen, screen, lambda seconds: None
    try:
        yield screen
    finally:
        sys.stdin, sys.stdout, sys.stderr, time.sleep = before
