"""The pages about Python files: one that is open, and the examples."""

from flask import Blueprint, abort, redirect, render_template
from flask.typing import ResponseReturnValue

from solver.yours.trouble import Trouble
from webapp.yours.opened import WAITING, opened

blueprint = Blueprint("yours", __name__)
blueprint.add_app_template_global(opened, "open_file")


@blueprint.get(WAITING)
def waiting() -> ResponseReturnValue:
    """It leads to the file's own page, as soon as there is one."""
    file = opened() or abort(404)
    return redirect(file.address) if file.version else render_template("yours/waiting.html")


@blueprint.app_errorhandler(Trouble)
def troubled(trouble: Trouble) -> ResponseReturnValue:
    return render_template("yours/waiting.html", problem=trouble.text), 400
