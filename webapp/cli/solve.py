"""`frontier solve` and `frontier check`."""

import json
import os
import shlex
import sys
from collections.abc import Callable, Container, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from time import monotonic
from typing import Any

import click

from solver.coach.attempt import replay
from solver.explain.ending import ending
from solver.fields import Field, whole_number
from solver.files.formats import Options, Question
from solver.instances.seeds import SEED_FIELDS, own_fields, own_keys, refuse_clash, spell_out
from solver.mixins.abilities import HiddenOpponent
from solver.puzzle import Puzzle
from solver.puzzles import PUZZLES, as_given, build
from solver.runtime.pace import pacing
from solver.search import (
    ALGORITHMS,
    FULL_BUDGET,
    Algorithm,
    Budget,
    Outcome,
    Search,
    choose,
    shortest_routes,
    solve_best,
)
from solver.search.algorithms import PARAMETERS
from solver.search.conventions import CONVENTIONS, TIES
from solver.text import BadInput, Text, excerpt, plain_number, say, say_n
from solver.uploads import LARGEST_FILE, Upload, check_size
from solver.usercode.child import Child
from solver.usercode.problem.file import JOB, ProblemFile, is_problem_file
from webapp.cli.exam_table import table_as_json, table_as_text, table_of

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
    command = click.option("--ties", help=_one_of(TIES))(command)
    return click.option("--convention", help=_one_of(CONVENTIONS))(command)


def _takes_parameters(command: Command) -> Command:
    for name, parameter in reversed(PARAMETERS.items()):
        command = click.option(f"--{name}", help=str(parameter.help))(command)
    return command


def _refuse_strays(algorithm: Algorithm, parameters: dict[str, str | None]) -> None:
    for name, value in parameters.items():
        if value is not None and name not in algorithm.arguments:
            raise BadInput(
                "stray-flag",
                "--{flag} is for --algorithm {allowed}.",
                flag=name,
                allowed=", ".join(key for key, other in ALGORITHMS.items() if name in other.arguments),
            )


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
    for (
        alternative
    ) in reading.alternatives:  # They can change the answer, so beside JSON they go to standard error.
        flags = _as_flags(alternative.options)
        offer = say(
            "{taken} ({offer}: {flags})", taken=alternative.taken, offer=alternative.offer, flags=flags
        )
        click.echo(offer, err=click.get_current_context().params["as_json"])


@contextmanager
def progress() -> Iterator[None]:
    """On a terminal, a line that counts states once a search has run long enough to wonder about."""
    due = monotonic() + 0.3
    width = 0

    def show(states: int) -> None:
        nonlocal due, width
        if states and monotonic() > due and sys.stderr.isatty():
            due = monotonic() + 0.1
            line = str(say("Searching: {states} states seen", states=states)).ljust(width)
            width = len(line)
            click.echo(f"\r{line}", nl=False, err=True)

    try:
        with pacing(show):
            yield
    finally:
        if width:
            click.echo("\r" + " " * width + "\r", nl=False, err=True)


def _count_routes(puzzle: Puzzle[Any], outcome: Outcome) -> int | None:
    if outcome.status != "solved":
        return 0 if outcome.status == "unsolvable" else None
    routes = shortest_routes(puzzle)
    return routes.count if routes else None


def _one_of(names: Iterable[str]) -> str:
    return str(say("One of {allowed}, where it applies.", allowed=", ".join(names)))


def print_json(answer: dict[str, Any]) -> None:
    click.echo(json.dumps(answer, default=plain_number))


