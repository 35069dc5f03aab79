"""What the server holds for one page, until it disconnects."""

from dataclasses import dataclass, field
from typing import Any, cast

from flask import current_app, request
from flask_socketio import SocketIO

from solver import BadInput
from webapp.runs import Runs


@dataclass
class Connection:
    runs: Runs = field(default_factory=Runs)
    leading: bool = False
    """Whether this page leads a room. A teacher's work goes first."""


def connections() -> dict[str, Connection]:
    return cast(dict[str, Connection], current_app.extensions.setdefault("connections", {}))


def socket_id() -> str:
    return str(cast(Any, request).sid)


def connection() -> Connection:
    """Of the page whose message is being handled. Handlers run side by side, so it may have gone."""
    if found := connections().get(socket_id()):
        return found
    raise BadInput("gone", "The connection has closed.")


def register(socketio: SocketIO) -> None:
    @socketio.on("connect")
    def connect(auth: object = None) -> None:
        connections()[socket_id()] = Connection()

    @socketio.on("disconnect")
    def disconnect(reason: object = None) -> None:
        if gone := connections().pop(socket_id(), None):
            gone.runs.close()
