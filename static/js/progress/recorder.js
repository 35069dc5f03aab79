// Writes down what a player does. What a link merely shows is not theirs, and changes nothing.

import { partOf } from "../address.js";
import { keyOf, read, update } from "./store.js";

/** @import { App } from "../app.js" */
/** @import { Result } from "./store.js" */

/**
 * What Play announces after every change.
 * @typedef {object} Attempt
 * @property {string[]} moves
 * @property {number} cost
 * @property {number | null} best
 * @property {boolean} solved
 * @property {boolean} finished
 * @property {boolean} claimed Rightly, that the puzzle is impossible.
 * @property {boolean} helped
 */

const LABELS = ["secret", "seed", "difficulty"];

/** @param {App} app @param {(attempt: Attempt) => void} listener */
export const onAttempt = (app, listener) =>
  app.addEventListener("attempt", (event) => listener(/** @type {CustomEvent} */ (event).detail));

/** Without help beats with it; then the lower cost wins. @param {Result | undefined} old @param {Result} fresh */
function better(old, fresh) {
  if (!old) return fresh;
  const lead = Number(old.helped) - Number(fresh.helped) || (old.cost ?? 0) - (fresh.cost ?? 0);
  return { ...(lead > 0 ? fresh : old), best: fresh.best ?? old.best };
}

/** @param {App} app */
export function recordProgress(app) {
  /** Since Play last opened: how it stood then, whether it is the player's own, and what was last saved. */
  let sitting = { opened: "", own: false, helped: false, saved: "" };

  onAttempt(app, (attempt) => {
    const key = keyOf(app.instance.puzzle, app.instance.parameters);
    const { moves, cost, best, solved, claimed } = attempt;
    const spelled = app.address.moves ?? ""; // Empty until the player has moved, fixed opening or not.
    const standing = `${spelled} ${claimed}`;
    if (!app.view) {
      const { unfinished } = read(key);
      const own = unfinished?.moves.join(",") === spelled;
      sitting = { opened: standing, own, helped: own && unfinished.helped, saved: own ? spelled : "" };
      return;
    }
    sitting.own ||= standing !== sitting.opened;
    if (!sitting.own) return;

    const helped = attempt.helped || sitting.helped;
    update(key, ({ result, unfinished }) => {
      if (solved || claimed) return { result: better(result, { cost: claimed ? null : cost, best, helped }) };
      if (spelled) {
        const labels = partOf(app.address, (name) => LABELS.includes(name));
        return { result, unfinished: { moves, helped, labels, at: Date.now() } };
      }
      // Back at the start: this tab's attempt is gone, but not one that another has saved since.
      return unfinished?.moves.join(",") === sitting.saved ? { result } : { result, unfinished };
    });
    sitting.saved = spelled;
  });
}
