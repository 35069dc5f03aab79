// The maze's states and moves, in words. Its numbers stay strings: they are exact at any size.

import { t, tn } from "../../text.js";

/** @import { Setup } from "../maze.js" */
/** @import { Words } from "../types.js" */

/** @type {Record<string, string>} */
const SIGNS = { "-": "−", "*": "×", "/": "÷" };

/** Enough for any start or target. */
const WHOLE = 14;

/** A road or a number, with the signs of a school book. @param {string} text */
export const printed = (text) => text.replace(/^[-*/]/, (sign) => SIGNS[sign]);

/** @param {string} state */
export function read(state) {
  const [junction, number, last] = state.split(":");
  return { junction: Number(junction), number, last };
}

/** A number in at most `most` characters, its middle left out if need be.
 * @param {string} number @param {number} [most] */
export function shortened(number, most = WHOLE) {
  if (number.length <= most) return printed(number);
  const kept = Math.floor((Math.min(most, 11) - 1) / 2);
  return `${printed(number.slice(0, kept))}…${number.slice(-kept)}`;
}

/** @param {string} number */
export const digitsIn = (number) => tn("{n} digit", "{n} digits", number.replace("-", "").length);

/** @param {string} number */
function named(number) {
  if (number.length <= WHOLE) return printed(number);
  return t("{number} ({digits})", { number: shortened(number), digits: digitsIn(number) });
}

/** The signs at the two gates, each long and short. @param {Setup} setup */
export function gateSigns({ start, target }) {
  return [
    [t("In with {number}", { number: printed(start) }), printed(start)],
    [t("Out with {number}", { number: printed(target) }), printed(target)],
  ];
}

/** @param {string} state */
function nameState(state) {
  const { junction, number, last } = read(state);
  const values = { number: named(number), road: printed(last) };
  if (junction === 1) return t("{number} in the middle after {road}", values);
  if (junction === 2) return t("{number} on the right after {road}", values);
  return last ? t("{number} on the left after {road}", values) : t("{number} at the entrance", values);
}

/** @param {Setup} setup @returns {Words} */
export function words({ start, target, roads }) {
  /** @param {number} count */
  const inRoads = (count) => tn("{n} road", "{n} roads", count);
  const [a, b, c, d] = roads.map(printed);
  const maze = [
    t("The roads {a} and {b} join left and middle; {c} and {d} join middle and right.", { a, b, c, d }),
    t("In on the left with {start}, out on the right with {target}.", {
      start: printed(start),
      target: printed(target),
    }),
  ].join(" ");
  return {
    nameState,
    describe: ({ state }) => `${t("The cart carries {state}.", { state: nameState(state) })} ${maze}`,
    labelMove: printed,
    nameMove: (_state, road) => t("Take the road {road}", { road: printed(road) }),
    amount: inRoads,
    countMoves: inRoads,
  };
}
