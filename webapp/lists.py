"""Receiving a word list, which may be far too long for a socket message."""

from flask import Blueprint, request

from solver.text import BadInput, say
from solver.words import LARGEST_FILE, keep_list
from solver.words.reader import check_size
from webapp.events.family import Reply, refusal
from webapp.hosting.budgets import current_work

blueprint = Blueprint("lists", __name__)


def _from_our_page() -> bool:
    """Another site's form cannot send this type, and its script cannot without leave that is never given."""
    ours = {f"{scheme}://{request.host}" for scheme in ("http", "https")}
    return request.mimetype == "application/octet-stream" and request.origin in {None, *ours}


@blueprint.post("/lists")
def upload() -> tuple[Reply, int]:
    """The body is the list's bytes. The reply counts its words, and gives its `words` parameter."""
    if not _from_our_page():
        return refusal("foreign", say("Only Frontier's own pages can send a word list.")), 403
    try:
        check_size(request.content_length or 0)
        # A list takes about as much memory as a search with one state for each 20 bytes.
        current_work().reserve((request.content_length or LARGEST_FILE) // 20)
        found = keep_list(request.stream.read(LARGEST_FILE + 1))
    except BadInput as error:
        return refusal(error.code, error.text), {"list-too-large": 413, "busy": 503}.get(error.code, 400)
    except OSError:
        return refusal("not-sent", say("The word list did not reach the server. Please try again.")), 400
    return {"words": len(found.words), "reference": found.reference, "fitsInLink": found.fits_in_link}, 200
