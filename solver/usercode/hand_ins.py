"""Checking a folder of hand-ins. Each gets a row, and none can touch the folder or another's verdict."""

import os
import re
import shutil
import sys
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp

from solver.files.zips import Zip
from solver.text import BadInput
from solver.uploads import LARGEST_FILE
from solver.usercode.checker.check import JOB, Checked, check
from solver.usercode.checker.discovery import may_hold_search, no_search
from solver.usercode.checker.options import Options
from solver.usercode.child import Child, read_source
from solver.usercode.errors import error_from
from solver.usercode.runner.faults import fault_of
from solver.usercode.runner.files import Unreadable, decode

_CODE = ".py", ".ipynb"
_LIBRARIES = {*sys.stdlib_module_names, "numpy", "networkx", "matplotlib", "pandas", "scipy"}
_NO_SEARCH = "no-search", "not-python"
_MOST_AT_ONCE = 4  # Each may use a gigabyte before it is stopped.
_LARGEST_MEMBER = 10 * LARGEST_FILE  # A student's own zip may hold a whole project.


@dataclass(frozen=True)
class HandIn:
    """A file, by the name of its row. Its `error` is why it is not to be run."""

    name: str
    path: Path
    is_among_others: bool
    """Whether the files beside it may be other students'."""
    error: BadInput | None = None


def find_hand_ins(paths: Sequence[Path], options: Options, scratch: Path, encoding: str) -> list[HandIn]:
    """Zip files are unpacked into `scratch`. `encoding` is that of their names, if they do not say."""

    def in_zip(path: Path, prefix: str, is_top: bool, outer: Zip | None) -> list[HandIn]:
        with path.open("rb") as file:
            archive = Zip(file, _LARGEST_MEMBER, outer, encoding)
            left_out = archive.extract(folder := Path(mkdtemp(dir=scratch)))
        return within(folder, prefix, is_top, archive) + [
            HandIn(prefix + name, path, is_top, error)
            for name, error in left_out.items()
            # A film in a student's own project is not missed.
            if is_top or error.code != "too-large" or name.lower().endswith((*_CODE, ".zip"))
        ]

    def within(folder: Path, prefix: str, is_top: bool, outer: Zip | None) -> list[HandIn]:
        entries = [path for path in sorted(folder.iterdir()) if not _is_hidden(path)]
        found = [each for path in entries for each in at(path, prefix + path.name, is_top, outer)]
        searches = [each for each in found if not each.error]
        # What only serves a search, such as util.py, is a part of that hand-in.
        parts = {part for each in searches if each.path.parent == folder for part in _needed(each)}
        # A student's own folder may hold a whole framework. A folder of many searches may be a class's.
        is_one_hand_in = not is_top and len(searches) in (1, 2)
        return [
            each
            for each in found
            if not (each.error and each.error.code in _NO_SEARCH and (each.path in parts or is_one_hand_in))
        ]

    def at(path: Path, name: str, is_top: bool, outer: Zip | None) -> list[HandIn]:
        try:
            if path.is_dir():
                found = within(path, f"{name}/", False, outer)
            elif path.suffix.lower() == ".zip":
                found = in_zip(path, f"{name}/", False, outer)
            else:
                _insist_on_search(path, options)
                return [HandIn(name, path, is_top)]
        except OSError as error:
            return [HandIn(name, path, is_top, _cannot_read(name, error))]
        except BadInput as error:
            return [HandIn(name, path, is_top, error)]
        return found or [HandIn(name, path, is_top, _no_python(name))]

    if len(paths) > 1:
        return [each for path in paths for each in at(path, path.as_posix(), True, None)]
    try:
        found = (within if paths[0].is_dir() else in_zip)(paths[0], "", True, None)
    except OSError as error:
        raise _cannot_read(str(paths[0]), error) from None
    if not found:
        raise _no_python(str(paths[0]))
    return found


def check_all(hand_ins: Sequence[HandIn], options: Options, on_done: Callable[[], None]) -> list[Checked]:
    def check_one(hand_in: HandIn) -> Checked:
        try:
            if hand_in.error:
                return Checked(hand_in.name, error=hand_in.error)
            with TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
                copy = _copied(hand_in, Path(scratch, "hand-in"))
                with Child(copy, JOB, on_print=lambda printed: None, python=options.python) as child:
                    return replace(check(child, options), name=hand_in.name)
        except OSError as error:
            return Checked(hand_in.name, error=_cannot_read(hand_in.name, error))
        except BadInput as error:
            return Checked(hand_in.name, error=error)
        finally:
            on_done()

    pool = ThreadPoolExecutor(min(os.cpu_count() or 1, _MOST_AT_ONCE))
    try:
        return list(pool.map(check_one, hand_ins))
    finally:
        pool.shutdown(wait=False, cancel_futures=True)  # After Ctrl-C, no more are begun.


def _is_hidden(path: Path) -> bool:
    is_library = path.is_dir() and (path.is_symlink() or (path / "pyvenv.cfg").exists())
    return path.name.startswith((".", "__")) or is_library


def _cannot_read(name: str, error: OSError) -> BadInput:
    return BadInput("no-file", "Cannot read “{path}”: {why}.", path=name, why=str(error.strerror))


def _no_python(name: str) -> BadInput:
    return BadInput("not-python", "There is no Python file in {folder}.", folder=name)


def _text(path: Path) -> str:
    data = read_source(path)
    try:
        return decode(str(path), data)
    except Unreadable as error:
        raise error_from(fault_of(error), path, {str(path): data}) from None


def _insist_on_search(path: Path, options: Options) -> None:
    if path.suffix.lower() not in _CODE:
        raise BadInput("not-python", "{file} is not a .py file, a notebook or a zip file.", file=path.name)
    if not may_hold_search(_text(path), path, options):
        raise no_search(path.name)


def _needed(hand_in: HandIn) -> list[Path]:
    """It, and what it names from beside it: the modules that it imports, and its data."""
    needed = [hand_in.path]
    beside = [path for path in sorted(hand_in.path.parent.iterdir()) if not _is_hidden(path)]
    for path in needed:
        with suppress(BadInput):
            text = _text(path) if path.suffix.lower() in _CODE else ""
            imports = re.findall(r"(?m)^\s*(import .*|from +\w+)", text)
            imported = set(re.findall(r"\w+", " ".join(imports)))
            for other in beside:
                if other.is_dir() or other.suffix == ".py":
                    is_named = other.stem in imported and not _hides_a_library(other, hand_in)
                    is_named = is_named or (other.is_dir() and f"{other.name}/" in text)
                else:
                    is_named = other.name in text
                if is_named:
                    needed += [each for each in _files_at(other) if each not in needed]
    return needed


def _hides_a_library(path: Path, hand_in: HandIn) -> bool:
    """A queue.py is used only if it is surely this student's own."""
    if path.stem not in _LIBRARIES:
        return False
    return hand_in.is_among_others or path.is_dir() or may_hold_search(_text(path), path, Options())


def _files_at(path: Path) -> Iterator[Path]:
    return (
        each
        for each in (path.rglob("*") if path.is_dir() else [path])
        if each.is_file() and each.stat().st_size <= LARGEST_FILE
    )


def _copied(hand_in: HandIn, scratch: Path) -> Path:
    for path in _needed(hand_in):
        copy = scratch / path.relative_to(hand_in.path.parent)
        copy.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(path, copy)
    return scratch / hand_in.path.name
