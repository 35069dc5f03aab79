import base64
from hashlib import sha256

import pytest
from playwright.sync_api import expect

from tests.browser.visitor import PHONE

BOARD, TREE = "Save the board as a picture", "Save the search tree as a picture"

# `ink` counts the pixels of each half that differ from the ground. `edge` is the greatest step in
# brightness between neighbours, which stretching a small picture would smooth away.
MEASURE = """async png => {
    const bytes = Uint8Array.from(atob(png), letter => letter.charCodeAt(0));
    const image = await createImageBitmap(new Blob([bytes]));
    const pen = new OffscreenCanvas(image.width, image.height).getContext("2d");
    pen.drawImage(image, 0, 0);
    const { data, width } = pen.getImageData(0, 0, image.width, image.height);
    const found = { width, opaque: true, edge: 0, ink: [0, 0] };
    for (let at = 4; at < data.length; at += 4) {
        const x = at / 4 % width;
        found.opaque &&= data[at + 3] === 255;
        if (x) found.edge = Math.max(found.edge, Math.abs(data[at] - data[at - 4]));
        if (Math.abs(data[at] - data[0]) > 60) found.ink[Number(x > width / 2)]++;
    }
    return found;
}"""


def save(visitor, item):
    visitor.press("More")
    with visitor.page.expect_download() as saving:
        visitor.press(item)
    expect(visitor.page.locator("#more")).to_be_hidden()
    png = base64.b64encode(saving.value.path().read_bytes()).decode()
    return saving.value.suggested_filename, visitor.page.evaluate(MEASURE, png)


def saved(visitor):
    with visitor.page.expect_download() as saving:
        visitor.page.locator("[data-picture=board]").dispatch_event("click")
    return sha256(saving.value.path().read_bytes()).hexdigest()


@pytest.mark.parametrize("options", [{}, {"color_scheme": "dark"}, PHONE])
def test_pictures_are_sharp_opaque_and_wide_enough_for_a_slide(arrive, options):
    visitor = arrive(**options)
    visitor.open("/ladder?mode=watch&step=3&hide=code")
    visitor.reads("“dot”")
    for item, kind in [(BOARD, "board"), (TREE, "bfs-search-tree")]:
        name, picture = save(visitor, item)
        assert name == f"ladder-hit-to-cog-{kind}.png"
        assert picture["width"] >= 1920 and picture["opaque"] and picture["edge"] > 170


def test_saving_leaves_the_screen_as_it_was(visitor):
    visitor.open("/rabbit?mode=quiz")
    visitor.page.evaluate("document.fonts.ready")
    visitor.sees_a_frame()
    board = visitor.page.locator(".board > canvas")
    before = board.evaluate("canvas => canvas.toDataURL()")
    save(visitor, BOARD)
    assert board.evaluate("canvas => canvas.toDataURL()") == before


def test_a_picture_saved_during_a_move_shows_its_end(arrive):
    visitor = arrive(reduced_motion="no-preference")
    visitor.open("/maze?projector=1")
    visitor.page.evaluate("document.fonts.ready")
    visitor.page.evaluate(
        "performance.now = (stopped => () => stopped)(performance.now())"
    )  # The move never ends.
    visitor.page.evaluate("document.querySelector('[data-choice=\"+7\"]').click()")
    visitor.is_at("moves=")
    moving = saved(visitor)
    visitor.page.reload()
    visitor.sees_view()
    visitor.page.evaluate("document.fonts.ready")
    assert saved(visitor) == moving


def test_compare_saves_both_maps_and_offers_no_board(visitor):
    visitor.open("/rabbit?mode=compare&step=3")
    visitor.reads("Step 3")
    name, picture = save(visitor, TREE)
    assert name == "rabbit-4-holes-bfs-dfs-search-tree.png"
    assert min(picture["ink"]) > 5000
    visitor.press("More")
    expect(visitor.button(TREE)).to_be_visible()
    expect(visitor.button(BOARD)).to_be_hidden()


def test_play_offers_no_map_and_names_its_file_safely(visitor):
    visitor.open("/maze?start=-5&target=4")
    assert save(visitor, BOARD)[0] == "maze-5-to-4-board.png"
    visitor.press("More")
    expect(visitor.button(TREE)).to_be_hidden()
    assert visitor.accessibility_faults() == []