@click.command("solve", help=str(say("Search for a solution. With no parameters, a puzzle is its classic.")))
@takes_a_puzzle
@click.option("--algorithm", help=_one_of(name for name in ALGORITHMS if ALGORITHMS[name].genuine))
@_takes_parameters
@takes_rules
@takes_an_estimate
@click.option("--order", "tell_order", is_flag=True, help=str(say("List the states as they are taken.")))
@click.option("--table", "tell_table", is_flag=True, help=str(say("Print the table that exams ask for.")))
@click.option("--max-states", default=str(FULL_BUDGET.states), help=str(say("Stop after seeing this many.")))
def solve_command(
    name: str,
    algorithm: str | None,
    convention: str | None,
    ties: str | None,
    estimate: str | None,
    weight: str | None,
    tell_order: bool,
    tell_table: bool,
    max_states: str,
    as_json: bool,
    **flags: str | None,
) -> None:
    budget = Budget(states=whole_number("max-states", max_states, 1, FULL_BUDGET.states))
    parameters = {key: flags.pop(key) for key in PARAMETERS}
    puzzle = build_from_flags(name, flags)
    search = Search(puzzle, algorithm, budget, convention, ties, estimate, weight, **parameters)
    _refuse_strays(search.algorithm, parameters)
    table = table_of(search) if tell_table else None
    chosen, taken = search.algorithm, list[Any]()
    with progress():
        outcome = search.finish(taken if tell_order else None)
        routes = _count_routes(puzzle, outcome) if puzzle.traits.routes_key else None
    message = ending(search.puzzle, chosen, outcome)
    order = list(map(puzzle.name_state, taken))

    if as_json:
        keys = "status", "cost", "moves", "optimal", "expanded", "seconds"
        answer = {key: getattr(outcome, key) for key in keys} | {"message": str(message)}
        answer |= {} if outcome.at_least is None else {"at_least": outcome.at_least}
        answer |= {"order": order} if tell_order else {}
        answer |= {"table": table_as_json(puzzle, table)} if table else {}
        print_json(answer | ({puzzle.traits.routes_key: routes} if puzzle.traits.routes_key else {}))
        return
    click.echo(f"{puzzle.title}: {puzzle.summary()}\n{message}")
    if outcome.moves:
        click.echo(say("Moves: {moves}", moves=",".join(outcome.moves)))
    if tell_order:
        click.echo(say("Order: {states}", states=", ".join(order)))
    if table:
        click.echo(table_as_text(puzzle, table))
    if routes:
        click.echo(say_n("There is {n} shortest route.", "There are {n} shortest routes.", routes))
    click.echo(
        say_n(
            "{algorithm} expanded {n} state in {seconds} s.",
            "{algorithm} expanded {n} states in {seconds} s.",
            outcome.expanded,
            algorithm=chosen.full_title,
            seconds=str(round(outcome.seconds, 4)),
        )
    )


@click.command("check", help=str(say("Replay your moves, and compare them with the best possible.")))
@takes_a_puzzle
@click.option("--moves", required=True, help=str(say("The moves, with commas between them.")))
def check_command(name: str, moves: str, as_json: bool, **flags: str | None) -> None:
    puzzle = build_from_flags(name, flags)
    attempt = replay(puzzle, moves)
    with progress():
        best = solve_best(puzzle)
    escape = puzzle.escape(attempt.states, attempt.moves) if isinstance(puzzle, HiddenOpponent) else None

    if as_json:
        answer = {"solved": attempt.solved, "cost": attempt.cost, "best": best.cost}
        print_json(answer | ({"escape": escape[:-1]} if escape else {}))
        return
    cost = puzzle.amount(attempt.cost)
    click.echo(
        say("Solved: {cost}.", cost=cost) if attempt.solved else say("Not solved after {cost}.", cost=cost)
    )
    won = next((at for at, state in enumerate(attempt.states[:-1]) if puzzle.is_goal(state)), None)
    if won is not None:
        early = puzzle.amount(attempt.costs[won])
        click.echo(say("It was already solved after {cost}: the later moves were not needed.", cost=early))
    if escape and attempt.moves:
        click.echo(say("It can escape, day by day: {route}.", route=", ".join(map(str, escape[:-1]))))
    if best.cost is None:
        click.echo(ending(puzzle, choose(puzzle), best))
    else:
        click.echo(say("Best possible: {cost}.", cost=puzzle.amount(best.cost)))
