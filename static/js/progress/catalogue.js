// What the server offers for a puzzle: its levels, and new puzzles from a seed.

import { partOf } from "../core/address.js";
import { ask, Refusal } from "../core/server.js";
import { keyOf } from "./store.js";

/** @import { Address } from "../core/address.js" */
/** @import { App } from "../app/app.js" */
/** @import { Level } from "./levels.js" */

/**
 * @typedef {object} Catalogue
 * @property {Level[]} levels
 * @property {{name: string, title: string}[]} difficulties
 * @property {{says: string, move: string}[]} tour Of the first level.
 */

/** @type {Map<string, Catalogue>} */
const known = new Map();

/** @param {string} puzzle @returns {Promise<Catalogue>} */
export async function catalogueOf(puzzle) {
  const catalogue = known.get(puzzle) ?? (await ask("levels", { puzzle }));
  known.set(puzzle, catalogue);
  return catalogue;
}

/** Short enough to read out to a class. */
export const randomSeed = () => String(1 + Math.floor(Math.random() * 99_999));

/** @param {string} puzzle @param {Address} label `seed` and `difficulty`. @returns {Promise<Address>} */
export async function generated(puzzle, label) {
  const { parameters } = await ask("spell-out", { puzzle, parameters: label });
  return { puzzle, ...parameters, ...label };
}

/** A seed stays in the address only while it makes the puzzle on screen. @param {App} app */
export async function dropStaleSeed(app) {
  const { instance } = app;
  const label = partOf(app.address, (key) => key === "seed" || key === "difficulty");
  if (!Object.keys(label).length) return;
  const made = await ask("spell-out", { puzzle: instance.puzzle, parameters: label }).catch((error) => {
    if (!(error instanceof Refusal)) throw error;
  });
  const fits =
    made && keyOf(instance.puzzle, made.parameters) === keyOf(instance.puzzle, instance.parameters);
  if (!fits && app.instance === instance) app.note({ seed: "", difficulty: "" });
}
