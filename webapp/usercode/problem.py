"""An open problem file, served as the puzzle `yours`."""

from typing import ClassVar, Protocol

from solver.fields import Parameters
from solver.puzzles import UNLISTED
from solver.text import BadInput
from solver.usercode.host import Host
from solver.usercode.problem.file import JOB, ProblemFile
from solver.usercode.problem.puzzle import UserPuzzle


class Source(Protocol):
    """Where the code comes from: the file of `frontier open`, or the editor in a page."""

    def child(self, job: str) -> Host: ...

    def report(self, trouble: BadInput) -> None: ...


class OpenPuzzle(UserPuzzle):
    name = "yours"
    file: ClassVar[ProblemFile]

    def __init__(self, given: Parameters) -> None:
        """No parameter has any say in which file this is."""
        super().__init__(self.file.table(), self.file.path)


class OpenProblem:
    address = f"/{OpenPuzzle.name}"

    def __init__(self, opened: Source) -> None:
        self._file = ProblemFile(opened.child(JOB))
        self._file.try_out()
        self._file.on_trouble = opened.report

    def show(self) -> None:
        OpenPuzzle.file = self._file
        UNLISTED[OpenPuzzle.name] = OpenPuzzle

    def close(self) -> None:
        self._file.close()
        if OpenPuzzle.file is self._file:
            UNLISTED.pop(OpenPuzzle.name, None)
