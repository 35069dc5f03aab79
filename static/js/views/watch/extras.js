// The panels that are one press away: their switches, and the memory of which a person likes to see.

import { arrange, arranged, hiddenNames, hideOnly, nameOf, shownIn } from "../../app/panels.js";
import { all, one } from "../../core/dom.js";
import { browserStorage } from "../../core/storage/web-storage.js";

/** @import { App } from "../../app/app.js" */

const KEY = "frontier:watch-panels";
const VERSION = 1;
/** The table is not among them: it has a key of its own, and stands where the tree does. */
const EXTRAS = ["code", "map", "counters"];

/** @returns {string[]} */
function remembered() {
  const { version, shown } = browserStorage.read(KEY) ?? {};
  return version === VERSION && Array.isArray(shown) ? shown : [];
}

/** @param {string} name @param {boolean} wanted */
function remember(name, wanted) {
  const replaced = wanted && { map: "table", table: "map" }[name];
  const others = remembered().filter((other) => other !== name && other !== replaced);
  browserStorage.write(KEY, { version: VERSION, shown: wanted ? [...others, name] : others });
}

/** For an address without `hide`. It gets the panels that its other keys speak of.
 * @param {App} app @param {boolean} hasTable */
function chooseUsual(app, hasTable) {
  const { code, tree, pick, lesson, hide } = app.address;
  const liked = lesson ? [] : remembered();
  const shown = [...liked, code && "code", (tree || pick) && "map"];
  const hidden = EXTRAS.filter((name) => !shown.includes(name));
  one(app.root, ".stage").dataset.hides = hidden.join(",");
  // A lesson takes a `hide` for the teacher's own choice, which would overrule the slide's.
  if (hide || lesson) return;
  if (hasTable && liked.includes("table") && !tree && !pick) app.note({ table: "1" });
  hideOnly(app, hidden);
}

/** @param {App} app @param {string} name @param {boolean} wanted */
function turn(app, name, wanted) {
  const hidden = new Set(hiddenNames(app));
  if (name === "table" || (name === "map" && wanted))
    app.note({ table: name === "table" && wanted ? "1" : "" });
  if (wanted) hidden.delete(name);
  else if (name !== "table") hidden.add(name);
  if (name === "table" && wanted) hidden.add("map");
  // The last panel gives way to the board.
  if (!wanted && shownIn(app).every((panel) => panel.matches(`[data-panel=${name}], [data-off]`)))
    hidden.delete("board");
  hideOnly(app, [...hidden]);
  if (!app.address.lesson) remember(name, wanted);
}

/** @param {App} app @param {boolean} hasTable @param {AbortSignal} signal */
export function offerExtras(app, hasTable, signal) {
  const switches = all(app.root, "[data-shows]");
  one(app.root, "[data-shows=table]").hidden = !hasTable;
  for (const button of switches) {
    const name = button.dataset.shows ?? "";
    button.addEventListener("click", () => {
      turn(app, name, button.ariaPressed !== "true");
      one(app.root, `[data-panel=${name}]`).scrollIntoView({ block: "nearest" }); // On a phone it is below.
    });
  }
  const light = () => {
    const shown = shownIn(app).map(nameOf);
    for (const button of switches) button.ariaPressed = String(shown.includes(button.dataset.shows ?? ""));
  };
  arranged.hear(light, signal);
  chooseUsual(app, hasTable);
  arrange(app);
}
