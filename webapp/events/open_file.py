"""An open file. After each save the server sends "saved", and each page asks how things stand."""

from solver.text import BadInput
from solver.usercode.errors import UserCodeError
from webapp.events.group import EventGroup, Reply
from webapp.events.message import Message
from webapp.language import translate

events = EventGroup()


def _describe(trouble: BadInput, shows_source: bool) -> Reply:
    places = trouble.places if shows_source and isinstance(trouble, UserCodeError) else ()
    return {
        "text": translate(trouble.text),
        "lines": [{"place": translate(place.text), "written": place.written} for place in places[::-1]],
    }


@events.on("opened")
def describe_file(message: Message) -> Reply:
    file = message.session.opened
    if not file:
        raise BadInput("not-open", "No file is open. Start Frontier with: frontier open FILE.py")
    trouble = file.trouble and _describe(file.trouble, message.session.shows_source)
    return {"stamp": file.stamp, "address": file.address, "trouble": trouble}
