// The wall during a challenge: how many have finished, their costs against the optimum, and who they are.

import { answersHidden } from "../../../app/projector-state.js";
import { painterFor } from "../../../boards/index.js";
import { holdKey } from "../../../core/controls/presses.js";
import { enable, make, one, write } from "../../../core/dom.js";
import { ask } from "../../../core/server.js";
import { t } from "../../../text.js";
import { takeClicker } from "../../projector/claims.js";
import { fillBar, newBar } from "../tally.js";
import { barsOf, MOST_BARS, outcome, rankingOf } from "./ranking.js";

/**
 * @import { App } from "../../../app/app.js"
 * @import { Painter } from "../../../boards/types.js"
 * @import { Room } from "./room.js"
 * @import { Challenge } from "../types.js"
 */

/** Whatever the size of the class, this many fit on a projector. */
const NAMES = 12;

/** @param {App} app @param {Room} room
 * @param {(challenge: Challenge, student: string) => void} review
 * @returns {(challenge?: Challenge) => Promise<void>} Shows those of the latest challenge, or of another. */
export function setUpResults(app, room, review) {
  const { record, signal } = room;
  const dialog = one(document, "#results", HTMLDialogElement);
  const picker = one(dialog, "select", HTMLSelectElement);
  const button = (/** @type {string} */ value) => one(dialog, `[value=${value}]`);
  // The buttons stay and their words change, so that the focus is kept as results come in.
  const bars = Array.from({ length: MOST_BARS }, () => newBar("button"));
  const names = Array.from({ length: NAMES }, () => make("button", {}, make("span"), make("small")));
  for (const name of names) one(name, "small").dataset.answer = "";
  one(dialog, "#costs").append(...bars);
  one(dialog, "#finishers").append(...names);
  /** @type {{challenge: Challenge, title: string, painter: Painter} | undefined} */
  let shown;
  let page = 0;

  const turnTo = (/** @type {number} */ wanted) => {
    page = wanted;
    render();
  };

  /** @param {Challenge} challenge @param {(cost: number) => string} amount */
  const showBars = (challenge, amount) => {
    const groups = barsOf(challenge, amount);
    const most = Math.max(...groups.map(({ count }) => count));
    bars.forEach((bar, index) => {
      const group = groups[index];
      bar.hidden = !group;
      if (!group) return;
      fillBar(bar, group.label, group.remark, group.count, most);
      bar.classList.toggle("right", group.optimal);
      bar.onclick = () => turnTo(Math.floor(group.first / NAMES));
    });
  };

  /** @param {Challenge} challenge @param {(cost: number) => string} amount */
  const showNames = (challenge, amount) => {
    const order = answersHidden.value ? Object.keys(challenge.results).reverse() : rankingOf(challenge);
    const pages = Math.max(1, Math.ceil(order.length / NAMES));
    page = Math.max(0, Math.min(page, pages - 1));
    names.forEach((slot, index) => {
      const student = order[page * NAMES + index];
      slot.hidden = !student;
      if (!student) return;
      write(one(slot, "span"), record.nameOf(student));
      write(one(slot, "small"), outcome(challenge.results[student], amount));
      slot.onclick = () => {
        dialog.close();
        review(challenge, student);
      };
    });
    one(dialog, "#choose-attempt").hidden = !order.length;
    one(dialog, ".pager").hidden = pages === 1;
    write(one(dialog, ".pager span"), t("{page} of {pages}", { page: page + 1, pages }));
    enable(button("earlier"), page > 0);
    enable(button("later"), page < pages - 1);
  };

  const render = () => {
    if (!dialog.open || !shown) return;
    const { challenge, title, painter } = shown;
    const { best, results, running } = challenge;
    const { amount } = painter;
    const counts = { some: Object.keys(results).length, all: record.count(results) };
    write(one(dialog, "h2"), title);
    write(one(dialog, "#finished"), t("{some} of {all} finished", counts));
    write(
      one(dialog, "#optimum"),
      best.cost === null ? best.text : t("The best possible is {best}.", { best: amount(best.cost) }),
    );
    Object.assign(one(dialog, "progress"), { max: counts.all || 1, value: counts.some });
    button("run").hidden = challenge !== record.challenge;
    write(button("run"), running ? t("End the challenge") : t("Reopen the challenge"));
    button("reveal").hidden = !answersHidden.value;
    showBars(challenge, amount);
    showNames(challenge, amount);
  };

  /** @param {Challenge} challenge */
  const show = async (challenge) => {
    // Asked afresh, since it is worded in the page's language.
    const { address } = challenge.task;
    const instance = await ask("open", { puzzle: address.puzzle, parameters: address }, signal);
    const painter = await painterFor(instance.puzzle, instance.setup);
    signal.throwIfAborted();
    if (challenge !== shown?.challenge) page = 0;
    shown = { challenge, title: `${instance.title} · ${instance.summary}`, painter };
    const { challenges } = record;
    const numbered = challenges.map((_, index) => t("Challenge {number}", { number: index + 1 }));
    picker.replaceChildren(...numbered.map((name) => make("option", {}, name)));
    picker.selectedIndex = challenges.indexOf(challenge);
    picker.hidden = challenges.length < 2;
    if (!dialog.open) dialog.showModal();
    render();
  };

  // This button goes once it is used, and the focus must stay in the dialog.
  const reveal = () => {
    holdKey();
    one(dialog, ".dialog-head button").focus();
    answersHidden.value = false;
  };
  button("reveal").addEventListener("click", reveal);
  button("earlier").addEventListener("click", () => turnTo(page - 1));
  button("later").addEventListener("click", () => turnTo(page + 1));
  button("run").addEventListener("click", () => {
    holdKey();
    record.runChallenge(!record.challenge?.running);
  });
  picker.addEventListener("change", () => show(record.challenges[picker.selectedIndex]).catch(app.fail));

  /** A clicker reveals the costs and turns the pages. A press that is left over closes the dialog.
   * @param {1 | -1} direction */
  const press = (direction) => {
    const [before, revealing] = [page, direction > 0 && answersHidden.value];
    if (revealing) reveal();
    else turnTo(page + direction);
    return revealing || page !== before;
  };
  takeClicker({ layer: "dialog", when: () => dialog.open, press }, signal);
  room.changes.hear(render);
  answersHidden.watch(render, signal);

  return async (challenge = record.challenge) => challenge && show(challenge).catch(app.fail);
}
