"""Serving from one process, until Ctrl-C."""

import errno
import signal
import socket
import webbrowser
from contextlib import suppress

import click
import gevent
from gevent.pywsgi import WSGIServer

from solver.text import BadInput, excerpt, say
from webapp import create_app
from webapp.network import lan_url, url_of


def serve(host: str, port: int, *, open_browser: bool) -> None:
    app = create_app()
    server = WSGIServer((host, port), app, log=None)
    _listen(server, host, port)
    app.config["LISTENING"] = host, server.server_port
    # Accepted sockets inherit this. Without it, each small batch waits for an acknowledgement.
    server.socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    gevent.signal_handler(signal.SIGINT, server.close)

    address = url_of({"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host), server.server_port)
    click.echo(say("Frontier is at {address} (Ctrl-C stops it)", address=address))
    if shared := lan_url(host, server.server_port):
        click.echo(say("The class can reach it at {address}", address=shared))
    if open_browser:
        gevent.spawn(webbrowser.open, address)
    with suppress(KeyboardInterrupt):
        server.serve_forever(stop_timeout=0)


def _listen(server: WSGIServer, host: str, port: int) -> None:
    try:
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
