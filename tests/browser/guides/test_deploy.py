"""docs/deploy.md from top to bottom, on a clean install. It is here for its length, and needs no browser."""

import os
import socket
import ssl
from contextlib import closing, suppress
from http.client import HTTPConnection, HTTPSConnection
from subprocess import check_output

import psutil

from tests.caller import Caller, until
from tests.school import NAME, School, needs, status
from webapp.core.network import allow_sockets

PAGES = 800  # Debian's defaults stop at 382 for each core.


def get(connection, path):
    connection.request("GET", path, headers={"Host": NAME})
    response = connection.getresponse()
    response.read()
    return response


@needs("redis-server", "nginx", "openssl", "curl")
def test_the_documented_commands_serve_a_school(source, tmp_path):
    allow_sockets(PAGES)
    with School(source, tmp_path) as school:
        school.install()
        school.start_redis()
        stop_processes = school.start_processes()
        until(lambda: set(map(status, school.urls)) == {"ok"})
        certificate = school.start_nginx()
        trusting = ssl.create_default_context(cafile=certificate)
        site, secure = f"https://{NAME}", ("127.0.0.1", school.ports[443])

        def connect():
            with suppress(ConnectionRefusedError):
                return trusting.wrap_socket(socket.create_connection(secure, 120), server_hostname=NAME)

        until(connect).close()
        with closing(HTTPConnection("127.0.0.1", school.ports[80])) as plain:
            assert get(plain, "/join?code=12345678").headers["Location"] == f"{site}/join?code=12345678"
        with closing(HTTPSConnection(*secure, context=trusting)) as browser:
            longest = "/ladder?begin=black&end=white&moves=" + "blank,black," * 675
            for path in ["/", longest, "/static/logo.svg"]:
                assert get(browser, path).status == 200
        behind = {school.ports[8011], school.ports[8012]}
        kept_alive = {each.raddr.port for each in psutil.net_connections() if each.status == "ESTABLISHED"}
        assert behind & kept_alive

        for number in range(PAGES):
            page = school.enter_context(Caller(site, origin=site, socket=connect(), cookie=f"route={number}"))
        assert page.ask("open", puzzle="rabbit")["puzzle"] == "rabbit"

        def curl(path):
            address = f"https://127.0.0.1:{school.ports[443]}{path}"
            options = ["--noproxy", "*", "--cacert", certificate, "-H", f"Host: {NAME}", "-so", os.devnull]
            return check_output(["curl", *options, "-w", "%{http_version} %{http_code}", address], text=True)

        assert curl(longest) == "2 200"
        stop_processes()
        until(lambda: not any(map(status, school.urls)))
        assert curl("/join?code=12345678") == "2 502"
    logged = "".join(log.read_text() for log in (tmp_path / "var/log/nginx").iterdir())
    assert "12345678" not in logged and "127.0.0.1" not in logged
