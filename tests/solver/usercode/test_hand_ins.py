"""`frontier test` on a folder: every hand-in has a row, and touches nothing but its own copy."""

import csv
import json
import sys
import venv
import zipfile
from pathlib import Path

import pytest

from webapp.cli.main import main

BFS = """
from queue import Queue
def bfs(graph, start, goal):
    ways, seen = Queue(), {start}
    ways.put([start])
    while not ways.empty():
        way = ways.get()
        if way[-1] == goal: return way
        for v in set(graph[way[-1]]) - seen:
            seen.add(v)
            ways.put(way + [v])
"""


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def write(files):
        for name, text in files.items():
            Path(name).parent.mkdir(exist_ok=True, parents=True)
            Path(name).write_text(text, "utf-8")

    return write


def marks(*arguments):
    main(["test", *arguments, "-o", "out.csv"])
    with Path("out.csv").open(encoding="utf-8-sig", newline="") as file:
        return {row["file"]: (row["verdict"], row["message"]) for row in csv.DictReader(file)}


def test_no_hand_in_changes_the_folder_or_anothers_verdict(folder, tmp_path):
    folder(
        {
            "marks.csv": "kept",
            "report.py": f"open({str(tmp_path / 'marks.csv')!r}, 'w')",
            "ann.py": BFS + "log = open('marks.csv', 'w')\nother = open('log.txt', 'w')",
            "queue.py": "from _queue import Empty\nclass Queue: pass",
            "bo/mine.py": BFS.replace(".put(", ".join("),
            "bo/queue.py": "class Queue(list):\n join = list.append\n"
            " def get(q): return q.pop(0)\n def empty(q): return not q",
        }
    )
    before = {*Path().rglob("*"), Path("out.csv")}
    assert {name: verdict for name, (verdict, _) in marks(".").items()} == {
        "ann.py": "right",
        "bo/mine.py": "right",
        "queue.py": "error",
        "report.py": "error",
    }
    assert (Path("marks.csv").read_text(), {*Path().rglob("*")}) == ("kept", before)


def test_notebooks_and_zips_are_read_and_every_other_hand_in_is_told_why_not(folder):
    cells = [
        ("markdown", "def bfs("),
        ("code", "%matplotlib inline\n!pip install x"),
        ("code", BFS),
        ("code", "a b c"),
    ]
    notebook = {"cells": [{"cell_type": kind, "source": text.splitlines(True)} for kind, text in cells]}
    folder(
        {
            "晓明.ipynb": json.dumps(notebook),
            "cut.ipynb": "{",
            "essay.pdf": "",
            "bad.zip": "no",
            "old.py": "def bfs(g):\n print g",
        }
    )
    Path("empty").mkdir()
    with zipfile.ZipFile("cy.zip", "w") as archive:
        archive.writestr("work/search.py", "from parts import *" + BFS.replace("from queue import Queue", ""))
        archive.writestr("work/parts.py", "from queue import Queue")
        archive.writestr("__MACOSX/work/._search.py", "\0")
    found = marks(".")
    expected = {
        "晓明.ipynb": "fewest moves",
        "cy.zip/work/search.py": "fewest moves",
        "cut.ipynb": "cannot be read as a notebook",
        "essay.pdf": "is not a .py file",
        "bad.zip": "damaged",
        "old.py": "Python 2",
        "empty": "no Python file",
    }
    assert {name: expected[name] in message for name, (_, message) in found.items()} == dict.fromkeys(
        expected, True
    )
    assert list(marks("cy.zip")) == ["work/search.py"]


@pytest.mark.parametrize(("encoding", "locale"), [("gbk", "zh_CN.UTF-8"), ("big5", "zh_TW.UTF-8")])
def test_names_in_a_zip_from_windows_are_read_in_the_teachers_language(folder, monkeypatch, encoding, locale):
    monkeypatch.setenv("LANG", locale)
    name = "王小明.py".encode(encoding)
    with zipfile.ZipFile("class.zip", "w") as archive:
        archive.writestr("x" * len(name), BFS)
    Path("class.zip").write_bytes(Path("class.zip").read_bytes().replace(b"x" * len(name), name))
    assert list(marks("class.zip")) == ["王小明.py"]


def test_a_zip_is_read_as_for_marking_with_its_names_and_its_limits(folder):
    folder({})
    name = "晓明.py".encode()
    with zipfile.ZipFile("class.zip", "w") as archive:
        archive.writestr("x" * len(name), BFS)  # As macOS zips it: in UTF-8, and without saying so.
        archive.writestr("..\\..\\bo.py", BFS)
    Path("class.zip").write_bytes(Path("class.zip").read_bytes().replace(b"x" * len(name), name))
    assert list(marks("class.zip")) == ["bo.py", "晓明.py"]
    for _ in range(3):
        inner = Path("class.zip").read_bytes()
        with zipfile.ZipFile("class.zip", "w") as archive:
            archive.writestr("in.zip", inner)
    assert "holds too much" in marks("class.zip")["in.zip/in.zip/in.zip"][1]


def test_a_member_that_cannot_be_unpacked_has_a_row_and_costs_no_other_its_own(folder, monkeypatch):
    monkeypatch.setattr("solver.usercode.hand_ins._LARGEST_MEMBER", 5000)
    folder({})
    with zipfile.ZipFile("di.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("search.py", BFS)
        archive.writestr("film.mp4", " " * 6000)
    long = "x" * 300 + ".py"
    with zipfile.ZipFile("class.zip", "w") as archive:
        archive.writestr("ann/search.py", BFS + "# intact")
        archive.writestr("bo.py", BFS + " " * 6000)
        archive.writestr(long, BFS)
        archive.write("di.zip")
    Path("class.zip").write_bytes(Path("class.zip").read_bytes().replace(b"intact", b"broken"))
    found = {name: message for name, (_, message) in marks("class.zip").items()}
    expected = {
        "ann/search.py": "damaged",
        "bo.py": "too large",
        long: "Cannot read",
        "di.zip/search.py": "fewest moves",
    }
    assert found.keys() == expected.keys() and all(expected[name] in found[name] for name in found)


def test_the_answer_is_never_written_over_code(folder, capsys):
    folder({"ann.py": BFS})
    assert main(["test", "ann.py", "-o", "ann.py"]) == main(["test", "ann.py", "-o", "no/where.csv"]) == 2
    assert (Path("ann.py").read_text(), capsys.readouterr().err.count("\n")) == (BFS, 2)


def test_a_package_may_come_from_the_users_own_python(folder, capsys):
    venv.create("env", symlinks=sys.platform != "win32")
    (next(Path("env").rglob("site-packages")) / "theirs.py").write_text("from queue import Queue")
    folder({"ann.py": BFS.replace("from queue", "from theirs")})
    assert "needs the module theirs" in marks("ann.py")["ann.py"][1]
    assert marks("ann.py", "--python", "env")["ann.py"][0] == "right"
    assert main(["test", "ann.py", "--python", "ann.py"]) == 2
    assert "--python must name Python" in capsys.readouterr().err
