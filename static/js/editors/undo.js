// Undo and Redo, for anything that is drawn a stroke at a time.

import { bindKeys } from "../core/controls/keys.js";
import { enable, make } from "../core/dom.js";
import { t } from "../text.js";

/** The two buttons.
 * @template Step
 * @param {Pick<import("../core/storage/work.js").Work<Step>, "now" | "go" | "canGo" | "changed">} work
 * @param {(step: Step) => void} restore
 * @param {AbortSignal} signal @param {{withKeys?: boolean}} [options] In a dialog, the page's keys are not its own. */
export function undoButtons(work, restore, signal, { withKeys = true } = {}) {
  const ways = /** @type {const} */ ([-1, 1]).map((by) => {
    const does = by < 0 ? t("Undo") : t("Redo");
    const keys = by < 0 ? ["u", "Ctrl+z"] : ["y", "Ctrl+y", "Ctrl+Shift+z"];
    const run = () => void (work.go(by) && restore(work.now));
    const button = make("button", { type: "button", onclick: run }, does);
    if (withKeys) button.id = by < 0 ? "undo" : "redo";
    return { by, does, keys, run, button };
  });
  if (withKeys) bindKeys(ways, signal);
  const refresh = () => {
    for (const { button, by } of ways) enable(button, work.canGo(by));
  };
  work.changed.hear(refresh, signal);
  refresh();
  const buttons = make("span", { className: "row" }, ...ways.map(({ button }) => button));
  buttons.dataset.rapid = "";
  return buttons;
}
