// What a view shows, as data. Rooms, slides and the rule for help all read this, and never the view.

/** @import { Scene } from "../boards/types.js" */
/** @import { Address } from "../core/address.js" */

/** @typedef {{puzzle: string, parameters: Address}} Subject One instance, as the server is told of it. */

/**
 * What every view passes to `app.present`, when it opens and whenever its board changes.
 * @typedef {Scene & {givesAnswer: boolean, subject?: Subject}} Presented `givesAnswer` is whether the screen
 *   shows a best route, or a step toward one. `subject` is the instance on the board, if it is not the page's.
 */

/** @typedef {Presented & {subject: Subject}} ViewScene */

const LONGEST_TRAIL = 200;
/** In characters of JSON. Painters keep well within it; past it, the board goes without its search. */
const LONGEST_SEARCH = 16_000;

/** What another page's board needs, as plain JSON of a bounded size. @param {ViewScene} scene @returns {Scene} */
export function portable({ subject: _subject, givesAnswer: _givesAnswer, ...scene }) {
  const search = JSON.stringify(scene.search) ?? "";
  return {
    ...scene,
    search: search && search.length <= LONGEST_SEARCH ? JSON.parse(search) : undefined,
    position: { ...scene.position, trail: scene.position.trail.slice(-LONGEST_TRAIL) },
  };
}
