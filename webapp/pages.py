"""The pages."""

from flask import Blueprint, abort, render_template, request
from werkzeug.exceptions import HTTPException

from solver import PUZZLES, BadInput, build
from webapp.comparisons import COMPARISONS

blueprint = Blueprint("pages", __name__)


@blueprint.get("/")
def home() -> str:
    return render_template("home.html", puzzles=PUZZLES)


@blueprint.get("/<name>")
def puzzle(name: str) -> tuple[str, int]:
    """With bad parameters it is still a working page: the classic, under a message."""
    if name not in PUZZLES:
        abort(404)
    problem = None
    try:
        build(name, request.args)
    except BadInput as error:
        # The browser may hold that list, and will send it.
        problem = None if error.code == "unknown-list" else error.text
    page = render_template("puzzle.html", kind=PUZZLES[name], problem=problem, comparisons=COMPARISONS)
    return page, 400 if problem else 200


@blueprint.app_errorhandler(404)
def not_found(error: HTTPException) -> tuple[str, int]:
    return render_template("not_found.html", puzzles=PUZZLES), 404
