// Where this puzzle stands among the levels, and the button at the finish that leads to the next.

import { wayOn } from "../app/attempt.js";
import { focusPuzzle } from "../app/focus.js";
import { linkTo } from "../core/address.js";
import { spellDate, today } from "../core/dates.js";
import { one } from "../core/dom.js";
import { catalogueOf, generated, randomSeed } from "../progress/catalogue.js";
import { resumptionOf, withProgress } from "../progress/levels.js";
import { keyOf } from "../progress/store.js";
import { t } from "../text.js";

/** @import { App } from "../app/app.js" */
/** @import { Settings } from "./dialog.js" */

/** The level on screen, if it is one, and the one after it. @param {App} app */
async function whereabouts({ instance: { puzzle, parameters } }) {
  const levels = withProgress(puzzle, (await catalogueOf(puzzle)).levels);
  const level = levels.find(({ key }) => key === keyOf(puzzle, parameters));
  return { level, next: level && levels.at(level.number) };
}

/** Puts the level's number, the seed or the date on the bar's button while it is played. @param {App} app */
export async function labelInstance(app) {
  const { view } = app;
  const button = one(document, "#instance");
  delete button.dataset.label;
  if (app.mode !== "play") return;
  const { level } = await whereabouts(app);
  const { seed, daily } = app.address;
  if (app.view !== view) return;
  if (daily) button.dataset.label = spellDate(daily, { day: "numeric", month: "short" });
  else if (seed) button.dataset.label = t("Seed {seed}", { seed });
  else if (level) button.dataset.label = t("Level {number}", { number: level.number });
}

/** @param {App} app @param {Settings} settings @returns {Promise<[string, () => Promise<unknown>]>} */
async function nextPuzzle(app, settings) {
  const { puzzle } = app.instance;
  const { seed, difficulty = "medium", daily } = app.address;
  if (daily) {
    const page = linkTo({ puzzle: "daily", date: daily === today() ? "" : daily });
    return [t("See my calendar"), async () => location.assign(page)];
  }
  if (seed) {
    const another = async () => app.visit(await generated(puzzle, { seed: randomSeed(), difficulty }));
    return [t("Another puzzle"), another];
  }
  const { next } = await whereabouts(app);
  if (next) return [t("Next level"), () => app.visit(resumptionOf(next))];
  return [t("More puzzles"), () => settings.open()];
}

/** @param {App} app @param {Settings} settings */
export async function offerWayOn(app, settings) {
  const { view } = app;
  const [name, open] = await nextPuzzle(app, settings);
  const go = async () => {
    await open().catch(app.fail);
    // The button has gone with its view, and the keyboard must not be sent back to the top.
    if (document.activeElement === document.body) focusPuzzle(app);
  };
  if (app.view === view) wayOn.value = { name, go };
}
