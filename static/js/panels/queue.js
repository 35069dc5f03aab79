// The states that are waiting, as what they are: a queue, a stack, a priority queue, or two queues.
// It is one line of the front, across or down, or with `queue=all` in the address, as many lines as it takes.

import { make, write } from "../core/dom.js";
import { prefersStillness, themeOf } from "../core/theme.js";
import { frontierOf } from "../run/frontier.js";
import { BACKWARD, FORWARD } from "../run/log.js";
import { tell } from "../run/sentences.js";
import { figure, t } from "../text.js";
import { miniature } from "./miniature.js";

/**
 * @import { App } from "../app/app.js"
 * @import { Moment } from "../run/moment.js"
 * @import { Plan } from "../run/types.js"
 */

const MOST_IN_A_LINE = 12;
/** Opened, it begins with this many, and each press for more doubles them. A queue can hold a million. */
const FIRST_HELPING = 60;

/** @param {Plan} plan @returns {[side: number, name: string, order: string][]} */
function linesOf({ words: { frontier = "", frontier_back: other, order = "" } }) {
  if (!other) return [[FORWARD, frontier, order]];
  return [
    [FORWARD, frontier, ""],
    [BACKWARD, other, ""],
  ];
}

/** @param {HTMLElement} chip */
const placeOf = ({ offsetLeft: x, offsetTop: y }) => ({ x, y });

export class QueuePanel {
  /** @type {Moment | undefined} */
  #moment;
  /** @type {Map<number, HTMLElement>} Kept from step to step, so that they can slide and hold the focus. */
  #chips = new Map();
  #helping = FIRST_HELPING;
  #canPick = false;
  #app;
  #panel;
  #painter;
  #onPick;
  #lines;
  #theme;

