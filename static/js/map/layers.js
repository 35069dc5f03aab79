// The layers of the map: their lanes, their headings and their sizes.

import { figure, t, tn } from "../text.js";
import { BACKWARD } from "../watch/log.js";

/**
 * @import { Painter } from "../boards/types.js"
 * @import { Surface } from "../theme.js"
 * @import { Projection } from "./sheet.js"
 */

/** @param {Surface} surface @param {Projection} projection */
export function paintLanes({ pen, theme, width, height }, { columns, columnWidth, detail, unit }) {
  pen.fillStyle = theme.colour.panel;
  pen.fillRect(0, 0, width, height);
  const lane = columnWidth - (detail === "cards" ? unit * 0.8 : columnWidth * 0.16);
  pen.fillStyle = theme.colour.well;
  pen.beginPath();
  for (const { x } of columns) pen.roundRect(x - lane / 2, 0, lane, height, Math.min(10, lane / 2));
  pen.fill();
}

/** The least of 1, 2, 5, 10, 20… that is at least this. @param {number} least */
function roundUp(least) {
  const power = 10 ** Math.floor(Math.log10(Math.max(least, 1)));
  return ([1, 2, 5].find((digit) => digit * power >= least) ?? 10) * power;
}

/** @param {Surface} surface @param {Projection} projection @param {Painter} painter */
export function paintHeadings({ pen, theme, width, height }, projection, painter) {
  const { columns, columnWidth, sheet } = projection;
  const { openingMoves } = sheet.moment.log;
  const band = sheet.headingHeight;
  pen.fillStyle = theme.colour.panel;
  pen.fillRect(0, 0, width, band);
  pen.font = `${theme.small}px ${theme.font}`;
  pen.textBaseline = "middle";
  pen.fillStyle = theme.colour.muted;
  const measure = (/** @type {string} */ text) => pen.measureText(text).width;

  /** @param {{side: number, layer: number}} column */
  const name = ({ side, layer }) => {
    if (side === BACKWARD) return layer ? t("{n} to go", { n: layer }) : t("goal");
    return layer ? painter.countMoves(layer + openingMoves) : t("start");
  };
  const named =
    columnWidth > theme.small * 3 && columns.every((column) => measure(name(column)) < columnWidth - 6);
  const every = named ? 1 : roundUp((measure(figure(sheet.extent.width)) + theme.small * 0.7) / columnWidth);
  const sized = roundUp((theme.small * 1.1) / columnWidth);
  const states = (/** @type {number} */ size) => tn("{n} state", "{n} states", size);
  const tallest = Math.ceil(sheet.extent.height);
  const upright = columnWidth > measure(figure(tallest)) + 6;
  const sizeText = columnWidth > measure(states(tallest)) + 12 ? states : figure;
  let written = 0;

  for (const column of columns) {
    const { x, side, layer, size } = column;
    const number = layer + (side === BACKWARD ? 0 : openingMoves);
    const foot = projection.y(size) + theme.small * (projection.detail === "dots" ? 1 : 0.2);
    if (number % every === 0) {
      const withSize = `${name(column)} · ${figure(size)}`;
      const footless = foot + theme.small > height && measure(withSize) < columnWidth - 6;
      const text = named ? (footless ? withSize : name(column)) : figure(number);
      const half = measure(text) / 2;
      pen.textAlign = "center";
      if (x - half >= written && x + half <= width) {
        pen.fillText(text, x, band / 2);
        written = x + half + 4;
      }
    }
    if (
      projection.detail === "cards" ||
      sized > (projection.detail === "dots" ? 2 : 1) ||
      layer % sized ||
      foot < band
    )
      continue;
    if (upright) {
      pen.textAlign = "center";
      pen.fillText(sizeText(size), x, foot + theme.small / 2);
    } else {
      pen.save();
      pen.translate(x, foot);
      pen.rotate(-Math.PI / 2);
      pen.textAlign = "right";
      pen.fillText(figure(size), 0, 0);
      pen.restore();
    }
  }
}
