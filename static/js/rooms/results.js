// The wall during a challenge: how many have finished, their costs against the optimum, and who they are.

import { painterFor } from "../boards/index.js";
import { enable, make, one, write } from "../dom.js";
import { answersHidden, revealAnswers } from "../projector/answers.js";
import { t } from "../text.js";
import { nickname } from "./names.js";
import { byMerit } from "./room.js";
import { fillBar, newBar } from "./tally.js";

/**
 * @import { Painter } from "../boards/types.js"
 * @import { Room } from "./room.js"
 * @import { Challenge, Result } from "./types.js"
 */

/** Whatever the size of the class, this much fits on a projector. */
const NAMES = 12;
const COSTS = 6;

/** @param {Result} result */
const rank = ({ solved, claimed, cost }) => (solved ? cost : claimed ? -1 : Number.MAX_SAFE_INTEGER);

/** @param {Result} result @param {Painter} painter */
const outcome = ({ solved, claimed, cost }, painter) =>
  solved ? painter.amount(cost) : claimed ? t("Impossible") : t("Gave up");

/** A bar for each of the lowest costs, one for all the rest, and one for those who gave up.
 * @param {Result[]} ranked @param {Challenge["best"]} best @param {Painter} painter */
function groupsOf(ranked, best, painter) {
  const costs = [...new Set(ranked.filter(({ solved }) => solved).map(({ cost }) => cost))];
  const cut = costs.length > COSTS ? costs[COSTS - 1] : Infinity;
  /** @type {{label: string, remark: string, optimal: boolean, first: number, count: number}[]} */
  const groups = [];
  ranked.forEach((result, first) => {
    const rest = result.solved && result.cost >= cut;
    const label = rest ? t("{cost} or more", { cost: painter.amount(cut) }) : outcome(result, painter);
    const over = result.solved && !rest && best.cost !== null ? result.cost - best.cost : undefined;
    const optimal = result.claimed || over === 0;
    const remark = optimal ? t("★ best") : over ? t("{over} over", { over }) : "";
    if (groups.at(-1)?.label !== label) groups.push({ label, remark, optimal, first, count: 0 });
    groups[groups.length - 1].count++;
  });
  return groups;
}

/** @param {Room} room @param {AbortSignal} signal @param {(name: string, result: Result) => void} review
 * @returns {() => Promise<void>} Shows them. */
export function setUpResults(room, signal, review) {
  const dialog = one(document, "#results", HTMLDialogElement);
  const button = (/** @type {string} */ value) => one(dialog, `[value=${value}]`);
  // The buttons stay and their words change, so that the focus is kept as results come in.
  const bars = Array.from({ length: COSTS + 1 }, () => newBar("button"));
  const names = Array.from({ length: NAMES }, () => make("button", {}, make("span"), make("small")));
  for (const name of names) one(name, "small").dataset.answer = "";
  one(dialog, "#costs").append(...bars);
  one(dialog, "#finishers").append(...names);
  /** @type {Painter} */
  let painter;
  let page = 0;

  const turnTo = (/** @type {number} */ wanted) => {
    page = wanted;
    render();
  };
  const render = () => {
    const { code, students, challenge } = room.ledger;
    if (!dialog.open || !challenge) return;
    const { best, results, running } = challenge;
    const finishers = Object.keys(results);
    const counts = { some: finishers.length, all: students.length };
    write(one(dialog, "h2"), challenge.title);
    write(one(dialog, "#finished"), t("{some} of {all} finished", counts));
    write(
      one(dialog, "#optimum"),
      best.amount ? t("The best possible is {best}.", { best: best.amount }) : best.text,
    );
    Object.assign(one(dialog, "progress"), { max: counts.all || 1, value: counts.some });
    button("end").hidden = !running;
    button("reveal").hidden = !answersHidden();

    const ranked = [...finishers].sort(
      (a, b) => rank(results[a]) - rank(results[b]) || byMerit(results[a], results[b]),
    );
    const groups = groupsOf(
      ranked.map((student) => results[student]),
      best,
      painter,
    );
    const most = Math.max(...groups.map(({ count }) => count));
    bars.forEach((bar, index) => {
      const group = groups[index];
      bar.hidden = !group;
      if (!group) return;
      fillBar(bar, group.label, group.remark, group.count, most);
      bar.classList.toggle("right", group.optimal);
      bar.onclick = () => turnTo(Math.floor(group.first / NAMES));
    });

    const pages = Math.max(1, Math.ceil(finishers.length / NAMES));
    page = Math.max(0, Math.min(page, pages - 1));
    const listed = (answersHidden() ? finishers.reverse() : ranked).slice(page * NAMES);
    names.forEach((slot, index) => {
      const student = listed[index];
      slot.hidden = !student;
      if (!student) return;
      const [name, result] = [nickname(code, students.indexOf(student)), results[student]];
      const said = outcome(result, painter);
      write(one(slot, "span"), name);
      write(one(slot, "small"), result.helped && result.solved ? t("{cost}, helped", { cost: said }) : said);
      slot.onclick = () => {
        dialog.close();
        review(name, result);
      };
    });
    one(dialog, "#choose-attempt").hidden = !finishers.length;
    one(dialog, ".pager").hidden = pages === 1;
    write(one(dialog, ".pager span"), t("{page} of {pages}", { page: page + 1, pages }));
    enable(button("earlier"), page > 0);
    enable(button("later"), page < pages - 1);
  };

  button("earlier").addEventListener("click", () => turnTo(page - 1));
  button("later").addEventListener("click", () => turnTo(page + 1));
  // These two buttons go once they are used, and the focus must stay in the dialog.
  const reveal = () => {
    one(dialog, ".dialog-head button").focus();
    revealAnswers(true);
  };
  button("reveal").addEventListener("click", reveal);
  button("end").addEventListener("click", () => {
    one(dialog, ".dialog-head button").focus();
    room.endChallenge();
  });
  // A clicker reveals the costs and turns the pages. A press that is left over closes the dialog.
  dialog.addEventListener("clicker", (event) => {
    const direction = /** @type {CustomEvent<1 | -1>} */ (event).detail;
    const [before, revealing] = [page, direction > 0 && answersHidden()];
    if (revealing) reveal();
    else turnTo(page + direction);
    if (revealing || page !== before) event.preventDefault();
  });
  room.addEventListener("change", render);
  document.addEventListener("answers", render, { signal });

  return async () => {
    const { challenge } = room.ledger;
    if (!challenge) return;
    painter = await painterFor(challenge.task.address.puzzle, challenge.setup);
    if (signal.aborted) return;
    dialog.showModal();
    render();
  };
}
