"""A user's file, loaded in a process of its own. That contains accidents. It is no sandbox."""

import os
import signal
import subprocess
import sys
import threading
import weakref
from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path
from time import monotonic
from typing import Any

import psutil

from solver.text import BadInput, say
from solver.uploads import LARGEST_FILE, check_size
from solver.usercode.errors import error_from, trouble_from
from solver.usercode.host import Ask
from solver.usercode.runner import wire
from solver.usercode.runner.faults import fault

SECONDS = 2.0
SECONDS_TO_LOAD = 4.0
MEMORY = 2**30
_START = Path(wire.__file__).with_name("start.py")
# Sets keep one order from run to run, and no window or pool of threads is opened.
_ENVIRONMENT = {
    "PYTHONHASHSEED": "0",
    "MPLBACKEND": "agg",
    "SDL_VIDEODRIVER": "dummy",
    "OMP_NUM_THREADS": "1",
}


def to_terminal(printed: str) -> None:
    """On standard error, where it cannot spoil an answer."""
    print(printed, end="", file=sys.stderr, flush=True)


def read_source(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(LARGEST_FILE + 1)
    except OSError as error:
        raise BadInput(
            "no-file", "Cannot read “{path}”: {why}.", path=str(path), why=str(error.strerror)
        ) from None
    check_size(path.name, len(data))
    return data


class Child:
    """`job` names a module of `solver.usercode.runner`, whose functions can be called.

    A child that passes a limit is ended. The next call starts another, from the files as they were first
    read. Under gevent, waiting for a child holds up nobody else.
    """

    def __init__(
        self,
        path: Path,
        job: str,
        on_print: Callable[[str], None] = to_terminal,
        sources: Mapping[str, bytes] | None = None,
        memory: int = MEMORY,
        python: str | None = None,
    ) -> None:
        self.path = path.resolve()
        self.sources = dict(sources or {str(self.path): read_source(path)})
        """Each of the user's files that has been read, by path, even if loading failed."""
        self._job, self._on_print, self._memory = job, on_print, memory
        self._python = python or sys.executable
        self._process: subprocess.Popen[bytes] | None = None
        self._is_flooded = False
        self._lock = threading.RLock()  # Made only now, so that under gevent it is gevent's.

    def __enter__(self) -> "Child":
        return self

    def __exit__(self, *error: object) -> None:
        self.close()

    def load(self, seconds: float = SECONDS_TO_LOAD) -> None:
        """Run the file, unless that is done, or raise BadInput. The first call does this by itself."""
        with self._lock:
            if self._process:
                return
            self._process = subprocess.Popen(
                [self._python, str(_START), self._job, str(os.getpid()), str(self._memory)],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                cwd=self.path.parent,
                env=os.environ | _ENVIRONMENT,
                start_new_session=True,  # Ctrl-C is for the parent.
            )
            self._end = weakref.finalize(self, _end, self._process)
            try:
                self._exchange("", (str(self.path), self.sources), seconds)
            except BaseException:
                self.close()
                raise

    def call(
        self, function: str, *arguments: Any, seconds: float = SECONDS, on_ask: Ask | None = None
    ) -> Any:
        """The job's `function(module, *arguments)`, or raises. `seconds` are the processor's.

        What goes each way is plain data: None, numbers, text and built-in collections, with no subclasses.
        `on_ask` answers any question that the job puts back.
        """
        with self._lock:
            self.load()
            return self._exchange(function, arguments, seconds, on_ask)

    def close(self) -> None:
        if self._process:
            self._process = None
            self._end()

    def _exchange(
        self, function: str, arguments: tuple[Any, ...], seconds: float, on_ask: Ask | None = None
    ) -> Any:
        process, began = self._process, monotonic()
        assert process and process.stdin and process.stdout
        try:
            wire.send(process.stdin, (function, arguments, seconds))
            while len(reply := wire.receive(process.stdout)) == 1 and on_ask:
                wire.send(process.stdin, on_ask(*reply))
            value, found, is_last, sources, printed, is_flooded = reply
        except BadInput:  # From `on_ask`, with the call only half done.
            self.close()
            raise
        except (EOFError, OSError, ValueError):
            self.close()
            code = "time" if monotonic() - began > seconds + 2 else "crash"
            raise trouble_from(fault(code, ()), self.path) from None
        except BaseException:  # Its answer would be taken for the next call's.
            self.close()
            raise
        if is_last:
            self.close()
        self.sources |= sources
        self._pass_on(printed, is_flooded)
        if found:
            raise error_from(found, self.path, self.sources)
        return value

    def _pass_on(self, printed: str, is_flooded: bool) -> None:
        if printed and not self._is_flooded:
            self._on_print(printed)
        if is_flooded and not self._is_flooded:
            self._is_flooded = True
            note = say("{file} prints a great deal. The rest is not shown.", file=self.path.name)
            self._on_print(f"\n{note}\n")


def _end(process: "subprocess.Popen[bytes]") -> None:
    """With any processes that it has started."""
    with suppress(OSError, psutil.Error):
        if sys.platform == "win32":
            for descendant in psutil.Process(process.pid).children(recursive=True):
                descendant.kill()
        else:
            os.killpg(process.pid, signal.SIGKILL)
    process.kill()
    for pipe in filter(None, (process.stdin, process.stdout)):
        with suppress(OSError):
            pipe.close()
    process.wait()
