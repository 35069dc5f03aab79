"""What went wrong in a user's code, in words: their own file, line and message, and nothing of Frontier's."""

import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from solver.files.decoding import not_text
from solver.text import BadInput, Text, say
from solver.usercode.runner.faults import Fault


class Place(NamedTuple):
    file: str
    line: int
    written: str

    @property
    def text(self) -> Text:
        return say("{file}, line {line}", file=self.file, line=str(self.line))


class UserCodeError(BadInput):
    """Its `code` is error, input, exit, time, memory, crash, python2 or no-module; or a mistake's name."""

    def __init__(self, code: str, what: Text, path: Path, places: Sequence[Place] = ()) -> None:
        self.what, self.places = what, places
        """What happened; and the calls that led there, the innermost last."""
        where = places[-1].text if places else path.name
        super().__init__(code, "{told}", told=say("{place}: {what}", place=where, what=what))

    @property
    def is_deliberate(self) -> bool:
        written = self.places[-1].written if self.places else ""
        return self.code == "error" and bool(re.search(r"(^|:)\s*raise\b", written))

    @property
    def sentence(self) -> Text:
        return self.text if str(self).endswith((".", "?")) else say("{sentence}.", sentence=self.text)

    def in_full(self) -> str:
        """For a terminal: the message, the line itself, and the calls that led there."""
        if not self.places:
            return str(self)
        *callers, last = self.places
        calls = (say("called from {place}: {code}", place=at.text, code=at.written) for at in callers[::-1])
        return "\n".join([str(self), f"    {last.written}", *(f"  {call}" for call in calls)])


def places_in(fault: Fault, path: Path) -> list[Place]:
    """Each file is named as it is seen from the folder of the file at `path`."""

    def named(file: Path) -> str:
        return str(file.relative_to(path.parent)) if file.is_relative_to(path.parent) else file.name

    return [Place(named(Path(file)), line, written) for file, line, written in fault["places"]]


def error_from(fault: Fault, path: Path, sources: Mapping[str, bytes]) -> BadInput:
    if fault["code"] != "encoding":
        return trouble_from(fault, path)
    name = Path(fault["message"]).name
    if name.lower().endswith(".ipynb"):
        return BadInput("not-text", "{file} cannot be read as a notebook. Save it again.", file=name)
    return not_text(name, sources[fault["message"]])


def trouble_from(fault: Fault, path: Path) -> UserCodeError:
    what = {
        "input": say(
            'It waits for typing, but nobody can type here. Put such lines under if __name__ == "__main__":.'
        ),
        "exit": say("It ends the program here, with exit() or the like. Return instead."),
        "time": say("It was still running when its time ran out. Is there a loop that never ends?"),
        "memory": say("It ran out of memory. Is something growing without end?"),
        "python2": say("This is Python 2. Write it for Python 3, with print(…), range and input."),
        "no-module": say("It needs the module {name}, which is not here.", name=fault["name"]),
        "crash": say("Python itself stopped while it ran this file."),
    }.get(fault["code"])
    error = ": ".join(filter(None, (fault["name"], " ".join(fault["message"].split()))))
    return UserCodeError(
        fault["code"], what or Text("{error}", {"error": error}), path, places_in(fault, path)
    )
