"""Putting a site together, and into its folder."""

import json
from collections.abc import Iterable
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

import tomli_w

from solver.puzzles import SERVED
from solver.text import BadInput, excerpt, plain_number
from webapp import create_app
from webapp.browser.archives import ARCHIVES, archive
from webapp.browser.routes import OWN_LESSONS
from webapp.core.paths import STATIC
from webapp.core.settings import Settings
from webapp.export.bundle import PREBUILT
from webapp.export.page import current_bundle
from webapp.language import LANGUAGES
from webapp.lessons.copies import students_copy
from webapp.lessons.lesson import Lesson
from webapp.lessons.loader import library
from webapp.lessons.reader import read_lesson
from webapp.site.answers import first_answers
from webapp.site.pages import page_files

MANIFEST = "frontier-site.json"
"""It lists the files that were written, so that the next time replaces those and no others."""


def _for_anybody(path: Path) -> bytes:
    """A site's files reach every student's browser, so homework goes without its key."""
    content = path.read_bytes()
    lesson = read_lesson(path.stem, content)
    if isinstance(lesson, Lesson) and lesson.assignment == "homework":
        return tomli_w.dumps(students_copy(lesson) | {"number": lesson.number}).encode()
    return content


def _static_files(lessons: Path | None) -> dict[str, bytes]:
    """By their paths under static/."""
    files = {
        path.relative_to(STATIC).as_posix(): path.read_bytes()
        for path in sorted(STATIC.rglob("*.*"))
        if path.is_file() and path.suffix not in (".ts", ".LICENSE") and path != STATIC / PREBUILT
    }
    for_routes = {
        f"webapp/static/{PREBUILT}": json.dumps(current_bundle()).encode(),
        "webapp/static/logo.svg": files["logo.svg"],
    }
    for path in sorted(lessons.glob("[!.]*.toml")) if lessons else ():
        for_routes[f"webapp/browser/{OWN_LESSONS.name}/{path.name}"] = _for_anybody(path)
    for name in ARCHIVES:
        files[f"python/{name}.zip"] = archive(name, for_routes if name == "flask" else {})
    for name in SERVED:
        for language in LANGUAGES:
            answers = json.dumps(first_answers(name, language), default=plain_number, ensure_ascii=False)
            files[f"answers/{name}.{language}.json"] = answers.encode()
    return files


def _site_files(lessons: Path | None) -> dict[str, bytes]:
    if errors := [error for errors in library(lessons).errors.values() for error in errors]:
        raise BadInput("bad-lesson", "{only}", only=errors[0])
    # Nothing is served or signed, so the server's settings and its key are left alone.
    app = create_app({"SETTINGS": Settings(secret_key="unused", lessons=lessons)})
    with app.app_context():
        static = _static_files(lessons)
    stamp = sha256(b"".join(sha256(content).digest() for content in static.values())).hexdigest()[:12]
    app.config["FIXED_ASSETS_VERSION"] = stamp
    files = {f"static/@{stamp}/{name}": content for name, content in static.items()}
    # Without the last, GitHub Pages would put the files through Jekyll.
    return files | dict(page_files(app, stamp)) | {".nojekyll": b""}


def _written_before(folder: Path) -> set[str]:
    with suppress(FileNotFoundError, ValueError, KeyError, TypeError):
        return set(json.loads((folder / MANIFEST).read_bytes())["files"])
    return set()


def _remove(folder: Path, names: Iterable[str]) -> None:
    """With any folder that this leaves empty."""
    for path in ((folder / name).resolve() for name in names):
        if folder in path.parents:
            path.unlink(missing_ok=True)
            with suppress(OSError):
                for parent in path.parents[: path.parents.index(folder)]:
                    parent.rmdir()


def write_site(folder: Path, lessons: Path | None = None) -> int:
    """Returns its size in bytes. Whatever else is in the folder stays as it is."""
    folder = folder.resolve()
    files, before = _site_files(lessons), _written_before(folder)
    for name, content in files.items():
        if name not in before and (folder / name).exists() and (folder / name).read_bytes() != content:
            raise BadInput(
                "in-the-way",
                "The site would overwrite “{path}”, which is not part of it. Choose an empty folder.",
                path=excerpt(name),
            )
    _remove(folder, before - set(files))
    folder.mkdir(parents=True, exist_ok=True)
    (folder / MANIFEST).write_text(json.dumps({"version": 1, "files": sorted(files)}, indent=0))
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
    return sum(map(len, files.values()))
