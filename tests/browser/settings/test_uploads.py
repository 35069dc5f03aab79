"""A word list of one's own, from the form to a link in somebody else's browser."""

import re

from playwright.sync_api import expect

from solver.files.store import hash_of
from solver.uploads import LARGEST_FILE
from tests.browser.settings.test_your_own import Form
from tests.browser.visitor import SERVER_DOWN

WORDS = ["HOT", "dot", "dog", "cog", *(f"word{number}" for number in range(2000))]
NOTED = "\r\n".join(f"{word} 7" for word in WORDS)

STORE = """([name, text]) => new Promise((done) => {
    const opening = indexedDB.open("frontier-lists", 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore("lists");
    opening.onsuccess = () => {
        const transaction = opening.result.transaction("lists", "readwrite");
        transaction.objectStore("lists").put(new TextEncoder().encode(text).buffer, name);
        transaction.oncomplete = () => done();
    };
})"""


def attach(place, data):
    file = {"name": "words.txt", "mimeType": "text/plain", "buffer": data}
    place.locator("[type=file]").set_input_files(file)


def test_a_paste_offers_its_other_reading_stays_text_and_stays_chosen(visitor):
    form = Form(visitor, "/ladder")
    form.field("First word").fill("<a>")
    form.field("Last word").fill("<天>")
    form.choose("Paste")
    form.field("Paste it here").fill("<b> <c>\n<天> <d>")
    expect(form.dialog).to_contain_text("Read 4 words. It begins: <b>, <c>, <天>, <d>.")
    visitor.press("Read it as one word a line, with notes")
    expect(form.dialog.get_by_role("button", name="Read it as words and nothing else")).to_be_focused()
    assert visitor.accessibility_faults() == []
    form.submit()
    form.opens("words=%3Cb%3E,%3C%E5%A4%A9%3E")
    visitor.reads("Read 2 words.")
    expect(visitor.page.locator("#instance")).to_have_text("<a> to <天>")

    form = Form(visitor, visitor.link())
    expect(form.dialog.get_by_role("radio", name="These 2 words")).to_be_checked()
    form.field("First word").fill("<z>")
    form.submit()
    form.opens("begin=%3Cz%3E.*words=%3Cb%3E,")


def test_bad_files_are_refused_by_their_cause(visitor):
    form = Form(visitor, "/ladder")
    form.choose("File")
    uploads = []
    visitor.page.on("request", lambda request: request.method == "POST" and uploads.append(request.url))
    attach(form.dialog, b"a" * (LARGEST_FILE + 1))
    expect(form.notice).to_contain_text("at most 10 MB")
    assert not any("/uploads/" in url for url in uploads)
    visitor.expects_error("400")
    attach(form.dialog, "café".encode("cp1252"))
    expect(form.notice).to_contain_text("Word list: this file's encoding")


