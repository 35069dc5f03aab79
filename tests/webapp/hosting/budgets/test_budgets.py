"""Nothing here is timed: the tests count turns and states. `python -m benchmarks.load` has the speeds."""

import gc
import weakref
from collections import Counter
from types import FrameType

import gevent
import pytest
from websocket import WebSocketException

from solver import BadInput
from tests.caller import LARGEST, MAZE, Caller, code, health, until
from tests.server import Server
from webapp.core.settings import Settings
from webapp.hosting import budgets as budgets_module
from webapp.hosting.budgets import Budgets
from webapp.hosting.budgets import claims as claims_module
from webapp.hosting.budgets import client as client_module
from webapp.hosting.budgets import work as work_module
from webapp.hosting.budgets.claims import SMALL, Claim, Claims
from webapp.hosting.budgets.client import Client, TokenBucket
from webapp.hosting.budgets.turns import LONGEST_LEAD, TURN, Turns
from webapp.hosting.budgets.work import Work

FULL = 100_000


def take_turns(clients, count):
    """Who gets each turn, when all of these always want another."""
    turns, order = Turns(), []

    def work(client):
        while turns.wait(client) or len(order) < count:
            order.append(client)
            client.clock += TURN

    gevent.joinall([gevent.spawn(work, client) for client in clients], raise_error=True)
    return Counter(order)


def test_turns_are_shared_by_client_and_not_by_request():
    greedy, modest = Client(), Client()
    assert take_turns([greedy] * 9 + [modest], 100) == {greedy: 50, modest: 50}


@pytest.mark.parametrize("teacher", [Client(leading=True), Client(local=True)])
def test_a_teacher_has_four_turns_in_five_however_many_students_search(teacher):
    students = [Client() for _ in range(20)]
    assert take_turns([*students, teacher], 100) == {teacher: 80} | dict.fromkeys(students, 1)


def test_however_many_open_rooms_students_keep_half_the_turns_in_the_long_run():
    student, openers = Client(), [Client(leading=True) for _ in range(5)]
    assert take_turns([student, *openers], 3 * LONGEST_LEAD)[student] == LONGEST_LEAD


@pytest.fixture
def claims():
    return Claims(most_states=3 * FULL, most_runs=50, full=FULL)


def hold(claims, states, client=None, **more):
    claim = Claim(client or Client(), states, on_release=lambda: None, **more)
    claims.enter(claim)
    return claim


def test_a_crowd_of_searches_all_end_and_little_is_rebuilt(claims):
    clients, held, grown = [Client() for _ in range(20)], {}, 0
    for _ in range(10_000):
        for client in list(clients):
            if held.get(client) not in claims:
                held[client] = hold(claims, 0, client)
            if claims.lets_grow(claim := held[client]):
                claim.states += 2000
                grown += 2000
                claims.trim(claim)
            assert claims.states <= 3 * FULL
            if claim.states == FULL:
                claims.release(claim)
                clients.remove(client)
    assert not clients
    assert grown < 1.3 * 20 * FULL


def test_one_page_alone_can_fill_both_runs_and_ask_its_coach(claims):
    page = Client()
    held = [hold(claims, FULL - 1, page) for _ in range(3)]
    assert all(map(claims.lets_grow, held))


def test_one_page_cannot_take_all_of_a_large_server():
    claims, page = Claims(100 * FULL, 50, FULL), Client()
    held = [hold(claims, FULL - 1, page) for _ in range(4)]
    assert not claims.lets_grow(held[-1])
    assert claims.lets_grow(hold(claims, FULL - 1))


def test_a_full_server_stops_all_but_the_largest_search_and_small_ones(claims):
    held = [hold(claims, states) for states in (70_000, 80_000, 70_000, 70_000, 100)]
    assert list(map(claims.lets_grow, held)) == [False, True, False, False, True]
    assert all(claim in claims for claim in held)


def test_a_paused_run_gives_way_only_when_it_is_in_the_way(claims):
    oldest, older = hold(claims, 90_000), hold(claims, 90_000)
    oldest.last_large_pull -= 3 * claims_module.RESTING_AFTER
    older.last_large_pull -= 2 * claims_module.RESTING_AFTER
    growing = hold(claims, 50_000)
    assert claims.lets_grow(growing) and oldest in claims
    hold(claims, 70_000)
    assert claims.lets_grow(growing) and oldest not in claims and older in claims


def test_a_teacher_grows_at_the_smallest_students_expense(claims):
    students = [hold(claims, states, in_use=True) for states in (99_000, 95_000, 97_000)]
    teacher = hold(claims, 20_000, Client(leading=True))
    assert claims.lets_grow(teacher)
    claims.trim(teacher)
    assert [claim in claims for claim in students] == [True, False, True]


