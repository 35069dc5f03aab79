"""The pages about Python files: one that is open, and the examples."""

from typing import Any

from flask import Blueprint, abort, redirect, render_template, send_file
from flask.typing import ResponseReturnValue
from markupsafe import Markup
from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers import PythonLexer

from solver import Puzzle, build
from solver.usercode.errors import UserCodeError
from solver.usercode.examples import EXAMPLES, path_of
from webapp.core.network import shows_source
from webapp.events.levels import picture
from webapp.usercode.opened import WAITING, opened

blueprint = Blueprint("usercode", __name__)
blueprint.add_app_template_global(opened, "open_file")
blueprint.add_app_template_global(shows_source)


@blueprint.app_template_global()
def examples() -> dict[str, Puzzle[Any]]:
    return {name: build("example", {"problem": name}) for name in EXAMPLES}


@blueprint.app_template_global()
def poster_of(example: Puzzle[Any]) -> dict[str, object]:
    """One move in, since a start may have little to look at."""
    *_, (move, _, _) = example.moves(example.start)
    return picture(example, [move])


@blueprint.get(f"/example/<any({', '.join(EXAMPLES)}):name>")
def listing(name: str) -> str:
    source = path_of(name).read_text("utf-8")
    coloured = Markup(highlight(source, PythonLexer(), HtmlFormatter(nowrap=True)))
    return render_template("usercode/listing.html", name=name, source=coloured)


@blueprint.get(f"/example/<any({', '.join(EXAMPLES)}):name>.py")
def download(name: str) -> ResponseReturnValue:
    return send_file(path_of(name), "text/x-python", as_attachment=True)


@blueprint.get(WAITING)
def waiting() -> ResponseReturnValue:
    """It leads to the file's own page, as soon as there is one."""
    file = opened() or abort(404)
    return redirect(file.address) if file.version else render_template("usercode/waiting.html")


@blueprint.app_errorhandler(UserCodeError)
def troubled(trouble: UserCodeError) -> ResponseReturnValue:
    return render_template("usercode/waiting.html", problem=trouble.text), 400
