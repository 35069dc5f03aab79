"""The verdicts on an open file, and the way from each to its run."""

from urllib.parse import urlencode

from flask import Blueprint, abort, redirect, render_template, url_for
from flask.typing import ResponseReturnValue

from webapp.core.network import shows_source
from webapp.usercode.checker.describe import describe_verdicts
from webapp.usercode.checker.opening import open_searches
from webapp.usercode.checker.searches import Entry
from webapp.usercode.opened import WAITING, opened

blueprint = Blueprint("checker", __name__)
blueprint.add_app_template_global(open_searches)


@blueprint.app_template_global()
def replay_link(entry: Entry) -> str:
    return f"{url_for('pages.puzzle', name='graph')}?{urlencode(entry.address, safe=',:')}"


@blueprint.get("/test")
def verdicts() -> ResponseReturnValue:
    if not (searches := open_searches()):
        return redirect(WAITING) if opened() else abort(404)
    return render_template("checker/verdicts.html", described=describe_verdicts(searches, shows_source()))


@blueprint.get("/test/<which>")
def replay(which: str) -> ResponseReturnValue:
    """To where that algorithm, or the "first", goes wrong; or if it does not, to the verdicts."""
    wrong = searches.wrong if (searches := open_searches()) else []
    entry = next((entry for entry in wrong if which in ("first", entry.recorded.name)), None)
    return redirect(replay_link(entry) if entry else url_for(".verdicts"))
