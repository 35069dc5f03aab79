"""What the events of a room need from the server: its key, its channels and its list of closed rooms."""

from functools import cached_property

from flask_socketio import emit, join_room, leave_room, rooms

from webapp.hosting.budgets.client import Client
from webapp.hosting.budgets.work import gone
from webapp.rooms import closed, invitation, shared
from webapp.rooms.key import signing_key
from webapp.rooms.tokens import Tokens


class RoomChannels:
    """On behalf of one page."""

    close = staticmethod(closed.add)
    is_closed = staticmethod(closed.has)
    invite = staticmethod(invitation.to_room)
    share_inputs = staticmethod(shared.share_inputs)
    fetch_inputs = staticmethod(shared.fetch_inputs)

    def __init__(self, client: Client, socket_id: str) -> None:
        self.client, self._socket_id = client, socket_id

    @cached_property
    def tokens(self) -> Tokens:
        return Tokens(signing_key())

    @property
    def channels(self) -> set[str]:
        return set(rooms()) - {self._socket_id}

    def listen(self, *channels: str) -> None:
        """To these alone, so that one connection cannot pile up subscriptions."""
        if self.client.gone:
            raise gone()
        for channel in self.channels - set(channels):
            leave_room(channel)
        for channel in channels:
            join_room(channel)

    def emit(self, event: str, content: object, to: str | None = None) -> None:
        """To a channel, or else to this page."""
        emit(event, content, to=to)
