"""The scripts and styles of a saved page, each bundled by esbuild into one file.

scripts/build_hook.py runs this file, so it imports nothing but the standard library.
"""

import json
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TypedDict

ESBUILD = ".esbuild/esbuild.exe"
"""In a checkout. Windows needs the ending, and no other system minds it."""
PREBUILT = "vendor/saved-page.json"
"""Under static/, for a wheel, which has no esbuild."""

_ENTRIES = (
    "js/pages/saved.js",
    "js/export/saved/head.js",
    "js/pages/code-viewer.js",
    "js/pages/first-paint.js",
    "css/*.css",
)
# The "browser" field of package.json puts js/export/saved/socket.js in the place of Socket.IO.
_OPTIONS = (
    "--bundle --format=esm --target=es2022 --minify-whitespace --charset=utf8 --log-level=error "
    "--loader:.woff2=dataurl --loader:.svg=dataurl --external:d3-* --outbase=. "
    "--external:./js/views/trace/view.js --external:./js/views/code/view.js"  # Only a lesson opens these.
)


class Bundle(TypedDict):
    files: dict[str, str]
    """Each entry's text, by its path under static/."""
    licences: dict[str, str]
    """Of the libraries and fonts that have gone into them."""


def bundle(checkout: Path) -> Bundle:
    static = checkout / "static"
    with TemporaryDirectory() as scratch:
        out, report = Path(scratch, "out"), Path(scratch, "report.json")
        command = [str(checkout / ESBUILD), *_ENTRIES, *_OPTIONS.split()]
        subprocess.run([*command, f"--outdir={out}", f"--metafile={report}"], cwd=static, check=True)
        files = {path.relative_to(out).as_posix(): path.read_text("utf-8") for path in out.rglob("*.*")}
        inputs = json.loads(report.read_bytes())["inputs"]
    licences = {
        path.stem: path.read_text("utf-8")
        for path in sorted(static.glob("vendor/*.LICENSE"))
        if any(name.startswith(f"vendor/{path.stem}.") for name in inputs)
    }
    return {"files": files, "licences": licences}
