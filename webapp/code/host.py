"""A whole file run in this process, with its prints shown as they come."""

import io
import sys
from collections.abc import Callable
from contextlib import nullcontext, redirect_stderr, redirect_stdout
from types import ModuleType
from typing import Any

from solver.text import say
from solver.usercode.errors import UserCodeError, error_from
from solver.usercode.host import Ask, InProcess
from solver.usercode.problem.file import JOB
from solver.usercode.runner import files
from solver.usercode.runner.faults import InputRequested, fault_of
from solver.usercode.runner.limits import Endless, LineLimit, Stuck
from solver.usercode.runner.printing import captured
from webapp.language import translate

MOST_LINES, MOST_LETTERS = 1000, 50_000
_SECONDS = 4


class _Screen(io.TextIOBase):
    """Passes on the first prints, and drops a flood."""

    def __init__(self) -> None:
        self._onward, self._lines, self._letters = sys.stdout, MOST_LINES, MOST_LETTERS
        self._is_full = self._is_mid_line = False

    def write(self, text: str) -> int:
        if text and not self._is_full:
            shown = "".join(text[: self._letters].splitlines(keepends=True)[: self._lines])
            self._letters -= len(shown)
            self._lines -= shown.count("\n")
            self._onward.write(shown.encode(errors="replace").decode())
            self._is_mid_line = not shown.endswith("\n") if shown else self._is_mid_line
            if shown != text:
                self._is_full = True
                self.end_line()
                print(translate(say("It prints a great deal. The rest is not shown.")), file=self._onward)
        return len(text)

    def end_line(self) -> None:
        """The page is sent only whole lines."""
        self._onward.write("\n" * self._is_mid_line)
        self._is_mid_line = False

    def reconfigure(self, **settings: object) -> None:
        """Files written for Windows often begin by asking for UTF-8."""


class WholeFile(InProcess):
    """For a problem, or a program. The checker has its own way, which leaves a script's demonstration out."""

    def __init__(self, source: str, name: str) -> None:
        super().__init__(source, name, JOB)
        self.is_timed = True
        """Whether an endless loop is stopped at its line, which makes all the code slower."""
        self._screen = _Screen()

    def call(self, function: str, *arguments: Any, seconds: float = 0, on_ask: Ask | None = None) -> Any:
        return self._guarded(lambda: getattr(self._job, function)(self._module or self._load(), *arguments))

    def run_as_main(self) -> None:
        """For as long as it takes: there is a Stop button."""

        def run() -> None:
            try:
                self._load("__main__")
            except SystemExit as leaving:
                if leaving.code:
                    raise

        self.is_timed = False
        try:
            self._guarded(run)
        except UserCodeError as trouble:
            if trouble.code != "input":
                raise
            # The usual advice, to put it under `__main__`, is no help where that is run too.
            what = say("Nobody can type into input() here. Write the value in its place, or press Check.")
            raise UserCodeError("input", what, self.path, trouble.places) from None

    def _execute(self, module: ModuleType) -> None:
        path = str(self.path)
        exec(compile(files.text_of(path), path, "exec", dont_inherit=True), vars(module))

    def _guarded(self, work: Callable[[], Any]) -> Any:
        limit = LineLimit(sys.maxsize, _SECONDS) if self.is_timed else nullcontext()
        try:
            with captured(), redirect_stdout(self._screen), redirect_stderr(self._screen), limit:
                return work()
        except (Exception, SystemExit, KeyboardInterrupt, InputRequested, Endless, Stuck) as error:
            fault = fault_of(error) | ({"code": "time"} if isinstance(error, Endless | Stuck) else {})
            raise error_from(fault, self.path, files.sources) from None
        finally:
            self._screen.end_line()
