"""A teacher's own lessons, class sets and saved pages, short of a browser."""

import json
import re

import pytest

from solver.puzzles import pack_of
from webapp import create_app
from webapp.cli.main import main
from webapp.core.settings import Settings
from webapp.lessons.loader import ready_made

LESSON = 'title = "Play"\npuzzles.row = { puzzle = "rabbit" }\n[[slides]]\nsays = "Undo"'


def post(client, route, body=""):
    return client.post(f"/lessons/.mine/{route}", data=body, content_type="application/octet-stream")


def test_a_folder_is_served_as_written_and_read_again_when_it_changes(tmp_path):
    client = create_app(
        {"TESTING": True, "SETTINGS": Settings(secret_key="k", lessons=tmp_path)}
    ).test_client()
    assert client.get("/lessons/week 1/slides").status_code == 404
    for name in "week 1", "rabbit":
        (tmp_path / f"{name}.toml").write_text(LESSON)
    (tmp_path / "broken.toml").write_text("title =")
    assert client.get("/lessons/week 1/slides?lang=zh-Hans").json["slides"][0]["frames"][0]["says"] == "Undo"
    assert (
        len(client.get("/lessons/rabbit/slides").json["slides"])
        > len(client.get("/lessons/rabbit.own/slides").json["slides"])
        == 1
    )
    assert "“broken” needs mending" in client.get("/?lang=en").text


@pytest.mark.parametrize("name", ready_made().every)
def test_a_copy_of_a_ready_lesson_keeps_every_slide_and_answer(client, name):
    draft = post(client, f"copy?name={name}").json["draft"]
    puzzles = {f"p{at}": slide["puzzle"] for at, slide in enumerate(draft["slides"])}
    slides = [slide | {"puzzle": f"p{at}"} for at, slide in enumerate(draft["slides"])]
    text = post(client, "save", json.dumps(draft | {"puzzles": puzzles, "slides": slides})).json["text"]
    assert post(client, "open", text).json["draft"] == draft
    assert (
        post(client, "slides", json.dumps(draft | {"puzzles": puzzles, "slides": slides})).json
        == client.get(f"/lessons/{name}/slides").json
    )


@pytest.mark.parametrize(
    ("route", "body", "cause"),
    [
        ("open?name=a.toml", "title =", "a.toml: It is not valid TOML"),
        ("slides", "[]", "one JSON object"),
        ("save", "{}", "“Title”: It must be given."),
    ],
)
def test_what_is_no_lesson_is_named(client, route, body, cause):
    assert cause in post(client, route, body).json["error"]["text"]


def test_predictions_come_from_the_search(page):
    romania = {"puzzle": "graph", "algorithm": "astar"}
    ending = page.ask("ending", **romania)
    assert (ending["steps"], ending["expanded"], ending["cost"]) == (6, 5, 418)


@pytest.mark.parametrize(
    ("search", "goal_rule", "rules"),
    [
        ({"algorithm": "astar"}, "Do not count the goal.", "Rules: CS188, by name. Every child joins"),
        (
            {"algorithm": "bfs", "convention": "school"},
            "Count the goal too.",
            "Rules: School. The queue never",
        ),
        ({"algorithm": "bfs", "convention": "aima"}, "Do not count the goal.", "Rules: AIMA. "),
        ({"algorithm": "bidirectional"}, "Do not count the goal.", ""),
    ],
)
def test_a_count_comes_with_the_rules_that_it_follows(page, search, goal_rule, rules):
    ending = page.ask("ending", puzzle="graph", **search)
    assert ending["goalRule"] == goal_rule
    assert ending["rules"].startswith(rules) and bool(ending["rules"]) == bool(rules)


@pytest.mark.parametrize(
    ("slide", "error"),
    [
        ({"task": "quiz"}, "Slide 1: “Task”: Homework cannot have a quiz"),
        ({"task": "order", "marks": -1}, "Slide 1: “Marks”: It must be a whole number"),
        ({"presses": ["{dyas}"]}, "Slide 1: “After press 1”: There is no"),
        ({"at": {"mode": "watch", "algorithm": "zzz"}}, "Slide 1: "),
        ({}, "“Use it as”: An assignment needs a slide"),
    ],
)
def test_the_maker_names_a_box_by_its_label_and_never_by_its_key(client, slide, error):
    draft = {"title": "T", "assignment": "homework", "puzzles": {"row": "rabbit"}}
    body = json.dumps(draft | {"slides": [{"says": "Go", **slide}]})
    text = post(client, "slides", body).json["error"]["text"]
    assert text.startswith(error) and "key" not in text and "at." not in text


@pytest.mark.parametrize("name", ["graph", "grid", "tiles", "rabbit", "maze", "handkerchief", "ladder"])
def test_a_class_set_is_different_numbered_alike_and_has_its_keys_last(client, name):
    count = 40 if name in ("graph", "ladder") else 6
    query = {**pack_of(name).levels[1].parameters, "copies": count}
    page = client.get(f"/worksheet/{name}", query_string=query).text
    assert re.findall(r'class="sheet (\w+)"', page) == ["task"] * count + ["key"] * count
    assert re.findall(r"No\. (\d+)", page) == [str(number + 1) for number in range(count)] * 2
    assert len(set(re.findall(r"data-picture='(.*?)'", page))) == count
    steps = [key.count('<th scope="row">') for key in page.split('class="sheet key"')[1:]]
    assert max(steps) - min(steps) <= max(2, max(steps) // 3)
    if name == "graph":
        assert client.get(f"/worksheet/{name}", query_string=query | {"copies": 301}).status_code == 400


@pytest.mark.parametrize(
    ("address", "cause"),
    [
        ("/handkerchief?mode=watch&algorithm=bfs", "at most 100,000 steps"),
        ("/rabbit?mode=quiz", "Watch or Compare"),
        ("/chess", "puzzle must be one of"),
        ("/graph?edges=sha256:00", "--file"),
    ],
)
def test_an_export_that_cannot_be_made_says_why_and_writes_nothing(address, cause, tmp_path, capsys):
    assert main(["export", address, "-o", str(tmp_path / "demo.html")]) == 2
    assert cause in capsys.readouterr().err and not any(tmp_path.iterdir())
