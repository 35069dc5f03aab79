"""A group of events, as a blueprint is a group of routes."""

from collections.abc import Callable

from solver.text import Text
from webapp.events.message import Message
from webapp.language import translate

Reply = dict[str, object]
Handler = Callable[[Message], Reply]


class EventGroup(dict[str, Handler]):
    def on(self, event: str) -> Callable[[Handler], Handler]:
        return lambda handler: self.setdefault(event, handler)


def refusal(code: str, text: Text) -> Reply:
    return {"error": {"code": code, "text": translate(text)}}
