"""The one reader of word lists, for the page and the terminal alike."""

import re
from collections.abc import Set
from functools import partial
from itertools import islice

from solver.files.formats import FORMAT, Alternative, Options, Parsed, choose
from solver.puzzles.ladder.wordlists.formats import FORMATS, SAMPLE, Body, every_word
from solver.puzzles.ladder.wordlists.gather import Spellings, Tally, gather, refuse_too_many
from solver.puzzles.ladder.wordlists.layout import QUOTES, WORD, find_title
from solver.puzzles.ladder.wordlists.letters import LONGEST_ENTRY, is_turkish, letters, lower, tidy, unmarked
from solver.puzzles.ladder.wordlists.meanings import SCRIPTS, without_meanings
from solver.puzzles.ladder.wordlists.text import NOT_TEXT, blocks, lines_of, plain_text
from solver.runtime.pace import paced
from solver.text import BadInput, Text, excerpt, say, say_n
from solver.uploads import check_option

LONGEST_WORD = 30
"""Of a ladder. A dictionary may hold longer ones, which are read and never used."""

OPTIONS = {
    "format": FORMAT,
    "read": say("first (the first word of each line) or all (every word)."),
    "title": say("skip or keep a word list's title or header row."),
    "names": say("skip or keep a word list's capitalised names."),
    "phrases": say("skip a word list's phrases, or take the first word of each."),
    "script": say("latin, other or all: which lines are the words, where two scripts take turns."),
}
_ALLOWED = {
    "read": ("first", "all"),
    "title": ("skip", "keep"),
    "names": ("skip", "keep"),
    "phrases": ("skip", "first"),
    "script": SCRIPTS,
}
IN_LINK = {"from": "link"}
"""Every word is taken as it stands: the reading was chosen before the link was made."""
FIRST_RELEASE = {"from": "release 1"}
"""It took every word too, and knew nothing of Turkish or of rich text."""

_BOLD = re.compile(r"\*\*(\w{1,99})\*\*")
_SIGN = re.compile(r"[!#-&(-+./:-@\\^-`|~。！？：]|^-|-$")


def one_word(field: str | Text, typed: str) -> str:
    """The word in what was typed, with its capitals."""
    entries: list[str] = WORD.findall(typed[: 10 * LONGEST_ENTRY])
    word = entries[0].strip(QUOTES) if len(entries) == 1 and len(typed) <= 10 * LONGEST_ENTRY else ""
    if (
        len(word) > LONGEST_ENTRY
        or not 1 <= len(letters(unmarked(word))) <= LONGEST_WORD
        or NOT_TEXT.search(typed)
    ):
        raise BadInput(
            "bad-word",
            "{field} must be one word of 1 to {most} letters, not “{typed}”.",
            field=field,
            most=LONGEST_WORD,
            typed=excerpt(typed),
        )
    return word


def read_word(field: str | Text, typed: str) -> str:
    return tidy(unmarked(one_word(field, typed)))


def read_words(source: bytes | str) -> frozenset[str]:
    """The words in a file or a paste, read in the likeliest way."""
    return frozenset(read_list(source, {}).thing)


def read_list(source: bytes | str, options: Options) -> Parsed[Set[str]]:
    """The words are in the file's order."""
    for key, allowed in _ALLOWED.items():
        check_option(key, options.get(key, ""), allowed)
    plain = plain_text(source, rich_text=options == FIRST_RELEASE)
    if options in (FIRST_RELEASE, IN_LINK):
        spell = partial(tidy, turkish=is_turkish(plain.thing)) if options == IN_LINK else lower
        return Parsed(gather(every_word(plain.thing), spell).keys())

    text = "".join(_BOLD.sub(r"\1", unmarked(block)) for block in blocks(plain.thing))
    opening = list(islice(lines_of(text), SAMPLE))
    titles, likely = find_title(opening)
    skipped = titles if options.get("title", "skip" if likely else "keep") == "skip" else 0
    alternatives = (
        [_about_title(" ".join(line[:99] for line in opening[:titles]), skipped > 0)] if titles else []
    )

    refuse_too_many(text, "\n".join(opening[:skipped]))
    body = Body(text, skipped, opening[skipped - 1] if skipped else "", options)
    form = options.get("format", options.get("read", ""))
    read = choose(FORMATS, body, form, _same_words)
    own = without_meanings(read.thing, options.get("script", "all" if form == "all" else ""))
    words, notes, alternatives = (
        own.thing,
        [*plain.notes, *read.notes],
        [*alternatives, *read.alternatives, *own.alternatives],
    )

    names, signed = Tally(), Tally()
    for word, name in paced(words.items()):
        if name:
            names.add(name)
        if not word.isalpha() and _SIGN.search(word):
            signed.add(word)
    if signed:  # Whatever was stuck to a word, the person is told that the word is not there without it.
        notes.append(say("Signs count as letters in {such}.", such=signed.such))
    if 0 < names.count < len(words):
        alternatives.append(_about_names(names, skip := options.get("names") == "skip"))
        if skip:
            words = {word: "" for word, name in paced(words.items()) if not name}
    return Parsed(words.keys(), notes, alternatives)


def _same_words(one: Spellings, other: Spellings) -> bool:
    return one.keys() == other.keys()


def _about_title(title: str, skipped: bool) -> Alternative:
    if skipped:
        taken = say("Left out “{title}” as a heading.", title=excerpt(title))
        return Alternative(taken, say("Keep it"), {"title": "keep"})
    taken = say("Kept “{title}”, which may be a heading.", title=excerpt(title))
    return Alternative(taken, say("Leave it out"), {"title": "skip"})


def _about_names(names: Tally, skipped: bool) -> Alternative:
    count, such = names.count, names.such
    if skipped:
        taken = say_n("Left out {n} name: {such}.", "Left out {n} names, such as {such}.", count, such=such)
        return Alternative(taken, say("Keep names"), {"names": "keep"})
    taken = say_n(
        "{n} word has a capital, like a name: {such}.",
        "{n} words have capitals, like names: {such}.",
        count,
        such=such,
    )
    return Alternative(taken, say("Leave names out"), {"names": "skip"})
