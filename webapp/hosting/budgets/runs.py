"""A page's searches on a shared server, where each has a claim on memory and is freed when it idles."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from time import monotonic
from typing import Any

import gevent
from gevent.lock import Semaphore

from webapp.events.recording import Recording
from webapp.events.runs import Run, Runs
from webapp.hosting.budgets import budgets, current_work
from webapp.hosting.budgets.claims import Claim
from webapp.hosting.budgets.client import busy

IDLE_SECONDS = 120
SMALL_PULL = 200  # Expansions. A pull for no more than this is somebody stepping or reading, and never waits.


@dataclass
class _BudgetedRun(Run):
    claim: Claim | None = None
    expiry: "gevent.Greenlet[..., Any] | None" = None
    lock: Semaphore = field(default_factory=Semaphore)

    @contextmanager
    def admitted(self, until: int) -> Iterator[None]:
        claim = self._charge(until)
        claim.in_use = True
        try:
            with self.lock:
                yield
        finally:
            claim.in_use = False
            current_work().leave_run()

    def wait(self) -> None:
        if self.in_use:
            self.lock.wait()
            current_work().wait_for_turn()

    def free(self) -> None:
        if self.claim:
            budgets().claims.release(self.claim)

    def _charge(self, until: int) -> Claim:
        """Charge the current work to this run, or refuse it while the run has nothing to lose."""
        work = current_work()
        if not self.claim:
            claim = Claim(work.client, on_release=self._forget)
            work.claims.enter(claim)
            self.claim = claim
        claim = work.claim = self.claim
        self._cancel_expiry()
        self.expiry = gevent.spawn_later(IDLE_SECONDS, work.claims.release, claim)
        if until - (self.recording.expanded if self.recording else 0) > SMALL_PULL:
            claim.last_large_pull = monotonic()
            if not work.may_grow():
                raise busy()
        work.claims.trim(claim)
        return claim

    def keep(self, recording: Recording) -> None:
        if self.claim:  # It may have been evicted while the search was being set up.
            super().keep(recording)

    def _forget(self) -> None:
        self.recording = self.claim = None
        self._cancel_expiry()

    def _cancel_expiry(self) -> None:
        if self.expiry:
            self.expiry.kill(block=False)
            self.expiry = None


class BudgetedRuns(Runs):
    new_run = _BudgetedRun
