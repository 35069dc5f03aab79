// Where a state's card lies, and a button for each move.

import { captionSize } from "../kit/lettering.js";
import { clamp, largest, upTo } from "../kit/maths.js";

/** @import { Box, Frame } from "../types.js" */

/** In units of the text size. */
const KEY = 2.3;
const PADDING = 1.5;
const GAP = 0.5;
/** The share of the board's height that buttons may take: by choice, and if they must. */
const USUAL = 0.42;
const MOST = 0.72;

/**
 * @param {Frame} frame @param {number} count Of buttons. There is always room for one row.
 * @param {number} longest The width of their longest name, in units of the text size.
 */
export function layOut(frame, count, longest) {
  const { width, height, theme } = frame;
  const margin = clamp(Math.min(width, height) * 0.04, 6, 28);
  const across = width - 2 * margin;
  /** @param {number} text */
  const rowsAt = (text) => {
    const abreast = Math.floor((across / text + GAP) / (Math.max(longest + PADDING, KEY) + GAP));
    return Math.ceil(Math.max(1, count) / Math.max(1, abreast));
  };
  /** @param {number} text */
  const fits = (text) =>
    (longest + PADDING) * text <= across && rowsAt(text) * (KEY + GAP) * text <= height * USUAL;
  const text = largest(theme.small, captionSize(frame) * 1.15, fits) || theme.small;
  const gap = text * GAP;
  // With too many for that, the buttons get lower, and then narrower than their names.
  const rows = clamp(Math.floor((height * MOST) / (Math.max(24, text * 1.5) + gap)), 1, rowsAt(text));
  const columns = Math.ceil(Math.max(1, count) / rows);
  const used = Math.ceil(Math.max(1, count) / columns);
  const key = {
    width: Math.min((across + gap) / columns - gap, text * Math.max(longest + PADDING * 1.6, KEY * 1.5)),
    height: Math.min(text * KEY, Math.max(24, text * 1.5, (height * USUAL) / used - gap)),
  };
  const top = height - margin - used * (key.height + gap) + gap;
  /** @type {Box[]} */
  const keys = upTo(count).map((index) => {
    const row = Math.floor(index / columns);
    const inRow = Math.min(columns, count - row * columns);
    const left = (width - inRow * (key.width + gap) + gap) / 2;
    return { x: left + (index % columns) * (key.width + gap), y: top + row * (key.height + gap), ...key };
  });
  return {
    text,
    keys,
    table: { x: margin, y: margin, width: across, height: Math.max(0, top - 2 * margin) },
  };
}
