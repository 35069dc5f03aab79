"""One version of a file of searches. While it is on show, its functions are among the algorithms."""

import threading
from dataclasses import dataclass

from solver.puzzles.graph import Graph
from solver.search import Algorithm
from solver.search.algorithms import USER_ALGORITHMS
from solver.usercode.checker.check import JOB, check
from solver.usercode.checker.options import Options
from solver.usercode.checker.replay.nearest import nearest_correct
from solver.usercode.checker.replay.recorded import Recorder
from solver.usercode.checker.verdict import Verdict
from webapp.usercode.problem import OpenProblem, Source


@dataclass(frozen=True)
class Entry:
    verdict: Verdict
    recorded: Algorithm
    correct: Algorithm
    address: dict[str, str]
    """The query of the page that compares them: on the failing graph, if there is one."""


def _entry(verdict: Verdict, turn: "threading.RLock") -> Entry:
    failing = Graph(verdict.witness.case.parameters) if verdict.witness else None
    recorder = Recorder(verdict, failing, turn)
    correct = nearest_correct(recorder) or verdict.student.claim.algorithm
    keys = {"mode": "compare", "algorithm": recorder.algorithm.name, "versus": correct.name}
    parameters = failing.parameters if failing else {}
    return Entry(verdict, recorder.algorithm, correct, {**parameters, **keys})


class OpenSearches:
    def __init__(self, opened: Source, options: Options, problem: OpenProblem | None = None) -> None:
        """`problem` is the one that the same file defines, if it does."""
        self._child, self.problem = opened.child(JOB), problem
        self.checked, turn = check(self._child, options), threading.RLock()
        self.entries = [_entry(each, turn) for each in self.checked.verdicts if each.can_replay]
        self.wrong = [entry for entry in self.entries if not entry.verdict.is_right]
        self._own = [entry.recorded for entry in self.entries]
        self._own += [entry.correct for entry in self.entries if entry.correct.beside == entry.recorded.name]

    @property
    def address(self) -> str:
        return (
            self.problem.address
            if self.problem and all(each.is_right for each in self.checked.verdicts)
            else "/test/first"
        )

    def show(self) -> None:
        if self.problem:
            self.problem.show()
        USER_ALGORITHMS.update({algorithm.name: algorithm for algorithm in self._own})

    def entry_of(self, verdict: Verdict) -> Entry | None:
        return next((entry for entry in self.entries if entry.verdict is verdict), None)

    def close(self) -> None:
        self._child.close()
        if self.problem:
            self.problem.close()
        for algorithm in self._own:
            if USER_ALGORITHMS.get(algorithm.name) is algorithm:
                del USER_ALGORITHMS[algorithm.name]
