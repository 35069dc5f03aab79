"""What the browser's worker calls. This runs under Pyodide, so it must import nothing compiled."""

import json
import sys
from collections.abc import Mapping
from importlib import import_module, invalidate_caches
from importlib.machinery import ModuleSpec
from io import BytesIO
from pathlib import Path
from pkgutil import resolve_name
from zipfile import ZipFile

from solver.text import plain_number
from webapp.events.group import Reply
from webapp.events.handlers import answer
from webapp.events.session import Session

LATER: Mapping[str, tuple[str, ...]] = {
    "flask": (
        "blinker",
        "click",
        "flask",
        "jinja2",
        "markupsafe",
        "tomli",
        "tomli_w",
        "werkzeug",
    ),
    "networkx": ("networkx",),
    "pygments": ("pygments",),
}
"""The archives that are fetched only once one of their packages is imported."""

session = Session()
_unpacked: set[str] = set()


class _NotFetched(BaseException):
    """Not an Exception, so that nothing on the way out mistakes it for a failure."""


class _LaterFinder:
    """Python asks this last, about whatever it could not find."""

    @staticmethod
    def find_spec(name: str, *where: object) -> ModuleSpec | None:
        for archive, packages in LATER.items():
            if name in packages and archive not in _unpacked:
                raise _NotFetched(archive)
        return None


def start(language: str) -> None:
    session.language = language
    sys.meta_path.append(_LaterFinder)


def unpack(name: str, archive: bytes) -> None:
    ZipFile(BytesIO(archive)).extractall(Path(__file__).parents[2])
    invalidate_caches()
    _unpacked.add(name)


def preload(module: str) -> None:
    import_module(module)


def call(function: str, arguments: str, *data: bytes) -> tuple[str, list[bytes]]:
    """The result, or else the archive that it needs, as JSON. Beside it, the bytes that JSON cannot hold."""
    buffers: list[bytes] = []

    def spell(value: bytes | float) -> object:
        if not isinstance(value, bytes):
            return plain_number(value)
        buffers.append(value)
        return {"$bytes": len(buffers) - 1}

    try:
        outcome = {"result": resolve_name(function)(*json.loads(arguments), *data)}
    except _NotFetched as missing:
        outcome = {"needs": str(missing)}
    return json.dumps(outcome, default=spell), buffers


def ask(event: str, message: object) -> Reply:
    return answer(event, message, session)
