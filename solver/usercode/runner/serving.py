"""The child's life: answer one call after another, within limits, until the parent lets go."""

import faulthandler
import io
import os
import signal
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from time import monotonic, process_time, sleep
from types import ModuleType
from typing import Any

from . import files, wire
from .faults import Fault, InputRequested, fault_at, fault_of

MOST_PRINTED = 4000  # Bytes, in one child's life.
_TICK = 0.04


def _wall_seconds(seconds: float) -> float:
    """A limit counts the processor's time, so that a busy computer is no fault. This allows for sleeping."""
    return 2 + 2 * seconds


class _Terminal(io.RawIOBase):
    """What the user's code has for a keyboard and a screen."""

    def __init__(self) -> None:
        self.unsent = b""
        self.total = 0

    def readable(self) -> bool:
        return True

    def writable(self) -> bool:
        return True

    def close(self) -> None:
        """`exit()` would close it, and so would a wrapper that is thrown away."""

    def readinto(self, buffer: Any) -> int:
        raise InputRequested

    def write(self, data: Any) -> int:
        self.unsent += bytes(data[: max(MOST_PRINTED - self.total, 0)])
        self.total += len(data)
        return len(data)


class Server:
    def __init__(self, job: ModuleType, at_birth: set[str], parent: int, memory: int) -> None:
        self._job, self._at_birth, self._parent, self._memory = job, at_birth, parent, memory
        self._calls, self._answers = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
        self._nowhere = os.open(os.devnull, os.O_RDWR)
        for stream in 0, 1, 2:
            os.dup2(self._nowhere, stream)
        self._terminal = _Terminal()
        sys.stdin = io.TextIOWrapper(io.BufferedReader(self._terminal), "utf-8")
        self._screen = io.TextIOWrapper(io.BufferedWriter(self._terminal), "utf-8", "replace", "\n")
        sys.stdout = sys.stderr = self._screen
        self._answering = threading.Lock()
        self._due: tuple[float, float] | None = None
        self._sources_sent = 0

    def serve(self) -> None:
        if sys.platform == "linux":  # Here one huge request can be refused, before the watch would see it.
            import resource

            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_DATA, (3 * self._memory, 3 * self._memory))
        threading.Thread(target=self._watch, args=_gauges(self._parent), daemon=True).start()
        module, wire.ask_caller = None, self._ask_caller
        while True:
            function, arguments, seconds = wire.receive(self._calls)
            self._allow(seconds)
            value = fault = None
            try:
                if module:
                    value = getattr(self._job, function)(module, *arguments)
                else:
                    path, sources = arguments
                    files.sources.update(sources)
                    module = files.load(Path(path), self._at_birth, getattr(self._job, "execute", None))
            except BaseException as error:
                fault = fault_of(error)
            with suppress(ValueError):  # Their code has closed it.
                self._screen.flush()
            faulthandler.cancel_dump_traceback_later()
            with self._answering:
                self._due = None
                self._answer(value, fault)

    def _allow(self, seconds: float) -> None:
        # Inside one long operation, such as 9**9**9, no Python runs to keep watch. This needs none.
        faulthandler.dump_traceback_later(_wall_seconds(seconds) + 1, file=self._nowhere, exit=True)
        self._due = process_time() + seconds, monotonic() + _wall_seconds(seconds)

    def _ask_caller(self, question: Any) -> Any:
        faulthandler.cancel_dump_traceback_later()
        with self._answering:
            left, self._due = self._due[0] - process_time() if self._due else 0, None
            wire.send(self._answers, (question,))
        reply = wire.receive(self._calls)
        self._allow(max(left, 0))
        return reply

    def _answer(self, value: Any, fault: Fault | None, is_last: bool = False) -> None:
        terminal = self._terminal
        printed, terminal.unsent = terminal.unsent.decode(errors="replace"), b""
        sources = dict(list(files.sources.items())[self._sources_sent :])
        self._sources_sent += len(sources)
        wire.send(self._answers, (value, fault, is_last, sources, printed, terminal.total > MOST_PRINTED))

    def _watch(self, is_awaited: Callable[[], bool], memory: Callable[[], int]) -> None:
        """Code that is past a limit cannot be trusted to stop, so say where it is and end the process."""
        try:
            while is_awaited():
                sleep(_TICK)
                is_full = self._due and memory() > self._memory
                with self._answering:
                    if self._due and (is_full or process_time() > self._due[0] or monotonic() > self._due[1]):
                        frame = sys._current_frames()[threading.main_thread().ident or 0]
                        self._answer(None, fault_at("memory" if is_full else "time", frame), is_last=True)
                        return
        finally:
            leave()


def leave() -> None:
    """Without waiting for any threads of the user's, and with any processes that they started."""
    if sys.platform != "win32":
        os.killpg(os.getpid(), signal.SIGKILL)
    os._exit(0)


def _gauges(parent: int) -> tuple[Callable[[], bool], Callable[[], int]]:
    """Whether the parent lives, and the memory in use. The user's own Python may have no psutil."""
    try:
        import psutil

        me, other = psutil.Process(), psutil.Process(parent)
    except (ImportError, AttributeError):
        first_parent = os.getppid()
        return lambda: os.getppid() == first_parent, lambda: 0
    return lambda: other.status() != psutil.STATUS_ZOMBIE, lambda: me.memory_info().rss
