"""Finding hand-ins in whatever a teacher has: files, folders, or a course system's zip."""

import io
import re
import zipfile
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

import filetype
import webencodings

from solver.files.decoding import not_text
from solver.runtime.pace import breathe
from solver.text import Text, say
from solver.uploads import LARGEST_FILE
from webapp.assignments.codes import Found, find_in_text
from webapp.core.spreadsheet import printable
from webapp.language import current_language, translate

__all__ = ["Found", "find_at", "find_in_file", "find_in_text"]

LARGEST_ZIP = 20 * LARGEST_FILE
_MOST_MEMBERS, _DEEPEST = 20_000, 3
_UTF8_NAMES = 0x800
_WINDOWS_ENCODINGS = {"zh-Hans": "gb18030", "zh-Hant": "cp950"}
_DOCUMENTS = "word/document.xml", "content.xml"  # Where Word and LibreOffice keep their text.
_LITTER = re.compile(r"(?i)(^|/)(__MACOSX/|\._|\.DS_Store$|Thumbs\.db$|desktop\.ini$|~\$)")
_BLACKBOARD_RECEIPT = re.compile(r"([^/]*_attempt_[0-9-]{19})\.txt$")


@dataclass
class _Room:
    """What is left of the limits, which zips within a zip share."""

    size: int = LARGEST_ZIP
    members: int = _MOST_MEMBERS


def _refused(source: str, why: Text) -> list[Found]:
    return [Found(source, "", translate(why))]


def _member_name(member: zipfile.ZipInfo) -> str:
    """A zip that does not say how its names are spelled is most often UTF-8, or else from Windows."""
    if not member.flag_bits & _UTF8_NAMES:
        for encoding in "utf-8", _WINDOWS_ENCODINGS.get(current_language(), "cp437"):
            with suppress(UnicodeError, LookupError):
                return member.filename.encode("cp437").decode(encoding)
    return member.filename


def _in_zip(source: str, data: bytes, room: _Room, depth: int) -> list[Found]:
    damaged = say("This zip file is damaged, or needs a password.")
    try:
        archive = zipfile.ZipFile(io.BytesIO(data))
    except Exception:  # Each kind of damage has errors of its own.
        return _refused(source, damaged)
    members = [member for member in archive.infolist() if not member.is_dir()]
    document = [member for member in members if member.filename in _DOCUMENTS]
    if not document and "[Content_Types].xml" in archive.namelist():
        return _refused(source, not_text(PurePosixPath(source).name, data).text)
    members = document or members
    room.members -= len(members)
    room.size -= sum(member.file_size for member in members if member.file_size <= LARGEST_FILE)
    if min(room.members, room.size) < 0 or depth == _DEEPEST:
        return _refused(
            source, say("This zip file holds too much. Unpack it, and give the files themselves.")
        )
    found = []
    for member in members:
        breathe()
        name = source if document else f"{source}/{_member_name(member)}".replace("\\", "/")
        try:
            with archive.open(member) as file:
                content = file.read(LARGEST_FILE + 1) if member.file_size <= LARGEST_FILE else None
        except Exception:
            found += _refused(name, damaged)
        else:
            found += _too_large(name) if content is None else _in_file(name, content, room, depth + 1)
    return found or _refused(source, say("This zip file is empty."))


def _too_large(source: str) -> list[Found]:
    return _refused(source, say("This file is too large to be a hand-in."))


def _in_file(source: str, data: bytes, room: _Room, depth: int) -> list[Found]:
    source = printable(source)
    if _LITTER.search(source):
        return []
    is_zip = data.startswith((b"PK\x03\x04", b"PK\x05\x06"))
    if len(data) > (LARGEST_ZIP if is_zip else LARGEST_FILE):
        return _too_large(source)
    if is_zip:
        return _in_zip(source, data, room, depth)
    # A code is ASCII, so it survives any encoding but UTF-16, which has its mark.
    text = webencodings.decode(data, "utf-8", errors="replace")[0]
    found = find_in_text(text, source)
    if any(each.code for each in found):
        return found
    if (receipt := _BLACKBOARD_RECEIPT.search(source)) and f"{receipt[1]}_" in text:
        return []  # It only names the file beside it, which gets the row.
    if filetype.guess_extension(data) in ("pdf", "xls", "doc", "gz", "7z", "rar"):
        return _refused(source, not_text(PurePosixPath(source).name, data).text)
    return found


def find_in_file(name: str, data: bytes) -> list[Found]:
    """Something for every file but an operating system's litter: each code in it, or why there is none."""
    return _in_file(name, data, _Room(), 0)


def find_at(path: Path, ignored: frozenset[Path] = frozenset()) -> Iterator[Found]:
    """In a file, or anywhere in a folder. The paths in `ignored` are resolved."""
    try:
        if path.is_dir():
            for entry in sorted(path.iterdir()):
                is_passed_over = entry.is_dir() and (entry.is_symlink() or entry.name.startswith("."))
                if not is_passed_over and entry.resolve() not in ignored:
                    yield from find_at(entry, ignored)
        elif path.stat().st_size > LARGEST_ZIP:
            yield from _too_large(printable(path.as_posix()))
        else:
            yield from find_in_file(path.as_posix(), path.read_bytes())
    except OSError as error:
        why = say("It cannot be opened: {error}.", error=str(error.strerror))
        yield from _refused(printable(path.as_posix()), why)
