"""The stream of expansions, over the socket."""

import inspect
import json
from array import array

import pytest

from solver import build, solve
from solver.search.loops.unseen import graph_search
from tests.caller import Caller
from tests.server import Server
from webapp.hosting.transport import MOST_UNREAD
from webapp.pages.comparisons import COMPARISONS

RABBIT = {"puzzle": "rabbit", "slot": 0, "run": 1}
MAZE = {"puzzle": "maze", "slot": 0, "run": 1}


def recordings(app):
    return [
        run.recording
        for page in app.extensions["connections"].values()
        for run in page.runs.slots
        if run.recording
    ]


def pull(ask, search, have, until):
    """The log from one step to another, however the server cuts it into batches."""
    log = {"expanded": [], "children": [], "labels": [], "states": []}
    while have < until:
        batch = ask("pull", **search, have=have, want=until - have)
        if not batch:
            continue
        count, edges, columns = batch["steps"], batch["edges"], batch["columns"]
        labels_at = len(columns) - edges * batch["labelBytes"]
        numbers = array("i", columns[labels_at - 4 * (2 * count + edges) : labels_at]).tolist()
        log["expanded"] += numbers[:count]
        log["children"] += numbers[2 * count :]
        log["labels"] += array("B" if batch["labelBytes"] == 1 else "i", columns[labels_at:])
        log["states"] += json.loads(batch["states"])
        have += count
        if "ending" in batch:
            return log | {"ending": batch["ending"]}
    return log


def test_the_first_expansion(page):
    batch = page.ask("pull", **RABBIT, have=0, want=1)
    assert json.loads(batch["states"]) == ["0111", "1110"]
    assert batch["labels"] == [["1", 1, 1], ["2", 1, 0], ["3", 1, 0], ["4", 1, 1]]
    assert batch["columns"] == array("i", [0, 4, 0, 1, 2, 0]).tobytes() + bytes([0, 1, 2, 3])


def test_preparing_runs_nothing_and_gives_the_real_source(app, page):
    assert page.ask("prepare", puzzle="maze")["source"] == inspect.getsource(graph_search)
    assert recordings(app) == []


def test_the_search_goes_no_further_than_it_is_pulled(app, page):
    pull(page.ask, MAZE, 0, 7)
    assert [recording.expanded for recording in recordings(app)] == [7]


def test_a_run_is_freed_when_it_ends_is_dropped_or_disconnects(app, page):
    assert pull(page.ask, RABBIT, 0, 100)["ending"]["cost"] == 4
    assert recordings(app) == []
    pull(page.ask, MAZE | {"run": 2}, 0, 5)
    page.ask("drop", slot=0, run=2)
    assert recordings(app) == []
    pull(page.ask, MAZE | {"run": 3}, 0, 5)
    page.socket.disconnect()
    assert recordings(app) == []


def test_a_new_run_cancels_the_old(app, page):
    pull(page.ask, MAZE, 0, 5)
    pull(page.ask, RABBIT | {"run": 2}, 0, 1)
    assert page.ask("pull", **MAZE, have=5, want=5)["error"]["code"] == "replaced"
    assert [recording.search.puzzle.name for recording in recordings(app)] == ["rabbit"]


def test_a_cancel_that_overtakes_its_start_still_cancels(app, page):
    page.ask("drop", slot=0, run=1)
    assert page.ask("pull", **MAZE, have=0, want=5)["error"]["code"] == "replaced"
    assert recordings(app) == []


@pytest.mark.parametrize(
    "search",
    [MAZE, MAZE | {"algorithm": "bidirectional"}, MAZE | {"puzzle": "handkerchief", "algorithm": "dijkstra"}],
)
def test_a_lost_run_carries_on_with_the_same_log(connect, search):
    first = connect()
    pull(first.ask, search, 0, 500)
    unbroken = pull(first.ask, search, 500, 600)
    assert pull(connect().ask, search, 500, 600) == unbroken
    assert pull(first.ask, search, 500, 600) == unbroken  # As when an answer never arrived.


