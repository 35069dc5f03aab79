"""Which rooms have been closed. Their teachers have gone, so the server must tell a phone that comes late."""

import json
import time
from contextlib import suppress
from pathlib import Path

from flask import Flask, current_app
from platformdirs import user_state_path

from webapp.rooms.shared import redis_command
from webapp.rooms.tokens import LIFETIME

MOST = 10_000


def _file() -> Path:
    return user_state_path("frontier", appauthor=False) / "closed-rooms.json"


def _recent(closed: dict[str, float]) -> dict[str, float]:
    """`closed` has the time at which each was closed, the oldest first."""
    return {code: at for code, at in list(closed.items())[-MOST:] if time.time() - at < LIFETIME}


def init_app(app: Flask) -> None:
    app.extensions["closed rooms"] = {}
    with suppress(OSError, ValueError, LookupError, TypeError, AttributeError):  # Missing, or damaged.
        app.extensions["closed rooms"] = _recent(json.loads(_file().read_bytes())["closed"])


def add(code: str) -> None:
    closed = _recent(current_app.extensions["closed rooms"] | {code: time.time()})
    current_app.extensions["closed rooms"] = closed
    with suppress(OSError):  # Then it is known until a restart.
        _file().parent.mkdir(parents=True, exist_ok=True)
        _file().write_text(json.dumps({"version": 1, "closed": closed}), encoding="ascii")
    redis_command("SET", f"frontier:closed:{code}", 1, "EX", LIFETIME)


def has(code: str) -> bool:
    at = current_app.extensions["closed rooms"].get(code, 0)
    return time.time() - at < LIFETIME or bool(redis_command("EXISTS", f"frontier:closed:{code}"))
