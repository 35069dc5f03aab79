// Counts drawn as bars, the same on the wall and on a phone.

import { make, one, write } from "../dom.js";
import { figure, t, tn } from "../text.js";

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

export const MOST_ROWS = 7;

/** @typedef {{label: string, count: number, right: boolean}} Row */

/** Right answers first, then the most voted, and one row for the rest. @param {Row[]} rows @param {number} most */
function summarise(rows, most) {
  const ranked = rows.toSorted((a, b) => Number(b.right) - Number(a.right) || b.count - a.count);
  if (ranked.length <= most) return ranked;
  // However many are right, the class's favourite keeps its row.
  const favourite = rows.reduce((best, row) => (row.count > best.count ? row : best));
  const wanted = new Set([ranked[0], favourite, ...ranked].filter((row) => row.right || row.count));
  const kept = [...wanted].slice(0, most - 1);
  const rest = ranked.filter((row) => !kept.includes(row));
  const right = rest.filter((row) => row.right).length;
  const label = right
    ? tn("{n} other ({right} right)", "{n} others ({right} right)", rest.length, { right })
    : tn("{n} other", "{n} others", rest.length);
  const count = rest.reduce((sum, row) => sum + row.count, 0);
  return [...ranked.filter((row) => kept.includes(row)), { label, count, right: false }];
}

/** @param {HTMLElement} list @param {Ballot} ballot Revealed. @param {number} [most] Rows. */
export function showTally(list, { options, lettered, right = [], counts = [] }, most = MOST_ROWS) {
  const every = options.map(({ id, label }, index) => ({
    label: lettered ? `${id} · ${label}` : label,
    count: counts[index],
    right: right.includes(id),
  }));
  const rows = lettered ? every : summarise(every, most);
  const longest = Math.max(...rows.map(({ count }) => count));
  const bars = rows.map((row) => {
    const bar = newBar("li");
    bar.classList.toggle("right", row.right);
    fillBar(bar, row.label, row.right ? "✓" : "", row.count, longest);
    if (row.right) Object.assign(one(bar, "em"), { role: "img", ariaLabel: t("The right answer:") });
    return bar;
  });
  list.replaceChildren(...bars);
}
