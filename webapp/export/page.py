"""Putting the page together, and the route by which a live page asks for it."""

import json
from base64 import b64encode
from functools import lru_cache, partial
from typing import cast

from flask import Blueprint, Response, render_template, request
from flask.typing import ResponseReturnValue

from solver import BadInput
from solver.puzzles import kind_of
from webapp.core.network import shows_source
from webapp.core.paths import STATIC
from webapp.events.group import refusal
from webapp.events.message import Message
from webapp.events.session import Session
from webapp.export.answers import Address, answers_for, settled
from webapp.export.bundle import ESBUILD, PREBUILT, Bundle, bundle
from webapp.pages.assets import TYPES, assets_version

blueprint = Blueprint("saved", __name__)

_LONGEST_ADDRESS = 1_000_000


@lru_cache(maxsize=1)
def _bundle(version: str) -> Bundle:
    """A checkout's files may have been edited since it was installed, so it bundles each version of them."""
    if (STATIC.parent / ESBUILD).exists():
        return bundle(STATIC.parent)
    return cast(Bundle, json.loads((STATIC / PREBUILT).read_bytes()))


def current_bundle() -> Bundle:
    return _bundle(assets_version())


def _data_url(files: dict[str, str], endpoint: str, filename: str = "", **values: object) -> str:
    """In place of `url_for`. A script that is not bundled comes out empty, and links lead nowhere."""
    if endpoint != "static":
        return "#"
    path = STATIC / filename
    content = path.read_bytes() if path.suffix == ".svg" else files.get(filename, "").encode()
    return f"data:{TYPES[path.suffix]};charset=utf-8;base64,{b64encode(content).decode()}"


def render_in_one_file(template: str, **context: object) -> str:
    return render_template(template, **context, url_for=partial(_data_url, current_bundle()["files"]))


def saved_page(address: Address) -> str:
    """In the language of the request in hand."""
    address = settled(address)
    kind, bundled = kind_of(address["puzzle"]), current_bundle()
    return render_in_one_file(
        "saved.html",
        kind=kind,
        saved={"address": address, "answers": answers_for(address, Session(shows_source=shows_source()))},
        licences=bundled["licences"] | {path.name: path.read_text("utf-8") for path in kind.notices},
    )


@blueprint.post("/export")
def export() -> ResponseReturnValue:
    """An attempt's moves can be too long for an address, so it comes as JSON."""
    request.max_content_length = _LONGEST_ADDRESS
    try:
        address = Message(request.get_json(silent=True)).texts("address")
        page = saved_page(address | {"lesson": "", "slide": ""})  # The button saves the search on screen.
    except BadInput as error:
        return refusal(error.code, error.text), 503 if error.code == "busy" else 400
    return Response(page, mimetype="text/html", headers={"Content-Disposition": "attachment"})
