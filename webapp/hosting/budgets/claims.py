"""Who holds how many states, who may hold more, and who must give way.

Nobody knows how large a search will grow. So room is kept for the largest one to reach its limit, and the
others share the rest or wait as they are. The largest always ends and frees its states, so searches never
evict one another in a circle.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from itertools import accumulate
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


def _giving_way(claim: Claim, among: list[Claim], favoured: set[Claim]) -> list[Claim]:
    """Those that this claim may evict, the least missed first."""
    return sorted(
        (each for each in among if each is not claim and (claim in favoured or each not in favoured)),
        key=lambda each: (
            each in favoured,
            not each.resting,
            each.in_use and each.states <= SMALL,  # Somebody's move or step.
            each.last_large_pull if each.resting else each.states,
        ),
    )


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
            favoured = self._favoured([*self._all, claim])
            # Only a favoured run takes the place of one that somebody is waiting on.
            spare = [run for run in _giving_way(claim, runs, favoured) if claim in favoured or not run.in_use]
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
        favoured = self._favoured(list(self._all))

        def is_safe(among: list[Claim], most: int) -> bool:
            peers = [each for each in among if (each in favoured) == (claim in favoured)]
            largest = max(peers, key=lambda each: each.states, default=claim)
            if claim is largest:  # Its peers will be trimmed to fit, but favoured states stay.
                return _total(among) - _total(peers) + claim.states < most
            return _total(among) - largest.states + self._full <= most

        if not is_safe([each for each in self._all if each.client is claim.client], 3 * self._full):
            return False
        rivals = [each for each in self._all if each in favoured or claim not in favoured]
        if is_safe(rivals, self._most_states):
            return True
        resting = [each for each in _giving_way(claim, rivals, favoured) if each.resting]
        spared = set(rivals).difference(resting)
        if not is_safe([each for each in rivals if each in spared], self._most_states):
            return False
        # Small runs last: evicting them gains little, and a class has many.
        for other in sorted(resting, key=lambda each: each.states <= SMALL):
            rivals.remove(other)
            self.release(other)
            if is_safe(rivals, self._most_states):
                break
        return True

    def trim(self, claim: Claim) -> None:
        """Make up for what this claim has grown by."""
        over = self.states - self._most_states
        if over > 0:
            for other in _giving_way(claim, list(self._all), self._favoured(list(self._all))):
                if other.states:
                    over -= other.states
                    self.release(other)
                if over <= 0:
                    return

    def _favoured(self, among: list[Claim]) -> set[Claim]:
        """Teachers' claims. Anybody can open a room, so all who lead one share a portion: half the runs,
        the earliest first, and the states of one full search, the smallest first."""
        leaders = [each for each in among if each.client.leading and not each.client.local]
        late = set([each for each in leaders if each.on_release][self._most_runs // 2 :])
        early = sorted((each for each in leaders if each not in late), key=lambda each: each.states)
        totals = accumulate(each.states for each in early)
        within = {each for each, total in zip(early, totals, strict=True) if total <= self._full}
        return within | {each for each in among if each.client.local}
