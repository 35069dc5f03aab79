"""Receiving a field's file, which may be far too long for a socket message."""

import json
from typing import Any, cast

from flask import Blueprint, abort, g, request

from solver import PUZZLES
from solver.fields import labelled
from solver.files.formats import Question
from solver.files.store import is_hash
from solver.puzzles.ladder.wordlists.word_list import UPLOAD as WORD_LIST
from solver.text import BadInput
from solver.uploads import LARGEST_FILE, Reading, Upload, check_size
from webapp.events.group import Reply, refusal
from webapp.language import translate

blueprint = Blueprint("uploads", __name__)

_STATUS = {"foreign": 403, "list-too-large": 413, "busy": 503}


def _from_our_page() -> bool:
    """Another site's form cannot send this type, and its script cannot without leave that is never given."""
    ours = {f"{scheme}://{request.host}" for scheme in ("http", "https")}
    return request.mimetype == "application/octet-stream" and request.origin in {None, *ours}


def received(key: str) -> bytes:
    """The file that is the request's body."""
    if not _from_our_page():
        raise BadInput("foreign", "Only Frontier's own pages can send a file.")
    check_size(key, request.content_length or 0)
    # A file takes about as much memory as a search with one state for each 20 bytes.
    if "work" in g:  # A browser's own Python has no budgets.
        g.work.reserve((request.content_length or LARGEST_FILE) // 20)
    try:
        data = request.stream.read(LARGEST_FILE + 1)
    except OSError:
        raise BadInput("not-sent", "The file did not reach the server. Please try again.") from None
    check_size(key, len(data))
    return data


def received_json(key: str) -> dict[str, Any]:
    """The same, for a message that may be too long for the socket."""
    try:
        message = json.loads(received(key))
    except (ValueError, RecursionError):
        message = None
    if not isinstance(message, dict):
        raise BadInput("bad-message", "A message must be one JSON object.")
    return message


def _read(key: str, upload: Upload) -> Reading:
    """The query says how to read the file, or else the `reference` that it should have."""
    data = received(key)
    if reference := request.args.get("reference"):
        return upload.recover(data, reference)
    return upload.read(data, {name: request.args[name] for name in upload.options if name in request.args})


@blueprint.errorhandler(BadInput)
def refuse(error: BadInput) -> tuple[Reply, int]:
    reply = refusal(error.code, error.text)
    if isinstance(error, Question):
        cast(Reply, reply["error"])["choices"] = [
            {"offer": translate(offer), "options": dict(options)} for offer, options in error.choices
        ]
    return reply, _STATUS.get(error.code, 400)


@blueprint.post("/uploads/<name>/<key>")
def receive(name: str, key: str) -> Reply:
    fields = PUZZLES[name].fields if name in PUZZLES else ()
    upload = next((field.upload for field in fields if field.name == key), None) or abort(404)
    with labelled(fields):
        reading = _read(key, upload)
    return {
        "reference": reading.reference,
        "summary": translate(reading.summary),
        "alternatives": [
            {
                "taken": translate(alternative.taken),
                "offer": translate(alternative.offer),
                "options": dict(alternative.options),
            }
            for alternative in reading.alternatives
        ],
    }


@blueprint.post("/lists")
def receive_words() -> Reply:
    """A public route: it counts a list's words, and gives its `words` parameter."""
    read = _read("words", WORD_LIST)
    return {"words": read.size, "reference": read.reference, "fitsInLink": not is_hash(read.reference)}
