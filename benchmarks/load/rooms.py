"""A lecture hall follows its teacher, and votes."""

from collections import defaultdict
from statistics import median
from time import perf_counter

import gevent

from benchmarks import Row
from benchmarks.load.stage import Page, Stage, percentile
from webapp.core.network import allow_sockets

FOLLOWERS, STEPS = 300, 40
STATE_SIZE = 1000  # Characters: a board, a caption and a ballot.


def followers(stage: Stage) -> list[Row]:
    allow_sockets(FOLLOWERS)
    teacher = stage.page()
    room = teacher.lead()
    arrivals: dict[int, list[float]] = defaultdict(list)

    def follow(phone: Page, identity: str) -> None:
        while (state := phone.caller.hear("room_state")) != "vote":
            arrivals[int(state)].append(perf_counter())
        phone.ask("room_send", id=identity, serial=1, round="1", option="2")
        phone.caller.hear("room_receipt")

    phones = []
    for _ in range(FOLLOWERS):
        phone = stage.page()
        identity = phone.ask("room_join", code=room["code"])["id"]
        phone.ask("room_send", id=identity, serial=0)
        phones.append(stage.start(follow, phone, identity))

    sent = []
    for step in range(STEPS):
        sent.append(perf_counter())
        teacher.ask("room_tell", token=room["token"], state=str(step).ljust(STATE_SIZE))
        gevent.sleep(0.25)

    asked, voters = perf_counter(), set[str]()
    teacher.ask("room_tell", token=room["token"], state="vote")
    while len(voters) < FOLLOWERS:
        if "option" in (note := teacher.caller.hear("room_note")):
            voters.add(note["student"])
    counting = perf_counter() - asked
    teacher.ask("room_tell", token=room["token"], receipts=dict.fromkeys(voters, "1"))
    gevent.joinall(phones, raise_error=True)

    delays = [1000 * (percentile(arrivals[step], 0.95) - began) for step, began in enumerate(sent)]
    return [
        (
            f"{FOLLOWERS} followers",
            "a step reaches 95% of them in 250 ms; 300 of 300 votes counted",
            f"{median(delays):.0f} ms for the median of {STEPS} steps, {max(delays):.0f} ms for the slowest; "
            f"{len(voters)} of {FOLLOWERS} votes counted, in {counting:.2f} s",
            max(delays) <= 250,
        )
    ]
