import re
from html import unescape

import pytest

from solver import Search, build
from solver.explain.trace import trace
from solver.search import offered
from solver.worksheets.practice import small_search
from tests.classics import CLASSICS

EVERY_SEARCH = [(name, algorithm) for name in CLASSICS for algorithm in offered(build(name))]


@pytest.mark.parametrize(("name", "algorithm"), EVERY_SEARCH)
def test_every_search_has_a_small_level_with_a_worksheet(client, name, algorithm):
    small = client.get(f"/small/{name}", query_string={"algorithm": algorithm}).json
    assert small["parameters"] == small_search([name], algorithm).parameters
    page = client.get(f"/worksheet/{name}", query_string={**small["parameters"], "algorithm": algorithm})
    sheet, key = page.text.split('class="sheet key"')
    for heading in ("Name", "The rules.", "A state.", "The order of moves.", "At each step."):
        assert heading in sheet
    assert ("To work back" in sheet) == ((name, algorithm) == ("maze", "bidirectional"))
    ending = str(trace(Search(small_search([name], algorithm), algorithm)).ending)
    assert ending in unescape(key)
    assert ending not in unescape(sheet)


@pytest.mark.parametrize(
    ("address", "status", "message"),
    [
        ("maze", 200, "too large for a worksheet"),
        ("rabbit?holes=20&hunters=3", 200, "too large for a worksheet"),
        ("rabbit?holes=many", 400, "holes"),
        ("rabbit?algorithm=astar", 400, "no estimate"),
        ("rabbit?algorithm=<b>", 400, "not “&lt;b&gt;”"),
        ("ladder?begin=cat&end=mouse", 400, "same length"),
    ],
)
def test_a_refusal_says_why_and_offers_a_sheet_that_works(client, address, status, message):
    page = client.get(f"/worksheet/{address}")
    assert page.status_code == status
    assert message in page.text
    link = unescape(page.text.split('class="button primary" href="')[1].split('"')[0])
    assert "Answer key" in client.get(link).text


@pytest.mark.parametrize(
    ("address", "key"),
    [
        ("rabbit?shape=ring:4", "Impossible"),
        ("rabbit?holes=3&from=000", "The goal: stop."),
        ("ladder?begin=hit&end=cog&words=hot,dot&algorithm=bidirectional", "not in the word list"),
    ],
)
def test_searches_with_no_route_or_no_moves_have_a_key(client, address, key):
    assert key in client.get(f"/worksheet/{address}").text.split('class="sheet key"')[1]


@pytest.mark.parametrize("algorithm", ["dijkstra", "astar"])
def test_a_search_by_cost_has_a_small_one_in_which_ticking_every_child_fails(client, algorithm):
    small = client.get(f"/small/handkerchief?algorithm={algorithm}&convention=standard&anywhere=1").json
    search = Search(build(small["puzzle"], small["parameters"]), algorithm, convention="standard")
    assert "seen" in trace(search).verdicts


def test_a_sheet_starts_from_the_position_after_the_moves(client):
    page = client.get("/worksheet/ladder?moves=hot,dot").text
    assert "The search starts from the state shown" in page
    assert page.split("<tbody")[1].split('data-state="')[1].startswith("dot")


def test_a_long_word_list_is_cut_to_what_the_search_meets(client):
    page = client.get("/worksheet/ladder?begin=induced&end=kitchen").text
    assert "you need only these: incised, incises," in page


def test_an_unknown_puzzle_has_no_worksheet(client):
    assert client.get("/worksheet/chess").status_code == client.get("/small/chess").status_code == 404


def test_a_graphs_sheet_lists_its_edges(client):
    sheet = client.get("/worksheet/graph?edges=S-A:2,A>G:4,G>A:5,S-G:7.5&algorithm=dijkstra").text
    listed = sheet.split('<p class="edges">')[1].split("</p>")[0]
    assert " ".join(re.sub("<.*?>", "", listed).split()) == "The edges. A→G 4 A–S 2 G→A 5 G–S 7.5"


@pytest.mark.parametrize(
    "address", ["graph?algorithm=dijkstra&convention=school", "handkerchief?players=4&algorithm=dijkstra"]
)
def test_the_page_for_students_has_no_key_in_its_source_or_its_controls(client, address):
    teachers, students = (unescape(client.get(f"/worksheet/{address}{key}").text) for key in ("", "&key=0"))
    for telling in "sheet key", 'class="route"', "mode=watch", "data-course", '"value":', 'id="class-set"':
        assert telling in teachers and telling not in students
    for page in teachers, students:
        assert page.count('<th scope="row">1</th>') == 1 + (page is teachers)

    def task(page):
        return re.sub(
            r"data-table='.*'", "", re.search(r'<section class="sheet task".*?</section>', page, re.S)[0]
        )

    assert task(students) == task(teachers)


def test_a_class_of_300_has_different_sheets_and_a_student_sees_only_their_own(client):
    address = "/worksheet/ladder?copies=300"
    pictures = re.findall(r"data-picture='(.*?)'", page := client.get(address).text)
    assert len(set(pictures)) == 300 == page.count("sheet key")
    assert "takes 6 steps, and the longest 8." in page
    own = client.get(f"{address}&key=0&sheet=217").text
    assert re.findall(r"data-picture='(.*?)'", own) == [pictures[216]] and "No. 217" in own
    assert client.get(f"{address}&key=0&sheet=301").status_code == 400


def test_a_set_that_cannot_be_filled_says_how_many_there_are(client, monkeypatch):
    monkeypatch.setattr("solver.worksheets.class_set._TRIES", 200)
    page = client.get("/worksheet/handkerchief?players=3&algorithm=bfs&copies=299").text
    assert re.search(r"found only \d+ different searches", page) and "sheet task" not in page
