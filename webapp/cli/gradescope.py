"""One student's verdicts as Gradescope's results.json."""

import json
import re
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

import click

from solver.text import BadInput, excerpt, plain_number, printable, say
from solver.usercode.checker.check import Checked
from solver.usercode.checker.claims import claim_of, is_plain
from webapp.usercode.checker import report

VISIBILITIES = "visible", "after_due_date", "after_published", "hidden"
_NOT_CODE = "no-search", "not-python"


class _Tested(NamedTuple):
    function: str
    algorithm: str | None
    is_right: bool
    output: str


def read_marks(typed: str) -> dict[str, float]:
    """“bfs=2, astar=4.5”. A name alone is worth 1."""
    marks: dict[str, float] = {}
    for item in filter(None, map(str.strip, typed.split(","))):
        found = re.fullmatch(r"([\w.]+)(?: *[=:] *([0-9]{1,6}(?:\.[0-9]{1,6})?))?", item)
        if not found or not claim_of(found[1]) or found[1] in marks:
            raise BadInput(
                "bad-marks",
                "--marks names each search once, as in bfs=2,astar=4. It cannot take “{typed}”.",
                typed=excerpt(item),
            )
        marks[found[1]] = float(found[2] or 1)
    return marks


def as_results(files: Sequence[Checked], marks: Mapping[str, float], visibility: str) -> str:
    """With no `marks`, each function that was found is worth 1."""
    tested = [each for checked in files for each in _tested_in(checked, names_file=len(files) > 1)]
    # Beside a search, a report or a helper is no error.
    errors = "\n\n".join(
        report.error_in_full(checked)
        for checked in files
        if checked.error and not (tested and checked.error.code in _NOT_CODE)
    )
    tests = [_test(name, most, _answering(name, tested), errors) for name, most in marks.items()] or [
        _test(each.function, 1, [each], errors) for each in tested
    ]
    # All of it may quote the student, and by default Gradescope would read the first output as HTML.
    formats = dict.fromkeys(("output_format", "test_output_format", "test_name_format"), "text")
    score = plain_number(round(sum(score for score, _ in tests), 6))
    results = {"score": score, "output": errors, **formats, "visibility": visibility}
    return json.dumps(results | {"tests": [test for _, test in tests]}, indent=2) + "\n"


def _tested_in(checked: Checked, names_file: bool) -> Iterator[_Tested]:
    def output(only: Checked) -> str:
        return f"{printable(checked.name)}\n" * names_file + click.unstyle(report.in_full(only))

    for verdict in checked.verdicts:
        shown = output(Checked(checked.name, [verdict]))
        yield _Tested(verdict.function, verdict.student.claim.name, verdict.is_right, shown)
    for function, why in checked.untestable.items():
        claim = claim_of(function)
        yield _Tested(
            function, claim.name if claim else None, False, output(Checked(checked.name, (), {function: why}))
        )


def _answering(name: str, tested: Sequence[_Tested]) -> list[_Tested]:
    """The functions of that name; or, for a name such as `bfs`, whichever claim to be that search."""
    claim = claim_of(name)
    named = [each for each in tested if name in (each.function, each.function.rpartition(".")[2])]
    return named or [each for each in tested if claim and is_plain(name) and each.algorithm == claim.name]


def _test(name: str, most: float, tested: Sequence[_Tested], errors: str) -> tuple[float, dict[str, object]]:
    is_right = bool(tested) and all(each.is_right for each in tested)
    missing = [str(say("No function called {function} could be tested.", function=name)), errors]
    return most * is_right, {
        "name": name,
        "score": plain_number(most * is_right),
        "max_score": plain_number(most),
        "status": "passed" if is_right else "failed",
        "output": "\n\n".join(filter(None, [each.output for each in tested] or missing)),
    }
