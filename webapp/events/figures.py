"""What an address shows, as a plain figure: its board, or its search tree."""

from collections.abc import Mapping

from solver import replay
from solver.explain.figures import WRITERS, BoardFigure, Figure
from solver.explain.figures.snapshot import Snapshot, snapshot
from solver.explain.figures.tree import MOST_NODES, tree
from solver.fields import whole_number
from solver.search import FULL_BUDGET
from solver.search.algorithms import first_shown
from solver.text import BadInput, excerpt
from webapp.events.group import EventGroup, Reply
from webapp.events.message import Message
from webapp.events.watch import search_in
from webapp.language import translate

events = EventGroup()

_MOST_ON_A_BOARD = 200_000  # Nodes. A board draws only one for each state.


def shows_search(address: Mapping[str, str]) -> bool:
    """A link that names an algorithm, and neither a mode nor moves, can only mean its search."""
    if mode := address.get("mode"):
        return mode in ("watch", "compare")
    return "algorithm" in address and "moves" not in address


def figure_of(address: Mapping[str, str], kind: str = "") -> Figure:
    """By default the board, unless that has no figure or the address shows the textbook tree."""
    message = Message({**address, "parameters": dict(address)})
    puzzle = message.puzzle()
    attempt = replay(puzzle, address.get("moves", ""))
    board = puzzle.figure if isinstance(puzzle, BoardFigure) else None
    title = f"{translate(puzzle.title)}: {translate(puzzle.summary())}"

    def searched(most: int) -> Snapshot:
        algorithm = address.get("algorithm") or first_shown(puzzle)
        search = search_in(Message({**address, "parameters": dict(address), "algorithm": algorithm}))
        step, tried = (
            whole_number(key, address[key], 0, FULL_BUDGET.states) if address.get(key) else None
            for key in ("step", "tried")
        )
        return snapshot(search, step or 0, tried, most)

    if kind == "tree" or (not kind and (not board or address.get("tree"))):
        return Figure(title, tree(searched(MOST_NODES), translate))
    if not board:
        raise BadInput("no-export", "This puzzle's board has no plain figure, but its search tree has.")
    seen = searched(_MOST_ON_A_BOARD) if shows_search(address) else None
    route = attempt.states + (seen.route[1:] if seen else [])
    return Figure(title, board(route, seen, translate))


@events.on("figure")
def figure(message: Message) -> Reply:
    extension = message.text("extension")
    if extension not in WRITERS:
        raise BadInput("no-export", "This puzzle cannot be saved as “{typed}”.", typed=excerpt(extension))
    return {"text": WRITERS[extension](figure_of(message.texts("address"), message.text("kind", "")))}
