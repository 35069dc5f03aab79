"""The searches that one page has under way. Any of them can be thrown away and made again."""

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from dataclasses import dataclass

from solver import BadInput
from webapp.events.recording import Recording

SLOTS = 2  # Compare shows two searches at once.


@dataclass
class Run:
    number: int
    recording: Recording | None = None
    in_use: bool = False

    def admitted(self, until: int) -> AbstractContextManager[None]:
        """Around the work of searching as far as this step."""
        return nullcontext()

    def wait(self) -> None:
        """Until it is not in use. Where requests are answered one at a time, it never is."""

    def keep(self, recording: Recording) -> None:
        self.recording = recording

    def free(self) -> None:
        self.recording = None


def _replaced() -> BadInput:
    return BadInput("replaced", "A newer search has replaced this one.")


class Runs:
    """A page numbers its runs upward, so a message that was overtaken can be told from a new one."""

    new_run = Run

    def __init__(self) -> None:
        self.slots = [self.new_run(0) for _ in range(SLOTS)]

    @contextmanager
    def using(
        self, slot: int, number: int, have: int, want: int, begin: Callable[[], Recording]
    ) -> Iterator[Recording]:
        """The run's recording, no further on than `have`. It is freed when it ends or fails."""
        self.drop(slot, number - 1)
        run = self.slots[slot]
        if run.number != number:
            raise _replaced()
        if run.in_use:
            raise BadInput("busy", "This search is still working on the last request.")
        if run.recording and run.recording.expanded > have:
            run.free()
        with run.admitted(have + want):
            run.in_use = True
            try:
                recording = run.recording or begin()
                run.keep(recording)
                yield recording
            except BaseException as error:
                run.free()
                if isinstance(error, BadInput) and error.code == "busy" and run is not self.slots[slot]:
                    raise _replaced() from None
                raise
            finally:
                run.in_use = False
        if recording.search.outcome:
            run.free()

    def end_of_batch(self, slot: int, number: int, start: int) -> int | None:
        """Where the batch from `start` ends, once it is made; or None if that is not the run's latest."""
        self.slots[slot].wait()
        run = self.slots[slot]
        recording = run.recording if run.number == number else None
        return recording.expanded if recording and recording.latest_batch == start else None

    def drop(self, slot: int, number: int) -> None:
        """End this run and all before it, even if their first pull has yet to arrive."""
        if self.slots[slot].number <= number:
            self.slots[slot].free()
            self.slots[slot] = self.new_run(number + 1)

    def close(self) -> None:
        for slot in range(SLOTS):
            self.drop(slot, 2**53)
