// The lines of a program above those still to place. They move by a press, a drag or the keyboard.

import { all, make, one } from "../../core/dom.js";
import { News } from "../../core/state.js";
import { dragRows } from "./dragging.js";

/** @import { Line, Program } from "./view.js" */

/** @param {Line} line @param {"button" | "div"} tag */
function rowFor({ depth, code, does }, tag) {
  const statements = code.replace(/\n +/, " ").split("\n");
  const text = make("code", {}, ...statements.flatMap((statement) => [make("b", {}, statement), "\n"]));
  const body = make(
    tag,
    { className: "line" },
    make("i", { className: "grip" }),
    text,
    " ",
    make("span", {}, does),
  );
  const row = make("li", {}, body);
  row.style.setProperty("--depth", String(depth));
  return row;
}

export class LineList {
  /** @type {News} */
  changed = new News();
  /** @type {News} The keyboard has placed the last line, and needs somewhere to go. */
  emptied = new News();
  /** The letters of the lines that are placed. */
  order = "";
  /** The placed line that has the buttons to move it. */
  #chosen = "";
  /** @type {Map<string, HTMLElement>} */
  #rows = new Map();
  #panel;
  #first;
  #last;
  #tools;

  /** @param {HTMLElement} panel @param {Program} program @param {string} order @param {AbortSignal} signal */
  constructor(panel, { first, lines, last }, order, signal) {
    this.#panel = panel;
    this.#first = rowFor(first, "div");
    this.#last = rowFor(last, "div");
    this.#tools = one(panel, ".line-tools");
    for (const [letter, line] of Object.entries(lines)) {
      const row = rowFor(line, "button");
      row.dataset.letter = letter;
      one(row, "button").onclick = ({ detail }) => this.#press(letter, detail === 0);
      row.onkeydown = (event) => this.#obey(letter, event);
      this.#rows.set(letter, row);
    }
    for (const tool of all(this.#tools, "button"))
      tool.onclick = () => this.#move(this.#chosen, tool.getAttribute("value") ?? "");
    dragRows(
      panel,
      (letter, at) => (at === undefined ? this.#move(letter, "out") : this.place(letter, at)),
      signal,
    );
    this.order = [...new Set(order)].filter((letter) => this.#rows.has(letter)).join("");
    this.#draw();
  }

  get isApproved() {
    return this.#panel.classList.contains("approved");
  }

  /** @param {string} order */
  arrange(order) {
    if (order === this.order) return;
    this.order = order;
    this.#panel.classList.remove("approved");
    for (const row of this.#rows.values()) row.classList.remove("blamed");
    this.#draw();
    this.changed.tell();
  }

  /** @param {string} letter @param {number} at Among the other placed lines. */
  place(letter, at) {
    const others = this.order.replace(letter, "");
    this.arrange(others.slice(0, at) + letter + others.slice(at));
  }

  /** @param {number | null} at */
  blame(at) {
    const row = at === null ? undefined : this.#rows.get(this.order[at]);
    row?.classList.add("blamed");
    row?.scrollIntoView({ block: "nearest" });
  }

  approve() {
    this.#panel.classList.add("approved");
    this.#choose("");
  }

  get #unplaced() {
    return [...this.#rows.keys()].filter((letter) => !this.order.includes(letter));
  }

  /** @param {string | undefined} letter */
  #focus(letter) {
    this.#rows
      .get(letter ?? "")
      ?.querySelector("button")
      ?.focus();
  }

  /** @param {string} letter @param {boolean} isByKey */
  #press(letter, isByKey) {
    if (this.order.includes(letter)) return this.#choose(letter === this.#chosen ? "" : letter);
    const at = this.#unplaced.indexOf(letter);
    this.#chosen = "";
    this.place(letter, this.order.length);
    if (!isByKey) return;
    if (this.#unplaced.length) this.#focus(this.#unplaced[at] ?? this.#unplaced.at(-1));
    else this.emptied.tell();
  }

  /** @param {string} letter */
  #choose(letter) {
    this.#chosen = letter;
    this.#draw();
  }

  /** @param {string} letter @param {string} way up, down or out. */
  #move(letter, way) {
    if (way !== "out")
      return this.place(letter, Math.max(0, this.order.indexOf(letter) + (way === "up" ? -1 : 1)));
    const hadFocus = this.#rows.get(letter)?.contains(document.activeElement);
    this.arrange(this.order.replace(letter, ""));
    if (hadFocus) this.#focus(letter);
  }

  /** The arrows go from line to line, and take a chosen one along. @param {string} letter @param {KeyboardEvent} event */
  #obey(letter, event) {
    const by = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    if (by && letter === this.#chosen) this.#move(letter, by < 0 ? "up" : "down");
    else if (by) {
      const letters = [...this.order, ...this.#unplaced];
      this.#focus(letters[letters.indexOf(letter) + by]);
    } else if (event.key === "Delete" || event.key === "Backspace") this.#move(letter, "out");
    else return;
    event.preventDefault();
  }

  #draw() {
    const focused = document.activeElement;
    const rowsOf = (/** @type {Iterable<string>} */ letters) =>
      [...letters].flatMap((it) => this.#rows.get(it) ?? []);
    const unplaced = rowsOf(this.#unplaced);
    if (!this.order.includes(this.#chosen)) this.#chosen = "";
    this.#last.classList.toggle("after-gap", unplaced.length > 0);
    one(this.#panel, ".placed").replaceChildren(this.#first, ...rowsOf(this.order), this.#last);
    one(this.#panel, ".unplaced").replaceChildren(...unplaced);
    for (const part of all(this.#panel, "h2, .unplaced")) part.hidden = !unplaced.length;
    for (const [letter, row] of this.#rows)
      one(row, "button").ariaPressed = this.order.includes(letter) ? String(letter === this.#chosen) : null;
    this.#tools.hidden = !this.#chosen;
    this.#rows.get(this.#chosen)?.append(this.#tools);
    // An element that is moved loses the focus.
    if (focused instanceof HTMLElement && this.#panel.contains(focused))
      focused.focus({ preventScroll: true });
  }
}
