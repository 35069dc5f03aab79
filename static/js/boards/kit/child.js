// A child: a player in the circle, the hunter, the climber. Drawn 100 units tall when seated.

import { disc, finish, INK, oval, placed, slab, stroke, trace } from "./draw.js";
import { TURN } from "./maths.js";
import { puffs } from "./scenery.js";

/** @import { Pen } from "./draw.js" */

const SKINS = ["#f8d2b0", "#c98d5e", "#fbdfc6", "#9a6540", "#e8b58a"];
const HAIRS = ["#3a2a22", "#1f1b24", "#b5602a", "#2a1d1a", "#d9a441", "#1f1b24", "#6b4226"];
const TROUSERS = "#39466b";

/** How far a child's legs lift them when they stand, and how high the middle of the shirt is when seated. */
export const LEGS = 18;
export const CHEST = 28;

/**
 * @typedef {object} Child
 * @property {number} who Decides the face and hair.
 * @property {string} shirt
 * @property {number} [standing] 0 seated, to 1 on their feet.
 * @property {number} [stride] From -1 to 1, through a running step.
 * @property {number} [gaze] From -1, left, to 1 right.
 * @property {"glad" | "startled" | "asleep"} [mood]
 * @property {boolean} [waving] With the right hand up, to hold something.
 * @property {boolean} [hat]
 */

/** @param {Pen} pen @param {number} x @param {number} y The ground. @param {number} size @param {Child} child */
export function drawChild(pen, x, y, size, child) {
  const { who, shirt, standing = 0, stride = 0, mood, waving } = child;
  const skin = SKINS[who % SKINS.length];
  placed(pen, x, y, size / 100, () => {
    oval(pen, 0, 0, 34 - standing * 8, 6, "#1e243330");
    for (const side of [-1, 1]) {
      const kick = Math.max(0, side * stride) * 12;
      const foot = [side * (25 - standing * 14 + kick), -4 - kick];
      stroke(pen, [side * 10, -9 - LEGS * standing, ...foot], TROUSERS, 13);
      oval(pen, foot[0] + side * 3, foot[1] + 1, 8, 5.5, "#fffdf7", INK, 1.8);
    }
    pen.translate(0, -LEGS * standing - Math.abs(stride) * 4);
    for (const side of [-1, 1]) {
      const raised = mood === "glad" || (waving && side > 0);
      const hand = raised ? [side * 36, -60] : [side * 30, -18 + side * stride * 10];
      stroke(pen, [side * 20, -40, ...hand], shirt, 11);
      disc(pen, hand[0], hand[1], 5.5, skin, INK, 1.5);
    }
    slab(pen, { x: -25, y: -51, width: 50, height: 44 }, [17, 17, 9, 9], shirt, INK, 1.8);
    pen.translate(0, -71);
    head(pen, skin, child);
  });
}

/** @param {Pen} pen @param {string} skin @param {Child} child */
function head(pen, skin, { who, gaze = 0, mood, hat }) {
  const hair = HAIRS[who % HAIRS.length];
  const style = hat ? 0 : who % 4;
  if (style === 1)
    puffs(
      pen,
      [
        [-25, -10, 9],
        [25, -10, 9],
      ],
      hair,
    );
  if (style === 2) slab(pen, { x: -27, y: -26, width: 54, height: 46 }, [26, 26, 8, 8], hair);
  if (style === 3)
    puffs(
      pen,
      [
        [-20, -9, 9],
        [-13, -18, 10],
        [0, -20, 10],
        [13, -18, 10],
        [20, -9, 9],
      ],
      hair,
    );
  disc(pen, 0, 0, 23, skin, INK, 1.8);
  const parting = who % 2 ? 7 : -7;
  pen.beginPath();
  pen.arc(0, -1, 24, TURN / 2, TURN);
  pen.quadraticCurveTo(12, -5, parting, -14);
  pen.quadraticCurveTo(-10, -4, -24, -1);
  finish(pen, hair);
  if (hat) {
    slab(pen, { x: -19, y: -35, width: 38, height: 24 }, [15, 15, 0, 0], "#f0cf7e", INK, 1.8);
    slab(pen, { x: -19, y: -21, width: 38, height: 6 }, 0, "#c8442e");
    oval(pen, 0, -13, 34, 5, "#f0cf7e", INK, 1.8);
  }

  pen.translate(gaze * 4, 0);
  puffs(
    pen,
    [
      [-13.5, 9, 4],
      [13.5, 9, 4],
    ],
    "#f0706055",
  );
  if (mood === "glad" || mood === "asleep") {
    for (const x of [-8, 8])
      stroke(pen, [x - 3.5, 3.5, x, mood === "glad" ? 0 : 5.5, x + 3.5, 3.5], INK, 2.2);
  } else
    puffs(
      pen,
      [
        [-8, 2.5, 2.8],
        [8, 2.5, 2.8],
      ],
      INK,
    );
  if (mood === "startled") return oval(pen, 0, 13, 3.4, 4.4, "#7a2630");
  pen.beginPath();
  if (mood === "glad") {
    pen.arc(0, 10, 6.5, 0, TURN / 2);
    finish(pen, "#7a2630");
  } else {
    pen.arc(0, 8, 6.5, 0.5, TURN / 2 - 0.5);
    trace(pen, INK, 2);
  }
}
