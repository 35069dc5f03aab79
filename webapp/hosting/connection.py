"""What the server holds for one page, until it disconnects."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any, cast

from flask import current_app, request

from solver import BadInput
from webapp.core.network import is_local, shows_source
from webapp.events.rooms import report_disconnection
from webapp.events.session import Session
from webapp.hosting.budgets import budgets, working_for
from webapp.hosting.budgets.client import Client
from webapp.hosting.budgets.runs import BudgetedRuns
from webapp.hosting.budgets.work import gone
from webapp.hosting.room_channels import RoomChannels
from webapp.hosting.transport import hang_up
from webapp.pages.language import language_of
from webapp.usercode.opened import opened


@dataclass(eq=False)
class Connection(Client, Session):
    @contextmanager
    def working(self) -> Iterator[None]:
        if self.gone:
            raise gone()
        if not (self.messages.take_one() or budgets().spare_messages.take_one()):
            if not self.refusals.take_one():
                hang_up(_socket_id())
            raise BadInput("busy", "This page is asking too quickly. Trying again in a moment…")
        with working_for(self):
            yield

    def rooms(self) -> RoomChannels:
        return RoomChannels(self, _socket_id())


def connections() -> dict[str, Connection]:
    return cast(dict[str, Connection], current_app.extensions.setdefault("connections", {}))


def _socket_id() -> str:
    return str(cast(Any, request).sid)


def connection() -> Connection:
    """Of the page whose message is being handled. Handlers run side by side, so it may have gone."""
    return connections().get(_socket_id()) or Connection(gone=True)


def connect(auth: object = None) -> None:
    connections()[_socket_id()] = Connection(
        language=language_of(request),
        local=is_local(),
        shows_source=shows_source(),
        opened=opened(),
        runs=BudgetedRuns(),
    )


def disconnect(reason: object = None) -> None:
    if closed := connections().pop(_socket_id(), None):
        closed.gone = True
        closed.runs.close()
        report_disconnection(closed.rooms())
