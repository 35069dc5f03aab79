"""`frontier open`."""

from pathlib import Path

import click

from solver.text import say
from solver.usercode.checker.options import Options
from solver.usercode.child import read_source
from webapp import create_app
from webapp.cli.checker_options import takes_options
from webapp.cli.serving import get_ready, takes_an_address


@click.command("open", help=str(say("Show your own Python file in the browser, and follow each save.")))
@click.argument("file", metavar="FILE.py", type=click.Path(path_type=Path))
@takes_an_address
@click.option("--show-source", is_flag=True, help=str(say("Let other computers read the code too.")))
@takes_options
def open_command(
    file: Path, options: Options, host: str, port: str, no_browser: bool, show_source: bool
) -> None:
    read_source(file)  # A mistake in the file can be mended while it is open. One in its name cannot.
    number = get_ready(port)

    import gevent

    from webapp.cli.launcher import serve
    from webapp.usercode.checker.opening import openers_for
    from webapp.usercode.opened import OpenFile

    with OpenFile(file, openers_for(options), options.python) as opened:
        app = create_app({"OPENED": opened, "SHOW_SOURCE": show_source})
        gevent.spawn(opened.follow, lambda: app.extensions["socketio"].emit("saved"))
        serve(host, number, open_browser=not no_browser, app=app, page=opened.address)
