"""Links that the release made, and what it left in people's browsers. See tests/released."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.released import DATA, assert_as_released

SHOWN = """() => {
  const all = (selector, read) => [...document.querySelectorAll(selector)].map(read);
  const label = (element) => element.getAttribute("aria-label");
  return {
    view: document.querySelector("main").dataset.view,
    board: all("#stage [data-panel=board] canvas", label).slice(0, 1),
    queue: all("#stage [data-panel=queue] canvas", label).slice(0, 3),
    counts: all("#stage :not([hidden]) > [data-count]", (count) => count.textContent),
    step: all("#controls [type=range]", (slider) => slider.value),
    moves: document.querySelectorAll("#moves li").length,
  };
}"""
SHELVE = """([reference, text]) => new Promise((done) => {
  const opening = indexedDB.open("frontier-lists", 1);
  opening.onupgradeneeded = () => opening.result.createObjectStore("lists");
  opening.onsuccess = () => {
    const transaction = opening.result.transaction("lists", "readwrite");
    transaction.objectStore("lists").put(new TextEncoder().encode(text).buffer, reference);
    transaction.oncomplete = () => done(opening.result.close());
  };
})"""


def facts(label):
    """Its numbers and quoted words, which do not depend on how the sentence is put."""
    return " ".join(sorted(set(re.findall(r"\d+|(?<=“)\w+", re.sub(r"(?<=\d),(?=\d{3})", "", label)))))


def comes_to(visitor, question, look):
    def differs():
        try:
            return assert_as_released("addresses", question, look())
        except AssertionError as difference:
            return str(difference)

    visitor.finds(differs, None)


def shown(visitor):
    found = visitor.page.evaluate(SHOWN)
    return found | {part: list(map(facts, found[part])) for part in ("board", "queue", "counts")}


@pytest.mark.parametrize(
    "address",
    [
        "/rabbit?holes=6&tunnels=1-2,2-3,3-4,4-5,5-6,1-6&hunters=2&moves=1%2B3,2%2B4",
        "/rabbit?holes=5&moves=2,3",
        "/maze?seed=0&difficulty=hard&moves=%2B7",
        "/rabbit?holes=7&mode=watch&algorithm=dfs&step=4&tried=2",
        "/ladder?mode=watch&algorithm=bidirectional&step=3&tried=1&lang=zh-Hans",
        "/ladder?begin=bot&end=cab&words=but,cab,cot,cut,hab,hob,hug,hut&mode=watch&algorithm=astar&step=5",
        "/maze?mode=watch&step=700&moves=%2B7,/2&projector=1&hide=code",
        "/handkerchief?players=5&mode=watch&algorithm=dijkstra&step=90&tried=3",
        "/maze?start=4&target=11&mode=compare&algorithm=bfs&versus=forgetful&step=30",
        "/handkerchief?players=5&mode=compare&algorithm=dijkstra&versus=astar&moves=1,3&step=6",
        "/rabbit?holes=4&mode=watch&algorithm=bfs&step=2&lesson=rabbit&slide=6",
    ],
)
def test_a_link_shows_the_same_state_at_the_same_step(visitor, address):
    visitor.open(address)
    comes_to(visitor, address, lambda: shown(visitor))
    expect(visitor.problem).to_be_hidden()


def test_the_quiz_takes_the_same_answers(visitor):
    visitor.open("/ladder?mode=quiz&algorithm=dfs")
    for state, new in [
        ("hit", [0]),
        ("hot", [0, 1]),
        ("lot", [2]),
        ("log", [0, 1]),
        ("dog", []),
        ("cog", None),
    ]:
        visitor.page.locator(f'.options button:has([data-state="{state}"])').click()
        if new is not None:
            for place in new:
                visitor.page.get_by_role("checkbox").nth(place).click()
            visitor.press("Check")
    visitor.reads("11 of 11")


def test_stored_progress_and_word_lists_open_whole(visitor):
    stored = json.loads((DATA / "browser.json").read_text("utf-8"))
    visitor.page.goto("/health")
    visitor.page.evaluate("store => { Object.assign(localStorage, store); }", stored["localStorage"])
    visitor.page.evaluate(SHELVE, [stored["reference"], stored["file"]])

    visitor.page.goto("/")
    expect(visitor.page.locator("[data-puzzle=rabbit] .stars")).to_have_text("★ 1")
    visitor.page.locator("[data-puzzle=ladder]", has_text="Carry on").click()
    # The release took every token for a word, so this list has "wen", and the attempt goes through it.
    visitor.is_at(f"words={stored['reference']}.*moves=wen")
    expect(visitor.page.locator("#best")).to_contain_text("2 steps")
    expect(visitor.page.locator("#moves li")).to_have_count(1)
    expect(visitor.problem).to_be_hidden()
