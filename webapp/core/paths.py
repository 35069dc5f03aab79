"""Where static/ and templates/ are: inside webapp/ in a wheel, and beside it in a checkout."""

from pathlib import Path

_PACKAGE = Path(__file__).parents[1]
_ASSETS = _PACKAGE if (_PACKAGE / "templates").is_dir() else _PACKAGE.parent

STATIC = _ASSETS / "static"
TEMPLATES = _ASSETS / "templates"
