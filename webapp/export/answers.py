"""All that Watch or Compare would ask the server about one address, answered beforehand."""

import json
from base64 import b64encode
from typing import Any

from solver import BadInput
from solver.fields import whole_number
from solver.puzzles import kind_of
from solver.search import FULL_BUDGET
from solver.search.algorithms import PARAMETERS
from solver.text import excerpt, plain_number
from webapp.describe.courses import SEARCH_OPTIONS
from webapp.events.group import Reply
from webapp.events.handlers import HANDLERS
from webapp.events.levels import in_full
from webapp.events.message import Message
from webapp.events.session import Session
from webapp.events.watch import LARGEST_BATCH

Address = dict[str, str]

MOST_STEPS = 100_000
MOST_MEGABYTES = 10
"""Of each search. Long spellings or many moves can fill them in far fewer steps."""

_OF_A_ROOM = "room", "student"


def settled(address: Address) -> Address:
    """The address that the page will open at. One that a saved page cannot show is refused."""
    given = {key: value for key, value in address.items() if value and key not in _OF_A_ROOM}
    name = given.pop("puzzle", "")
    kind_of(name)
    if "lesson" in given:
        raise BadInput(
            "bad-mode",
            "A web page holds a search, not a lesson. For this slide's search alone, take lesson= and slide= "
            "out of the link.",
        )
    # A link without a mode opens Play, but one that names an algorithm and no moves can only mean its search.
    mode = given.get("mode", "watch" if "algorithm" in given and "moves" not in given else "play")
    if mode == "play":
        raise BadInput(
            "bad-mode",
            "This link opens Play, which needs the server. For the puzzle's search, add mode=watch to it.",
        )
    if mode not in ("watch", "compare"):
        raise BadInput(
            "bad-mode", "A web page can hold Watch or Compare, not “{typed}”.", typed=excerpt(mode)
        )
    counts = {
        key: str(whole_number(key, given[key], 0, FULL_BUDGET.states))
        for key in ("step", "tried")
        if key in given
    }
    return in_full(name, given) | counts | {"puzzle": name, "mode": mode}


def _searches(address: Address, usual: Address) -> list[Address]:
    """As `openRun` in static/js/panels/choice.js reads them."""
    first = {key: address.get(key, "") for key in ("moves", *SEARCH_OPTIONS)}
    first["algorithm"] = address.get("algorithm", usual["algorithm"])
    if address["mode"] != "compare":
        return [first]
    course = address.get("versus_convention")
    second = {
        "algorithm": address.get("versus", usual["versus"]),
        "convention": course or first["convention"],
        "ties": address.get("versus_ties", "" if course else first["ties"]),
    }
    second |= {key: address.get(f"versus_{key}", first[key]) for key in PARAMETERS}
    return [first, first | second]


def _ask(event: str, content: Reply, session: Session) -> dict[str, Any]:
    return HANDLERS[event](Message(content, session))


def _batches(message: Reply, title: str) -> dict[int, Any]:
    """The whole log, by how many steps come before each batch."""
    session, batches, have, size = Session(), {}, 0, 0
    while True:
        wanted = {"slot": 0, "run": 0, "have": have, "want": min(LARGEST_BATCH, MOST_STEPS + 1 - have)}
        batch = batches[have] = _ask("pull", message | wanted, session)
        batch["columns"] = b64encode(batch["columns"]).decode()
        have += batch["steps"]
        size += len(json.dumps(batch, default=plain_number))
        if have > MOST_STEPS or size > MOST_MEGABYTES * 10**6:
            raise BadInput(
                "too-large",
                "{search} is too large here for a web page, which holds at most {steps} steps and "
                "{megabytes} MB of each search. Try a smaller puzzle or another algorithm.",
                search=title,
                steps=MOST_STEPS,
                megabytes=MOST_MEGABYTES,
            )
        if "ending" in batch:
            return batches


def answers_for(address: Address, session: Session) -> dict[str, list[Any]]:
    """For each event, its reply in each slot. static/js/export/saved/socket.js gives them out."""
    subject: Reply = {"puzzle": address["puzzle"], "parameters": address}
    opened = _ask("open", subject, session)
    messages = [subject | search for search in _searches(address, opened["usual"])]
    plans = [_ask("prepare", message, session) for message in messages]
    logs = [_batches(message, plan["title"]) for message, plan in zip(messages, plans, strict=True)]
    answers: dict[str, list[Any]] = {"open": [opened], "prepare": plans, "pull": logs}
    if address["mode"] == "watch":
        if plans[0]["hasTable"]:
            answers["labels"] = [_ask("labels", messages[0], session)]
        if opened["countsRoutes"]:
            answers["routes"] = [_ask("routes", messages[0], session)]
    return answers
