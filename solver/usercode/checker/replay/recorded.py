"""A student's function, as an `Algorithm`."""

import textwrap
import threading
from collections.abc import Callable, Hashable
from dataclasses import replace
from typing import Any, cast

from cachetools import LRUCache

from solver.puzzle import Puzzle
from solver.runtime.cache import SharedCache
from solver.search import Algorithm
from solver.search.facts import G, Records, Subject, root
from solver.search.frontiers import Frontier, Queue
from solver.search.loop import Loop
from solver.search.words import Listing, Words
from solver.text import Text, say
from solver.usercode.checker.replay.call import call_search
from solver.usercode.checker.replay.naming import Naming
from solver.usercode.checker.replay.visits import Visits
from solver.usercode.checker.verdict import Verdict

_ENDLESS_SHOWN = 24  # Steps, on the failing graph: enough to see it go round.
_RUNS_KEPT = 3

_PLAIN: Any = (
    ("start", 0, say("Your code is given the start.")),
    ("take", 0, say("It asks for a state's moves.")),
    ("add", 1, say("New children are found.")),
    ("skip", 1, say("Others were found before.")),
    ("goal", 0, say("It returns.")),
)


_WORDS = Words(
    frontier=say("Found so far"),
    order=say("oldest first"),
    begin=say("This is a recording of your own code, from {state}. Press Step."),
    take=say("Your code asks for the moves from {state}."),
    joins=say("It is new."),
    joins_again=say("It was found before, and your code comes back to it."),
    skipped=say("It was found before."),
    take_rule=say("Whichever your code asks for next."),
    not_next=say("Your code does not ask for {state} next."),
    paper_take=say("Whichever your code asks for next."),
    round=say("Your code begins again from the start."),
)


class _Found(Queue):
    """The student's own queue cannot be seen. This stands in its place, and knows which visits to play."""

    def __init__(self, visits: Callable[[], Visits]) -> None:
        self.visits = visits


def _play(problem: Subject, frontier: Frontier) -> Records:
    """Replays the calls that your code made."""
    return cast(_Found, frontier).visits().play(problem)


def _key(problem: Subject) -> Hashable:
    guide = problem.guide
    return cast(Puzzle[Any], problem).key, guide and (guide.estimate.name, guide.weight)


class Recorder:
    def __init__(self, verdict: Verdict, failing: Puzzle[Any] | None, turn: "threading.RLock") -> None:
        """`failing` is the graph that it got wrong. Recorders that share a child process share a `turn`."""
        self.verdict, self.failing, self._turn = verdict, failing, turn
        self.visits = SharedCache(self._record, LRUCache(_RUNS_KEPT), key=_key)
        claimed, function = verdict.student.claim.algorithm, verdict.student.function
        self.algorithm = Algorithm(
            f"your-{function.name}",
            say("{function} (yours)", function=function.name),
            lambda problem, rules: _Found(lambda: self.visits(problem)),
            Loop(_play, Listing(textwrap.dedent(function.source), _PLAIN, _WORDS)),
            informed=claimed.informed,
            beside=claimed.name,
            recorded=self._ending,
        )

    def is_failing_graph(self, problem: Subject) -> bool:
        return self.failing is not None and _key(problem) == _key(self.failing)

    def _record(self, problem: Subject) -> Visits:
        student, witness = self.verdict.student, self.verdict.witness
        if witness and self.is_failing_graph(problem):  # The very run that failed.
            naming, run = Naming(problem, witness.case.goal), witness.run
            run = replace(run, looks=run.looks[:_ENDLESS_SHOWN]) if run.never_ends else run
        else:
            with self._turn:
                run = call_search(student, naming := Naming(problem))
        return Visits(naming, run, student.claim, student.takes_problem)

    def _ending(self, problem: Subject) -> Text:
        """What came back. One run proves nothing about what should have."""
        visits = self.visits(problem)
        answer, trouble = visits.run.answer, visits.run.trouble
        if visits.run.never_ends and self.is_failing_graph(problem):
            return say("It goes on like this, and never returns.")
        if trouble and trouble.code == "endless":
            return say("It was stopped here, at the limit for a recording.")
        if trouble:
            return trouble.text
        assert answer
        if not visits.goal and self.verdict.is_right and self.verdict.student.claim.from_both_ends:
            return say("It found no route here. To work from both ends, it needs one goal and two-way moves.")
        if not visits.goal:
            if answer.steps:
                return say("It returned {answer}, which is not a route.", answer=answer.shown)
            return say("It returned {answer}.", answer=answer.shown)
        cost = cast(Puzzle[Any], problem).amount(root(problem)[G] + visits.goal.g)
        if visits.is_partial:
            return say("It returned a route: {cost}. Its calls do not show every step on the way.", cost=cost)
        return say("It returned a route: {cost}.", cost=cost)
