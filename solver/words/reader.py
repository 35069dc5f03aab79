"""The one reader of word lists, for the page and the terminal alike."""

import json
import re
import unicodedata

import webencodings

from solver.pace import breathe
from solver.text import BadInput, Text, excerpt

LARGEST_FILE = 10 * 2**20
MOST_WORDS = 500_000
LONGEST_WORD = 30
"""Of a ladder. A dictionary may hold longer ones, which are read and never used."""
LONGEST_ENTRY = 200

# Anything but spaces (the invisible ones too) and the punctuation of lists.
_WORD = re.compile(r"""[^\s\u200b\ufeff,;，；、\[\]{}"“”]+""")
_QUOTES = "'‘’"
_NOT_TEXT = re.compile(r"[\x00-\x08\x0e-\x1b\ud800-\udfff]")
# Lines that hold no words: a comment, a chat's code fence, and a spreadsheet's note of its separator.
_ASIDE = re.compile(r"[\r\n](?:(?:#+|//) [^\r\n]*|(?:```\w*|sep=.) *(?![^\r\n]))")
# What LeetCode puts before an array: `… wordList = `, or a test case's two ends.
_PREAMBLE = re.compile(r'.*=|"[^"]*"\s+"[^"]*"', re.DOTALL)


def tidy(word: str) -> str:
    """One spelling for each letter, so that a letter is one character."""
    # Normalising takes quadratic time on an endless pile of accents.
    return unicodedata.normalize("NFC", word.lower()) if len(word) <= LONGEST_ENTRY else word


def read_word(field: str | Text, typed: str) -> str:
    entries: list[str] = _WORD.findall(typed)
    word = tidy(entries[0].strip(_QUOTES)) if len(entries) == 1 else ""
    if not 1 <= len(word) <= LONGEST_WORD or _NOT_TEXT.search(typed):
        raise BadInput(
            "bad-word",
            "{field} must be one word of 1 to {most} letters, not “{typed}”.",
            field=field,
            most=LONGEST_WORD,
            typed=excerpt(typed),
        )
    return word


def read_words(source: bytes | str) -> frozenset[str]:
    """The words in a file or a paste, however they are separated."""
    check_size(len(source))
    text = _unwrap(_ASIDE.sub("", "\n" + (source if isinstance(source, str) else _decode(source))).strip())
    if _NOT_TEXT.search(text):
        raise _unreadable()
    words: set[str] = set()
    for count, match in enumerate(_WORD.finditer(text)):
        if word := tidy(match[0].strip(_QUOTES)):
            words.add(word)
        if len(word) > LONGEST_ENTRY:
            raise BadInput(
                "bad-list",
                "words: “{typed}” is too long to be a word. Put each word on a line of its own.",
                typed=excerpt(word),
            )
        if len(words) > MOST_WORDS:
            raise BadInput("list-too-large", "words: a list can have at most {most} words.", most=MOST_WORDS)
        if not count % 1000:
            breathe()
    if not words:
        raise BadInput("empty-list", "words: there are no words in this list.")
    return frozenset(words)


def check_size(size: int) -> None:
    if size > LARGEST_FILE:
        raise BadInput("list-too-large", "words: a list can be at most 10 MB.")


def _unreadable() -> BadInput:
    return BadInput(
        "bad-encoding", "words: this list's encoding cannot be read. Save it as UTF-8 plain text."
    )


def _decode(data: bytes) -> str:
    try:
        return str(webencodings.decode(data, "utf-8", errors="strict")[0])
    except UnicodeDecodeError:
        raise _unreadable() from None


def _unwrap(text: str) -> str:
    """What is inside `["hot","dot"]`, with JSON's escapes undone and LeetCode's other lines left out."""
    not_an_array = BadInput("bad-list", 'words: JSON must be one array of words, such as ["hot","dot"].')
    if re.match(r'\{\s*"[^"]*"\s*:', text):
        raise not_an_array
    before, bracket, after = text.partition("[")
    if not bracket or (before and not (len(before) < 200 and _PREAMBLE.fullmatch(before.strip()))):
        return text
    try:
        array, end = json.JSONDecoder().raw_decode(text, len(before))
    except (ValueError, RecursionError):
        # Typed by hand, with single quotes or a last comma: the separators still tell.
        return after.partition("]")[0] if before else after
    if not all(isinstance(word, str) for word in array):
        raise not_an_array
    return "\n".join(array if before else [*array, text[end:]])
