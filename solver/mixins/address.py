"""How an address names one instance of a problem."""

import copy
from collections.abc import Hashable
from typing import ClassVar, TypeVar

from solver.fields import Field, Parameters
from solver.mixins.search import SearchMixin
from solver.problem import State

Same = TypeVar("Same", bound="AddressMixin")  # type: ignore[type-arg]


class AddressMixin(SearchMixin[State]):
    name: ClassVar[str] = "problem"
    """The path of its page."""
    fields: ClassVar[tuple[Field, ...]] = ()
    parameters: dict[str, str] = {}
    """The parameters in their one proper spelling."""

    def __init__(self, given: Parameters) -> None:
        """Read the parameters, or raise BadInput. With none, be the classic."""

    def setup(self) -> dict[str, object]:
        """What the painter needs to know about this instance, as JSON."""
        return {}

    @property
    def origin(self) -> State:
        """The state before the opening."""
        return self.start

    @property
    def key(self) -> Hashable:
        """Equal for instances that have the same answers."""
        return self.name, tuple(self.parameters.items()), self.start, self.opening

    def at(self: Same, state: State) -> Same:
        """The same rules and goal, from another start."""
        moved = copy.copy(self)
        moved.start = state
        moved.opening = ()
        return moved
