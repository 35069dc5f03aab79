"""What the server signs in place of remembering it: a teacher's token, a student's id, a puzzle's ticket."""

import re
import secrets
import time
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any

from itsdangerous import BadData, URLSafeTimedSerializer

from solver import BadInput
from solver.fields import plain
from solver.text import excerpt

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


@dataclass(frozen=True)
class Tokens:
    key: str = field(repr=False)

    def _signer(self, purpose: str) -> URLSafeTimedSerializer:
        """With the purpose as salt, one kind of pass is worthless as another."""
        return URLSafeTimedSerializer(self.key, salt=purpose)

    def _read(self, purpose: str, signed: str, otherwise: BadInput) -> tuple[Any, datetime]:
        """What was signed, and when."""
        try:
            content, at = self._signer(purpose).loads(signed, max_age=LIFETIME, return_timestamp=True)
        except (BadData, UnicodeError):
            raise otherwise from None
        return content, at

    def new_token(self, code: str) -> str:
        return self._signer("teacher").dumps(code)

    def read_token(self, token: str) -> str:
        """The code of the room that it leads."""
        refusal = BadInput(
            "not-teacher", "This page cannot lead that room. A room lasts a day: open a new one."
        )
        return str(self._read("teacher", token, refusal)[0])

    def new_id(self, code: str) -> str:
        return self._signer("student").dumps([code, secrets.token_urlsafe(9)])

    def read_id(self, signed: str) -> tuple[str, str]:
        """The room's code, and the student."""
        (code, student), _ = self._read(
            "student", signed, BadInput("not-student", "Please join the room again.")
        )
        return code, student

    def new_ticket(self, code: str, puzzle: str, parameters: dict[str, str]) -> str:
        return self._signer(f"puzzle {code}").dumps([puzzle, parameters])

    def _ticket(self, code: str, ticket: str) -> tuple[Any, datetime]:
        return self._read(
            f"puzzle {code}", ticket, BadInput("not-set", "That puzzle was not set in this room.")
        )

    def read_ticket(self, code: str, ticket: str) -> tuple[str, dict[str, str]]:
        (puzzle, parameters), _ = self._ticket(code, ticket)
        return puzzle, parameters

    def age_of(self, code: str, ticket: str) -> float:
        """In seconds. It may be up to one too many, since a ticket holds whole seconds."""
        return time.time() - self._ticket(code, ticket)[1].timestamp()
