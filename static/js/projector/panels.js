// Hiding and enlarging a view's panels. The address's `hide` lists those that are put away.

import { all, make, one } from "../dom.js";
import { bindKeys } from "../keys.js";
import { t } from "../text.js";

/** @import { App } from "../app.js" */

const nameOf = (/** @type {HTMLElement} */ panel) => panel.dataset.panel ?? "";

/** Those that the view itself has not hidden. @param {App} app */
const panelsOf = (app) => all(app.root, "[data-panel]").filter((panel) => !panel.closest("[hidden]"));

/** @param {App} app */
const shownIn = (app) => panelsOf(app).filter((panel) => !panel.hasAttribute("data-off"));

/** @param {App} app */
function arrange(app) {
  const hidden = app.address.hide?.split(",") ?? [];
  const staying = panelsOf(app).filter((panel) => !hidden.includes(nameOf(panel)));
  for (const panel of all(app.root, "[data-panel]")) {
    panel.toggleAttribute("data-off", staying.length > 0 && hidden.includes(nameOf(panel)));
    panel.toggleAttribute("data-alone", staying.length === 1 && panel === staying[0] && hidden.length > 0);
  }
}

/** Show just these panels or, with null, all of them. @param {App} app @param {string[] | null} names */
export function showOnly(app, names) {
  const others = panelsOf(app)
    .map(nameOf)
    .filter((name) => names && !names.includes(name));
  app.note({ hide: others.join(",") });
  arrange(app);
}

/** @param {App} app */
function enlargeNext(app) {
  const panels = panelsOf(app);
  const next = panels[panels.findIndex((panel) => panel.hasAttribute("data-alone")) + 1];
  showOnly(app, next ? [nameOf(next)] : null);
}

/** @param {App} app @param {HTMLDialogElement} dialog */
function listPanels(app, dialog) {
  const rows = panelsOf(app).map((panel) => {
    const title = panel.ariaLabel ?? "";
    const box = make("input", { type: "checkbox", checked: shownIn(app).includes(panel) });
    box.addEventListener("change", () => {
      const others = shownIn(app).filter((other) => other !== panel);
      box.checked ||= !others.length; // The last one stays.
      showOnly(app, (box.checked ? [...others, panel] : others).map(nameOf));
    });
    const enlarge = make("button", { ariaLabel: t("Enlarge: {panel}", { panel: title }) }, t("Enlarge"));
    enlarge.addEventListener("click", () => {
      showOnly(app, [nameOf(panel)]);
      dialog.close();
    });
    return make("li", { className: "preference" }, make("label", { className: "row" }, box, title), enlarge);
  });
  one(dialog, "ul").replaceChildren(...rows);
}

/** @param {App} app */
export function setUpPanels(app) {
  const dialog = one(document, "#panels", HTMLDialogElement);
  app.addEventListener("open", () => arrange(app));
  // A view may put its own panels away, and must not be left with none.
  new MutationObserver(() => arrange(app)).observe(one(document, "#stage"), {
    subtree: true,
    attributeFilter: ["hidden"],
  });
  one(document, "#choose-panels").addEventListener("click", () => {
    listPanels(app, dialog);
    dialog.showModal();
  });
  one(dialog, ".show-all").addEventListener("click", () => {
    showOnly(app, null);
    dialog.close();
  });
  bindKeys([{ keys: ["e"], does: t("Enlarge each panel in turn"), run: () => enlargeNext(app) }]);
}