def test_a_teacher_always_gets_a_run_and_never_loses_it_to_a_student():
    claims = Claims(3 * FULL, most_runs=2)
    small, large = hold(claims, 10, in_use=True), hold(claims, 20, in_use=True)
    with pytest.raises(BadInput, match="busy"):
        hold(claims, 0)
    teacher = hold(claims, 0, Client(leading=True))
    assert small not in claims
    large.in_use = False
    assert claims.runs == [large, teacher]
    student = hold(claims, 0)
    assert claims.runs == [teacher, student]


def test_room_openers_together_are_favoured_for_one_full_search_and_no_more(claims):
    students = [hold(claims, states, in_use=True) for states in (90_000, 80_000)]
    openers = [hold(claims, states, Client(leading=True), in_use=True) for states in (70_000, 10_000, 50_000)]
    assert list(map(claims.lets_grow, openers)) == [False, True, True]
    students[0].states += 1000
    claims.trim(students[0])
    assert [claim in claims for claim in students + openers] == [True, True, False, True, True]


def test_room_openers_together_take_no_more_than_half_the_runs():
    claims = Claims(3 * FULL, most_runs=6)
    students = [hold(claims, 10, in_use=True) for _ in range(6)]
    for _ in range(3):
        hold(claims, 0, Client(leading=True), in_use=True)
    with pytest.raises(BadInput, match="busy"):
        hold(claims, 0, Client(leading=True))
    assert sum(claim in claims for claim in students) == 3
    assert hold(claims, 0, Client(local=True)) in claims


def test_room_openers_cannot_fill_the_queue_for_students():
    budgets = Budgets(Settings(queue=2))
    waiting = [gevent.spawn(budgets.turns.wait, Client(leading=True)) for _ in range(2)]
    gevent.sleep(0)
    busy_pages = [Client(leading=leading, prompt_seconds=TokenBucket(0, 0)) for leading in (True, False)]
    assert list(map(budgets.has_time_for, busy_pages)) == [False, True]
    gevent.joinall(waiting)


@pytest.mark.parametrize("leading", [False, True])
def test_search_time_runs_out_only_while_others_wait(claims, leading):
    turns = Turns()
    work = Work(Client(leading, search_seconds=TokenBucket(0, 0)), turns, claims)
    work.claim.states = SMALL + 1
    assert work.may_grow()
    waiting = gevent.spawn(turns.wait, Client())
    gevent.sleep(0)
    assert not work.may_grow()
    waiting.join()


def test_an_allowance_refills_up_to_its_size(monkeypatch):
    monkeypatch.setattr(client_module, "monotonic", lambda: now)
    now = 0
    allowance = TokenBucket(2, each_second=1)
    assert [allowance.take_one() for _ in range(3)] == [True, True, False]
    now = 100
    assert [allowance.take_one() for _ in range(3)] == [True, True, False]


@pytest.fixture
def budgets(app):
    return app.extensions["budgets"]


def pull(page, have, want, slot=0, run=1):
    return page.ask("pull", **MAZE, slot=slot, run=run, have=have, want=want)


def pull_until(page, steps):
    have = 0
    while have < steps:
        have += pull(page, have, steps - have)["steps"]


def fill(claims):
    return [hold(claims, 550_000, in_use=True) for _ in range(4)]


def test_on_a_full_server_a_run_waits_unharmed_and_stepping_goes_on(page, budgets):
    pull_until(page, 10_000)
    crowd = fill(budgets.claims)
    assert code(pull(page, 10_000, 20_000)) == "busy"
    for have in range(10_000, 10_100):
        assert pull(page, have, 1)["steps"] == 1
    assert page.ask("move", puzzle="rabbit", move="2")["moves"] == ["2"]
    budgets.claims.release(crowd[0])
    assert pull(page, 10_100, 20_000)["steps"] > 0


def test_an_evicted_run_is_rebuilt_the_same(page, budgets):
    pull_until(page, 10)
    expected = pull(page, 10, 1)
    budgets.claims.release(*budgets.claims.runs)
    while not (reply := pull(page, 10, 1)):
        pass
    assert reply == expected


def test_a_run_is_freed_without_the_collector_which_waits_while_states_are_many(app, page, budgets):
    pull(page, 0, 10)
    usual = gc.get_threshold()
    (connection,) = app.extensions["connections"].values()
    recording = weakref.ref(connection.runs.slots[0].recording)
    crowd = hold(budgets.claims, 500_000)
    pull(page, 10, 10)
    assert gc.get_threshold() > usual
    page.ask("drop", slot=0, run=1)
    assert recording() is None
    budgets.claims.release(crowd)
    page.ask("drop", slot=0, run=1)
    assert gc.get_threshold() == usual


