import json

from playwright.sync_api import expect

from tests.browser.classroom.test_maker import add, titles
from tests.browser.pages.test_home import card
from tests.browser.settings.test_uploads import NOTED, attach
from tests.browser.settings.test_your_own import Form


def restore(visitor, data):
    file = {"name": "backup.json", "mimeType": "application/json", "buffer": data}
    visitor.page.locator("#backup [type=file]").set_input_files(file)
    return visitor.page.locator("#backup .outcome")


def test_a_drawing_asks_for_lasting_storage_but_a_look_does_not(visitor):
    visitor.page.add_init_script("navigator.storage.persist = async () => window.asked = true")
    visitor.open("/graph?mode=draw")
    assert not visitor.page.evaluate("window.asked")
    visitor.page.get_by_label("The graph, as text").fill("S-G:1")
    visitor.finds("window.asked")


def test_one_file_carries_everything_to_another_address_and_takes_nothing_away(arrive, own_server):
    here = arrive()
    here.page.add_init_script("navigator.storage.persist = async () => sessionStorage.asked = 1")
    here.open("/rabbit?holes=3")
    here.press("Check hole 2", "Check hole 2")
    here.finds("sessionStorage.asked", "1")
    add(here, "From the file.")
    form = Form(here, "/ladder")
    form.choose("File")
    attach(form.dialog, NOTED.encode())
    form.submit()
    form.opens("words=sha256:")
    link = here.link().removeprefix(here.url)
    here.page.goto("/")
    here.press("Back up my work")
    with here.page.expect_download() as saved:
        here.press("Save everything as a file")
    data = saved.value.path().read_bytes()

    there = arrive(own_server)
    there.open("/rabbit?holes=4")
    add(there, "Already here.")
    there.page.goto("/")
    there.press("Back up my work")
    expect(restore(there, data[:-9])).to_contain_text("not a whole backup")
    expect(restore(there, json.dumps(json.loads(data) | {"version": 2}).encode())).to_contain_text("later")
    for _ in range(2):
        expect(restore(there, data)).to_have_text("Restored. Puzzles played: 1. Lessons: 1. Long files: 1.")
    assert there.accessibility_faults() == []
    expect(card(there, "rabbit").locator(".stars")).to_have_text("★ 1")
    there.page.goto("/lessons/.mine")
    expect(titles(there)).to_have_count(2)
    there.open(link)
    expect(there.page.locator("#offers")).to_contain_text("2,004 words")
