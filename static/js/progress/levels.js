// A puzzle's levels, and how far this browser has got with each.

import { keyOf, read, resumption } from "./store.js";

/** @import { Address } from "../core/address.js" */

/** @typedef {{title: string, summary: string, parameters: Address, secret: boolean}} Level */

/** A level's address, with the moves of its unfinished attempt if it has one.
 * @param {{key: string, address: Address}} level @returns {Address} */
export function resumptionOf({ key, address }) {
  const resumed = resumption(key);
  return resumed ? { ...address, moves: resumed.moves } : address;
}

/** @param {string} puzzle @param {Level[]} levels */
export function withProgress(puzzle, levels) {
  return levels.map((level, index) => {
    const key = keyOf(puzzle, level.parameters);
    /** @type {Address} */
    const address = { puzzle, ...level.parameters, ...(level.secret && { secret: "1" }) };
    return {
      ...level,
      result: read(key).result,
      number: index + 1,
      key,
      address,
      resumed: resumption(key) && resumptionOf({ key, address }),
    };
  });
}

/** @typedef {ReturnType<typeof withProgress>[number]} ListedLevel */
