"""Word lists as schools, dictionaries and spreadsheets lay them out, and in other scripts."""

import io
import json
import zipfile

import pytest

from solver import BadInput, build, replay, solve
from solver.files.formats import Question
from solver.files.store import hash_of
from solver.puzzles.ladder.wordlists import find_list, keep_list, read_words
from solver.puzzles.ladder.wordlists.letters import letters
from solver.puzzles.ladder.wordlists.reader import read_list
from solver.puzzles.ladder.wordlists.word_list import UPLOAD
from tests.server import ROOT
from webapp.cli.main import main

PETS = {
    "phonetics": "cat [kæt]\ndog [dɒg]\nhorse [hɔːs]",
    "slashed phonetics": "cat /kæt/ n.\ndog /dɒg/\nhorse /hɔːs/",
    "hunspell": "3\ncat/SM\ndog/SM\nhorse",
    "a rare note": "cat\ndog(dogs,dogged)\nhorse",
    "frequencies": "cat 912\ndog\t40\nhorse 0.5",
    "ranks": "1,cat,912\n2,dog,40\n3,horse,7",
    "numbered": "1. cat\n2) dog\n3、horse",
    "bullets": "- cat\n* dog\n• horse",
    "capitals": "CAT a pet, not a cot\nDOG a pet\nHORSE ridden",
    "colons": "cat: small pet\ndog: loyal pet\nhorse - ridden",
    "bare definitions": "cat a small pet\ndog a loyal pet\nhorse to ride",
    "translations": "cat n. 猫\ndog 狗\nhorse马",
    "phrases": "cat\nice cream\ndog\nhorse",
    "phrases with notes": "cat [kæt]\nice cream [aɪs kriːm]\ndog [dɒg]\nhorse [hɔːs]",
    "title": "Week 3 spelling words\ncat\ndog\nhorse",
    "title over notes": "Week 3 spelling words\ncat [kæt]\ndog [dɒg]\nhorse [hɔːs]",
    "one-word title": "Animals\n\ncat\ndog\nhorse",
    "title over rows": "Our pets:\ncat, dog\nhorse, cat",
    "sections": "Unit 1\ncat\ndog\nUnit 2\nhorse",
    "header": "word\ncat\ndog\nhorse",
    "header row": "Word,Meaning\ncat,feline\ndog,canine\nhorse,equine",
    "title and header": "Pets we know;;\n;;\nword;count;note\ncat;9;x\ndog;4;y\nhorse;1;z",
    "a report": "pets,\ndetails,details\nword,count\n-,n\ncat,9\ndog,4\nhorse,1\nTotal,14",
    "a later column": 'unit,pos,word\n"one, two",noun,cat\ntwo,noun,dog\ntwo,noun,horse',
    "a phone's first capital": "Cat\ndog\nhorse",
    "rows": "cat dog\nhorse",
    "uneven rows": "cat horse\ndog cat horse",
    "a tight dash": "cat -small pet\ndog -big pet\nhorse- one for riding",
    "equals": "cat = [kæt]\ndog = [dɒg]\nhorse = [hɔːs]",
    "equals, with stress": "cat = ['kæt]\ndog = ['dɒg]\nhorse = ['hɔːs]",
    "lettered": "a) cat - not big\nb) dog - not small\n(c) horse - ridden",
    "lettered with stops": "a. cat\nb. dog\niii. horse",
    "sentences": "cat. Not big.\ndog. Not small.\nhorse. Ridden.",
    "stops": "cat.\ndog.\nhorse.",
    "a sentence": "cat, dog, horse.",
    "flash cards": "cat\tsly pet\ndog\tbig pal\nhorse\tsteed",
    "meanings below": "cat\nn.猫\ndog\nn. 狗，犬\nhorse\nn.马",
    "bold": "1. **cat**: small pet\n2. **dog**: big pet\n3. **horse**: ridden",
    "two named arrays": 'small = ["cat", "dog"]\nlarge = ["horse"]',
    "direction marks": "\u200ecat\ndog\u200f\nhorse",
}


