"""The ladder graph of the words of one length, in four bytes for each letter."""

from array import array
from bisect import bisect_left
from collections.abc import Sequence
from itertools import count
from sys import byteorder

from solver.puzzles.ladder.wordlists.letters import differences, letters, places
from solver.runtime.pace import breathe

_BATCH = 1000
_UTF_32 = f"utf-32-{byteorder[0]}e"


def _blanked(words: Sequence[str], blank: int, length: int) -> list[str]:
    """Each word with a space for one letter. No word holds a space."""
    text = "\n".join(words)
    if len(text) + 1 == len(words) * (length + 1):  # Every letter is one character, so one stroke does all.
        characters = array("I", text.encode(_UTF_32))
        characters[blank :: length + 1] = array("I", [ord(" ")]) * len(words)
        return str(characters, _UTF_32).split("\n")
    spans = (places(word)[blank] for word in words)
    return [f"{word[: span.start]} {word[span.stop :]}" for word, span in zip(words, spans, strict=True)]


class Index:
    """Words that match but for one letter share a bucket: h_t holds hat, hit and hot.

    A bucket is a ring, in which each word points to the next: `rings[blank][number]` is its number.
    """

    def __init__(self, words: Sequence[str], length: int) -> None:
        """The words are in sorted order."""
        self.words = words
        self.rings: list[array[int]] = []
        alone = array("I", range(len(words)))
        for blank in range(length):
            ring = alone[:]
            firsts: dict[str, int] = {}
            for at in range(0, len(words), _BATCH):
                buckets = _blanked(words[at : at + _BATCH], blank, length)
                for number, first in enumerate(map(firsts.setdefault, buckets, count(at)), at):
                    if first != number:
                        ring[number], ring[first] = ring[first], number
                breathe()
            self.rings.append(ring)

    def neighbours(self, word: str) -> list[str]:
        words = self.words
        number = bisect_left(words, word)
        if number == len(words) or words[number] != word:
            return self._near_unlisted(word)
        found = []
        for ring in self.rings:
            other = ring[number]
            while other != number:
                found.append(other)
                other = ring[other]
        return [words[other] for other in sorted(found)]

    def _near_unlisted(self, word: str) -> list[str]:
        """Only a ladder's first word can be unlisted. One change leaves its head or its tail as it was."""
        spelled = letters(word)
        head, tail = "".join(spelled[: len(spelled) // 2]), "".join(spelled[len(spelled) // 2 :])
        found = []
        for number, other in enumerate(self.words):
            if (other.startswith(head) or other.endswith(tail)) and differences(word, other) == 1:
                found.append(other)
            if not number % 1000:
                breathe()
        return found
