"""`frontier example`."""

from pathlib import Path

import click

from solver.text import BadInput, say
from solver.usercode.examples import EXAMPLES, Example, path_of


@click.command("example", help=str(say("Write out a short problem file to start from, or list them.")))
@click.argument("name", required=False, metavar="[" + "|".join(EXAMPLES) + "]")
def example_command(name: str | None) -> None:
    if name is None:
        for each in EXAMPLES:
            click.echo(f"{each:<14}{Example({'problem': each}).title}")
        return
    example = path_of(name.removesuffix(".py"), "NAME")
    write_file(Path(example.name), example.read_bytes())
    click.echo(
        say("Wrote {file}. To play it and follow your changes: frontier open {file}", file=example.name)
    )


def write_file(path: Path, source: bytes) -> None:
    """Never over a file that is there, which may hold an evening's work."""
    try:
        with path.open("xb") as file:
            file.write(source)
    except FileExistsError:
        raise BadInput(
            "file-exists", "{file} is here already, and is left as it is. Rename it first.", file=path.name
        ) from None
    except OSError as error:
        raise BadInput(
            "cannot-write", "Cannot write “{path}”: {why}.", path=path.name, why=str(error.strerror)
        ) from None
