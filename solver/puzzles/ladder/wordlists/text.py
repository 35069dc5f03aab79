"""From a file or a paste to the text of its list, in pieces small enough to breathe between."""

import json
import re
from collections.abc import Iterator
from functools import partial

from solver.files.decoding import as_text, not_text
from solver.files.formats import Parsed
from solver.runtime.pace import breathe, paced
from solver.text import BadInput, excerpt, say
from solver.uploads import check_size

NOT_TEXT = re.compile(r"[\x00-\x08\x0e-\x1b\ud800-\udfff]")
_LINE_END = re.compile(r"[\r\n]")
_GAP = re.compile(r"[\s,]")
_BLANK = " \t\u00a0\u3000\u200b\ufeff,;，；、"
# Lines that hold no words: a comment, a chat's code fence, and a spreadsheet's note of its separator.
_ASIDE = re.compile(r"[\r\n](?:(?:#+|//) [^\r\n]*|(?:```\w*|sep=.) *(?![^\r\n]))")

_ITEMS = r"""\[\s*(?:["“]|['‘][^\s\]]*['’]\s*[,\]]|\w+,\s*\w+,)"""  # Not the [kəʊld] of a pronunciation.
# An array, after what a program or LeetCode puts before it: `wordList = `, or a test case's two ends.
_ARRAY = re.compile(rf'(?:[^\[]{{0,200}}=\s*|"[^"]{{0,99}}"\s+"[^"]{{0,99}}"\s*)?(?={_ITEMS})')
_NEXT_ARRAY = re.compile(rf"=\s*(?={_ITEMS})")
_OTHER_JSON = re.compile(r'\{\s*"[^"]{0,999}"\s*:|(?:[^\[]{0,200}=\s*)?\[\s*(?:\d+\s*,|\{|\[\s*["\d\]])')
_ESCAPES = re.compile(r'(?:\\u[0-9a-fA-F]{4}|\\[bfnrt"/\\])+')


def blocks(text: str, end_at: re.Pattern[str] = _LINE_END) -> Iterator[str]:
    """Whole lines, a few thousand at a time, with a breath between."""
    start = 0
    while start < len(text):
        found = end_at.search(text, start + 20_000)
        end = found.start() if found else len(text)
        yield text[start:end]
        breathe()
        start = end


def lines_of(text: str) -> Iterator[str]:
    for block in blocks(text):
        stripped = [line.rstrip(_BLANK) for line in block.replace("\r", "\n").split("\n")]
        yield from paced(filter(None, stripped))


def plain_text(source: bytes | str, rich_text: bool) -> Parsed[str]:
    """Without comments, or the program that was around the list."""
    check_size("words", len(source))
    text = source if isinstance(source, str) else as_text("words", source)
    unreadable = partial(not_text, "words", source if isinstance(source, bytes) else b"\0")
    if text.startswith(("{\\rtf", "%PDF-")) and isinstance(source, bytes) and not rich_text:
        raise unreadable()
    inside = _unwrap("".join(_ASIDE.sub("", block) for block in blocks("\n" + text)).strip())
    if stray := next(filter(None, map(NOT_TEXT.search, blocks(inside.thing, _GAP))), None):
        before = stray.string[: stray.start()].split()[-1:]
        if "\0" in text or stray[0] > " " or text.count(stray[0], 0, 9999) > 3 or not before:
            raise unreadable()
        raise BadInput(
            "not-text",
            "{field}: there is an invisible control character after “{text}”. Take it out.",
            field="words",
            text=excerpt(before[0][-30:]),
        )
    return inside


def _unwrap(text: str) -> Parsed[str]:
    """What is inside `["hot","dot"]`. It is put on one line, since an array has no title and no notes."""
    if _OTHER_JSON.match(text):
        raise BadInput(
            "bad-list", '{field}: JSON must be one array of words, such as ["hot","dot"].', field="words"
        )
    if not (found := _ARRAY.match(text)):
        return Parsed(text)
    arrays, end = [], 0
    while found:  # With a name before it, an array ends at its bracket. Another may follow.
        breathe()
        end = text.find("]", found.end()) + 1 if found.end() else 0
        arrays.append(text[found.end() : end or None])
        found = _NEXT_ARRAY.search(text, end) if end else None
    pieces = (_ESCAPES.sub(_unescape, block) for block in blocks(",".join(arrays), _GAP))
    rest = " ".join(text[end : end + 200].split()).strip(";") if end else ""
    notes = [say("Left out “{text}”, after the list.", text=excerpt(rest))] if rest else []
    return Parsed("".join(_LINE_END.sub(",", piece) for piece in pieces), notes)


def _unescape(escapes: re.Match[str]) -> str:
    return str(json.loads(f'"{escapes[0]}"'))
