// The numbers that a search writes on a board, and the strip along its foot that says what they are.

import { t } from "../../text.js";
import { slab } from "./draw.js";
import { setFont, widthOf } from "./lettering.js";

/** @import { Frame } from "../types.js" */
/** @import { Pen } from "./draw.js" */

/** @typedef {"cost" | "estimate" | "sum"} Figures */

/** In units of the least text size. */
export const LEGEND = 1.45;

/** Those that the search goes by. Beside one that ignores cost, a sum would mislead.
 * @param {boolean} estimates Whether it uses any. @param {boolean | undefined} ignoresCost @returns {Figures} */
export const figuresFor = (estimates, ignoresCost) =>
  !estimates ? "cost" : ignoresCost ? "estimate" : "sum";

/** @param {Figures} figures */
export const nameFigures = (figures) =>
  ({
    cost: t("cost so far"),
    estimate: t("estimate to the goal"),
    sum: t("cost so far + estimate to the goal"),
  })[figures];

/** @param {Pen} pen @param {Frame} frame @param {string[]} notes As many as fit are written.
 * @param {string} [brief] For a board too narrow even for the first. */
export function paintLegend(pen, { width, height, theme }, notes, brief = notes[0]) {
  const strip = theme.small * LEGEND;
  const room = width - theme.small;
  setFont(pen, theme, theme.small, 500);
  const lines = notes.map((_, at) => notes.slice(0, at + 1).join("   ·   "));
  const line = lines.filter((each) => widthOf(pen, each) <= room).at(-1) ?? brief;
  slab(pen, { x: 0, y: height - strip, width, height: strip }, 0, theme.colour.panel);
  Object.assign(pen, { fillStyle: theme.colour.ink, textAlign: "center", textBaseline: "middle" });
  pen.fillText(line, width / 2, height - strip * 0.47, room);
}
