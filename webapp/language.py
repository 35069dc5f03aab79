"""Putting a sentence into the language of whoever is being answered."""

import gettext
import os
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from pathlib import Path

from solver.text import Text

LANGUAGES = {"en": "English", "zh-Hans": "简体中文", "zh-Hant": "繁體中文"}
TRANSLATIONS = Path(__file__).parent / "translations"

_WINDOWS_ENCODINGS = {"zh-Hans": "gb18030", "zh-Hant": "cp950"}
_language = ContextVar("language", default="en")


def choose_language(*wishes: str) -> str | None:
    """For the first of these language tags that there is a translation for."""
    for tag in wishes:
        language, *rest = tag.lower().replace("_", "-").split("-")
        if language == "zh":
            return "zh-Hant" if "hans" not in rest and {"hant", "tw", "hk", "mo"} & set(rest) else "zh-Hans"
        if language in LANGUAGES:
            return language
    return None


@contextmanager
def in_language(language: str) -> Iterator[None]:
    token = _language.set(language)
    try:
        yield
    finally:
        _language.reset(token)


def current_language() -> str:
    return _language.get()


def windows_encoding() -> str:
    """What Windows writes where this person lives. A terminal speaks English, so its locale is asked too."""
    languages = current_language(), choose_language(os.environ.get("LANG", "").partition(".")[0])
    # On Windows, Python's "oem" is that computer's own.
    return next((_WINDOWS_ENCODINGS[each] for each in languages if each in _WINDOWS_ENCODINGS), "oem")


@cache
def _load(language: str) -> gettext.NullTranslations:
    return gettext.translation("messages", TRANSLATIONS, [language.replace("-", "_")], fallback=True)


def get_translations() -> gettext.NullTranslations:
    return _load(current_language())


def translate(text: Text) -> str:
    return text.render(get_translations())


def catalogue_path(language: str) -> Path:
    return TRANSLATIONS / language.replace("-", "_") / "LC_MESSAGES" / "messages.po"


@cache
def catalogue(language: str) -> dict[str, list[str]]:
    """For the scripts: the forms of each sentence, by its English."""
    forms: dict[str, list[str]] = {}
    # gettext has no public way to list what it has read. A plural's key is its English and a form's number.
    for key, text in getattr(_load(language), "_catalog", {}).items():
        forms.setdefault(key if isinstance(key, str) else key[0], []).append(text)
    return {english: texts for english, texts in forms.items() if english}
