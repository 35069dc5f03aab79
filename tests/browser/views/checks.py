"""What must hold of every view, known or yet to be written. Nothing here names a view or a puzzle."""

from solver import PUZZLES

VIEWS_OF = """async (puzzle) => {
    const { ask } = await import("/static/js/core/server.js");
    const { partsOf } = await import("/static/js/views/index.js");
    const viewsWith = async (parameters) => (await partsOf(await ask("open", { puzzle, parameters }))).views;
    const { levels } = await ask("levels", { puzzle });
    const found = [];
    for (const view of await viewsWith({})) {
        for (const { parameters } of [...levels, { parameters: {} }]) {
            if (!(await viewsWith(parameters)).some(({ mode }) => mode === view.mode)) continue;
            const address = { puzzle, ...parameters, mode: view.mode, ...view.address };
            found.push({ folder: view.title ? `${puzzle}/${view.mode}` : view.mode, address });
            break;
        }
    }
    return found;
}"""
BLANKS = """() => {
    const isLarge = (it) => Math.min(it.clientWidth, it.clientHeight) > 60;
    const isPainted = (it) => {
        if (it.matches("svg")) return it.childElementCount > 0;
        const pen = new OffscreenCanvas(48, 48).getContext("2d", { willReadFrequently: true });
        pen.drawImage(it, 0, 0, 48, 48);
        return new Set(new Uint32Array(pen.getImageData(0, 0, 48, 48).data.buffer)).size > 2;
    };
    const pictures = [...document.querySelectorAll("main :is(canvas, svg)")].filter(isLarge);
    if (!pictures.some(isPainted)) return "the whole stage";
    return pictures.some((it) => it.matches(".board > canvas") && !isPainted(it)) ? "a board" : "";
}"""
# The server spells each side's puzzle, since a room may know it by a shorter name.
SHOWING = """async ({ subject, scene }) => {
    const { ask } = await import("/static/js/core/server.js");
    const { puzzle, setup } = await ask("open", { ...subject, [Symbol.for("test")]: true });
    return { puzzle, setup, scene: JSON.parse(JSON.stringify(scene)) };
}"""
LED = f"""async () => {{
    const {{ portable }} = await import("/static/js/app/scene.js");
    const {{ scene }} = await APP;
    return scene ? ({SHOWING})({{ subject: scene.subject, scene: portable(scene) }}) : "no scene";
}}"""
FOLLOWED = f"() => window.followed.subject ? ({SHOWING})(window.followed) : 'no board'"
SPY_ON_PHONE = """async () => {
    const { Board } = await import("/static/js/boards/board.js");
    const { socket } = await import("/static/js/core/server.js");
    const { show } = Board.prototype;
    const subjects = new WeakMap();
    let asked;
    window.followed = {};
    socket.onAnyOutgoing((event, message) => {
        if (event === "open" && !message[Symbol.for("test")]) asked = message;
    });
    Board.prototype.show = function (scene) {
        if (!subjects.has(this)) subjects.set(this, asked);
        window.followed = { subject: subjects.get(this), scene };
        show.call(this, scene);
    };
}"""
BOARDS = """() => [...document.querySelectorAll("main .board > canvas[role=img]")]
    .filter((it) => it.clientWidth).map((it) => it.ariaLabel)"""
WORK = """async () => {
    const app = await APP;
    const { linkTo } = await import("/static/js/core/address.js");
    const { socket } = await import("/static/js/core/server.js");
    if (app.view?.clock?.running) app.view.clock.pause();
    if (!(await Promise.race([app.settled().then(() => true), new Promise((wake) => setTimeout(wake, 500))])))
        return null;
    const isWritten = location.href.endsWith(linkTo(app.address));
    if (!(app.view && app.scene && isWritten && socket.connected) || app.view.clock?.seeking) return null;
    if (Object.keys(socket.acks).length) return null;
    return {
        place: app.place,
        subject: app.scene.subject,
        texts: [...document.querySelectorAll("#stage textarea")].map((it) => it.value),
        canUndo: document.querySelector("#undo")?.matches(":enabled:not([aria-disabled=true])"),
        state: app.scene.position.state,
    };
}"""


def run(visitor, script, argument=None):
    """In a script, APP is a promise of the page's App."""
    app = "import('/static/js/pages/puzzle.js').then(({ app }) => app)"
    return visitor.page.evaluate(script.replace("APP", app), argument)


def every_view(visitor):
    """Each view of each puzzle, as the product lists them, on the first level that has it: that is quick."""
    script = f"(puzzles) => Promise.all(puzzles.map({VIEWS_OF})).then((lists) => lists.flat())"
    return visitor.page.evaluate(script, list(PUZZLES))


def go(visitor, address):
    """Within the page, as a lesson or the browser's Back does."""
    print(address)
    run(visitor, "async (address) => (await APP).go(address)", address)
    visitor.sees_view(address["mode"])


def visit_another_tab(visitor):
    mode = run(visitor, "async () => (await APP).mode")
    if run(visitor, "async () => (await APP).settled()"):  # Or else the tabs rightly refuse.
        for each in "watch" if mode == "play" else "play", mode:
            run(visitor, "async (mode) => (await APP).show(mode)", each)


def stage_is_painted(visitor):
    visitor.sees_view()
    visitor.finds(BLANKS, "")


def spy_on(phone):
    """From its next puzzle on, `phone_follows` knows what it paints."""
    phone.page.evaluate(SPY_ON_PHONE)


def phone_follows(phone, teacher):
    def difference():
        led, followed = run(teacher, LED), run(phone, FOLLOWED)
        if led != followed:
            return {"teacher": led, "phone": followed}
        # A view might state one scene and paint another.
        boards, board = run(teacher, BOARDS), run(phone, BOARDS)
        return None if board and (not boards or board[0] in boards) else {"teacher": boards, "phone": board}

    phone.finds(difference, None)
    phone.finds(BLANKS, "")


def work_of(visitor):
    """What the person has made, once the page has no question out and nothing more to do."""
    looks = []

    def is_at_rest():
        looks.append(run(visitor, WORK))
        return looks[-1] is not None and looks[-3:] == [looks[-1]] * 3

    visitor.finds(is_at_rest)
    return looks[-1]


def still_has(visitor, work):
    """Of what `work_of` gave, the parts in `work`."""

    def look():
        now = run(visitor, WORK)
        return now and {part: now[part] for part in work}

    visitor.finds(look, work)
    stage_is_painted(visitor)
