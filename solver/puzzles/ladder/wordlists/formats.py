"""The two forms of a word list: words and nothing else, or one entry a line with its notes."""

import csv
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import islice

from solver.files.formats import Alternative, Fit, Format, Options, Parsed
from solver.puzzles.ladder.wordlists.gather import Spellings, Tally, gather
from solver.puzzles.ladder.wordlists.layout import (
    ENOUGH,
    HEADINGS,
    QUOTES,
    SECTION,
    WORD,
    WORD_HEADINGS,
    Kind,
    Line,
    is_bare,
    look_at,
    split_entry,
)
from solver.puzzles.ladder.wordlists.letters import is_turkish, tidy
from solver.puzzles.ladder.wordlists.text import lines_of
from solver.runtime.pace import paced
from solver.text import excerpt, say, say_n, series

SAMPLE = 1000  # Lines that are enough to tell a layout by.
_SMALL_WORDS = {"a", "an", "the", "to", "of", "not", "or"}
_STOPS = ".。!！?？"
_NO_ENTRY = re.compile(r'"?(?:Totals?|-)"?[\t;,]')  # In a table: its last row, or a row of units.


class Body:
    """The lines under a list's title, and what they are like."""

    def __init__(self, text: str, skipped: int, header: str, options: Options) -> None:
        self._text, self._skipped, self.options = text, skipped, options
        self.spell = partial(tidy, turkish=is_turkish(text))
        self.lone, self.stopped = 0, 0
        self.lengths: Counter[int] = Counter()
        """Of the lone words."""
        self.sample: list[Line] = []
        """Lines that are more than a word."""
        for written in self.lines():
            if is_bare(written) or (line := look_at(written)).kind is Kind.LONE:
                self.lone += 1
                if self.lone <= SAMPLE:
                    self.stopped += written[-1] in _STOPS
                    self.lengths[len(written)] += 1
            else:
                self.sample.append(line)
                if len(self.sample) == SAMPLE:
                    break
        self.size = self.lone + len(self.sample)
        self.kinds = Counter(line.kind for line in self.sample)
        self.is_prose = 2 * sum(len(line.entry) > 1 for line in self.sample) >= self.size
        """Whether notes follow their words with nothing between."""
        self._separator = next((mark for mark in "\t;," if mark in header), ",")
        cells = [cell.strip().lower() for cell in self.cells(header)]
        self.is_table = not HEADINGS.isdisjoint(cells) and len(list(filter(None, cells))) > 1
        self.column = next((at for at, cell in enumerate(cells) if cell in WORD_HEADINGS), None)
        self.has_header = bool(header)

    def lines(self) -> Iterator[str]:
        return islice(lines_of(self._text), self._skipped, None)

    def cells(self, line: str) -> list[str]:
        return next(csv.reader([line[: 10 * ENOUGH]], delimiter=self._separator))

    def lone_word(self, word: str) -> str:
        """A dictionary's “etc.” keeps its stop, unless most of the lines end in one."""
        return _unstopped(word) if 2 * self.stopped >= min(self.lone, SAMPLE) else word


def _unstopped(word: str) -> str:
    return bare if "." not in (bare := word.rstrip(_STOPS)) and bare else word


def every_word(text: str) -> Iterator[str]:
    return filter(None, (found[0].strip(QUOTES) for found in paced(WORD.finditer(text))))


def _notes_fit(body: Body) -> Fit:
    """Against the other form, which is always LIKELY. So where this is too, the person is asked."""
    sample, kinds = body.sample, body.kinds
    if not sample or (body.size == 1 and not body.has_header):
        return Fit.NO
    if body.is_table:
        return Fit.PLAIN
    if not body.lone and len(sample) > 1 and len({tuple(line.entry) for line in sample}) == 1:
        return Fit.POSSIBLE  # Week 1: hot dot dog
    # Beside entries with notes, a pair of words is one more. A longer row is not.
    pairs = sum(line.kind is Kind.ROW and len(line.words) == 2 for line in sample)
    if 2 * kinds[Kind.NOTED] >= len(sample) - pairs and 5 * kinds[Kind.NOTED] >= len(sample):
        return Fit.LIKELY if 3 * (kinds[Kind.ROW] - pairs) >= len(sample) else Fit.PLAIN
    if 2 * kinds[Kind.ROW] >= len(sample):
        # Where every line has cells, and some hold phrases, the cells are not all words of the list.
        in_cells = not body.lone and len(sample) > 2 and all(line.entry != line.words for line in sample)
        return Fit.LIKELY if in_cells and kinds[Kind.LOOSE] else Fit.POSSIBLE
    # Among lone words, they are phrases. With small words in them, they are definitions.
    defined = sum(not _SMALL_WORDS.isdisjoint(line.words[1:]) for line in sample)
    if body.lone > 2 * len(sample) or (body.is_prose and 2 * defined > len(sample)):
        return Fit.PLAIN
    return Fit.LIKELY if defined else Fit.POSSIBLE


def _read_all(body: Body) -> Parsed[Spellings]:
    def words() -> Iterator[str]:
        for line in body.lines():
            if is_bare(line):
                yield line
            else:
                yield from map(body.lone_word if WORD.fullmatch(line) else _unstopped, every_word(line))

    return Parsed(gather(words(), body.spell))


class _Headwords:
    """The first word of each line, with a record of the lines that had a phrase in its place."""

    def __init__(self, body: Body) -> None:
        self.body = body
        self.phrases: dict[bool, Tally] = {True: Tally(), False: Tally()}
        """By whether the first word was taken."""

    def __iter__(self) -> Iterator[str]:
        body = self.body
        for line in body.lines():
            if body.is_table and _NO_ENTRY.match(line):
                continue
            if body.is_table and body.column is not None:
                line = "".join(body.cells(line)[body.column : body.column + 1])
            if is_bare(line):
                yield line
            elif (entry := split_entry(line)[0]) and not SECTION.fullmatch(line) and self._takes(entry):
                yield body.lone_word(line) if entry == [line] else _unstopped(entry[0])

    def _takes(self, entry: Sequence[str]) -> bool:
        """Neither half of “ice cream” is an entry. But “ward tricky spelling”, among fours, has a note."""
        body = self.body
        if len(entry) == 1 or body.is_prose:
            return True
        has_note = len(entry) > 2 and 2 * body.lengths[len(entry[0])] > body.lengths.total()
        taken = body.options.get("phrases", "first" if has_note else "skip") == "first"
        self.phrases[taken].add(" ".join(entry))
        return taken


def _read_first(body: Body) -> Parsed[Spellings]:
    headwords = _Headwords(body)
    words = gather(headwords, body.spell)
    alternatives = []
    if left := headwords.phrases[False]:
        said = say_n(
            "Left out {n} phrase: {such}.",
            "Left out {n} phrases, such as {such}.",
            left.count,
            such=left.such,
        )
        alternatives.append(Alternative(said, say("Take the first word of each"), {"phrases": "first"}))
    if cut := headwords.phrases[True]:
        said = say("Took only the first word of {such}.", such=cut.such)
        alternatives.append(Alternative(said, say("Leave phrases out"), {"phrases": "skip"}))
    rows = [" ".join(line.words) for line in body.sample if line.kind is Kind.ROW and not body.is_table]
    notes = [say("Took only the first word of {such}.", such=series(map(excerpt, rows[:3])))] if rows else []
    return Parsed(words, notes, alternatives)


FORMATS: Sequence[Format[Body, Spellings]] = (
    Format("first", say("one word a line, with notes"), _notes_fit, _read_first),
    Format("all", say("words and nothing else"), lambda _: Fit.LIKELY, _read_all),
)
