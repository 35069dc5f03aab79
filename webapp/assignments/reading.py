"""Finding hand-ins in whatever a teacher has: files, folders, or a course system's zip."""

import io
import re
from collections.abc import Iterator
from pathlib import Path, PurePosixPath

import filetype
import webencodings

from solver.files.decoding import not_text
from solver.files.zips import LARGEST_ZIP, Zip, too_large
from solver.runtime.pace import breathe
from solver.text import BadInput, Text, printable, say
from solver.uploads import LARGEST_FILE
from webapp.assignments.codes import Found, find_in_text
from webapp.language import translate, windows_encoding

__all__ = ["Found", "find_at", "find_in_file", "find_in_text"]

_DOCUMENTS = "word/document.xml", "content.xml"  # Where Word and LibreOffice keep their text.
_LITTER = re.compile(r"(?i)(^|/)(__MACOSX/|\._|\.DS_Store$|Thumbs\.db$|desktop\.ini$|~\$)")
_BLACKBOARD_RECEIPT = re.compile(r"([^/]*_attempt_[0-9-]{19})\.txt$")


def _refused(source: str, why: Text) -> list[Found]:
    return [Found(source, "", translate(why))]


def _in_zip(source: str, data: bytes, outer: Zip | None) -> list[Found]:
    try:
        archive = Zip(io.BytesIO(data), LARGEST_FILE, outer, windows_encoding())
        files = [member for member in archive.members if not member.filename.endswith("/")]
        document = [member for member in files if member.filename in _DOCUMENTS]
        if not document and any(member.filename == "[Content_Types].xml" for member in files):
            raise not_text(PurePosixPath(source).name, data)
        members = archive.admit(document or files)
    except BadInput as error:
        return _refused(source, error.text)
    found = []
    for member in members:
        breathe()
        name = source if document else f"{source}/{member.filename}"
        try:
            content = archive.read(member)
        except BadInput as error:
            found += _refused(printable(name), error.text)
        else:
            found += _in_file(name, content, archive)
    return found or _refused(source, say("This zip file is empty."))


def _in_file(source: str, data: bytes, outer: Zip | None) -> list[Found]:
    source = printable(source)
    if _LITTER.search(source):
        return []
    is_zip = data.startswith((b"PK\x03\x04", b"PK\x05\x06"))
    if len(data) > (LARGEST_ZIP if is_zip else LARGEST_FILE):
        return _refused(source, too_large().text)
    if is_zip:
        return _in_zip(source, data, outer)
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
    return _in_file(name, data, None)


def find_at(path: Path, ignored: frozenset[Path] = frozenset()) -> Iterator[Found]:
    """In a file, or anywhere in a folder. The paths in `ignored` are resolved."""
    try:
        if path.is_dir():
            for entry in sorted(path.iterdir()):
                is_passed_over = entry.is_dir() and (entry.is_symlink() or entry.name.startswith("."))
                if not is_passed_over and entry.resolve() not in ignored:
                    yield from find_at(entry, ignored)
        elif path.stat().st_size > LARGEST_ZIP:
            yield from _refused(printable(path.as_posix()), too_large().text)
        else:
            yield from find_in_file(path.as_posix(), path.read_bytes())
    except OSError as error:
        why = say("It cannot be opened: {error}.", error=str(error.strerror))
        yield from _refused(printable(path.as_posix()), why)
