"""/code. Starting Python is slow, so each test that needs it does a good deal."""

import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

from tests.browser.pages.test_firefox_and_webkit import eventually, webkit
from tests.browser.site.server import SUB_PATH
from tests.browser.visitor import PHONE
from tests.starters import filled

LOADING = 120_000  # Milliseconds, on a crowded machine.
PASTE = """(box, text) => {
  const clipboardData = new DataTransfer();
  clipboardData.setData("text/plain", text);
  box.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
}"""


class Coder:
    def __init__(self, visitor, address="/code", loads_python=True):
        self.visitor, self.page = visitor, visitor.page
        self.editor = self.page.get_by_role("textbox", name="Your Python")
        self.status = self.page.get_by_role("status")
        self.prints = self.page.locator(".prints pre")
        self.viewer = self.page.frame_locator(".viewer-frame iframe").frame_locator("iframe")
        if not loads_python:
            self.page.route("**/pyodide*", lambda route: None)
        self.page.goto(address)
        expect(self.editor).to_be_visible()

    def pastes(self, text):
        self.editor.press("Control+a")
        self.editor.evaluate(PASTE, text)

    def presses(self, button, until):
        self.visitor.press(button)
        expect(self.status).to_contain_text(until, timeout=LOADING)

    def runs(self, text, until="It ran to the end."):
        self.pastes(text)
        self.presses("Run", until)

    def sees(self, mode):
        expect(self.viewer.locator(f"main[data-view={mode}]")).to_be_visible(timeout=LOADING)


def link(code, name="theirs.py"):
    return f"#{urlencode({'name': name, 'code': code, 'v': 1})}"


def test_a_search_is_checked_and_a_problem_is_played(visitor):
    coder = Coder(visitor)
    page, viewer = coder.page, coder.viewer
    visitor.press("Check")
    expect(page.locator(".mistake")).to_contain_text("There is a gap here", timeout=LOADING)
    expect(page.locator(".marked-line")).to_contain_text("state = ___")
    (python,) = page.workers

    coder.pastes(filled("bfs").replace("= queue.popleft()", "= queue.pop(); print('<b>at</b>')"))
    coder.presses("Check", "1 search needs mending.")
    expect(page.locator(".verdicts")).to_contain_text("Take the graph")
    expect(page.locator(".verdicts .printed")).to_contain_text("<b>at</b>")
    coder.sees("compare")
    expect(viewer.locator("#caption")).to_contain_text("here they first differ")

    with page.expect_request("**/networkx.zip"):  # Before any press.
        coder.pastes("import networkx\ndef bfs(graph, start, goal):\n    return 1")
    coder.presses("Check", "1 search could not be tested.")

    coder.pastes(filled("bfs"))
    visitor.presses_twice(visitor.button("Check"))
    expect(coder.status).to_have_text("Your search is right.", timeout=LOADING)
    assert page.workers == [python]  # It has not been started again.
    assert visitor.accessibility_faults() == []
    page.locator(".ways button").first.click()
    coder.sees("watch")

    page.get_by_label("File", exact=True).select_option("jugs.py")
    coder.presses("Run", "Your puzzle is ready.")
    coder.sees("play")
    for move in "fill 5", "5 to 3", "empty 3", "5 to 3", "fill 5", "5 to 3":
        visitor.aims()
        viewer.get_by_role("button", name=move).click()
    expect(viewer.locator("#caption")).to_contain_text("6 moves")
    for mode in "watch", "compare", "quiz":
        viewer.locator(f".tabs [data-mode={mode}]").click()
        coder.sees(mode)

    data = "# coding: gbk\nprint('北京')\n".encode("gbk")
    page.locator("#chosen-file").set_input_files({"name": "城.py", "mimeType": "text/plain", "buffer": data})
    expect(page.get_by_label("File", exact=True)).to_have_value("城.py")
    coder.presses("Run", "It ran to the end.")
    expect(coder.prints).to_have_text("北京")

    coder.pastes("keep = []\nwhile True:\n    keep.append(bytes(200_000_000))")
    visitor.press("Run")
    expect(page.locator(".mistake")).to_contain_text("line 3: It ran out of memory", timeout=LOADING)

    coder.runs("while True:\n    print('again')", until="Running")
    expect(coder.prints).to_contain_text("The rest is not shown.")
    assert coder.prints.evaluate("pre => pre.childNodes.length") == 1  # One for each line freezes the page.
    coder.presses("Stop", "Stopped.")
    visitor.finds(lambda: [worker == python for worker in page.workers], [False])  # Its successor, unasked.
    coder.runs("print(6 * 7)")
    expect(coder.prints).to_have_text("42")


