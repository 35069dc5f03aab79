"""What only a static site has. The views' own tests run on it too: see `pytest_generate_tests`."""

import re
from html import unescape

import pytest
from playwright.sync_api import expect

from tests.browser.site.server import SUB_PATH
from webapp.events.handlers import answer
from webapp.events.session import Session

PYTHON = "**/pyodide.asm.wasm.bin"


@pytest.fixture
def host(site):
    return site


def test_a_board_is_drawn_before_python_has_come_and_keeps_the_moves_made_meanwhile(arrive):
    visitor = arrive(newcomer=True)
    page, held = visitor.page, []
    page.route(PYTHON, lambda route: held.append(route))
    page.goto("/")
    page.click("[data-puzzle=rabbit]")
    visitor.sees_view("play")
    expect(page.locator("#tour")).to_be_visible()
    page.goto("/graph?mode=watch&algorithm=astar")
    expect(page.locator("[data-panel=queue]")).to_contain_text("366")
    held.clear()
    page.goto("/rabbit")
    visitor.sees_view("play")
    expect(page.locator("#best")).to_have_text("4 days")
    visitor.keys("2", "3")
    expect(page.locator("#connection")).to_contain_text("Getting ready")
    expect(page.locator("#moves li")).to_have_count(0)

    visitor.expects_error("ERR_FAILED")
    held.pop().abort()
    expect(page.locator("#connection")).to_contain_text("Trying again")
    visitor.finds(lambda: len(held), 1)
    held.pop().continue_()
    visitor.is_at("moves=2,3")
    expect(page.locator("#connection")).to_be_hidden()


def test_python_in_the_page_gives_the_servers_steps(visitor):
    visitor.open("/rabbit")
    for puzzle in ("rabbit", "ladder", "maze", "handkerchief", "grid", "tiles", "graph", "example"):
        subject = {"puzzle": puzzle, "parameters": {}}
        for algorithm in answer("open", subject, Session())["algorithms"]:
            message = subject | {"algorithm": algorithm["name"], "slot": 0, "have": 0, "want": 60}
            in_page = visitor.page.evaluate(
                """async (message) => {
                  const { ask } = await import("/static/js/core/server.js");
                  window.run = (window.run ?? 0) + 1;
                  const { columns, steps } = await ask("pull", { ...message, run: window.run });
                  return [steps, [...new Uint8Array(columns)]];
                }""",
                message,
            )
            # A batch may stop early for time.
            served = answer("pull", message | {"run": 0, "want": in_page[0]}, Session())
            assert [served["steps"], list(served["columns"])] == in_page, message


def test_the_language_is_the_browsers_until_one_is_chosen_and_rooms_are_explained(arrive):
    visitor = arrive(locale="zh-HK")
    page = visitor.page
    page.route(PYTHON, lambda route: None)
    page.goto("/")
    expect(page.locator("html")).to_have_attribute("lang", "zh-Hant")
    page.select_option("#language", "en")
    visitor.press("For teachers")
    page.get_by_role("link", name="Rooms need the server").click()
    expect(page.locator("main")).to_contain_text("frontier --host 0.0.0.0")
    assert visitor.accessibility_faults() == []
    page.goto("/rabbit?lang=zh-Hans")
    expect(page.locator("#title")).to_have_text("猎人抓兔子")
    expect(page.locator("#open-room")).to_have_count(0)


@pytest.mark.parametrize(
    "sandbox", ["", 'sandbox="allow-scripts allow-forms"'], ids=["plain", "denied_storage"]
)
def test_shares_snippet_plays_in_another_sites_page(visitor, site, sandbox):
    page = visitor.page
    page.route("**/nothing", lambda route: None)  # Any route turns the cache off, with its old headers.
    visitor.open("/ladder?begin=hit&end=cog")
    visitor.press("Share")
    snippet = page.input_value("#snippet")
    assert unescape(re.search('src="(.*?)"', snippet)[1]).startswith(f"{site.url}{SUB_PATH}ladder/?")
    (site.folder / "course.html").write_text(snippet.replace("<iframe", f"<iframe {sandbox}"))

    elsewhere = site.url.replace("127.0.0.1", "localhost")
    visitor.may_visit(elsewhere)
    with site.sharing(bool(sandbox)):
        page.goto(f"{elsewhere}{SUB_PATH}course.html")
        frame = page.frame_locator("iframe")
        frame.locator("main[data-view] #typed").fill("hot")
        page.keyboard.press("Enter")
        expect(frame.locator("#moves li")).to_have_count(1)
    expect(frame.locator("#share")).to_be_hidden()
    expect(frame.locator("#whole-page")).to_have_attribute(
        "href", re.compile(r"ladder/\?(?!.*embed).*moves=hot")
    )


def test_a_long_graph_in_a_rare_format_is_read_here_and_has_its_worksheet(visitor):
    page = visitor.page
    spare = "".join(f'<node id="spare-vertex-number-{at}"/>' for at in range(400))
    edges = '<edge source="S" target="A"/><edge source="A" target="G"/>'
    graphml = f"""<graphml xmlns="http://graphml.graphdrawing.org/xmlns"><graph edgedefault="directed">
        <node id="S"/><node id="A"/>{spare}<node id="G"/>{edges}</graph></graphml>"""
    visitor.open("/graph?mode=draw")
    page.set_input_files(
        "#graph-file", {"name": "a.graphml", "mimeType": "text/xml", "buffer": graphml.encode()}
    )
    visitor.is_at("sha256:")
    visitor.press("More")
    page.click("#worksheet")
    expect(page.locator("main[data-ready] .key")).to_contain_text("G")
