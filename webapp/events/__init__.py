"""The socket. Every event is a question with one answer: a reply, or an error that a person can read."""

from flask import Flask
from flask_socketio import SocketIO

from webapp.events import connection, instance, levels, play, rooms, watch

FAMILIES = [instance.events, levels.events, play.events, rooms.events, watch.events]


def init_app(app: Flask) -> None:
    socketio = SocketIO(app, async_mode="gevent", manage_session=False)
    connection.register(socketio)
    for family in FAMILIES:
        family.register(socketio)
