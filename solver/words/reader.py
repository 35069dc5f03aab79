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

# Anything but spaces (the invisible ones too) and the punctuation of lists.
_WORD = re.compile(r"""[^\s\u200b\ufeff,;，；、\[\]"“”]+""")
_NOT_TEXT = re.compile(r"[\x00-\x08\x0e-\x1b\ud800-\udfff]")


def tidy(text: str) -> str:
    """One spelling for each letter, so that a letter is one character."""
    return unicodedata.normalize("NFC", text.lower())


def read_word(field: str | Text, typed: str) -> str:
    words = _WORD.findall(tidy(typed))
    if len(words) != 1 or len(words[0]) > LONGEST_WORD or _NOT_TEXT.search(typed):
        raise BadInput(
            "bad-word",
            "{field} must be one word of 1 to {most} letters, not “{typed}”.",
            field=field,
            most=LONGEST_WORD,
            typed=excerpt(typed),
        )
    return str(words[0])


def read_words(source: bytes | str) -> frozenset[str]:
    """The words in a file or a paste, however they are separated."""
    check_size(len(source))
    text = _unwrap(source if isinstance(source, str) else _decode(source))
    if _NOT_TEXT.search(text):
        raise _unreadable()
    words: set[str] = set()
    for count, match in enumerate(_WORD.finditer(tidy(text))):
        words.add(match[0].strip("'‘’"))
        if not count % 1000:
            breathe()
            _check_count(len(words) - 1)
    words.discard("")
    _check_count(len(words))
    if not words:
        raise BadInput("empty-list", "words: there are no words in this list.")
    return frozenset(words)


def check_size(size: int) -> None:
    if size > LARGEST_FILE:
        raise BadInput("list-too-large", "words: a list can be at most 10 MB.")


def _check_count(words: int) -> None:
    if words > MOST_WORDS:
        raise BadInput("list-too-large", "words: a list can have at most {most} words.", most=MOST_WORDS)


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
    """What is inside `["hot","dot"]`, or after `wordList = `, with JSON's escapes undone."""
    before, bracket, after = text.partition("[")
    if not bracket or before.strip()[-1:] not in ("", "="):
        return text
    try:
        array = json.loads(bracket + after)
    except (ValueError, RecursionError):
        return after  # Typed by hand, with single quotes or a last comma: the separators still tell.
    if not all(isinstance(word, str) for word in array):
        raise BadInput("bad-list", "words: a JSON array must hold only words in quotes.")
    return "\n".join(array)
