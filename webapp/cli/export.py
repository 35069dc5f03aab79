"""`frontier export`."""

from pathlib import Path

import click

from solver.explain.figures import WRITERS
from solver.files.store import is_hash
from solver.puzzles import kind_of
from solver.text import BadInput, say
from webapp.cli.output import counting_states, write_file
from webapp.cli.puzzle_options import read_file
from webapp.export.address import read_address


def _recover(address: dict[str, str], path: str | None) -> None:
    """A link names a long input only by its hash, so it must be read again."""
    fields = kind_of(address["puzzle"]).fields
    long = [(field.upload, address[field.name]) for field in fields if is_hash(address.get(field.name, ""))]
    if long and not path:
        raise BadInput("no-file", "This puzzle was too long for its link. Give its file too, with --file.")
    if path and not long:
        raise BadInput("stray-flag", "--file is for a link that lacks its puzzle, and this one is whole.")
    for upload, reference in long:
        if upload and path:
            upload.recover(read_file("file", path), reference)


@click.command("export", help=str(say("Save a search as one web page, or as a plain figure in SVG or TikZ.")))
@click.argument("address")
@click.option(
    "-o", "--output", required=True, metavar="FILE.html|svg|tex", help=str(say("The file to write."))
)
@click.option("--file", help=str(say("The word list, graph or grid, if it was too long for the link.")))
@click.option(
    "--figure",
    type=click.Choice(["board", "tree"]),
    help=str(say("What a figure shows: the graph or grid, or the search tree.")),
)
def export_command(address: str, output: str, file: str | None, figure: str | None) -> None:
    # Imported late, so that the launcher can patch the standard library for gevent first.
    from webapp import create_app
    from webapp.core.settings import Settings
    from webapp.events.figures import figure_of
    from webapp.events.levels import in_full
    from webapp.export.page import saved_page
    from webapp.language import choose_language, in_language

    place = read_address(address)
    writer = WRITERS.get(Path(output).suffix.lower()[1:])
    if figure and not writer:
        raise BadInput("stray-flag", "--figure is for a file that ends in .svg or .tex.")
    _recover(place, file)
    # Nothing is served or signed, so the server's settings and its key are left alone.
    app = create_app({"SETTINGS": Settings(secret_key="unused")})
    with (
        app.test_request_context(),
        in_language(choose_language(place.get("lang", "")) or "en"),
        counting_states(),
    ):
        if writer:
            page = writer(figure_of(place | in_full(place["puzzle"], place), figure or ""))
        else:
            page = saved_page(place)
    write_file(Path(output), page)
    click.echo(say("Saved {path} ({size} kB).", path=output, size=max(1, round(len(page.encode()) / 1000))))
