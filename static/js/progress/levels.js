// A puzzle's levels, and how far this browser has got with each.

import { keyOf, read, resumption } from "./store.js";

/** @import { Address } from "../address.js" */
/** @import { Result } from "./store.js" */

/** @typedef {{title: string, summary: string, parameters: Address, secret: boolean}} Level */

/** Whether nothing is left to improve. @param {Result} result */
export const isPerfect = ({ cost, best, helped }) => !helped && (cost === null || cost === best);

/** @param {Result} [result] */
export const markOf = (result) => (result ? (isPerfect(result) ? "★" : "✓") : "");

/** @param {string} puzzle @param {Level[]} levels */
export function standings(puzzle, levels) {
  return levels.map((level, index) => {
    const key = keyOf(puzzle, level.parameters);
    /** @type {Address} */
    const address = { puzzle, ...level.parameters, ...(level.secret && { secret: "1" }) };
    const resumed = resumption(key);
    return {
      ...level,
      ...read(key),
      number: index + 1,
      key,
      address,
      resumed: resumed && { ...address, moves: resumed.moves },
    };
  });
}

/** @typedef {ReturnType<typeof standings>[number]} Standing */
