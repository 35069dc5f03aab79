"""A file that is open: what pages are served, and how each save is followed."""

import pytest

from solver import BadInput
from solver.usercode.examples import EXAMPLES, path_of
from webapp import create_app
from webapp.usercode.opened import OpenFile
from webapp.usercode.problem import OpenProblem

SOURCE = '''\
"""Counting {up}

Reach the <b>goal</b>."""
from goal import GOAL
start = 0
def is_goal(n): return n == GOAL
def moves(n): return [("up", n + 1), ("leap", n + 2, 3)] if n < GOAL else []
def show(n): return "*" * n + "."
'''
YOURS = {"puzzle": "yours"}


@pytest.fixture
def opened(tmp_path):
    (tmp_path / "goal.py").write_text("GOAL = 3")
    (tmp_path / "mine.py").write_text(SOURCE)
    with OpenFile(tmp_path / "mine.py", [OpenProblem]) as opened:
        yield opened


@pytest.fixture
def app(request):
    is_open = "opened" in request.fixturenames
    opened = request.getfixturevalue("opened") if is_open else None
    return create_app({"TESTING": True, "OPENED": opened, "SHOW_SOURCE": True})


def save(opened, name, source):
    opened.path.with_name(name).write_text(source)
    assert [opened.look(), opened.look(), opened.look()] == [False, True, False]


def best(page):
    return page.ask("coach", **YOURS, have=0)["best"]["cost"]


def test_an_open_file_has_all_that_a_puzzle_has(opened, client, page, connect):
    instance = page.ask("open", **YOURS, parameters={"problem": "../other"})
    assert (instance["title"], instance["rules"]) == ("Counting {up}", "Reach the <b>goal</b>.")
    assert instance["parameters"] == {"problem": "mine"}
    assert page.ask("move", **YOURS, moves="up", move="leap")["states"] == ["0\n.", "1\n*.", "3\n***."]
    assert page.ask("advice", **YOURS)["line"]["moves"] == ["up"] * 3
    pulled = page.ask("pull", **YOURS, algorithm="bfs", slot=0, run=1, have=0, want=99)
    assert (pulled["ending"]["cost"], pulled["ending"]["optimal"]) == (4, False)
    assert "Reach the &lt;b&gt;goal" in client.get("/worksheet/yours").text
    assert client.get("/open").location == "/yours"
    assert "Back to mine.py" in client.get("/code").text
    assert "ticket" in page.ask("room_set", token=page.ask("room_open")["token"], **YOURS)


def test_each_save_is_followed_and_the_last_good_version_stays(opened, page, capsys):
    stamp = page.ask("opened")["stamp"]
    assert best(page) == 3
    save(opened, "goal.py", "GOAL = 5")
    assert best(page) == 5
    assert page.ask("opened")["stamp"] != stamp

    stamp = page.ask("opened")["stamp"]
    save(opened, "mine.py", SOURCE.replace('"*" * n', "str(1 / (4 - n))"))
    now = page.ask("opened")
    assert (now["stamp"], best(page)) == (stamp, 5)
    assert now["trouble"]["text"] == "mine.py, line 8: ZeroDivisionError: division by zero"
    assert capsys.readouterr().err.splitlines() == [
        now["trouble"]["text"],
        "    " + now["trouble"]["lines"][0]["written"],
    ]

    save(opened, "mine.py", SOURCE.replace("from goal", "from newer"))
    assert "needs the module newer" in page.ask("opened")["trouble"]["text"]
    save(opened, "newer.py", "GOAL = 2")
    assert (page.ask("opened")["trouble"], best(page)) == (None, 2)

    opened.path.unlink()
    assert [opened.look(), opened.look()] == [False, True]
    assert "Cannot read" in page.ask("opened")["trouble"]["text"]
    assert best(page) == 2


def test_a_file_that_is_no_problem_is_passed_on_and_a_broken_one_is_not(tmp_path):
    class Other:
        address = "/graph"

        def __init__(self, opened):
            if "search" not in opened.path.read_text():
                raise BadInput("no-search", "Nor that.")

        show = close = lambda self: None

    (tmp_path / "mine.py").write_text("")
    with OpenFile(tmp_path / "mine.py", [OpenProblem, Other]) as opened:
        assert "mine.py needs mending" in create_app({"OPENED": opened}).test_client().get("/open").text
        assert opened.trouble.code == "no-problem"
        save(opened, "mine.py", "search =")
        assert (opened.trouble.code, opened.address) == ("error", "/open")
        save(opened, "mine.py", "search = 1")
        assert (opened.trouble, opened.address) == (None, "/graph")


def test_no_address_or_message_can_name_a_file(client, page, tmp_path):
    path = tmp_path / "mine.py"
    path.write_text(f"open({str(tmp_path / 'ran')!r}, 'w')")
    assert [client.get(address).status_code for address in ("/yours", "/open", "/example/mine.py")] == [
        404
    ] * 3
    assert client.get("/example", query_string={"problem": str(path)}).status_code == 400
    assert page.ask("open", puzzle=str(path))["error"]["code"] == "unknown-puzzle"
    assert page.ask("opened")["error"]["code"] == "not-open"
    assert not (tmp_path / "ran").exists()


def test_the_examples_can_be_read_and_taken_away(client):
    home = client.get("/?lang=zh-Hans").text
    assert "传教士与野人" in home
    for name in EXAMPLES:
        assert f'href="/example/{name}"' in home
        assert f"frontier open {name}.py" in client.get(f"/example/{name}").text
        with client.get(f"/example/{name}.py") as download:
            assert download.data == path_of(name).read_bytes()
