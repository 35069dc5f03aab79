"""What a student hands in, and the code that carries it. docs/storage.md describes the format."""

import base64
import json
import re
import zlib
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from typing import Any

from solver import tasks
from solver.tasks import Answer
from solver.tasks.marking import answer_to
from solver.text import BadInput, printable, say
from webapp.assignments.assignment import Assignment, student_of
from webapp.language import translate

FORMAT = 1
LONGEST_NAME = 100
LARGEST = 500_000  # Bytes of JSON.

_GZIP = 16 + zlib.MAX_WBITS  # For its checksum.
_CODE = re.compile(r"FRONTIER-([0-9]{1,4})-([A-Z2-7]*)-END")


@dataclass(frozen=True)
class Answered:
    kind: str
    address: dict[str, str]
    """The student's instance in full, so that it can be marked whatever becomes of the generators."""
    answer: dict[str, str]


@dataclass(frozen=True)
class HandIn:
    assignment: str
    title: str
    name: str
    made: str
    """When, by the student's clock. It tells only which of their hand-ins is the latest."""
    generator: int
    tasks: list[Answered]


def read_name(typed: str) -> str:
    name = " ".join(printable(typed).split())
    if not student_of(name):
        raise BadInput("no-name", "Type your name or student number.")
    if len(name) > LONGEST_NAME:
        raise BadInput("long-name", "A name can have at most {most} letters.", most=LONGEST_NAME)
    return name


def hand_in(assignment: Assignment, name: str, answers: Sequence[Answer], made: str) -> HandIn:
    """`answers` has one for each of the assignment's items."""
    name = read_name(name)
    pairs = zip(assignment.tasks_for(name), answers, strict=True)
    answered = [
        Answered(task.kind, task.instance | task.rules, answer_to(task, answer)) for task, answer in pairs
    ]
    return HandIn(assignment.id, translate(assignment.title), name, made[:30], tasks.GENERATOR, answered)


def as_code(hand_in: HandIn) -> str:
    """Only capitals and digits carry anything, so no editor's quotes, dashes or line breaks can harm it."""
    data = json.dumps(asdict(hand_in), ensure_ascii=False, separators=(",", ":")).encode(errors="replace")
    if len(data) > LARGEST:
        raise BadInput("too-large", "These answers are too long to hand in. Shorten the code.")
    packer = zlib.compressobj(9, wbits=_GZIP)
    body = base64.b32encode(packer.compress(data) + packer.flush()).decode().rstrip("=")
    return f"FRONTIER-{FORMAT}-{body}-END"


def as_file(hand_in: HandIn) -> tuple[str, str]:
    """Its name and its text. Only the code in it is ever read."""
    stem = re.sub(r'[<>:"/\\|?*]', "_", hand_in.name).strip(". ")[:60] or "_"
    note = translate(say("Hand in this file, or the whole of the code below."))
    return f"{stem}.frontier.txt", f"{hand_in.title}\n{hand_in.name}\n{note}\n\n{as_code(hand_in)}\n"


def _is_record(value: object) -> bool:
    return isinstance(value, dict) and all(isinstance(item, str) for item in value.values())


def _from_json(data: Any) -> HandIn:
    """Anything else that it holds, such as marks, is ignored."""
    match data:
        case {
            "assignment": str(assignment),
            "title": str(title),
            "name": str(name),
            "made": str(made),
            "generator": int(generator),
            "tasks": list(listed),
        }:
            answered = [Answered(each["kind"], each["address"], each["answer"]) for each in listed]
            if all(_is_record(each.address) and _is_record(each.answer) for each in answered):
                title, made = printable(title[:200]), printable(made[:30])
                return HandIn(assignment, title, read_name(name), made, generator, answered)
    raise ValueError


def read_code(code: str) -> HandIn:
    """As `as_code` spells it. reading.py finds that in whatever a course system has made of it."""
    if not (parts := _CODE.fullmatch(code)):
        raise BadInput("cut-short", "Part of the code is missing. Ask for the whole of it again.")
    if int(parts[1]) != FORMAT:
        raise BadInput("newer", "The code is from a newer Frontier, or has been changed.")
    try:
        unpacker = zlib.decompressobj(_GZIP)
        text = unpacker.decompress(
            base64.b32decode(parts[2] + "=" * (-len(parts[2]) % 8)), LARGEST + 1
        ).decode()
        if not unpacker.eof:
            raise ValueError
        data = json.loads(text)
        json.dumps(data, ensure_ascii=False).encode()  # Half of a surrogate pair could not be shown.
        return _from_json(data)
    except (ValueError, TypeError, KeyError, RecursionError, zlib.error):
        raise BadInput("damaged", "The code has been changed, or part of it is missing.") from None
