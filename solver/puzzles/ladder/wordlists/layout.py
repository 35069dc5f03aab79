"""What one line of a list is: a lone word, an entry with notes, a row of words, or a title."""

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from solver.puzzles.ladder.wordlists.letters import StandIns

# Anything but spaces (the invisible ones too) and the punctuation of lists.
WORD = re.compile(r"""[^\s\u200b\ufeff,;，；、\[\]{}"“”]+""")
QUOTES = "'‘’"
_LONGEST_TITLE = 5  # Lines.
_COMMAS = str.maketrans("\t;", ",,")
ENOUGH = 300  # Characters that are enough to tell a line by.


def _script(sign: str) -> str:
    """`re` knows no scripts. So é stands for any Latin letter, 字 for any Chinese, and ж for the rest."""
    name = unicodedata.name(sign, "")
    if sign.isascii() or unicodedata.category(sign)[0] not in "LM":
        return sign
    if name.startswith("COMBINING"):
        return "\u0301"
    if name.startswith("CJK"):
        return "字"
    small = "é" if "LATIN" in name else "ж"
    return small.upper() if sign.isupper() else small


_SCRIPTS = StandIns(_script)

_PART_OF_SPEECH = r"(?:n|v|vt|vi|a|adj|adv|prep|pron|conj|num|art|int)\."

# These look at a line's stand-ins.
_GLOSS = re.compile(rf"\s*(?:{_PART_OF_SPEECH}[\s(（/／&]*)+字")  # The meaning of the word on the line above.
_BARE = re.compile("[a-zA-ZéÉжЖ\u0301]+(?:['-][a-zA-ZéÉжЖ\u0301]+)*|[字ж]+")
_LEAD = re.compile(  # Before an entry: its number or letter, a bullet, or the quotes and brackets of a list.
    r"""(?: [\s\u200b\ufeff,;，；、|\[{"“] | [-*+•·–](?=\s) | [•·] | \(?\d[\d.]*[.)）:、](?!\d)
          | \d[\d.]*[\s,;|"\]]+(?=[^\W\d_]) | [(（]?(?:[a-zA-Z]|[ivx]{2,4})[)）] )*
        (?: (?:[a-zA-Z]|[ivx]{2,4})\.\s+(?=[a-zA-ZéÉ]+(?![\w]|\.\s*[字ж])) )?""",
    re.VERBOSE,
)
_NOTE = re.compile(
    rf"""\s*(?:[(（\[【/|=:：–—→]|->)                   # know(knew)   hen [hen]   cat/SM   cat: a pet
      | \s+(?:-|\#+\s) | -\s                        # cat - a pet
      | [.。]\s+(?=[A-ZÉЖ]\S*\s|\S+\.$) | 。(?=.)    # cat. A pet.
      | \t(?=.*\w[ ]\w)                             # cat, a tab, and a small pet
      | [\s,;"]+[-+]?\.?\d                          # cat 912
      | [\s,;"]+{_PART_OF_SPEECH}
      | (?<=[a-zA-Z]{{2}})(?=字)                      # A translation, in another script.
      | (?<=[a-zA-ZéÉ])[\s,;，"]+(?=[字жЖ]) | (?<=[字жЖ])\u0301*[\s,;，"]+(?=[a-zA-ZéÉ])
    """,
    re.VERBOSE,
)
_IN_CAPITALS = re.compile(r"[A-ZÉЖ]+(?=\s+[A-ZÉЖ]?[a-zéж])")  # CAT a pet

_COMMON_ENTRY = re.compile(r"(?:\d+[\s,;.]+)?([a-zA-Z]{2,})(?:\s*[(\[/|=:]|\s+-|[\s,;]+\d)")
_CELL_END = re.compile(r"""[\t,;，；、\]}"“”]|\s\s""")
SECTION = re.compile(r"(?:Unit|Week|Lesson|List|Part|Chapter|Module|Level|Grade|Year) \d\d?\W*")

# What people write above a column of words, and above the other columns.
WORD_HEADINGS = set(
    WORD.findall("""
        word words headword headwords wordlist vocabulary vocab lemma term terms spelling spellings english
        单词 單字 單詞 词语 詞語 词汇 詞彙 词表 英文
    """)
)
HEADINGS = WORD_HEADINGS.union(
    WORD.findall("""
        list name id no rank count freq frequency pos meaning definition translation note notes example
        pronunciation phonetic unit week level 序号 序號 音标 音標 释义 釋義 词性 詞性 中文
    """)
)


