"""The signing key. It outlives the process, so that a restart closes no room."""

import secrets
from contextlib import suppress
from pathlib import Path

import webencodings
from flask import current_app
from platformdirs import user_data_path

from solver import BadInput
from webapp.rooms import locked_file


def _key_in(saved: bytes) -> str:
    """Any bytes make a key. An editor's byte-order mark is no part of it."""
    return str(webencodings.decode(saved, "latin1")[0]).strip()


def _filled(saved: bytes) -> bytes:
    """Another server may have made the key since this one looked."""
    return saved if _key_in(saved) else secrets.token_hex(32).encode()


def kept_key(path: Path) -> str:
    """The key in this file, which is made if the file is missing or empty."""
    return _key_in(locked_file.read(path)) or _key_in(locked_file.update(path, _filled))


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
