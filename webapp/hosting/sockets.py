"""Carrying events over Socket.IO: its limits, and Redis if there are several processes."""

import logging
from functools import partial
from types import SimpleNamespace

from engineio import json
from flask import Flask
from flask_socketio import SocketIO

from solver.text import plain_number
from webapp.events.group import Reply
from webapp.events.handlers import HANDLERS, answer
from webapp.hosting import bad_packets, transport
from webapp.hosting.connection import connect, connection, disconnect

# A cost may be a Decimal or a Fraction.
_JSON = SimpleNamespace(dumps=partial(json.dumps, default=plain_number), loads=json.loads)
_EVENTS = HANDLERS | bad_packets.events


def _carry(event: str, *arguments: object) -> Reply:
    return answer(event, arguments[0] if len(arguments) == 1 else None, connection(), _EVENTS)


def init_app(app: Flask) -> None:
    relay = None
    if redis_url := app.config["SETTINGS"].redis_url:
        from webapp.hosting.relay import Relay  # It needs the redis extra.

        relay = Relay(redis_url)
    app.extensions["relay"] = relay
    socketio = SocketIO(  # type: ignore[call-arg]  # The stubs leave out `serializer`.
        app,
        async_mode="gevent",
        manage_session=False,
        client_manager=relay,
        json=_JSON,
        serializer=bad_packets.packets_for(HANDLERS),
        max_http_buffer_size=transport.LARGEST_PACKET,
        http_compression=False,
        # All that Engine.IO has to report is clients' mistakes, of which the clients are told.
        engineio_logger=logging.Logger("engineio", logging.CRITICAL),
    )
    transport.init_app(app)
    socketio.on_error_default(lambda error: app.logger.error("A socket event failed", exc_info=error))
    socketio.on_event("connect", connect)
    socketio.on_event("disconnect", disconnect)
    for event in _EVENTS:
        socketio.on_event(event, partial(_carry, event))
    if relay:
        relay.initialize()
