"""The file that is open: its last good version, and what is wrong with the latest."""

from collections.abc import Callable, Sequence
from pathlib import Path
from secrets import token_hex
from time import sleep
from typing import Protocol

import click
from flask import current_app

from solver.text import BadInput, say
from solver.usercode.child import Child
from solver.usercode.errors import UserCodeError
from webapp.usercode.file_watcher import FileWatcher

WAITING = "/open"
"""The page for a file that has had no good version yet."""
NOT_ITS_KIND = {"no-problem", "no-search"}
"""The codes with which an opener passes a file on to the next."""
_PAUSE = 0.08  # Seconds between looks at the files.


class Version(Protocol):
    """A file that has loaded, as one kind of thing: a problem, say."""

    @property
    def address(self) -> str:
        """Of the page that shows it."""

    def show(self) -> None:
        """From now on, pages get this version."""

    def close(self) -> None: ...


Opener = Callable[["OpenFile"], Version]
"""Loads the file with `OpenFile.child`, or raises BadInput."""


class OpenFile:
    """The first opener that finds its own kind of thing in the file has it."""

    def __init__(self, path: Path, openers: Sequence[Opener], python: str | None = None) -> None:
        self.path, self._openers, self._python = path.resolve(), openers, python
        self.version: Version | None = None
        self.stamp = ""
        """Differs for each good version, even across restarts."""
        self.trouble: BadInput | None = None
        """Why the latest save is not the version on show."""
        self._children: list[Child] = []
        self._reported: set[str] = set()
        self.load()

    def __enter__(self) -> "OpenFile":
        return self

    def __exit__(self, *error: object) -> None:
        if self.version:
            self.version.close()

    @property
    def address(self) -> str:
        return self.version.address if self.version else WAITING

    def child(self, job: str) -> Child:
        """For an opener. Whichever files it reads are followed."""
        self._children.append(Child(self.path, job, python=self._python))
        return self._children[-1]

    def report(self, trouble: BadInput) -> None:
        """On the terminal, once for each save however many pages run into it."""
        told = trouble.in_full() if isinstance(trouble, UserCodeError) else str(trouble)
        if told not in self._reported:
            self._reported.add(told)
            click.echo(told, err=True)

    def load(self) -> None:
        self._reported.clear()
        self._watcher = FileWatcher(self.path)
        self._children = []
        try:
            version = self._open()
        except BadInput as trouble:
            self.trouble = trouble
            self.report(trouble)
            return
        old, self.version, self.stamp, self.trouble = self.version, version, token_hex(4), None
        version.show()
        if old:
            old.close()

    def _open(self) -> Version:
        passes = []
        for opener in self._openers:
            before = len(self._children)
            try:
                return opener(self)
            except BadInput as error:
                for child in self._children[before:]:
                    child.close()
                if error.code not in NOT_ITS_KIND:
                    raise
                passes.append(error)
        raise passes[0]

    def _sources(self) -> dict[str, bytes]:
        """A function may import a file at any time, so there can come to be more of these."""
        return {path: source for child in self._children for path, source in child.sources.items()}

    def look(self) -> bool:
        """Load the file again if it has been saved, and say whether it had."""
        if not self._watcher.has_changed(self._sources(), is_broken=bool(self.trouble)):
            return False
        self.load()
        if not self.trouble:
            click.echo(say("{file} is saved, and the page has followed.", file=self.path.name))
        return True

    def follow(self, tell: Callable[[], None]) -> None:
        """For ever: `tell` the pages of each save."""
        while True:
            sleep(_PAUSE)
            if self.look():
                tell()


def opened() -> OpenFile | None:
    found: OpenFile | None = current_app.config.get("OPENED")
    return found
