// The home page: each puzzle's picture, drawn by its own painter, and how far this browser has got.

import { linkTo, readAddress } from "./address.js";
import { painterFor } from "./boards/index.js";
import { showPoster } from "./boards/poster.js";
import { myCourse } from "./course/rules.js";
import { all, one, write } from "./dom.js";
import { FIRST_VISIT, known } from "./newcomer.js";
import { withProgress } from "./progress/levels.js";
import { markOf } from "./progress/stars.js";
import { latestResumption, restoreOverwritten } from "./progress/store.js";
import { t, tn } from "./text.js";

/** @import { Address } from "./address.js" */
/** @import { Level } from "./progress/levels.js" */

/** It leads to the attempt that was left unfinished, or else to the first level that is not solved.
 * @param {HTMLElement} card @param {string} puzzle @param {Level[]} levels */
function showProgress(card, puzzle, levels) {
  const list = withProgress(puzzle, levels);
  const solved = list.filter(({ result }) => result);
  const stars = solved.filter(({ result }) => markOf(result) === "★").length;
  const [unfinished, next] = [latestResumption(puzzle), list.find(({ result }) => !result) ?? list[0]];
  const isNew = !solved.length && !unfinished && !known.has(puzzle);
  card.setAttribute("href", linkTo({ ...(unfinished ?? next.address), ...myCourse() }) + (isNew ? FIRST_VISIT : ""));
  write(one(card, ".way-in"), unfinished ? t("Carry on") : solved.length ? t("Level {number}", { number: next.number }) : "");
  write(one(card, ".stars"), stars ? `★ ${stars}` : "");
  one(card, ".stars").ariaLabel = tn("{n} star", "{n} stars", stars);
  card.style.setProperty("--solved", String(solved.length / list.length));
}

/** @param {string} selector @param {Address} more */
function extend(selector, more) {
  for (const link of all(document, selector))
    link.setAttribute("href", linkTo({ ...readAddress(link.getAttribute("href") ?? ""), ...more }));
}

// A screen that is wide enough for projector mode starts a lesson or a room in it.
if (matchMedia("(min-width: 821px) and (min-height: 481px)").matches)
  extend(".lesson-list .button, #host-room", { projector: "1" });
extend(".takes-course", myCourse());

for (const button of all(document, "[data-opens]"))
  button.onclick = () => one(document, `#${button.dataset.opens}`, HTMLDialogElement).showModal();

addEventListener("storage", restoreOverwritten);
for (const card of all(document, "[data-levels]")) {
  const { puzzle = "", levels = "" } = card.dataset;
  const refresh = () => showProgress(card, puzzle, JSON.parse(levels));
  refresh();
  addEventListener("storage", refresh); // Another tab has played.
  addEventListener("pageshow", refresh); // Back has restored this page as it was.
}
for (const host of all(document, "[data-poster]")) {
  const { puzzle, setup, position } = JSON.parse(host.dataset.poster ?? "");
  painterFor(puzzle, { ...setup, poster: true }).then((painter) => showPoster(host, painter, position));
}
