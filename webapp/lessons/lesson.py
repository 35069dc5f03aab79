"""What a lesson is: slides, each a few presses of a clicker, and the figures that they state."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from solver import build, replay
from solver.text import Text

Address = dict[str, str]
Value = int | str


@dataclass(frozen=True)
class Figure:
    """A fact that a lesson states, with what a test needs to find it again by searching."""

    value: Value
    what: str
    puzzle: str = ""
    algorithm: str = "bfs"
    step: int | None = None
    moves: str | None = None
    index: int | None = None
    of: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class Press:
    """What the class sees after one press: a sentence, and changes to the slide's address."""

    says: str
    at: dict[str, Value] = field(default_factory=dict)
    answers: bool = False
    """Whether the page shows what it usually keeps back, such as the best possible cost."""


@dataclass(frozen=True)
class Option:
    value: Value
    says: str = "{value}"
    reply: str = ""
    """For the notes: why a class may choose this wrong answer, and what to say."""


@dataclass(frozen=True)
class Slide:
    title: str
    seconds: int
    puzzle: str
    at: dict[str, Value]
    panels: list[str]
    says: str
    script: str
    presses: list[Press]
    options: list[Option]
    answer: str = ""
    """The figure that settles a prediction. The first press reveals it."""
    nearest: bool = False
    """Whether the options are round numbers, of which the nearest is right."""
    whole: bool = False
    """Whether the map stands back to show all of the search."""
    hands_on: bool = False
    """Whether the class plays here, so that their moves are part of the script."""

    @property
    def beats(self) -> list[Press]:
        """The slide as it opens, and then after each press."""
        return [Press(self.says), *self.presses]


@dataclass(frozen=True)
class Lesson:
    name: str
    number: int
    title: str
    idea: str
    aims: list[str]
    before: str
    afterwards: str
    puzzles: dict[str, Address]
    figures: dict[str, Figure]
    slides: list[Slide]

    @property
    def kind(self) -> str:
        """The name of the puzzle that it opens with."""
        return self.puzzles[self.slides[0].puzzle]["puzzle"]

    @property
    def minutes(self) -> int:
        return round(sum(slide.seconds for slide in self.slides) / 60)

    @property
    def values(self) -> dict[str, Value]:
        return {name: figure.value for name, figure in self.figures.items()}

    def text(self, english: str) -> Text:
        return Text(english, self.values)

    def label(self, option: Option) -> Text:
        return Text(option.says, {**self.values, "value": option.value})

    def right(self, slide: Slide) -> Option:
        """The data never names the right option: it is the one that agrees with a checked figure."""
        truth = self.figures[slide.answer].value
        if slide.nearest:
            return min(slide.options, key=lambda option: abs(int(option.value) - int(truth)))
        [option] = [option for option in slide.options if option.value == truth]
        return option

    def addresses(self, slide: Slide) -> Iterator[Address]:
        """One for each beat, spelled as the page spells it, so that it can tell when the teacher strays."""
        given = self.puzzles[slide.puzzle]
        puzzle = build(given["puzzle"], given)
        at = slide.at
        for beat in slide.beats:
            if beat.at:
                at = {**at, "tried": "", **beat.at}
            view = {key: str(value).format_map(self.values) for key, value in at.items() if value != ""}
            if "moves" in view:
                view["moves"] = ",".join(replay(puzzle, view["moves"]).moves)
            yield {"puzzle": puzzle.name, **puzzle.parameters, **view}

    def sentences(self) -> Iterator[str]:
        yield from (self.title, self.idea, *self.aims, self.before, self.afterwards)
        for slide in self.slides:
            yield from (slide.title, *(beat.says for beat in slide.beats), slide.script)
            yield from (option.says for option in slide.options if option.says != Option.says)
            yield from (option.reply for option in slide.options if option.reply)
