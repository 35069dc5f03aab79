"""An instance, written for another program."""

from collections.abc import Callable, Mapping
from typing import Any

from solver.text import BadInput, excerpt
from webapp.events.group import EventGroup, Reply
from webapp.events.message import Message

events = EventGroup()


@events.on("export")
def export(message: Message) -> Reply:
    puzzle, extension = message.puzzle(), message.text("extension")
    writers: Mapping[str, Callable[[Any], str]] = getattr(puzzle, "exports", {})
    if extension not in writers:
        raise BadInput("no-export", "This puzzle cannot be saved as “{typed}”.", typed=excerpt(extension))
    return {"text": writers[extension](puzzle)}