  /** @param {App} app @param {HTMLElement} panel @param {Plan} plan
   * @param {(id: number) => void} onPick @param {AbortSignal} signal */
  constructor(app, panel, plan, onPick, signal) {
    this.#app = app;
    this.#panel = panel;
    this.#painter = app.painter;
    this.#onPick = onPick;
    this.#theme = themeOf(panel);
    this.#lines = linesOf(plan).map(([side, name, order]) => {
      const list = make("ol", { ariaLabel: name });
      list.dataset.concealed = t("hidden for the vote");
      const more = make("button", { className: "more", title: t("Show more of the queue") });
      const less = make("button", { className: "quiet", ariaLabel: t("Show only the front") }, "✕");
      more.onclick = () => this.#open(true, more, less);
      less.onclick = () => this.#open(false, less, more);
      const empty = make("span", { className: "muted" }, t("empty"));
      const count = make("b", { className: "count" });
      const rest = make("span", {}, empty, less, more, count);
      const heading = make("h2", {}, name, make("small", { className: "muted" }, order));
      panel.append(make("div", { className: "queue-line" }, heading, list, rest));
      return { side, list, empty, more, less, count };
    });

    const redraw = () => signal.aborted || this.#redraw();
    const look = new MutationObserver(redraw);
    let room = "";
    const size = new ResizeObserver(() => {
      // Lying across, a queue changes its own height.
      const now = [panel.clientWidth, this.#isUpright && panel.clientHeight].join();
      if (room !== now) requestAnimationFrame(redraw);
      room = now;
    });
    look.observe(document.documentElement, { attributes: true });
    size.observe(panel);
    document.fonts.ready.then(redraw);
    signal.addEventListener("abort", () => {
      look.disconnect();
      size.disconnect();
    });
  }

  /** Its states are buttons only while there is a tree to pick them in. @param {boolean} canPick */
  allowPicking(canPick) {
    if (canPick === this.#canPick) return;
    this.#canPick = canPick;
    this.#redraw();
  }

  #redraw() {
    const theme = themeOf(this.#panel);
    this.#theme = this.#isUpright ? { ...theme, rem: 1.25 * theme.rem } : theme;
    this.#chips.clear();
    if (this.#moment) this.show(this.#moment, false);
  }

  get #isUpright() {
    return getComputedStyle(this.#lines[0].list).flexDirection === "column";
  }

  get #isOpen() {
    return this.#app.address.queue === "all";
  }

  /** @param {boolean} wanted @param {HTMLElement} pressed @param {HTMLElement} other */
  #open(wanted, pressed, other) {
    this.#helping = wanted && this.#isOpen ? 2 * this.#helping : FIRST_HELPING;
    this.#app.note({ queue: wanted ? "all" : "" });
    if (this.#moment) this.show(this.#moment, false);
    if (pressed.hidden) other.focus();
  }

  /** @param {Moment} moment @param {boolean} sliding */
  show(moment, sliding) {
    if (moment !== this.#moment && !sliding) this.#helping = FIRST_HELPING; // Or a fast run would crawl.
    this.#moment = moment;
    this.#panel.classList.toggle("opened", this.#isOpen);
    if (!this.#panel.clientWidth) return;
    const slide = sliding && !prefersStillness();
    const before = new Map(slide ? [...this.#chips].map(([id, chip]) => [id, placeOf(chip)]) : []);
    const old = this.#chips;
    this.#chips = new Map();
    const upright = this.#isUpright;
    for (const { side, list, empty, more, less, count } of this.#lines) {
      const { front, size } = frontierOf(moment, this.#isOpen ? this.#helping : MOST_IN_A_LINE, side);
      // Miniatures cost time to make, so none is made that plainly cannot fit.
      const narrowest = front.length && this.#painter.miniSize(moment.log.states[front[0]]).width + 1;
      const room = upright ? front.length : Math.ceil(list.clientWidth / (narrowest * this.#theme.small));
      const listed = this.#isOpen ? front : front.slice(0, Math.max(room, 1));
      const chips = listed.map((id) => this.#chip(moment, id, upright, old.get(id)));
      list.replaceChildren(...chips);
      // Only whole chips stay, and always the first.
      const fits = (/** @type {HTMLElement} */ chip) =>
        upright
          ? chip.offsetTop + chip.offsetHeight <= list.clientHeight - chips[0].offsetTop
          : chip.offsetLeft + chip.offsetWidth <= list.clientWidth - chips[0].offsetLeft;
      // The count of the rest takes room from them, so they are measured again whenever it changes.
      let fitting = chips;
      for (let counted = -1; counted !== fitting.length; ) {
        counted = fitting.length;
        for (const element of [more, count]) write(element, `+${figure(size - counted)}`);
        more.hidden = count.hidden = size === counted;
        empty.hidden = size > 0;
        fitting = fitting.filter((chip, place) => !place || this.#isOpen || fits(chip));
      }
      for (const chip of chips.slice(fitting.length)) chip.remove();
      for (const [place, chip] of fitting.entries()) this.#chips.set(front[place], chip);
      // It never shrinks while it is open, or the search tree would jump at every step.
      list.style.minHeight = this.#isOpen ? `min(${list.offsetHeight}px, var(--tallest))` : "";
      list.tabIndex = this.#isOpen && !this.#canPick ? 0 : -1; // So that keys can scroll it.
      less.hidden = !this.#isOpen;
    }
    for (const [id, chip] of slide ? this.#chips : []) {
      const [was, is] = [before.get(id), placeOf(chip)];
      const from = was
        ? { translate: `${was.x - is.x}px ${was.y - is.y}px` }
        : { opacity: 0, translate: "0 -1rem" };
      chip.animate([from, {}], { duration: 260, easing: "ease-out" });
    }
  }

  /** @param {Moment} moment @param {number} id @param {boolean} upright @param {HTMLElement} [kept] */
  #chip(moment, id, upright, kept) {
    const chip =
      kept ??
      make(
        "li",
        {},
        make(
          this.#canPick ? "button" : "span",
          { className: "chip waiting", onclick: this.#canPick ? () => this.#onPick(id) : null },
          miniature(this.#painter, moment.log.states[id], this.#theme),
          make("small"),
        ),
      );
    chip.classList.toggle("just-queued", moment.log.parent.at(id) === moment.current);
    const label = tell(moment, "label", id, this.#painter);
    // A board that shows the search has the working, and leaves little room here.
    write(
      chip.getElementsByTagName("small")[0],
      this.#painter.room && !upright ? label.replace(/.*= /, "") : label,
    );
    return chip;
  }
}
