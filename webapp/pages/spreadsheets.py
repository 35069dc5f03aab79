"""A page's own table as CSV, so that one piece of code decides how text stays text in a spreadsheet."""

from flask import Blueprint

from solver import BadInput
from webapp.core.spreadsheet import spreadsheet
from webapp.events.group import Reply
from webapp.pages.uploads import received_json, refuse

blueprint = Blueprint("spreadsheets", __name__)
blueprint.register_error_handler(BadInput, refuse)


def _is_row(row: object) -> bool:
    return isinstance(row, list) and all(cell is None or isinstance(cell, str | int | float) for cell in row)


@blueprint.post("/spreadsheet")
def write() -> Reply:
    rows = received_json("rows").get("rows")
    if not isinstance(rows, list) or not all(map(_is_row, rows)):
        raise BadInput("bad-message", "rows must be a list of lists of text and numbers.")
    return {"text": spreadsheet(rows)}
