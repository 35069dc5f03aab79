"""Worksheets: a small search to trace on paper, and its answer key."""

from typing import Any

from flask import Blueprint, abort, jsonify, render_template, request
from flask.typing import ResponseReturnValue

from solver import ALGORITHMS, PUZZLES, BadInput, Puzzle, build
from solver.levels import pack_of, spell_out
from solver.search import choose, offered
from solver.sharing import shared
from solver.trace import MOST_MOVES, MOST_STATES, MOST_STEPS, trace
from webapp.events.levels import picture
from webapp.language import translate

blueprint = Blueprint("worksheets", __name__)


@shared({})
def small_level(name: str, algorithm: str) -> Puzzle[Any] | None:
    """The first level that this algorithm searches on one worksheet."""
    levels = (build(name, level.parameters) for level in pack_of(name).levels)
    return next((level for level in levels if algorithm in offered(level) and trace(level, algorithm)), None)


def _usable(name: str, algorithm: str) -> str:
    return algorithm if algorithm in offered(build(name)) else "bfs"


def _sheet(puzzle: Puzzle[Any], algorithm: str) -> str:
    choose(puzzle, algorithm)
    traced = trace(puzzle, algorithm)
    if not traced:
        raise BadInput(
            "too-large",
            "This search is too large for a worksheet, which holds at most {steps} steps, {states} states "
            "and {moves} moves from each state.",
            steps=MOST_STEPS,
            states=MOST_STATES,
            moves=MOST_MOVES,
        )
    return render_template(
        "worksheet.html",
        kind=puzzle,
        algorithm=ALGORITHMS[algorithm],
        algorithms=[ALGORITHMS[name] for name in ALGORITHMS if name in offered(puzzle)],
        trace=traced,
        typing=puzzle.move_entry(),
        picture={"puzzle": puzzle.name, **picture(puzzle)},
    )


@blueprint.get("/worksheet/<name>")
def worksheet(name: str) -> ResponseReturnValue:
    if name not in PUZZLES:
        abort(404)
    algorithm = request.args.get("algorithm") or "bfs"
    try:
        return _sheet(build(name, spell_out(name, request.args.to_dict())), algorithm)
    except BadInput as error:
        usable = _usable(name, algorithm)
        offer = {"small": small_level(name, usable), "algorithm": ALGORITHMS[usable]}
        page = render_template("worksheet.html", kind=PUZZLES[name], problem=error.text, **offer)
        return page, 200 if error.code == "too-large" else 400


@blueprint.get("/small/<name>")
def small(name: str) -> ResponseReturnValue:
    """For a page whose search is too large to run by hand: one that is not, or null."""
    if name not in PUZZLES:
        abort(404)
    level = small_level(name, _usable(name, request.args.get("algorithm", "")))
    return jsonify(level and {"parameters": level.parameters, "summary": translate(level.summary())})
