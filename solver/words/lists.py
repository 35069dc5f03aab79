"""A word list, the name that an address knows it by, and the ladder graph that it implies."""

import hashlib
from collections import defaultdict
from collections.abc import Iterator
from functools import cache, cached_property
from importlib.resources import files
from urllib.parse import quote

from cachetools import LRUCache

from solver.pace import breathe
from solver.text import BadInput
from solver.words.reader import LARGEST_FILE, MOST_WORDS, read_words

CLASSIC = "hot dot dog lot log cog"
HASH = "sha256:"
LONGEST_IN_LINK = 1500  # Characters of an address: well inside what servers and chat programs pass on.

Buckets = dict[str, list[list[str]]]


def differences(a: str, b: str) -> int:
    return sum(x != y for x, y in zip(a, b, strict=True))


def _in_order(words: frozenset[str]) -> Iterator[str]:
    """Sorted a pile at a time: one sort of half a million words would hold up everybody else."""
    piles = defaultdict(list)
    for count, word in enumerate(words):
        piles[word[:1]].append(word)
        if not count % 1000:
            breathe()
    for initial in sorted(piles):
        breathe()
        yield from sorted(piles[initial])


class WordList:
    def __init__(self, words: frozenset[str], name: str | None = None) -> None:
        self.words = words
        self._name = name
        self._buckets: dict[int, Buckets] = {}

    @cached_property
    def reference(self) -> str:
        """Its `words` parameter: a name, the words themselves, or a hash if they do not fit in a link."""
        if self._name:
            return self._name
        text = ",".join(_in_order(self.words))
        if len(text) <= LONGEST_IN_LINK and len(quote(text, safe=",")) <= LONGEST_IN_LINK:
            return text if "," in text else text + ","  # So that a lone word is never taken for a name.
        return HASH + hashlib.sha256(text.encode()).hexdigest()[:32]

    @property
    def fits_in_link(self) -> bool:
        return not is_hash(self.reference)

    def neighbours(self, word: str) -> list[str]:
        """The listed words that are one letter away, in sorted order."""
        buckets = self.buckets(len(word))
        if word not in buckets:  # Only a ladder's first word can be unlisted.
            head, tail = word[: len(word) // 2], word[len(word) // 2 :]  # One change leaves one of them.
            near = (other for other in buckets if other.startswith(head) or other.endswith(tail))
            return sorted(other for other in near if differences(word, other) == 1)
        return sorted(other for bucket in buckets[word] for other in bucket if other != word)

    def buckets(self, length: int) -> Buckets:
        """For each word of this length, the groups that match it but for one letter: h_t, ho_, _ot."""
        if length not in self._buckets:
            buckets: Buckets = {}
            for count, word in enumerate(self.words):
                if len(word) == length:
                    buckets[word] = []
                if not count % 1000:
                    breathe()
            # One blank at a time, so that no wildcard can be mistaken for a letter.
            for blank in range(length):
                groups = defaultdict(list)
                for count, word in enumerate(buckets):
                    groups[word[:blank] + word[blank + 1 :]].append(word)
                    if not count % 1000:
                        breathe()
                for count, group in enumerate(groups.values()):
                    if len(group) > 1:
                        for word in group:
                            buckets[word].append(group)
                    if not count % 1000:
                        breathe()
            self._buckets[length] = buckets
        return self._buckets[length]


@cache
def built_in(name: str) -> WordList:
    """`classic`, `english`, or `common`: the everyday words of `english`."""
    text = CLASSIC if name == "classic" else (files("solver") / "data" / f"{name}.txt").read_text("utf-8")
    return WordList(frozenset(text.split()), name)


def _bulk(kept: WordList) -> int:
    """In letters, which its buckets grow with; a word itself takes as much room as about ten."""
    return max(sum(map(len, kept.words)) + 10 * len(kept.words), 100_000)


# Room for two of the largest lists, or for hundreds of the size that people write.
_kept: LRUCache[str, WordList] = LRUCache(2 * (LARGEST_FILE + 10 * MOST_WORDS), getsizeof=_bulk)


def is_hash(reference: str) -> bool:
    """Whether it names a list that is too long for a link."""
    return reference.startswith(HASH) and "," not in reference


def keep_list(source: bytes | str) -> WordList:
    """Read a list, and keep it for a while so that its reference finds it."""
    found = WordList(read_words(source))
    return found if found.fits_in_link else _kept.setdefault(found.reference, found)


def find_list(reference: str) -> WordList:
    """The list that a `words` parameter means. It is never a path."""
    if reference in ("classic", "english"):
        return built_in(reference)
    if not is_hash(reference):
        return keep_list(reference)
    if reference not in _kept:
        raise BadInput(
            "unknown-list",
            "words: this list was too long for the link, and stayed in the browser that it was loaded in. "
            "Load the same list here, or choose another.",
        )
    return _kept[reference]