def test_a_batch_stays_small_however_much_time_it_has(page, monkeypatch):
    monkeypatch.setattr("webapp.events.recording.BATCH_SECONDS", 1000)
    search = MAZE | {"puzzle": "handkerchief", "algorithm": "dijkstra", "parameters": {"players": "10"}}
    batch = page.ask("pull", **search, have=0, want=20_000)
    assert 0 < batch["steps"] < 20_000
    assert len(batch["columns"]) + len(batch["states"]) < MOST_UNREAD / 3


def test_a_pull_ahead_waits_for_the_batch_before_it_and_goes_on_from_there():
    search, large = MAZE | {"puzzle": "handkerchief"}, {"have": 0, "want": 20_000}
    with Server() as server, Caller(server.url) as caller:
        asked = caller.send("pull", **search, **large), caller.send("pull", **search, **large, ahead=1)
        first, second = map(caller.reply_to, asked)
        assert (first["from"], second["from"]) == (0, first["steps"])
        again = pull(caller.ask, search | {"run": 2}, first["steps"], first["steps"] + second["steps"])
        assert json.loads(second["states"]) == again["states"]


def test_a_pull_ahead_of_any_other_batch_does_nothing(app, page):
    assert page.ask("pull", **MAZE, have=0, want=5, ahead=1) == {}
    assert recordings(app) == []
    pull(page.ask, MAZE, 0, 1)
    assert page.ask("pull", **MAZE, have=1, want=5, ahead=1) == {}
    assert page.ask("pull", **MAZE | {"run": 2}, have=0, want=5, ahead=1) == {}
    assert [recording.expanded for recording in recordings(app)] == [1]
    assert pull(page.ask, RABBIT | {"run": 3}, 0, 100)["ending"]
    assert page.ask("pull", **RABBIT | {"run": 3}, have=0, want=5, ahead=1) == {}
    assert recordings(app) == []


def test_the_log_does_not_depend_on_the_hash_seed():
    search = {"puzzle": "ladder", "parameters": {"begin": "cold", "end": "warm"}, "slot": 0, "run": 1}

    def log_with(seed):
        with Server(environment={"PYTHONHASHSEED": seed}) as server, Caller(server.url) as caller:
            return pull(caller.ask, search, 0, 200)

    assert log_with("1") == log_with("2")


def test_a_search_from_a_position(page):
    search = RABBIT | {"moves": "2,3"}
    assert page.ask("prepare", **search)["beginning"]["states"] == ["1010"]
    assert pull(page.ask, search, 0, 100)["ending"]["cost"] == 2


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"want": 0}, "want must be a whole number from 1"),
        ({"have": 99}, "have must be at most 8"),
        ({"slot": True}, "slot must be"),
        ({"parameters": {"holes": 4}}, "parameters must be"),
        ({"parameters": {"holes": "99"}}, "holes must be a whole number from 2 to 50"),
        ({"algorithm": "astar"}, "not offered here"),
        ({"moves": "9"}, "Move 1"),
    ],
)
def test_a_bad_message_names_its_field(page, change, cause):
    assert cause in page.ask("pull", **RABBIT | {"have": 0, "want": 5} | change)["error"]["text"]


def test_all_the_shortest_ladders(page):
    routes = page.ask("routes", puzzle="ladder")
    assert routes["count"] == "2"
    assert routes["layers"] == [["hit"], ["hot"], ["dot", "lot"], ["dog", "log"], ["cog"]]
    assert len(routes["edges"]) == 7


def test_the_ready_made_ladder_makes_dfs_three_times_as_long():
    pair = next(pair for pair in COMPARISONS if pair.versus == "dfs")
    ladder = build(pair.puzzle, pair.parameters)
    assert solve(ladder, "dfs").cost >= 3 * solve(ladder, "bfs").cost
