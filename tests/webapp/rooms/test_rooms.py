import re
import time

import pytest

from solver.puzzles.ladder.wordlists import keep_list
from webapp import create_app
from webapp.core import network
from webapp.rooms import closed, tokens

RABBIT = {"puzzle": "rabbit", "parameters": {"holes": "4"}}


def heard(page):
    return [(event["name"], *event["args"]) for event in page.socket.get_received()]


def refusal(reply):
    return reply["error"]["code"]


@pytest.fixture
def open_room(connect):
    def open_room():
        teacher = connect()
        room = teacher.ask("room_open")
        teacher.code, teacher.token = room["code"], room["token"]
        assert "error" not in teacher.ask("room_lead", token=teacher.token)
        return teacher

    return open_room


@pytest.fixture
def teacher(open_room):
    return open_room()


@pytest.fixture
def join(connect):
    def join(teacher):
        student = connect()
        student.id = student.ask("room_join", code=teacher.code)["id"]
        student.ask("room_send", id=student.id, serial=0)
        [(_, hello)] = heard(teacher)
        student.name = hello["student"]
        return student

    return join


def hand_in(student, ticket, moves, **more):
    result = {"ticket": ticket, "moves": moves, "claimed": 0, "helped": 0} | more
    return student.ask("room_send", id=student.id, serial=1, round="r", **result)


def test_the_teacher_hears_when_a_students_connection_ends(teacher, join, connect):
    student = join(teacher)
    connect().socket.disconnect()
    assert heard(teacher) == []
    student.socket.disconnect()
    assert heard(teacher) == [("room_note", {"student": student.name, "serial": 0, "disconnected": True})]


def test_the_server_picks_codes_at_random(page):
    codes = {page.ask("room_open", code="12345678")["code"] for _ in range(10)}
    assert len(codes) == 10
    assert all(re.fullmatch(r"\d{8}", code) for code in codes)


def test_a_state_reaches_its_own_class_only(open_room, join):
    teacher, other = open_room(), open_room()
    ours, theirs = join(teacher), join(other)
    teacher.ask("room_tell", token=teacher.token, state="board")
    assert heard(ours) == [("room_state", "board")]
    assert heard(theirs) == heard(other) == []


def test_a_vote_and_its_receipt_are_private(teacher, join):
    voter, neighbour = join(teacher), join(teacher)
    voter.ask("room_send", id=voter.id, serial=1, round="r", option="2")
    note = {"student": voter.name, "serial": 1, "round": "r", "option": "2"}
    assert heard(teacher) == [("room_note", note)]
    teacher.ask("room_tell", token=teacher.token, receipts={voter.name: "1"})
    assert heard(voter) == [("room_receipt", "1")]
    assert heard(neighbour) == []


@pytest.mark.parametrize("event", ["room_lead", "room_set", "room_tell", "room_close"])
def test_a_student_cannot_lead(teacher, join, event):
    student, neighbour = join(teacher), join(teacher)
    ticket = teacher.ask("room_set", token=teacher.token, **RABBIT)["ticket"]
    for token in ("", teacher.code, student.id, ticket, teacher.token[:-4]):
        assert refusal(student.ask(event, token=token, state="mine", **RABBIT)) == "not-teacher"
    neighbour.ask("room_send", id=neighbour.id, serial=1, round="r", option="2")
    assert heard(student) == heard(neighbour) == []


def test_only_a_signed_id_speaks_for_a_student(teacher, join, page):
    student = join(teacher)
    for signed in (student.name, teacher.token, student.id[:-4]):
        assert refusal(page.ask("room_send", id=signed, serial=1, round="r", option="2")) == "not-student"
    assert heard(teacher) == []


def test_an_id_is_one_student_of_one_room_on_any_connection(open_room, join, connect):
    teacher, other = open_room(), open_room()
    student = join(teacher)
    for _ in range(3):
        connect().ask("room_send", id=student.id, serial=1, code=other.code, student="somebody else")
    assert [note["student"] for _, note in heard(teacher)] == [student.name] * 3
    assert heard(other) == []


def test_a_connection_listens_to_one_room(open_room, join):
    first, second = open_room(), open_room()
    student = join(first)
    student.ask("room_send", id=student.ask("room_join", code=second.code)["id"], serial=0)
    first.ask("room_tell", token=first.token, state="board")
    assert heard(student) == []


def test_a_closed_room_says_so_to_whoever_comes_later(open_room, join, connect):
    teacher, other = open_room(), open_room()
    present, elsewhere = join(teacher), join(other)
    teacher.ask("room_close", token=teacher.token)
    teacher.socket.disconnect()
    late = connect()
    late.ask("room_send", id=present.id, serial=1, round="r", option="2")
    assert heard(present) == heard(late) == [("room_state", '{"closed": true}')]
    elsewhere.ask("room_send", id=elsewhere.id, serial=0)
    assert heard(elsewhere) == []


def test_a_closed_room_is_still_closed_after_a_restart(teacher):
    teacher.ask("room_close", token=teacher.token)
    with create_app({"TESTING": True}).app_context():
        assert closed.has(teacher.code) and not closed.has("elsewhere")


def test_servers_on_one_computer_keep_each_others_closed_rooms():
    servers = {code: create_app({"TESTING": True}) for code in ("first", "second")}
    for code, server in servers.items():
        with server.app_context():
            closed.add(code)
    with create_app({"TESTING": True}).app_context():
        assert closed.has("first") and closed.has("second")


def test_a_graph_with_no_goal_can_be_led_but_not_set_as_a_challenge(teacher):
    tour = {"token": teacher.token, "puzzle": "graph", "parameters": {"edges": "A-B,B-C", "goal": "none"}}
    assert "ticket" in teacher.ask("room_set", **tour)
    assert refusal(teacher.ask("room_set", **tour, challenge=1)) == "no-goal"


