// The home page: each puzzle's picture, drawn by its own painter, and how far this browser has got.

import { linkTo, readAddress } from "./address.js";
import { Board } from "./boards/board.js";
import { painterFor } from "./boards/index.js";
import { myCourse } from "./course/rules.js";
import { all, make, one, write } from "./dom.js";
import { withProgress } from "./progress/levels.js";
import { markOf } from "./progress/stars.js";
import { keyOf, latestResumption, restoreOverwritten, resumption } from "./progress/store.js";
import { t, tn } from "./text.js";

/** @import { Address } from "./address.js" */
/** @import { Level } from "./progress/levels.js" */

/** @param {HTMLElement} card @param {string} puzzle
 * @param {{levels: Level[], classic: Address}} offered */
function showProgress(card, puzzle, { levels, classic }) {
  const list = withProgress(puzzle, levels);
  const solved = list.filter(({ result }) => result).length;
  one(card, ".pips").replaceChildren(...list.map(({ result }) => make("span", {}, markOf(result))));
  write(
    one(card, ".tally"),
    solved
      ? tn("{solved} of {n} level solved", "{solved} of {n} levels solved", list.length, { solved })
      : tn("{n} level", "{n} levels", list.length),
  );

  const next = list.find(({ result }) => !result) ?? list[0];
  for (const link of all(card, ".picture, .play"))
    link.setAttribute("href", linkTo(next.resumed ?? next.address));
  write(one(card, ".play"), solved ? t("Play level {number}", { number: next.number }) : t("Play"));

  one(card, ".classic").setAttribute("href", linkTo(resumption(keyOf(puzzle, classic)) ?? { puzzle }));

  const resume = one(card, ".resume", HTMLAnchorElement);
  const address = latestResumption(puzzle);
  resume.hidden = !address;
  if (address) resume.href = linkTo(address);

  for (const link of all(card, "a[href]"))
    link.setAttribute("href", linkTo({ ...readAddress(link.getAttribute("href") ?? ""), ...myCourse() }));
}

// A screen that is wide enough for projector mode starts a lesson or a room in it.
if (matchMedia("(min-width: 821px) and (min-height: 481px)").matches) {
  for (const link of all(document, ".lesson-list .button, #host-room")) {
    link.setAttribute("href", linkTo({ ...readAddress(link.getAttribute("href") ?? ""), projector: "1" }));
  }
}

addEventListener("storage", restoreOverwritten);
for (const card of all(document, ".puzzle-card")) {
  const { puzzle = "" } = card.dataset;
  const { levels, classic, setup, position } = JSON.parse(card.dataset.card ?? "");
  const refresh = () => showProgress(card, puzzle, { levels, classic });
  refresh();
  addEventListener("storage", refresh); // Another tab has played.
  addEventListener("pageshow", refresh); // Back has restored this page as it was.
  painterFor(puzzle, setup).then((painter) => {
    new Board(one(card, ".picture"), painter).show({ position });
  });
}
