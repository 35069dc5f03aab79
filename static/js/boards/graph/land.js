// What lies under the roads: meadows, or a picture map of Romania.

import { finish, placed, polygon, trace } from "../kit/draw.js";
import { overlap } from "../kit/geometry.js";
import { bush, flora, lawn, lightOf, tree } from "../kit/scenery.js";

/** @import { Pen } from "../kit/draw.js" */
/** @import { Point } from "../kit/maths.js" */
/** @import { Light } from "../kit/scenery.js" */
/** @import { Box, Frame } from "../types.js" */
/** @import { Layout } from "./types.js" */

// Drawn freehand around the cities' places: across and down, in hundredths of the board.
const DANUBE = [
  -4, 78, 3, 90, 8, 101, 20, 98, 34, 102, 48, 98, 60, 103, 72, 93, 80, 84, 87, 70, 92, 57, 101, 56,
];
const BORDER = [
  ...[-6, 60, -3, 30, 1, 10, 9, -2, 30, -3, 44, 5, 58, 1, 72, -3, 88, 3, 96, 22, 97, 46, 104, 54],
  ...[104, 104, 84, 100, 74, 92, 60, 103, 48, 98, 34, 102, 20, 98, 8, 101, 3, 90],
];
const BLACK_SEA = [110, 44, 101, 54, 98.5, 64, 95, 76, 95.5, 88, 92, 104, 110, 112];
/** The bend of the Carpathians. */
const PEAKS = [48, 13, 53, 18, 58, 23, 63, 27, 67, 34, 70, 42, 66, 48, 61, 52, 55, 54, 27, 74, 22, 79];

/** A smooth line near these places. @param {Pen} pen @param {Frame} frame @param {number[]} places */
function sweep(pen, { width, height }, places) {
  /** @param {number} at */
  const place = (at) => [(places[at] * width) / 100, (places[at + 1] * height) / 100];
  pen.beginPath();
  pen.moveTo(place(0)[0], place(0)[1]);
  for (let at = 2; at < places.length; at += 2) {
    const [[x, y], [nextX, nextY]] = [place(at), place(Math.min(at + 2, places.length - 2))];
    pen.quadraticCurveTo(x, y, (x + nextX) / 2, (y + nextY) / 2);
  }
}

/** @param {Pen} pen @param {Point} foot @param {number} height @param {Light} light */
function mountain(pen, { x, y }, height, light) {
  placed(pen, x, y, height / 10, () => {
    polygon(pen, [-8, 0, 0, -10, 8, 0], light("#8fa58f"));
    polygon(pen, [0, -10, 8, 0, 2, 0], light("#748c7c"));
    polygon(pen, [-2.8, -6.5, 0, -10, 2.8, -6.5, 1, -7, 0, -5.8, -1.2, -7], light("#ffffff"));
  });
}

/** @param {Pen} pen @param {Frame} frame @param {Light} light
 * @param {Box[]} [labels] No mountain stands behind one. */
export function paintRomania(pen, frame, light, labels = []) {
  const { width, height } = frame;
  const unit = Math.min(width, height * 1.5) / 100;
  pen.fillStyle = light("#e6e2c3");
  pen.fillRect(0, 0, width, height);
  sweep(pen, frame, BORDER);
  finish(pen, light("#a6d987"));
  trace(pen, light("#7c8f63"), unit * 0.35, [unit, unit]);
  sweep(pen, frame, DANUBE);
  trace(pen, light("#7cc0ee"), unit * 1.1);
  sweep(pen, frame, BLACK_SEA);
  finish(pen, light("#7cc0ee"), light("#f6ecc8"), unit * 0.6);
  for (let at = 0; at < PEAKS.length; at += 2) {
    const foot = { x: (PEAKS[at] * width) / 100, y: (PEAKS[at + 1] * height) / 100 };
    const tall = unit * (at % 4 ? 4 : 5);
    const peak = { x: foot.x - tall * 0.7, y: foot.y - tall, width: tall * 1.4, height: tall };
    if (labels.every((label) => overlap(peak, label) <= 0)) mountain(pen, foot, tall, light);
  }
}

/** @param {Pen} pen @param {Frame} frame @param {Layout} layout @param {boolean} isRomania */
export function paintLand(pen, frame, { clearings, size, posts, roads }, isRomania) {
  const light = lightOf(frame.theme);
  const labels = [...posts.map(({ box }) => box), ...roads.flatMap(({ sign }) => sign ?? [])];
  if (isRomania) return paintRomania(pen, frame, light, labels);
  lawn(pen, frame, light);
  flora(pen, frame, clearings.slice(6), light);
  for (const [at, { x, y }] of clearings.slice(0, 6).entries()) {
    if (at % 3 === 1) bush(pen, x, y + size * 0.6, size * 1.8, light);
    else tree(pen, x, y + size * 1.2, size * 2.4, light);
  }
}
