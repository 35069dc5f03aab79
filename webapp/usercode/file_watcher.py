"""Noticing a save. Files are compared by what they hold: editors differ in how they write and date them."""

from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from solver.text import BadInput
from solver.usercode.child import read_source

Look = dict[str, bytes | None]
"""What each file holds, or None if it cannot be read."""


def _read(path: str) -> bytes | None:
    with suppress(BadInput):
        return read_source(Path(path))
    return None


class FileWatcher:
    """Made just before the file at `path` is loaded."""

    def __init__(self, path: Path) -> None:
        self._folder = path.parent
        self._before: Look = {str(path): _read(str(path))}
        self._neighbours = self._list_neighbours()
        self._last_look: Look = {}

    def _list_neighbours(self) -> set[Path]:
        return set(self._folder.glob("*.py"))

    def has_changed(self, loaded: Mapping[str, bytes], is_broken: bool) -> bool:
        """Whether the files differ from what was `loaded`, and have stood still since the last look.

        Half a save is no save. A file that is broken may be waiting for a new one beside it.
        """
        expected = self._before | dict(loaded)
        arrivals = self._list_neighbours() - self._neighbours if is_broken else ()
        look = {path: _read(path) for path in (*expected, *map(str, arrivals))}
        earlier, self._last_look = self._last_look, look
        return look == earlier and look != expected
