import re

import pytest
from babel.messages.pofile import read_po

from scripts.translations import sentences
from tests.server import ROOT
from webapp.language import LANGUAGES, catalogue

CHINESE = list(LANGUAGES)[1:]


def placeholders(text):
    return set(re.findall(r"\{(\w+)\}", text))


@pytest.fixture(scope="module")
def english():
    """Each sentence's forms, by its key."""
    forms = [[sentence] if isinstance(sentence, str) else list(sentence) for sentence, _ in sentences()]
    assert len({tuple(form) for form in forms}) == len({form[0] for form in forms}), "One key, two plurals"
    return {form[0]: form for form in forms}


@pytest.mark.parametrize("language", CHINESE)
def test_every_sentence_is_translated_and_none_is_left_over(english, language):
    assert sorted(english.keys() ^ catalogue(language).keys()) == []


@pytest.mark.parametrize("language", CHINESE)
def test_translations_keep_their_placeholders(english, language):
    for key, (translation,) in catalogue(language).items():
        assert placeholders(translation) == placeholders(english[key][-1]), key


@pytest.mark.parametrize(
    ("setting", "language"),
    [
        ("zh-CN,zh;q=0.9,en;q=0.8", "zh-Hans"),
        ("zh", "zh-Hans"),
        ("zh-Hans-HK", "zh-Hans"),
        ("zh-TW", "zh-Hant"),
        ("fr,zh-HK;q=0.8", "zh-Hant"),
        ("en-US,zh;q=0.5", "en"),
        ("de", "en"),
    ],
)
def test_the_browsers_setting_chooses_the_language(client, setting, language):
    assert f'<html lang="{language}"' in client.get("/", headers={"Accept-Language": setting}).text


def test_the_address_overrules_the_setting_and_is_remembered(client):
    client.get("/?lang=zh-Hans", headers={"Accept-Language": "en"})
    home = client.get("/", headers={"Accept-Language": "en"}).text
    assert all(name in home for name in ["猎人抓兔子", "单词接龙", "2011到2012的迷宫", "丢手绢"])


def test_the_solvers_errors_are_translated(connect):
    error = connect("lang=zh-Hant").ask("open", puzzle="rabbit", parameters={"holes": "99"})["error"]
    assert "整數" in error["text"]


def test_no_page_gives_advice_about_a_terminal_option():
    terminal = ("webapp/cli/", "solver/usercode/checker/")
    with (ROOT / "webapp/translations/zh_Hans/LC_MESSAGES/messages.po").open("rb") as file:
        advice = [message for message in read_po(file) if re.search(r"(?<![\w-])--[a-z{]", str(message.id))]
    assert advice, "The terminal's own sentences are in the catalogue too."
    on_pages = [it.id for it in advice if not all(path.startswith(terminal) for path, _ in it.locations)]
    assert on_pages == []
