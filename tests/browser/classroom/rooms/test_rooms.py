import codecs
import csv
import re
import sys

import pytest
from playwright.sync_api import expect

from tests.browser.classroom.rooms.actions import (
    bars,
    check,
    choose,
    close_room,
    enter,
    fits_projectors,
    go_offline,
    open_room,
    register,
    shows,
    tally,
)
from tests.browser.classroom.test_maker import add
from tests.browser.visitor import PHONE, SERVER_DOWN
from tests.server import Server


@pytest.fixture
def join(arrive):
    return lambda teacher, **options: enter(arrive(**PHONE | options), teacher)


@pytest.fixture
def teacher(visitor):
    return open_room(visitor)


def test_a_class_joins_from_the_home_page(arrive):
    teacher, student = arrive(), arrive(**PHONE)
    teacher.page.goto("/")
    teacher.press("For teachers")
    teacher.page.get_by_role("link", name="Open a room").click()
    shows(teacher, "#unreachable", "frontier --host 0.0.0.0")
    code = teacher.page.locator("#room-code").inner_text()
    teacher.is_at(f"room={code.replace(' ', '')}")
    expect(teacher.page.locator("#best")).to_be_hidden()
    assert register(teacher)["token"] not in teacher.link()

    student.page.goto("/")
    student.page.get_by_label("Room code").fill(code)
    student.press("Join")
    student.reads("On day 1 the rabbit may be in holes")
    shows(teacher, "#joined", "1 student has joined")
    shows(teacher, ".newcomers", student.page.locator("#nickname").inner_text())
    assert teacher.accessibility_faults() == student.accessibility_faults() == []


def test_the_teacher_picks_another_address_and_the_room_keeps_it(arrive):
    made_up = ["http://192.0.2.7:8011/", "http://198.51.100.7:8011/"]  # Shown, and never opened.
    laptop = (
        "from gevent import monkey; monkey.patch_all(); from webapp.core import network; "
        f"network._lan_urls = lambda *_: {made_up}; from webapp.cli.main import main; main()"
    )
    with Server(command=(sys.executable, "-c", laptop)) as server:
        teacher = arrive(server)
        teacher.open("/rabbit?room=new&projector=1")
        shows(teacher, "#room-link", "192.0.2.7:8011/join")
        teacher.page.get_by_label("try another").select_option("198.51.100.7")
        shows(teacher, "#room-link", "198.51.100.7:8011/join")
        fits_projectors(teacher)
        teacher.reloads()
        choose(teacher, "Show the code")
        shows(teacher, "#room-link", "198.51.100.7:8011/join")
        teacher.page.close()


def test_phones_follow_and_a_late_joiner_catches_up(teacher, join):
    early = join(teacher)
    check(teacher, 2)
    expect(early.caption).to_have_text("Last move: Check hole 2.")
    late = join(teacher)
    late.reads("Check hole 2")
    board = teacher.page.locator("#board canvas").get_attribute("aria-label")
    expect(late.page.locator("#board canvas")).to_have_attribute("aria-label", board)

    teacher.page.locator("#room").click()
    teacher.page.get_by_label("Lead").uncheck()
    late.reads("Watch the big screen")
    expect(late.page.locator("#board")).to_be_hidden()


def test_a_room_and_its_vote_survive_going_home(visitor, join):
    teacher = open_room(visitor, "/rabbit?holes=5&moves=2")
    choose(teacher, "Ask for a vote")
    shows(teacher, "#room", "voted")
    teacher.page.get_by_role("link", name="Home").click()
    shows(teacher, "#host-room", "Back to room")
    student = join(teacher)
    check(student, 3)
    shows(student, "#voted", "Your vote is in")
    teacher.page.locator("#host-room").click()
    teacher.is_at("holes=5.*moves=2")
    teacher.sees_view()
    shows(teacher, "#room", "1/1 voted")

    teacher.open("/maze?mode=watch&step=2")
    teacher.is_at(f"room={teacher.code}")
    student.reads("2018")


