// Which of a view's panels are on screen. The address's `hide` lists those that are put away.
// Where it says nothing, they are those that the stage's `data-hides` lists, and `hide=none` then means all are shown.

import { all } from "../core/dom.js";
import { News } from "../core/state.js";

/** @import { App } from "./app.js" */

/** @type {News} Panels may have come or gone. */
export const arranged = new News();

export const nameOf = (/** @type {HTMLElement} */ panel) => panel.dataset.panel ?? "";

/** @type {WeakMap<HTMLElement, number>} Where each panel first stood, since a view may move them about. */
const places = new WeakMap();

/** Those that the view itself has not hidden, always in one order. @param {App} app */
export function panelsOf(app) {
  const panels = all(app.root, "[data-panel]");
  for (const [place, panel] of panels.entries()) if (!places.has(panel)) places.set(panel, place);
  return panels
    .filter((panel) => !panel.closest("[hidden]"))
    .sort((first, second) => Number(places.get(first)) - Number(places.get(second)));
}

/** @param {App} app */
const usuallyHidden = (app) => all(app.root, ".stage")[0]?.dataset.hides;

/** @param {App} app */
export const hiddenNames = (app) =>
  (app.address.hide ?? usuallyHidden(app))?.split(",").filter((name) => name && name !== "none") ?? [];

/** None are put away if that would leave nothing. @param {App} app */
function putAway(app) {
  const names = hiddenNames(app);
  return panelsOf(app).every((panel) => names.includes(nameOf(panel))) ? [] : names;
}

/** @param {App} app */
export const shownIn = (app) => panelsOf(app).filter((panel) => !putAway(app).includes(nameOf(panel)));

/** The panel that has the stage to itself, if one has. @param {App} app */
export function enlarged(app) {
  const shown = shownIn(app);
  return shown.length === 1 && putAway(app).length ? shown[0] : undefined;
}

/** @param {App} app */
export function arrange(app) {
  const [hidden, alone] = [putAway(app), enlarged(app)];
  for (const panel of all(app.root, "[data-panel]")) {
    panel.toggleAttribute("data-off", hidden.includes(nameOf(panel)));
    panel.toggleAttribute("data-alone", panel === alone);
  }
  arranged.tell();
}

/** Put away just these panels. @param {App} app @param {string[]} names */
export function hideOnly(app, names) {
  app.note({ hide: names.join(",") || (usuallyHidden(app) === undefined ? "" : "none") });
  arrange(app);
}

/** Show just these panels or, with null, all of them. @param {App} app @param {string[] | null} names */
export function showOnly(app, names) {
  const offered = panelsOf(app).map(nameOf);
  hideOnly(app, names ? offered.filter((name) => !names.includes(name)) : []);
}

/** As the view has them when nobody has chosen. @param {App} app */
export const showUsual = (app) => hideOnly(app, usuallyHidden(app)?.split(",") ?? []);
