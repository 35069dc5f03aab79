"""The table of events. Every message gets one answer: a reply, or an error that a person can read."""

import logging
from collections.abc import Mapping

from solver.text import BadInput, excerpt, say
from webapp.events import (
    code,
    exports,
    figures,
    instance,
    laboratory,
    levels,
    open_file,
    play,
    predictions,
    rooms,
    tasks,
    watch,
)
from webapp.events.group import Handler, Reply, refusal
from webapp.events.message import Message
from webapp.events.session import Session
from webapp.language import in_language

HANDLERS: dict[str, Handler] = {
    **code.events,
    **exports.events,
    **figures.events,
    **instance.events,
    **laboratory.events,
    **levels.events,
    **play.events,
    **predictions.events,
    **rooms.events,
    **tasks.events,
    **watch.events,
    **open_file.events,
}


def answer(event: str, content: object, session: Session, table: Mapping[str, Handler] = HANDLERS) -> Reply:
    """As in `answer("open", {"puzzle": "rabbit"}, Session())`. It never raises."""
    with in_language(session.language):
        try:
            with session.working():
                if event not in table:
                    raise BadInput("unknown-event", "There is no event called “{name}”.", name=excerpt(event))
                return table[event](Message(content, session))
        except BadInput as error:
            return refusal(error.code, error.text)
        except Exception:
            logging.getLogger(__name__).exception("A socket event failed")
            return refusal("failed", say("Something went wrong on the server. Please try again."))
