// Finds a puzzle's painter by its name, so that a new puzzle needs a file here and no registry.

/** @import { Painter } from "./types.js" */

/** @param {string} name @param {unknown} setup As the server sends it. @returns {Promise<Painter>} */
export async function painterFor(name, setup) {
  const { painter } = await import(`./${name}.js`);
  return painter(setup);
}