def test_a_closed_room_says_so_to_every_phone(teacher, join):
    playing, offline = join(teacher), join(teacher)
    choose(teacher, "Ask for a vote")
    shows(offline, "#voted", "Choose one")
    go_offline(offline)
    choose(teacher, "Set as a challenge")
    playing.sees_view("play")
    teacher.press("Close")
    close_room(teacher)
    playing.reads("has closed this room")
    teacher.reloads()
    teacher.sees_view()
    expect(teacher.page.locator("#room")).to_have_count(0)

    teacher.page.close()
    offline.context.set_offline(False)
    offline.reads("has closed this room")
    expect(offline.page.locator("#ballot")).to_be_hidden()
    playing.page.reload()
    playing.reads("has closed this room")
    playing.page.goto("/")
    expect(playing.page.locator("#rejoin")).to_have_count(0)


def test_a_phone_is_told_when_the_teacher_has_been_away(teacher, arrive):
    student = arrive(**PHONE)
    student.page.clock.install()
    enter(student, teacher)
    address = teacher.link()
    teacher.page.goto("/join")
    trouble = student.page.locator("#trouble")
    student.finds(lambda: student.page.clock.fast_forward(10_000) or trouble.is_visible())
    expect(trouble).to_contain_text("not answering")
    teacher.open(address)
    expect(trouble).to_be_hidden()


def test_a_second_tab_takes_the_room_over(teacher, join):
    student = join(teacher)
    second = teacher.context.new_page()
    second.goto(f"/maze?mode=watch&step=2&room={teacher.code}")
    expect(teacher.problem).to_contain_text("Another tab")
    student.reads("2018")


def test_the_teachers_link_does_not_lead(teacher, arrive):
    student = arrive()
    student.open(teacher.link())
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
    teacher.reloads()
    shows(teacher, "#room", "1/2 voted")
    shows(neighbour, "#question", "Which move is best?")
    assert any("ballot" in frame for frame in frames)
    assert not any(re.search(r'"(right|counts|option|student)\\?"', frame) for frame in frames)
    assert voter.accessibility_faults() == []

    teacher.presses_twice(teacher.button("Reveal the votes"))
    shows(neighbour, "#voted", "You did not vote")
    teacher.press("Reopen the vote")
    shows(neighbour, "#voted", "Choose one")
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
    teacher.open(teacher.link() + "&lang=zh-CN")
    teacher.reads("1009")
    expect(teacher.page.locator("#vote-strip .grow")).to_have_text(re.compile("^[^a-z]+$"))
    queue = teacher.page.locator(".queue-line ol")
    expect(queue).to_be_hidden()
    teacher.keys("PageDown")
    expect(queue).to_be_visible()
    expect(teacher.caption).to_be_hidden()  # It says that the last state "is next", beside the real answer.
    shows(student, "#voted", "You were right")
    teacher.is_at("step=3")
    teacher.page.set_viewport_size({"width": 1024, "height": 768})
    stage, counts = (teacher.page.locator(it).bounding_box() for it in ("#stage", "#room-tally"))
    assert counts["y"] >= stage["y"] + stage["height"]
    teacher.keys("PageDown")
    teacher.is_at("step=4")
    student.reads("6054")


def test_a_tie_of_priorities_is_a_right_answer(visitor):
    visitor.open("/handkerchief?players=5&mode=watch&algorithm=astar&step=2")
    visitor.reads("is the least in the queue")
    question = visitor.page.evaluate(
        "import('/static/js/pages/puzzle.js').then(({app}) => app.view.question())"
    )
    least = {option["id"] for option in question["options"] if option["label"].endswith("40")}
    assert set(question["right"]) == least and len(least) == 4


def test_a_class_can_be_the_algorithm_by_vote(visitor, join):
    teacher = open_room(visitor, "/handkerchief?players=3&mode=quiz&algorithm=dijkstra&answers=rr")
    student = join(teacher)
    teacher.page.keyboard.press("v")
    student.page.locator("#options button", has_text="7 so far").click()
    shows(teacher, "#room", "1/1 voted")
    teacher.press("Reveal the votes")
    shows(student, "#voted", "You were right")
    teacher.press("Take the step")
    teacher.is_at("answers=rrs")


