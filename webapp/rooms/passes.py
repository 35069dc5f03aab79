"""What the server signs in place of remembering it: a teacher's token, a student's id, a puzzle's ticket."""

import re
import secrets
from typing import Any

from itsdangerous import BadData, URLSafeTimedSerializer

from solver import BadInput
from solver.fields import plain
from solver.text import excerpt
from webapp.rooms.key import signing_key

# Digits spell nothing rude, and every keyboard has them.
DIGITS = 8
LIFETIME = 24 * 3600


def new_code() -> str:
    return f"{secrets.randbelow(10**DIGITS):0{DIGITS}}"


def read_code(typed: str) -> str:
    code = re.sub(r"[\s-]", "", plain(typed))
    if not re.fullmatch(f"[0-9]{{{DIGITS}}}", code):
        raise BadInput(
            "bad-code",
            "A room's code has {digits} digits, not “{typed}”.",
            digits=DIGITS,
            typed=excerpt(typed),
        )
    return code


def _signer(purpose: str) -> URLSafeTimedSerializer:
    """With the purpose as salt, one kind of pass is worthless as another."""
    return URLSafeTimedSerializer(signing_key(), salt=purpose)


def _read(purpose: str, signed: str, otherwise: BadInput) -> Any:
    try:
        return _signer(purpose).loads(signed, max_age=LIFETIME)
    except (BadData, UnicodeError):
        raise otherwise from None


def new_token(code: str) -> str:
    return _signer("teacher").dumps(code)


def read_token(token: str) -> str:
    """The code of the room that it leads."""
    refusal = BadInput("not-teacher", "This page cannot lead that room. A room lasts a day: open a new one.")
    return str(_read("teacher", token, refusal))


def new_id(code: str) -> str:
    return _signer("student").dumps([code, secrets.token_urlsafe(9)])


def read_id(signed: str) -> tuple[str, str]:
    """The room's code, and the student."""
    code, student = _read("student", signed, BadInput("not-student", "Please join the room again."))
    return code, student


def new_ticket(code: str, puzzle: str, parameters: dict[str, str]) -> str:
    return _signer(f"puzzle {code}").dumps([puzzle, parameters])


def read_ticket(code: str, ticket: str) -> tuple[str, dict[str, str]]:
    refusal = BadInput("not-set", "That puzzle was not set in this room.")
    puzzle, parameters = _read(f"puzzle {code}", ticket, refusal)
    return puzzle, parameters
