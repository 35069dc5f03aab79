// Best results and unfinished attempts, kept in this browser. docs/levels.md gives the format.
// Each instance has a key of its own and is read afresh before each write, so tabs keep each other's results.

import { linkTo, readAddress } from "../address.js";

/** @import { Address } from "../address.js" */

/**
 * @typedef {object} Result
 * @property {number | null} cost Null for a true claim that it is impossible.
 * @property {number | null} best The optimum, if there is one and it was known.
 * @property {boolean} helped
 */

/**
 * @typedef {object} Unfinished
 * @property {string[]} moves
 * @property {boolean} helped
 * @property {Address} labels What its address held besides: `secret`, `seed` and `difficulty`.
 * @property {number} at When it was last played, in milliseconds since 1970.
 */

/** @typedef {{result?: Result, unfinished?: Unfinished}} Entry */

const VERSION = 1;
const PREFIX = "frontier:progress:";

/** An instance's link, with its parameters in alphabetical order.
 * @param {string} puzzle @param {Address} parameters */
export function keyOf(puzzle, parameters) {
  const names = Object.keys(parameters).sort();
  return linkTo({ puzzle, ...Object.fromEntries(names.map((name) => [name, parameters[name]])) });
}

/** Storage can be blocked, full or damaged, and none of that may stop play.
 * @template T @param {() => T} use @returns {T | undefined} */
function guarded(use) {
  try {
    return use();
  } catch {
    return undefined;
  }
}

/** @param {string} key @returns {any} */
const stored = (key) => guarded(() => JSON.parse(localStorage.getItem(PREFIX + key) ?? "null"));

/** @param {unknown} value */
const isCost = (value) => value === null || (Number.isInteger(value) && Number(value) >= 0);
/** @param {unknown} value */
const isText = (value) => typeof value === "string";
/** @param {any} result */
const isResult = (result) =>
  isCost(result?.cost) && isCost(result.best) && typeof result.helped === "boolean";
/** @param {any} attempt */
const isUnfinished = (attempt) =>
  Array.isArray(attempt?.moves) &&
  attempt.labels instanceof Object &&
  [...attempt.moves, ...Object.values(attempt.labels)].every(isText) &&
  typeof attempt.helped === "boolean" &&
  Number.isFinite(attempt.at);

/** Whichever parts of it are sound. @param {string} key @returns {Entry} */
export function read(key) {
  const entry = stored(key);
  if (entry?.version !== VERSION) return {};
  return {
    ...(isResult(entry.result) && { result: entry.result }),
    ...(isUnfinished(entry.unfinished) && { unfinished: entry.unfinished }),
  };
}

/** What a later version wrote is left alone. @param {string} key @param {(entry: Entry) => Entry} change */
export function update(key, change) {
  if (stored(key)?.version > VERSION) return;
  const { result, unfinished } = change(read(key));
  guarded(() => {
    if (!result && !unfinished) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, JSON.stringify({ version: VERSION, result, unfinished }));
  });
}

/** The address that carries on with an instance's unfinished attempt. @param {string} key */
export function resumption(key) {
  const { unfinished } = read(key);
  if (!unfinished) return undefined;
  return { ...unfinished.labels, ...readAddress(key), moves: unfinished.moves.join(",") };
}

/** The same, for whichever instance of a puzzle was played last. @param {string} puzzle */
export function latestResumption(puzzle) {
  const [latest] = (guarded(() => Object.keys(localStorage)) ?? [])
    .filter((name) => name.startsWith(`${PREFIX}/${puzzle}?`))
    .map((name) => name.slice(PREFIX.length))
    .map((key) => ({ key, at: read(key).unfinished?.at ?? 0 }))
    .sort((a, b) => b.at - a.at);
  return latest && resumption(latest.key);
}
