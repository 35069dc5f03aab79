// The picture that the tiles make: a balloon over the hills.

import { disc, GOLD, INK, oval, placed, polygon, slab, stroke } from "../kit/draw.js";
import { cloud, hills, tree } from "../kit/scenery.js";

/** @import { Pen } from "../kit/draw.js" */

const STRIPES = ["#e8483f", "#fff3d6", "#e8483f", GOLD];

/** @param {Pen} pen @param {number} width @param {number} height @param {number} rise Of the balloon, 0 to 1. */
export function paintPicture(pen, width, height, rise) {
  const unit = Math.min(width, height);
  const wash = pen.createLinearGradient(0, 0, 0, height * 0.75);
  wash.addColorStop(0, "#5fb4f0");
  wash.addColorStop(1, "#e4f6ff");
  pen.fillStyle = wash;
  pen.fillRect(0, 0, width, height);
  disc(pen, width * 0.08, height * 0.08, unit * 0.25, "#fff3b070");
  disc(pen, width * 0.08, height * 0.08, unit * 0.18, "#ffdc55");
  cloud(pen, width * 0.2, height * 0.42, unit * 0.32, "#ffffff");
  cloud(pen, width * 0.93, height * 0.14, unit * 0.26, "#ffffff");
  hills(pen, width, { level: height * 0.68, foot: height, rise: unit * 0.06, salt: 2 }, "#7cc47f");
  hills(pen, width, { level: height * 0.83, foot: height, rise: unit * 0.04, salt: 5 }, "#a9dc7e");
  tree(pen, width * 0.3, height * 0.97, unit * 0.4, (colour) => colour);
  placed(pen, width * 0.64, height * (0.34 - 0.07 * rise), unit / 165, () => {
    for (const side of [-1, 1]) stroke(pen, [side * 13, 38, side * 8, 56], INK, 1.2);
    slab(pen, { x: -10, y: 54, width: 20, height: 14 }, 3, "#b9793f", INK, 1.2);
    polygon(pen, [-28, 22, 28, 22, 13, 42, -13, 42], STRIPES[0]);
    STRIPES.forEach((colour, at) => {
      oval(pen, 0, 0, [37, 28, 17, 6][at], 37, colour);
    });
  });
}
