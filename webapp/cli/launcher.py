"""Serving from one process, until Ctrl-C."""

import errno
import signal
import socket
import sys
import webbrowser
from contextlib import suppress
from typing import Any
from urllib.parse import urljoin

import click
import gevent
from flask import Flask
from gevent.pywsgi import WSGIHandler, WSGIServer

from solver.text import BadInput, excerpt, say
from webapp import create_app
from webapp.core.network import allow_sockets, is_loopback, lan_url, own_addresses, url_of
from webapp.hosting.budgets.memory import tune_memory

SILENCE = 60  # Seconds. After this a client that neither sends nor reads is dropped.
_SHARES_PORTS = sys.platform != "linux"


class _Handler(WSGIHandler):
    def run_application(self) -> None:
        if self.headers and self.headers.get("Upgrade"):
            self.close_connection = True  # No request follows a websocket, so do not wait for one.
        super().run_application()

    def log_error(self, msg: str, *args: object) -> None:
        """Keep quiet about garbled requests, such as a phone's attempt at HTTPS."""

    def handle_error(self, t: Any, v: Any, tb: Any) -> None:
        if isinstance(v, OSError):  # The client has gone.
            self.close_connection = True
        else:
            super().handle_error(t, v, tb)


class _Server(WSGIServer):
    def handle(self, sock: Any, address: Any) -> None:
        with suppress(OSError):
            sock.settimeout(SILENCE)
            # Without this, each small batch waits for an acknowledgement.
            sock.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            super().handle(sock, address)


def serve(host: str, port: int, *, open_browser: bool, app: Flask | None = None, page: str = "") -> None:
    """`page` is the address to begin at, if not the home page."""
    app = app or create_app()
    allow_sockets(app.config["SETTINGS"].connections)
    tune_memory()
    named = {"SERVER_NAME": host}  # Or gevent asks DNS for one, which can stall when there is no internet.
    server = _Server((host, port), app, log=None, backlog=1024, handler_class=_Handler, environ=named)
    _listen(server, host, port)
    port = server.socket.getsockname()[1]
    app.config["LISTENING"] = host, port
    gevent.signal_handler(signal.SIGINT, server.close)

    address = announce(host, port, page)
    if open_browser:
        gevent.spawn(webbrowser.open, address)
    with suppress(KeyboardInterrupt):
        server.serve_forever(stop_timeout=0)


def announce(host: str, port: int, page: str = "") -> str:
    """Print where the server is. Returns the address for this computer's own browser."""
    address = url_of({"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host), port)
    address = urljoin(address, page)
    click.echo(say("Frontier is at {address} (Ctrl-C stops it)", address=address))
    if shared := lan_url(host, port):
        click.echo(say("The class can reach it at {address}", address=shared))
    elif not is_loopback(host):
        click.echo(say("This computer is on no network, so a class cannot reach it yet."))
    return address


def _overlapping(host: str) -> list[str]:
    """The other addresses on which a program would take visitors from this one, or lose them to it."""
    if host in ("0.0.0.0", "", "::"):
        return [address for address in own_addresses() if host == "::" or ":" not in address]
    return ["::" if ":" in host else "0.0.0.0"]


def _check_free(address: str, port: int) -> None:
    try:
        with socket.socket(socket.AF_INET6 if ":" in address else socket.AF_INET) as trial:
            trial.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, WSGIServer.reuse_addr or 0)
            trial.bind((address, port))
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise


def _listen(server: WSGIServer, host: str, port: int) -> None:
    try:
        # macOS and Windows refuse only the very same address, so 0.0.0.0 would bind beside 127.0.0.1.
        for address in _overlapping(host) if _SHARES_PORTS else ():
            _check_free(address, port)
        server.start()
    except (OSError, UnicodeError) as error:
        if isinstance(error, OSError) and error.errno == errno.EADDRINUSE:
            raise BadInput(
                "port-taken",
                "Port {port} is taken. Stop the program that has it, or choose another with --port.",
                port=str(port),
            ) from None
        raise BadInput(
            "cannot-listen",
            "Cannot listen on host “{host}”, port {port}. The host must be one of this computer's "
            "addresses, and a port under 1024 needs an administrator.",
            host=excerpt(host),
            port=str(port),
        ) from None
