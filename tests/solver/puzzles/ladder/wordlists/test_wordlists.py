import json
import unicodedata

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from solver import BadInput, build, solve
from solver.puzzles.ladder.wordlists import (
    LARGEST_FILE,
    MOST_WORDS,
    WordList,
    find_list,
    keep_list,
    read_word,
    read_words,
)
from solver.uploads import is_hash
from webapp.cli.main import main

CLASSIC = ["hot", "dot", "dog", "lot", "log", "cog"]
LINES = "\n".join(CLASSIC)
ARRAY = json.dumps(CLASSIC)

SPELLINGS = {
    "lines": LINES,
    "commas": "hot, dot,dog ,lot,log,cog,",
    "semicolons": ";".join(CLASSIC),
    "spaces": "hot dot\tdog\u00a0lot\u3000log  cog",
    "chinese punctuation": "hot，dot、dog；lot，log，cog",
    "crlf and blank lines": "\r\n\r\n".join(CLASSIC) + "\r\n",
    "cases and duplicates": LINES.upper() + "\nHot\nhot",
    "quoted cells": '"hot","dot"\n"dog","lot"\n"log","cog"',
    "json": ARRAY,
    "json on many lines": json.dumps(CLASSIC, indent=2),
    "json with escapes": ARRAY.replace("o", "\\u006f"),
    "two arrays": '["hot","dot","dog"]\n["lot","log","cog"]',
    "python list": str(CLASSIC),
    "python set": "{'hot', 'dot', 'dog', 'lot', 'log', 'cog'}",
    "curly quotes": "[“hot”, “dot”, “dog”, ‘lot’, ‘log’, ‘cog’,]",
    "leetcode example": f'Input: beginWord = "hit", endWord = "cog", wordList = {ARRAY}\nOutput: 5',
    "leetcode test case": f'"hit"\n"cog"\n{ARRAY}',
    "assignment": f"words = {CLASSIC}  # from class",
    "code fence": f"```json\r\n{ARRAY}\r\n```\r\n",
    "comments": "# Week 3 words\rhot dot dog\r// and more\rlot log cog",
    "spreadsheet hint": "sep=;\r\nhot;dot;dog\r\nlot;log;cog",
}


@pytest.mark.parametrize("text", SPELLINGS.values(), ids=SPELLINGS)
def test_every_spelling_gives_the_clean_list(text):
    assert read_words(text) == set(CLASSIC)
    for encoding in ("utf-8", "utf-16-le", "utf-16-be"):
        assert read_words(("\ufeff" + text).encode(encoding)) == set(CLASSIC)
    assert read_words(text.encode()) == set(CLASSIC)


def ladder(begin, end, words):
    return solve(build("ladder", {"begin": begin, "end": end, "words": keep_list(words).reference})).moves


def test_accents_are_single_letters_however_they_are_composed():
    assert ladder("PÂTE", "côté", unicodedata.normalize("NFD", "Pâté pôté côté")) == ("pâté", "pôté", "côté")


def test_chinese_words_and_mixed_lengths():
    assert ladder("天下", "地上", "天上，地上、人，天上人间".encode()) == ("天上", "地上")


def test_a_word_may_hold_signs():
    assert read_words("a*c #tag <b> don't") == {"a*c", "#tag", "<b>", "don't"}
    assert ladder("abc", "**c", "a*c **c") == ("a*c", "**c")


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("café".encode("cp1252"), "encoding"),
        ("天上 地上".encode("gbk"), "encoding"),
        (LINES.encode("utf-16-le"), "encoding"),
        (LINES.encode("utf-32"), "encoding"),
        (b'["\\ud800"]', "encoding"),
        (b"", "no words"),
        (b" ,\n[] ", "no words"),
        (b"[1, 2]", "one array of words"),
        (b'{"hot": 1, "dot": 1}', "one array of words"),
        (b"[" * 100_000, "no words"),
        (("a" + "\u0315\u0301" * 1_000_000).encode(), "too long to be a word"),
        (b"a\n" * (LARGEST_FILE // 2) + b"a", "at most 10 MB"),
    ],
    ids=lambda value: value if isinstance(value, str) else len(value),
)
def test_what_cannot_be_read_names_its_cause(source, cause):
    with pytest.raises(BadInput, match=cause):
        read_words(source)


def test_the_most_words_are_read_and_one_more_is_refused():
    text = "\n".join(map(str, range(MOST_WORDS))).translate(str.maketrans("0123456789", "abcdefghij"))
    assert len(read_words(f"Words\n{text}\na")) == MOST_WORDS
    for more in "\nmore", ",more":
        with pytest.raises(BadInput, match="at most 500,000 words"):
            read_words(text + more)


def test_the_largest_file_and_the_longest_entry_are_read():
    assert read_words(b"a" * 200 + b"\n" + b" " * (LARGEST_FILE - 201)) == {"a" * 200}
    with pytest.raises(BadInput, match="too long to be a word"):
        read_words(b"a" * 201)
    assert read_word("begin", "a" * 30) == "a" * 30


@pytest.mark.parametrize("typed", ["", "''", "two words", "a" * 31, "a\x00"])
def test_an_end_is_one_word(typed):
    with pytest.raises(BadInput, match="begin must be one word"):
        read_word("begin", typed)


@given(st.text() | st.text("ab#/`=[]{}'\":, \n\u0301İΣ"))
def test_a_reference_finds_the_same_words(text):
    try:
        kept = keep_list(text)
    except BadInput:
        assume(False)
    assert find_list(kept.reference).words == kept.words


def test_a_list_of_one_word_is_not_taken_for_a_name():
    assert find_list(keep_list("english").reference).words == {"english"}


def test_a_long_list_is_named_by_its_words_alone():
    words = [f"word{number}" for number in range(1000)]
    kept = keep_list("\n".join(words))
    assert is_hash(kept.reference)
    assert keep_list(json.dumps(words[::-1]).upper()) is kept
    with pytest.raises(BadInput, match="Load the same file here"):
        find_list("sha256:" + "0" * 32)


@given(st.frozensets(st.text("ab*", min_size=1, max_size=4)), st.text("ab*", min_size=1, max_size=4))
def test_neighbours_differ_in_exactly_one_letter(words, word):
    same_length = [other for other in words if len(other) == len(word)]
    expected = [other for other in same_length if sum(map(str.__ne__, word, other)) == 1]
    assert WordList(words).neighbours(word) == sorted(expected)


def test_the_terminal_reads_a_file_and_counts_its_words(tmp_path, capsys):
    path = tmp_path / "words.txt"
    path.write_text(ARRAY, "utf-16")
    assert main(["solve", "ladder", "--words", str(path)]) == 0
    printed = capsys.readouterr().out
    assert "Read 6 words." in printed
    assert "Best possible: 4 moves" in printed
    assert main(["solve", "ladder", "--words", str(tmp_path / "missing")]) == 2
    assert "words: cannot read" in capsys.readouterr().err
