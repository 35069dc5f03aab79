"""`frontier test`."""

import json
import re
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

import click

from solver.text import BadInput, say
from solver.usercode.checker.check import JOB, Checked, check
from solver.usercode.checker.options import Options
from solver.usercode.child import Child
from solver.usercode.hand_ins import check_all, find_hand_ins
from webapp.cli import gradescope
from webapp.cli.checker_options import takes_options
from webapp.cli.output import check_writable, deliver, progress_bar
from webapp.language import windows_encoding
from webapp.usercode.checker import report


@click.command("test", help=str(say("Test the searches in a Python file, or in a folder of them.")))
@click.argument(
    "paths", metavar="FILE.py|FOLDER...", nargs=-1, required=True, type=click.Path(path_type=Path)
)
@takes_options
@click.option("--json", "as_json", is_flag=True, help=str(say("Print the answer as JSON.")))
@click.option("--csv", "as_csv", is_flag=True, help=str(say("Print the answer as CSV, for a spreadsheet.")))
@click.option(
    "--gradescope",
    "for_gradescope",
    is_flag=True,
    help=str(say("Print the answer as Gradescope's results.json.")),
)
@click.option("--marks", help=str(say("For Gradescope: the searches that are set, as in bfs=2,astar=4.")))
@click.option(
    "--visibility",
    type=click.Choice(gradescope.VISIBILITIES),
    help=str(say("For Gradescope: when students see their results.")),
)
@click.option(
    "-o", "--output", type=click.Path(path_type=Path), help=str(say("Write the answer to this file."))
)
def test_command(
    paths: Sequence[Path],
    options: Options,
    as_json: bool,
    as_csv: bool,
    for_gradescope: bool,
    marks: str | None,
    visibility: str | None,
    output: Path | None,
) -> int:
    """The exit code: 0 if all are right, 2 if none could be tested, and otherwise 1."""
    if as_json and as_csv:
        raise BadInput("clash", "Choose one of --json and --csv.")
    if for_gradescope and (as_json or as_csv):
        raise BadInput("clash", "--gradescope has a format of its own. Leave out --json and --csv.")
    if (marks or visibility) and not for_gradescope:
        raise BadInput("clash", "--marks and --visibility need --gradescope.")
    worth = gradescope.read_marks(marks or "") or ({options.function: 1} if options.function else {})
    if output:
        if output.suffix.lower() in (".py", ".ipynb", ".zip"):
            raise BadInput("bad-output", "-o would write over code. Name a .csv, .json or .txt file.")
        check_writable(output)
        if not as_json and not as_csv:
            as_json, as_csv = (output.suffix.lower() == suffix for suffix in (".json", ".csv"))
    is_one_file = len(paths) == 1 and not paths[0].is_dir() and paths[0].suffix.lower() != ".zip"
    try:
        files = [_check_file(paths[0], options)] if is_one_file else _check_folders(paths, options, output)
    except BadInput as error:
        if not for_gradescope:
            raise
        files = [Checked(paths[0].name, error=error)]

    if (
        for_gradescope
    ):  # Whatever was handed in, the student gets a score, and the autograder has done its job.
        deliver(gradescope.as_results(files, worth, visibility or "visible"), output)
        return 0
    if as_json:
        columns = report.COLUMNS[is_one_file:]
        results = [{key: row[key] for key in columns} for row in report.rows_of(files)]
        answer = json.dumps({"results": results}) + "\n"
    elif as_csv:
        answer = report.as_csv(files)
    else:
        answer = (
            "\n".join(_in_full(files[0], paths[0], options) if is_one_file else report.as_table(files)) + "\n"
        )
    deliver(answer, output, as_csv)
    if not any(checked.verdicts for checked in files):
        return 2
    return int(any(row["verdict"] != "right" for row in report.rows_of(files)))


def _check_file(path: Path, options: Options) -> Checked:
    with Child(path, JOB, python=options.python) as child:
        checked = check(child, options)
    for note in checked.passed_over:
        click.echo(note, err=True)
    return checked


def _check_folders(paths: Sequence[Path], options: Options, output: Path | None) -> list[Checked]:
    with TemporaryDirectory() as scratch:
        found = find_hand_ins(paths, options, Path(scratch), windows_encoding())
        hand_ins = [each for each in found if not output or each.path.resolve() != output.resolve()]
        with progress_bar(hand_ins) as bar:
            return check_all(hand_ins, options, lambda: bar.update(1))


def _in_full(checked: Checked, path: Path, options: Options) -> list[str]:
    python = [f"--python {_quoted(options.python)}"] if options.python else []
    command = " ".join(["frontier open", _quoted(str(path)), *options.flags, *python])
    lines = [report.in_full(checked)]
    if not all(verdict.is_right for verdict in checked.verdicts):
        lines += ["", str(say("To see where it goes wrong: {command}", command=command))]
    elif any(verdict.can_replay for verdict in checked.verdicts):
        lines += ["", str(say("To watch it on any puzzle: {command}", command=command))]
    return lines


def _quoted(path: str) -> str:
    """In the one way that every shell, Windows' included, reads."""
    return f'"{path}"' if re.search(r"[\s()&']", path) else path
