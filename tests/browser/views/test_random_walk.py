"""A teacher with a person's hands and a poor connection wanders through the views, while a phone follows.

FRONTIER_WALKS=20 takes twenty walks, and FRONTIER_WALKS=7-9 those three. A failure prints each step taken.
"""

import os
from random import Random

import pytest

from tests.browser.classroom.rooms.actions import enter, open_room
from tests.browser.views.checks import (
    every_view,
    go,
    phone_follows,
    spy_on,
    stage_is_painted,
    still_has,
    visit_another_tab,
    work_of,
)
from tests.browser.views.slow_link import SlowLink
from tests.browser.visitor import PHONE, SERVER_DOWN

FIRST, _, LAST = os.environ.get("FRONTIER_WALKS", "1").rpartition("-")
SEEDS = range(int(FIRST or 1), int(LAST) + 1)
ROUND_TRIP = 0.08
ACTS_IN_A_VIEW = 7
LINES = ["Here-There:7", "There-Yonder:2", "Here-There:seven"]
TARGETS = """(selector) => [...document.querySelectorAll(selector)].flatMap((it) => {
    const { x, y, width, height } = it.getBoundingClientRect();
    const isInReach = it.contains(document.elementFromPoint(x + width / 2, y + height / 2));
    const name = it.id || it.ariaLabel || it.textContent.trim() || it.tagName;
    return isInReach && !it.disabled ? [{ name: name.slice(0, 40), x, y, width, height }] : [];
})"""


class Hands:
    """They never wait for the page."""

    def __init__(self, visitor, random):
        self.page, self.random = visitor.page, random
        self.typed = ""  # Since the last press, which might be on Undo.

    def act(self):
        acts = [self.press_a_control] * 4 + [self.touch_a_picture] * 2 + [self.click, self.type, self.choose]
        while not self.random.choice(acts)():
            pass

    def _aim(self, selector, spread=0.0):
        targets = self.page.evaluate(TARGETS, selector)
        if not targets:
            return None
        target = self.random.choice(targets)
        x, y = (0.5 + self.random.uniform(-spread, spread) for _ in "xy")
        print(f"  {target['name']!r} at {x:.2f}, {y:.2f}", end=" ")
        point = target["x"] + target["width"] * x, target["y"] + target["height"] * y
        self.page.mouse.move(*point)
        return point

    def _press(self, times=1, drag_to=None):
        self.typed = ""
        print("dragged" if drag_to else f"pressed {times}")
        for count in range(1, times + 1):
            self.page.mouse.down(click_count=count)
            self.page.wait_for_timeout(self.random.randint(80, 200))
            if drag_to:
                self.page.mouse.move(*drag_to, steps=3)
            self.page.mouse.up(click_count=count)
        return True

    def press_a_control(self):
        return self._aim("main :is(button, label:has([type=radio], [type=checkbox]))") and self._press(
            self.random.choice([1, 1, 2])
        )

    def touch_a_picture(self):
        point = self._aim("#stage :is(canvas:not(.miniature), svg)", spread=0.35)
        if point and self.random.random() < 0.4:
            return self._press(drag_to=[at + self.random.uniform(-90, 90) for at in point])
        return point and self._press(self.random.choice([1, 2]))

    def click(self):
        key = self.random.choice(["PageDown", "PageDown", "PageUp"])
        print(f"  {key}")
        self.page.keyboard.press(key, delay=self.random.randint(80, 200))
        return True

    def type(self):
        if not self._aim("#stage textarea"):
            return False
        self._press()
        line = self.random.choice(LINES)
        print(f"  typed {line}")
        self.page.keyboard.press("Control+Home")
        self.page.keyboard.insert_text(f"{line}\n")
        if self.page.evaluate("line => document.activeElement.value?.startsWith(line)", line):
            self.typed = line
        return True

    def choose(self):
        """A native list cannot be opened by a script's mouse."""
        chosen = self.page.evaluate(CHOOSE, [self.random.random(), self.random.random()])
        if chosen:
            self.typed = ""
            print(f"  chose {chosen}")
        return chosen


CHOOSE = """(shares) => {
    const pick = (items) => items[Math.floor(shares.pop() * items.length)];
    const list = pick([...document.querySelectorAll("main select:enabled")].filter((it) => it.clientWidth));
    if (!list || document.querySelector("dialog[open]")) return null;
    list.value = pick([...list.options].filter((it) => !it.disabled)).value;
    list.dispatchEvent(new Event("change", { bubbles: true }));
    return list.value || "the first";
}"""


def reload(teacher):
    teacher.page.reload()


@pytest.fixture
def link(server):
    with SlowLink(server, ROUND_TRIP) as link:
        yield link


@pytest.mark.parametrize("seed", SEEDS)
def test_nothing_is_lost_or_blank_on_a_walk(link, arrive, seed):
    random = Random(seed)
    teacher = open_room(arrive(link))
    phone = enter(arrive(**PHONE), teacher)
    spy_on(phone)
    teacher.expects_error(f"{SERVER_DOWN}|ERR_SOCKET_NOT_CONNECTED|status of 400")
    views = every_view(teacher)
    random.shuffle(views)

    # Each kind of view, on whichever puzzle the seed gives.
    for stop in {view["folder"]: view for view in views}.values():
        teacher.keys("Escape")  # A press may have opened a dialog.
        go(teacher, stop["address"])
        hands = Hands(teacher, random)
        cut_at = random.randrange(2 * ACTS_IN_A_VIEW)
        for number in range(ACTS_IN_A_VIEW):
            if number == cut_at:
                print("  the connection is cut")
                link.cut()
            hands.act()
        link.mend()
        work = work_of(teacher)
        assert all(hands.typed in text for text in work["texts"])
        stage_is_painted(teacher)
        phone_follows(phone, teacher)

        del work["state"]  # A replay may have the board somewhere else for the moment.
        interruption = random.choice([reload, visit_another_tab])
        print(f"  {interruption.__name__}")
        interruption(teacher)
        still_has(teacher, work)
    phone_follows(phone, teacher)
