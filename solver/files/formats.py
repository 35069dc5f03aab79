"""How a file is read: each form that it might have says how well it fits, and `choose` judges.

The best fit answers, and the lesser are offered. If several fit best and differ, the person is asked.
If the best fit cannot read the file, its complaint stands: a worse fit would only misread it.
"""

import operator
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from enum import IntEnum
from typing import Generic, TypeVar

from solver.text import BadInput, Text, not_one_of, say

Source = TypeVar("Source")
Thing = TypeVar("Thing")

Options = Mapping[str, str]
"""How to read a file. What they leave open, the reader decides."""

FORMAT = say("How to read the file, where there is more than one way.")
"""The help for the option `format`."""

_NOT_THE_FORMAT = "busy", "gone"
_WHICH = say("This can be read in more than one way. Which is meant?")


class Fit(IntEnum):
    NO = 0
    POSSIBLE = 1
    """The file could be read so. It is, if nothing fits better."""
    LIKELY = 2
    PLAIN = 3
    """The file says so itself: by a keyword, by headings, or by counts that add up."""


@dataclass(frozen=True)
class Alternative:
    """What a reader decided, where the file's author may have meant something else."""

    taken: Text
    offer: Text
    options: Options
    """Read it again with these to take the offer."""


@dataclass(frozen=True)
class Parsed(Generic[Thing]):
    """What was read, with every line and column accounted for."""

    thing: Thing
    notes: Sequence[Text] = ()
    """What was taken as the cost, the direction or the walls, and whatever was left out."""
    alternatives: Sequence[Alternative] = ()

    def after(self, summary: Text) -> Text:
        """The summary, and then the notes."""
        for note in self.notes:
            summary = say("{summary} {note}", summary=summary, note=note)
        return summary


@dataclass(frozen=True)
class Format(Generic[Source, Thing]):
    name: str
    """As `--format` takes it."""
    title: Text
    """It ends the sentence “Read it as …”."""
    fit: Callable[[Source], Fit]
    """A quick look. A form that fits at all is offered unread, so say NO where it would change nothing."""
    read: Callable[[Source], Parsed[Thing]]
    """Raises BadInput at whatever it cannot account for."""

    @property
    def offer(self) -> Text:
        return say("Read it as {form}", form=self.title)


class Question(BadInput):
    """There is no answer until the person takes one of the `choices`."""

    def __init__(self, choices: Sequence[tuple[Text, Options]], asks: Text = _WHICH) -> None:
        super().__init__("which-format", asks.english, **asks.values)
        self.choices = choices
        """What each button says, and the options to read it again with."""


def choose(
    forms: Iterable[Format[Source, Thing]],
    source: Source,
    name: str = "",
    same: Callable[[Thing, Thing], bool] = operator.eq,
) -> Parsed[Thing]:
    """Read `source` in the form with this `name`, or else in the one that fits best."""
    fits = [(form, form.fit(source)) for form in forms]
    fitting = [form for form, fit in fits if fit]
    if name:
        chosen = _named([form for form, _ in fits], name)
        account = chosen.read(source)
    elif fitting:
        best = max(fit for _, fit in fits)
        chosen, account = _agreed([form for form, fit in fits if fit == best], source, same)
        fitting = [form for form, fit in fits if Fit.NO < fit < best]
    else:
        raise BadInput("no-format", "This is in none of the formats that Frontier reads.")
    taken = say("It is read as {form}.", form=chosen.title)
    offers = [Alternative(taken, form.offer, {"format": form.name}) for form in fitting if form is not chosen]
    return replace(account, alternatives=[*offers, *account.alternatives])


def _named(forms: Sequence[Format[Source, Thing]], name: str) -> Format[Source, Thing]:
    for form in forms:
        if form.name.casefold() == name.strip().casefold():
            return form
    raise not_one_of("unknown-format", "format", name, (form.name for form in forms))


def _agreed(
    forms: Sequence[Format[Source, Thing]], source: Source, same: Callable[[Thing, Thing], bool]
) -> tuple[Format[Source, Thing], Parsed[Thing]]:
    """The one reading that these forms give, leaving out those that cannot read it."""
    readings: list[tuple[Format[Source, Thing], Parsed[Thing]]] = []
    refusals = []
    for form in forms:
        try:
            account = form.read(source)
        except BadInput as error:
            # Another form must not answer just because this one came to a limit, or has a question.
            if (
                error.code in _NOT_THE_FORMAT
                or error.code.endswith("too-large")
                or isinstance(error, Question)
            ):
                raise
            refusals.append(error)
            continue
        if not any(same(account.thing, other.thing) for _, other in readings):
            readings.append((form, account))
    if not readings:
        raise refusals[0]
    if len(readings) > 1:
        raise Question([(form.offer, {"format": form.name}) for form, _ in readings])
    return readings[0]
