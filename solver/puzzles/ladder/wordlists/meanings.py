"""A vocabulary list that has each meaning on a line of its own, in another script: apple, then 苹果."""

import unicodedata
from itertools import islice, pairwise

from solver.files.formats import Alternative, Parsed, Question
from solver.puzzles.ladder.wordlists.formats import SAMPLE
from solver.puzzles.ladder.wordlists.gather import Spellings, Tally
from solver.runtime.pace import paced
from solver.text import say, say_n

SCRIPTS = "latin", "other", "all"
"""What the option `script` can be."""


def _script(word: str) -> str:
    return "latin" if word[0].isascii() or "LATIN" in unicodedata.name(word[0], "") else "other"


def without_meanings(words: Spellings, script: str) -> Parsed[Spellings]:
    """Where two scripts take turns, the one that leads has the words, unless `script` says otherwise."""
    sample = list(map(_script, islice(words, SAMPLE)))
    turns = sum(one != other for one, other in pairwise(sample))
    if script == "all" or turns < max(3, len(sample) / 4):
        return Parsed(words)
    tallies = {"latin": Tally(), "other": Tally()}
    for word in paced(words):
        tallies[_script(word)].add(word)
    offers = {name: say("Take only words such as {such}", such=tally.such) for name, tally in tallies.items()}
    offers["all"] = say("Keep both")
    if not script and sample[0] == _script(next(reversed(words))):  # Its first line may be a title.
        raise Question([(offer, {"script": name}) for name, offer in offers.items()])
    script = script or sample[0]
    [left] = (tally for name, tally in tallies.items() if name != script)
    said = say_n(
        "Left out {n} meaning: {such}.", "Left out {n} meanings, such as {such}.", left.count, such=left.such
    )
    alternatives = [
        Alternative(said, offer, {"script": name}) for name, offer in offers.items() if name != script
    ]
    return Parsed(
        {word: name for word, name in paced(words.items()) if _script(word) == script}, (), alternatives
    )
