// The exam table in Watch. While the address has `table`, it stands where the map does.

import { one } from "../dom.js";
import { searchIn } from "../panels/choice.js";
import { labelTables } from "../panels/labels.js";
import { miniature } from "../panels/miniature.js";
import { ask } from "../server.js";
import { themeOf } from "../theme.js";

/**
 * @import { App } from "../app.js"
 * @import { Labels } from "../panels/labels.js"
 * @import { Moment } from "../run/moment.js"
 * @import { Plan } from "../run/types.js"
 */

/** @param {App} app @param {Plan} plan @param {AbortSignal} signal @returns {Promise<Labels | null>} */
export async function labelsOf(app, { algorithm, finds }, signal) {
  if (finds !== "cheapest") return null;
  return (await ask("labels", { ...app.subject, ...searchIn(app.address), algorithm }, signal)).table;
}

/** @param {App} app @param {Labels | null} table @param {AbortSignal} signal
 * @returns {(moment: Moment) => void} */
export function offerTable(app, table, signal) {
  if (!table) {
    if (app.address.table) app.note({ table: "" });
    return () => {};
  }
  const [button, panel, map] = [".show-table", "[data-panel=table]", "[data-panel=map]"].map((selector) =>
    one(app.root, selector),
  );
  const frame = one(panel, ".labels");
  /** @type {Moment | undefined} */
  let moment;

  const draw = () => {
    if (!moment || panel.hidden) return;
    const { step, tried, seen } = moment;
    const theme = themeOf(panel);
    /** Without names, the rows are in the order found. @param {string} state @param {number} index */
    const name = (state, index) =>
      table.named ? state : index < seen ? miniature(app.painter, state, theme) : "?";
    frame.replaceChildren(...labelTables(table, { step, tried }, name));
    const current = frame.querySelector(".current");
    // Only this panel scrolls: a phone's page must not move under the thumb.
    if (current instanceof HTMLElement)
      frame.scrollTop +=
        current.getBoundingClientRect().top - frame.getBoundingClientRect().top - frame.clientHeight / 2;
  };
  const arrange = () => {
    map.hidden = Boolean(app.address.table);
    panel.hidden = !map.hidden;
    button.setAttribute("aria-pressed", String(map.hidden));
    draw();
  };
  button.hidden = false;
  button.addEventListener("click", () => {
    app.note({ table: app.address.table ? "" : "1" });
    arrange();
  });
  const look = new MutationObserver(draw);
  look.observe(document.documentElement, { attributes: true });
  signal.addEventListener("abort", () => look.disconnect());
  arrange();
  return (now) => {
    moment = now;
    draw();
  };
}
