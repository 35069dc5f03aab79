"""A loop is one way to run a frontier: the generator, and the same thing as a class would be shown it."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from solver.search.facts import SEEN, Facts, Subject
from solver.search.frontiers import Frontier
from solver.search.words import Words
from solver.text import Text, say

Phase = Literal["start", "round", "dry", "take", "drop", "goal", "halt", "moves", "skip", "cut", "add", ""]
"""What a line of code does, so that the page can light the one that has just run."""

PlainLine = tuple[Phase, int, Text | Literal["plain_start", "plain_take", "plain_add"]]
"""Its phase, its indent, and its sentence or the name of one of the frontier's."""


@dataclass(frozen=True)
class Loop:
    search: Callable[[Subject, Frontier], Facts]
    code: str
    """A whole function, each line after its phase and a bar. The frontier's code fills in each $name."""
    plain: tuple[PlainLine, ...]
    words: Words
    judges: tuple[int, ...] = (SEEN,)
    """What it can make of a child, other than simply queueing it."""
    remembers: bool = True
    """Whether it keeps every state that it has met, or only its frontier and the route in hand."""
    reopens: bool = True
    """Whether a cheaper way to a state is followed up even after that state has been expanded."""


# Lines that most loops share.
START: PlainLine = "start", 0, "plain_start"
WHILE: PlainLine = "dry", 0, say("While any state is waiting:")
TAKE: PlainLine = "take", 1, "plain_take"
STOP: PlainLine = "goal", 1, say("If it is the goal, stop.")
TRY: PlainLine = "moves", 1, say("Try each of its moves:")
ADD: PlainLine = "add", 3, "plain_add"

STOP_ON_PAPER = say("If it is the goal, or nothing is left to take, stop.")
