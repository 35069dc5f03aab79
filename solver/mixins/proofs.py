"""A proof is about the rules beside it, so a subclass or a copy that changes them loses it."""

from dataclasses import dataclass
from types import MethodType
from typing import Any, ClassVar

from solver.mixins.estimates import ZERO, Guide
from solver.problem import Problem, State
from solver.text import Text

RULES = ("moves", "is_goal", "estimate")


@dataclass(frozen=True)
class Proved:
    """What is known of a problem without checking. Leave as None whatever has not been proved."""

    equal_costs: bool | None = None
    admissible: bool | None = None
    """The estimate is never more than the true cost to go."""
    consistent: bool | None = None
    """It is admissible, and no move lowers it by more than that move's cost."""


class ProofMixin(Problem[State]):
    """Read these two through `proved` and `obstacle_of`, which know when they no longer hold."""

    _authors: ClassVar[dict[str, type]] = {}
    """The class that stated each."""

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        cls._authors = cls._authors | dict.fromkeys({"proved", "obstacle"} & vars(cls).keys(), cls)

    @property
    def proved(self) -> Proved:
        """It spares the checks behind "optimal", which give up on a large problem."""
        return Proved()

    def obstacle(self) -> Text | None:
        """Why there is no solution, where that is plain without a search."""
        return None


def follows(problem: Any, kind: type, rules: tuple[str, ...] = RULES) -> bool:
    """Whether these rules of the problem are the very ones of that class."""
    pairs = ((getattr(problem, rule), getattr(kind, rule)) for rule in rules)
    return all(own in (written, MethodType(written, problem)) for own, written in pairs)


def _holds(problem: Any, claim: str, rules: tuple[str, ...] = RULES) -> bool:
    return claim in problem._authors and follows(problem, problem._authors[claim], rules)


def obstacle_of(problem: ProofMixin[Any]) -> Text | None:
    return problem.obstacle() if _holds(problem, "obstacle", ("moves", "is_goal")) else None


def proved(problem: Any) -> Proved:
    if problem.guide:
        return _proved_under(problem.guide)
    return problem.proved if _holds(problem, "proved") else Proved()


def _proved_under(guide: Guide) -> Proved:
    """Scaling an estimate down keeps it sound, and scaling it up keeps it unsound. The rest is unknown."""
    known, estimate, weight = proved(guide.plain), guide.estimate, guide.weight
    if estimate.name == ZERO.name or not weight:
        return Proved(known.equal_costs, True, True)
    if estimate.name != guide.plain.traits.usual_estimate:
        is_proved = estimate.consistent and _holds(guide.plain, "proved")
        known = Proved(known.equal_costs, consistent=is_proved or None)
    admissible, consistent = (
        holds if weight == 1 or holds == (weight < 1) else None
        for holds in (known.admissible, known.consistent)
    )
    return Proved(known.equal_costs, admissible, consistent)
