// The list of keys that work just now.

import { bindKeys, letterKeys, shortcuts } from "../../core/controls/keys.js";
import { make, one } from "../../core/dom.js";
import { t } from "../../text.js";

/** @param {string} key */
function capOf(key) {
  const arrows = { ArrowLeft: "←", ArrowRight: "→", ArrowUp: "↑", ArrowDown: "↓" };
  const names = { ...arrows, PageDown: "Page Down", PageUp: "Page Up", " ": t("Space") };
  return make(
    "kbd",
    {},
    new Map(Object.entries(names)).get(key) ?? key.replace(/\b[a-z]$/, (letter) => letter.toUpperCase()),
  );
}

export function setUpKeyList() {
  const dialog = one(document, "#keys", HTMLDialogElement);
  const letters = one(dialog, "input", HTMLInputElement);
  letters.checked = letterKeys.on;
  letters.addEventListener("change", () => {
    letterKeys.on = letters.checked;
  });

  const open = () => {
    /** @type {Map<string, string[]>} */
    const jobs = new Map();
    for (const { does, keys, when } of shortcuts) {
      if (when?.() ?? true) jobs.set(does, [...(jobs.get(does) ?? []), ...keys]);
    }
    const rows = [...jobs].map(([does, keys]) => {
      const caps = keys.length > 5 ? [capOf(keys[0]), "…", capOf(keys[keys.length - 1])] : keys.map(capOf);
      return make("div", {}, make("dt", {}, does), make("dd", {}, ...caps));
    });
    one(dialog, "dl").replaceChildren(...rows);
    dialog.showModal();
  };
  one(document, "#list-keys").addEventListener("click", open);
  bindKeys([{ keys: ["?"], does: t("This list"), run: open }]);
}