def test_a_lessons_prediction_is_a_vote(visitor, join):
    slides = visitor.context.request.get("/lessons/rabbit/slides").json()["slides"]
    number, slide = next((at, it) for at, it in enumerate(slides, 1) if it.get("prediction"))
    question = slide["prediction"]
    [right] = [f"{it['id']} {it['label']}" for it in question["options"] if it["id"] in question["right"]]
    teacher = open_room(visitor, f"/rabbit?lesson=rabbit&projector=1&slide={number - 1}")
    student = join(teacher)
    student.reads(slides[number - 2]["frames"][0]["says"])
    for _ in slides[number - 2]["frames"]:
        teacher.page.keyboard.press("PageDown")
    shows(student, "#question", question["prompt"])
    student.press(right)
    shows(teacher, "#room", "1/1 voted")
    teacher.reloads()
    shows(teacher, "#lesson", question["prompt"])
    votes = teacher.page.locator("#lesson-options .votes:visible")
    teacher.keys("PageUp")
    expect(student.page.locator("#ballot")).to_be_hidden()
    teacher.keys("PageDown")
    shows(student, "#voted", "Your vote is in")
    expect(votes).to_have_count(0)
    teacher.keys("PageDown")
    shows(student, "#voted", "You were right")
    student.reads(slide["frames"][1]["says"])
    expect(votes).to_have_text(["0", "1", "0"])
    expect(teacher.page.locator("#lesson-question")).to_have_text(question["prompt"])
    assert teacher.accessibility_faults() == []

    # Back to reread the question, on to the next prediction, and back again.
    teacher.keys("PageUp")
    expect(votes).to_have_count(0)
    shows(student, "#voted", "You can still change it")
    teacher.keys("PageDown")
    teacher.keys("PageDown")
    student.press("B No, it can slip past")
    shows(student, "#voted", "Your vote is in")
    teacher.keys("PageUp")
    expect(votes).to_have_text(["0", "1", "0"])
    shows(student, "#voted", "You were right")

    # A challenge outlasts the next prediction, which waits for it.
    choose(teacher, "Set as a challenge")
    student.sees_view("play")
    teacher.press("Close")
    teacher.keys("PageDown")
    expect(teacher.problem).to_contain_text("The challenge is still running")
    shows(teacher, "#room", "0/1 done")
    choose(teacher, "Show the results")
    teacher.press("End the challenge", "Close")
    shows(student, "#voted", "Your vote is in")
    expect(teacher.problem).to_be_hidden()
    teacher.press("Leave the lesson")
    expect(student.page.locator("#ballot")).to_be_hidden()
    assert register(teacher)["shelved"] == []


def test_a_phone_has_the_walls_nickname_and_a_ballot_in_its_own_language(teacher, join):
    chinese, english = join(teacher, locale="zh-CN"), join(teacher)
    nickname, unlettered = chinese.page.locator("#nickname"), re.compile("^[^a-z]+$")
    choose(teacher, "Show the code")
    expect(teacher.page.locator(".newcomers li").last).to_have_text(nickname.inner_text())
    teacher.press("Begin")
    choose(teacher, "Ask for a vote")
    expect(chinese.page.locator("#ballot")).to_be_visible()
    expect(chinese.page.locator("#ballot")).to_have_text(unlettered)
    check(english, 2)

    teacher.open(teacher.link() + "&lang=zh-TW")
    expect(nickname).to_have_text(unlettered)
    expect(teacher.page.locator("#vote-strip .grow")).to_have_text(unlettered)
    shows(teacher, "#room", "1/2")
    expect(english.button("Check hole 2")).to_have_attribute("aria-pressed", "true")

    slides = english.context.request.get("/lessons/rabbit/slides?lang=en").json()["slides"]
    number, slide = next((at, it) for at, it in enumerate(slides, 1) if it.get("prediction"))
    teacher.open(f"/rabbit?lesson=rabbit&slide={number}&lang=zh-TW")
    expect(english.page.locator("#question")).to_have_text(slide["prediction"]["prompt"])


