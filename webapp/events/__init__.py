"""The socket. Every event is a question with one answer: a reply, or an error that a person can read."""

from flask import Flask

from webapp.events import (
    connection,
    exports,
    instance,
    laboratory,
    levels,
    play,
    predictions,
    rooms,
    watch,
    yours,
)
from webapp.hosting.sockets import make_server

FAMILIES = [
    exports.events,
    instance.events,
    laboratory.events,
    levels.events,
    play.events,
    predictions.events,
    rooms.events,
    watch.events,
    yours.events,
]


def init_app(app: Flask) -> None:
    names = {name for family in FAMILIES for name in family.handlers}
    socketio = make_server(app, names)
    connection.register(socketio)
    for family in FAMILIES:
        family.register(socketio)
