"""From words as they are written to a list's different words, within its limits."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field

from solver.puzzles.ladder.wordlists.letters import LONGEST_ENTRY
from solver.puzzles.ladder.wordlists.text import blocks
from solver.runtime.pace import paced
from solver.text import BadInput, Text, excerpt, series

MOST_WORDS = 500_000

_HEAD = re.compile(r"^[\d.) ]*([^\W\d_]+)(?= *[\[(/=:,;.\t\r\d-]| *$)", re.MULTILINE)


@dataclass
class Tally:
    """How many there were of something, and the first few."""

    count: int = 0
    first: list[str] = field(default_factory=list)

    def __bool__(self) -> bool:
        return self.count > 0

    def add(self, example: str) -> None:
        self.count += 1
        if len(self.first) < 3:
            self.first.append(excerpt(example))

    @property
    def such(self) -> Text:
        return series(self.first)


Spellings = dict[str, str]
"""In the file's order. A word that only ever begins with a capital has that spelling, and others ""."""


def _too_many() -> BadInput:
    return BadInput(
        "list-too-large", "{field}: a list can have at most {most} words.", field="words", most=MOST_WORDS
    )


def refuse_too_many(text: str, title: str) -> None:
    """By the words that plainly begin its lines, which takes a fraction of the time of reading it."""
    if text.count("\n") >= MOST_WORDS:
        heads: set[str] = set()
        in_title = set(_HEAD.findall(title.lower()))
        for block in blocks(text):
            heads.update(_HEAD.findall(block.lower()))
            if len(heads) - len(in_title) > MOST_WORDS:
                raise _too_many()


def gather(found: Iterable[str], spell: Callable[[str], str]) -> Spellings:
    words: Spellings = {}
    for written in paced(found):
        if word := written if written.islower() and written.isascii() else spell(written):  # Most need none.
            if not written[0].isupper():
                words[word] = ""
            elif word not in words:
                words[word] = written
        if len(word) > LONGEST_ENTRY:
            raise BadInput(
                "bad-list",
                "{field}: “{typed}” is too long to be a word. Put each word on a line of its own.",
                field="words",
                typed=excerpt(word),
            )
        if len(words) > MOST_WORDS:
            raise _too_many()
    if not words:
        raise BadInput("empty-list", "{field}: there are no words in this list.", field="words")
    return words
