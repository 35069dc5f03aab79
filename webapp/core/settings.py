"""Every setting. Each comes from the environment variable FRONTIER_ + its name in capitals."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import partial
from importlib.util import find_spec
from pathlib import Path
from typing import cast

from flask import current_app

from solver.fields import items, whole_number
from solver.search import FULL_BUDGET
from solver.text import BadInput, excerpt


@dataclass(frozen=True)
class Settings:
    hosts: tuple[str, ...] = ()
    """Host names to answer to, beside this computer's own."""
    proxies: int = 0
    """How many proxies stand in front, and so how many X-Forwarded-* values to believe."""
    redis_url: str = field(default="", repr=False)
    secret_key: str = field(default="", repr=False)
    connections: int = 1000
    runs: int = 600
    states: int = 2_400_000
    queue: int = 200
    """Requests that may wait for a turn."""
    messages: int = 2000
    """Spare messages a second, for pages that have used up their own."""
    lessons: Path | None = None
    """A folder of a teacher's own."""

    @classmethod
    def read(cls, environment: Mapping[str, str]) -> "Settings":
        values = {}
        for name, read in _READERS.items():
            variable = f"FRONTIER_{name.upper()}"
            if typed := environment.get(variable, "").strip():
                values[name] = read(variable, typed)
        return cls(**values)  # type: ignore[arg-type]


def settings() -> Settings:
    return cast(Settings, current_app.config["SETTINGS"])


def _hosts(variable: str, typed: str) -> tuple[str, ...]:
    hosts = tuple(host.strip("[]").rstrip(".") for host in items(typed.lower()))
    for host in hosts:
        if not re.fullmatch(r"[a-z0-9_.-]+|[0-9a-f]*(:[0-9a-f.]*){2,7}", host):
            raise BadInput(
                "bad-setting",
                "{field} must list names such as school.example, with no scheme or port, not “{typed}”.",
                field=variable,
                typed=excerpt(host),
            )
    return hosts


def _redis_url(variable: str, typed: str) -> str:
    if not typed.startswith(("redis://", "rediss://")):  # Not repeated: it may hold a password.
        raise BadInput("bad-setting", "{field} must begin with redis:// or rediss://.", field=variable)
    if not find_spec("redis"):
        raise BadInput("bad-setting", "{field} needs Frontier's redis extra to be installed.", field=variable)
    return typed


def folder(variable: str, typed: str) -> Path:
    if not (path := Path(typed).expanduser()).is_dir():
        raise BadInput("bad-setting", "{field}: there is no folder “{typed}”.", field=variable, typed=typed)
    return path.resolve()


_READERS: dict[str, Callable[[str, str], object]] = {
    "hosts": _hosts,
    "proxies": partial(whole_number, least=0, most=9),
    "redis_url": _redis_url,
    "secret_key": lambda variable, typed: typed,
    "connections": partial(whole_number, least=1, most=100_000),
    "runs": partial(whole_number, least=2, most=100_000),
    "states": partial(whole_number, least=2 * FULL_BUDGET.states, most=10**9),
    "queue": partial(whole_number, least=1, most=100_000),
    "messages": partial(whole_number, least=0, most=10**6),
    "lessons": folder,
}
