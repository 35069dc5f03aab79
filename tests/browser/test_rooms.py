import json
import re

import pytest
import socketio
from playwright.sync_api import expect

from tests.browser.visitor import PHONE, SERVER_DOWN

OFFLINE = SERVER_DOWN + "|ERR_INTERNET_DISCONNECTED"


def open_room(teacher, address="/rabbit"):
    teacher.open(address)
    teacher.press("More", "Open a room")
    code = teacher.page.locator("#room-code")
    expect(code).to_have_text(re.compile(r"\d{4} \d{4}"))
    teacher.code = code.inner_text().replace(" ", "")
    teacher.press("Begin")
    return teacher


def choose(teacher, item):
    teacher.page.locator("#room").click()
    teacher.press(item)


def shows(visitor, selector, text):
    expect(visitor.page.locator(selector)).to_contain_text(text, use_inner_text=True)


def check(visitor, *holes):
    for hole in holes:
        visitor.press(f"Check hole {hole}")


def tally(visitor):
    bars = visitor.page.locator("li.count-bar")
    expect(bars.first).to_be_visible()
    return [int(count) for count in bars.locator("strong").all_inner_texts()]


def ledger(teacher):
    return json.loads(teacher.page.evaluate("localStorage['frontier:room:ledger']"))


@pytest.fixture
def join(arrive):
    def join(teacher, **options):
        student = arrive(**PHONE | options)
        student.page.goto(f"/join/{teacher.code}")
        expect(student.page.locator("#nickname, #contestant strong")).to_have_text(re.compile(r"\w+ \w+"))
        return student

    return join


@pytest.fixture
def teacher(visitor):
    return open_room(visitor)


def test_a_class_joins_from_the_home_page(arrive):
    teacher, student = arrive(), arrive(**PHONE)
    teacher.page.goto("/")
    teacher.page.get_by_role("link", name="Open a room").click()
    shows(teacher, "#unreachable", "frontier --host 0.0.0.0")
    code = teacher.page.locator("#room-code").inner_text()
    teacher.is_at(f"room={code.replace(' ', '')}")
    expect(teacher.page.locator("#best")).to_be_hidden()
    assert ledger(teacher)["token"] not in teacher.page.url

    student.page.goto("/")
    student.page.get_by_label("Room code").fill(code)
    student.press("Join")
    student.reads("The rabbit may be in any hole")
    shows(teacher, "#joined", "1 student has joined")
    shows(teacher, ".newcomers", student.page.locator("#nickname").inner_text())
    assert teacher.accessibility_faults() == student.accessibility_faults() == []


def test_phones_follow_and_a_late_joiner_catches_up(teacher, join):
    early = join(teacher)
    check(teacher, 2)
    early.reads("Check hole 2")
    late = join(teacher)
    late.reads("Check hole 2")
    board = teacher.page.locator("#board canvas").get_attribute("aria-label")
    expect(late.page.locator("#board canvas")).to_have_attribute("aria-label", board)

    teacher.page.locator("#room").click()
    teacher.page.get_by_label("Lead").uncheck()
    late.reads("Watch the big screen")
    expect(late.page.locator("#board")).to_be_hidden()


def test_the_room_survives_going_home_for_another_puzzle_until_it_is_closed(teacher, join):
    teacher.page.get_by_role("link", name="Home").click()
    shows(teacher, "#host-room", "Back to room")
    student = join(teacher)
    teacher.open("/maze?mode=watch&step=2")
    teacher.is_at(f"room={teacher.code}")
    student.reads("2018")

    teacher.page.on("dialog", lambda dialog: dialog.accept())
    choose(teacher, "Close the room")
    student.reads("has closed this room")
    teacher.page.reload()
    teacher.sees_view()
    expect(teacher.page.locator("#room")).to_have_count(0)


def test_a_second_tab_takes_the_room_over(teacher, join):
    student = join(teacher)
    second = teacher.context.new_page()
    second.goto(f"/maze?mode=watch&step=2&room={teacher.code}")
    expect(teacher.problem).to_contain_text("Another tab")
    student.reads("2018")


def test_the_teachers_link_does_not_lead(teacher, arrive):
    student = arrive()
    student.open(teacher.page.url)
    expect(student.problem).to_contain_text("not open in this browser")
    expect(student.page.locator("#room")).to_have_count(0)


def test_a_join_that_no_teacher_answers_says_so(arrive):
    student = arrive(**PHONE)
    student.page.goto("/join/00000000")
    shows(student, "#trouble", "No teacher is answering")
    assert student.accessibility_faults() == []
    student.page.get_by_role("link", name="Type another code").click()
    expect(student.page.get_by_label("Room code")).to_be_visible()
    assert student.accessibility_faults() == []


