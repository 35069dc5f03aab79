"""Each view in Debian's Firefox, and WebKitGTK, which is Safari's. Playwright drives neither."""

import json
import os
import shutil
import signal
import socket
import subprocess
from contextlib import closing, contextmanager, suppress
from time import monotonic, sleep

import pytest
import requests
import websocket

from tests.browser.visitor import PATIENCE

WATCH_FOR_FAULTS = """(() => {
  window.faults = [];
  addEventListener("error", ({ message }) => faults.push(message));
  addEventListener("unhandledrejection", ({ reason }) => faults.push(String(reason)));
})()"""
BLANK_CANVASES = """[...document.querySelectorAll("main canvas.surface")].filter((canvas) => {
  const { width, height } = canvas;
  return width && height && !canvas.getContext("2d").getImageData(0, 0, width, height).data.some(Boolean);
}).length"""


def eventually(look):
    deadline = monotonic() + PATIENCE
    while monotonic() < deadline:
        with suppress(ConnectionError, requests.ConnectionError):
            if found := look():
                return found
        sleep(0.05)
    return look()


def program(name):
    return shutil.which(name) or pytest.skip(f"{name} is not installed")


@contextmanager
def running(*command, home):
    """A program and all that it starts, with a home folder of their own."""
    options = {"env": os.environ | {"HOME": str(home)}, "stderr": subprocess.DEVNULL}
    with subprocess.Popen(command, start_new_session=True, **options) as process:
        try:
            yield
        finally:
            os.killpg(process.pid, signal.SIGTERM)


def spare_port():
    with socket.create_server(("127.0.0.1", 0)) as spare:
        return spare.getsockname()[1]


def click_at(x, y):
    steps = [
        {"type": "pointerMove", "x": x, "y": y},
        *({"type": it, "button": 0} for it in ("pointerDown", "pointerUp")),
    ]
    return [{"type": "pointer", "id": "mouse", "actions": steps}]


@contextmanager
def firefox(home):
    """Through WebDriver BiDi, which it speaks by itself. Debian has no geckodriver."""
    port = spare_port()
    command = program("firefox-esr"), "--headless", "--profile", home, f"--remote-debugging-port={port}"
    with running(*command, home=home):
        address = f"ws://127.0.0.1:{port}/session"
        line = eventually(lambda: websocket.create_connection(address, 2 * PATIENCE, suppress_origin=True))

        def send(method, **params):
            line.send(json.dumps({"id": 1, "method": method, "params": params}))
            reply = json.loads(line.recv())
            assert reply["type"] == "success", reply
            return reply["result"]

        with closing(line):
            send("session.new", capabilities={})
            tab = {"context": send("browsingContext.create", type="tab")["context"]}

            def evaluate(script):
                found = send(
                    "script.evaluate",
                    expression=f"JSON.stringify({script} ?? null)",
                    target=tab,
                    awaitPromise=False,
                )
                return json.loads(found["result"]["value"])

            yield (
                lambda url: send("browsingContext.navigate", url=url, wait="complete", **tab),
                evaluate,
                lambda actions: send("input.performActions", actions=actions, **tab),
            )


@contextmanager
def webkit(home):
    """Through WebDriver, on a screen that nobody sees."""
    port = spare_port()
    command = program("xvfb-run"), "--auto-servernum", program("WebKitWebDriver"), f"--port={port}"
    address = f"http://127.0.0.1:{port}/session"

    def post(path, **body):
        reply = requests.post(address + path, json=body, timeout=2 * PATIENCE)
        assert reply.ok, reply.text
        return reply.json()["value"]

    with running(*command, home=home):
        address += "/" + eventually(lambda: post("", capabilities={}))["sessionId"]
        post("/window/rect", width=1024, height=768)
        yield (
            lambda url: post("/url", url=url),
            lambda script: post("/execute/sync", script=f"return {script}", args=[]),
            lambda actions: post("/actions", actions=actions),
        )


@pytest.mark.parametrize("engine", [firefox, webkit])
def test_each_view_opens_draws_and_answers(engine, server, tmp_path):
    with engine(tmp_path) as (visit, evaluate, perform):

        def click(selector):
            box = evaluate(f"document.querySelector('{selector}').getBoundingClientRect().toJSON()")
            perform(click_at(int(box["x"] + box["width"] / 2), int(box["y"] + box["height"] / 2)))

        def sees(selector):
            assert eventually(
                lambda: evaluate(f"Boolean(document.querySelector('{selector}')?.offsetHeight)")
            )

        def acts(mode, button):
            sees(f"main[data-view={mode}] canvas")
            caption = "document.getElementById('caption').textContent"
            before = evaluate(caption)
            click(button)
            assert eventually(lambda: evaluate(caption) != before)
            assert eventually(lambda: evaluate(BLANK_CANVASES) == 0)
            assert evaluate("faults") == []

        visit(f"{server.url}/")
        sees("canvas")
        assert evaluate("document.getElementById('too-old').offsetHeight") == 0
        visit(f"{server.url}/rabbit")
        evaluate(WATCH_FOR_FAULTS)
        acts("play", "#hint")
        for mode in "watch", "compare":
            click(f"[data-mode={mode}]")
            acts(mode, "[data-do=step]")
        click("[data-menu=more]")
        click("[data-mode=quiz]")
        acts("quiz", "[data-do=show]")
        visit(f"{server.url}/worksheet/rabbit")
        sees("canvas")
