"""A search's program, to put in order or to write. Nobody's own code comes this way."""

from dataclasses import asdict

from solver.search import ALGORITHMS
from solver.text import say
from solver.usercode.checker.lines import flaw_in, next_line, solution_by
from solver.usercode.starters import LAST, Line, program_of, to_write
from webapp.events.group import EventGroup, Reply
from webapp.events.message import Message
from webapp.language import translate

events = EventGroup()


def _line(line: Line) -> Reply:
    return {"depth": line.depth, "code": line.code, "does": translate(line.does)}


@events.on("program")
def describe_program(message: Message) -> Reply:
    program = program_of(message.text("algorithm", ""))
    return {
        "algorithm": program.name,
        "title": translate(ALGORITHMS[program.name].title),
        "starter": to_write(program, message.text("convention", "")).starter(translate, has_heading=False),
        "first": _line(Line(0, program.first, say("To find a route from start to goal:"))),
        "lines": {letter: _line(line) for letter, line in program.shuffled.items()},
        "last": _line(LAST),
    }


@events.on("check_lines")
def check_lines(message: Message) -> Reply:
    """What is wrong with an order; or else what it makes of the puzzle."""
    program, order = program_of(message.text("algorithm", "")), message.text("lines", "")
    if not (flaw := flaw_in(program, order)):
        return {"solution": asdict(solution_by(program, order, message.puzzle()))}
    text = " ".join(map(translate, flaw.told))
    return {"flaw": {"text": text, "at": flaw.at, "graph": flaw.case and flaw.case.parameters}}


@events.on("next_line")
def hint(message: Message) -> Reply:
    found = next_line(program_of(message.text("algorithm", "")), message.text("lines", ""))
    return {"hint": found and {"at": found[0], "letter": found[1]}}
