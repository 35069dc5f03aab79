// What Play and the rest of the page tell each other.

import { Fact, News } from "../core/state.js";

/**
 * @typedef {object} Attempt
 * @property {string[]} moves
 * @property {number} cost
 * @property {number | null} best The optimum, once it is proved.
 * @property {boolean} solved
 * @property {boolean} finished Solved, claimed or given up.
 * @property {boolean} claimed Rightly, that the puzzle is impossible.
 * @property {boolean} helped As the rule for stars counts it.
 * @property {boolean} borrowed Whether the moves came in a link, and not from this player.
 * @property {boolean} driven By a lesson, a vote or a clicker.
 */

/** @type {News<Attempt>} Told when Play opens, and once for each change. */
export const attempted = new News();

/** Where the finish leads: the next level, say. */
export const wayOn = new Fact(/** @type {{name: string, go: () => unknown} | null} */ (null));
