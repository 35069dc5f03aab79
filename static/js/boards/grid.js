// The robot's garden: a grid of walls and mud.

import { t } from "../text.js";
import { floodOf } from "./grid/flood.js";
import { paintGarden, spotOf } from "./grid/garden.js";
import { squareOf } from "./grid/ground.js";
import { Viewport } from "./grid/layout.js";
import { Plot } from "./grid/plot.js";
import { steer } from "./grid/steering.js";
import { brief, keys, words } from "./grid/wording.js";
import { inset } from "./kit/draw.js";
import { DIGIT, writeMini } from "./kit/lettering.js";

/** @import { Drawing } from "./types.js" */

/**
 * @typedef {object} Setup
 * @property {string} cells Rows of . x and digits, with a / between them. A cell's number is its place here.
 * @property {[start: number, ...goals: number[]]} ends With several goals, every one must be visited.
 * @property {string} stepping 4, 8 or king.
 * @property {number} longestInLink Of `cells`.
 * @property {{grid: string, walls: number, target: number}[]} gardens For Fool the robot.
 */

/** Of a miniature, in units of its text size. */
const HEIGHT = 1.25;

/** @param {Setup} setup @returns {Drawing} */
export function painter(setup) {
  const plot = new Plot(setup.cells, ...setup.ends);
  const camera = new Viewport(plot); // One for all its boards, so that two floods are always seen alike.
  return {
    paint: (pen, frame) => paintGarden(pen, frame, plot, camera.layOut(frame)),
    spot: (frame, move) => spotOf(frame, plot, camera.layOut(frame), move),
    ...(plot.goals.length === 1 && {
      placeOf: (frame, state) => {
        const layout = camera.layOut(frame);
        return inset(squareOf(plot, layout, plot.read(state)), layout.size * 0.12);
      },
    }),
    duration: (_from, _move, to) => (to.solved ? 900 : 190),
    glimpse: (moment) => floodOf(moment, plot),
    room: "most",
    figureParameters: () => ({}),
    attach: (board, signal) => steer(board, camera, signal),
    keys: keys(setup.stepping),
    views: {
      draw: {
        title: t("Draw"),
        load: "draw-grid",
        sharedWithWatch: ["algorithm", "estimate"],
      },
      fool: {
        title: t("Fool the robot"),
        load: "fool",
        address: { garden: "1" },
      },
    },
    miniSize: (state) => ({ width: brief(plot, state).length * DIGIT, height: HEIGHT }),
    paintMini(pen, state, { x, y, width, height }, theme) {
      writeMini(pen, theme, brief(plot, state), { x: x + width / 2, y: y + height / 2 }, height / HEIGHT);
    },
    ...words(plot),
  };
}