def test_a_vote_ends_when_the_teacher_moves_on_and_can_be_taken_up_again(teacher, join):
    student = join(teacher)
    choose(teacher, "Ask for a vote")
    check(student, 2)
    shows(teacher, "#room", "1/1 voted")
    # As the first release stored it, so that a vote which was open then is still open.
    position = '[{"puzzle":"rabbit","parameters":{"holes":"4"}},"play","","",0,""]'
    assert register(teacher)["vote"]["about"] == position
    teacher.press("End the vote", "Reopen the vote")
    shows(teacher, "#room", "1/1 voted")
    check(teacher, 1)
    expect(student.page.locator("#ballot")).to_be_hidden()
    teacher.press("Undo", "Show solution")
    teacher.reads("A best solution")
    choose(teacher, "Ask for a vote")
    shows(student, "#voted", "Your vote is in")
    student.reads("On day 1 the rabbit may be in holes")
    shows(teacher, "#room", "1/1 voted")


def test_a_phone_that_was_offline_loses_no_vote_and_no_change_of_mind(teacher, join):
    first, changed = join(teacher), join(teacher)
    choose(teacher, "Ask for a vote")
    check(changed, 1)
    shows(changed, "#voted", "Your vote is in")
    shows(first, "#voted", "Choose one")
    for student, hole in ((first, 4), (changed, 3)):
        go_offline(student)
        check(student, hole)
        shows(student, "#voted", "Sending your vote")
    teacher.press("Reveal the votes")
    assert tally(teacher) == [0, 0, 1, 0]
    for student in (first, changed):
        student.context.set_offline(False)
    shows(first, "#voted", "You chose: Check hole 4")
    shows(changed, "#voted", "You were right: Check hole 3")
    for visitor in (teacher, first, changed):
        expect(visitor.page.locator("li.count-bar span")).to_have_text(
            [f"Check hole {hole}" for hole in "3241"]
        )
        expect(visitor.page.locator("li.count-bar strong")).to_have_text(["1", "0", "1", "0"])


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
    expect(quick.page.locator("#best")).to_have_text("?")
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
    address = teacher.link()
    teacher.page.goto("/join")
    check(late, 3, 3, 2)
    shows(late, "#contestant", "Sending your result")
    late.page.reload()
    teacher.open(address)
    shows(teacher, "#finished", "2 of 2 finished")
    expect(teacher.page.locator("#optimum")).to_be_hidden()
    teacher.press("Reveal the costs")
    shows(teacher, "#optimum", "4 days")
    bars(teacher, "4 days★ best1", "5 days1 over1")
    assert teacher.accessibility_faults() == []

    for key, dialogs in ((".", 2), (".", 1), ("PageDown", 0)):
        teacher.page.keyboard.press(key)
        expect(teacher.page.locator("dialog[open]")).to_have_count(dialogs)
    choose(teacher, "Show the results")

    name = late.page.locator("#contestant strong").inner_text()
    teacher.page.get_by_role("button", name=name).click()
    teacher.is_at("moves=1,2,3,3,2")
    shows(teacher, "#optimal-track", "Best possible")
    teacher.is_at("review=1")
    teacher.reloads()
    shows(teacher, "#attempt-strip", name)
    teacher.press("Back to the results", "End the challenge")
    for student in (quick, late):
        student.is_at(f"/join/{teacher.code}")


def test_help_stays_with_the_student_and_the_challenge(visitor, join):
    teacher = open_room(visitor, "/rabbit?holes=5")
    choose(teacher, "Set as a challenge")
    reviewer, watcher = join(teacher), join(teacher)
    best = (2, 3, 4, 4, 3, 2)
    reviewer.sees_view("play")
    reviewer.page.keyboard.press("h")
    check(reviewer, 1, *best)
    bars(teacher, "7 days1 over1")
    reviewer.press("Review")
    shows(reviewer, "#contestant", "will count as helped")
    reviewer.page.goto(f"/join/{teacher.code}")
    reviewer.sees_view("play")
    reviewer.page.reload()
    reviewer.press("Restart")
    check(reviewer, *best)
    shows(reviewer, "#outcome", "Perfect")
    shows(reviewer, "#contestant", "Your result is in")

    # The logo leads home, and both the way back and the puzzle itself lead into the challenge.
    watcher.page.get_by_role("link", name="Home").click()
    expect(watcher.page.get_by_role("link", name="Back to room")).to_be_in_viewport()
    watcher.page.goto("/rabbit?holes=5")
    watcher.is_at("student=")
    tab = watcher.context.new_page()
    tab.goto("/rabbit?holes=5&mode=watch&step=3")
    tab.wait_for_selector("main[data-view]")
    tab.close()
    check(watcher, *best)
    bars(teacher, "7 days1 over1", "With help1")
    expect(teacher.page.locator("#finishers small:visible")).to_have_text(["7 days", "6 days, helped"])


