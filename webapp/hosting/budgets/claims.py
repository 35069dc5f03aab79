"""Who holds how many states, who may hold more, and who must give way.

Nobody knows how large a search will grow. So room is kept for the largest one to reach its limit, and the
others share the rest or wait as they are. The largest always ends and frees its states, so searches never
evict one another in a circle.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from time import monotonic

from solver.search import FULL_BUDGET
from webapp.hosting.budgets.client import Client, busy

SMALL = 5_000  # States. A search of this size does not wait behind large ones.
RESTING_AFTER = 10  # Seconds: longer than a page waits after "busy".


@dataclass(eq=False)
class Claim:
    """The states of one run, or of one question while it is being answered."""

    client: Client
    states: int = 0
    in_use: bool = False
    last_large_pull: float = field(default_factory=monotonic)
    """A run that has long been asked only for single steps, or for nothing, is resting."""
    on_release: Callable[[], None] | None = None
    """Only a run has this: it outlives a request, so it must be told to let go."""

    @property
    def resting(self) -> bool:
        return not self.in_use and monotonic() - self.last_large_pull > RESTING_AFTER


def _total(claims: Iterable[Claim]) -> int:
    return sum(claim.states for claim in claims)


class Claims:
    def __init__(self, most_states: int, most_runs: int, full: int = FULL_BUDGET.states) -> None:
        self._most_states, self._most_runs, self._full = most_states, most_runs, full
        self._all: dict[Claim, None] = {}  # A set that keeps its order.

    def __contains__(self, claim: Claim) -> bool:
        return claim in self._all

    @property
    def states(self) -> int:
        return _total(self._all)

    @property
    def runs(self) -> list[Claim]:
        return [claim for claim in self._all if claim.on_release]

    def enter(self, claim: Claim) -> None:
        if claim.on_release and len(runs := self.runs) >= self._most_runs:
            # Only a teacher takes the place of a run that somebody is waiting on.
            spare = [run for run in self._giving_way(claim, runs) if claim.client.teacher or not run.in_use]
            if not spare:
                raise busy()
            self.release(spare[0])
        self._all[claim] = None

    def release(self, claim: Claim) -> None:
        """Work that is using it stops at its next breath."""
        self._all.pop(claim, None)
        if on_release := claim.on_release:
            claim.on_release = None
            on_release()

    def lets_grow(self, claim: Claim) -> bool:
        """Resting runs are evicted if they are in the way."""
        # A run that was evicted must not evict another only to get back to where it was.
        if claim.states <= SMALL and (not claim.on_release or self.states + SMALL <= self._most_states):
            return True
        own = [each for each in self._all if each.client is claim.client]
        if not self._is_safe(claim, own, 3 * self._full):
            return False
        rivals = [each for each in self._all if each.client.teacher >= claim.client.teacher]
        if self._is_safe(claim, rivals, self._most_states):
            return True
        resting = [each for each in self._giving_way(claim, rivals) if each.resting]
        spared = set(rivals).difference(resting)
        if not self._is_safe(claim, [each for each in rivals if each in spared], self._most_states):
            return False
        # Small runs last: evicting them gains little, and a class has many.
        for other in sorted(resting, key=lambda each: each.states <= SMALL):
            rivals.remove(other)
            self.release(other)
            if self._is_safe(claim, rivals, self._most_states):
                break
        return True

    def trim(self, claim: Claim) -> None:
        """Make up for what this claim has grown by."""
        over = self.states - self._most_states
        if over > 0:
            for other in self._giving_way(claim, list(self._all)):
                if other.states:
                    over -= other.states
                    self.release(other)
                if over <= 0:
                    return

    def _is_safe(self, claim: Claim, among: list[Claim], most: int) -> bool:
        peers = [each for each in among if each.client.teacher == claim.client.teacher]
        largest = max(peers, key=lambda each: each.states, default=claim)
        if claim is largest:  # Its peers will be trimmed to fit, but a teacher's states stay.
            return _total(among) - _total(peers) + claim.states < most
        return _total(among) - largest.states + self._full <= most

    def _giving_way(self, claim: Claim, among: list[Claim]) -> list[Claim]:
        """Those that this claim may evict, the least missed first."""
        return sorted(
            (each for each in among if each is not claim and each.client.teacher <= claim.client.teacher),
            key=lambda each: (
                each.client.teacher,
                not each.resting,
                each.in_use and each.states <= SMALL,  # Somebody's move or step.
                each.last_large_pull if each.resting else each.states,
            ),
        )
