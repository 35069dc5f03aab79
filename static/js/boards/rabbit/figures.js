// The rabbit, its hole and the hunter's net. Each is drawn in units of a hundredth of the hole's radius.

import { disc, finish, INK, oval, PAPER, placed, polygon, stroke, trace } from "../kit/draw.js";
import { TURN } from "../kit/maths.js";
import { puffs } from "../kit/scenery.js";

/** @import { Pen } from "../kit/draw.js" */
/** @import { Point } from "../kit/maths.js" */
/** @import { Light } from "../kit/scenery.js" */

export const BURROW = "#35231a";
const PINK = "#f7b3bd";
const LINE = 4.5;

/** @param {Pen} pen @param {Point} place @param {number} radius @param {Light} light */
export function drawHole(pen, { x, y }, radius, light) {
  placed(pen, x, y, radius / 100, () => {
    oval(pen, 0, 5, 100, 42, light("#96633a"));
    oval(pen, 0, -1, 97, 39, light("#c08a55"));
    oval(pen, 0, 0, 76, 27, light("#63412a"));
    oval(pen, 0, 5, 70, 22, light(BURROW));
  });
}

/** @param {Pen} pen @param {number} flop How far the second ear leans. */
function ears(pen, flop) {
  for (const side of [-1, 1]) {
    const ear = () => {
      oval(pen, 0, -42, 16, 44, PAPER, INK, LINE);
      oval(pen, 0, -42, 7, 30, PINK);
    };
    placed(pen, side * 19, -26, 1, ear, side * (side > 0 ? flop : 0.14));
  }
}

/** @param {Pen} pen @param {boolean} glad @param {number} flop */
function head(pen, glad, flop) {
  ears(pen, flop);
  oval(pen, 0, 0, 49, 42, PAPER, INK, LINE);
  puffs(
    pen,
    [
      [-30, 12, 9],
      [30, 12, 9],
    ],
    "#fbd3d6",
  );
  if (glad) for (const x of [-19, 19]) stroke(pen, [x - 7, 0, x, -7, x + 7, 0], INK, LINE);
  else {
    puffs(
      pen,
      [
        [-19, -4, 6.5],
        [19, -4, 6.5],
      ],
      INK,
    );
    puffs(
      pen,
      [
        [-17, -6.5, 2],
        [21, -6.5, 2],
      ],
      PAPER,
    );
  }
  pen.beginPath();
  pen.arc(-7, 15, 7, TURN / 2.4, 0, true);
  pen.arc(7, 15, 7, TURN / 2, TURN / 12, true);
  trace(pen, INK, 3);
  polygon(pen, [-5, 6, 5, 6, 0, 12], "#e56b80", "#e56b80", 4);
}

/** A rabbit looking out of its hole.
 * @param {Pen} pen @param {Point} place @param {number} radius
 * @param {{out: number, flop: number}} pose `out` runs from 0, hidden, to 1. */
export function drawPeeping(pen, { x, y }, radius, { out, flop }) {
  if (out <= 0) return;
  placed(pen, x, y, radius / 100, () => {
    pen.save();
    pen.beginPath();
    pen.ellipse(0, 0, 76, 27, 0, 0, TURN / 2);
    pen.lineTo(-100, -200);
    pen.lineTo(100, -200);
    pen.clip();
    pen.translate(0, (1 - out) * 200);
    oval(pen, 0, 14, 41, 46, PAPER, INK, LINE);
    pen.translate(0, -52);
    head(pen, false, flop);
    pen.restore();
    if (out > 0.9) for (const side of [-1, 1]) oval(pen, side * 29, 21, 15, 11, PAPER, INK, LINE);
  });
}

/** Where the rabbit only may be: its outline, with a question in place of a face.
 * @param {Pen} pen @param {Point} place @param {number} radius @param {number} out From 0, hidden, to 1. */
export function drawMaybe(pen, { x, y }, radius, out) {
  if (out <= 0) return;
  placed(pen, x, y, (radius / 100) * out, () => {
    pen.beginPath();
    pen.ellipse(0, -42, 52, 46, 0, -TURN * 0.12, TURN * 0.62);
    pen.bezierCurveTo(-66, -190, 0, -190, -6, -88);
    pen.lineTo(6, -88);
    pen.bezierCurveTo(0, -190, 66, -190, 38, -74);
    finish(pen, "#ffffffb8");
    trace(pen, INK, LINE, [9, 11]);
    pen.beginPath();
    pen.arc(0, -56, 14, TURN * 0.52, TURN * 0.17);
    pen.lineTo(0, -37);
    trace(pen, INK, 9);
    disc(pen, 0, -19, 6, INK);
  });
}