def test_an_impossible_challenge_looks_like_any_other_and_earlier_results_are_kept(visitor, join):
    teacher = open_room(visitor, "/rabbit?holes=3&tunnels=1-2,2-3,1-3")
    choose(teacher, "Set as a challenge")
    student = join(teacher)
    student.sees_view("play")
    shows(student, "#reach", "Can it be done?")
    impossible = student.page.locator("[data-panel=score], #controls").all_inner_texts()
    student.press("Give up")
    bars(teacher, "Gave up1")
    teacher.press("End the challenge")
    student.is_at("/join/")
    teacher.press("Reopen the challenge")
    student.sees_view("play")
    student.page.locator("#claim-here").click()
    bars(teacher, "With help1")
    teacher.press("End the challenge")

    teacher.open("/rabbit?holes=3")
    choose(teacher, "Set as a challenge")
    shows(student, "#contestant", "Good luck")
    student.finds(student.page.locator("[data-panel=score], #controls").all_inner_texts, impossible)
    check(student, 2, 2)
    bars(teacher, "2 days★ best1")
    teacher.page.locator("#results select").select_option("Challenge 1")
    shows(teacher, "#finishers", "Impossible, helped")


def shows_the_same_board(student, teacher):
    """In words, which are the same whatever the size of the screen."""
    boards = (visitor.page.locator(".board canvas").first for visitor in (student, teacher))
    mine, theirs = boards
    expect(mine).to_be_visible()
    student.finds(lambda: mine.get_attribute("aria-label") == theirs.get_attribute("aria-label"))


def test_a_graph_too_long_for_a_link_is_led_and_set_across_a_restart(own_server, arrive, join):
    teacher = arrive(own_server)
    teacher.expects_error(SERVER_DOWN)
    teacher.open("/graph?mode=draw")
    rows = "S,G,7\n" + "".join(f"S,v{at},2\nv{at},w{at},2\n" for at in range(3))
    rows += "".join(f"w0,x{at},2\n" for at in range(300))
    teacher.page.locator("#graph-file").set_input_files(
        {"name": "a.csv", "mimeType": "text/csv", "buffer": rows.encode()}
    )
    teacher.is_at("edges=sha256")
    teacher.press("Play")
    teacher.sees_view("play")
    open_room(teacher, teacher.link())
    own_server.kill()
    own_server.start()
    student = join(teacher, at=own_server)
    student.expects_error(SERVER_DOWN)
    shows_the_same_board(student, teacher)

    choose(teacher, "Set as a challenge")
    student.sees_view("play")
    own_server.kill()
    own_server.start()
    student.page.locator("[data-choice=G], #offers button:text-is('G')").first.tap()
    shows(teacher, "#finished", "1 of 1 finished")


def test_a_search_on_a_large_grid_reaches_phones_without_the_teachers_instructions(visitor, join):
    grid = "/".join(["S" + "." * 24, *["." * 25] * 18, "." * 24 + "G"])
    teacher = open_room(visitor, f"/grid?grid={grid}&mode=watch")
    student = join(teacher)
    teacher.reads("Press Step")
    shows_the_same_board(student, teacher)
    expect(student.caption).not_to_contain_text("Press")
    teacher.press("Step", "Step")
    teacher.is_at("step=2")
    student.finds(lambda: student.caption.inner_text() == teacher.caption.inner_text())
    shows_the_same_board(student, teacher)


