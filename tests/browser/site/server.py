"""The static site, under a sub-path of a file server that knows nothing about it."""

import re
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread
from urllib.parse import urlsplit

from webapp.browser.links import folder_of
from webapp.site.writer import write_site

SUB_PATH = "/~teacher/our%20course/"
VIEW_TESTS = {
    *("play", "review", "watch", "compare", "quiz", "graph", "grid_and_tiles", "course", "queue", "work"),
    *("levels", "your_own", "file_formats", "uploads", "saved_page", "pictures", "worksheet"),
    *("lessons", "maker"),
}
"""The files test_NAME.py that --site runs on both."""


class _Files(SimpleHTTPRequestHandler):
    def log_message(self, *message):
        pass

    def send_header(self, name, value):
        self.server.sent += int(value) if name == "Content-Length" else 0
        super().send_header(name, value)

    def end_headers(self):
        if self.server.is_sharing:
            self.send_header("Access-Control-Allow-Origin", "*")
        super().end_headers()

    def do_GET(self):
        """A test may name a page or a script as the server has it. The site's own links get no such help."""
        asked = urlsplit(self.path)
        if asked.path.startswith("/static/js/"):
            self.send_response(200)
            self.send_header("Content-Type", "text/javascript")
            self.end_headers()
            self.wfile.write(f'export * from "{self.server.static}{asked.path[7:]}";'.encode())
        elif self.headers["Sec-Fetch-Site"] == "none" and not asked.path.startswith(SUB_PATH):
            self.send_response(302)
            self.send_header("Location", asked._replace(path=SUB_PATH + folder_of(asked.path)).geturl())
            self.end_headers()
        else:
            super().do_GET()


def as_on_server(url):
    """So that one pattern fits a page's address on both."""
    return re.sub(rf"{re.escape(SUB_PATH)}([^?#]*?)/?(?=[?#]|$)", r"/\1", url).replace("/-mine", "/.mine")


class Site:
    def __init__(self, root, lessons=None):
        self.folder = root / "~teacher/our course"
        write_site(self.folder, lessons)
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), partial(_Files, directory=root), False)
        self._server.request_queue_size = 100
        self._server.server_bind()
        self._server.server_activate()
        self._server.handle_error = lambda *request: None  # A page that is closed hangs up.
        self._server.static = f"{SUB_PATH}static/{next(self.folder.glob('static/*')).name}"
        self._server.sent, self._server.is_sharing = 0, False
        self.url = f"http://127.0.0.1:{self._server.server_port}"

    @property
    def sent(self):
        """Bytes, so far."""
        return self._server.sent

    @contextmanager
    def sharing(self, is_sharing):
        """With the header that GitHub Pages sends, without which a sandboxed frame can load no module."""
        self._server.is_sharing = is_sharing
        yield
        self._server.is_sharing = False

    def __enter__(self):
        Thread(target=self._server.serve_forever, daemon=True).start()
        return self

    def __exit__(self, *exception):
        self._server.shutdown()
        self._server.server_close()
