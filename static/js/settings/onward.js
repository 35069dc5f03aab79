// Where this puzzle stands among the levels, and the button at the finish that leads to the next.

import { make, one } from "../dom.js";
import { standings } from "../progress/levels.js";
import { onAttempt } from "../progress/recorder.js";
import { keyOf } from "../progress/store.js";
import { t } from "../text.js";
import { catalogueOf, generated, randomSeed } from "./catalogue.js";
import { focusPuzzle } from "./focus.js";

/** @import { App } from "../app.js" */
/** @import { Settings } from "./dialog.js" */

/** The level on screen, if it is one, and the one after it. @param {App} app */
async function whereabouts({ instance: { puzzle, parameters } }) {
  const levels = standings(puzzle, (await catalogueOf(puzzle)).levels);
  const level = levels.find(({ key }) => key === keyOf(puzzle, parameters));
  return { level, next: level && levels.at(level.number) };
}

/** Puts the level's number, or the seed, on the bar's button while it is played. @param {App} app */
export async function labelInstance(app) {
  const { view } = app;
  const button = one(document, "#instance");
  delete button.dataset.label;
  if (app.mode !== "play") return;
  const { level } = await whereabouts(app);
  const { seed } = app.address;
  if (app.view !== view) return;
  if (seed) button.dataset.label = t("Seed {seed}", { seed });
  else if (level) button.dataset.label = t("Level {number}", { number: level.number });
}

/** @param {App} app @param {Settings} settings @returns {Promise<[string, () => Promise<unknown>]>} */
async function wayOn(app, settings) {
  const { puzzle } = app.instance;
  const { seed, difficulty = "medium" } = app.address;
  if (seed) {
    const another = async () => app.go(await generated(puzzle, { seed: randomSeed(), difficulty }));
    return [t("Another puzzle"), another];
  }
  const { next } = await whereabouts(app);
  if (next) return [t("Next level"), () => app.go(next.resumed ?? next.address)];
  return [t("More puzzles"), () => settings.open()];
}

/** @param {App} app @param {Settings} settings */
export function offerWayOn(app, settings) {
  onAttempt(app, async ({ finished }) => {
    const slot = document.getElementById("after-finish");
    if (!finished || !slot || slot.firstChild) return;
    const button = make("button", { className: "compact primary", hidden: true });
    slot.append(button);
    try {
      const [name, go] = await wayOn(app, settings);
      const onclick = async () => {
        await go().catch(app.fail);
        // This button has gone with its view, and the keyboard must not be sent back to the top.
        if (document.activeElement === document.body) focusPuzzle(app);
      };
      Object.assign(button, { textContent: name, onclick, hidden: false });
    } catch (error) {
      button.remove();
      app.fail(error);
    }
  });
}
