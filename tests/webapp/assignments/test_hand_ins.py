import base64
import csv
import gzip
import io
import json
from dataclasses import asdict, replace
from pathlib import Path

import pytest

from solver import tasks
from solver.tasks import Task, instances
from solver.text import BadInput
from tests.webapp.assignments.classroom import (
    HOMEWORK,
    assignment,
    done_by,
    marks_in,
    right_answer,
    row_of,
    with_task,
)
from webapp.assignments.assignment import assignment_of
from webapp.assignments.hand_in import as_code, read_code
from webapp.assignments.reading import Found, find_in_file
from webapp.assignments.table import as_csv, mark_row, table_of
from webapp.core.spreadsheet import spreadsheet
from webapp.lessons.loader import ready_made

FULL = [2, 5, 6, 1, 1]
FROZEN = Path(__file__).parent / "format-1.frontier.txt"
FROZEN_MARKS = [0.75, 4.17, 5.0, 1, 1]


def packed(data):
    body = base64.b32encode(gzip.compress(json.dumps(data).encode())).decode().rstrip("=")
    return Found("here", f"FRONTIER-1-{body}-END")


def test_right_answers_get_full_marks():
    row = row_of(done_by("Ada"))
    assert (row["status"], marks_in(row), row["total"], row["out_of"]) == ("marked", FULL, 15, 15)
    assert row["cells"][1]["replay"]["mode"] == "trace"


@pytest.mark.parametrize("typed", ["ada  Lovelace", " ADA LOVELACE", "Ａｄａ　Lovelace", "Ada\u200bLovelace"])
def test_a_name_gets_the_same_however_it_is_typed(typed):
    assert (
        assignment().tasks_for(typed)
        == assignment().tasks_for("Ada Lovelace")
        != assignment().tasks_for("Ada")
    )


@pytest.mark.parametrize("name", ["", " \u200b", "x" * 101])
def test_what_is_no_name(name):
    with pytest.raises(BadInput, match="name"):
        done_by(name)


def test_twin_slides_get_different_instances():
    first, *_, twin = assignment(
        HOMEWORK + '[[slides]]\nsays="Again."\npuzzle="row"\ntask="optimum"'
    ).tasks_for("Ada")
    assert first == assignment().tasks_for("Ada")[0] != twin


def test_an_assignment_is_known_by_what_it_asks():
    mended = (
        HOMEWORK.replace("Catch it", "Catch him").replace("= 6", "= 3").replace("answer = 2", "answer = 1")
    )
    assert marks_in(row_of(done_by("Ada"), assignment(mended))) == [2, 5, 3, 1, 0]
    row = row_of(done_by("Ada"), assignment(HOMEWORK.replace('"bfs"', '"dfs"')))
    assert (row["status"], row["name"], row["total"]) == ("other", "Ada", None)


@pytest.mark.parametrize("name", ready_made().assignments)
def test_the_ready_assignments_can_be_set(name):
    assert assignment_of(ready_made().assignments[name]).errors() == []


def test_marks_in_a_hand_in_are_not_read():
    data = asdict(done_by("Ada", optimum={"claim": "1"})) | {"total": 15}
    data["tasks"][0] |= {"share": 1, "marks": 2}
    assert marks_in(mark_row(assignment(), packed(data))) == [0, *FULL[1:]]


@pytest.mark.parametrize(("bumps", "status"), [(None, "marked"), (1, "unconfirmed"), (0, "altered")])
def test_a_frozen_hand_in_marks_the_same_after_the_generators_change(monkeypatch, bumps, status):
    if bumps is not None:
        dice = instances.Dice
        monkeypatch.setattr(instances, "Dice", lambda seed: dice(seed + 1))
        monkeypatch.setattr(tasks, "GENERATOR", 1 + bumps)
    [found] = find_in_file(FROZEN.name, FROZEN.read_bytes())
    row = mark_row(assignment(), found)
    assert marks_in(row) == FROZEN_MARKS
    assert row["status"] == ("unconfirmed" if bumps is None and tasks.GENERATOR > 1 else status)


