"""A family of socket events, as a blueprint is a family of routes."""

from collections.abc import Callable
from functools import partial

from flask import current_app
from flask_socketio import SocketIO

from solver.text import BadInput, Text, say
from webapp.events.message import Message
from webapp.language import translate
from webapp.turns import taking_turns

Reply = dict[str, object]
Handler = Callable[[Message], Reply]


class Family:
    def __init__(self) -> None:
        self._handlers: dict[str, Handler] = {}

    def on(self, event: str) -> Callable[[Handler], Handler]:
        return lambda handler: self._handlers.setdefault(event, handler)

    def register(self, socketio: SocketIO) -> None:
        for event, handler in self._handlers.items():
            socketio.on_event(event, partial(_answer, handler))


def refusal(code: str, text: Text) -> Reply:
    return {"error": {"code": code, "text": translate(text)}}


def _answer(handler: Handler, *arguments: object) -> Reply:
    try:
        with taking_turns():
            return handler(Message(arguments[0] if len(arguments) == 1 else None))
    except BadInput as error:
        return refusal(error.code, error.text)
    except Exception:
        current_app.logger.exception("A socket event failed")
        return refusal("failed", say("Something went wrong on the server. Please try again."))
