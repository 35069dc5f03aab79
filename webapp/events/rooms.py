"""Rooms. The teacher's page holds a room's state; the server checks who is speaking, and relays.

It keeps only the codes of closed rooms, and emits only to Socket.IO rooms, so teacher and class may be on
different processes.

The teacher asks:
    room_open {}                             -> {code, token}
    room_lead {token, address?}              -> {link, qr, addresses}; again after each reconnect. The link is
        at `address` if that is one of the `addresses`. On loopback there are none, and the rest is null.
    room_set  {token, puzzle, parameters, challenge?}    -> {ticket, parameters}. The ticket vouches for the
        puzzle. In these `parameters` a long input is named by its hash.
    room_tell {token, state?, receipts?}     -> {}. The class hears `room_state` with `state`, a text that
        only pages read. `receipts` is {student: text}: each of them alone hears `room_receipt` with the text.
    room_close {token}                       -> {}. The class hears `room_state` with CLOSED, as does whoever
        sends to the room later.

A student asks:
    room_join {code}                         -> {id}; once, and the phone keeps it.
    room_age  {code, ticket}                 -> {seconds} since that puzzle was set.
    room_input {puzzle, parameters}          -> {found}: whether the server has, or can get, its long input.
    room_send {id, serial, left?, missing?}  -> {}. Listens to the room, so it follows each reconnect.
    room_send {id, serial, name}                The same, with the name that the student has typed.
    room_send {id, serial, round, handIn}       The same, with a hand-in's code. `round` is its assignment.
    room_send {id, serial, round, option}       The same, with a vote.
    room_send {id, serial, round, ticket, moves, claimed, helped}    With a result; the last two are 0 or 1.

For each `room_send` the teacher alone hears `room_note` with {student, serial}, `left` or `missing` if
either is 1, any `name`, and a vote's {round, option}, a {round, handIn} or a result's
{round, ticket, moves, cost, solved, claimed, helped}.
When a student's connection ends, the teacher hears the note {student, serial: 0, disconnected}.
`student` is a name for the id that cannot stand in for it. A phone numbers its notes with `serial`, and
resends the last until its receipt comes.
The teacher's page gathers receipts and changes of state into a few `room_tell` a second.
"""

from typing import TYPE_CHECKING

from solver import BadInput, build, coach, replay
from webapp.events.group import EventGroup, Reply
from webapp.events.message import Message
from webapp.rooms.tokens import new_code, read_code

if TYPE_CHECKING:
    from webapp.hosting.room_channels import RoomChannels

events = EventGroup()

LONGEST_STATE = 64_000
LONGEST_NAME = 100
LONGEST_HAND_IN = 200_000
MOST_RECEIPTS = 1000
MOST_SERIAL = 2**53 - 1
CLOSED = '{"closed": true}'


def _short(field: str, text: str, most: int) -> str:
    if len(text) > most:
        raise BadInput("bad-message", "{field} can have at most {most} characters.", field=field, most=most)
    return text


def _led(message: Message) -> str:
    """The code of the room whose token this message holds."""
    hub = message.session.rooms()
    code = hub.tokens.read_token(message.text("token"))
    hub.client.leading = True
    return code


@events.on("room_open")
def open_room(message: Message) -> Reply:
    code = new_code()
    return {"code": code, "token": message.session.rooms().tokens.new_token(code)}


@events.on("room_lead")
def lead(message: Message) -> Reply:
    hub = message.session.rooms()
    code = _led(message)
    hub.listen(f"teacher {code}")
    return hub.invite(code, message.text("address", ""))


@events.on("room_set")
def set_puzzle(message: Message) -> Reply:
    code, puzzle = _led(message), message.puzzle()
    if puzzle.traits.traversal and message.flag("challenge"):
        raise BadInput(
            "no-goal", "This puzzle has no goal, so it cannot be a challenge. Choose a goal first."
        )
    hub = message.session.rooms()
    hub.share_inputs(puzzle.name, puzzle.parameters)
    ticket = hub.tokens.new_ticket(code, puzzle.name, puzzle.parameters)
    return {"ticket": ticket, "parameters": puzzle.parameters}


@events.on("room_tell")
def tell(message: Message) -> Reply:
    hub = message.session.rooms()
    code = _led(message)
    state, receipts = _short("state", message.text("state", ""), LONGEST_STATE), message.texts("receipts")
    if len(receipts) > MOST_RECEIPTS:
        raise BadInput("bad-message", "Send at most {most} receipts at once.", most=MOST_RECEIPTS)
    if state:
        hub.emit("room_state", state, to=f"class {code}")
    for student, receipt in receipts.items():
        hub.emit("room_receipt", receipt, to=f"student {code} {student}")
    return {}


@events.on("room_close")
def close(message: Message) -> Reply:
    hub = message.session.rooms()
    code = hub.tokens.read_token(message.text("token"))
    hub.close(code)
    hub.emit("room_state", CLOSED, to=f"class {code}")
    return {}


@events.on("room_join")
def join(message: Message) -> Reply:
    return {"id": message.session.rooms().tokens.new_id(read_code(message.text("code")))}


@events.on("room_age")
def age(message: Message) -> Reply:
    return {"seconds": message.session.rooms().tokens.age_of(message.text("code"), message.text("ticket"))}


@events.on("room_input")
def find_input(message: Message) -> Reply:
    return {
        "found": message.session.rooms().fetch_inputs(message.text("puzzle"), message.texts("parameters"))
    }


def _result(code: str, message: Message) -> Reply:
    """Replayed on the puzzle that was set. Nothing that the phone says of its cost is read."""
    ticket = message.text("ticket")
    puzzle = build(*message.session.rooms().tokens.read_ticket(code, ticket))
    attempt = replay(puzzle, message.text("moves"))
    claimed = not attempt.solved and bool(message.number("claimed", 0, 1))
    if claimed and coach.best(puzzle).status != "unsolvable":
        raise BadInput("false-claim", "This puzzle has not been proved impossible.")
    return {
        "ticket": ticket,
        "moves": ",".join(attempt.moves),
        "cost": attempt.cost,
        "solved": attempt.solved,
        "claimed": claimed,
        "helped": bool(message.number("helped", 0, 1)),
    }


@events.on("room_send")
def send(message: Message) -> Reply:
    hub = message.session.rooms()
    code, student = hub.tokens.read_id(message.text("id"))
    note: Reply = {"student": student, "serial": message.number("serial", 0, MOST_SERIAL)}
    note |= {flag: True for flag in ("left", "missing") if message.flag(flag)}
    hub.listen(f"class {code}", f"student {code} {student}")
    if hub.is_closed(code):
        hub.emit("room_state", CLOSED)
        return {}
    if name := _short("name", message.text("name", ""), LONGEST_NAME):
        note["name"] = name
    if round_ := _short("round", message.text("round", ""), 40):
        note["round"] = round_
        if message.text("ticket", ""):
            note |= _result(code, message)
        elif hand_in := _short("handIn", message.text("handIn", ""), LONGEST_HAND_IN):
            note["handIn"] = hand_in
        else:
            note["option"] = _short("option", message.text("option"), 4000)
    hub.emit("room_note", note, to=f"teacher {code}")
    return {}


def report_disconnection(hub: "RoomChannels") -> None:
    """A closed tab cannot say so itself."""
    for channel in hub.channels:
        if channel.startswith("student "):
            _, code, student = channel.split()
            hub.emit(
                "room_note", {"student": student, "serial": 0, "disconnected": True}, to=f"teacher {code}"
            )
