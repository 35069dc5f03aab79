"""Vocabulary lists whose meanings stand on lines of their own."""

import pytest

from solver import BadInput
from solver.files.formats import Question
from solver.puzzles.ladder.wordlists.reader import read_list

TURNS = "cold\n寒冷\ncord\n绳子\ncard\n卡片\n纸牌\nward\n病房\n"
WORDS = ["cold", "cord", "card", "ward"]


def test_the_meanings_are_left_out_and_offered():
    account = read_list(TURNS, {})
    assert list(account.thing) == WORDS
    assert "Left out 5 meanings" in str(account.alternatives[0].taken)
    assert [len(read_list(TURNS, alternative.options).thing) for alternative in account.alternatives] == [
        5,
        9,
    ]


def test_the_script_that_leads_has_the_words():
    assert list(read_list("кот\ncat\nкит\nwhale\nрот\nmouth", {}).thing) == ["кот", "кит", "рот"]


def test_under_what_may_be_a_title_it_is_asked():
    with pytest.raises(Question) as asked:
        read_list("第一课\n" + TURNS, {})
    assert list(read_list("第一课\n" + TURNS, asked.value.choices[0][1]).thing) == WORDS


def test_a_few_words_in_another_script_are_words():
    assert len(read_list("寒冷\n绳子\ndna\n卡片\n纸牌\n病房", {}).thing) == 6


def test_a_stray_control_character_is_not_blamed_on_the_encoding():
    with pytest.raises(BadInput, match="control character after “cord”"):
        read_list(b"cold\ncord\x10\ncard", {})
