"""The socket. Every event is a question with one answer: a reply, or an error that a person can read."""

import logging

from flask import Flask
from flask_socketio import SocketIO

from webapp.events import connection, instance, levels, play, rooms, watch
from webapp.hosting import unreadable, wire

FAMILIES = [instance.events, levels.events, play.events, rooms.events, watch.events]


def init_app(app: Flask) -> None:
    names = {name for family in FAMILIES for name in family.handlers}
    socketio = SocketIO(  # type: ignore[call-arg]  # The stubs leave out `serializer`.
        app,
        async_mode="gevent",
        manage_session=False,
        message_queue=app.config["SETTINGS"].redis_url or None,
        channel="frontier",
        serializer=unreadable.packets_for(names),
        max_http_buffer_size=wire.LARGEST_PACKET,
        http_compression=False,
        # All that Engine.IO has to report is clients' mistakes, of which the clients are told.
        engineio_logger=logging.Logger("engineio", logging.CRITICAL),
    )
    wire.bound(app.extensions["socketio"].server.eio)
    socketio.on_error_default(lambda error: app.logger.error("A socket event failed", exc_info=error))
    connection.register(socketio)
    for family in [*FAMILIES, unreadable.events]:
        family.register(socketio)
