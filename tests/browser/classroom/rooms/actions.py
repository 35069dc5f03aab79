"""What teachers and students do in a room."""

import json
import re

import socketio
from playwright.sync_api import expect

from tests.browser.visitor import SERVER_DOWN

OFFLINE = SERVER_DOWN + "|ERR_INTERNET_DISCONNECTED"


def open_room(teacher, address="/rabbit"):
    teacher.open(address)
    teacher.press("More", "Open a room")
    code = teacher.page.locator("#room-code")
    expect(code).to_have_text(re.compile(r"\d{4} \d{4}"))
    teacher.code = code.inner_text().replace(" ", "")
    teacher.press("Begin")
    return teacher


def choose(teacher, item):
    teacher.aims()
    teacher.page.locator("#room").click()
    teacher.press(item)


def shows(visitor, selector, text):
    expect(visitor.page.locator(selector)).to_contain_text(text, use_inner_text=True)


def check(visitor, *holes):
    for hole in holes:
        visitor.press(f"Check hole {hole}")


def tally(visitor):
    bars = visitor.page.locator("li.count-bar")
    expect(bars.first).to_be_visible()
    return [int(count) for count in bars.locator("strong").all_inner_texts()]


def register(teacher):
    return json.loads(teacher.page.evaluate("localStorage['frontier:room:ledger']"))


def enter(student, teacher):
    student.page.goto(f"/join/{teacher.code}")
    expect(student.page.locator("#nickname, #contestant strong")).to_have_text(re.compile(r"\w+ \w+"))
    return student


def close_room(teacher):
    choose(teacher, "Close the room")
    teacher.aims()
    teacher.page.get_by_role("alertdialog").get_by_role("button", name="Close the room").click()


def go_offline(student):
    student.expects_error(OFFLINE)
    server = student.page.evaluate_handle("import('/static/js/core/server.js')")
    student.context.set_offline(True)
    server.evaluate("({socket}) => void socket.io.engine.close()")


def bars(teacher, *texts):
    expect(teacher.page.locator("#costs button:visible")).to_have_text(list(texts))


class Crowd:
    """Many students without browsers. They share connections, since it is the id that makes a student."""

    def __init__(self, url, code, size):
        self.sockets = [socketio.Client() for _ in range(0, size, 15)]
        for socket in self.sockets:
            socket.connect(url, transports=["websocket"])
        self.seats = [self.sockets[number // 15] for number in range(size)]
        self.ids = [socket.call("room_join", {"code": code})["id"] for socket in self.seats]

    def send(self, note):
        for number, (socket, signed) in enumerate(zip(self.seats, self.ids, strict=True)):
            assert socket.call("room_send", {"id": signed, "serial": 1, **note(number)}) == {}

    def __enter__(self):
        return self

    def __exit__(self, *exception):
        for socket in self.sockets:
            socket.disconnect()


MISFITS = """() => [...document.querySelectorAll("html, dialog[open], #room-tally, .bar, .room-strip")]
    .filter(it => it.scrollHeight > it.clientHeight + 1 || it.scrollWidth > it.clientWidth + 1)
    .map(it => it.id || it.className || it.tagName)"""


def fits_projectors(teacher):
    for width, height in ((1024, 768), (1920, 1080), (1280, 720)):
        teacher.page.set_viewport_size({"width": width, "height": height})
        teacher.sees_a_frame()
        assert teacher.page.evaluate(MISFITS) == []
