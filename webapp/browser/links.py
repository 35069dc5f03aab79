"""Links between the pages of a static site. Each page is a folder, and any folder may hold the site."""

from typing import Any
from urllib.parse import urlsplit

from flask import Flask, request

FILES = {"static", "usercode.download"}
"""The endpoints that are not pages."""
DOCUMENTS = {"code.sandbox", "code.viewer"}
"""Those that are whole in themselves, for a frame. Each language of one is a plain file."""


def folder_of(path: str) -> str:
    """From the site's root. Hosts hide a name that begins with a dot. `local` in core/address.js agrees."""
    return f"{path.rstrip('/')}/".replace("/.", "/-")[1:]


def way_up(path: str) -> str:
    """From a page's folder to the site's root."""
    return "../" * folder_of(path).count("/") or "./"


def init_app(app: Flask) -> dict[str, str]:
    """Makes every link relative. Returns the endpoint of each path that has been linked to, so far."""
    on_server, linked = app.url_for, {}

    def url_for(endpoint: str, /, **values: Any) -> str:
        link = urlsplit(on_server(endpoint, **values))
        linked[link.path] = f"{request.blueprint}{endpoint}" if endpoint.startswith(".") else endpoint
        path = link.path[1:] if endpoint in FILES else folder_of(link.path)
        if endpoint in DOCUMENTS:
            path += f"{values.get('lang', 'en')}.html"
        return link._replace(path=way_up(request.path) + path).geturl()

    app.url_for = url_for  # type: ignore[assignment]
    app.jinja_env.globals.update(url_for=url_for, is_site=True)
    return linked
