"""What reaches a student, and what they hand in."""

import json
import zlib
from base64 import urlsafe_b64encode
from io import BytesIO
from random import Random
from zipfile import ZipFile

import pytest
import tomli

from webapp import create_app
from webapp.assignments.assignment import assignment_of
from webapp.assignments.reading import find_in_file
from webapp.assignments.table import mark_row
from webapp.core.settings import Settings
from webapp.lessons.copies import pack, unpack
from webapp.lessons.loader import ready_made
from webapp.lessons.reader import read_document, read_lesson
from webapp.site.writer import _static_files

HOMEWORK = """
title = "Week {{one}}"
assignment = "homework"
afterwards = "SECRET for the teacher"
puzzles.roads = { puzzle = "graph", edges = "S-A:2,S-B:5,A-B:2,A-C:7,B-D:3,C-D:1,C-G:3,D-G:6" }
figures.least = 987654

[[slides]]
says = "What does the cheapest route cost?"
script = "SECRET script"
answer = "11"
options = [{ value = 12, reply = "SECRET reply" }, { value = 11 }]
presses = [{ says = "SECRET: {least}", answers = true }]

[[slides]]
says = "Give the order."
task = "order"
at = { algorithm = "bfs" }
presses = ["SECRET press"]
"""


def post(client, route, body):
    return client.post(
        f"/assignments/.{route}", data=json.dumps(body), mimetype="application/octet-stream"
    ).json


def has_key(text):
    return "SECRET" in text or "987654" in text or "987,654" in text


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "week.toml").write_text(HOMEWORK)
    return tmp_path


def test_a_link_holds_no_key_and_its_hand_in_is_marked_by_the_teachers_file(app, client):
    packed = post(client, "link", tomli.loads(HOMEWORK))["packed"]
    copy = unpack(packed)
    assert not has_key(json.dumps(copy)) and "answer" not in copy["slides"][0]
    opened = post(client, "open", {"packed": packed})
    assert opened["title"] == "Week {one}"
    assert opened["slides"][0]["prediction"]["right"] == []

    answers = {"answer-0": {"choice": "1"}, "made": "2026-01-02T03:04:05.000Z"}
    file = post(client, "hand-in", {"packed": packed, "student": "Ada", **answers})["file"]
    with app.test_request_context():
        [found] = find_in_file(file["name"], file["text"].encode())
        row = mark_row(assignment_of(read_lesson("week", HOMEWORK.encode())), found)
    assert (row["status"], row["name"]) == ("marked", "Ada")
    assert [cell["share"] for cell in row["cells"]] == [1, 0]


def test_practice_keeps_its_key_and_replies_but_not_the_teachers_script(client):
    document = tomli.loads(HOMEWORK) | {"assignment": "practice"}
    packed = post(client, "link", document)["packed"]
    first = post(client, "open", {"packed": packed})["slides"][0]
    assert (first["prediction"]["right"], first["replies"]) == (["B"], {"A": "SECRET reply"})
    assert "SECRET script" not in json.dumps(unpack(packed))


def test_no_route_gives_out_the_key_of_served_homework(folder):
    client = create_app({"SETTINGS": Settings(secret_key="for a test", lessons=folder)}).test_client()
    pages = [client.get(path) for path in ("/lessons/week", "/lessons/week/slides", "/assignments/week")]
    assert [page.status_code for page in pages] == [200] * 3
    assert not any(has_key(page.text) for page in pages) and 'class="right"' not in pages[0].text
    assert pages[1].json["slides"][0]["prediction"]["right"] == []
    assert not has_key(json.dumps(post(client, "open", {"name": "week"})))
    assert client.post("/lessons/.mine/copy?name=week").json["error"]["code"] == "sealed"


def test_a_site_holds_the_same_homework_without_its_key(app, folder):
    with app.test_request_context():
        content = ZipFile(BytesIO(_static_files(folder)["python/flask.zip"])).read(
            "webapp/browser/lessons/week.toml"
        )
    published, whole = read_lesson("week", content), read_lesson("week", HOMEWORK.encode())
    assert not has_key(content.decode()) and published.slides[0].right is None
    assert assignment_of(published).id == assignment_of(whole).id


@pytest.mark.parametrize("name", ready_made().assignments)
def test_a_ready_assignment_is_the_same_in_a_link(app, name):
    lesson = ready_made().assignments[name]
    with app.test_request_context():
        linked = read_document(".link", unpack(pack(lesson)))
    assert assignment_of(linked).id == assignment_of(lesson).id


def test_instances_follow_the_name_however_it_is_typed(client):
    def tasks(student):
        return post(client, "tasks", {"name": "school", "student": student})

    ada, again, bob = map(tasks, ["Ada Lovelace", " ada  LOVELACE ", "Bob"])
    assert (ada["student"], ada["items"]) == (again["student"], again["items"])
    assert ada["items"] != bob["items"]
    assert tasks("  ")["error"]["code"] == "no-name"


def grid(rows):
    return {
        "title": "A maze",
        "puzzles": {"a": {"puzzle": "grid", "grid": "/".join(rows)}},
        "slides": [{"says": "Go."}],
    }


def test_a_long_grid_travels_in_the_link_and_a_huge_one_is_refused(client):
    rows = ["S" + "." * 98 + "G", *["." * 100] * 60]
    opened = post(client, "open", {"packed": post(client, "link", grid(rows))["packed"]})
    assert list(opened["files"]) == [opened["slides"][0]["frames"][0]["address"]["grid"]]

    dice = Random(1)
    noise = ["".join(dice.choices("23456789", k=300)) for _ in range(300)]
    refused = post(client, "link", grid(["S" + "." * 298 + "G", *noise]))["error"]
    assert refused["code"] == "link-too-long" and "30,000" in refused["text"]


def test_a_link_that_is_cut_or_changed_says_so_and_one_that_ends_a_sentence_opens(client):
    packed = post(client, "link", tomli.loads(HOMEWORK))["packed"]
    endless = urlsafe_b64encode(zlib.compress(b" " * 20_000_000)).decode()
    for spoiled in packed[:-2], packed[:-30] + ".1", packed[:40] + packed[41:], "é.1", f"{endless}.1":
        assert post(client, "open", {"packed": spoiled})["error"]["code"] == "bad-link"
    assert post(client, "open", {"packed": packed[:-1] + "2"})["error"]["code"] == "newer-link"
    assert post(client, "open", {"packed": packed + ")."})["title"] == "Week {one}"
