"""What the puzzle dialog asks: the levels, and what a seed, a shape or a date stands for."""

from collections.abc import Sequence
from typing import Any

from solver import Puzzle, build, replay
from solver.fields import labelled
from solver.instances.daily import puzzle_for, read_date
from solver.instances.seeds import DIFFICULTIES, SEED_FIELDS, difficulty_in, own_fields, own_keys, spell_out
from solver.puzzles import pack_of
from webapp.describe.painters import painter_setup
from webapp.events.group import EventGroup, Reply
from webapp.events.message import Message
from webapp.language import translate

events = EventGroup()


def describe_levels(name: str) -> list[Reply]:
    """Nothing here tells whether a level can be solved."""
    built = [(level, build(name, level.parameters)) for level in pack_of(name).levels]
    return [
        {
            "title": translate(level.title),
            "summary": translate(puzzle.summary()),
            "parameters": puzzle.parameters,
            "secret": level.secret,
        }
        for level, puzzle in built
    ]


def picture(puzzle: Puzzle[Any], moves: Sequence[str] = ()) -> Reply:
    """Enough for a painter to draw where these moves lead."""
    attempt = replay(puzzle, moves)
    trail = [puzzle.spell(state) for state in attempt.states]
    return {
        "puzzle": puzzle.name,
        "setup": painter_setup(puzzle),
        "position": {"state": trail[-1], "cost": attempt.cost, "trail": trail},
    }


def in_full(name: str, address: dict[str, str]) -> dict[str, str]:
    """An address with its seed or shape spelled out. Beside parameters, a seed is only their label."""
    label = {field.name: address[field.name] for field in SEED_FIELDS if field.name in address}
    if any(key in address for key in own_keys(name)):
        return spell_out(name, {key: address[key] for key in address if key not in label}) | label
    return spell_out(name, address) | label | ({"difficulty": difficulty_in(label)} if label else {})


@events.on("in-full")
def spell_address(message: Message) -> Reply:
    """For a static site. The server redirects instead."""
    return {"address": in_full(message.text("puzzle"), message.texts("parameters"))}


@events.on("levels")
def levels(message: Message) -> Reply:
    name = message.text("puzzle")
    return {
        "levels": describe_levels(name),
        "tour": [{"says": translate(stop.says), "move": stop.move} for stop in pack_of(name).tour],
        "difficulties": [
            {"name": difficulty, "title": translate(DIFFICULTIES[difficulty])}
            for difficulty in pack_of(name).recipes
        ],
    }


@events.on("spell-out")
def spell(message: Message) -> Reply:
    """Asked by a form, so a refusal names a parameter by its label."""
    name = message.text("puzzle")
    with labelled((*own_fields(name), *SEED_FIELDS)):
        puzzle = build(name, spell_out(name, message.texts("parameters")))
    return {"parameters": puzzle.parameters, **picture(puzzle)}


@events.on("daily")
def daily(message: Message) -> Reply:
    puzzle = puzzle_for(read_date(message.text("date")))
    names = {"title": translate(puzzle.title), "summary": translate(puzzle.summary())}
    return {"parameters": puzzle.parameters, **names, **picture(puzzle)}
