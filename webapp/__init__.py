"""Frontier's server."""

from collections.abc import Mapping
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from flask import Flask


def create_app(config: Mapping[str, object] | None = None) -> "Flask":
    """The app. Its Socket.IO server is `app.extensions["socketio"]`."""
    # Imported late, so that the launcher can patch the standard library for gevent first.
    from webapp.app import assemble

    return assemble(config or {})
