// The exam table in Watch. While the address has `table`, it stands where the tree does.

import { arranged } from "../../app/panels.js";
import { one } from "../../core/dom.js";
import { searchIn } from "../../core/rules.js";
import { ask } from "../../core/server.js";
import { themeOf } from "../../core/theme.js";
import { labelTables } from "../../panels/labels.js";
import { miniature } from "../../panels/miniature.js";

/**
 * @import { App } from "../../app/app.js"
 * @import { Labels } from "../../panels/labels.js"
 * @import { Cursor, Moment } from "../../run/moment.js"
 * @import { Plan } from "../../run/types.js"
 */

/** @param {App} app @param {Plan} plan @param {AbortSignal} signal @returns {Promise<Labels | null>} */
export async function labelsOf(app, { algorithm, hasTable }, signal) {
  if (!hasTable) return null;
  return (await ask("labels", { ...app.subject, ...searchIn(app.address), algorithm }, signal)).table;
}

/** @param {App} app @param {Labels | null} table @param {AbortSignal} signal
 * @returns {(moment: Moment) => void} */
export function offerTable(app, table, signal) {
  if (!table) {
    if (app.address.table) app.note({ table: "" });
    return () => {};
  }
  const [panel, tree] = ["table", "map"].map((name) => one(app.root, `[data-panel=${name}]`));
  const [stage, frame] = [one(app.root, ".stage"), one(panel, ".labels")];
  /** @type {Moment | undefined} */
  let moment;

  /** @param {Cursor} cursor @param {number} found */
  const fill = (cursor, found) => {
    const theme = themeOf(panel);
    /** Without names, the rows are in the order found. @param {string} state @param {number} row */
    const name = (state, row) =>
      table.named ? state : row < found ? miniature(app.painter, state, theme) : "?";
    frame.replaceChildren(...labelTables(table, cursor, name));
  };
  const draw = () => {
    if (!moment || panel.hidden) return;
    fill(moment, moment.seen);
    const current = frame.querySelector(".current");
    // Only this panel scrolls: a phone's page must not move under the thumb.
    if (current instanceof HTMLElement)
      frame.scrollTop +=
        current.getBoundingClientRect().top - frame.getBoundingClientRect().top - frame.clientHeight / 2;
  };
  const swap = () => {
    const wanted = Boolean(app.address.table);
    if (panel.hidden === wanted) [tree.hidden, panel.hidden] = [wanted, !wanted];
  };
  const fit = () => {
    // A table that will grow too wide has the board's room from the first, so that nothing jumps.
    stage.classList.remove("all-table");
    if (panel.hidden) return;
    fill({ step: Number.POSITIVE_INFINITY }, table.rows.length);
    stage.classList.toggle("all-table", frame.scrollWidth > frame.clientWidth);
    draw();
  };
  app.changed.hear(swap, signal);
  arranged.hear(fit, signal);
  const look = new MutationObserver(fit);
  look.observe(document.documentElement, { attributes: true });
  signal.addEventListener("abort", () => look.disconnect());
  addEventListener("resize", fit, { signal });
  document.fonts.ready.then(() => signal.aborted || fit());
  swap();
  return (now) => {
    moment = now;
    draw();
  };
}
