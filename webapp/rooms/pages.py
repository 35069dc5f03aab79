"""The pages that a student's phone opens."""

from contextlib import suppress

from flask import Blueprint, Flask, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from solver import BadInput
from webapp.rooms import closed, key
from webapp.rooms.tokens import read_code

blueprint = Blueprint("rooms", __name__)


@blueprint.get("/join", strict_slashes=False)
@blueprint.get("/join/<typed>")
def join(typed: str | None = None) -> ResponseReturnValue:
    """The room, given a code; otherwise the form that asks for one."""
    given = typed or request.args.get("code")
    if given is None:
        return render_template("rooms/join.html")
    try:
        code = read_code(given)
    except BadInput as error:
        return render_template("rooms/join.html", typed=given, problem=error.text), 400
    if code != typed:
        return redirect(url_for(".join", typed=code))
    return render_template("rooms/follow.html", code=code)


def init_app(app: Flask) -> None:
    app.register_blueprint(blueprint)
    closed.init_app(app)
    # Without a key everything but rooms still works, and opening a room gives the reason.
    with app.app_context(), suppress(BadInput):
        key.signing_key()
