"""Quick hands: a second press, and keys after a choice with the mouse."""

from playwright.sync_api import expect

from tests.browser.visitor import PHONE

QUIZ = "/rabbit?holes=4&mode=quiz"


def test_a_double_click_acts_once_on_what_changes_and_twice_on_what_stays(visitor):
    page = visitor.page
    visitor.open("/maze?mode=watch")
    visitor.button("Step").dblclick()
    visitor.is_at("step=2")
    visitor.button("Run").dblclick()
    expect(visitor.button("Pause")).to_be_visible()
    visitor.press("Pause")
    visitor.press("More")
    visitor.aims()
    visitor.button("Share").dblclick()
    expect(page.get_by_label("Link")).to_be_visible()
    page.mouse.click(5, 700)
    expect(page.get_by_label("Link")).to_be_hidden()
    visitor.button("End").dblclick()
    visitor.reads("Best possible")

    visitor.open(QUIZ)
    page.locator(".options :is(button, label)").first.dblclick()
    visitor.is_at("answers=r($|&)")
    expect(visitor.button("Check")).to_be_visible()
    expect(page.locator(".options :checked, .options [aria-pressed=true]")).to_have_count(0)


def test_a_double_tap_in_the_quiz_scores_no_miss_and_skips_no_question(arrive):
    visitor = arrive(**PHONE)
    visitor.open(QUIZ)
    visitor.presses_twice(visitor.button("Show the answer"))
    visitor.is_at("answers=ss?($|&)")
    visitor.open(f"{QUIZ}&answers=r")
    for child in visitor.page.locator(".options :is(button, label)").all():
        child.tap()
    visitor.presses_twice(visitor.button("Check"))
    visitor.is_at("answers=r[rx]($|&)")


def test_the_keys_come_back_from_a_control_that_was_clicked_but_not_from_one_that_was_tabbed_to(visitor):
    page = visitor.page
    visitor.open("/handkerchief?players=5&mode=watch&hide=none&algorithm=bfs")
    algorithm, speed = page.get_by_label("Algorithm", exact=True), page.get_by_label("Speed")
    algorithm.focus()
    algorithm.select_option("dijkstra")
    visitor.is_at("algorithm=dijkstra")
    visitor.sees_view("watch")
    expect(algorithm).to_be_focused()
    visitor.keys("ArrowRight")
    visitor.is_at("algorithm=dijkstra.*step=1")
    speed.focus()
    speed.select_option(index=1)
    visitor.keys("ArrowRight")
    visitor.is_at("step=2")
    visitor.press("Step")
    visitor.keys("Space")
    expect(visitor.button("Pause")).to_be_visible()
    visitor.keys("Space", "Home", "Shift+Tab", "Tab", "Space")
    visitor.is_at("step=1")
    expect(visitor.button("Run")).to_be_visible()
    algorithm.focus()
    below = algorithm.locator(":checked").locator("xpath=following::option[1]").get_attribute("value")
    visitor.keys("ArrowDown")
    visitor.is_at(f"algorithm={below}")

    visitor.press("More", "Keys")
    page.get_by_label("Letters and signs are shortcuts").uncheck()
    page.reload()
    visitor.sees_view("watch")
    visitor.keys("p", "ArrowRight")
    visitor.is_at("step=1")
    assert "projector" not in visitor.link()


def test_the_quiz_opens_on_the_watched_search_and_carries_on(visitor):
    visitor.open("/rabbit?holes=4&mode=watch&hide=none&algorithm=dfs")
    visitor.press("More")
    visitor.page.click("[data-mode=quiz]")
    visitor.sees_view("quiz")
    visitor.is_at("algorithm=dfs")
    visitor.page.locator(".options :is(button, label)").first.click()
    visitor.page.locator(".options :is(button, label)").first.click()
    visitor.keys("Enter")  # On a ticked child, it presses Check.
    visitor.is_at("answers=r[rx]")
    visitor.press("Watch")
    visitor.sees_view("watch")
    visitor.page.click(".be-it")
    visitor.sees_view("quiz")
    visitor.is_at("answers=r[rx]")


def test_a_key_that_changes_the_view_is_not_pressed_twice(visitor):
    visitor.open("/rabbit")
    visitor.page.evaluate("""Promise.all(
      ["pages/puzzle", "core/controls/keys"].map(name => import(`/static/js/${name}.js`))).then(
      ([{app}, {bindKeys}]) => {
        window.presses = 0;
        bindKeys([{keys: ["PageDown"], does: "", run: () => presses++ || app.show("watch")}]);
        for (const _ of [1, 2])
          document.body.dispatchEvent(new KeyboardEvent("keydown", {key: "PageDown", bubbles: true}));
      })""")
    visitor.sees_view("watch")
    visitor.keys("PageDown")
    assert visitor.page.evaluate("presses") == 2
