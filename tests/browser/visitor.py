"""A person at a browser."""

import re
import shutil
from contextlib import contextmanager, suppress
from time import monotonic
from urllib.parse import urlsplit

from playwright.sync_api import Error, expect

from tests.browser.site.server import SUB_PATH, as_on_server
from tests.server import ROOT

PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
# What Chromium logs by itself while a server is down.
SERVER_DOWN = r"WebSocket|ERR_CONNECTION|ERR_EMPTY_RESPONSE"
HOLD_TIMERS = """() => {
  const usual = window.setTimeout;
  const released = new Promise((release) => {
    window.releaseTimers = () => release(window.setTimeout = usual);
  });
  const isMoment = (delay) => delay > 200 && delay <= 450; // As in static/js/core/controls/presses.js.
  window.setTimeout = (wake, delay) => usual(isMoment(delay) ? () => released.then(wake) : wake, delay);
}"""
IS_WRITTEN = """async () => {
  const { app } = await import("/static/js/pages/puzzle.js");
  const { linkTo } = await import("/static/js/core/address.js");
  return Boolean(app.view) && location.href.endsWith(linkTo(app.address));
}"""


PATIENCE = 20
"""Seconds that anything may take. It allows for a crowded machine, and tests no speed."""


def launch(playwright):
    quiet = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
    # The shell is the same engine without a browser's windows, and opens a page in half the time.
    program = shutil.which("chromium-headless-shell") or shutil.which("chromium")
    return playwright.chromium.launch(executable_path=program, args=quiet)


class Visitor:
    def __init__(self, profiles, url, **options):
        self.url = url
        self._hosts = {"", urlsplit(url).netloc}
        self._touches = options.get("has_touch", False)
        self.page = profiles.new_page(url, **options)
        self.caption = self.page.locator("#caption")
        self.problem = self.page.locator("#problem")
        self.faults, self._expected = [], []
        self.page.on("pageerror", lambda error: self._fault(error.stack or error.message))
        self.page.on("console", lambda line: line.type == "error" and self._fault(line.text))
        self.page.on("request", lambda request: self._check_host(request.url))
        self.page.on("websocket", self._listen)
        self._last_batch = 0
        self._patience = PATIENCE

    @property
    def context(self):
        return self.page.context

    def _fault(self, text):
        if not any(re.search(pattern, text) for pattern in self._expected):
            self.faults.append(text)

    def _check_host(self, url):
        if urlsplit(url).netloc not in self._hosts:
            self.faults.append(f"Outside request: {url}")

    def _listen(self, socket):
        self._check_host(socket.url)
        socket.on("framereceived", self._hear)

    def _hear(self, frame):
        if isinstance(frame, bytes):  # Only a search's steps come as bytes.
            self._last_batch = monotonic()

    def has_patience(self, seconds):
        self._patience = seconds
        self.page.set_default_timeout(1500 * seconds)

    def may_visit(self, url):
        self._hosts.add(urlsplit(url).netloc)

    def expects_error(self, pattern):
        self._expected.append(pattern)

    def open(self, address):
        """A puzzle page, once its view is ready."""
        self.page.goto(address)
        self.sees_view()
        if SUB_PATH in self.page.url:  # A site draws its first view before it can answer anything else.
            self.finds("import('/static/js/site/runtime.js').then(runtime => runtime.isReady())")

    def sees_view(self, mode=None):
        self.page.wait_for_selector(f"main[data-view={mode}]" if mode else "main[data-view]")

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def press(self, *names):
        for name in names:
            self.aims()
            self.button(name).click()

    def aims(self):
        """Moves the mouse off, so that the next click is a fresh one and need not wait out a double click."""
        self.page.mouse.move(0, 0)

    def keys(self, *keys):
        for key in keys:
            self.pauses()
            self.page.keyboard.press(key)

    def pauses(self):
        """Until the page would no longer take a key for half of a double press."""
        self.finds(
            "import('/static/js/core/controls/presses.js').then(presses => presses.isHolding())", False
        )

    def presses_twice(self, target, gap=80):
        """Two clicks, or on a phone two taps, on the spot where a locator is at first."""
        target.hover()
        box = target.bounding_box()
        press = self.page.touchscreen.tap if self._touches else self.page.mouse.click
        with self.within_a_moment():
            for _ in range(2):
                press(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
                self.page.wait_for_timeout(gap)

    @contextmanager
    def within_a_moment(self):
        """The page's wait for a second press lasts until the end of this, however slow the machine."""
        self.page.evaluate(HOLD_TIMERS)
        yield
        with suppress(Error):  # The page may be on its way to another address.
            self.page.evaluate("window.releaseTimers?.()")

    def reads(self, text):
        expect(self.caption).to_contain_text(text)

    def reads_in_the_end(self, text):
        """After a search that may be long."""
        self.finds(lambda: text if text in (read := self.caption.inner_text()) else read, text)

    def is_at(self, pattern):
        self.finds(lambda: bool(re.search(pattern, as_on_server(self.page.url))) or self.page.url)

    def link(self):
        """A puzzle page's address. `page.url` may be behind, since the page writes only a few a second."""
        self.finds(IS_WRITTEN)
        return self.page.evaluate("location.href")

    def reloads(self):
        """A puzzle page, once its address is written."""
        self.link()
        self.page.reload()

    def finds(self, look, wanted=True):
        """Looks again and again, as `expect` does, at what no locator can see: a script's value or a call's.

        Playwright's own wait for a script needs `eval`, which the pages' security policy forbids.
        Patience begins again with each batch of a search, so that a slow machine only takes longer.
        """
        began = monotonic()
        read = look if callable(look) else lambda: self.page.evaluate(look)
        while monotonic() < max(began, self._last_batch) + self._patience:
            with suppress(Error):  # The page may be on its way to another address.
                if read() == wanted:
                    return
            self.page.wait_for_timeout(30)
        assert read() == wanted

    def sees_a_frame(self):
        self.page.evaluate("new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))")

    def accessibility_faults(self):
        """What axe-core finds against WCAG 2.2 AA and its own best practices."""
        self.page.evaluate((ROOT / "node_modules/axe-core/axe.min.js").read_text())
        options = {"rules": {"target-size": {"enabled": True}}, "preload": False}
        found = self.page.evaluate("options => axe.run(options)", options)["violations"]
        return [(fault["id"], node["html"][:120]) for fault in found for node in fault["nodes"]]
