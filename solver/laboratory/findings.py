"""What an audit found, in words."""

from solver.analysis.audit import Audit, Drop, Overestimate
from solver.mixins.proofs import proved
from solver.search.facts import Subject
from solver.text import Text, Value, say, say_n


def holding(problem: Subject, found: Audit) -> tuple[bool | None, bool | None]:
    """Admissible and consistent: by the audit or, past its budget, by what the puzzle has proved."""
    known = proved(problem)
    return (
        (known.consistent or known.admissible) if found.admissible is None else found.admissible,
        known.consistent if found.consistent is None else found.consistent,
    )


def admissibility(problem: Subject, found: Audit) -> Text:
    holds, _ = holding(problem, found)
    if holds is False:
        return say("Not admissible: somewhere the estimate is more than the true cost to go.")
    if holds is None:
        return say("Admissible? Not known. {unsure}", unsure=_unsure(found))
    return say("Admissible: the estimate is never more than the true cost to go. {how}", how=_how(found))


def consistency(problem: Subject, found: Audit) -> Text:
    _, holds = holding(problem, found)
    if holds is False and found.overestimates and not found.drops:
        return say("Not consistent: the estimate must be 0 at a goal.")
    if holds is False:
        return say("Not consistent: some move lowers the estimate by more than the move costs.")
    if holds is None:
        return say("Consistent? Not known. {unsure}", unsure=_unsure(found))
    return say("Consistent: no move lowers the estimate by more than the move costs. {how}", how=_how(found))


def _how(found: Audit) -> Text:
    if found.complete:
        return say_n("Checked on the only state.", "Checked on all {n} states.", found.states)
    return say("There are too many states to check, but it has been proved for this puzzle.")


def _unsure(found: Audit) -> Text:
    return say("The first {n} states show nothing against it, but there are more.", n=found.states)


def tell_overestimate(problem: Subject, over: Overestimate, is_exact: bool) -> Text:
    values: dict[str, Value] = {
        "state": problem.name_state(over.state),
        "h": over.estimate,
        "true": over.true,
    }
    if is_exact:
        return say("At {state}, the estimate is {h}, but the true cost to go is {true}.", **values)
    return say("At {state}, the estimate is {h}, but a route from there costs {true}.", **values)


def tell_drop(problem: Subject, drop: Drop) -> Text:
    return say(
        "From {state} to {child}, the estimate falls from {before} to {after}, "
        "but the move costs only {cost}.",
        state=problem.name_state(drop.state),
        child=problem.name_state(drop.child),
        before=problem.estimate(drop.state),
        after=problem.estimate(drop.child),
        cost=drop.step(problem)[2],
    )
