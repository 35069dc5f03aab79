// Finds a puzzle's painter by its name, so that a new puzzle needs no registry here, and may have no file.

import { worded } from "./kit/wording.js";

/** @import { Common, Drawing, Painter } from "./types.js" */

/** @param {string} name @param {any} setup As the server sends it. @returns {Promise<Painter>} */
export async function painterFor(name, setup) {
  /** @type {Common} */
  const { plain, amount, countMoves } = setup.common;
  /** @type {{painter: (setup: unknown) => Drawing | Promise<Drawing>}} */
  const { painter } = await import(plain ? "./plain/painter.js" : `./${name}.js`);
  return { ...(await painter(setup)), amount: worded(amount), countMoves: worded(countMoves) };
}
