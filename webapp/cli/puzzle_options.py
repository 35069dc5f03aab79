"""The flags that name a puzzle and a search of it, which several commands share."""

import os
import shlex
from collections.abc import Callable, Container, Iterable
from pathlib import Path
from typing import Any

import click

from solver.fields import Field
from solver.files.formats import Options, Question
from solver.instances.seeds import SEED_FIELDS, own_fields, own_keys, refuse_clash, spell_out
from solver.puzzle import Puzzle
from solver.puzzles import PUZZLES, as_given, build
from solver.search.conventions import CONVENTIONS, TIES
from solver.text import BadInput, Text, excerpt, say
from solver.uploads import LARGEST_FILE, Upload, check_size
from solver.usercode.child import Child
from solver.usercode.problem.file import JOB, ProblemFile, is_problem_file

Command = Callable[..., None]

_FOR_ANY_PUZZLE = (
    Field("from", say("From"), say("Start from another state, spelled as in a link.")),
    *SEED_FIELDS,
)


def _flags(name: str) -> dict[str, Text]:
    """The help for each of a puzzle's own flags."""
    flags = {}
    for field in own_fields(name):
        flags[field.name] = field.help
        if field.upload:
            flags.setdefault(field.upload.flag, field.upload.formats)
            flags |= field.upload.options
    return flags


def takes_a_puzzle(command: Command) -> Command:
    """Give a command the PUZZLE argument, every puzzle's parameters, and --json."""
    command = click.option("--json", "as_json", is_flag=True, help=str(say("Print the answer as JSON.")))(
        command
    )
    helps: dict[str, str] = {}  # By flag, which two puzzles may share.
    for name in PUZZLES:
        for flag, text in _flags(name).items():
            helps[flag] = f"{helps.get(flag, '')} {name}: {text}".lstrip()
    helps |= {field.name: str(field.help) for field in _FOR_ANY_PUZZLE}
    switches = {field.name for name in PUZZLES for field in own_fields(name) if field.switch}
    for flag in reversed(helps):
        bare: dict[str, Any] = {"is_flag": False, "flag_value": "yes"} if flag in switches else {}
        command = click.option(f"--{flag}", help=helps[flag], **bare)(command)
    return click.argument("name", metavar="{" + "|".join([*PUZZLES, "FILE.py"]) + "}")(command)


def takes_rules(command: Command) -> Command:
    command = click.option("--ties", help=one_of(TIES))(command)
    return click.option("--convention", help=one_of(CONVENTIONS))(command)


def takes_an_estimate(command: Command) -> Command:
    command = click.option("--weight", help=str(say("Multiply the estimate by this.")))(command)
    return click.option("--estimate", help=str(say("One of the puzzle's estimates, or zero.")))(command)


def build_from_flags(name: str, flags: dict[str, str | None]) -> Puzzle[Any]:
    given = {flag: value for flag, value in flags.items() if value is not None}
    is_file = is_problem_file(name)
    allowed = ["from"] if is_file else [*_flags(name), *(field.name for field in _FOR_ANY_PUZZLE)]
    for flag in given:
        if flag not in allowed:
            raise BadInput(
                "stray-flag",
                "--{flag} is not a parameter of {puzzle}, which takes {allowed}.",
                flag=flag,
                puzzle=name,
                allowed=", ".join(f"--{field}" for field in allowed),
            )
    if is_file:
        child = click.get_current_context().with_resource(Child(Path(name), JOB))
        return as_given(ProblemFile(child).puzzle(), given)
    try:
        for field in own_fields(name):
            if field.upload:
                _load(field, field.upload, given, own_keys(name))
        puzzle = build(name, spell_out(name, given))
    except Question as question:
        ways = "; ".join(f"{offer}: {_as_flags(offered)}" for offer, offered in question.choices)
        raise BadInput(question.code, "{question} {ways}", question=question.text, ways=ways) from None
    if "seed" in given:  # Nobody could play it without being told what it is.
        made = [f"--{flag}={value}" for flag, value in puzzle.parameters.items()]
        _mention(say("This seed makes: {flags}", flags=shlex.join(made)))
    return puzzle


def _mention(text: Text) -> None:
    if not click.get_current_context().params["as_json"]:
        click.echo(text)


def read_file(flag: str, path: str) -> bytes:
    try:
        with Path(path).open("rb") as file:
            data = file.read(LARGEST_FILE + 1)
    except OSError as error:
        raise BadInput(
            "no-file",
            "{field}: cannot read “{path}”: {why}.",
            field=flag,
            path=excerpt(path),
            why=str(error.strerror),
        ) from None
    check_size(flag, len(data))
    return data


def _as_flags(options: Options) -> str:
    return shlex.join(word for key, value in options.items() for word in (f"--{key}", value))


def _load(field: Field, upload: Upload, given: dict[str, str], keys: Container[str]) -> None:
    """Replace the flags that give a file or its text, and how to read it, by its parameter."""
    strays = [key for key in upload.options if key in given and key not in keys]
    text = given.get(field.name, "") if field.name != upload.flag else ""
    if upload.flag in given and given[upload.flag] not in upload.built_in:
        path = given.pop(upload.flag)
        refuse_clash(upload.flag, (field.name,), given)
        data = read_file(upload.flag, path)
    elif (strays or "\n" in text.strip()) and text not in ("", *upload.built_in):
        data = os.fsencode(text)
    elif strays:
        raise BadInput(
            "stray-flag", "--{flag} is for a file: give --{file} too.", flag=min(strays), file=upload.flag
        )
    else:
        if upload.flag in given:
            given[field.name] = given.pop(upload.flag)
        return
    reading = upload.read(data, {key: given.pop(key) for key in upload.options if key in given})
    given[field.name] = reading.reference
    _mention(reading.summary)
    # They can change the answer, so beside JSON they go to standard error.
    for alternative in reading.alternatives:
        flags = _as_flags(alternative.options)
        offer = say(
            "{taken} ({offer}: {flags})", taken=alternative.taken, offer=alternative.offer, flags=flags
        )
        click.echo(offer, err=click.get_current_context().params["as_json"])


def one_of(names: Iterable[str]) -> str:
    return str(say("One of {allowed}, where it applies.", allowed=", ".join(names)))
