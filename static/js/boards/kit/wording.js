// A number with its unit, in the words that the puzzle's Python gives it.

import { figure } from "../../text.js";

/** @import { Wording } from "../types.js" */

/** @param {Wording} wording @returns {(n: number) => string} */
export function worded([none, one, other]) {
  return (n) => [none, one][n] ?? other.replace(/\{(-?\d+)\}/g, (_, more) => figure(n + Number(more)));
}