def test_a_vote_counts_once_keeps_its_secrets_and_plays_the_winner(teacher, join):
    voter, neighbour = join(teacher), join(teacher)
    frames = []
    neighbour.page.on("websocket", lambda socket: socket.on("framereceived", lambda it: frames.append(it)))
    neighbour.page.reload()
    choose(teacher, "Ask for a vote")
    for hole in (1, 3):
        check(voter, hole)
        shows(voter, "#voted", "Your vote is in")
        voter.page.reload()
        expect(voter.button(f"Check hole {hole}")).to_have_attribute("aria-pressed", "true")
    teacher.page.reload()
    shows(teacher, "#room", "1/2 voted")
    shows(neighbour, "#question", "Which move is best?")
    assert any("ballot" in frame for frame in frames)
    assert not any(re.search(r'"(right|counts|option|student)\\?"', frame) for frame in frames)
    assert voter.accessibility_faults() == []

    teacher.press("Reveal the votes")
    assert tally(teacher) == tally(neighbour) == [1, 0, 0, 0]
    expect(teacher.page.locator(".count-bar.right span")).to_have_text(["Check hole 3", "Check hole 2"])
    shows(voter, "#voted", "You were right")
    assert teacher.accessibility_faults() == voter.accessibility_faults() == []
    teacher.press("Play the winning move")
    teacher.is_at("moves=3")
    expect(voter.page.locator("#ballot")).to_be_hidden()


def test_a_clicker_reveals_a_vote_on_the_queue_and_then_steps(visitor, join):
    teacher = open_room(visitor, "/maze?mode=watch&step=3&projector=1")
    student = join(teacher)
    teacher.page.keyboard.press("v")
    student.page.locator("#options button", has_text="6054").click()
    shows(teacher, "#room", "1/1 voted")
    teacher.page.reload()
    teacher.reads("1009")
    queue = teacher.page.locator(".queue-line ol")
    expect(queue).to_be_hidden()
    teacher.page.keyboard.press("PageDown")
    expect(queue).to_be_visible()
    shows(student, "#voted", "You were right")
    teacher.is_at("step=3")
    teacher.page.keyboard.press("PageDown")
    teacher.is_at("step=4")
    student.reads("6054")


def test_a_tie_of_priorities_is_a_right_answer(visitor):
    visitor.open("/handkerchief?players=5&mode=watch&algorithm=astar&step=2")
    visitor.reads("Least g + h")
    question = visitor.page.evaluate("import('/static/js/main.js').then(({app}) => app.view.question())")
    least = {option["id"] for option in question["options"] if option["label"].endswith("40")}
    assert set(question["right"]) == least and len(least) == 4


def test_a_class_can_be_the_algorithm_by_vote(visitor, join):
    teacher = open_room(visitor, "/handkerchief?players=3&mode=quiz&algorithm=dijkstra&answers=rr")
    student = join(teacher)
    teacher.page.keyboard.press("v")
    student.page.locator("#options button", has_text="g 7").click()
    shows(teacher, "#room", "1/1 voted")
    teacher.press("Reveal the votes")
    shows(student, "#voted", "You were right")
    teacher.press("Take the step")
    teacher.is_at("answers=rrs")


def test_a_lessons_prediction_is_a_vote(visitor, join):
    slides = visitor.context.request.get("/lessons/rabbit/slides").json()
    number, slide = next((at, it) for at, it in enumerate(slides, 1) if it.get("prediction"))
    question = slide["prediction"]
    [right] = [f"{it['id']} {it['label']}" for it in question["options"] if it["id"] in question["right"]]
    teacher = open_room(visitor, f"/rabbit?lesson=rabbit&projector=1&slide={number - 1}")
    student = join(teacher)
    student.reads(slides[number - 2]["beats"][0]["says"])
    for _ in slides[number - 2]["beats"]:
        teacher.page.keyboard.press("PageDown")
    shows(student, "#question", question["prompt"])
    student.press(right)
    shows(teacher, "#room", "1/1 voted")
    teacher.page.reload()
    shows(teacher, "#lesson", question["prompt"])
    keys, votes = teacher.page.keyboard, teacher.page.locator("#lesson-options .votes:visible")
    keys.press("PageUp")
    expect(student.page.locator("#ballot")).to_be_hidden()
    keys.press("PageDown")
    shows(student, "#voted", "Your vote is in")
    expect(votes).to_have_count(0)
    keys.press("PageDown")
    shows(student, "#voted", "You were right")
    student.reads(slide["beats"][1]["says"])
    expect(votes).to_have_text(["0", "1", "0"])
    assert teacher.accessibility_faults() == []

    # Back to reread the question, on to the next prediction, and back again.
    keys.press("PageUp")
    expect(votes).to_have_count(0)
    keys.press("PageDown")
    keys.press("PageDown")
    student.press("B No, it can slip past")
    shows(student, "#voted", "Your vote is in")
    keys.press("PageUp")
    expect(votes).to_have_text(["0", "1", "0"])
    shows(student, "#voted", "You were right")
    teacher.press("Leave the lesson")
    expect(student.page.locator("#ballot")).to_be_hidden()
    assert ledger(teacher)["shelved"] == []


