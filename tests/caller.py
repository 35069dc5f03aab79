"""A page's side of the socket, over a real connection and with no threads, so that hundreds are cheap."""

import json
import re
import socket
from collections import deque
from time import sleep
from urllib.parse import urlsplit
from urllib.request import ProxyHandler, build_opener

import websocket

LARGEST = {"puzzle": "handkerchief", "parameters": {"players": "10"}, "algorithm": "dijkstra"}
"""It reaches the limit of a million states, and holds more memory than any other."""
MAZE = {"puzzle": "maze", "algorithm": "bfs"}


def health(url):
    with build_opener(ProxyHandler({})).open(f"{url}/health", timeout=60) as response:
        return json.load(response)


def until(condition):
    """Its first true value. The time allowed is for a crowded machine, and tests no speed."""
    for _ in range(1200):
        if value := condition():
            return value
        sleep(0.1)
    raise TimeoutError("It never happened.")


def code(reply):
    return reply.get("error", {}).get("code")


class Caller:
    def __init__(self, url, **options):
        address = urlsplit(url)
        if "socket" not in options:
            options["socket"] = socket.create_connection((address.hostname, address.port), timeout=120)
        self.wire = websocket.create_connection(
            f"ws://{address.netloc}/socket.io/?EIO=4&transport=websocket",
            skip_utf8_validation=True,
            **options,
        )
        self.wire.sock.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self._asked, self._replies, self.heard = 0, {}, deque()
        self.wire.recv()
        self.wire.send("40")
        self.wire.recv()

    def send_text(self, text):
        """Anything at all, as a question. Returns its number."""
        self._asked += 1
        self.wire.send(f"42{self._asked}{text}")
        return self._asked

    def send(self, event, /, **message):
        return self.send_text(json.dumps([event, message]))

    def reply_to(self, number):
        while number not in self._replies:
            self._read()
        return self._replies.pop(number)

    def ask(self, event, /, **message):
        return self.reply_to(self.send(event, **message))

    def hear(self, event):
        """The next event of this name. Others before it are passed over."""
        while True:
            while not self.heard:
                self._read()
            name, content = self.heard.popleft()
            if name == event:
                return content

    def _read(self):
        text = self.wire.recv()
        if text in ("", "1"):
            raise ConnectionError("The server has closed the connection.")
        if text == "2":
            self.wire.send("3")
            return
        head = re.match(r"4([236])(?:1-)?(\d*)", text)
        if not head:
            return
        content = json.loads(text[head.end() :])
        if head[1] == "2":
            self.heard.append(content)
            return
        if head[1] == "6":
            content[0]["columns"] = self.wire.recv()
        self._replies[int(head[2])] = content[0]

    def vanish(self):
        """With no goodbye, as when a phone's battery dies."""
        self.wire.shutdown()

    def __enter__(self):
        return self

    def __exit__(self, *exception):
        self.vanish()
