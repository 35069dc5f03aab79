"""The signing key. It outlives the process, so that a restart closes no room."""

import secrets
import sys
from contextlib import suppress
from pathlib import Path

import webencodings
from flask import current_app
from platformdirs import user_data_path

from solver import BadInput


def _read(path: Path) -> str:
    """Any bytes make a key. An editor's byte-order mark is no part of it."""
    return str(webencodings.decode(path.read_bytes(), "latin1")[0]).strip() if path.exists() else ""


def kept_key(path: Path) -> str:
    """The key in this file, which is made if the file is missing or empty."""
    if key := _read(path):
        return key
    path.parent.mkdir(parents=True, exist_ok=True)
    path.touch(0o600)
    with path.open("r+", encoding="ascii") as file:
        if sys.platform != "win32":  # Where gunicorn runs, processes that start together must agree.
            import fcntl

            fcntl.flock(file, fcntl.LOCK_EX)
        if not (key := _read(path)):
            path.chmod(0o600)
            file.truncate()
            file.write(key := secrets.token_hex(32))
    return key


def signing_key() -> str:
    path = user_data_path("frontier", appauthor=False) / "secret-key"
    with suppress(OSError):
        current_app.secret_key = current_app.secret_key or kept_key(path)
    if not current_app.secret_key:
        current_app.logger.warning("Rooms are off: no signing key can be kept in %s", path)
        raise BadInput(
            "no-key",
            "Rooms need a signing key, and the server cannot keep one in its data folder. "
            "Start it with FRONTIER_SECRET_KEY set to a long random text.",
        )
    return str(current_app.secret_key)