def test_a_phone_shows_the_nickname_that_is_on_the_wall(teacher, join):
    student = join(teacher, locale="zh-CN")
    nickname = student.page.locator("#nickname")
    choose(teacher, "Show the code")
    expect(teacher.page.locator(".newcomers li")).to_have_text(nickname.inner_text())
    teacher.open(teacher.page.url + "&lang=zh-TW")
    expect(nickname).to_have_text(re.compile("^[^a-z]+$"))


def test_a_vote_ends_when_the_teacher_moves_on(teacher, join):
    student = join(teacher)
    choose(teacher, "Ask for a vote")
    expect(student.page.locator("#ballot")).to_be_visible()
    check(teacher, 1)
    expect(student.page.locator("#ballot")).to_be_hidden()


def test_a_phone_that_was_offline_loses_no_vote(teacher, join):
    student = join(teacher)
    student.expects_error(OFFLINE)
    choose(teacher, "Ask for a vote")
    shows(student, "#voted", "Choose one")
    student.context.set_offline(True)
    student.page.evaluate("import('/static/js/server.js').then(({socket}) => void socket.io.engine.close())")
    check(student, 1)
    shows(student, "#voted", "Sending your vote")
    teacher.press("Reveal the votes")
    assert tally(teacher) == [0, 0, 0, 0]
    student.context.set_offline(False)
    shows(student, "#voted", "You chose: Check hole 1")
    shows(teacher, "#room", "1/1 voted")


def test_a_vote_and_a_challenge_outlive_the_server(own_server, arrive, join):
    teacher = open_room(arrive(own_server))
    before, during = join(teacher, at=own_server), join(teacher, at=own_server)
    for visitor in (teacher, before, during):
        visitor.expects_error(SERVER_DOWN)
    choose(teacher, "Ask for a vote")
    check(before, 2)
    shows(teacher, "#room", "1/2 voted")
    shows(during, "#voted", "Choose one")
    own_server.kill()
    check(during, 4)
    own_server.start()
    shows(teacher, "#room", "2/2 voted")
    teacher.press("Reveal the votes")
    assert tally(before) == [1, 0, 1, 0]

    choose(teacher, "Set as a challenge")
    for student in (before, during):
        student.sees_view("play")
    check(before, 2, 3, 3, 2)
    check(during, 2, 3, 3)
    shows(teacher, "#finished", "1 of 2 finished")
    own_server.kill()
    check(during, 2)
    own_server.start()
    shows(teacher, "#finished", "2 of 2 finished")


def test_a_challenge_is_played_ranked_and_reviewed(visitor, join):
    teacher = open_room(visitor, "/rabbit?projector=1")
    quick = join(teacher)
    choose(teacher, "Set as a challenge")
    late = join(teacher)
    quick.sees_view("play")
    quick.is_at("par=0")
    check(quick, 2, 3, 3, 2)
    shows(quick, "#contestant", "Your result is in")
    check(late, 1, 2)
    late.is_at("moves=1,2")
    late.page.goto(f"/join/{teacher.code}")
    late.is_at("moves=1,2")
    late.sees_view("play")
    expect(late.button("Hint")).to_be_hidden()
    assert late.accessibility_faults() == []

    # The teacher's page is away when this result is sent, and so is the phone's when it is back.
    address = teacher.page.url
    teacher.page.goto("/join")
    check(late, 3, 3, 2)
    shows(late, "#contestant", "Sending your result")
    late.page.reload()
    teacher.open(address)
    shows(teacher, "#finished", "2 of 2 finished")
    expect(teacher.page.locator("#optimum")).to_be_hidden()
    teacher.press("Reveal the costs")
    shows(teacher, "#optimum", "4 days")
    expect(teacher.page.locator("#costs button:visible")).to_have_text(["4 days★ best1", "5 days1 over1"])
    assert teacher.accessibility_faults() == []

    for key, dialogs in ((".", 2), (".", 1), ("PageDown", 0)):
        teacher.page.keyboard.press(key)
        expect(teacher.page.locator("dialog[open]")).to_have_count(dialogs)
    choose(teacher, "Show the results")

    name = late.page.locator("#contestant strong").inner_text()
    teacher.page.get_by_role("button", name=name).click()
    teacher.is_at("moves=1,2,3,3,2")
    shows(teacher, "#optimal-reel", "Optimal")
    shows(teacher, "#attempt-strip", name)
    teacher.press("Back to the results", "End the challenge")
    for student in (quick, late):
        student.is_at(f"/join/{teacher.code}")


