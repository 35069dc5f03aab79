// Hunter and rabbit.

import { perSize } from "./kit/maths.js";
import { layOutField, spotOf } from "./rabbit/field.js";
import { layOutBurrow } from "./rabbit/layout.js";
import { paintMeadow } from "./rabbit/meadow.js";
import { miniature } from "./rabbit/mini.js";
import { words } from "./rabbit/wording.js";

/** @import { Drawing } from "./types.js" */

/**
 * @typedef {object} Setup
 * @property {number} holes
 * @property {number[][]} tunnels Pairs of holes, numbered from 1.
 * @property {number} hunters
 * @property {boolean} row
 * @property {number[][] | null} places Of each hole, from 0 to 100 across and down, as its maker drew it.
 */

/** @param {Setup} setup @returns {Promise<Drawing>} */
export async function painter(setup) {
  // A row has no fixed shape: it winds to suit the board.
  const places = setup.places ?? (setup.row ? null : await layOutBurrow(setup.holes, setup.tunnels));
  const fieldOf = perSize((frame) => layOutField(frame, setup, places));
  return {
    paint: (pen, frame) => paintMeadow(pen, frame, fieldOf(frame), setup.hunters),
    spot: (frame, choice) => spotOf(fieldOf(frame), Number(choice)),
    duration: (_from, _move, to) => (to.state.includes("1") ? 1600 : 1100),
    wordless: true,
    editor: "burrow",
    ...miniature(setup, setup.row ? null : places),
    ...words(setup),
  };
}
