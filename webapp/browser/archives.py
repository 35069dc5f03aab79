"""The Python that the browser fetches: Frontier's own and its libraries', just as they are installed here."""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from hashlib import sha256
from importlib.util import find_spec
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from flask import Blueprint, Response, send_file

from solver.runtime.pace import breathe
from webapp.browser.worker import LATER
from webapp.core.paths import STATIC, TEMPLATES

_FIRST = ("solver", "webapp", "cachetools", "filetype", "grapheme", "itsdangerous", "webencodings")
ARCHIVES = {"frontier": _FIRST, **LATER}

# Compiled extensions are left out: each of these libraries that has one does without it.
_KINDS = {".py", ".json", ".mo", ".toml", ".txt", ""}
_UNWANTED = {"__pycache__", "tests", "static"}

blueprint = Blueprint("python", __name__)


def _files(package: str) -> Iterator[tuple[str, Path]]:
    """Each with its name in the archive, which is laid out as a wheel is."""
    spec = find_spec(package)
    assert spec and spec.origin
    folder = Path(spec.origin).parent
    for path in folder.rglob("*"):
        name = path.relative_to(folder.parent)
        if path.suffix in _KINDS and _UNWANTED.isdisjoint(name.parts) and path.is_file():
            yield name.as_posix(), path
    if package == "webapp":
        # The painters are there because a puzzle without one is drawn plainly.
        for path in (*TEMPLATES.rglob("*.html"), *STATIC.glob("js/boards/*.js")):
            yield f"webapp/{path.relative_to(STATIC.parent).as_posix()}", path


@lru_cache(maxsize=len(ARCHIVES))
def _zipped(files: tuple[tuple[str, Path, int], ...], extra: tuple[tuple[str, bytes], ...]) -> bytes:
    """With no dates in it, so that the same files give the same bytes."""
    zipped = BytesIO()
    with ZipFile(zipped, "w") as into:
        for name, content in (*((name, path.read_bytes()) for name, path, _ in files), *extra):
            breathe()
            into.writestr(ZipInfo(name), content, ZIP_DEFLATED)
    return zipped.getvalue()


def archive(name: str, extra: Mapping[str, bytes] | None = None) -> bytes:
    """Of the files as they are now, which in a checkout may just have been edited."""
    files = (file for package in ARCHIVES[name] for file in _files(package))
    stamped = tuple(sorted((name, path, path.stat().st_mtime_ns) for name, path in files))
    return _zipped(stamped, tuple((extra or {}).items()))


@blueprint.get(f"/static/<version>/python/<any({', '.join(ARCHIVES)}):name>.zip")
def download(version: str, name: str) -> Response:
    """The version is only the scripts', so a browser asks each time whether its copy is still good."""
    content = archive(name)
    return send_file(BytesIO(content), "application/zip", etag=sha256(content).hexdigest())
