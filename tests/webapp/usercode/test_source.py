"""An open file may be a model answer, so its code stays on the computer that opened it."""

import json

import pytest

from solver.usercode.checker.options import Options
from webapp import create_app
from webapp.usercode.checker.opening import openers_for
from webapp.usercode.opened import OpenFile

SEARCHES = """
def bfs(graph, start, goal):
    secret_queue = [[start]]
    for path in secret_queue:
        if path[-1] == goal: return path
        secret_queue += [path + [child] for child in graph[path[-1]] if child not in path]

def dfs(graph, start, goal):
    if start == goal: return [start]
    for child in graph[start]:
        return [start] + dfs(graph, child, goal) if graph[child] or child == goal else [][0] or "secret_line"
"""
HERE = {"REMOTE_ADDR": "127.0.0.1"}


@pytest.fixture(scope="module")
def opened(tmp_path_factory):
    path = tmp_path_factory.mktemp("open") / "answer.py"
    path.write_text(SEARCHES)
    with OpenFile(path, openers_for(Options())) as file:
        path.write_text(f"{SEARCHES}\nsecret_save = (\n")
        file.load()  # The last good version stays up, under this one's error.
        yield file


def served(app, environ):
    """Each way in which a page could be sent code."""
    client = app.test_client()
    client.environ_base |= environ
    socketio = app.extensions["socketio"]
    inner = socketio.server._handle_eio_connect
    # The test client of Socket.IO takes no environment of its own.
    socketio.server._handle_eio_connect = lambda sid, own: inner(sid, own | environ)
    socket = socketio.test_client(app)
    search = {"puzzle": "graph", "mode": "watch", "algorithm": "your-bfs"}
    return {
        "prepare": json.dumps(socket.emit("prepare", search, callback=True)),
        "opened": json.dumps(socket.emit("opened", {}, callback=True)),
        "export": client.post("/export", json={"address": search}).text,
        "verdicts": client.get("/test").text,
    }


@pytest.mark.parametrize(
    ("environ", "shared", "shown"),
    [
        (HERE, False, True),
        ({"REMOTE_ADDR": "10.1.2.9"}, False, False),
        (HERE | {"HTTP_X_FORWARDED_FOR": "10.1.2.9"}, False, False),
        ({"REMOTE_ADDR": "10.1.2.9"}, True, True),
    ],
)
def test_only_this_computer_reads_the_code_unless_it_is_shared(opened, environ, shared, shown):
    replies = served(create_app({"TESTING": True, "OPENED": opened, "SHOW_SOURCE": shared}), environ)
    assert {way: "secret_" in text for way, text in replies.items()} == dict.fromkeys(replies, shown)
    assert "SyntaxError" in replies["opened"]
