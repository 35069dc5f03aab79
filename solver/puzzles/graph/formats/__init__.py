"""The ways in which a graph is written down. Each module knows its own by sight, and fills in a draft."""

from solver.puzzles.graph.draft import Draft
from solver.puzzles.graph.formats import berkeley, children, dot, literal, table, typed
from solver.text import BadInput

_FORMATS = berkeley, dot, literal, children, table, typed
_NOT_THE_TEXT = ("busy", "gone", "graph-too-large")


def read(text: str, directed: bool | None = None) -> Draft:
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    draft = Draft(directed)
    try:
        next((form for form in _FORMATS if form.fits(text)), table).read(text, draft)
        draft.finish()
    except BadInput as error:
        if error.code in _NOT_THE_TEXT or "\n" not in text:  # A link's one line needs no number.
            raise
        raise BadInput(error.code, "Line {line}: {why}", line=str(draft.line), why=error.text) from None
    if not draft.ways:
        raise BadInput("empty-graph", "There is no graph here. Write its edges, such as S-A:2,A-G:3.")
    return draft
