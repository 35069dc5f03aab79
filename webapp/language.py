"""Which language a reader gets, and the catalogue that pages and scripts share."""

from functools import cache
from pathlib import Path

from babel.messages.pofile import read_po
from flask import Flask, Response, request
from flask_babel import Babel, get_translations

from solver.text import Text

LANGUAGES = {"en": "English", "zh-Hans": "简体中文", "zh-Hant": "繁體中文"}
TRANSLATIONS = Path(__file__).parent / "translations"


def _match(tag: str) -> str | None:
    language, *rest = tag.lower().replace("_", "-").split("-")
    if language == "zh":
        traditional = "hans" not in rest and {"hant", "tw", "hk", "mo"} & set(rest)
        return "zh-Hant" if traditional else "zh-Hans"
    return language if language in LANGUAGES else None


def current() -> str:
    """The address decides; then the reader's last choice; then the browser's setting."""
    wishes = request.args.get("lang", ""), request.cookies.get("lang", ""), *request.accept_languages.values()
    return next(filter(None, map(_match, wishes)), "en")


def translate(text: Text) -> str:
    return text.render(get_translations())


def catalogue_path(language: str) -> Path:
    return TRANSLATIONS / language.replace("-", "_") / "LC_MESSAGES" / "messages.po"


@cache
def catalogue(language: str) -> dict[str, list[str]]:
    """For the scripts: the forms of each sentence, by its English."""
    path = catalogue_path(language)
    if not path.exists():
        return {}
    with path.open("rb") as file:
        pairs = [
            (_forms(message.id), _forms(message.string or "")) for message in read_po(file) if message.id
        ]
    return {english[0]: forms for english, forms in pairs if all(forms)}


def _forms(entry: str | tuple[str, ...] | list[str]) -> list[str]:
    return [entry] if isinstance(entry, str) else list(entry)


def _remember(response: Response) -> Response:
    if chosen := _match(request.args.get("lang", "")):
        response.set_cookie("lang", chosen, max_age=365 * 24 * 3600, samesite="Lax")
    if response.mimetype == "text/html":
        response.vary.update(["Accept-Language", "Cookie"])
    return response


def init_app(app: Flask) -> None:
    Babel(app, locale_selector=lambda: current().replace("-", "_"))
    app.after_request(_remember)
    app.add_template_filter(translate)
    app.jinja_env.globals.update(languages=LANGUAGES, language=current, catalogue=catalogue)
