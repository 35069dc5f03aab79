"""What the editor's buttons call. It runs code in this very process, so only the sandbox imports it."""

import re
from collections.abc import Callable
from contextlib import ExitStack, closing, suppress
from importlib import import_module
from pathlib import Path

from solver.files.decoding import not_text
from solver.text import BadInput, say
from solver.usercode.checker import check as checker
from solver.usercode.checker.discovery import may_hold_search
from solver.usercode.checker.options import Options, options_for_task
from solver.usercode.host import Host, InProcess, as_utf8
from solver.usercode.problem.file import may_hold_problem
from solver.usercode.runner.files import Unreadable, decode
from webapp.browser.worker import session
from webapp.code.host import WholeFile
from webapp.code.mistakes import describe_mistake, refuse_gaps
from webapp.code.solution import describe_solution
from webapp.events.group import Reply
from webapp.events.runs import Runs
from webapp.language import in_language, translate
from webapp.usercode.checker.describe import describe_verdicts
from webapp.usercode.checker.searches import OpenSearches
from webapp.usercode.problem import OpenProblem, OpenPuzzle

_PART_OF_A_PROBLEM = r"def (moves|actions|successors|is_goal|goal_test)\("

_on_show = ExitStack()
"""Closes what the last press opened."""


class _Typed:
    """The editor's text, in the place of the file of `frontier open`."""

    def __init__(self, source: str, name: str) -> None:
        self.source, self.path = source, Path(name)
        self.whole = _on_show.enter_context(closing(WholeFile(source, name)))

    def child(self, job: str) -> Host:
        if job != checker.JOB:
            return self.whole
        return _on_show.enter_context(closing(InProcess(self.source, self.path.name, job)))

    def report(self, trouble: BadInput) -> None:
        """The view that ran into it says so."""

    def problem(self) -> OpenProblem | None:
        if not may_hold_problem(self.source):
            return None
        try:
            problem = OpenProblem(self)
        except BadInput as error:
            if error.code == "no-problem" and self.may_hold_search(Options()):
                return None
            raise
        self.whole.is_timed = False
        problem.show()
        return _on_show.enter_context(closing(problem))

    def may_hold_search(self, options: Options) -> bool:
        return may_hold_search(self.source, self.path, options)

    def searches(self, options: Options, problem: OpenProblem | None) -> OpenSearches:
        searches = OpenSearches(self, options, problem)
        searches.show()
        return _on_show.enter_context(closing(searches))


def fetch_libraries(source: str) -> None:
    """The page fetches them now, and not in the middle of somebody's code."""
    if re.search(r"(?m)^\s*(import|from) +networkx\b", source):
        import_module("networkx")


def _answer(source: str, name: str, work: Callable[[_Typed], Reply]) -> Reply:
    close()
    fetch_libraries(source)
    with in_language(session.language):
        try:
            refuse_gaps(source, Path(name))
            return work(_Typed(source, name))
        except BadInput as error:
            close()
            return {"mistake": describe_mistake(error)}


def _searches_in(typed: _Typed, options: Options, problem: OpenProblem | None) -> OpenSearches:
    try:
        return typed.searches(options, problem)
    except BadInput as error:
        if error.code != "no-search":
            raise
        raise BadInput(
            "no-search", "There is no search here to check. Name your function bfs, dfs, dijkstra or astar."
        ) from None


def check(source: str, name: str) -> Reply:
    options = Options()

    def work(typed: _Typed) -> Reply:
        problem = None
        if may_hold_problem(source) and not typed.may_hold_search(options):
            typed.problem()
            advice = say("This is a puzzle, with no search to check. Here it is to play.")
            return {"advice": translate(advice), "address": {"puzzle": OpenPuzzle.name}}
        with suppress(BadInput):  # The searches deserve their verdicts, whatever is wrong with it.
            problem = typed.problem()
        return describe_verdicts(_searches_in(typed, options, problem), shows_source=True)

    return _answer(source, name, work)


def run(source: str, name: str) -> Reply:
    """A problem is opened, with the file's searches among its algorithms. Anything else is a program."""

    def work(typed: _Typed) -> Reply:
        if problem := typed.problem():
            if typed.may_hold_search(Options()):
                with suppress(BadInput):
                    typed.searches(Options(), problem)
            return {"advice": translate(say("Your puzzle is ready.")), "address": {"puzzle": OpenPuzzle.name}}
        typed.whole.run_as_main()
        if typed.may_hold_search(Options()):
            return {"advice": translate(say("It ran to the end. To test your search, press Check."))}
        if re.search(_PART_OF_A_PROBLEM, source):
            advice = say("It ran to the end. A puzzle needs start, moves(state) and is_goal(state).")
            return {"advice": translate(advice)}
        return {"advice": translate(say("It ran to the end."))}

    return _answer(source, name, work)


def attempt(source: str, name: str, task: dict[str, str], is_trial: bool) -> Reply:
    """Check, for a slide, whose address is `task`. A right search goes on to the slide's puzzle.

    A trial gives no verdict: the file is run as a program, and then its search, right or wrong.
    """
    options = options_for_task(source, task["algorithm"], task.get("convention"))

    def work(typed: _Typed) -> Reply:
        if is_trial:
            typed.whole.run_as_main()
        searches = _searches_in(typed, options, None)
        checked = searches.checked
        if is_trial:
            return describe_solution(checked, task)
        is_right = not checked.untestable and all(verdict.is_right for verdict in checked.verdicts)
        solved = describe_solution(checked, task) if is_right else {}
        return solved | describe_verdicts(searches, shows_source=True, is_task=True)

    return _answer(source, name, work)


def close() -> None:
    session.shows_source = True
    session.runs = Runs()  # The next view numbers its runs afresh.
    _on_show.close()


def read(name: str, data: bytes) -> Reply:
    """A file or a notebook as `frontier test` would read it."""
    with in_language(session.language):
        try:
            return {"source": as_utf8(decode(name, data))}
        except Unreadable:
            return {"mistake": describe_mistake(not_text(name, data))}
