"""An instance, written for another program."""

from solver.mixins.abilities import Exportable
from solver.text import BadInput, excerpt
from webapp.events.group import EventGroup, Reply
from webapp.events.message import Message

events = EventGroup()


@events.on("export")
def export(message: Message) -> Reply:
    puzzle, extension = message.puzzle(), message.text("extension")
    if not (isinstance(puzzle, Exportable) and (text := puzzle.export(extension))):
        raise BadInput("no-export", "This puzzle cannot be saved as “{typed}”.", typed=excerpt(extension))
    return {"text": text}
