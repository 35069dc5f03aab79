"""What every view has round it: Share, the switches, a full server, and the page for a wrong address."""

from playwright.sync_api import expect

from tests.server import Server


def test_a_shared_link_opens_the_same_step(arrive):
    teacher = arrive()
    teacher.open("/maze?start=4&target=11&mode=watch&moves=%2B7&step=2")
    teacher.press("Step", "Share")
    assert teacher.accessibility_faults() == []
    student = arrive()
    student.open(teacher.page.get_by_label("Link").input_value())
    student.reads(teacher.caption.inner_text())


def test_the_browsers_language_is_used_and_the_switch_keeps_the_attempt(arrive):
    visitor = arrive(locale="zh-TW")
    visitor.open("/rabbit?moves=2,3")
    expect(visitor.page.locator("h1")).to_have_text("獵人抓兔子")
    assert visitor.accessibility_faults() == []
    visitor.press("更多")
    visitor.page.select_option("#theme", "dark")
    visitor.page.select_option("#language", "en")
    expect(visitor.page.locator("h1")).to_have_text("Hunter and rabbit")
    expect(visitor.page.locator("html")).to_have_attribute("data-theme", "dark")
    visitor.is_at("moves=2(,|%2C)3")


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
