"""A family of socket events, as a blueprint is a family of routes."""

from collections.abc import Callable
from functools import partial

from flask import current_app
from flask_socketio import SocketIO

from solver.text import BadInput, Text, say
from webapp.events.connection import connection, socket_id
from webapp.events.message import Message
from webapp.hosting.budgets import budgets, working_for
from webapp.hosting.budgets.client import Client
from webapp.hosting.wire import hang_up
from webapp.language import translate

Reply = dict[str, object]
Handler = Callable[[Message], Reply]


class Family:
    def __init__(self) -> None:
        self.handlers: dict[str, Handler] = {}

    def on(self, event: str) -> Callable[[Handler], Handler]:
        return lambda handler: self.handlers.setdefault(event, handler)

    def register(self, socketio: SocketIO) -> None:
        for event, handler in self.handlers.items():
            socketio.on_event(event, partial(_answer, handler))


def refusal(code: str, text: Text) -> Reply:
    return {"error": {"code": code, "text": translate(text)}}


def _count_message(client: Client) -> None:
    if client.messages.take_one() or budgets().spare_messages.take_one():
        return
    if not client.refusals.take_one():
        hang_up(socket_id())
    raise BadInput("busy", "This page is asking too quickly. Trying again in a moment…")


def _answer(handler: Handler, *arguments: object) -> Reply:
    try:
        client = connection()
        _count_message(client)
        with working_for(client):
            return handler(Message(arguments[0] if len(arguments) == 1 else None))
    except BadInput as error:
        return refusal(error.code, error.text)
    except Exception:
        current_app.logger.exception("A socket event failed")
        return refusal("failed", say("Something went wrong on the server. Please try again."))
