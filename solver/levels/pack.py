"""What a puzzle's `PACK` holds: its levels, a maker of new puzzles, and shorthands."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Any, TypeVar

from solver.fields import Field, Parameters
from solver.puzzle import Puzzle
from solver.text import Text

Item = TypeVar("Item")


class Dice:
    """Built on `Random.random` alone: Python promises to keep its sequence, but not `choice`'s."""

    def __init__(self, seed: int) -> None:
        self._random = Random(seed).random

    def roll(self, least: int, most: int) -> int:
        return least + int(self._random() * (most - least + 1))

    def pick(self, items: Sequence[Item]) -> Item:
        return items[self.roll(0, len(items) - 1)]

    def shuffled(self, items: Sequence[Item]) -> list[Item]:
        return sorted(items, key=lambda _: self._random())


@dataclass(frozen=True)
class Level:
    title: Text
    parameters: Parameters
    secret: bool = False
    """Whether the player must decide if it can be done at all, so that nothing may give that away."""


@dataclass(frozen=True)
class Stop:
    """One rule, as the first level teaches it, and the move that uses it."""

    says: Text
    move: str


@dataclass(frozen=True)
class Recipe:
    """How to make a puzzle of one difficulty. Candidates are drawn until the search approves of one."""

    candidate: Callable[[Dice], Parameters | None]
    fewest: int
    most: int
    """The range of moves in its optimal solution."""
    on_trial: Callable[[Parameters], Puzzle[Any]] | None = None
    """A candidate under the rules that seeds began with, if those have been corrected since."""


@dataclass(frozen=True)
class Shorthand:
    """One parameter that stands for others."""

    field: Field
    replaces: tuple[str, ...]
    expand: Callable[[str], Parameters]


@dataclass(frozen=True)
class Pack:
    levels: Sequence[Level]
    recipes: Mapping[str, Recipe] = field(default_factory=dict)
    """By difficulty."""
    shorthands: Sequence[Shorthand] = ()
    invitation: Text | None = None
    """For the home page: the challenge, to somebody who has never heard of search."""
    poster: Sequence[str] = ()
    """For the home page: the moves that its picture of the classic has made."""
    tour: Sequence[Stop] = ()
    """Its moves are a best way through the first level."""
    for_paper: Callable[[Dice, int], Parameters | None] | None = None
    """For a class set, where the recipes' are too large: one whose trace may take about so many steps."""
    for_large_set: Callable[[Dice, int], Parameters | None] | None = None
    """The same for a set of hundreds, where neither `for_paper` nor `vary` can make so many."""
    week: Sequence[Recipe] = ()
    """For the daily puzzle, from Monday to Sunday. A change here would change past days."""
    vary: Callable[[Dice, Any, int], Parameters | None] | None = None
    """For a student's own task: one of about this model's size, whose best route may have so many moves."""