def test_no_reply_waits_for_the_collector(page, budgets):
    pull_until(page, 10_000)
    fill(budgets.claims)
    gc.collect()
    gc.set_debug(gc.DEBUG_SAVEALL)
    try:
        assert pull(page, 10_000, 1)["steps"] == 1
        assert code(pull(page, 10_001, 20_000)) == "busy"
        gc.collect()
        assert not [each for each in gc.garbage if isinstance(each, FrameType | Work)]
    finally:
        gc.set_debug(0)
        gc.garbage.clear()


def test_questions_and_uploads_are_held_to_the_budget_too(page, client, budgets, monkeypatch):
    monkeypatch.setattr(work_module, "PATIENCE", 0)
    fill(budgets.claims)
    assert code(page.ask("routes", **MAZE)) == "busy"
    upload = {"content_type": "application/octet-stream", "environ_base": {"REMOTE_ADDR": "10.1.2.9"}}
    response = client.post("/lists", data="hot " * 100_000, **upload)
    assert (response.status_code, code(response.json)) == (503, "busy")
    assert budgets.claims.states == 2_200_000


def test_a_page_is_told_when_the_server_is_busy(client, monkeypatch):
    monkeypatch.setattr(budgets_module, "MOST_UNANSWERED", 0)
    response = client.get("/")
    assert (response.status_code, response.headers["Refresh"], "busy" in response.text) == (503, "2", True)
    assert client.get("/health").status_code == 200


def test_a_flood_is_refused_once_nothing_is_spare_and_others_are_heard(app, connect, budgets):
    flooder, other = connect(), connect()
    next(iter(app.extensions["connections"].values())).messages = TokenBucket(2, 0)
    budgets.spare_messages = TokenBucket(1, 0)
    assert [code(flooder.ask("open", puzzle="rabbit")) for _ in range(4)] == [None, None, None, "busy"]
    assert code(other.ask("open", puzzle="rabbit")) is None


def test_a_vanished_clients_search_is_abandoned(claims):
    work = Work(Client(), Turns(), claims)
    work.client.gone = True
    with pytest.raises(BadInput, match="closed"):
        work.breathe(10)


def test_a_replaced_run_stops_at_its_next_breath(server):
    with Caller(server.url) as caller:
        old = caller.send("pull", **LARGEST, slot=0, run=1, have=100_000, want=1)
        new = caller.send("pull", **MAZE, slot=0, run=2, have=0, want=1)
        assert (code(caller.reply_to(old)), caller.reply_to(new)["steps"]) == ("replaced", 1)


def test_a_client_that_vanishes_leaves_nothing(own_server):
    with Caller(own_server.url) as caller:
        caller.ask("pull", **MAZE, slot=0, run=1, have=0, want=1000)
        caller.send("routes", **LARGEST)
        until(lambda: health(own_server.url)["queue"])
    empty = {"status": "ok", "connections": 0, "runs": 0, "states": 0, "queue": 0}
    assert until(lambda: health(own_server.url) == empty)


def test_compare_at_full_speed_is_never_refused():
    strictest = {"FRONTIER_PROXIES": "1", "FRONTIER_RUNS": "2", "FRONTIER_STATES": "2000000"}
    with Server(environment=strictest) as server, Caller(server.url) as page:
        have, endings = {0: 0, 1: 0}, []
        while have:
            asked = {s: page.send("pull", **MAZE, slot=s, run=1, have=have[s], want=20_000) for s in have}
            for slot, number in asked.items():
                reply = page.reply_to(number)
                have[slot] += reply["steps"]
                if "ending" in reply:
                    endings.append((have.pop(slot), reply["ending"]["status"]))
    assert endings == [(72_936, "solved")] * 2


def test_a_follower_that_never_reads_is_dropped(own_server):
    with Caller(own_server.url) as teacher, Caller(own_server.url) as deaf:
        room = teacher.ask("room_open")
        deaf.ask("room_send", **deaf.ask("room_join", code=room["code"]), serial=0)
        for _ in range(400):
            assert teacher.ask("room_tell", token=room["token"], state="a" * 64_000) == {}
        assert health(own_server.url)["connections"] == 1


def test_a_client_that_asks_and_never_reads_is_cut_off(own_server):
    with Caller(own_server.url) as deaf:
        room = deaf.ask("room_open")
        deaf.ask("room_send", **deaf.ask("room_join", code=room["code"]), serial=0)
        with pytest.raises(ConnectionError):
            for _ in range(5000):
                deaf.send("room_tell", token=room["token"], state="a" * 64_000)
        assert health(own_server.url)["connections"] == 0


def test_a_flood_that_ignores_busy_is_cut_off():
    with Server(environment={"FRONTIER_MESSAGES": "0"}) as server, Caller(server.url) as flooder:
        codes = set()
        with pytest.raises((ConnectionError, WebSocketException)):
            for _ in range(100):
                numbers = [flooder.send("drop", slot=0, run=1) for _ in range(300)]
                codes |= {code(flooder.reply_to(number)) for number in numbers}
        assert codes == {None, "busy"}
