"""Which rooms have been closed. Their teachers have gone, so the server must tell a phone that comes late."""

from contextlib import suppress

from cachetools import TTLCache
from flask import Flask, current_app

from webapp.rooms.passes import LIFETIME

MOST = 10_000


def init_app(app: Flask) -> None:
    app.extensions["closed rooms"] = TTLCache(MOST, LIFETIME)


def _share(*command: str | int) -> bool:
    """Several processes keep it in Redis. While that is away, each goes by what it has heard itself."""
    relay = current_app.extensions["relay"]
    if relay and relay.listening:
        from redis import RedisError  # An extra.

        with suppress(RedisError):
            return bool(relay.redis.execute_command(*command))
    return False


def add(code: str) -> None:
    current_app.extensions["closed rooms"][code] = True
    _share("SET", f"frontier:closed:{code}", 1, "EX", LIFETIME)


def has(code: str) -> bool:
    return code in current_app.extensions["closed rooms"] or _share("EXISTS", f"frontier:closed:{code}")
