"""What every request passes through first, whether it is for a page or for the socket."""

from collections.abc import Iterable
from typing import TYPE_CHECKING
from urllib.parse import urlsplit

from cachetools import TTLCache, cached
from flask import Flask, Response, make_response, request
from werkzeug.middleware.proxy_fix import ProxyFix

from solver.text import excerpt, say
from webapp.core.network import is_local, is_loopback, own_addresses, own_names
from webapp.core.settings import Settings
from webapp.events.group import refusal
from webapp.hosting.budgets.client import busy
from webapp.hosting.transport import open_transports
from webapp.language import translate

if TYPE_CHECKING:
    from _typeshed.wsgi import StartResponse, WSGIEnvironment

_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; img-src 'self' data: blob:; object-src 'none'; "
    "base-uri 'none'; form-action 'self'; frame-ancestors 'self'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Permissions-Policy": "camera=(), geolocation=(), microphone=()",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "X-Frame-Options": "SAMEORIGIN",
}


@cached(TTLCache(1, ttl=2))
def _own_hosts() -> set[str]:
    return {*own_names(), *own_addresses()}


def _name_in(host: str) -> str:
    """A Host header without its port. Empty if it holds anything else."""
    try:
        parts = urlsplit(f"//{host}")
        whole = parts.netloc == host and "@" not in host and parts.port != 0
    except ValueError:
        return ""
    return (parts.hostname or "").rstrip(".") if whole else ""


class _Guard:
    """Flask's own checks never see /socket.io, so this stands outside both."""

    def __init__(self, app: Flask) -> None:
        self._app, self._inner = app, app.wsgi_app
        self._settings: Settings = app.config["SETTINGS"]

    def __call__(self, environ: "WSGIEnvironment", start_response: "StartResponse") -> Iterable[bytes]:
        with self._app.request_context(environ.copy()):
            refused = self._refuse()
            if refused:
                refused.headers.update(_HEADERS)
        return (refused or self._inner)(environ, start_response)

    def _refuse(self) -> Response | None:
        host = request.headers.get("Host", "").lower()
        if not self._answers_to(_name_in(host)):
            text = say(
                "This server does not answer to “{host}”. To allow that name, add it to FRONTIER_HOSTS.",
                host=excerpt(host),
            )
            return Response(translate(text), 400, mimetype="text/plain")
        if request.origin is not None and request.origin.lower() not in (f"http://{host}", f"https://{host}"):
            return make_response(refusal("foreign", say("Only Frontier's own pages can ask for this.")), 403)
        if request.path.startswith("/socket.io") and not request.args.get("sid") and self._is_full():
            # At this stage, and no later, a browser's Socket.IO tries again by itself.
            return make_response(refusal("busy", busy().text), 503, {"Retry-After": "2"})
        return None

    def _answers_to(self, name: str) -> bool:
        """Any other name may be a foreign site's, pointed at this computer to get round the origin check."""
        listening, _ = self._app.config.get("LISTENING", ("localhost", 0))
        named = (listening.lower(), *self._settings.hosts)
        return bool(name) and (is_loopback(name) or name in named or name in _own_hosts())

    def _is_full(self) -> bool:
        return open_transports() >= self._settings.connections and not is_local()


def _protect(response: Response) -> Response:
    """The editor's sandbox has a policy of its own."""
    for name, value in _HEADERS.items():
        response.headers.setdefault(name, value)
    return response


def init_app(app: Flask) -> None:
    """After the socket, so that it wraps that too."""
    app.after_request(_protect)
    proxies = app.config["SETTINGS"].proxies
    guarded = ProxyFix(_Guard(app), x_for=proxies, x_proto=proxies, x_host=proxies)
    app.wsgi_app = guarded  # type: ignore[method-assign]
