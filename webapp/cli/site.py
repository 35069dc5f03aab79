"""`frontier site`."""

from pathlib import Path

import click

from solver.text import BadInput, excerpt, say


@click.command("site", help=str(say("Write Frontier as a folder of files, which any web space can serve.")))
@click.option("-o", "--output", required=True, metavar="DIR", help=str(say("The folder to write.")))
@click.option("--lessons", metavar="DIR", help=str(say("A folder of your own lessons, to offer too.")))
def site_command(output: str, lessons: str | None) -> None:
    # Imported late, so that the launcher can patch the standard library for gevent first.
    from webapp.core.settings import folder
    from webapp.site.writer import write_site

    try:
        size = write_site(Path(output).expanduser(), folder("lessons", lessons) if lessons else None)
    except OSError as error:
        raise BadInput(
            "no-file", "Cannot write “{path}”: {why}.", path=excerpt(output), why=str(error.strerror)
        ) from None
    click.echo(
        say(
            "Wrote the site to {path} ({size} MB). To try it, run python -m http.server in that folder.",
            path=output,
            size=round(size / 10**6),
        )
    )
