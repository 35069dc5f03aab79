// A month of daily puzzles, with a mark on each day that is solved.

import { addDays, monthOf, spellDate, today, weekdayOf, weekOf } from "../core/dates.js";
import { enable, make, one, write } from "../core/dom.js";
import { daysSolved, hasCome, resultOn } from "../progress/days.js";
import { markOf } from "../progress/stars.js";
import { t, tn } from "../text.js";
import { describeResult } from "./result.js";

/** @param {string} date */
export const nameDay = (date) =>
  spellDate(date, {
    weekday: "long",
    day: "numeric",
    month: "long",
    year: date.slice(0, 4) === today().slice(0, 4) ? undefined : "numeric",
  });

export class Calendar {
  #root;
  #choose;
  #chosen = "";
  /** Any day of the month on show. */
  #month = "";

  /** @param {HTMLElement} root @param {(date: string) => void} choose */
  constructor(root, choose) {
    this.#root = root;
    this.#choose = choose;
    for (const [selector, beyond] of this.#turns)
      one(root, selector).addEventListener("click", () => {
        if (!hasCome(beyond())) return;
        this.#month = beyond();
        this.#draw();
      });
  }

  /** Each button, and the nearest day of the month that it turns to. @returns {[string, () => string][]} */
  get #turns() {
    return [
      ["#earlier", () => addDays(monthOf(this.#month)[0], -1)],
      ["#later", () => addDays(monthOf(this.#month)[0], monthOf(this.#month).length)],
    ];
  }

  /** @param {string} chosen */
  show(chosen) {
    if (chosen !== this.#chosen) this.#month = this.#chosen = chosen;
    this.#draw();
  }

  #draw() {
    const root = this.#root;
    const days = one(root, ".days");
    const hadFocus = days.contains(document.activeElement);
    const dates = monthOf(this.#month);
    const cells = dates.map((date) => this.#cell(date));
    cells[0].style.gridColumnStart = String(weekdayOf(dates[0]) + 1);
    const heads = weekOf(today()).map((date) =>
      make("span", { className: "weekday", ariaHidden: "true" }, spellDate(date, { weekday: "short" })),
    );
    days.replaceChildren(...heads, ...cells);
    if (hadFocus) cells[dates.indexOf(this.#chosen)]?.focus();
    write(one(root, "h2"), spellDate(this.#month, { month: "long", year: "numeric" }));
    for (const [selector, beyond] of this.#turns) enable(one(root, selector), hasCome(beyond()));
    const solved = daysSolved().length;
    write(
      one(root, "#days-solved"),
      solved ? tn("{n} day solved", "{n} days solved", solved) : t("Earlier days are open too."),
    );
  }

  /** @param {string} date */
  #cell(date) {
    const result = resultOn(date);
    const cell = make(
      "button",
      {
        disabled: !hasCome(date),
        ariaLabel: [nameDay(date), ...(result ? [describeResult(result)] : [])].join(" · "),
        ariaPressed: String(date === this.#chosen),
        ariaCurrent: date === today() ? "date" : null,
        onclick: () => this.#choose(date),
      },
      String(Number(date.slice(8))),
      make("small", {}, markOf(result)),
    );
    cell.dataset.mark = markOf(result);
    return cell;
  }
}