@pytest.mark.parametrize("generator", [-1, 0, 1, 99])
def test_a_friends_hand_in_under_another_name_is_noticed(generator):
    assert row_of(replace(done_by("Ada"), name="Bob", generator=generator))["status"] == "altered"


def test_so_is_one_from_an_earlier_generator_if_the_friend_hands_in(monkeypatch):
    monkeypatch.setattr(tasks, "GENERATOR", 2)
    ada = replace(done_by("Ada"), generator=1)
    rows = table_of(assignment(), [row_of(ada), row_of(replace(ada, name="Bob"))])["rows"]
    assert [row["status"] for row in rows] == ["marked", "altered"]


@pytest.mark.parametrize("current", [1, 2])
@pytest.mark.parametrize(
    "swap",
    [
        {"edges": "S-A,A-G", "estimates": ""},
        {"algorithm": "dfs"},
        {"convention": "aima"},
        {"puzzle": "nothing"},
    ],
)
def test_an_easier_instance_or_other_rules_get_nothing(monkeypatch, current, swap):
    ada = done_by("Ada")
    monkeypatch.setattr(tasks, "GENERATOR", current)
    address = ada.tasks[1].address | swap
    answer = {"order": "[]"} if "puzzle" in swap else right_answer(Task("order", address))
    row = row_of(with_task(ada, 1, address=address, answer=answer))
    assert (row["status"], marks_in(row)) == ("altered", [2, 0, 6, 1, 1])


def test_any_one_changed_letter_is_noticed():
    code = as_code(handed := done_by("Ada"))
    for place in range(len(code)):
        try:  # The header of gzip has a few bytes that mean nothing.
            assert read_code(code[:place] + "AB"[code[place] == "A"] + code[place + 1 :]) == handed
        except BadInput:
            continue


@pytest.mark.parametrize(
    "changes",
    [{"tasks": []}, {"tasks": [1]}, {"tasks": [{}]}, {"name": 5}, {"name": "\ud800"}, {"title": " " * 10**6}],
)
def test_what_is_no_hand_in(changes):
    assert mark_row(assignment(), packed(asdict(done_by("Ada")) | changes))["status"] == "damaged"


def test_the_table_keeps_every_hand_in():
    bob, wrong = done_by("Bob"), {"choice": {"choice": "0"}}
    handed = [
        done_by("ada", made="2026-10-06T09:00:00.000Z", **wrong),
        done_by("Ada", optimum={"claim": "1"}),
        bob,
        bob,
        done_by("Cy", **wrong),
    ]
    rows = [row_of(each, source=f"{number}.txt") for number, each in enumerate(handed)]
    table = table_of(assignment(), [mark_row(assignment(), Found("cut.txt", as_code(bob)[:-9])), *rows])
    assert [(row["source"], row["status"]) for row in table["rows"]] == [
        ("0.txt", "marked"),
        ("2.txt", "marked"),
        ("4.txt", "marked"),
        ("cut.txt", "damaged"),
        ("1.txt", "repeated"),
        ("3.txt", "repeated"),
    ]
    assert [(each["code"], each["names"]) for each in table["mistakes"]] == [("chose-0", ["ada", "Cy"])]
    sheet = list(csv.reader(io.StringIO(as_csv(table))))
    assert sheet[1] == ["ada", "2", "5", "6", "1", "0", "14", "15", "Marked", "", "0.txt"]
    assert sheet[4][:9] == [*[""] * 8, "Damaged"]


@pytest.mark.parametrize(
    "name",
    ["=1+1", "+44", "-A", "@x", " =A1", "＝1", "007", "202312345678", "1E5", "3-4", "1/2", "May 5", "true"],
)
def test_what_a_spreadsheet_would_change_stays_text(name):
    assert spreadsheet([[name, 1.5]]) == f"\ufeff'{name},1.5\r\n"


@pytest.mark.parametrize("name", ["Ada", "20231234", "s007", "王小明", "O'Neil", "May", "Jean-Luc"])
def test_other_names_are_left_alone(name):
    assert spreadsheet([[name, None]]) == f"\ufeff{name},\r\n"
