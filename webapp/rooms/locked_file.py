"""Files that several servers share. None reads or writes one while another is writing it."""

import sys
from collections.abc import Callable
from pathlib import Path
from typing import IO


def _lock(file: IO[bytes]) -> None:
    """Until the file is closed. Windows has no such lock, nor gunicorn to start servers together."""
    if sys.platform != "win32":
        import fcntl

        fcntl.flock(file, fcntl.LOCK_EX if file.writable() else fcntl.LOCK_SH)


def read(path: Path) -> bytes:
    """A missing file is an empty one."""
    if not path.exists():
        return b""
    with path.open("rb") as file:
        _lock(file)
        return file.read()


def update(path: Path, change: Callable[[bytes], bytes]) -> bytes:
    """Writes and returns `change` of what the file holds. Only its owner can then read it."""
    path.parent.mkdir(parents=True, exist_ok=True)
    path.touch(0o600)
    with path.open("r+b") as file:
        _lock(file)
        content = change(file.read())
        path.chmod(0o600)
        file.seek(0)
        file.write(content)
        file.truncate()
    return content
