"""Which estimate guides a search, and how heavily. That is no part of the problem, so it goes on a copy."""

import copy
import re
from collections.abc import Callable
from decimal import Decimal
from functools import lru_cache
from typing import Any, TypeVar

from solver.costs import Exact
from solver.fields import plain
from solver.mixins.estimates import Guide
from solver.mixins.search import estimates_of, guide_of
from solver.problem import Cost, has_estimate
from solver.search.conventions import named
from solver.search.facts import Subject
from solver.text import BadInput, Text, excerpt, say

Guided = TypeVar("Guided", bound=Subject)

HEAVIEST = 1000


def title_of(problem: Subject) -> Text:
    """“Manhattan × 1.5”."""
    guide = guide_of(problem)
    title = guide.estimate.title
    return title if guide.weight == 1 else say("{title} × {weight}", title=title, weight=float(guide.weight))


def insist_on_estimate(problem: Subject, field: str) -> None:
    if not has_estimate(problem):
        raise BadInput(
            "no-estimate",
            "{field} does not apply: this puzzle has no estimate of how far the goal is.",
            field=field,
        )


def guided(problem: Guided, estimate: str | None = None, weight: str | float | None = None) -> Guided:
    """Left unsaid, the estimate is the problem's own and the weight is 1."""
    if not estimate and weight in (None, ""):
        return problem
    insist_on_estimate(problem, "estimate" if estimate else "weight")
    before = guide_of(problem)
    own: Guided = before.plain
    chosen = named("estimate", estimate, estimates_of(own)) if estimate else before.estimate
    times = before.weight if weight in (None, "") else read_weight(str(weight))
    if chosen.name == own.traits.usual_estimate and times == 1 and problem is own:
        return problem
    return under(problem, Guide(own, chosen, times))


def under(problem: Guided, guide: Guide) -> Guided:
    other = copy.copy(problem)
    vars(other).update(estimate=_weighed(guide.estimate.of, guide.weight), guide=guide)
    return other


def read_weight(typed: str) -> Decimal:
    text = plain(typed)
    if re.fullmatch(r"[0-9]{1,9}\.?[0-9]{0,9}|\.[0-9]{1,9}", text) and Decimal(text) <= HEAVIEST:
        return Decimal(text)
    raise BadInput(
        "bad-weight",
        "{field} must be a number from 0 to {most}, such as 1.5, not “{typed}”.",
        field="weight",
        most=HEAVIEST,
        typed=excerpt(typed),
    )


def _weighed(estimate: Callable[[Any], Cost], weight: Decimal) -> Callable[[Any], Cost]:
    if weight == 1:
        return estimate

    @lru_cache(maxsize=1024, typed=True)  # Exact products are slow, and estimates take few values.
    def times_weight(h: Any) -> Any:
        product = h * Exact(weight)
        is_whole = isinstance(product, Exact) and product == product.to_integral_value()
        return int(product) if is_whole else product

    return lambda state: times_weight(estimate(state))
