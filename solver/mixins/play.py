"""What playing by hand adds to a problem. By default each move is a button."""

from collections.abc import Sequence
from dataclasses import dataclass

from solver.fields import plain
from solver.problem import Cost, Problem, State, Step
from solver.text import BadInput, Text, excerpt, say, series

_NAMED = 12  # Moves that an error lists.


@dataclass(frozen=True)
class Choice:
    """Something on the board that a player can point at: a move, or one part of one."""

    id: str
    cost: Cost = 1
    closed: Text | None = None


@dataclass(frozen=True)
class Clue:
    """The first step of a hint: where to look and why, without naming the move."""

    text: Text
    marked: tuple[str, ...] = ()
    """Choices to point at."""


@dataclass(frozen=True)
class Entry:
    """A box to type in, under the board."""

    label: Text
    note: Text
    offers: tuple[str, ...] = ()
    """Everything that may be typed, if that is little enough to show."""


class PlayMixin(Problem[State]):
    picks = 1
    """How many choices, joined with "+", make a move. With 0, moves are typed."""

    def split_moves(self, typed: str) -> list[str]:
        return [move.strip() for move in typed.split(",") if move.strip()]  # A move's name may hold spaces.

    def play(self, state: State, typed: str) -> Step[State]:
        """The move that was typed, or BadInput that says why it is not legal here."""
        legal = list(self.moves(state))
        for is_meant in typed.__eq__, lambda move: plain(move).casefold() == plain(typed).casefold():
            if step := next((step for step in legal if is_meant(step[0])), None):
                return step
        names = [move for move, _, _ in legal[:_NAMED]] + ["…"] * (len(legal) > _NAMED)
        raise BadInput(
            "bad-move",
            "“{typed}” is not a move from here. {legal}",
            typed=excerpt(typed),
            legal=say("The moves are {moves}.", moves=series(names)) if names else say("There is none."),
        )

    def choices(self, state: State) -> Sequence[Choice]:
        return [Choice(move, cost) for move, _, cost in self.moves(state)]

    def prompt(self, state: State) -> Text:
        """Where things stand, and what the player does next."""
        return say("Choose your next move.")

    def move_entry(self) -> Entry | None:
        """The box for the next move, where moves are typed."""
        return None if self.picks else Entry(say("Next move"), say("Type it, then press Enter."))

    def plan_entry(self) -> Entry | None:
        """The box for a whole plan, where a `HiddenOpponent` can show how one fails."""
        return None

    def clue(self, state: State, route: Sequence[Step[State]]) -> Clue:
        """A nudge toward the first move of `route`, which is a best one from `state`."""
        return Clue(say("Think backward: what must the board look like just before the goal?"))
