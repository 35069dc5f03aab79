"""What a problem may tell the searches about itself."""

from collections.abc import Sequence
from dataclasses import replace
from decimal import Decimal
from typing import Any

from solver.mixins.estimates import ZERO, Estimate, Guide
from solver.mixins.proofs import ProofMixin
from solver.mixins.traits import Traits
from solver.problem import State, Step, has_estimate
from solver.text import say


class SearchMixin(ProofMixin[State]):
    algorithms: tuple[str, ...] = ()
    """Those on offer, the default first; each brings its near relations. With none, all that apply."""
    opening: tuple[Step[State], ...] = ()
    """Moves that the rules fix. They lead to `start`, and count in every route."""
    traits = Traits()
    guide: Guide | None = None
    """Set by `guided`, on a copy."""

    def named_estimates(self) -> Sequence[Estimate]:
        """Those that a search may be guided by, the weakest first. Zero is always on offer too."""
        note = say("It estimates the cost still to go, and is also called the heuristic, or h.")
        return [Estimate(self.traits.usual_estimate, say("The puzzle's estimate"), note, self.estimate)]

    def spell(self, state: State) -> str:
        """A state as text, from which the page draws it."""
        return str(state)

    def name_state(self, state: State) -> str:
        """For a sentence or an address: its spelling, unless that holds a picture too."""
        return self.spell(state)

    def name_order(self, state: State) -> str | int:
        """What is compared when a tie goes by name: the spelling, or a place in some other order."""
        return self.name_state(state)


def estimates_of(problem: SearchMixin[Any]) -> dict[str, Estimate]:
    """By name, zero first. Empty if the problem has no estimate."""
    if not has_estimate(problem):
        return {}
    own = problem.guide.plain if problem.guide else problem
    known = {estimate.name: estimate for estimate in (ZERO, *own.named_estimates())}
    # A subclass may have replaced the usual one, and left its name.
    return known | {own.traits.usual_estimate: replace(known[own.traits.usual_estimate], of=own.estimate)}


def guide_of(problem: SearchMixin[Any]) -> Guide:
    """Of any problem that has an estimate, whether or not it is a guided copy."""
    return problem.guide or Guide(problem, estimates_of(problem)[problem.traits.usual_estimate], Decimal(1))
