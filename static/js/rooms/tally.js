// Counts drawn as bars, the same on the wall and on a phone.

import { make, one, write } from "../dom.js";
import { figure, t } from "../text.js";

/** @import { Ballot } from "./types.js" */

/** @param {"li" | "button"} tag */
export const newBar = (tag) =>
  make(tag, { className: "count-bar" }, make("span"), make("em"), make("strong"));

/** @param {HTMLElement} bar @param {string} label @param {string} remark @param {number} count
 * @param {number} most The count that fills a bar. */
export function fillBar(bar, label, remark, count, most) {
  write(one(bar, "span"), label);
  write(one(bar, "em"), remark);
  write(one(bar, "strong"), figure(count));
  bar.style.setProperty("--share", String(count / Math.max(1, most)));
}

/** @param {HTMLElement} list @param {Ballot} ballot Revealed. */
export function showTally(list, { options, right = [], counts = [] }) {
  const bars = options.map(({ id, label }, index) => {
    const bar = newBar("li");
    bar.classList.toggle("right", right.includes(id));
    fillBar(bar, label, right.includes(id) ? t("✓ right") : "", counts[index], Math.max(...counts));
    return bar;
  });
  list.replaceChildren(...bars);
}
