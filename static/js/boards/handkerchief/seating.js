// Reads a state: who runs, and who sits where.

/** @import { Position } from "../types.js" */

/** Dark enough for a white number. Player 0, who must end outside, alone wears grey. */
const SHIRTS = ["#c8402a", "#a35a00", "#00785a", "#1c6bc0", "#7649bd", "#b5327d", "#4d7510", "#0b7285"];

/** @param {number} player */
export const shirtOf = (player) => (player ? SHIRTS[(player - 1) % SHIRTS.length] : "#454d61");

/** The runner, then the circle from the seat that the runner left. @param {string} state */
export const playersIn = (state) => [...state].map((digit) => Number.parseInt(digit, 36));

/** By how many seats the goal, in which the last player is at the top, is turned to agree most with the circle.
 * @param {number[]} seated */
export function bestTurn(seated) {
  const { length } = seated;
  const agreeing = seated.map(
    (_, turn) =>
      seated.filter((player, seat) => player === length - ((seat - turn + length) % length)).length,
  );
  return agreeing.indexOf(Math.max(...agreeing));
}

/** The state forgets how the circle is turned, but the distance run so far tells. @param {Position} position */
export function seating({ state, cost }) {
  const [runner, ...circle] = playersIn(state);
  const left = cost % circle.length;
  return {
    runner,
    /** The seat that the runner left, counted clockwise from the top. */
    left,
    /** The player in each seat. */
    seated: circle.map((_, seat) => circle[(seat - left + circle.length) % circle.length]),
    /** How many seats on a player sits. @param {number} player */
    seatsTo: (player) => circle.indexOf(player),
  };
}
