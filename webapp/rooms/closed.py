"""Which rooms have been closed. Their teachers have gone, so the server must tell a phone that comes late."""

import json
import time
from contextlib import suppress
from pathlib import Path

from flask import Flask, current_app
from platformdirs import user_state_path

from webapp.rooms import locked_file
from webapp.rooms.shared import redis_command
from webapp.rooms.tokens import LIFETIME

MOST = 10_000


def _file() -> Path:
    return user_state_path("frontier", appauthor=False) / "closed-rooms.json"


def _recent(closed: dict[str, float]) -> dict[str, float]:
    """`closed` has the time at which each was closed, the oldest first."""
    return {code: at for code, at in list(closed.items())[-MOST:] if time.time() - at < LIFETIME}


def _parse(saved: bytes) -> dict[str, float]:
    with suppress(ValueError, LookupError, TypeError, AttributeError):  # Empty, or damaged.
        return _recent(json.loads(saved)["closed"])
    return {}


def init_app(app: Flask) -> None:
    app.extensions["closed rooms"] = {}
    with suppress(OSError):
        app.extensions["closed rooms"] = _parse(locked_file.read(_file()))


def add(code: str) -> None:
    closed = _recent(current_app.extensions["closed rooms"] | {code: time.time()})
    current_app.extensions["closed rooms"] = closed

    def merged(saved: bytes) -> bytes:
        """The file has other servers' rooms too."""
        return json.dumps({"version": 1, "closed": _recent(_parse(saved) | closed)}).encode()

    with suppress(OSError):  # Then it is known until a restart.
        locked_file.update(_file(), merged)
    redis_command("SET", f"frontier:closed:{code}", 1, "EX", LIFETIME)


def has(code: str) -> bool:
    at = current_app.extensions["closed rooms"].get(code, 0)
    return time.time() - at < LIFETIME or bool(redis_command("EXISTS", f"frontier:closed:{code}"))
