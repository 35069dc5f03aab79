"""A figure, as the page asks for it."""

from click.testing import CliRunner

from webapp.cli.export import export_command
from webapp.events.handlers import answer
from webapp.events.session import Session
from webapp.export.address import read_address

ASTAR = "graph?mode=watch&algorithm=astar"


def test_the_page_and_the_terminal_save_the_same_figure(tmp_path):
    link = f"{ASTAR}&step=3"
    for extension, kind in ("svg", "board"), ("tex", "tree"):
        path = tmp_path / f"figure.{extension}"
        done = CliRunner().invoke(export_command, [link, "-o", str(path), "--figure", kind])
        assert done.exit_code == 0, done.output
        message = {"address": read_address(link), "kind": kind, "extension": extension}
        assert answer("figure", message, Session()) == {"text": path.read_text("utf-8")}