def test_a_long_list_outlives_the_server_and_a_stranger_is_asked_for_it(arrive, own_server):
    visitor = arrive(own_server)
    visitor.expects_error(SERVER_DOWN)
    form = Form(visitor, "/ladder")
    form.choose("File")
    attach(form.dialog, NOTED.encode("utf-16"))
    expect(form.dialog).to_contain_text("Read 2,004 words.")
    expect(form.dialog).to_contain_text("too long for a link")
    form.submit()
    form.opens("words=sha256:")
    visitor.press("Share")
    expect(visitor.page.locator("#list-stays")).to_be_visible()
    link = visitor.link().replace("begin=hit", "begin=hat")
    visitor.page.goto("about:blank")  # An open page might send the list again before the stranger comes.

    own_server.kill()
    own_server.start()
    visitor.open(link)
    expect(visitor.page.locator("#best")).to_contain_text("4 moves")
    visitor.is_at("words=sha256:")
    expect(visitor.problem).to_be_hidden()

    # As the first release stored a list, when its notes were words too.
    at_first = hash_of(",".join(sorted(["7", *map(str.lower, WORDS)])))
    visitor.page.evaluate(STORE, [at_first, NOTED])
    visitor.open(f"/ladder?begin=hit&end=cog&words={at_first}")
    expect(visitor.page.locator("#offers")).to_contain_text("2,005 words")

    # As a release stored a list that it had misread.
    misread = hash_of("cold,not")
    visitor.page.evaluate(STORE, [misread, NOTED])
    visitor.expects_error("400")
    visitor.page.goto(f"{link.partition('?')[0]}?begin=hit&end=cog&words={misread}")
    expect(visitor.page.locator("#offers")).to_contain_text("2,004 words")

    shared = hash_of(",".join(sorted(["dig", *map(str.lower, WORDS)])))
    stranger = arrive(own_server)
    stranger.expects_error("400")
    stranger.page.goto(f"{link.partition('?')[0]}?begin=hat&end=dig&words={shared}&moves=hot")
    asking = stranger.page.locator(".missing")
    attach(asking, NOTED.encode())
    expect(asking).to_contain_text("not what the link was made with")
    stranger.is_at(f"begin=hat&end=dig&words={shared}&moves=hot")
    asking.get_by_role("textbox").fill(", ".join([*WORDS, "dig"]))
    stranger.press("Open this puzzle")
    expect(stranger.page.locator("#best")).to_contain_text("4 moves")
    stranger.is_at(f"begin=hat&end=dig&words={shared}.*moves=hot")


def test_a_second_browser_can_give_the_file_or_discard_its_attempt(arrive, own_server):
    visitor, words = arrive(own_server), ",".join(sorted(map(str.lower, WORDS)))
    page, link = visitor.page, f"/ladder?begin=hit&end=cog&words={hash_of(words)}"
    visitor.expects_error(SERVER_DOWN)

    def forget():
        own_server.kill()
        own_server.start()

    def play(word):
        page.locator("#stage input[type=text], #stage input:not([type])").first.fill(word)
        page.keyboard.press("Enter")

    headers = {"Content-Type": "application/octet-stream"}
    assert page.request.post("/uploads/ladder/words", data=words, headers=headers).ok
    visitor.open(link)
    expect(page.locator("#best")).to_contain_text("4 moves")
    forget()
    play("hot")
    attach(page.locator("dialog .missing"), words.encode())
    visitor.is_at("moves=hot")
    expect(page.locator(".missing")).to_have_count(0)

    page.goto("/health")
    page.evaluate("new Promise(done => indexedDB.deleteDatabase('frontier-lists').onsuccess = done)")
    forget()
    page.goto("/")
    page.locator("[data-puzzle=ladder]").click()
    visitor.press("Discard my attempt")
    visitor.sees_view("play")
    page.goto("/")
    expect(page.locator("[data-puzzle=ladder]")).not_to_have_attribute("href", re.compile("sha256"))


def test_a_long_list_works_without_storage(visitor):
    visitor.page.add_init_script("indexedDB.open = () => { throw new DOMException('', 'SecurityError') }")
    form = Form(visitor, "/ladder")
    form.choose("File")
    attach(form.dialog, NOTED.encode())
    form.submit()
    form.opens("words=sha256:")
    visitor.reads("This browser cannot store it")


def test_the_worksheet_of_a_long_graph_outlives_the_server(arrive, own_server):
    visitor = arrive(own_server)
    visitor.expects_error(SERVER_DOWN)
    form = Form(visitor, "/graph")
    form.choose("File")
    far_away = "".join(f"far{at}>far{at + 1}:1\n" for at in range(200))
    attach(form.dialog, f"S>A:1\nA>G:2\n{far_away}".encode())
    expect(form.dialog).to_contain_text("too long for a link")
    form.submit()
    form.opens("edges=sha256:")
    sheet = visitor.link().replace("/graph?", "/worksheet/graph?")
    visitor.page.goto("about:blank")
    own_server.kill()
    own_server.start()

    stranger = arrive(own_server)
    stranger.page.goto(sheet)
    expect(stranger.page.locator(".missing")).to_contain_text("This puzzle needs its file")
    visitor.page.goto(sheet)
    expect(visitor.page.locator("main[data-ready] .task")).to_be_visible()