@contextmanager
def listening():
    """A mock of somebody else's server, which notes every connection."""
    heard = []

    class Handler(BaseHTTPRequestHandler):
        def handle(self):
            heard.append(self.rfile.readline())

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"127.0.0.1:{server.server_port}", heard
        server.shutdown()


REACHING = """\
import js

def request():
    sent = js.XMLHttpRequest.new()
    sent.open("GET", "http://HOST/xhr", False)
    sent.send()

for name, attempt in {
    "fetch": lambda: js.WorkerGlobalScope.prototype.fetch.call(js.self, "http://HOST/fetch"),
    "socket": lambda: js.WebSocket.new("ws://HOST/socket"),
    "events": lambda: js.EventSource.new("http://HOST/events"),
    "font": lambda: js.FontFace.new("a", "url(http://HOST/font)").load(),
    "worker": lambda: js.Worker.new("data:text/javascript,fetch('http://HOST/worker')"),
    "import": lambda: js.Worker.new("data:text/javascript,import('http://HOST/import')"),
    "request": request,
    "database": lambda: js.indexedDB.open("frontier"),
    "caches": lambda: js.caches.keys(),
    "storage": lambda: js.localStorage.length,
    "cookies": lambda: js.document.cookie,
}.items():
    try:
        attempt()
    except Exception:
        print(name, "refused")
print("origin", js.origin)
"""


def test_code_reaches_neither_the_network_nor_storage_even_on_a_site_with_no_headers(arrive, site):
    visitor = arrive(site)
    visitor.expects_error("")
    with listening() as (host, heard):
        coder = Coder(visitor, f"{SUB_PATH}code/" + link(REACHING.replace("HOST", host)))
        expect(coder.status).to_contain_text("has not been run")
        expect(coder.page.locator("progress")).to_be_hidden(timeout=LOADING)
        expect(coder.prints).to_be_empty()

        coder.presses("Run", "It ran to the end.")
        for way in "request", "database", "caches", "storage", "cookies":
            expect(coder.prints).to_contain_text(f"{way} refused")
        expect(coder.prints).to_contain_text("origin null")

        # The views show whatever that code likes, so they too must lead nowhere.
        coder.page.get_by_label("File", exact=True).select_option("jugs.py")
        coder.presses("Run", "Your puzzle is ready.")
        coder.sees("play")
        view = coder.page.frames[-1]
        assert view.evaluate("() => { try { return localStorage.length } catch { return origin } }") == "null"
        with coder.page.expect_console_message(lambda line: "Fram" in line.text):
            view.evaluate(f"new Image().src = 'http://{host}/image'; location.assign('http://{host}/away')")

        # This page is not in the sandbox, which shows that the listener can hear.
        coder.page.evaluate(f"fetch('http://{host}/outside').catch(() => {{}})")
        assert heard and {line.split()[1] for line in heard if line} == {b"/outside"}
    visitor.faults.clear()  # They are those very attempts.


def test_safaris_engine_runs_python_in_the_sandbox(server, tmp_path):
    with listening() as (host, heard), webkit(tmp_path) as (visit, evaluate, _):

        def reads(words):
            return eventually(lambda: words in evaluate("document.querySelector('main').innerText"))

        visit(f"{server.url}/code" + link(REACHING.replace("HOST", host)))
        assert reads("has not been run")
        evaluate("document.querySelector('[data-do=run]').click()")
        assert any(reads("It ran to the end.") for _ in range(4))  # Python is slow to start.
        assert reads("database refused") and reads("request refused") and not heard


