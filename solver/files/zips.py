"""A zip of hand-ins, as a course system gives it. Zips within it share its limits."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from posixpath import splitext
from typing import IO
from zipfile import ZipFile, ZipInfo

from solver.text import BadInput

LARGEST_ZIP = 200 * 2**20
_MOST_MEMBERS, _DEEPEST = 20_000, 3
_UTF8_NAMES = 0x800


@dataclass
class _Allowance:
    size: int = LARGEST_ZIP
    members: int = _MOST_MEMBERS


def too_large() -> BadInput:
    return BadInput("too-large", "This file is too large to be a hand-in.")


@contextmanager
def _unless_damaged() -> Iterator[None]:
    try:
        yield
    except Exception:  # Each kind of damage has errors of its own.
        raise BadInput("bad-zip", "This zip file is damaged, or needs a password.") from None


def _respell(members: Sequence[ZipInfo], encoding: str) -> list[str]:
    """Names that do not say how they are spelled are most often UTF-8, or else from Windows.

    They are judged together, since a short one in GBK may happen to be good UTF-8 too.
    """
    for each in "utf-8", encoding:
        with suppress(UnicodeError, LookupError):
            return [member.filename.encode("cp437").decode(each) for member in members]
    return [member.filename for member in members]


class Zip:
    """Whatever cannot be done raises BadInput."""

    def __init__(self, file: IO[bytes], largest: int, outer: "Zip | None", encoding: str) -> None:
        """`largest` is the most that one member may unpack to. `encoding` is that of the sender's Windows."""
        self._largest = largest
        self._left: _Allowance = outer._left if outer else _Allowance()
        self._depth: int = outer._depth + 1 if outer else 1
        with _unless_damaged():
            self._archive = ZipFile(file)
        self.members = self._archive.infolist()
        unflagged = [member for member in self.members if not member.flag_bits & _UTF8_NAMES]
        for member, name in zip(unflagged, _respell(unflagged, encoding), strict=True):
            member.filename = name
        for member in self.members:
            member.filename = member.filename.replace("\\", "/")

    def admit(self, members: Sequence[ZipInfo]) -> Sequence[ZipInfo]:
        """Counts those that are wanted against the limits, before any is unpacked."""
        self._left.members -= len(members)
        self._left.size -= sum(member.file_size for member in members if member.file_size <= self._largest)
        if min(self._left.members, self._left.size) < 0 or self._depth > _DEEPEST:
            raise BadInput(
                "bad-zip", "This zip file holds too much. Unpack it, and give the files themselves."
            )
        return members

    def read(self, member: ZipInfo) -> bytes:
        if member.file_size > self._largest:
            raise too_large()
        with _unless_damaged(), self._archive.open(member) as file:
            return file.read(self._largest)

    def extract(self, folder: Path) -> dict[str, BadInput]:
        """Returns the members that were left out, and why. zipfile keeps the rest inside the folder."""
        left_out, seen = {}, Counter[str]()
        for member in self.admit(self.members):
            # Or the second of one name would replace the first. Some computers ignore capitals.
            seen[name := member.filename.lower()] += 1
            if seen[name] > 1 and not member.is_dir():
                stem, suffix = splitext(member.filename)
                member.filename = f"{stem} ({seen[name]}){suffix}"
            try:
                self.read(member)  # So that nothing is written of a damaged one.
                self._archive.extract(member, folder)
            except BadInput as error:
                left_out[member.filename] = error
            except (OSError, ValueError) as error:  # As when this computer cannot give a file that name.
                why = getattr(error, "strerror", None) or str(error)
                left_out[member.filename] = BadInput(
                    "no-file", "Cannot read “{path}”: {why}.", path=member.filename, why=why
                )
        return left_out