def test_a_room_lasts_a_day(teacher, monkeypatch):
    tomorrow = time.time() + tokens.LIFETIME + 5
    monkeypatch.setattr("itsdangerous.TimestampSigner.get_timestamp", lambda signer: int(tomorrow))
    assert refusal(teacher.ask("room_lead", token=teacher.token)) == "not-teacher"


def test_a_result_is_replayed_on_the_puzzle_that_was_set(teacher, join):
    student = join(teacher)
    ticket = teacher.ask("room_set", token=teacher.token, **RABBIT)["ticket"]
    hand_in(student, ticket, "1,2,3,3,2", cost=1)
    hand_in(student, ticket, "2,2", solved=True, puzzle="rabbit", parameters={"holes": "3"})
    assert [(note["cost"], note["solved"]) for _, note in heard(teacher)] == [(5, True), (2, False)]


def test_a_result_that_does_not_replay_is_not_relayed(open_room, join):
    teacher, other = open_room(), open_room()
    student = join(teacher)
    ticket, foreign = (it.ask("room_set", token=it.token, **RABBIT)["ticket"] for it in (teacher, other))
    assert hand_in(student, ticket, "2,9")["error"]["text"].startswith("Move 2:")
    assert refusal(hand_in(student, ticket, "", claimed=1)) == "false-claim"
    assert refusal(hand_in(student, foreign, "2,3,3,2")) == "not-set"
    assert heard(teacher) == []


def test_a_true_claim_of_impossible_is_relayed(teacher, join):
    student = join(teacher)
    ring = {"holes": "3", "tunnels": "1-2,2-3,1-3"}
    ticket = teacher.ask("room_set", token=teacher.token, puzzle="rabbit", parameters=ring)["ticket"]
    hand_in(student, ticket, "", claimed=1)
    assert [note["claimed"] for _, note in heard(teacher)] == [True]


def test_a_list_of_any_length_can_be_set_and_a_phone_can_ask_whether_the_server_has_it(teacher):
    def set_ladder(words):
        parameters = {"begin": "hit", "end": "hot", "words": words}
        return teacher.ask("room_set", token=teacher.token, puzzle="ladder", parameters=parameters)

    long = keep_list(" ".join(a + b + c for a in "abcdefgh" for b in "aeiou" for c in "klmnpqrstv"))
    assert set_ladder(long.reference)["parameters"]["words"] == long.reference
    for words, found in (long.reference, True), ("sha256:forgotten", False):
        assert teacher.ask("room_input", puzzle="ladder", parameters={"words": words}) == {"found": found}
    assert "ticket" in set_ladder("hot,dot")


def test_what_is_relayed_is_bounded(teacher, join):
    student = join(teacher)
    assert refusal(teacher.ask("room_tell", token=teacher.token, state="x" * 64_001)) == "bad-message"
    vote = {"id": student.id, "serial": 1, "round": "r", "option": "x" * 4001}
    assert refusal(student.ask("room_send", **vote)) == "bad-message"
    assert heard(student) == heard(teacher) == []


def test_only_a_reachable_server_has_a_link_and_a_qr_code(app, teacher):
    app.config["LISTENING"] = ("127.0.0.1", 8011)
    assert teacher.ask("room_lead", token=teacher.token) == {"link": None, "qr": None, "addresses": []}
    app.config["LISTENING"] = ("192.0.2.7", 8011)
    invitation = teacher.ask("room_lead", token=teacher.token)
    assert invitation["link"] == f"http://192.0.2.7:8011/join/{teacher.code}"
    assert invitation["qr"][4].startswith("0000" + "1" * 7 + "0")  # The quiet zone, then a finder.


def test_the_teacher_can_pick_another_address_of_this_computer(app, teacher, monkeypatch):
    monkeypatch.setattr(network, "_adapters", lambda: {"192.0.2.7": "eth0", "198.51.100.7": "wlan0"})
    monkeypatch.setattr(network, "default_adapters", lambda: ["wlan0"])
    app.config["LISTENING"] = ("0.0.0.0", 8011)
    wifi, cable = "http://198.51.100.7:8011/", "http://192.0.2.7:8011/"
    for chosen, used in (("", wifi), (cable, cable), ("http://203.0.113.7:8011/", wifi)):
        invitation = teacher.ask("room_lead", token=teacher.token, address=chosen)
        assert (invitation["link"], invitation["addresses"]) == (f"{used}join/{teacher.code}", [wifi, cable])


@pytest.mark.parametrize("typed", ["1234 5678", " 1234-5678", "１２３４５６７８"])
def test_a_code_is_read_however_it_is_typed(client, typed):
    assert client.get("/join", query_string={"code": typed}).location == "/join/12345678"


def test_a_bad_code_is_explained_and_kept(client):
    response = client.get("/join?code=<b>12")
    assert response.status_code == 400
    assert "has 8 digits" in response.text
    assert 'value="&lt;b&gt;12"' in response.text


@pytest.mark.parametrize(("field", "more", "most"), [("name", {}, 100), ("handIn", {"round": "r"}, 200_000)])
def test_a_name_or_a_hand_in_reaches_the_teacher_alone(teacher, join, field, more, most):
    student, neighbour = join(teacher), join(teacher)
    note = {"serial": 1, field: "A" * most, **more}
    assert student.ask("room_send", id=student.id, **note) == {}
    assert heard(teacher) == [("room_note", note | {"student": student.name})]
    assert (
        refusal(student.ask("room_send", id=student.id, **note | {field: "x" * (most + 1)})) == "bad-message"
    )
    assert heard(teacher) == heard(neighbour) == []
