"""The `frontier` command."""

import io
import os
import sys
from collections.abc import Sequence
from dataclasses import replace

import click

from solver.text import BadInput, say
from webapp.cli.audit import audit_command
from webapp.cli.example import example_command
from webapp.cli.export import export_command
from webapp.cli.mark import mark_command
from webapp.cli.open import open_command
from webapp.cli.serving import get_ready, takes_an_address
from webapp.cli.site import site_command
from webapp.cli.solve import check_command, solve_command
from webapp.cli.test import test_command


@click.group(
    invoke_without_command=True,
    commands=[
        solve_command,
        check_command,
        audit_command,
        open_command,
        example_command,
        export_command,
        site_command,
        test_command,
        mark_command,
    ],
    context_settings={"help_option_names": ["-h", "--help"]},
    help=str(say("Serve Frontier and open it in the browser, or solve and check puzzles here.")),
)
@takes_an_address
@click.option("--lessons", metavar="DIR", help=str(say("A folder of your own lessons, to offer too.")))
@click.pass_context
def frontier(context: click.Context, host: str, port: str, no_browser: bool, lessons: str | None) -> None:
    if context.invoked_subcommand:
        return
    number = get_ready(port)

    from webapp import create_app
    from webapp.cli.launcher import serve
    from webapp.core.settings import Settings, folder

    settings = Settings.read(os.environ)
    settings = replace(settings, lessons=folder("lessons", lessons)) if lessons else settings
    serve(host, number, open_browser=not no_browser, app=create_app({"SETTINGS": settings}))


def main(arguments: Sequence[str] | None = None) -> int:
    """Exit with 0 for any answer, with 1 for a wrong search, and with 2 and one line for bad input."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # A Windows pipe cannot carry every word.
    try:
        return int(frontier.main(arguments, "frontier", standalone_mode=False) or 0)
    except BadInput as error:
        click.echo(error, err=True)
        return 2
    except click.ClickException as error:
        click.echo(" ".join(error.format_message().split()), err=True)
        return 2
    except (click.Abort, KeyboardInterrupt):
        return 130