def test_code_is_kept_and_a_link_replaces_none_of_it(visitor):
    coder = Coder(visitor, loads_python=False)
    page, files = coder.page, coder.page.get_by_label("File", exact=True)
    coder.pastes("mine = '北京 & #1'")
    page.keyboard.type("  # typed")
    page.reload()
    expect(coder.editor).to_have_text("mine = '北京 & #1'  # typed")

    visitor.press("Share")
    shared = page.get_by_label("Link").input_value()
    page.keyboard.press("Escape")
    coder.pastes("later = 2")
    page.goto(shared)
    expect(files).to_have_value("bfs-2.py")
    expect(coder.editor).to_have_text("mine = '北京 & #1'  # typed")
    with page.expect_download() as saving:
        visitor.press("More", "Save as a file")
    assert saving.value.path().read_text("utf-8") == "mine = '北京 & #1'  # typed"

    files.select_option("bfs.py")
    page.goto(shared[:-9])
    expect(visitor.problem).to_contain_text("cut short")
    expect(coder.editor).to_have_text("later = 2")
    visitor.press("More", "Start this file again")
    visitor.aims()
    page.get_by_role("alertdialog").get_by_role("button", name="Start this file again").click()
    expect(coder.editor).to_contain_text("def bfs")


def test_a_version_from_a_backup_or_another_tab_becomes_a_file(visitor):
    coder = Coder(visitor, loads_python=False)
    coder.pastes("here = 1")
    theirs = {"version": 1, "steps": ["there = 2"], "at": 0, "savedAt": 1}
    coder.page.evaluate(
        "backup => import('/static/js/backup/file.js').then(file => file.mergeBackup(backup))",
        {"storage": {"frontier:work:code:bfs.py": theirs}, "cookies": {}},
    )
    coder.page.reload()
    expect(coder.editor).to_have_text("here = 1")
    expect(coder.page.locator("#own-files option")).to_have_text(["bfs-2.py"])
    coder.page.get_by_label("File", exact=True).select_option("bfs-2.py")
    expect(coder.editor).to_have_text("there = 2")


def test_other_pages_lead_here_and_load_none_of_it(visitor):
    page, fetched = visitor.page, []
    page.on("request", lambda request: fetched.append(request.url))
    page.route("**/pyodide*", lambda route: None)
    page.goto("/")
    visitor.press("Homework and code")
    expect(page.get_by_role("link", name="Check my Python")).to_have_attribute("href", "/code")
    visitor.open("/graph?mode=watch&algorithm=astar&code=python")
    page.locator(".show-source").click()
    assert not [url for url in fetched if any(part in url for part in ("pyodide", "codemirror", "/code/"))]
    visitor.aims()
    page.get_by_role("link", name="Open in the editor").click()
    expect(page.get_by_role("textbox", name="Your Python")).to_contain_text("def astar(problem)")
    page.goto("/example/hanoi")
    page.get_by_role("link", name="Open in the editor").click()
    expect(page.get_by_role("textbox", name="Your Python")).to_contain_text("Hanoi")


def test_a_gap_is_filled_by_touch(arrive):
    visitor = arrive(**PHONE)
    visitor.expects_error(
        "inline style"
    )  # The browser's own, as it replaces a selection. CodeMirror drops it.
    coder = Coder(visitor, loads_python=False)
    coder.page.locator(".gap").nth(1).tap()
    coder.page.keyboard.type("1")
    visitor.button("Indent less").tap()
    assert "\n    state = 1\n" in coder.editor.inner_text()
    assert coder.page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    assert coder.page.locator(".cm-scroller").evaluate("box => box.scrollWidth <= box.clientWidth")

    files = coder.page.get_by_label("File", exact=True)
    coder.editor.press("Control+End")
    expect(coder.page.locator(".cm-line").first).not_to_be_in_viewport()
    files.select_option("astar.py")
    expect(coder.editor.get_by_text("Fill in each")).to_be_in_viewport()


@pytest.mark.parametrize("missing", ["WebAssembly", "DecompressionStream"])
def test_an_old_browser_is_told(visitor, missing):
    visitor.page.add_init_script(f"delete window.{missing}")
    visitor.page.goto("/code")
    expect(visitor.page.locator("main")).to_contain_text("too old to run Python")
