"""Which rooms have been closed. Their teachers have gone, so the server must tell a phone that comes late."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import TYPE_CHECKING

from cachetools import TTLCache
from flask import Flask, current_app

from webapp.rooms.passes import LIFETIME
from webapp.settings import settings

if TYPE_CHECKING:
    from redis import Redis

MOST = 10_000


def init_app(app: Flask) -> None:
    app.extensions["closed rooms"] = TTLCache(MOST, LIFETIME)


@contextmanager
def _shared(url: str) -> Iterator["Redis"]:
    """Where several processes keep it. While Redis is away, each goes by what it has heard itself."""
    import redis  # An extra.

    if "redis" not in current_app.extensions:
        current_app.extensions["redis"] = redis.Redis.from_url(
            url, socket_timeout=1, socket_connect_timeout=1
        )
    with suppress(redis.RedisError):
        yield current_app.extensions["redis"]


def add(code: str) -> None:
    current_app.extensions["closed rooms"][code] = True
    if url := settings().redis_url:
        with _shared(url) as shared:
            shared.set(f"frontier:closed:{code}", 1, ex=LIFETIME)


def has(code: str) -> bool:
    if code in current_app.extensions["closed rooms"]:
        return True
    if url := settings().redis_url:
        with _shared(url) as shared:
            return bool(shared.exists(f"frontier:closed:{code}"))
    return False
