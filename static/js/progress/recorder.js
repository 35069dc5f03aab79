// Writes down what a player does. What a link shows or a lesson plays is not theirs, and changes nothing.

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
 * @property {boolean} driven By a lesson, a vote or a clicker.
 */

const LABELS = ["secret", "seed", "difficulty"];

/** @param {App} app @param {(attempt: Attempt) => void} listener */
export const onAttempt = (app, listener) =>
  app.addEventListener("attempt", (event) => listener(/** @type {CustomEvent} */ (event).detail));

/** The lower cost wins; then, the one without help. @param {Result | undefined} old @param {Result} fresh */
function better(old, fresh) {
  if (!old) return fresh;
  const lead = (old.cost ?? 0) - (fresh.cost ?? 0) || Number(old.helped) - Number(fresh.helped);
  return { ...(lead > 0 ? fresh : old), best: fresh.best ?? old.best };
}

/** Whether these moves carry on a stored attempt that had help. @param {App} app @param {string} spelled */
export function wasHelped({ instance }, spelled) {
  const { unfinished } = read(keyOf(instance.puzzle, instance.parameters));
  return unfinished?.moves.join(",") === spelled && unfinished.helped;
}

/** @param {App} app */
export function recordProgress(app) {
  /** Since Play last opened: how it stood then, whether it is the player's own, and what was last saved. */
  let sitting = { opened: "", own: false, saved: "" };

  onAttempt(app, (attempt) => {
    const key = keyOf(app.instance.puzzle, app.instance.parameters);
    const { moves, cost, best, solved, claimed, helped, driven } = attempt;
    const spelled = app.address.moves ?? ""; // Empty until the player has moved, fixed opening or not.
    const standing = `${spelled} ${claimed}`;
    if (!app.view) {
      const { unfinished } = read(key);
      const own = unfinished?.moves.join(",") === spelled;
      sitting = { opened: standing, own, saved: own ? spelled : "" };
      return;
    }
    if (driven) return;
    sitting.own ||= standing !== sitting.opened;
    if (!sitting.own) return;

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
