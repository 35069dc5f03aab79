"""What every view has round it: Share, the switches, a full server, and the page for a wrong address."""

import shutil

import pytest
from playwright.sync_api import expect

from tests.browser.visitor import SERVER_DOWN
from tests.server import ROOT, Server


def test_a_shared_link_opens_the_same_step(arrive):
    teacher = arrive()
    teacher.open("/maze?start=4&target=11&mode=watch&moves=%2B7&step=2")
    teacher.press("Step", "More", "Share")
    assert teacher.accessibility_faults() == []
    student = arrive()
    student.open(teacher.page.get_by_label("Link").input_value())
    student.reads(teacher.caption.inner_text())


def test_the_browsers_language_is_used_and_the_switch_keeps_the_attempt(arrive):
    visitor = arrive(locale="zh-TW")
    visitor.open("/rabbit?moves=2,3")
    expect(visitor.page.locator("#title")).to_have_text("獵人抓兔子")
    assert visitor.accessibility_faults() == []
    visitor.press("更多")
    visitor.page.select_option("#theme", "dark")
    visitor.page.select_option("#language", "en")
    expect(visitor.page.locator("#title")).to_have_text("Hunter and rabbit")
    expect(visitor.page.locator("html")).to_have_attribute("data-theme", "dark")
    visitor.is_at("moves=2(,|%2C)3")


@pytest.mark.parametrize(
    ("width", "height", "address"),
    [
        (1024, 768, "/rabbit?holes=4&tunnels=1-2,2-3,3-4,4-1&hunters=2&projector=1"),
        (390, 844, "/grid?grid=open:200x120:5&projector=1"),
    ],
)
def test_a_long_name_is_whole_on_a_small_screen(arrive, width, height, address):
    visitor = arrive(viewport={"width": width, "height": height})
    visitor.open(address)
    for part in "#title", "#instance", ".bar", ".bar .tabs":
        assert visitor.page.locator(part).evaluate("it => it.scrollWidth <= it.clientWidth"), part


def test_a_wrong_address_lists_the_puzzles(visitor):
    visitor.expects_error("404")
    visitor.page.goto("/chess")
    assert visitor.accessibility_faults() == []
    visitor.page.get_by_role("link", name="Word ladder").click()
    visitor.sees_view("play")


def test_a_full_server_says_busy_and_lets_the_page_in_when_there_is_room(arrive):
    # Behind a proxy no browser counts as the server's own, which is always let in.
    with Server(environment={"FRONTIER_CONNECTIONS": "1", "FRONTIER_PROXIES": "1"}) as server:
        first, second = arrive(server), arrive(server)
        second.expects_error("503")
        first.open("/rabbit")
        second.page.goto("/rabbit")
        expect(second.page.locator("#connection")).to_contain_text("The server is busy")
        first.page.close()
        second.sees_view("play")
        expect(second.page.locator("#connection")).to_be_hidden()
        second.page.close()


def test_a_chinese_list_of_numbers_is_spaced_like_the_rest(visitor):
    visitor.open("/rabbit?holes=3&mode=watch&lang=zh-Hans")
    visitor.reads("1、2 和 3 号洞")


def test_the_colour_switch_works_where_cookies_are_blocked(visitor):
    visitor.page.add_init_script("Object.defineProperty(document, 'cookie', { get: () => '', set() {} })")
    visitor.page.goto("/")
    for chosen, shown in ("dark", "dark"), ("", "light"):
        visitor.page.select_option("#theme", chosen)
        expect(visitor.page.locator("html")).to_have_attribute("data-theme", shown)


def test_a_warm_page_asks_for_almost_nothing_and_a_long_attempt_reloads(visitor):
    moves = ",".join(["hot,dot"] * 500)
    visitor.open("/ladder")
    visitor.page.goto("about:blank")
    visitor.open(f"/ladder?mode=play#moves={moves}")
    fetched = "performance.getEntriesByType('resource').filter(it => it.transferSize).map(it => it.name)"
    assert len(visitor.page.evaluate(fetched)) <= 4
    visitor.press("Undo")
    visitor.is_at("#moves=.*dot,hot$")
    visitor.reloads()
    visitor.sees_view("play")
    visitor.press("Undo")
    visitor.is_at("#moves=.*hot,dot$")


def test_a_page_polls_where_a_proxy_stalls_websockets(visitor):
    visitor.page.add_init_script("window.WebSocket = class { close() {} }")
    visitor.open("/rabbit?mode=watch")
    visitor.press("Step")
    visitor.is_at("step=1")
    expect(visitor.page.locator("#connection")).to_be_hidden()


def test_a_view_opens_when_the_server_is_back_and_a_new_release_replaces_the_page(arrive, source):
    shutil.copytree(ROOT / "static/vendor", source / "static/vendor")
    with Server(cwd=source) as server:
        visitor = arrive(server)
        visitor.expects_error(f"{SERVER_DOWN}|410")
        visitor.open("/rabbit?moves=2")
        server.kill()
        visitor.press("Watch")
        server.start()
        visitor.sees_view("watch")
        visitor.press("Step")
        visitor.is_at("step=1")
        server.kill()
        with (source / "static/js/pages/base.js").open("a") as script:
            script.write("window.release = 2;")
        server.start()
        visitor.finds("window.release", 2)
        visitor.sees_view("watch")
        visitor.is_at("step=1")
        visitor.page.close()


def test_only_an_old_browser_is_told_so(visitor):
    def as_if_unknown(route):
        route.fulfill(content_type="text/css", body=route.fetch().text().replace("1dvh)", "1unknown)"))

    notice = visitor.page.get_by_text("This browser is too old")
    visitor.page.goto("/join")
    expect(notice).to_be_hidden()
    visitor.page.route("**/base.css", as_if_unknown)
    visitor.page.reload()
    expect(notice).to_be_visible()
