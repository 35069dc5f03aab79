"""All that a handler knows of the page that is asking. The server's own kind is hosting/connection.py."""

from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from solver import BadInput
from webapp.events.runs import Runs

if TYPE_CHECKING:
    from webapp.hosting.room_channels import RoomChannels
    from webapp.usercode.opened import OpenFile


@dataclass(eq=False)
class Session:
    language: str = "en"
    shows_source: bool = False
    """Whether the page may read the code of an open file."""
    runs: Runs = field(default_factory=Runs)
    opened: "OpenFile | None" = None
    """The file of `frontier open`."""

    def working(self) -> AbstractContextManager[None]:
        """Around each answer. A server, which has other pages to think of, may make it wait or refuse it."""
        return nullcontext()

    def rooms(self) -> "RoomChannels":
        raise BadInput("no-rooms", "Rooms need Frontier's server.")