class Kind(Enum):
    LONE = auto()  # cat
    NOTED = auto()  # cat [kat]
    ROW = auto()  # cat cot dog   or   cat, horse
    LOOSE = auto()  # ice cream   or   cat a pet


class Line(NamedTuple):
    kind: Kind
    entry: Sequence[str]
    """The words before any note or second cell."""
    words: Sequence[str]


def _words(text: str) -> list[str]:
    return [word for found in WORD.findall(text) if (word := found.strip(QUOTES))]


def split_entry(line: str) -> tuple[list[str], bool]:
    """A line's entry, and whether there is something besides that is plainly no word of the list."""
    if common := _COMMON_ENTRY.match(line, 0, ENOUGH):  # As below, but quickly.
        return [common[1]], True
    scripts = line[:ENOUGH].translate(_SCRIPTS)
    if _GLOSS.match(scripts):
        return [], True
    start = lead.end() if (lead := _LEAD.match(scripts)) else 0
    notes = [note.start() for note in [_NOTE.search(scripts, start + 1)] if note]
    notes += [head.end() for head in [_IN_CAPITALS.match(scripts, start)] if head]
    entry = _words(_CELL_END.split(line[start : min(notes, default=ENOUGH)], maxsplit=1)[0])
    return entry, bool(notes or _words(line[:start]))


def is_bare(line: str) -> bool:
    """Most lines of most lists are, and need no closer look."""
    if line.isascii() and line.isalnum():
        return True
    return len(line) < ENOUGH and bool(_BARE.fullmatch(line.translate(_SCRIPTS)))


def look_at(line: str) -> Line:
    if is_bare(line):
        return Line(Kind.LONE, [line], [line])
    words = _words(line[:ENOUGH])
    entry, noted = split_entry(line)
    if len(entry) > 2 and len(set(map(len, entry))) == 1:
        return Line(Kind.ROW, entry, words)
    if noted and (not entry or any(map(str.isalpha, "".join(entry)))):
        return Line(Kind.NOTED, entry, words)
    if len(words) < 2:
        return Line(Kind.LONE, words, words)
    in_cells = len(words) == len(list(filter(str.strip, _CELL_END.split(line[:ENOUGH]))))
    return Line(Kind.ROW if in_cells or len(set(map(len, words))) == 1 else Kind.LOOSE, entry, words)


def _usual(lines: Sequence[Line]) -> Kind:
    return Counter(line.kind for line in lines).most_common(1)[0][0]


def _headings(line: Line) -> list[str]:
    return [word for word in line.words if word.lower().strip(".:：()") in HEADINGS]


def _is_header_row(line: Line) -> bool:
    return len(_headings(line)) >= max(2, len(line.words) / 2)


def _is_title(text: str, body: Sequence[Line]) -> bool | None:
    """None if it could as well be a word: “word” above “cord” and “card”."""
    line, heads = look_at(text), [line.words[0] for line in body if line.words]
    if not line.words or not heads:
        return False
    first, headings, usual = line.words[0], _headings(line), _usual(body)
    stands_out = first.istitle() and 2 * sum(head.istitle() for head in heads) < len(heads)
    fits = [len(head) == len(first) for head in heads]
    if text.endswith((":", "：")) or SECTION.fullmatch(text):
        return True
    if line.kind is Kind.LONE:
        if first.lower() in WORD_HEADINGS:
            return True if stands_out or not all(fits) else None
        return (stands_out and not any(fits)) or (first.isdigit() and not any(map(str.isdigit, heads)))
    if _is_header_row(line) and (line.kind is not Kind.NOTED or usual is not Kind.NOTED):
        return True
    if line.kind is Kind.NOTED:
        return stands_out and (usual is not Kind.NOTED or bool(headings))
    if line.kind is Kind.ROW:
        return usual is not Kind.ROW and bool(headings) and (stands_out or usual is Kind.NOTED)
    return usual is not Kind.LOOSE and (
        stands_out or bool(headings) or all(x.kind is Kind.NOTED for x in body)
    )


def find_title(lines: Sequence[str]) -> tuple[int, bool]:
    """How many of a list's first lines are its title and header row, and whether that is likely."""
    body = [look_at(line) for line in lines]
    most = min(_LONGEST_TITLE, len(lines) - 1)
    # Whatever stands above a table's header row is no part of the table.
    count = max(
        (at + 1 for at in range(most) if "," in lines[at].translate(_COMMAS) and _is_header_row(body[at])),
        default=0,
    )
    while count < most:
        verdict = _is_title(lines[count], body[count + 1 :])
        if verdict is None and not count:
            return 1, False
        if verdict is False:
            break
        count += 1
    return count, True
