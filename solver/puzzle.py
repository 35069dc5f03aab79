"""What a puzzle is: a start, the moves from each state, and a test for the goal."""

import copy
from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, Generic, TypeVar

from solver.fields import Field, Parameters, items
from solver.text import BadInput, Text, excerpt, say

State = TypeVar("State", bound=Hashable)

Step = tuple[str, State, int]
"""A move, the state that it leads to, and its cost."""


@dataclass(frozen=True)
class Choice:
    """Something on the board that a player can point at: a move, or one part of one."""

    id: str
    cost: int = 1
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


class Puzzle(ABC, Generic[State]):
    """One instance of a puzzle. A search needs only `start`, `moves` and `is_goal`."""

    name: ClassVar[str]
    title: ClassVar[Text]
    idea: ClassVar[Text]
    """What it teaches about search."""
    state_note: ClassVar[Text | None] = None
    order_note: ClassVar[Text | None] = None
    """For a worksheet: how to read a state's miniature, and the order in which to try moves."""
    backward_note: ClassVar[Text | None] = None
    """For a worksheet on bidirectional search: how to work back from a state."""
    fields: ClassVar[tuple[Field, ...]]
    algorithms: ClassVar[tuple[str, ...]]
    """Those on offer, the default first. The default must guarantee the optimum."""
    refusals: ClassVar[dict[str, Text]] = {}
    """Why an algorithm is not on offer, where the reason is this puzzle's own."""
    equal_costs: ClassVar[bool] = True
    """Whether every move costs 1, so that the fewest moves are also the cheapest."""
    routes_key: ClassVar[str | None] = None
    """If its shortest routes are worth counting, the name of that count in JSON."""
    always_solvable: ClassVar[bool] = False
    """If not, a player may claim that an instance is impossible."""
    keeps_backward_search: ClassVar[bool] = False
    """Whether the coach should search back from the goals once, and use that for every position."""

    start: State
    parameters: dict[str, str]
    """The parameters in their one proper spelling."""
    opening: tuple[Step[State], ...] = ()
    """Moves that the rules fix. They lead to `start`, and count in every route."""
    picks = 1
    """How many choices, joined with "+", make a move. With 0, moves are typed."""

    @abstractmethod
    def __init__(self, given: Parameters) -> None:
        """Read the parameters, or raise BadInput. With none, be the classic."""

    # The rules.

    @abstractmethod
    def moves(self, state: State) -> Iterable[Step[State]]:
        """Every legal move, always in the same order."""

    @abstractmethod
    def is_goal(self, state: State) -> bool: ...

    # What some searches need besides.

    def estimate(self, state: State) -> int:
        """For A*: 0 at a goal, and falling by no more than a move's cost, so it never overshoots."""
        return 0

    def goals(self) -> Sequence[State]:
        """For searching backward: every goal state."""
        raise NotImplementedError

    def moves_into(self, state: State) -> Iterable[Step[State]]:
        """For searching backward: every move that leads here, with the state that it comes from."""
        raise NotImplementedError

    def heft(self, state: State) -> int:
        """How many moves of budget one move from here uses: more, if states can grow without end."""
        return 1

    def forgetful(self) -> "Puzzle[Any] | None":
        """This puzzle with too little in its seen set, if that is a mistake worth showing."""
        return None

    # Reading what people type.

    def split_moves(self, typed: str) -> list[str]:
        return items(typed)

    @abstractmethod
    def play(self, state: State, typed: str) -> Step[State]:
        """The move that was typed, or BadInput that says why it is not legal here."""

    @abstractmethod
    def read(self, spelled: str) -> State | None:
        """The state that `spell` spells so, if there is one."""

    # Showing it.

    def spell(self, state: State) -> str:
        """A state as one line of text, which the painter draws."""
        return str(state)

    @abstractmethod
    def setup(self) -> dict[str, object]:
        """What the painter needs to know about this instance, as JSON."""

    @abstractmethod
    def summary(self) -> Text:
        """This instance in a few words: "4 holes"."""

    @abstractmethod
    def rules(self) -> Text: ...

    @abstractmethod
    def amount(self, cost: int) -> Text:
        """A cost with its unit: "4 days"."""

    def count_moves(self, moves: int) -> Text:
        return self.amount(moves)

    def fewest_only(self, moves: Text, cost: Text) -> Text:
        """What BFS has found, where moves differ in cost."""
        return say("Fewest moves: {moves}, for {cost}. A cheaper route may exist.", moves=moves, cost=cost)

    def choices(self, state: State) -> Sequence[Choice]:
        return [Choice(move, cost) for move, _, cost in self.moves(state)]

    def obstacle(self) -> Text | None:
        """Why there is no solution, where that is plain without a search."""
        return None

    def escape(self, states: Sequence[State], moves: Sequence[str]) -> list[int] | None:
        """Where a hidden opponent could have been, in each of `states`, to outwit these moves."""
        return None

    # Playing it by hand.

    def prompt(self, state: State) -> Text:
        """Where things stand, and what the player does next."""
        return say("Choose your next move.")

    def move_entry(self) -> Entry | None:
        """The box for the next move, where moves are typed."""
        return None if self.picks else Entry(say("Next move"), say("Type it, then press Enter."))

    def plan_entry(self) -> Entry | None:
        """The box for a whole plan, where `escape` can show how one fails."""
        return None

    def tell_escape(self, route: Sequence[int]) -> Text:
        """What `escape` found, in words."""
        return say("This plan is not certain to work.")

    def clue(self, state: State, route: Sequence[Step[State]]) -> Clue:
        """A nudge toward the first move of `route`, which is a best one from `state`."""
        return Clue(say("Think backward: what must the position be just before the goal?"))

    def is_obscure(self, state: State) -> bool:
        """Of several best routes, the one shown has the fewest such states."""
        return False

    # The same for every puzzle.

    @property
    def origin(self) -> State:
        """The state before the opening."""
        return self.start

    @property
    def key(self) -> Hashable:
        """Equal for instances that have the same answers."""
        return self.name, tuple(self.parameters.items()), self.start, self.opening

    def at(self, state: State) -> "Puzzle[State]":
        """The same rules and goal, from another start."""
        moved = copy.copy(self)
        moved.start = state
        moved.opening = ()
        return moved

    def varied(self, **changes: object) -> "Puzzle[State]":
        """A copy with some of its rules replaced, so that the same searches can answer another question."""
        other = copy.copy(self)
        vars(other).update(changes)
        return other

    def starting_from(self, spelled: str) -> "Puzzle[State]":
        """The same, for a state that is spelled in an address."""
        state = self.read(spelled)
        if state is None:
            raise BadInput(
                "no-such-state",
                "from must be a state of this puzzle, such as “{example}”, not “{typed}”.",
                example=self.spell(self.start),
                typed=excerpt(spelled),
            )
        moved = self.at(state)
        moved.parameters = {**self.parameters, "from": self.spell(state)}
        return moved
