"""Short problem files to play, to read and to start from. They are Frontier's own, so they run in process."""

from collections.abc import Iterator
from functools import cache
from importlib import import_module
from pathlib import Path
from types import ModuleType
from typing import Any

from solver.fields import Field, Parameters
from solver.puzzle import Cost
from solver.text import Text, not_one_of, say, say_n
from solver.usercode.problem.puzzle import UserPuzzle, title_and_rules
from solver.usercode.problem.table import Table
from solver.usercode.runner.explore.explorer import Explorer

EXAMPLES = "jugs", "missionaries", "hanoi", "knight", "bridge", "lock"
_TIMED = {"bridge"}


def path_of(name: str, field: str = "problem") -> Path:
    if name not in EXAMPLES:
        raise not_one_of("unknown-example", field, name, EXAMPLES)
    return Path(__file__).with_name(f"{name}.py")


def _module(name: str) -> ModuleType:
    return import_module(f"{__name__}.{name}")


@cache
def _table(name: str) -> Table:
    explorer = Explorer(_module(name))

    def ask(question: str, *arguments: Any) -> Any:
        return getattr(explorer, question)(*arguments)

    return Table(ask)


def sentences() -> Iterator[str]:
    """Their titles and rules, for the catalogues."""
    for name in EXAMPLES:
        yield from title_and_rules(str(_module(name).__doc__))


class Example(UserPuzzle):
    name = "example"
    title = say("Puzzles in Python")
    fields = (Field("problem", say("Example"), say("One of {allowed}.", allowed=", ".join(EXAMPLES))),)

    def __init__(self, given: Parameters) -> None:
        path = path_of(given.get("problem", EXAMPLES[0]))
        super().__init__(_table(path.stem), path)

    def _worded(self, words: str) -> Text:
        return Text(words, {})

    def amount(self, cost: Cost) -> Text:
        is_timed = self.parameters["problem"] in _TIMED
        return say_n("{n} minute", "{n} minutes", cost) if is_timed else super().amount(cost)
