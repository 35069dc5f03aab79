// The ways into the laboratory: the menu's item, and the button that names a search's estimate.

import { one, write } from "../core/dom.js";
import { figure, t } from "../text.js";

/** @import { App } from "../app/app.js" */

/** With the estimate that is on screen. @param {App} app */
async function openLaboratory(app) {
  if (!(await app.settled())) return;
  const { estimate = "", weight = "" } = app.address;
  if (app.mode !== "lab") app.show("lab", estimate || weight ? { estimate, weight } : undefined);
}

/** Only where it is not the usual one. Returns its name.
 * @param {App} app @param {HTMLElement} button @param {boolean} informed Whether the search uses an estimate. */
export function showEstimate(app, button, informed) {
  const { estimates, usual } = app.instance;
  const { estimate = usual.estimate, weight } = app.address;
  const title = estimates.find(({ name }) => name === estimate)?.title;
  button.hidden = !informed || (estimate === usual.estimate && !weight);
  const name = `${title}${weight ? ` × ${figure(Number(weight))}` : ""}`;
  write(button, t("Test the estimate ({name})", { name }));
  button.title = t("Laboratory");
  button.onclick = () => openLaboratory(app);
  return name;
}

/** @param {App} app */
export function setUpLaboratory(app) {
  const item = one(document, "[data-mode=lab]");
  item.addEventListener("click", () => openLaboratory(app));
  app.opened.hear(() => {
    item.hidden = !app.instance.estimates.length;
  });
}
