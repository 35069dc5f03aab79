"""Socket.IO meets a packet that it cannot place with silence. These become events that answer why.

It is done in a packet class, which is what Socket.IO's `serializer` option takes.
"""

from collections.abc import Container
from typing import Any

from socketio import packet

from solver import BadInput
from solver.text import excerpt
from webapp.events.group import EventGroup, Reply
from webapp.events.message import Message

events = EventGroup()

LONGEST_MESSAGE = 1_000_000  # Characters.


@events.on("too long")
def too_long(message: Message) -> Reply:
    raise BadInput("too-long", "A message can have at most {most} characters.", most=LONGEST_MESSAGE)


@events.on("not json")
def not_json(message: Message) -> Reply:
    raise BadInput("bad-message", "A message must be one JSON object.")


@events.on("unknown")
def unknown(message: Message) -> Reply:
    raise BadInput("unknown-event", "There is no event called “{name}”.", name=message.text("name"))


def packets_for(names: Container[str]) -> type:
    """Socket.IO's packet class, for a server with these events. A client cannot emit “disconnect” either."""

    class Packet(packet.Packet):  # type: ignore[misc]
        data: Any
        packet_type: int

        def decode(self, encoded: str | bytes) -> int:
            """Returns how many binary attachments are to follow: none, since no page sends any."""
            long = len(encoded) > LONGEST_MESSAGE if isinstance(encoded, str) else False
            try:
                super().decode(encoded[:100] if long else encoded)  # Its start says which reply is awaited.
            except (ValueError, TypeError, RecursionError):
                self.data = None
            else:
                if self.packet_type in (packet.CONNECT, packet.DISCONNECT):
                    return 0
            if long:
                self.data = ["too long", {}]
            elif self.packet_type != packet.EVENT or not isinstance(self.data, list) or not self.data:
                self.data = ["not json", {}]
            elif not isinstance(name := self.data[0], str) or name not in names:
                self.data = ["unknown", {"name": excerpt(name)}]
            self.packet_type = packet.EVENT
            return 0

    return Packet