/** A hole that is ruled out. @param {Pen} pen @param {Point} place @param {number} radius */
export function drawCross(pen, { x, y }, radius) {
  placed(pen, x, y, radius / 100, () => {
    for (const [colour, weight] of /** @type {const} */ ([
      [PAPER, 22],
      ["#d2352b", 12],
    ]))
      for (const side of [-1, 1]) stroke(pen, [-24 * side, -26, 24 * side, 14], colour, weight);
  });
}

/** The whole rabbit, in mid-hop or sitting up with a carrot.
 * @param {Pen} pen @param {Point} place @param {number} radius @param {{tilt?: number, glad?: boolean}} pose */
export function drawRabbit(pen, { x, y }, radius, { tilt = 0, glad = false }) {
  const whole = () => {
    disc(pen, tilt > 0 ? -46 : 46, -2, 15, PAPER, INK, LINE);
    oval(pen, 0, -16, 43, 44, PAPER, INK, LINE);
    for (const side of [-1, 1]) oval(pen, side * 28, 24, 22, 11, PAPER, INK, LINE);
    placed(pen, 0, -76, 1, () => head(pen, glad, 0.3));
    if (glad) {
      for (const lean of [-14, 0, 12]) stroke(pen, [26, -26, 48 + lean / 2, -38 + lean], "#3f9455", 7);
      polygon(pen, [-34, 2, 22, -36, 32, -14], "#f58a2c", INK, 3.5);
    }
    for (const side of [-1, 1]) oval(pen, side * 17, -14 - side * 3, 10, 9, PAPER, INK, LINE);
  };
  placed(pen, x, y, radius / 115, whole, tilt);
}

/** Where there is no room for a face: a white round with ears. @param {Pen} pen @param {Point} place @param {number} radius */
export function drawPlainRabbit(pen, { x, y }, radius) {
  const weight = Math.max(1, radius / 10);
  for (const side of [-1, 1]) {
    oval(pen, x + side * radius * 0.42, y - radius * 1.15, radius * 0.3, radius * 0.6, PAPER, INK, weight);
    oval(pen, x + side * radius * 0.42, y - radius * 1.2, radius * 0.11, radius * 0.36, PINK);
  }
  disc(pen, x, y, radius - weight / 2, PAPER, INK, weight);
}

/** A butterfly net, mouth down over x, y. @param {Pen} pen @param {Point} place @param {number} radius
 * @param {number} [tilt] @param {boolean} [handle] */
export function drawNet(pen, { x, y }, radius, tilt = 0, handle = true) {
  const weight = Math.max(3, 90 / radius);
  const net = () => {
    if (handle) {
      stroke(pen, [88, -4, 165, -62], INK, 15);
      stroke(pen, [88, -4, 165, -62], "#d9a066", 9);
    }
    pen.beginPath();
    pen.ellipse(0, 0, 90, 172, 0, TURN / 2, TURN);
    finish(pen, "#ffffff38", "#27476b", weight * 1.3);
    pen.beginPath();
    for (const across of [30, 64]) {
      pen.moveTo(-across, 22);
      pen.ellipse(0, 22, across, 194, 0, TURN / 2, TURN);
    }
    for (const up of [45, 90, 132]) {
      const half = 90 * Math.sqrt(1 - (up / 172) ** 2);
      pen.moveTo(-half, -up);
      pen.quadraticCurveTo(0, half * 0.5 - up, half, -up);
    }
    trace(pen, "#27476b80", weight * 0.7);
    pen.beginPath();
    pen.ellipse(0, 0, 91, 31, 0, -0.1, TURN / 2 + 0.1);
    trace(pen, INK, 15);
    trace(pen, "#e8483f", 9);
  };
  placed(pen, x, y, radius / 100, net, tilt);
}

/** @param {Pen} pen @param {number} x @param {number} y @param {number} size */
export function drawHeart(pen, x, y, size) {
  placed(pen, x, y, size / 10, () => {
    pen.beginPath();
    pen.moveTo(0, 5);
    pen.bezierCurveTo(-10, -2, -3, -8, 0, -2.5);
    pen.bezierCurveTo(3, -8, 10, -2, 0, 5);
    finish(pen, "#ee4d6b", PAPER, 0.7);
  });
}

/** @param {Pen} pen @param {number} x @param {number} y @param {number} size */
export function drawSnores(pen, x, y, size) {
  const zigzag = () => stroke(pen, [-4, -4, 4, -4, -4, 4, 4, 4], "#fff4c2", 2);
  placed(pen, x, y, size / 12, zigzag);
  placed(pen, x - size * 1.1, y - size * 1.1, size / 8, zigzag);
}
