// A board in miniature: its numbers in their rows, and a square for the gap.

import { slab } from "../kit/draw.js";
import { writeMini } from "../kit/lettering.js";
import { boardOf } from "./layout.js";

/** @import { Setup } from "../tiles.js" */
/** @import { Drawing } from "../types.js" */

/** Of a row, in units of the text size. */
const ROW = 0.95;

/** @param {Setup} setup @returns {Pick<Drawing, "miniSize" | "paintMini">} */
export function miniature({ width: columns, goal }) {
  const size = { width: columns * (goal.length > 10 ? 1.4 : 0.9), height: (goal.length / columns) * ROW };
  return {
    miniSize: () => size,
    paintMini(pen, state, box, theme) {
      const [text, across] = [box.height / size.height, box.width / columns];
      for (const [place, tile] of boardOf(state).entries()) {
        const x = box.x + ((place % columns) + 0.5) * across;
        const y = box.y + (Math.floor(place / columns) + 0.5) * text * ROW;
        const side = text * 0.62;
        if (tile) writeMini(pen, theme, String(tile), { x, y }, text);
        else
          slab(
            pen,
            { x: x - side / 2, y: y - side / 2, width: side, height: side },
            2,
            "",
            theme.colour.edge,
            1.5,
          );
      }
    },
  };
}
