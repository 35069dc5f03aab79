"""What a `grid` parameter can be: the rows themselves, a maker with its size and seed, or a file's hash."""

import re
from dataclasses import replace

from cachetools import LRUCache

from solver.fields import plain, whole_number
from solver.files.decoding import as_text
from solver.files.formats import FORMAT, Options, Parsed
from solver.files.store import LONGEST_IN_LINK, Shelf, is_hash
from solver.puzzles.grid import formats
from solver.puzzles.grid.ends import ENDS
from solver.puzzles.grid.ground import LONGEST_SIDE, Ground
from solver.puzzles.grid.makers import make
from solver.puzzles.grid.marks import MARKS
from solver.runtime.cache import shared
from solver.text import BadInput, Text, excerpt, say
from solver.uploads import Reading, Upload

_MADE = re.compile(r"(maze|rooms|open)(?:\s*:\s*(\w+?)\s*[x×]\s*(\w+)(?:\s*:\s*(\w+))?)?")
_EXPECTING = re.compile(r"(8?)(UDRL)?:(.*)")  # A file's own steps or directions go before its rows.
_SHORTEST_SIDE = 3
_SPELLED = re.compile(r"(?![01/]*$)[.SGx0-9/]+")  # As Frontier writes one, which needs no reading.

_shelf: Shelf[Ground] = Shelf("grid", unescaped="/:")


def _refer_to(ground: Ground) -> str:
    expected = ground.steps + ground.directions
    spelled = f"{expected}:{ground.text}" if expected else ground.text
    return _shelf.refer(spelled, ground, 5 * len(spelled))


@shared(LRUCache(8_000_000, lambda ground: 1000 + len(ground.text)))
def _made(kind: str, width: int, height: int, seed: int) -> Ground:

    return make(kind, width, height, seed)


def find_ground(typed: str) -> tuple[Ground, str | None]:
    """The ground, and its name in a link if that is not simply its rows."""
    if is_hash(typed):
        return _shelf.find(typed), typed
    if made := _MADE.fullmatch(plain(typed[:60]).lower()):
        width = whole_number(say("Width"), made[2] or "39", _SHORTEST_SIDE, LONGEST_SIDE)
        height = whole_number(say("Height"), made[3] or "25", _SHORTEST_SIDE, LONGEST_SIDE)
        seed = whole_number(say("Seed"), made[4] or "1", 0, 999_999_999)
        return _made(made[1], width, height, seed), f"{made[1]}:{width}x{height}:{seed}"
    if expecting := _EXPECTING.fullmatch(typed):
        ground = Ground(formats.spelled_ground(expecting[3]).text, expecting[1], expecting[2] or "")
    elif _SPELLED.fullmatch(typed):
        ground = formats.spelled_ground(typed.strip("/"))
    elif re.match(r"[A-Za-z]{3,}:[^\n]*$", typed):
        raise BadInput(
            "unknown-maker",
            "{field} must be rows, or be like maze:39x25:7, rooms:39x25:7 or open:39x25:7, not “{typed}”.",
            field="grid",
            typed=excerpt(typed),
        )
    else:
        ground = formats.read(typed, {}).thing
    return ground, None if len(ground.text) <= LONGEST_IN_LINK else _refer_to(ground)


def _read(data: bytes, options: Options) -> Reading:
    text = as_text("grid", data)
    line = text.strip()
    is_spelled = "/" in line and _SPELLED.fullmatch(line) and not any(options.values())
    if _MADE.fullmatch(line) or _EXPECTING.fullmatch(line) or is_spelled:
        ground, name = find_ground(line)
        account = Parsed(ground, [formats.summary(say("a grid"), ground)])
    else:
        account, name = formats.read(text, options), None
    ground, (summary, *notes) = account.thing, account.notes
    summary = replace(account, notes=notes).after(summary)
    return Reading(name or _refer_to(ground), ground.width * ground.height, summary, account.alternatives)


def _call(reference: str) -> Text:
    ground, _ = find_ground(reference)
    return say("This one, {width} by {height}", width=ground.width, height=ground.height)


UPLOAD = Upload(
    _read,
    formats=say(
        "Rows of . # S G and digits, a maze marked S and E, a matrix of 0 and 1, a list of rows, "
        "a CS50 maze, a Pacman layout or test, or a MovingAI map."
    ),
    call=_call,
    options={"format": FORMAT, "ends": ENDS, "marks": MARKS},
    former=({"ends": "none"},),
)
