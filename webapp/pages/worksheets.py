"""Worksheets: a small search to trace on paper, and its answer key."""

from collections.abc import Container
from functools import partial
from typing import Any

from cachetools import LRUCache
from flask import Blueprint, abort, jsonify, render_template, request
from flask.typing import ResponseReturnValue
from markupsafe import Markup

from solver import ALGORITHMS, PUZZLES, Attempt, BadInput, Puzzle, Search, build, replay
from solver.explain.trace import LETTERS, MOST_STATES, MOST_STEPS, Trace, most_moves, trace
from solver.fields import whole_number
from solver.instances.seeds import spell_out
from solver.puzzles import SERVED
from solver.runtime.cache import shared
from solver.runtime.pace import breathe
from solver.search import FULL_BUDGET, offered
from solver.search.algorithms import PARAMETERS, first_shown
from solver.search.conventions import CONVENTIONS, NAME, TIES
from solver.search.promises import has_equal_costs
from solver.text import figure
from solver.worksheets.class_set import LAST_BATCH, MOST_SHEETS, class_set
from solver.worksheets.edge_list import edge_list
from solver.worksheets.practice import small_search
from webapp.describe.algorithm import sentences
from webapp.describe.courses import (
    SEARCH_OPTIONS,
    describe_algorithm,
    describe_labels,
    describe_orders,
    describe_rules,
)
from webapp.events.levels import picture
from webapp.language import translate

blueprint = Blueprint("worksheets", __name__)
blueprint.add_app_template_filter(figure)
blueprint.add_app_template_global(lambda: (CONVENTIONS.values(), TIES.values()), "rules_known")
blueprint.add_app_template_global(lambda: list(PARAMETERS), "algorithm_parameters")


def _rules() -> dict[str, str]:
    """Those that the address names, if they are any."""
    known: dict[str, Container[str]] = {"convention": CONVENTIONS, "ties": TIES}
    return {key: request.args[key] for key in known if request.args.get(key, "") in known[key]}


def _small(name: str, anywhere: bool = False) -> tuple[Puzzle[Any] | None, str]:
    """A search of this puzzle that can be done by hand, by the algorithm asked for if that applies."""
    classic = build(name)
    asked = request.args.get("algorithm", "")
    algorithm = asked if asked in offered(classic) else first_shown(classic)
    names = [name, *PUZZLES] if anywhere else [name]
    return small_search(names, algorithm, **_rules()), algorithm


def _traced(search: Search[Any]) -> Trace:
    if traced := trace(search):
        return traced
    raise BadInput(
        "too-large",
        "This search is too large for a worksheet, which holds at most {steps} steps, {states} states "
        "and {moves} moves from each state.",
        steps=MOST_STEPS,
        states=MOST_STATES,
        moves=most_moves(search),
    )


def _is_for_students() -> bool:
    return request.args.get("key") == "0"


def _blank(table: dict[str, Any]) -> dict[str, Any]:
    """Lettered rows are in the order that the search finds them, so even their states are left out."""
    states = [row["state"] if table["named"] else "" for row in table["rows"]]
    return table | {"rows": [{"state": state, "name": "", "cells": {}} for state in states], "note": ""}


def _sheet(attempt: Attempt[Any], search: Search[Any], number: int | None = None) -> dict[str, Any]:
    """The task and, for a teacher, its key."""
    breathe()
    puzzle, traced = attempt.onward, _traced(search)
    # Where every move costs the same, no working value is ever improved on.
    table = describe_labels(search) if puzzle.traits.has_names or not has_equal_costs(puzzle) else None
    if table and _is_for_students():
        table = _blank(table)
    context = {
        "number": number,
        "kind": puzzle,
        "played": attempt.midway and attempt.moves,
        "search": search,
        "algorithm": search.algorithm,
        "words": sentences(search),
        "rules": describe_rules(search),
        "compares_costs": search.loop.compares_costs,
        "ties_by_name": search.rules.ties is NAME and search.frontier.order == "least",
        "table": table and table | {"letters": LETTERS},
        "trace": traced,
        "rounds": traced.rows and traced.rows[0].bound is not None,
        "edges": edge_list(puzzle, traced) if puzzle.traits.has_names else None,
        "typing": puzzle.move_entry(),
        # The board knows only the puzzle's own h, which would mislead a search that uses none or another.
        "picture": picture(attempt.puzzle, attempt.moves)
        | {"plain": not search.algorithm.informed or search.puzzle.guide is not None},
    }
    parts = ["task"] if _is_for_students() else ["task", "key"]
    written = {part: Markup(render_template(f"worksheet/{part}.html", **context)) for part in parts}
    return written | {"steps": len(traced.rows)}


