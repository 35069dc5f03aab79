"""What every command that serves has in common."""

import click

from solver.fields import whole_number
from solver.text import say
from webapp.cli.puzzle_options import Command

_OPTIONS = (
    click.option("--host", default="127.0.0.1", help=str(say("Where to listen. 0.0.0.0 lets a class join."))),
    click.option("--port", default="8011", help=str(say("8011 unless you say. 0 picks any free port."))),
    click.option("--no-browser", is_flag=True, help=str(say("Do not open the browser."))),
)


def takes_an_address(command: Command) -> Command:
    for option in reversed(_OPTIONS):
        command = option(command)
    return command


def get_ready(port: str) -> int:
    """Patch the standard library for gevent, which must be done before the server is imported.

    Returns the port's number.
    """
    number = whole_number("port", port, 0, 65535)

    from gevent import monkey

    monkey.patch_all()
    return number
