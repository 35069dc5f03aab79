from pathlib import Path

import pytest
from playwright.sync_api import expect

from webapp.cli.main import main


def offline(browser, file):
    """A page that can reach nothing, and what goes wrong in it."""
    page, faults = browser.new_page(offline=True, reduced_motion="reduce"), []
    page.on("pageerror", lambda error: faults.append(error.message))
    page.on("console", lambda line: line.type == "error" and faults.append(line.text))
    page.goto(file.as_uri())
    return page, faults


@pytest.mark.parametrize(
    ("address", "ending"),
    [
        ("/rabbit?mode=watch", "Best possible: 4 days"),
        ("http://localhost:8011/ladder?mode=watch&lang=zh-Hans", "最优"),
        ("graph?mode=compare&edges=S-A:1,A-%22%3C/script%3E%22:2", "Both found"),
        ("/grid?algorithm=astar", "Best possible: a cost of 15"),
        ("/example?problem=jugs&mode=watch", "Best possible"),
    ],
)
def test_an_exported_page_runs_in_a_frame_with_no_network(browser, tmp_path, address, ending):
    file, site = tmp_path / "demo.html", tmp_path / "site.html"
    assert main(["export", address, "-o", str(file)]) == 0
    assert file.stat().st_size < 1_500_000
    site.write_text('<iframe sandbox="allow-scripts" width="1200" height="680" src="demo.html"></iframe>')
    page, faults = offline(browser, site)
    frame = page.frame_locator("iframe")
    frame.locator("main[data-view] [data-do=end]").click()
    expect(frame.locator("#caption")).to_contain_text(ending)
    page.close()
    assert faults == []


@pytest.mark.site
def test_the_page_saves_itself_at_its_step_and_as_a_gif(visitor, browser, tmp_path):
    page = visitor.page
    visitor.open("/ladder?mode=watch&step=2")
    with page.expect_download() as saved:
        visitor.press("More", "Save as a web page")
    saved.value.save_as(tmp_path / "demo.html")
    demo, faults = offline(browser, tmp_path / "demo.html")
    expect(demo.locator("#caption")).to_have_text(visitor.caption.inner_text())
    demo.keyboard.press("PageDown")
    expect(demo.locator(".place")).to_have_text("Step 3")
    demo.get_by_role("button", name="Code", exact=True).click()
    expect(demo.locator(".listing")).to_be_visible()
    demo.close()
    assert faults == []

    with page.expect_download() as saved:
        visitor.press("More", "Save as a GIF")
    gif = Path(saved.value.path()).read_bytes()
    assert gif.startswith(b"GIF89a") and gif.count(b"\x21\xf9\x04") >= 8
    visitor.is_at("step=2")

    visitor.open("/handkerchief?mode=watch&step=1")
    visitor.press("More", "Save as a GIF", "Cancel")
    expect(page.locator(".place")).to_have_text("Step 1")
