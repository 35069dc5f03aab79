"""The pages."""

from urllib.parse import urlencode

from flask import Blueprint, abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import HTTPException

from solver import PUZZLES, BadInput, build
from solver.puzzles import SERVED, pack_of
from webapp.events.levels import describe_levels, in_full, picture
from webapp.language import translate
from webapp.pages.comparisons import pairs_for

blueprint = Blueprint("pages", __name__)


def _card(name: str) -> dict[str, object]:
    return {"levels": describe_levels(name), "poster": picture(build(name), pack_of(name).poster)}


@blueprint.get("/")
def home() -> str:
    cards = {name: _card(name) for name in PUZZLES}
    return render_template("home.html", puzzles=PUZZLES, cards=cards, pack_of=pack_of)


@blueprint.get("/daily")
def daily() -> str:
    """Only the browser knows its own date, so it asks for the puzzle."""
    return render_template(
        "daily.html", titles={name: translate(kind.title) for name, kind in SERVED.items()}
    )


@blueprint.get("/<name>")
def puzzle(name: str) -> ResponseReturnValue:
    """With bad parameters it is still a working page: the classic, under a message."""
    if name not in SERVED:
        abort(404)
    problem = None
    try:
        given = request.args.to_dict()
        address = in_full(name, given)
        build(name, address)
        if address != given:
            return redirect(f"{url_for('.puzzle', name=name)}?{urlencode(address, safe=',/:')}")
    except BadInput as error:
        # The browser may hold that list, and will send it.
        problem = None if error.code == "unknown-list" else error.text
    page = render_template("puzzle.html", kind=SERVED[name], problem=problem, comparisons=pairs_for(name))
    return page, 400 if problem else 200


@blueprint.app_errorhandler(404)
def not_found(error: HTTPException) -> tuple[str, int]:
    return render_template("not_found.html", puzzles=PUZZLES), 404
