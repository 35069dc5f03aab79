"""The HTTP routes, answered in the browser: uploads, worksheets, the lesson maker and saved pages."""

from functools import cache
from pathlib import Path

from flask import Flask
from werkzeug.test import Client

from webapp import routes
from webapp.browser import links
from webapp.browser.worker import session
from webapp.core.paths import STATIC, TEMPLATES
from webapp.core.settings import Settings
from webapp.events.group import Reply
from webapp.language import get_translations
from webapp.pages import language

OWN_LESSONS = Path(__file__).parent / "lessons"
"""Where `frontier site` puts a teacher's."""


@cache
def _app(version: str) -> Flask:
    app = Flask("webapp", static_folder=STATIC, template_folder=TEMPLATES)
    app.config.update(SETTINGS=Settings(lessons=OWN_LESSONS), FIXED_ASSETS_VERSION=version)
    routes.init_app(app)
    language.init_app(app)
    links.init_app(app)
    # Flask-Babel does this on the server, but would bring 30 MB of locales with it.
    app.jinja_env.add_extension("jinja2.ext.i18n")
    app.jinja_env.install_gettext_callables(  # type: ignore[attr-defined]
        lambda *english: get_translations().gettext(*english),
        lambda *english: get_translations().ngettext(*english),
        newstyle=True,
    )
    app.jinja_env.globals.update(open_file=lambda: None, open_searches=lambda: None)
    return app


def respond(version: str, method: str, path: str, headers: dict[str, str], body: bytes) -> Reply:
    """`version` is that of the site's static files."""
    client = Client(_app(version), use_cookies=False)
    reply = client.open(
        path, method=method, headers=headers | {"Accept-Language": session.language}, data=body
    )
    return {"status": reply.status_code, "type": reply.content_type, "body": reply.data}
