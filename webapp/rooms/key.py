"""The signing key. It outlives the process, so that a restart closes no room."""

import os
import secrets
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from flask import current_app
from platformdirs import user_data_path

from solver import BadInput


def kept_key(path: Path) -> str:
    """The key in this file, which is made if need be. Processes that start together all get the same one."""
    if not path.exists():
        path.parent.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(dir=path.parent) as scratch:
            draft = Path(scratch, path.name)
            draft.touch(0o600)
            draft.write_text(secrets.token_hex(32), "ascii")
            with suppress(FileExistsError):
                os.link(draft, path)  # Appears whole or not at all, and never replaces a rival's.
    return path.read_text("ascii").strip()


def signing_key() -> str:
    path = user_data_path("frontier", appauthor=False) / "secret-key"
    with suppress(OSError, UnicodeError):
        current_app.secret_key = current_app.secret_key or kept_key(path)
    if not current_app.secret_key:
        current_app.logger.warning("Rooms are off: no signing key can be kept in %s", path)
        raise BadInput(
            "no-key",
            "Rooms need a signing key, and the server cannot keep one in its data folder. "
            "Start it with FRONTIER_SECRET_KEY set to a long random text.",
        )
    return str(current_app.secret_key)
