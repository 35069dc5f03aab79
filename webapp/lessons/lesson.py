"""What a lesson is: slides, each a few presses of a clicker, and the figures that they state."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from gettext import NullTranslations
from string import ascii_uppercase
from typing import Any

from solver.files.store import StoredInput
from solver.text import ENGLISH, Text, series

Address = dict[str, str]
Value = int | str
Values = Mapping[str, Value]

LONGEST_SERIES = 50


@dataclass(frozen=True)
class Figure:
    """A fact that a lesson states, with what a test needs to find it again by searching."""

    value: Value
    what: str
    puzzle: str
    algorithm: str
    step: int | None
    moves: str | None
    index: int | None
    of: list[str]
    options: dict[str, str]
    """Of the search: its convention, estimate and so on."""


@dataclass(frozen=True)
class Frame:
    """What the class sees as a slide opens, or after one more press."""

    says: str
    address: Address
    """Spelled as the page spells it, so that the page can tell when the teacher strays."""
    panels: list[str]
    """Empty for all of them."""
    answers: bool
    """Whether the page shows what it usually keeps back, such as the best possible cost."""


@dataclass(frozen=True)
class Option:
    value: Value
    says: str = "{value}"
    reply: str = ""
    """Why this answer is wrong, said to whoever chose it."""


@dataclass(frozen=True)
class Slide:
    id: str
    """Unique in its lesson, and the same wherever the slide is moved to. Votes are kept under it."""
    title: str
    seconds: int
    script: str
    frames: list[Frame]
    options: list[Option]
    right: Option | None
    """The option that agrees with `answer`. The first press reveals it."""
    answer: str
    """The name of the figure that settles a prediction, or the right value itself."""
    nearest: bool
    """Whether the options are round numbers, of which the nearest is right."""
    whole: bool
    """Whether the map stands back to show all of the search."""
    hands_on: bool
    """Whether the class plays here, so that their moves are part of the script."""
    task: str
    """The kind of task that its first frame sets, if it sets one."""
    own: bool
    """Whether, in an assignment, each student's task has an instance of their own."""
    marks: int
    """What its task or prediction is worth in an assignment."""
    optional: bool
    """Whether somebody alone may finish the lesson without it."""

    @property
    def asks(self) -> bool:
        return bool(self.task or self.options)


def _shown(value: Value) -> Value | Text:
    """A list gets the commas of the reader's language."""
    items = str(value).split(", ")
    return series(items) if 1 < len(items) <= LONGEST_SERIES else value


class _AsWritten(Text):
    """A teacher's sentence, even if it happens to be one of Frontier's own."""

    def render(self, catalogue: NullTranslations = ENGLISH) -> str:
        return super().render()


@dataclass(frozen=True)
class Lesson:
    name: str
    number: int
    """Its place in the order of teaching, or 0 if it claims none."""
    title: str
    idea: str
    suits: str
    """Whom it is for."""
    aims: list[str]
    before: str
    afterwards: str
    puzzles: dict[str, Address]
    figures: dict[str, Figure]
    slides: list[Slide]
    files: dict[str, StoredInput[Any]] = field(compare=False)
    """Its inputs that are too long for a link, by hash. The server cannot forget them while it has this."""
    translated: bool = False
    assignment: str = ""
    """`homework`, or `practice` if verdicts may be shown before it is handed in. Empty in a plain lesson."""
    keyless: bool = False
    """Whether it is the students' copy of homework, whose predictions have no right option."""

    @property
    def kind(self) -> str:
        """The name of the puzzle that it opens with."""
        return self.slides[0].frames[0].address["puzzle"]

    @property
    def minutes(self) -> int:
        return max(1, round(sum(slide.seconds for slide in self.slides) / 60))

    @property
    def values(self) -> dict[str, Value]:
        return {name: figure.value for name, figure in self.figures.items()}

    def text(self, english: str, **more: Value) -> Text:
        values = {**self.values, **more}
        kind = Text if self.translated else _AsWritten
        return kind(english, {name: _shown(value) for name, value in values.items() if name in english})

    def label(self, option: Option) -> Text:
        return self.text(option.says, value=option.value)

    def letters(self, slide: Slide) -> list[str]:
        """What the options are called: letters, unless they could be taken for a vertex's name."""
        if any(re.search(r"\b[A-Z]\b", str(self.label(option))) for option in slide.options):
            return [str(number) for number in range(1, len(slide.options) + 1)]
        return list(ascii_uppercase[: len(slide.options)])

    def sentences(self) -> Iterator[str]:
        yield from filter(None, (self.title, self.idea, self.suits, *self.aims, self.before, self.afterwards))
        for slide in self.slides:
            yield from filter(None, (slide.title, *(frame.says for frame in slide.frames), slide.script))
            yield from (option.says for option in slide.options if option.says != Option.says)
            yield from (option.reply for option in slide.options if option.reply)
