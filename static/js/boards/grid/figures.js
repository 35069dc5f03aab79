// The robot and its flower. Each is drawn in a square of 100 about its middle.

import { disc, GOLD, INK, oval, PAPER, placed, polygon, slab, stroke, trace } from "../kit/draw.js";
import { TURN } from "../kit/maths.js";

/** @import { Pen } from "../kit/draw.js" */
/** @import { Point } from "../kit/maths.js" */

const BLUE = "#2f7fd6";
const GLOW = "#8ff5e0";

/**
 * @param {Pen} pen @param {Point} at @param {number} size
 * @param {{gaze?: Point, hop?: number, glad?: boolean, muddy?: boolean}} look `hop` runs from 0 to 1.
 */
export function robot(pen, at, size, { gaze = { x: 0, y: 0 }, hop = 0, glad = false, muddy = false }) {
  placed(pen, at.x, at.y, size / 100, () => {
    oval(pen, 0, 40, 33, 7, "#17351f40");
    pen.translate(0, -10 * hop);
    pen.rotate(0.12 * hop * gaze.x);
    for (const side of [-1, 1]) {
      const hand = glad ? [side * 43, -8] : [side * 36, 24];
      stroke(pen, [side * 20, 15, ...hand], INK, 5);
      disc(pen, hand[0], hand[1], 6, GOLD, INK, 3);
    }
    slab(pen, { x: -22, y: 4, width: 44, height: 26 }, 8, BLUE, INK, 3.5);
    disc(pen, 0, 18, 4, GOLD);
    slab(pen, { x: -28, y: 27, width: 56, height: 15 }, 8, muddy ? "#5d3d22" : "#4a4660", INK, 3.5);
    for (const x of [-18, 0, 18]) disc(pen, x, 34.5, 3.4, muddy ? "#a9784a" : "#d9d6e8");
    stroke(pen, [0, -34, -gaze.x * 5 * hop, -44], INK, 3.5);
    disc(pen, -gaze.x * 5 * hop, -46, 5.5, glad ? GOLD : "#f0604d", INK, 3);
    slab(pen, { x: -35, y: -20, width: 70, height: 14 }, 4, BLUE, INK, 3);
    slab(pen, { x: -29, y: -35, width: 58, height: 44 }, 15, PAPER, INK, 3.5);
    slab(pen, { x: -22, y: -28, width: 44, height: 30 }, 10, "#26304d");
    pen.translate(gaze.x * 3.5, gaze.y * 2.5);
    for (const side of [-1, 1]) {
      if (glad) stroke(pen, [side * 10 - 5, -14, side * 10, -20, side * 10 + 5, -14], GLOW, 3.5);
      else oval(pen, side * 10, -17, 4, 5.2, GLOW);
    }
    pen.beginPath();
    pen.arc(0, -11, glad ? 7.5 : 6, TURN * 0.1, TURN * 0.4);
    trace(pen, GLOW, 2.6);
  });
}

/** @param {Pen} pen @param {Point} at @param {number} size @param {number} [spin] Of its petals, in turns. */
export function flower(pen, at, size, spin = 0) {
  placed(pen, at.x, at.y, size / 100, () => {
    oval(pen, 0, 42, 22, 5, "#17351f40");
    stroke(pen, [0, 22, 0, -8], "#1f6b3a", 5);
    for (const side of [-1, 1]) {
      placed(pen, side * 12, 13, 1, () => oval(pen, 0, 0, 11, 5, "#3fae5d", INK, 2.4), -side * 0.5);
    }
    polygon(pen, [-15, 26, 15, 26, 11, 42, -11, 42], "#f2f0ff", INK, 3);
    slab(pen, { x: -18, y: 20, width: 36, height: 9 }, 3, "#9d7be8", INK, 3);
    for (let petal = 0; petal < 7; petal++) {
      placed(pen, 0, -19, 1, () => oval(pen, 0, -16, 9, 12, "#ff8fc0", INK, 2.6), (petal / 7 + spin) * TURN);
    }
    disc(pen, 0, -19, 11.5, GOLD, INK, 2.8);
    for (const side of [-1, 1]) disc(pen, side * 4, -21, 1.7, INK);
    pen.beginPath();
    pen.arc(0, -18.5, 4.5, TURN * 0.08, TURN * 0.42);
    trace(pen, INK, 1.7);
  });
}