def test_a_list_too_long_for_a_link_is_refused_with_the_reason(visitor, join):
    words = " ".join(a + b + c for a in "abcdefgh" for b in "aeiou" for c in "klmnpqrstv")
    kept = visitor.context.request.post("/lists", data=words.encode()).json()
    teacher = open_room(visitor, f"/ladder?begin=hit&end=hot&words={kept['reference']}")
    expect(teacher.problem).to_contain_text("too long for a link")
    join(teacher).reads("Watch the big screen")
    teacher.press("Dismiss")
    choose(teacher, "Set as a challenge")
    expect(teacher.problem).to_contain_text("too long for a link")
    assert "challenge" not in ledger(teacher)


class Crowd:
    """Many students without browsers. They share connections, since it is the id that makes a student."""

    def __init__(self, url, code, size):
        self.sockets = [socketio.Client() for _ in range(0, size, 15)]
        for socket in self.sockets:
            socket.connect(url, transports=["websocket"])
        self.seats = [self.sockets[number // 15] for number in range(size)]
        self.ids = [socket.call("room_join", {"code": code})["id"] for socket in self.seats]

    def send(self, note):
        for number, (socket, signed) in enumerate(zip(self.seats, self.ids, strict=True)):
            assert socket.call("room_send", {"id": signed, "serial": 1, **note(number)}) == {}

    def __enter__(self):
        return self

    def __exit__(self, *exception):
        for socket in self.sockets:
            socket.disconnect()


MISFITS = """() => [...document.querySelectorAll("html, dialog[open], #room-tally, .bar, .room-strip")]
    .filter(it => it.scrollHeight > it.clientHeight + 1 || it.scrollWidth > it.clientWidth + 1)
    .map(it => it.id || it.className || it.tagName)"""


def fits_projectors(teacher):
    for width, height in ((1024, 768), (1920, 1080), (1280, 720)):
        teacher.page.set_viewport_size({"width": width, "height": height})
        teacher.sees_a_frame()
        assert teacher.page.evaluate(MISFITS) == []


@pytest.mark.parametrize("size", [30, 300])
def test_a_whole_class_is_counted_and_fits_on_the_wall(visitor, size):
    teacher = open_room(visitor, "/rabbit?holes=12&projector=1")
    with Crowd(teacher.url, teacher.code, size) as crowd:
        choose(teacher, "Show the code")
        crowd.send(lambda number: {})
        shows(teacher, "#joined", f"{size} students have joined")
        fits_projectors(teacher)
        teacher.press("Begin")

        choose(teacher, "Ask for a vote")
        shows(teacher, "#room", "voted")
        round_ = ledger(teacher)["vote"]["round"]
        crowd.send(lambda number: {"round": round_, "option": str(number % 3 + 1)})
        shows(teacher, "#room", f"{size}/{size} voted")
        teacher.press("Reveal the votes")
        assert tally(teacher) == [size // 3, 0, size // 3, size // 3, 0]
        rows = [f"Check hole {hole}" for hole in (2, 11, 1, 3)] + ["8 others"]
        expect(teacher.page.locator("#room-tally li span")).to_have_text(rows)
        fits_projectors(teacher)

        choose(teacher, "Set as a challenge")
        teacher.press("Reveal the costs")
        task = ledger(teacher)["challenge"]["task"]
        sweep = ",".join(map(str, [*range(2, 12), *range(11, 1, -1)]))
        result = {"round": task["round"], "ticket": task["ticket"], "claimed": 0, "helped": 0}
        crowd.send(lambda n: result | {"moves": "1," * (n % 10) + sweep if n % 10 < 9 else "1"})
        shows(teacher, "#finished", f"{size} of {size} finished")
        counts = [str(size // 10 * tenths) for tenths in (1, 1, 1, 1, 1, 4, 1)]
        expect(teacher.page.locator("#costs strong")).to_have_text(counts)
        fits_projectors(teacher)


def test_no_two_students_share_a_nickname(visitor):
    visitor.page.goto("/join")
    names = visitor.page.evaluate(
        """import("/static/js/rooms/names.js")
            .then(({nickname}) => Array.from({length: 1000}, (_, seat) => nickname("12345678", seat)))"""
    )
    assert len(set(names)) == 1000