@pytest.mark.parametrize("text", PETS.values(), ids=PETS)
def test_a_list_gives_its_words_and_nothing_else(text):
    assert read_words(text) == read_words(text.replace("\n", "\r\n") + "\r\n") == {"cat", "dog", "horse"}


def climb(begin, end, words):
    return solve(build("ladder", {"begin": begin, "end": end, "words": keep_list(words).reference}))


@pytest.mark.parametrize(
    ("text", "begin", "end", "cost"),
    [
        ("hen [hen]\nwet [wet]\nwhen [wen]", "hen", "wet", None),
        ("2\ncat/SM\ncot/SM", "cat", "cot", 1),
        ("snow\nknow(knew,known)", "snow", "know", 1),
        ("CAT a pet, not a cot\nDOT a spot\nDOG a pet", "cat", "dog", None),
        ("word\ncord\ncard", "cord", "word", 1),
        ("cold\ncord\ncard\nward tricky spelling\nwarm", "cold", "warm", 4),
        ("123\n124\n224", "123", "224", 2),
        ("123 124\n224 225", "123", "225", 3),
        ("காடு\nமாடு\nமாலை", "காடு", "மாலை", 2),
        ("काम\nनाम\nनीम\nनीर", "कम", "नीर", 2),
        ("kız\nkaz", "KAZ", "KIZ", 1),
        ("KIZ\nKAZ\nİKİ", "kaz", "kız", 1),
        ("iki\neki", "EKİ", "İki", 1),
        ("India\nindie\nİzmir\nwithin\nlimit\nspirit\nvisit", "INDIE", "india", 1),
        ("שלום\nחלום\nחלון", "שלום", "חלון", 2),
    ],
)
def test_the_best_ladder_is_the_true_one(text, begin, end, cost):
    assert climb(begin, end, text).cost == cost


def test_a_turkish_capital_means_the_dotless_letter_first():
    puzzle = build("ladder", {"begin": "sak", "end": "sık", "words": "sak,sik,sık"})
    assert replay(puzzle, "SİK,SIK").moves == ["sik", "sık"]


def test_letters_are_those_that_the_tiles_show():
    for spelled in json.loads((ROOT / "tests/js/boards/letters.json").read_bytes()):
        assert list(letters(spelled.replace("|", ""))) == spelled.split("|")


@pytest.mark.parametrize(
    ("text", "taken", "other"),
    [
        ("cat 912\ncot 40", "cat cot", "cat 912 cot 40"),
        ("cat gato\ndog perro", "cat gato dog perro", "cat dog"),
        ("Word\ncord\ncard", "cord card", "word cord card"),
        ("word\ncord\ncard", "word cord card", "cord card"),
        ("bill\nBill\nBen\nten\nUSA", "bill ben ten usa", "bill ten"),
    ],
)
def test_an_alternative_offers_the_other_reading_and_then_the_way_back(text, taken, other):
    read = read_list(text, {})
    assert list(read.thing) == taken.split()
    again = read_list(text, read.alternatives[0].options)
    assert list(again.thing) == other.split()
    assert list(read_list(text, again.alternatives[0].options).thing) == taken.split()


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("cat\nice cream\ndog\nhen", "Left out 1 phrase: ice cream."),
        ("cold\ncord\nward tricky spelling\nwarm", "Took only the first word of ward tricky spelling."),
        ("cat [kat]\ndog [dog]\nhen [hen]\ncot, cut", "Took only the first word of cot cut."),
        ("cold*\ncord\ncard.", "Signs count as letters in cold*, card."),
        ('words = ["hot"]\ndot', "Left out “dot”, after the list."),
    ],
)
def test_no_word_is_lost_unsaid(text, said):
    reading = UPLOAD.read(text.encode(), {})
    assert said in " ".join(
        map(str, [reading.summary, *(alternative.taken for alternative in reading.alternatives)])
    )


