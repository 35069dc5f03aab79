"""The routes that need nothing but their request, so that Python in the browser can answer them too."""

from decimal import Decimal
from fractions import Fraction
from typing import Any

from flask import Flask
from flask.json.provider import DefaultJSONProvider

from solver.text import plain_number
from webapp.assignments import gradebook, student
from webapp.export import page as saved_page
from webapp.lessons import learn, maker
from webapp.lessons import pages as lessons
from webapp.pages import assets, puzzles, tables, uploads, worksheets


def _for_json(value: Any) -> Any:
    """An exact cost is a number. Flask would make it a string."""
    exact = isinstance(value, Decimal | Fraction)
    return plain_number(value) if exact else DefaultJSONProvider.default(value)


class _JSON(DefaultJSONProvider):
    default = staticmethod(_for_json)


def init_app(app: Flask) -> None:
    app.json = _JSON(app)
    app.jinja_env.trim_blocks = app.jinja_env.lstrip_blocks = True
    assets.init_app(app)
    for module in (
        puzzles,
        lessons,
        learn,
        maker,
        student,
        gradebook,
        tables,
        uploads,
        worksheets,
        saved_page,
    ):
        app.register_blueprint(module.blueprint)
