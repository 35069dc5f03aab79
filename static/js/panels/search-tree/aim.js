// Where the camera looks, until the user takes over. It depends on the moment, and not on how it was reached.

import { centreOf, framing, including } from "../../boards/kit/camera.js";
import { clamp } from "../../boards/kit/maths.js";
import { Fact } from "../../core/state.js";

/**
 * @import { Rect } from "../../boards/kit/camera.js"
 * @import { TreeLayout } from "./layout.js"
 * @import { Moment } from "../../run/moment.js"
 */

/** Whether every tree is asked to show all of its search, as by a lesson's slide. The user may overrule it. */
export const standingBack = new Fact(false);

/** Up to this many states, a search is followed from close by; a finished one, only if it is tiny. */
const FEW = 1000;
const TINY = 30;

/** @param {Moment} moment @param {boolean} slowly Whether there is time to read each step. */
export function wantsCloseUp(moment, slowly) {
  const size = moment.found - moment.round.first;
  if (moment.ending) return size <= TINY;
  return moment.tried !== undefined || size <= (slowly ? FEW : TINY);
}

/** @param {TreeLayout} layout @returns {Rect} */
export function wholeView({ whole, widest, extent, isSmall, allCards }) {
  if (!isSmall) return { x: 0, y: 0, ...whole };
  const size = { width: Math.min(whole.width, widest.width), height: Math.min(whole.height, widest.height) };
  return including({ ...framing(size, { x: 0, y: 0 }, extent), x: 0 }, allCards);
}

/** On a state and its children, or failing that the child just tried or the newest, as far as they fit.
 * @param {TreeLayout} layout @param {number} id @returns {Rect} */
export function closeUp(layout, id) {
  const { moment, extent, readable, widest, isSmall } = layout;
  if (isSmall) return wholeView(layout);
  const reached = id === moment.current ? moment.edgesOf(id).map(({ child }) => child) : [];
  const tried = id === moment.current ? moment.lastTried?.child : undefined;
  const family = [id, ...reached.filter((child) => moment.parent(child) === id), tried ?? []].flat();
  const places = family.map((member) => layout.place(member));
  const cards = layout.around(places);
  if (layout.holds(cards)) {
    // Whole rows and columns, if there is room for them.
    const width = clamp(Math.ceil(cards.width), readable.width, widest.width);
    const height = clamp(Math.ceil(cards.height), readable.height, widest.height);
    return including(framing({ width, height }, centreOf(cards), extent), cards);
  }
  const [place, child] = [places[0], places[places.length - 1]];
  /** @param {number} from @param {number} to @param {number} room */
  const lean = (from, to, room) =>
    from + Math.sign(to - from) * Math.min(Math.abs(to - from) / 2, Math.max(room / 2 - 0.6, 0));
  const centre = { x: lean(place.x, child.x, readable.width), y: lean(place.y, child.y, readable.height) };
  return framing(readable, centre, extent);
}
