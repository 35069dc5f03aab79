"""Bounds on the transports, which by themselves buffer whatever a client sends or fails to read.

Engine.IO and simple-websocket have no public way to set them. So this file, and no other, reaches inside
those two, and requirements.txt holds them to the versions that it has been tested with.
"""

import socket
from contextlib import suppress
from typing import Any
from weakref import WeakKeyDictionary

import gevent
import simple_websocket
from flask import Flask, current_app
from gevent.exceptions import ConcurrentObjectUseError
from werkzeug.exceptions import BadRequest
from wsproto.utilities import ProtocolError

LARGEST_PACKET = 4_000_000  # Bytes. Past this a connection is closed, where a shorter message is refused.
MOST_UNREAD = 4_000_000  # Bytes. Compare's four batches come to less.
_PACKET_OVERHEAD = 500


class _PoliteServer(simple_websocket.Server):
    def _handle_events(self) -> bool:
        gevent.sleep(0)  # Or a client that never stops sending would be the only one heard.
        try:
            return super()._handle_events()
        except ConcurrentObjectUseError:  # It wants a reply, yet is not reading.
            raise ConnectionError from None


class WebSocket:
    """Engine.IO's adaptor, with a size limit, a time-out, and no traceback when a client vanishes."""

    def __init__(self, handler: Any, server: object) -> None:
        self._handler, self._session = handler, handler.__self__

    def __call__(self, environ: dict[str, Any], start_response: Any) -> object:
        # Never agreed to: compression adds a quarter to a big search's time, and repeats for each follower.
        environ = {key: value for key, value in environ.items() if key != "HTTP_SEC_WEBSOCKET_EXTENSIONS"}
        try:
            self._ws = _PoliteServer(environ, receive_bytes=16_384, max_message_size=LARGEST_PACKET)
        except (ProtocolError, OSError):
            return iter(BadRequest()(environ, start_response))
        self.socket = self._ws.sock  # Engine.IO puts its ping time-out on an attribute of this name.
        try:
            self._handler(self)
        except (OSError, ValueError, TypeError, RecursionError):  # From packets that it cannot decode.
            _close(self._session)
        self.close()
        if self._ws.mode == "gunicorn":
            raise StopIteration  # How gunicorn is told that no HTTP response is due.
        return []

    def send(self, message: str | bytes) -> None:
        try:
            self._ws.send(message)
        except OSError:
            self._shut()
            raise

    def wait(self) -> object:
        with suppress(simple_websocket.ConnectionClosed):
            message = self._ws.receive()
            if not self._session.closed:
                return message
        self._shut()  # This also frees a send that is stuck.
        return None

    def close(self) -> None:
        with suppress(OSError, ProtocolError, simple_websocket.ConnectionClosed, ConcurrentObjectUseError):
            self._ws.close()
        self._shut()

    def _shut(self) -> None:
        with suppress(OSError):
            self.socket.shutdown(socket.SHUT_RDWR)


def init_app(app: Flask) -> None:
    """Fit Engine.IO with our websocket, and have it drop clients that leave too much unread."""
    engine = app.extensions["socketio"].server.eio
    engine._async = engine._async | {"websocket": WebSocket}
    unread: WeakKeyDictionary[Any, int] = WeakKeyDictionary()
    send_packet = engine.send_packet

    def send_if_read(sid: str, packet: Any) -> None:
        if session := engine.sockets.get(sid):
            before = 0 if session.queue.empty() else unread.get(session, 0)  # It is only ever emptied whole.
            if before > MOST_UNREAD:
                _close(session)
                return
            unread[session] = before + len(packet.data) + _PACKET_OVERHEAD
        send_packet(sid, packet)

    engine.send_packet = send_if_read


def open_transports() -> int:
    """Those that have yet to say a word to Socket.IO are counted too."""
    sessions = current_app.extensions["socketio"].server.eio.sockets.values()
    return sum(not session.closed for session in sessions)


def hang_up(sid: str) -> None:
    """Close a connection at once. Socket.IO's own `disconnect` leaves the transport open."""
    server = current_app.extensions["socketio"].server
    if session := server.eio.sockets.get(server.manager.eio_sid_from_sid(sid, "/")):
        _close(session)


def _close(session: Any) -> None:
    while not session.closed and not session.queue.empty():
        session.queue.get()
        session.queue.task_done()
    session.close(wait=False, abort=True)
