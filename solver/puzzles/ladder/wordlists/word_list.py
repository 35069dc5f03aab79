"""A word list, and the name that an address knows it by."""

import heapq
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence, Set
from functools import partial
from importlib.resources import files
from itertools import islice

from solver.files.formats import Options
from solver.files.store import Shelf, is_hash
from solver.puzzles.ladder.wordlists.index import Index
from solver.puzzles.ladder.wordlists.letters import count_letters, is_turkish, lower, tidy, unmarked
from solver.puzzles.ladder.wordlists.reader import FIRST_RELEASE, IN_LINK, OPTIONS, read_list
from solver.runtime.cache import SharedCache, shared
from solver.runtime.pace import breathe
from solver.text import excerpt, say, say_n, series
from solver.uploads import Reading, Upload

CLASSIC = "hot dot dog lot log cog"
SHOWN = 5  # Words that are enough to see whether a list was read as it was meant.


_shelf: "Shelf[WordList]" = Shelf("words")


def _batches(words: Iterable[str], size: int) -> Iterator[list[str]]:
    """Half a million words at one go would hold up everybody else."""
    rest = iter(words)
    while batch := list(islice(rest, size)):
        yield batch
        breathe()


def _index(by_length: Mapping[int, Sequence[str]], length: int) -> Index:
    return Index(by_length.get(length, ()), length)


class WordList:
    def __init__(self, words: Set[str], name: str | None = None) -> None:
        self.words = words
        self._by_length: dict[int, list[str]] = defaultdict(list)
        self._index = SharedCache(partial(_index, self._by_length), {})
        pieces: list[str] = []
        for batch in _batches(heapq.merge(*map(sorted, _batches(words, 10_000))), 1000):
            pieces.append("," * bool(pieces) + ",".join(batch))
            length_of = len if pieces[-1].isascii() else count_letters
            for word in batch:
                self._by_length[length_of(word)].append(word)
        self.text = text = "".join(pieces)
        self.turkish = is_turkish(text)
        self.bulk = 130 * len(words) + 5 * len(text)  # In bytes, with its index.
        reference = name or _shelf.name(text)
        is_lone = len(words) == 1 and reference == text  # With a comma, it is never taken for a name.
        self.reference = reference + "," * is_lone
        """Its `words` parameter: a name, the words themselves, or a hash if they do not fit in a link."""

    def of_length(self, length: int) -> Sequence[str]:
        """In sorted order."""
        return self._by_length.get(length, ())

    def neighbours(self, word: str) -> list[str]:
        """The listed words that are one letter away, in sorted order."""
        return self._index(count_letters(word)).neighbours(word)

    def spell(self, typed: str) -> str:
        """The word as this list would write it. KIZ is kız in a Turkish list, unless only kiz is listed."""
        likely = tidy(unmarked(typed), self.turkish)
        spellings = typed, likely, tidy(unmarked(typed), not self.turkish), lower(typed)
        return next((word for word in spellings if word in self.words), likely)


@shared({})
def built_in(name: str) -> WordList:
    """`classic`, or a file of solver/data, such as `english`, or `common` for its everyday words."""
    text = CLASSIC if name == "classic" else (files("solver") / "data" / f"{name}.txt").read_text("utf-8")
    return WordList(frozenset(text.split()), name)


def _kept(words: Set[str]) -> WordList:
    found = WordList(words)
    return _shelf.keep(found.text, found, found.bulk)


def keep_list(source: bytes | str) -> WordList:
    """Read a list, and keep it for a while so that its reference finds it."""
    return _kept(read_list(source, {}).thing)


def find_list(reference: str) -> WordList:
    """The list that a `words` parameter means. It is never a path, and it has no notes and no title."""
    if reference in UPLOAD.built_in:
        return built_in(reference)
    return _shelf.find(reference) if is_hash(reference) else _kept(read_list(reference, IN_LINK).thing)


def _read(data: bytes, options: Options) -> Reading:
    account = read_list(data, options)
    size = len(account.thing)
    summary = say_n("Read {n} word.", "Read {n} words.", size)
    if account.alternatives or account.notes:
        first = series(map(excerpt, islice(account.thing, SHOWN)))
        summary = say("{count} It begins: {words}.", count=summary, words=first)
    return Reading(_kept(account.thing).reference, size, account.after(summary), account.alternatives)


UPLOAD = Upload(
    _read,
    formats=say("One word a line, or with commas or spaces between, or a JSON array. Any language."),
    call=lambda reference: (
        say("English")
        if reference == "english"
        else say_n("This {n} word", "These {n} words", len(find_list(reference).words))
    ),
    built_in=("english", "classic"),
    flag="words",
    options=OPTIONS,
    former=(FIRST_RELEASE, IN_LINK),
)
