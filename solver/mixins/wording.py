"""How a problem is spoken of. The defaults suit any problem."""

from dataclasses import dataclass
from pathlib import Path
from typing import ClassVar

from solver.problem import Cost
from solver.text import Text, say, say_n


@dataclass(frozen=True)
class WorksheetNotes:
    state: Text | None = None
    """How to read a state's miniature."""
    order: Text | None = None
    """The order in which to try moves."""
    backward: Text | None = None
    """For a search from both ends: how to work back from a state."""


class WordingMixin:
    title: ClassVar[Text] = say("A puzzle")
    idea: ClassVar[Text] = say("A start, some moves and a goal are all that a search needs.")
    """What it teaches about search."""
    worksheet = WorksheetNotes()
    notices: ClassVar[tuple[Path, ...]] = ()
    """The licences of its data, which go with a saved web page."""

    def summary(self) -> Text:
        """This instance in a few words: "4 holes"."""
        return say("The classic")

    def rules(self) -> Text:
        return say("Reach the goal as cheaply as you can.")

    def amount(self, cost: Cost) -> Text:
        """A cost with its unit: "4 days"."""
        return say("a cost of {n}", n=cost)

    def count_moves(self, moves: int) -> Text:
        """A unit of the problem's own counts its moves too, unless it says otherwise here."""
        is_plain = self.amount(moves) == WordingMixin.amount(self, moves)
        return say_n("{n} move", "{n} moves", moves) if is_plain else self.amount(moves)