def test_a_phrase_can_give_its_first_word():
    assert list(read_list("cat\nice cream\ndog\nhen", {"phrases": "first"}).thing)[1] == "ice"


def test_as_many_rows_as_notes_are_asked_about():
    text = "cat [kat]\nhot dot dog"
    with pytest.raises(Question) as asked:
        read_list(text, {})
    readings = [" ".join(read_list(text, options).thing) for _, options in asked.value.choices]
    assert readings == ["cat hot", "cat kat hot dot dog"]


@pytest.mark.parametrize("text", ["cat\ndog", "CAT\nDOG", "Cat\nDog", "cat, dog", '["cat",\n"dog"]'])
def test_a_plain_list_raises_no_alternative(text):
    assert read_list(text, {}).alternatives == []


def test_a_link_keeps_every_word_that_it_had():
    for words in ("40,912,cat,cot", "2,cat/sm,know(knew,known)", "list,word", "eki,i\u0307ki", "a\u200f,b"):
        assert find_list(words).reference == words


def test_a_stored_file_is_read_in_whichever_way_gave_its_hash():
    heads = [f"w{number}" for number in range(500)]
    data = "\n".join(["Word list", "İki 7", "KIZ 7", "Ben 7", *(f"{head} 7" for head in heads)]).encode()
    at_first = ["word", "list", "7", "i\u0307ki", "kiz", "ben", *heads]
    for words in (["iki", "kız", "ben", *heads], heads, at_first):
        reference = hash_of(",".join(sorted(words)))
        assert UPLOAD.recover(data, reference).reference == reference
        assert find_list(reference).words == set(words)
    assert build("ladder", {"begin": "KIZ", "end": "İki", "words": reference}).goals() == ("i\u0307ki",)
    with pytest.raises(BadInput, match="not what the link was made with"):
        UPLOAD.recover(data + b"\nmore", reference)


def packed(*names):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        for name in names:
            archive.writestr(name, "cat")
    return data.getvalue()


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (packed("[Content_Types].xml", "_rels/.rels", "xl/workbook.xml"), "is a spreadsheet.*CSV"),
        (packed("[Content_Types].xml", "_rels/.rels", "word/document.xml"), "is a Word document.*plain text"),
        (b"{\\rtf1\\ansi cat\\par dog}", "is a Word document"),
        (packed("words.txt"), "is a zip file.*Unpack"),
        (b"%PDF-1.7\ncat", "is a PDF"),
    ],
    ids=["xlsx", "docx", "rtf", "zip", "pdf"],
)
def test_another_kind_of_file_is_named_with_how_to_save_it(data, cause):
    with pytest.raises(BadInput, match=cause):
        read_words(data)


def test_the_terminal_says_what_it_took_and_takes_the_offer(tmp_path, capsys):
    path = tmp_path / "words.txt"
    path.write_text("hen [hen]\nwet [wet]\nwhen [wen]")
    command = ["solve", "ladder", "--begin", "hen", "--end", "wet", "--words", str(path)]
    assert main(command) == 0
    printed = capsys.readouterr().out
    assert "Read 3 words. It begins: hen, wet, when." in printed
    assert "(Read it as words and nothing else: --format all)" in printed
    assert main([*command, "--read", "all", "--json"]) == 0
    out, err = capsys.readouterr()
    assert json.loads(out)["moves"] == ["wen", "wet"]
    assert "--format first" in err
    assert main([*command, "--read", "some"]) == main(["solve", "ladder", "--names", "skip"]) == 2


@pytest.mark.parametrize(
    "text", ["HOT dot (a) dog", "1. hot dot dog\n2. lot log cog", "Set 1: hot\nSet 2: dot dog"]
)
def test_rows_of_words_are_not_taken_for_entries_with_notes(text):
    assert read_words(text) >= {"hot", "dot", "dog"}
