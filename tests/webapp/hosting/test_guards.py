import socket

import pytest
import websocket

from solver import BadInput
from tests.caller import Caller, health
from webapp import create_app
from webapp.core import network
from webapp.core.settings import Settings
from webapp.hosting import guards

SOCKET = "/socket.io/?EIO=4&transport=polling"
PATHS = ["/", "/static/logo.svg", "/health", SOCKET]


def make_app(**settings):
    return create_app({"TESTING": True, "SETTINGS": Settings(secret_key="for tests", **settings)})


@pytest.fixture(autouse=True)
def laptop(monkeypatch):
    monkeypatch.setattr(socket, "gethostname", lambda: "Ada-Laptop.lan")
    for module in (guards, network):
        monkeypatch.setattr(
            module, "own_addresses", lambda: ["127.0.0.1", "169.254.1.1", "fd00::7", "10.1.2.3"]
        )
    guards._own_hosts.cache_clear()
    yield
    guards._own_hosts.cache_clear()


@pytest.mark.parametrize("path", PATHS)
def test_the_laptops_own_names_work_unconfigured(client, path):
    names = ["localhost", "127.0.0.1", "[::1]", "10.1.2.3", "[fd00::7]", "ADA-laptop", "ada-laptop.local."]
    for host in [f"{name}:8011" for name in names] + ["ada-laptop.lan"]:
        assert client.get(path, headers={"Host": host}).status_code == 200, host


@pytest.mark.parametrize("path", PATHS)
def test_other_hosts_are_refused(client, path):
    for host in [
        "other.example",
        "localhost.other.example",
        "10.1.2.4",
        "a@localhost",
        "localhost:x",
        "[",
        "",
    ]:
        response = client.get(path, environ_overrides={"HTTP_HOST": host})
        assert (response.status_code, "FRONTIER_HOSTS" in response.text) == (400, True), host


@pytest.mark.parametrize("path", PATHS)
def test_foreign_origins_are_refused(client, path):
    assert client.get(path, headers={"Origin": "http://localhost"}).status_code == 200
    for origin in ["http://other.example", "http://localhost:81", "null"]:
        headers = {"Origin": origin, "X-Forwarded-Host": "other.example"}
        assert client.get(path, headers=headers).json["error"]["code"] == "foreign"


@pytest.mark.parametrize(
    ("header", "status"), [({"origin": "http://other.example"}, 403), ({"host": "other.example"}, 400)]
)
def test_a_real_websocket_is_guarded_too(server, header, status):
    with pytest.raises(websocket.WebSocketBadStatusException) as refused:
        Caller(server.url, **header)
    assert refused.value.status_code == status


def test_a_websocket_is_not_compressed(server):
    with Caller(server.url, header=["Sec-WebSocket-Extensions: permessage-deflate"]) as caller:
        assert "sec-websocket-extensions" not in caller.wire.getheaders()


def test_a_setting_adds_hosts():
    client = make_app(hosts=("school.example",)).test_client()
    assert client.get("/health", headers={"Host": "school.example"}).status_code == 200
    assert client.get("/health", headers={"Host": "www.school.example"}).status_code == 400


@pytest.mark.parametrize(("proxies", "link"), [(0, None), (1, "https://school.example/")])
def test_proxy_headers_are_believed_only_by_a_setting(proxies, link):
    app = make_app(hosts=("school.example",), proxies=proxies)
    app.add_url_rule("/class/address", "address", lambda: {"link": network.class_address()})
    headers = {"X-Forwarded-Host": "school.example", "X-Forwarded-Proto": "https"}
    assert app.test_client().get("/class/address", headers=headers).json["link"] == link


@pytest.mark.parametrize(
    ("host", "listening", "address"),
    [
        ("ada-laptop.local:8011", "0.0.0.0", "http://ada-laptop.local:8011/"),
        ("127.0.0.1:8011", "0.0.0.0", "http://10.1.2.3:8011/"),
        ("0.0.0.0:8011", "0.0.0.0", "http://10.1.2.3:8011/"),
        ("[::1]:8011", "fd00::7", "http://[fd00::7]:8011/"),
        ("localhost:8011", "127.0.0.1", None),
    ],
)
def test_the_class_address(app, host, listening, address):
    app.config["LISTENING"] = listening, 8011
    with app.test_request_context(headers={"Host": host}):
        assert network.class_address() == address


@pytest.mark.parametrize(
    ("peer", "headers", "proxies", "local"),
    [
        ("127.0.0.1", {}, 0, True),
        ("::ffff:127.0.0.1", {}, 0, True),
        ("10.1.2.9", {}, 0, False),
        ("127.0.0.1", {"X-Forwarded-For": "10.1.2.9"}, 0, False),
        ("127.0.0.1", {"X-Real-IP": "10.1.2.9"}, 0, False),
        ("127.0.0.1", {"Host": "school.example"}, 0, False),
        ("127.0.0.1", {}, 1, False),
    ],
)
def test_only_this_computers_browser_is_local(peer, headers, proxies, local):
    with make_app(proxies=proxies).test_request_context(headers=headers, environ_base={"REMOTE_ADDR": peer}):
        assert network.is_local() == local


@pytest.mark.parametrize("path", ["/", "/rabbit", "/no/such/page", "/static/logo.svg"])
def test_the_policy_allows_nothing_inline(client, path):
    headers = client.get(path).headers
    assert headers["Content-Security-Policy"].startswith("default-src 'self';")
    assert "unsafe" not in headers["Content-Security-Policy"]
    assert headers["X-Content-Type-Options"] == "nosniff"


def test_a_full_server_is_busy_to_all_but_its_own_browser():
    client = make_app(connections=2).test_client()
    phone = {"environ_base": {"REMOTE_ADDR": "10.1.2.9"}}
    assert [client.get(SOCKET, **phone).status_code for _ in range(3)] == [200, 200, 503]
    assert client.get(SOCKET, **phone).json["error"]["code"] == "busy"
    assert client.get(SOCKET).status_code == 200


def test_health_counts_what_is_held(own_server):
    with Caller(own_server.url) as caller:
        caller.ask("pull", puzzle="maze", slot=0, run=1, have=0, want=100)
        report = health(own_server.url)
    assert 0 < report.pop("states") < 300
    assert report == {"status": "ok", "connections": 1, "runs": 1, "queue": 0}


def test_settings_are_read_from_the_environment():
    given = {
        "FRONTIER_HOSTS": "School.example, [fd00::1]",
        "FRONTIER_STATES": "5,000,000",
        "FRONTIER_RUNS": "",
    }
    assert Settings.read(given) == Settings(hosts=("school.example", "fd00::1"), states=5_000_000)


@pytest.mark.parametrize(
    ("name", "typed"),
    [
        ("FRONTIER_HOSTS", "https://school.example"),
        ("FRONTIER_HOSTS", "school.example:443"),
        ("FRONTIER_PROXIES", "yes"),
        ("FRONTIER_STATES", "1000"),
        ("FRONTIER_REDIS_URL", "localhost"),
    ],
)
def test_a_bad_setting_is_named(name, typed):
    with pytest.raises(BadInput, match=f"^{name} must"):
        Settings.read({name: typed})