def _search_of(puzzle: Puzzle[Any], algorithm: str, options: dict[str, str]) -> Search[Any]:
    return Search(puzzle, algorithm or first_shown(puzzle), FULL_BUDGET, **options)


@shared(LRUCache(4), key=lambda model, *rest: (model.key, repr(rest)))
def _set_like(
    model: Puzzle[Any], algorithm: str, options: dict[str, str], count: int, batch: int
) -> list[Puzzle[Any]]:
    """Kept, since a whole class may open its link together."""
    search_of = partial(_search_of, algorithm=algorithm, options=options)
    return class_set(model, search_of, _traced(search_of(model)), count, batch)


def _page(name: str) -> str:
    given = request.args.to_dict()
    attempt = replay(build(name, spell_out(name, given)), given.get("moves", ""))
    puzzle = attempt.onward
    options = {key: given[key] for key in SEARCH_OPTIONS if given.get(key)}
    algorithm = given.get("algorithm", "")
    search, count = _search_of(puzzle, algorithm, options), 0
    if given.get("copies"):
        count = whole_number("copies", given["copies"], 1, MOST_SHEETS)
        batch = whole_number("batch", given.get("batch", "0"), 0, LAST_BATCH)
        alike = list(enumerate(_set_like(puzzle, algorithm, options, count, batch), 1))
        if given.get("sheet"):
            alike = [alike[whole_number("sheet", given["sheet"], 1, count) - 1]]
        sheets = [
            _sheet(replay(each, ""), _search_of(each, algorithm, options), number) for number, each in alike
        ]
    else:
        sheets = [_sheet(attempt, search)]
    if _is_for_students():
        return render_template("worksheet.html", kind=puzzle, sheets=sheets, count=count, for_students=True)
    played = {"moves": ",".join(attempt.moves)} if attempt.midway else {}
    return render_template(
        "worksheet.html",
        kind=puzzle,
        sheets=sheets,
        count=count,
        most=MOST_SHEETS,
        address=options | puzzle.parameters | played,
        course={
            "usual": puzzle.traits.convention,
            "searches": [describe_algorithm(puzzle, search.algorithm)],
            "orders": describe_orders(search),
        },
        algorithm=search.algorithm,
        algorithms=[
            describe_algorithm(puzzle, each) for name, each in ALGORITHMS.items() if name in offered(puzzle)
        ],
    )


@blueprint.get("/worksheet/<name>")
def worksheet(name: str) -> ResponseReturnValue:
    if name not in SERVED:
        abort(404)
    try:
        return _page(name)
    except BadInput as error:
        if error.code == "unknown-list":  # The browser may hold that file, and will send it.
            return render_template("worksheet.html", kind=SERVED[name], needs_file=True)
        small, algorithm = _small(name)
        address = small and {**small.parameters, "algorithm": algorithm, **_rules()}
        if address and _is_for_students():
            address["key"] = "0"
        page = render_template(
            "worksheet.html", kind=SERVED[name], problem=error.text, small=small, address=address
        )
        return page, 200 if error.code in ("too-large", "too-few") else 400


@blueprint.get("/small/<name>")
def small(name: str) -> ResponseReturnValue:
    """For a page whose search is too large or too easy to run by hand: a better one, or null.

    With `anywhere` in the address, it may be of another puzzle.
    """
    if name not in SERVED:
        abort(404)
    found, _ = _small(name, anywhere="anywhere" in request.args)
    return jsonify(
        found
        and {"puzzle": found.name, "parameters": found.parameters, "summary": translate(found.summary())}
    )
