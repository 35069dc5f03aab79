"""Verdicts as data, in the reader's language. static/js/code/verdicts.js shows them."""

from collections.abc import Iterable
from typing import cast
from urllib.parse import parse_qsl, urlsplit

from solver import PUZZLES
from solver.text import Text, say
from solver.usercode.checker.diagnosis import IF_TREE_SEARCH
from solver.usercode.checker.verdict import Verdict
from webapp.events.group import Reply
from webapp.language import translate
from webapp.usercode.checker.searches import OpenSearches
from webapp.usercode.explain_error import error_in, line_in, meaning_of
from webapp.usercode.problem import OpenPuzzle

_MOST_PRINTED = 2000


def _paragraph(texts: Iterable[Text]) -> str:
    return " ".join(map(translate, texts))


def _link(label: Text, address: dict[str, str]) -> Reply:
    return {"label": translate(label), "address": address}


def _links(searches: OpenSearches, verdict: Verdict) -> list[Reply]:
    entry = searches.entry_of(verdict)
    if entry and verdict.is_right:
        titles = {OpenPuzzle.name: say("Your puzzle")} if searches.problem else {}
        titles |= {name: kind.title for name, kind in PUZZLES.items()}
        keys = {"mode": "watch", "algorithm": entry.recorded.name}
        return [_link(title, {"puzzle": name, **keys}) for name, title in titles.items()]
    if entry:
        return [_link(say("See where it goes wrong"), {"puzzle": "graph", **entry.address})]
    if verdict.link:
        link = urlsplit(verdict.link)
        address = {"puzzle": link.path.strip("/"), **dict(parse_qsl(link.query))}
        is_theirs = address["mode"] == "play"
        return [
            _link(say("Open that example") if is_theirs else say("Watch a correct search there"), address)
        ]
    return []


def _without_flags(fault: Text) -> Text:
    return cast(Text, fault.values["first"]) if fault.values.get("then") == IF_TREE_SEARCH else fault


def _verdict(searches: OpenSearches, verdict: Verdict, shows_source: bool, is_task: bool) -> Reply:
    run = verdict.witness.run if verdict.witness and shows_source else None
    place = run.trouble.places[-1] if run and run.trouble and run.trouble.places else None
    meaning = meaning_of(run.trouble.text) if run and run.trouble and not verdict.faults else None
    faults = map(_without_flags, verdict.faults) if is_task else verdict.faults
    return {
        "word": "right" if verdict.is_right else "wrong",
        "name": verdict.function,
        "title": translate(verdict.student.claim.algorithm.title),
        "findings": _paragraph(verdict.findings[is_task and not verdict.is_right :]),
        "faults": list(map(translate, [meaning] if meaning else faults)),
        "notes": list(map(translate, verdict.notes)),
        "understood": _paragraph(verdict.understood),
        "call": verdict.call,
        "line": place and place.line,
        "written": place and place.written,
        "printed": run and run.printed[:_MOST_PRINTED],
        "links": _links(searches, verdict),
    }


def _untestable(function: str, why: Text, is_task: bool) -> Reply:
    meaning = meaning_of(why)
    return {
        "word": "untestable",
        "name": function,
        "findings": translate((is_task and error_in(why)) or why),
        "faults": [translate(meaning)] if meaning else [],
        "line": line_in(why),
    }


def describe_verdicts(searches: OpenSearches, shows_source: bool, is_task: bool = False) -> Reply:
    """A task draws the failing graph and gives the function's first line, so it needs no words on those."""
    checked = searches.checked
    untestable = [
        _untestable(name, cast(Text, why.values["why"]), is_task) for name, why in checked.untestable.items()
    ]
    return {
        "verdicts": [
            *(_verdict(searches, each, shows_source, is_task) for each in checked.verdicts),
            *untestable,
        ],
        "passedOver": list(map(translate, checked.passed_over)),
    }
