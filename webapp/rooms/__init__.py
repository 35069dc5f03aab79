"""Classroom rooms: the signing key, what it signs, and the pages by which a class joins."""

from contextlib import suppress

from flask import Flask

from solver import BadInput
from webapp.rooms import closed, key, pages


def init_app(app: Flask) -> None:
    app.register_blueprint(pages.blueprint)
    closed.init_app(app)
    # Without a key everything but rooms still works, and opening a room gives the reason.
    with app.app_context(), suppress(BadInput):
        key.signing_key()
