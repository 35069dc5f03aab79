// The Panels dialog, and the key that enlarges each panel in turn.

import { arrange, enlarged, nameOf, panelsOf, shownIn, showOnly } from "../../app/panels.js";
import { bindKeys } from "../../core/controls/keys.js";
import { make, one } from "../../core/dom.js";
import { t } from "../../text.js";

/** @import { App } from "../../app/app.js" */

/** @param {App} app */
function enlargeNext(app) {
  const [panels, alone] = [panelsOf(app), enlarged(app)];
  const next = panels[alone ? panels.indexOf(alone) + 1 : 0];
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
  app.opened.hear(() => arrange(app));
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