WATCH_BOARD = """() => {
    const board = document.querySelector("#board");
    window.boards = { blanks: 0, drawn: 0 };
    new MutationObserver((changes) => {
        boards.blanks += board.hidden || !board.querySelector("canvas");
        boards.drawn += changes.some(({ addedNodes }) => addedNodes.length);
    }).observe(board, { attributes: true, childList: true });
}"""
SUBJECT = "import('/static/js/pages/puzzle.js').then(({app}) => app.scene?.subject.parameters.grid)"


@pytest.mark.parametrize("mode", ["draw", "fool"])
def test_phones_keep_their_board_through_each_stroke_and_are_set_what_is_on_screen(visitor, join, mode):
    teacher = open_room(visitor, f"/grid?mode={mode}&garden=1")
    student = join(teacher)
    expect(student.page.locator("#board canvas")).to_be_visible()
    student.page.evaluate(WATCH_BOARD)
    before, box = teacher.page.evaluate(SUBJECT), teacher.page.locator(".board canvas").bounding_box()
    teacher.page.mouse.click(box["x"] + box["width"] * 0.42, box["y"] + box["height"] * 0.45, delay=100)
    teacher.finds(lambda: teacher.page.evaluate(SUBJECT) != before)
    student.finds("boards.drawn > 0")
    assert student.page.evaluate("boards.blanks") == 0

    choose(teacher, "Set as a challenge")
    student.sees_view("play")
    assert student.page.evaluate(SUBJECT) == teacher.page.evaluate(SUBJECT) != before


def test_a_solution_seen_before_the_phone_takes_up_the_challenge_is_help(teacher, join):
    student = join(teacher)
    student.page.get_by_role("link", name="Leave the room").tap()
    student.page.wait_for_url(lambda url: url.endswith("/"))
    shows(teacher, "#room", "Room of 0")
    student.open("/rabbit")
    choose(teacher, "Set as a challenge")
    shows(teacher, "#finished", "0 of 0 finished")
    student.press("Show solution")
    student.reads("A best solution")
    enter(student, teacher)
    student.sees_view("play")
    check(student, 2, 3, 3, 2)
    bars(teacher, "With help1")
    shows(teacher, "#finished", "1 of 1 finished")


def test_a_search_in_a_lesson_is_help_in_a_challenge_and_costs_no_star(visitor, join):
    teacher = open_room(visitor, "/rabbit?holes=4")
    student = join(teacher)
    choose(teacher, "Set as a challenge")
    student.sees_view("play")
    tab = student.context.new_page()
    tab.goto("/rabbit?holes=4&lesson=rabbit&slide=1&mode=watch&step=2")
    shows(student, "#contestant", "will count as helped")
    tab.close()
    check(student, 2, 3, 3, 2)
    bars(teacher, "With help1")


def test_a_closed_tab_stops_being_counted_unless_its_student_has_another(teacher, join):
    teacher.page.clock.install()
    stays, goes = join(teacher), join(teacher)
    second = stays.context.new_page()
    second.goto(stays.page.url)
    expect(second.locator("#nickname")).to_have_text(stays.page.locator("#nickname").inner_text())
    shows(teacher, "#room", "Room of 2")
    second.close()
    goes.page.goto("about:blank")

    def count_later():
        teacher.page.clock.fast_forward(11_000)
        return teacher.page.locator("#room").inner_text()

    teacher.finds(count_later, "Room of 1")
    choose(teacher, "Ask for a vote")
    stays.page.locator("#options button").first.tap()
    shows(teacher, "#room", "1/1 voted")
    enter(goes, teacher)
    shows(teacher, "#room", "1/2 voted")


def test_a_slide_keeps_its_votes_when_the_one_before_is_deleted(teacher, join):
    page, student = teacher.page, join(teacher)
    add(teacher, "Look.")
    add(teacher, prediction="cost")
    page.goto("/lessons/.mine")
    page.get_by_role("link", name="Show").last.click()
    student.page.locator("#options button").last.tap()
    shows(teacher, "#room", "1/1 voted")
    page.goto("/lessons/.mine")
    teacher.button("Delete").first.click()
    expect(page.locator(".slide-cards li")).to_have_count(1)
    page.get_by_role("link", name="Show").click()
    teacher.is_at("slide=1")
    shows(teacher, "#room", "1/1 voted")


