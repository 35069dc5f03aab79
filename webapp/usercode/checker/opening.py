"""What `frontier open` takes a file for: a problem, searches, or both."""

from contextlib import suppress

import click

from solver.text import BadInput
from solver.usercode.checker.discovery import may_hold_search
from solver.usercode.checker.options import Options
from solver.usercode.child import read_source
from solver.usercode.problem.file import may_hold_problem
from solver.usercode.runner.files import Unreadable, decode
from webapp.usercode.checker import report
from webapp.usercode.checker.searches import OpenSearches
from webapp.usercode.opened import Opener, OpenFile, Version, opened
from webapp.usercode.problem import OpenProblem


def _text_of(opened: OpenFile) -> str:
    with suppress(Unreadable):
        return decode(opened.path.name, read_source(opened.path))
    return ""


def openers_for(options: Options) -> list[Opener]:
    def with_a_problem(opened: OpenFile) -> Version:
        """Searches often come with a problem to try. A problem with no sign of one starts no second child."""
        problem = OpenProblem(opened)
        if holds_search(opened):
            with suppress(BadInput):
                return searches(opened, problem)
        return problem

    def searches(opened: OpenFile, problem: OpenProblem | None = None) -> Version:
        found = OpenSearches(opened, options, problem)
        click.echo(report.in_full(found.checked), err=True)  # On stdout, the address comes first.
        return found

    def as_problem(opened: OpenFile) -> Version:
        """A problem file is run whole, so a script that shows no sign of being one is spared that."""
        if holds_search(opened) and not may_hold_problem(_text_of(opened)):
            return searches(opened)
        return with_a_problem(opened)

    def holds_search(opened: OpenFile) -> bool:
        return may_hold_search(_text_of(opened), opened.path, options)

    return [searches, with_a_problem] if options.flags else [as_problem, searches]


def open_searches() -> OpenSearches | None:
    version = (file := opened()) and file.version
    return version if isinstance(version, OpenSearches) else None
