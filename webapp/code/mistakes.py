"""What stopped a file, for the editor: its line, and what that kind of error means."""

import ast
from pathlib import Path

from solver.text import BadInput, say
from solver.usercode.errors import Place, UserCodeError
from solver.usercode.starters import GAP
from webapp.events.group import Reply
from webapp.language import translate
from webapp.usercode.explain_error import line_in, meaning_of

_ONE_FILE = say(
    "This page has Python's standard library and networkx. "
    "Copy what you need from another file into this one."
)


def refuse_gaps(source: str, path: Path) -> None:
    try:
        names = [node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Name)]
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return  # Running it will tell of that.
    if lines := [name.lineno for name in names if name.id == GAP and isinstance(name.ctx, ast.Load)]:
        what = say("There is a gap here. Write your own code in place of ___.")
        raise UserCodeError("gap", what, path, [Place(path.name, min(lines), "")])


def describe_mistake(error: BadInput) -> Reply:
    meaning = _ONE_FILE if error.code == "no-module" else meaning_of(error.text)
    return {
        "text": translate(error.text),
        "meaning": meaning and translate(meaning),
        "line": line_in(error.text),
    }
