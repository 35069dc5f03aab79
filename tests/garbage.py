"""Messages that no page would send: sound ones with some of their fields spoiled, and sheer noise."""

import re

from hypothesis import strategies as st

from solver import ALGORITHMS, PUZZLES
from tests.server import ROOT
from webapp.events.handlers import HANDLERS

EVENTS = sorted(HANDLERS)
# Read from the source, so that a new event's fields are spoiled too.
FIELDS = sorted(
    {
        field
        for path in (ROOT / "webapp").rglob("*.py")
        for field in re.findall(r'message\.\w+\(\s*"(\w+)"', path.read_text("utf-8"))
    }
)
PARAMETERS = sorted({field.name for kind in PUZZLES.values() for field in kind.fields})
SUBJECTS = [
    {"puzzle": "rabbit", "parameters": {"holes": "4"}, "moves": "2", "move": "3"},
    {"puzzle": "ladder", "parameters": {}, "moves": "hot", "move": "dot"},
    {"puzzle": "maze", "parameters": {"start": "1", "target": "8"}, "moves": "", "move": "+7"},
    {"puzzle": "handkerchief", "parameters": {"players": "4"}, "moves": "", "move": "2"},
]
AWKWARD = ["", " ", ",", "-", "{x}", "%s", "\0", "\ud800", "²", "٣", "1e9", "1-1", "/0", "sha256:", "İß"]

texts = st.one_of(
    st.text(max_size=20),
    st.lists(st.sampled_from([*AWKWARD, *PUZZLES, *ALGORITHMS]), min_size=1, max_size=3).map("".join),
    st.builds(str.__mul__, st.sampled_from(["9", "a", "1,", "1-2,", "é"]), st.sampled_from([300, 20_000])),
)
junk = st.recursive(
    st.none() | st.booleans() | st.integers(-(2**64), 2**64) | st.floats() | texts,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=5), inner, max_size=3),
    max_leaves=4,
)
not_objects = junk.filter(lambda value: not isinstance(value, dict))


def passes(page):
    """Real signed passes, so that the room events are tried beyond their first check."""
    room = page.ask("room_open")
    ticket = page.ask("room_set", token=room["token"], **SUBJECTS[0])["ticket"]
    return room | page.ask("room_join", code=room["code"]) | {"ticket": ticket}


@st.composite
def messages(draw, signed):
    """Runs, serials and `have` jump about, so that these also arrive out of order."""
    small, flag = st.integers(0, 12), st.integers(0, 1)
    message = signed | draw(st.sampled_from(SUBJECTS)) | {"round": "1", "option": "a", "want": 5}
    message |= draw(st.fixed_dictionaries(dict.fromkeys(["run", "have", "serial"], small)))
    message |= draw(st.fixed_dictionaries(dict.fromkeys(["slot", "ahead", "claimed", "helped"], flag)))
    message["algorithm"] = draw(st.sampled_from(sorted(ALGORITHMS)))
    names = st.sampled_from([*PARAMETERS, "seed", "difficulty", "shape"])
    message["parameters"] = message["parameters"] | draw(st.dictionaries(names, texts, max_size=2))
    message |= draw(st.dictionaries(st.sampled_from(FIELDS), texts | junk, max_size=3))
    missing = draw(st.sets(st.sampled_from(FIELDS), max_size=2))
    return {field: value for field, value in message.items() if field not in missing}


def is_clear(reply):
    """An answer, or an error that names a cause other than a fault in the server."""
    error = reply.get("error")
    return not error or (error["code"] != "failed" and 10 < len(error["text"]) < 1000)
