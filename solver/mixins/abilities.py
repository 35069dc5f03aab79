"""What only a few puzzles can do. A puzzle says so by inheriting one: `class Maze(Growing, Puzzle)`."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any

from solver.fields import Parameters
from solver.mixins.estimates import Estimate
from solver.text import Text


class HiddenOpponent(ABC):
    """A plan must work wherever somebody unseen may be."""

    @abstractmethod
    def escape(self, states: Sequence[Any], moves: Sequence[str]) -> list[int] | None:
        """Where they could have been, in each of `states`, to outwit these moves."""

    @abstractmethod
    def tell_escape(self, route: Sequence[int]) -> Text:
        """What `escape` found, in words."""


class ListedStates(ABC):
    """Its states are given one by one, and their estimates are parameters."""

    @abstractmethod
    def all_states(self) -> Sequence[Any]:
        """So that an audit sees even those that the start does not lead to."""

    @abstractmethod
    def editable_states(self) -> Sequence[Any]:
        """Those whose estimates can be set by hand."""

    @abstractmethod
    def with_estimates(self, typed: Mapping[str, str]) -> Parameters:
        """Its parameters, with what was typed for some of those states, which are spelled."""


class Growing(ABC):
    """Its states can grow without end, and the work of a move with them."""

    @abstractmethod
    def work_per_move(self, state: Any) -> int:
        """How many moves of budget one move from here uses."""


class Forgettable(ABC):
    @abstractmethod
    def forgetful(self) -> Any:
        """This puzzle with too little in its seen set: a mistake worth showing."""


class CoachEstimate(ABC):
    @abstractmethod
    def coach_estimate(self) -> Estimate | None:
        """A stronger one for the coach alone, such as a table that would leave a class nothing to watch."""


class ObscureStates(ABC):
    @abstractmethod
    def is_obscure(self, state: Any) -> bool:
        """Of several best routes, the one shown has the fewest such states."""


class FewestMovesNote(ABC):
    @abstractmethod
    def fewest_only(self, moves: Text, cost: Text) -> Text:
        """What a search for the fewest moves has found, in the puzzle's own words."""


class Exportable(ABC):
    @abstractmethod
    def export(self, extension: str) -> str | None:
        """This instance as a file for another program, or None if it has no such format."""


class StatesInRows(ABC):
    @abstractmethod
    def write_state(self, state: Any) -> str:
        """For a figure: on several lines, as it lies on the board."""


def work_per_move(problem: object, state: Any) -> int:
    return problem.work_per_move(state) if isinstance(problem, Growing) else 1


def editable_states(problem: object) -> Sequence[Any]:
    return problem.editable_states() if isinstance(problem, ListedStates) else ()


def is_obscure(problem: object, state: Any) -> bool:
    return isinstance(problem, ObscureStates) and problem.is_obscure(state)
