// Where the tray and the Goal card lie: side by side, or one over the other, whichever leaves larger tiles.

import { clamp } from "../kit/maths.js";

/** @import { Setup } from "../tiles.js" */
/** @import { Box, Frame } from "../types.js" */

/** @typedef {Box & {size: number, columns: number}} Tray The tiles' own room, without its rim. */
/** @typedef {{tray: Tray, card: Tray}} Layout */

/** Of a tray, in tiles. */
export const RIM = 0.16;
const LARGEST = 190;

/** @param {string} state */
export const boardOf = (state) => state.split(",").map(Number);

/** @param {Tray} tray @param {number} place @returns {Box} */
export const squareAt = ({ x, y, size, columns }, place) => ({
  x: x + (place % columns) * size,
  y: y + Math.floor(place / columns) * size,
  width: size,
  height: size,
});

/** @param {Pick<Frame, "width" | "height" | "theme">} frame @param {Setup} setup @returns {Layout} */
export function layOut({ width, height, theme }, { width: columns, goal }) {
  const rows = goal.length / columns;
  const margin = Math.min(width, height) * 0.045;
  const small = Math.max(theme.small * 1.45, (Math.min(width, height) * 0.3) / Math.max(columns, rows));
  const heading = theme.small * 1.5;
  const [cardWidth, cardHeight] = [(columns + 0.6) * small, (rows + 0.6) * small + heading];
  /** @param {number} across @param {number} down */
  const fit = (across, down) =>
    clamp(Math.min(across / (columns + 2 * RIM), down / (rows + 2 * RIM)), 1, LARGEST);
  const beside = fit(width - cardWidth - 3 * margin, height - 2 * margin);
  const under = fit(width - 2 * margin, height - cardHeight - 3 * margin);
  const size = Math.floor(Math.max(beside, under));
  const [trayWidth, trayHeight] = [(columns + 2 * RIM) * size, (rows + 2 * RIM) * size];
  /** @param {number} x @param {number} y Its middle. @param {number} size @returns {Tray} */
  const trayAt = (x, y, size) => ({
    x: Math.round(x - (columns * size) / 2),
    y: Math.round(y - (rows * size) / 2),
    width: columns * size,
    height: rows * size,
    size,
    columns,
  });
  if (beside >= under) {
    const air = (width - trayWidth - cardWidth) / 3;
    return {
      tray: trayAt(air + trayWidth / 2, height / 2, size),
      card: trayAt(width - air - cardWidth / 2, (height + heading) / 2, small),
    };
  }
  const air = (height - trayHeight - cardHeight) / 3;
  return {
    tray: trayAt(width / 2, height - air - trayHeight / 2, size),
    card: trayAt(width / 2, air + (cardHeight + heading) / 2, small),
  };
}
