import os
import re
import signal
import socket
import struct
import subprocess
import sys
from contextlib import contextmanager, suppress
from unittest.mock import Mock

import pytest
from websocket import WebSocketException

from solver import BadInput
from tests.caller import LARGEST, Caller, health, until
from tests.server import ROOT
from webapp.cli import launcher
from webapp.core import network

unix_only = pytest.mark.skipif(sys.platform == "win32", reason="Needs Unix signals and limits.")
FRONTIER = ["-m", "webapp"]


@contextmanager
def launched(*arguments, program=FRONTIER, **environment):
    with subprocess.Popen(
        [sys.executable, *program, "--no-browser", *arguments],
        cwd=ROOT,
        env=os.environ | environment,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        encoding="utf-8",
    ) as process:
        try:
            yield process
        finally:
            process.kill()


def address_of(process):
    return re.search(r"http://[^/]+", process.stdout.readline())[0]


def interrupt(process):
    process.send_signal(signal.SIGINT)
    return *process.communicate(timeout=120), process.returncode


@unix_only
def test_ctrl_c_is_silent_with_pages_connected_and_searching():
    with launched("--port", "0") as process:
        url = address_of(process)
        with Caller(url), Caller(url) as searching:
            searching.send("routes", **LARGEST)
            until(lambda: health(url)["states"])
            assert interrupt(process) == ("", "", 0)


@unix_only
def test_clients_that_vanish_or_babble_print_nothing():
    with launched("--port", "0") as process:
        url = address_of(process)
        host = url.removeprefix("http://")
        upgrade = "Connection: Upgrade\r\nUpgrade: websocket\r\n"
        for request in [
            "\x16\x03\x01 a phone that tries HTTPS\r\n\r\n",
            f"GET /static/vendor/socket.io.esm.min.js HTTP/1.1\r\nHost: {host}\r\n\r\n",
            f"GET /socket.io/?EIO=4&transport=websocket HTTP/1.1\r\nHost: {host}\r\n{upgrade}\r\n",
            f"GET /socket.io/?EIO=4&transport=polling&sid=old HTTP/1.1\r\nHost: {host}\r\n\r\n",
            f"POST /lists HTTP/1.1\r\nHost: {host}\r\nContent-Type: application/octet-stream\r\n"
            "Content-Length: 999\r\n\r\nhot",
        ]:
            with socket.create_connection(("127.0.0.1", int(host.split(":")[1]))) as raw:
                raw.sendall(request.encode())
        for reset in (False, True):
            with Caller(url) as caller:
                caller.send("pull", **LARGEST, slot=0, run=1, have=0, want=20_000)
                caller.wire.sock.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", reset, 0))
        for packet in ["", "x", "9", "4", "47", "451-[", "40/other,", "4" + "[" * 100_000]:
            with Caller(url) as caller, suppress(OSError, WebSocketException):
                caller.wire.send(packet)
                caller.ask("open", puzzle="rabbit")
        Caller(url).wire.close()
        until(lambda: health(url)["connections"] == 0)
        assert interrupt(process) == ("", "", 0)


def test_a_taken_port_is_said_plainly(server):
    with launched("--port", server.port) as process:
        said = f"Port {server.port} is taken. Stop the program that has it, or choose another with --port.\n"
        assert (*process.communicate(), process.returncode) == ("", said, 2)


@pytest.mark.parametrize(("host", "tried"), [("0.0.0.0", "127.0.0.1"), ("127.0.0.1", "0.0.0.0")])
def test_a_port_is_taken_even_where_the_system_would_share_it(monkeypatch, host, tried):
    monkeypatch.setattr(launcher, "_SHARES_PORTS", True)
    monkeypatch.setattr(launcher, "own_addresses", lambda: ["127.0.0.1", "::1"])
    lenient = Mock()  # As on macOS and Windows, the server's own bind would succeed.
    assert launcher._overlapping(host) == [tried]
    with socket.create_server((tried if sys.platform != "linux" else "127.0.0.1", 0)) as other:
        port = other.getsockname()[1]
        with pytest.raises(BadInput, match=f"Port {port} is taken"):
            launcher._listen(lenient, host, port)
    launcher._listen(lenient, host, port)
    lenient.start.assert_called_once()


def test_a_bad_setting_is_said_plainly():
    with launched("--port", "0", FRONTIER_RUNS="many") as process:
        said = "FRONTIER_RUNS must be a whole number from 2 to 100,000, not “many”.\n"
        assert (*process.communicate(), process.returncode) == ("", said, 2)


def test_the_class_address_is_printed_second(monkeypatch, capsys):
    monkeypatch.setattr(network, "own_addresses", lambda: ["127.0.0.1", "10.1.2.3"])
    assert launcher.announce("0.0.0.0", 8011) == "http://127.0.0.1:8011/"
    assert re.findall(r"(http\S+).*\n", capsys.readouterr().out) == [
        "http://127.0.0.1:8011/",
        "http://10.1.2.3:8011/",
    ]
    monkeypatch.setattr(network, "own_addresses", lambda: ["127.0.0.1"])
    launcher.announce("0.0.0.0", 8011)
    assert "on no network" in capsys.readouterr().out


@unix_only
def test_a_low_limit_on_open_files_is_raised():
    limited = (
        "import resource as r, runpy; r.setrlimit(r.RLIMIT_NOFILE, (40, r.getrlimit(r.RLIMIT_NOFILE)[1]));"
        "runpy.run_module('webapp', run_name='__main__')"
    )
    with launched("--port", "0", program=["-c", limited]) as process:
        url = address_of(process)
        callers = [Caller(url) for _ in range(60)]
        assert health(url)["connections"] == 60
        for caller in callers:
            caller.vanish()
