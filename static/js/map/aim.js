// Where the camera looks, until the user takes over. It depends on the moment, and not on how it was reached.

import { framing } from "./camera.js";

/**
 * @import { Rect } from "./camera.js"
 * @import { Sheet } from "./sheet.js"
 * @import { Moment } from "../run/moment.js"
 */

/** Up to this many states, a search is followed from close by; a finished one, only if it is tiny. */
const FEW = 1000;
const TINY = 30;

/** @param {Moment} moment @param {boolean} slowly Whether there is time to read each step. */
export function wantsCloseUp(moment, slowly) {
  if (moment.ending) return moment.found <= TINY;
  return moment.tried !== undefined || moment.found <= (slowly ? FEW : TINY);
}

/** @param {Sheet} sheet @returns {Rect} */
export function wholeView({ whole, extent, isSmall }) {
  return isSmall ? { ...framing(whole, { x: 0, y: 0 }, extent), x: 0 } : { x: 0, y: 0, ...whole };
}

/** On one state and, as far as both fit, the child just tried or else its newest.
 * @param {Sheet} sheet @param {number} id @returns {Rect} */
export function closeUp(sheet, id) {
  const { moment, extent, readable, isSmall } = sheet;
  if (isSmall) return wholeView(sheet);
  const children = id === moment.current ? moment.edgesOf(id).map(({ child }) => child) : [];
  const place = sheet.place(id);
  const tried = id === moment.current ? moment.lastTried?.child : undefined;
  const child = sheet.place(tried ?? children.findLast((other) => moment.parent(other) === id) ?? id);
  /** @param {number} from @param {number} to @param {number} room */
  const lean = (from, to, room) =>
    from + Math.sign(to - from) * Math.min(Math.abs(to - from) / 2, Math.max(room / 2 - 0.6, 0));
  const centre = { x: lean(place.x, child.x, readable.width), y: lean(place.y, child.y, readable.height) };
  return framing(readable, centre, extent);
}
