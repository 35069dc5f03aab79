// A state in miniature: the runner in a round, then the circle from the seat that the runner left.

import { disc } from "../kit/draw.js";
import { DIGIT, writeMini } from "../kit/lettering.js";
import { playersIn } from "./seating.js";

/** @import { Painter } from "../types.js" */

/** @param {number} players @returns {Pick<Painter, "miniSize" | "paintMini">} */
export function miniature(players) {
  // Single digits can stand close, in one line. Longer numbers need spaces, and wrap.
  const single = players < 10;
  const lines = Math.ceil(players / 10);
  const columns = Math.ceil(players / lines);
  const round = single ? 1.25 : 1.6;
  const textWidth = columns * (single ? DIGIT : 2 * DIGIT + 0.25);
  const size = { width: round + 0.25 + textWidth, height: Math.max(round, lines * 1.15) };
  return {
    miniSize: () => size,
    paintMini(pen, state, box, theme) {
      const unit = box.height / size.height;
      const left = box.x + (box.width - size.width * unit) / 2;
      const y = box.y + box.height / 2;
      const [runner, ...circle] = playersIn(state);
      const centre = { x: left + (round * unit) / 2, y };
      disc(pen, centre.x, y, (round * unit) / 2, theme.colour.ink);
      writeMini(pen, theme, String(runner), centre, unit, theme.colour.panel);
      for (let line = 0; line < lines; line++) {
        const text = circle.slice(line * columns, (line + 1) * columns).join(single ? "" : " ");
        const place = {
          x: left + (size.width - textWidth / 2) * unit,
          y: y + (line - (lines - 1) / 2) * 1.15 * unit,
        };
        writeMini(pen, theme, text, place, unit);
      }
    },
  };
}
