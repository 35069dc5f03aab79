// Where a grid lies on its board: the whole of it, or the part that has been zoomed to.

import { News } from "../../core/state.js";
import { centreOf, framing, including, zoomed } from "../kit/camera.js";
import { LEGEND } from "../kit/legend.js";
import { between, clamp } from "../kit/maths.js";

/** @import { Rect } from "../kit/camera.js" */
/** @import { Point } from "../kit/maths.js" */
/** @import { Frame } from "../types.js" */
/** @import { Plot } from "./plot.js" */

/**
 * @typedef {object} Layout
 * @property {number} size Of a cell, in pixels.
 * @property {number} left Where cell 0,0 begins.
 * @property {number} top
 * @property {number} rim The width of the path round the grid.
 * @property {number} whole The size at which all of the grid fits.
 */

const MOST_CELLS_UNSTEERED = 130;
/** The side of the corner that the button Zoom in takes, in rem. See `.steering` in board.css. */
const CORNER = 2.1;
const LARGEST = 132;
const CLOSEST = 84;
/** Below this a player cannot steer, so the board closes in on the robot. */
const [PLAYABLE, CLOSE] = [11, 28];

/** Where the robot is, in cells, part of the way through a move. @param {Frame} frame @param {Plot} plot */
export function robotAt({ scene, motion }, plot) {
  const here = plot.place(plot.read(scene.position.state));
  if (!motion) return here;
  const share = Math.min(1, motion.progress * (scene.position.solved ? 4 : 1));
  return between(plot.place(plot.read(motion.from.position.state)), here, share * (2 - share));
}

/** The middle of a cell. @param {Layout} layout @param {Point} place @returns {Point} */
export const middleOf = ({ left, top, size }, { x, y }) => ({
  x: left + (x + 0.5) * size,
  y: top + (y + 0.5) * size,
});

/** The cell under a point, which may be off the grid. @param {Layout} layout @param {Point} point */
export const placeAt = ({ left, top, size }, { x, y }) => ({
  x: Math.floor((x - left) / size),
  y: Math.floor((y - top) / size),
});

/** In cells. @param {Frame} frame @param {number} size */
const sizeOfView = ({ width, height }, size) => ({ width: width / size, height: height / size });

/** @param {Frame} frame @param {Pick<Layout, "left" | "top" | "size">} layout @returns {Rect} */
const viewOf = (frame, { left, top, size }) => ({
  x: -left / size,
  y: -top / size,
  ...sizeOfView(frame, size),
});

export class Viewport {
  moved = new News();
  /** @type {number | undefined} The size that has been asked for. */
  #size;
  /** @type {Point & {state: string} | undefined} The middle of the view in cells, and where the robot then was. */
  #aim;

  /** @param {Plot} plot @param {boolean} [awaitsSearch] Whether to leave room for a legend before there is one. */
  constructor(plot, awaitsSearch = false) {
    this.plot = plot;
    this.awaitsSearch = awaitsSearch;
    this.isSteered = plot.width * plot.height > MOST_CELLS_UNSTEERED;
  }

  /** @param {Frame} frame @returns {Layout} */
  layOut(frame) {
    const { width, theme, scene } = frame;
    const legend = scene.search || this.awaitsSearch ? theme.small * LEGEND : 0;
    const height = frame.height - legend;
    const { plot } = this;
    const corner = this.isSteered ? CORNER * theme.rem : 0;
    /** @param {number} side @param {number} top Margins. */
    const within = (side, top) => Math.min((width - 2 * side) / plot.width, (height - 2 * top) / plot.height);
    /** The corner is left free, beside the grid or above it. @param {number} rim */
    const fit = (rim) => {
      const [usual, wide] = [rim + 3, Math.max(rim + 3, corner)];
      return Math.max(within(wide, usual), within(usual, wide));
    };
    const ruled = theme.small * 1.3;
    const rim = scene.choices || fit(ruled) >= theme.small * 1.5 ? ruled : 4;
    const room = clamp(fit(rim), 0.05, LARGEST);
    const whole = room > 8 ? Math.floor(room) : room;
    const size = Math.max(whole, this.#size ?? (scene.choices && whole < PLAYABLE ? CLOSE : 0));

    // A search is watched from where the camera was left; a player's next step brings it back to the robot.
    const robot = robotAt(frame, plot);
    const stays = this.#aim && (!scene.choices || this.#aim.state === scene.position.state);
    const aim = (stays && this.#aim) || { x: robot.x + 0.5, y: robot.y + 0.5 };
    // The path round the grid is part of the picture.
    const path = rim / size;
    const extent = { width: plot.width + 2 * path, height: plot.height + 2 * path + legend / size };
    const { x, y } = framing(sizeOfView(frame, size), { x: aim.x + path, y: aim.y + path }, extent);
    return { size, rim, whole, left: Math.round(rim - x * size), top: Math.round(rim - y * size) };
  }

  /** @param {Frame} frame @param {Point} by In pixels. */
  pan(frame, by) {
    const { left, top, size } = this.layOut(frame);
    this.#look(frame, viewOf(frame, { size, left: left + by.x, top: top + by.y }));
  }

  /** Pans no further than it takes to bring a cell well into sight. @param {Frame} frame @param {Point} place */
  include(frame, { x, y }) {
    const layout = this.layOut(frame);
    const around = { x: x - 0.5, y: y - 0.5, width: 2, height: 2 };
    if (layout.size > layout.whole) this.#look(frame, including(viewOf(frame, layout), around));
  }

  /** @param {Frame} frame @param {number} factor @param {Point} [about] Otherwise the robot, if it is in sight. */
  zoom(frame, factor, about) {
    const layout = this.layOut(frame);
    const robot = middleOf(layout, robotAt(frame, this.plot));
    const inSight = robot.x > 0 && robot.x < frame.width && robot.y > 0 && robot.y < frame.height;
    const { x, y } = about ?? (inSight ? robot : { x: frame.width / 2, y: frame.height / 2 });
    const limit = sizeOfView(frame, factor > 1 ? Math.max(CLOSEST, layout.whole) : layout.whole);
    this.#look(
      frame,
      zoomed(viewOf(frame, layout), factor, { x: x / frame.width, y: y / frame.height }, limit),
    );
  }

  /** @param {Frame} frame @param {Rect} view */
  #look(frame, view) {
    const size = frame.width / view.width;
    this.#size = size > this.layOut(frame).whole * 1.001 ? size : 0;
    this.#aim = { ...centreOf(view), state: frame.scene.position.state };
    this.moved.tell();
  }
}
