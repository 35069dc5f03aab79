"""One version of a user's problem file, running in a child process."""

import re
import threading
from collections.abc import Callable
from pathlib import Path
from time import monotonic
from typing import Any

from solver.analysis.survey import Survey
from solver.text import BadInput
from solver.usercode.errors import UserCodeError
from solver.usercode.host import Host
from solver.usercode.problem.mistakes import trouble_of
from solver.usercode.problem.puzzle import UserPuzzle
from solver.usercode.problem.table import Table

JOB = "explore"
_TRIAL_STATES, _TRIAL_SECONDS = 2000, 0.15
_FATAL = "time", "memory", "crash"


def is_problem_file(name: str) -> bool:
    """Whether what was typed for a puzzle is a path instead."""
    return Path(name).suffix.lower() == ".py"


def may_hold_problem(text: str) -> bool:
    """Going by its text alone, since a problem file is run whole."""
    signs = r"def is_goal\b|is_goal *=|problem *[:=]|from .* import .*\b(is_goal|problem)\b"
    return bool(re.search(f"(?m)^({signs})", text))


class _Line:
    """To one life of a child. The states die with it, so after that every question has the same answer."""

    def __init__(self, child: Host, on_trouble: Callable[[UserCodeError], None]) -> None:
        self._child, self._on_trouble = child, on_trouble
        self.fatal_error: BadInput | None = None
        self._is_busy = self._is_cut = False

    def ask(self, *question: Any) -> Any:
        if self.fatal_error:
            raise self.fatal_error.with_traceback(None)
        self._is_busy = True
        try:
            answer, mistake = self._child.call("ask", *question)
            if mistake:
                raise trouble_of(mistake, self._child.path)
        except UserCodeError as trouble:
            if self.fatal_error:  # It is about a version that has been replaced.
                raise self.fatal_error from None
            self.fatal_error = trouble if trouble.code in _FATAL else None
            self._on_trouble(trouble)
            raise
        finally:
            self._is_busy = False
            if self._is_cut:
                self._child.close()
        return answer

    def cut(self) -> None:
        """A pipe cannot be closed under whoever is reading it, so they close it after their answer."""
        self.fatal_error = BadInput("replaced", "The file has been saved again since this began.")
        self._is_cut = True
        if not self._is_busy:
            self._child.close()


class ProblemFile:
    """Raises BadInput if the file cannot be loaded. Its code is "no-problem" if it merely defines none."""

    def __init__(self, child: Host) -> None:
        self.path, self._child = child.path, child
        self.on_trouble: Callable[[UserCodeError], None] = lambda trouble: None
        """Told of whatever goes wrong in it, besides whoever was asking."""
        self._lock = threading.RLock()  # Made only now, so that under gevent it is gevent's.
        self._begin()

    def _begin(self) -> None:
        line = _Line(self._child, lambda trouble: self.on_trouble(trouble))
        self._table, self._line = Table(line.ask), line

    def table(self) -> Table:
        """If the child has passed a limit and been ended, this starts another."""
        with self._lock:
            if isinstance(self._line.fatal_error, UserCodeError):
                self._begin()
        return self._table

    def puzzle(self) -> UserPuzzle:
        return UserPuzzle(self.table(), self.path)

    def try_out(self) -> None:
        """Use every part of it on the nearest states, so that most mistakes are raised before it is shown."""
        puzzle, due = self.puzzle(), monotonic() + _TRIAL_SECONDS
        for state, _, _ in Survey(puzzle, _TRIAL_STATES):
            for part in puzzle.is_goal, puzzle.estimate, puzzle.spell:
                part(state)
            for estimate in puzzle.named_estimates():
                estimate.of(state)
            if monotonic() > due:
                break

    def close(self) -> None:
        with self._lock:
            self._line.cut()