def test_phones_follow_the_plain_style(visitor, join):
    teacher = open_room(visitor, "/graph?style=plain")
    page = join(teacher).page
    expect(page.locator("html")).to_have_attribute("data-style", "plain")
    teacher.press("More", "Plain style")
    expect(page.locator("html")).to_have_attribute("data-style", "")


def test_page_down_reveals_a_vote_in_play_and_the_room_stays_open_on_a_lessons_page(teacher, join):
    choose(teacher, "Ask for a vote")
    shows(teacher, "#room", "voted")
    teacher.keys("PageDown")
    assert tally(teacher) == [0, 0, 0, 0]
    teacher.page.goto("/lessons/.mine")
    shows(join(teacher), "#voted", "You did not vote")


def test_a_ballot_breaks_no_number_across_lines(visitor, join):
    teacher = open_room(visitor, "/graph?mode=watch&algorithm=astar&step=2")
    student = join(teacher, viewport={"width": 320, "height": 664})
    broken = """() => [...document.querySelectorAll("#options span, li.count-bar span")]
        .flatMap(({firstChild: text}) => [...text.data.matchAll(/\\d+/g)].filter(({0: number, index}) => {
            const range = new Range();
            range.setStart(text, index);
            range.setEnd(text, index + number.length);
            return range.getClientRects().length > 1;
        }))"""
    choose(teacher, "Ask for a vote")
    shows(student, "#options", "413")
    assert student.page.evaluate(broken) == []
    teacher.press("Reveal the votes")
    shows(student, "#tally", "413")
    assert student.page.evaluate(broken) == teacher.page.evaluate(broken) == []


def tick(teacher, setting):
    teacher.aims()
    teacher.page.locator("#room").click()
    teacher.page.get_by_label(setting).check()
    teacher.keys("Escape")


def test_a_split_comes_before_its_answer_and_names_reach_only_the_teachers_spreadsheet(visitor, join):
    slides = visitor.context.request.get("/lessons/rabbit/slides").json()["slides"]
    number = next(at for at, it in enumerate(slides, 1) if it.get("prediction"))
    teacher = open_room(visitor, f"/rabbit?lesson=rabbit&projector=1&slide={number}")
    student, neighbour = join(teacher), join(teacher)
    frames = []
    neighbour.page.on("websocket", lambda socket: socket.on("framereceived", lambda it: frames.append(it)))
    neighbour.page.reload()
    expect(student.page.locator("#naming")).to_be_hidden()
    tick(teacher, "Ask students for their names")
    tick(teacher, "Show how a vote is split")
    name = "=1+1 <b>王</b>"
    student.page.get_by_label("Your name or student number").fill(name)
    assert student.accessibility_faults() == []
    student.press("Send to the teacher")
    neighbour.press("Not now")
    student.page.locator("#options button").first.click()
    shows(teacher, "#room", "1/2 voted")

    teacher.keys("PageDown")
    teacher.reloads()
    student.page.reload()
    votes = teacher.page.locator("#lesson-options .votes:visible")
    expect(votes).to_have_text(["1", "0", "0"])
    expect(neighbour.page.locator("#options strong")).to_have_text(["1", "0", "0"])
    shows(student, "#named", name)
    expect(teacher.page.locator("#lesson-options .right")).to_have_count(0)
    assert not any(re.search(r'"right\\?"|1\+1', frame) for frame in frames)
    teacher.press("Hide the split")
    expect(votes).to_have_count(0)
    teacher.press("Show the split")
    teacher.keys("PageDown")
    shows(student, "#voted", "You chose")

    assert "1+1" not in teacher.page.locator("body").text_content()
    choose(teacher, "Show the names")
    shows(teacher, "#register li", name)
    teacher.press("Close")
    with teacher.page.expect_download() as saving:
        choose(teacher, "Save votes and results as CSV")
    saved = saving.value.path().read_bytes()
    assert saved.startswith(codecs.BOM_UTF8)
    _, first, second = csv.reader(saved.decode("utf-8-sig").splitlines())
    assert name in first[0] and not first[0].startswith("=1") and (first[-1], second[-1]) == ("0", "")
