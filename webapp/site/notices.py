"""The licences of all that a site gives to its visitors."""

from importlib.metadata import distribution, packages_distributions

from solver import PUZZLES
from webapp.browser.archives import ARCHIVES
from webapp.core.paths import STATIC


def licences() -> dict[str, str]:
    """Each text, by what it is for."""
    found = {path.stem: path.read_text("utf-8") for path in sorted(STATIC.glob("vendor/*.LICENSE"))}
    owners = packages_distributions()
    packages = {package for packages in ARCHIVES.values() for package in packages} - {"solver", "webapp"}
    for library in (distribution(owners[package][0]) for package in sorted(packages)):
        files = [file for file in library.files or () if file.name.upper().startswith(("LICEN", "COPYING"))]
        texts = [file.read_text("utf-8") for file in files] or [library.metadata["License"]]
        found[f"{library.name} {library.version}"] = "\n\n".join(texts)
    return found | {
        f"{name}: {path.name}": path.read_text("utf-8")
        for name, kind in PUZZLES.items()
        for path in kind.notices
    }
