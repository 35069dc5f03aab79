"""Every page of the server's that a site can hold, found by following the links that the pages make."""

import json
from collections.abc import Iterator
from urllib.parse import unquote

from flask import Flask, render_template, url_for
from werkzeug.test import TestResponse

from solver.puzzles import SERVED
from webapp.browser import links
from webapp.language import LANGUAGES, in_language
from webapp.lessons.pages import library
from webapp.site.notices import licences

File = tuple[str, bytes]
"""Its path from the site's root, and what is in it."""

_LEFT_OUT = {"static", "health.health"}
_WRITTEN_LATER = {"worksheets.worksheet"}
"""These depend on their address's query, so Python writes them in the browser."""


def _page(app: Flask, path: str, versions: dict[str, str], stamp: str) -> Iterator[File]:
    """A file server cannot choose a language, so index.html does, and then a script writes that version."""
    folder = unquote(links.folder_of(path))
    with app.test_request_context(path):
        choice = {"root": links.way_up(path), "languages": list(versions), "stamp": stamp}
        yield f"{folder}index.html", render_template("site/index.html", **choice).encode()
    for language, page in versions.items():
        yield f"{folder}{language}.js", f"document.write({json.dumps(page, ensure_ascii=False)});".encode()


def _waiting(app: Flask, path: str, language: str) -> str:
    with app.test_request_context(path), in_language(language):
        return render_template("site/waiting.html")


def _files_of(app: Flask, path: str, endpoint: str, stamp: str) -> Iterator[File]:
    if endpoint in _WRITTEN_LATER:
        yield from _page(
            app, path, {language: _waiting(app, path, language) for language in LANGUAGES}, stamp
        )
        return
    replies: dict[str, TestResponse] = {
        language: app.test_client().get(path, headers={"Accept-Language": language}, buffered=True)
        for language in LANGUAGES
    }
    first = replies["en"]
    if first.status_code == 404:  # It is for `frontier open`.
        return
    if first.status_code != 200:
        raise RuntimeError(f"{path} gave {first.status}.")
    if endpoint in links.FILES:
        yield unquote(path[1:]), first.data
    elif first.is_json or endpoint in links.DOCUMENTS:
        suffix = "json" if first.is_json else "html"
        for language, reply in replies.items():
            yield f"{unquote(links.folder_of(path))}{language}.{suffix}", reply.data
    else:
        yield from _page(app, path, {language: reply.text for language, reply in replies.items()}, stamp)


def page_files(app: Flask, stamp: str) -> Iterator[File]:
    """`stamp` differs between any two sites that differ, so that no browser keeps an old page."""
    app.add_url_rule(
        "/licences", "licences", lambda: render_template("site/licences.html", licences=licences())
    )
    app.view_functions["rooms.join"] = lambda: render_template("site/rooms.html")
    linked = links.init_app(app)
    with app.test_request_context():
        for rule in app.url_map.iter_rules():
            if not rule.arguments and "GET" in (rule.methods or ()):
                url_for(rule.endpoint)
        for name in SERVED:
            url_for("pages.puzzle", name=name)
        for name in library().every:
            url_for("lessons.notes", name=name)
            url_for("lessons.slides", name=name)
            url_for("assignments.share", name=name)
    done: set[str] = set()
    while path := next((path for path in linked if path not in done), None):
        done.add(path)
        if linked[path] not in _LEFT_OUT:
            yield from _files_of(app, path, linked[path], stamp)
