// Word ladder.

import { perSize } from "./kit/maths.js";
import { paintClimb } from "./ladder/climb.js";
import { layOutLadder } from "./ladder/layout.js";
import { miniature } from "./ladder/mini.js";
import { words } from "./ladder/words.js";

/** @import { Painter } from "./types.js" */
/** @typedef {{begin: string, end: string}} Setup */

/** @param {Setup} setup @returns {Painter} */
export function painter(setup) {
  const layoutOf = perSize((frame) => layOutLadder(frame, setup.begin));
  return {
    paint: (pen, frame) => paintClimb(pen, frame, layoutOf(frame), setup),
    // Words are typed, not chosen, so any choice is the ladder itself.
    spot: (frame) => layoutOf(frame).rails,
    duration: (_from, _move, to) => (to.solved ? 1100 : 800),
    ...miniature,
    ...words(setup),
  };
}
