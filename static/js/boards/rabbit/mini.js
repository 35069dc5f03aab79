// A state in miniature: a dot for each hole, filled where the rabbit may be.

import { apart, TURN, upTo } from "../kit/maths.js";
import { boundsOf } from "./layout.js";

/** @import { Setup } from "../rabbit.js" */
/** @import { Painter } from "../types.js" */

/** From one dot to the next, in units of the text size. */
const PITCH = 0.95;

/** The most that a burrow's shape may take, in the same units. */
const ROOM = { width: 7, height: 4.6 };

/** @param {Setup} setup @param {number[][] | null} places @returns {Pick<Painter, "miniSize" | "paintMini">} */
export function miniature({ holes, tunnels }, places) {
  const { dots, radius } = places ? shaped(places) : inLines(holes);
  const bounds = boundsOf(dots);
  const size = { width: bounds.width + PITCH, height: Math.max(1.2, bounds.height + PITCH) };
  const centred = dots.map(({ x, y }) => ({
    x: x - bounds.left - bounds.width / 2,
    y: y - bounds.top - bounds.height / 2,
  }));
  // A tunnel stops at the rim of each dot, since a hollow one hides nothing.
  const links = (places ? tunnels : []).map(([a, b]) => {
    const [from, to] = [centred[a - 1], centred[b - 1]];
    const rim = radius / (apart(from, to) || 1);
    const [x, y] = [(to.x - from.x) * rim, (to.y - from.y) * rim];
    return [from.x + x, from.y + y, to.x - x, to.y - y];
  });

  return {
    miniSize: () => size,
    paintMini(pen, state, box, { colour }) {
      const unit = Math.min(box.height / size.height, box.width / size.width);
      const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
      /** @param {string} mark @param {number} reach */
      const addDots = (mark, reach) => {
        for (const [index, dot] of centred.entries()) {
          if (state[index] !== mark) continue;
          pen.moveTo(x + dot.x * unit + reach, y + dot.y * unit);
          pen.arc(x + dot.x * unit, y + dot.y * unit, reach, 0, TURN);
        }
      };
      pen.beginPath();
      for (const [x1, y1, x2, y2] of links) {
        pen.moveTo(x + x1 * unit, y + y1 * unit);
        pen.lineTo(x + x2 * unit, y + y2 * unit);
      }
      addDots("0", radius * unit * 0.9);
      pen.strokeStyle = colour.muted;
      pen.lineWidth = unit * 0.07;
      pen.stroke();
      pen.beginPath();
      addDots("1", radius * unit);
      pen.fillStyle = colour.ink;
      pen.fill();
    },
  };
}

/** A long row wraps as text does, ten to a line. @param {number} holes */
function inLines(holes) {
  const columns = holes <= 12 ? holes : 10;
  const pitch = holes <= 7 ? PITCH : 0.75;
  const dots = upTo(holes).map((index) => ({
    x: (index % columns) * pitch,
    y: Math.floor(index / columns) * pitch,
  }));
  return { dots, radius: pitch * 0.39 };
}

/** @param {number[][]} places */
function shaped(places) {
  const points = places.map(([x, y]) => ({ x, y }));
  const { width, height } = boundsOf(points);
  const nearest = Math.min(
    100,
    ...points.flatMap((a, index) => points.slice(index + 1).map((b) => apart(a, b))),
  );
  const scale = Math.min(PITCH / (nearest || 1), ROOM.width / width, ROOM.height / height);
  const dots = points.map(({ x, y }) => ({ x: x * scale, y: y * scale }));
  return { dots, radius: Math.max(0.16, nearest * scale * 0.35) };
}
