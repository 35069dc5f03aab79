// The layers of the tree: their lanes, their headings and their sizes.

import { clamp } from "../../boards/kit/maths.js";
import { traceRoundBox } from "../../core/theme.js";
import { BACKWARD, FORWARD } from "../../run/log.js";
import { figure, t, tn } from "../../text.js";

/**
 * @import { Painter } from "../../boards/types.js"
 * @import { Surface } from "../../core/theme.js"
 * @import { Projection } from "./layout.js"
 */

/** @param {Surface} surface @param {Projection} projection */
export function paintLanes({ pen, theme, width, height }, { columns, columnWidth, detail, unit }) {
  pen.fillStyle = theme.colour.panel;
  pen.fillRect(0, 0, width, height);
  const lane = columnWidth - (detail === "cards" ? unit * 0.8 : columnWidth * 0.16);
  pen.fillStyle = theme.colour.well;
  pen.beginPath();
  for (const { x } of columns) traceRoundBox(pen, x - lane / 2, 0, lane, height, Math.min(10, lane / 2));
  pen.fill();
}

/** Between the start's half and the goal's.
 * @param {CanvasRenderingContext2D} pen @param {number} x @param {number} top @param {number} bottom */
function paintDivide(pen, x, top, bottom) {
  for (let y = top; y < bottom; y += 8) pen.fillRect(x - 0.5, y, 1, 2);
}

/** The least of 1, 2, 5, 10, 20… that is at least this. @param {number} least */
function roundUp(least) {
  const power = 10 ** Math.floor(Math.log10(Math.max(least, 1)));
  return ([1, 2, 5].find((digit) => digit * power >= least) ?? 10) * power;
}

/** @param {Surface} surface @param {Projection} projection @param {Painter} painter */
export function paintHeadings({ pen, theme, width, height }, projection, painter) {
  const { columns, columnWidth, layout } = projection;
  const { openingMoves } = layout.moment.log;
  const band = layout.headingHeight;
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
  const every = named ? 1 : roundUp((measure(figure(layout.extent.width)) + theme.small * 0.7) / columnWidth);
  const sized = roundUp((theme.small * 1.1) / columnWidth);
  const states = (/** @type {number} */ size) => tn("{n} state", "{n} states", size);
  const tallest = Math.ceil(layout.extent.height);
  const upright = columnWidth > measure(figure(tallest)) + 6;
  const sizeText = columnWidth > measure(states(tallest)) + 12 ? states : figure;

  /** @type {[number, number][]} The stretches of the band that are written on. */
  const written = [];
  /** @param {string} text @param {number} x */
  const head = (text, x) => {
    const half = measure(text) / 2;
    const middle = named ? x : clamp(x, half + 4, width - half - 4);
    const [left, right] = [middle - half, middle + half];
    if (left < 0 || right > width || written.some(([from, to]) => left < to + 5 && right > from - 5)) return;
    written.push([left, right]);
    pen.textAlign = "center";
    pen.fillText(text, middle, band / 2);
  };
  for (const end of named ? [] : columns)
    if (!end.layer && end.x > 0 && end.x < width) head(name(end), end.x);
  if (layout.depths[BACKWARD]) paintDivide(pen, projection.x(layout.depths[FORWARD]), band, height);

  for (const [index, column] of columns.entries()) {
    const { x, side, layer, size } = column;
    const number = layer + (side === BACKWARD ? 0 : openingMoves);
    const foot = projection.y(size) + theme.small * (projection.detail === "dots" ? 1 : 0.2);
    const footless = projection.y(size) > height + theme.small;
    if (named) {
      const withSize = `${name(column)}: ${states(size)}`;
      head(footless && measure(withSize) < columnWidth - 6 ? withSize : name(column), x);
    } else if (layer && number % every === 0) {
      head(figure(number), x);
    }
    // Where layers are closer than a line of text, only the peaks have room for their sizes.
    const beside = columns.slice(Math.max(0, index - sized + 1), index + sized);
    const peak = beside.every((other) => other === column || other.size < size);
    if (projection.detail === "cards" || sized > 4 || !peak || foot < band) continue;
    if (upright) {
      pen.textAlign = "center";
      // A halo keeps it legible where a route passes under it.
      pen.strokeStyle = theme.colour[projection.detail === "dots" ? "panel" : "well"];
      pen.lineJoin = "round";
      pen.lineWidth = theme.small / 3;
      pen.strokeText(sizeText(size), x, foot + theme.small / 2);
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
