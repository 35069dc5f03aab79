// The little arithmetic that layouts and animations share.

/** @import { Box, Frame } from "../types.js" */
/** @typedef {{x: number, y: number}} Point */

export const TURN = 2 * Math.PI;

/** @param {number} value @param {number} least @param {number} most */
export const clamp = (value, least, most) => Math.max(least, Math.min(most, value));

/** @param {number} from @param {number} to @param {number} share */
export const mix = (from, to, share) => from + (to - from) * share;

/** @param {Point} from @param {Point} to @param {number} share @returns {Point} */
export const between = (from, to, share) => ({ x: mix(from.x, to.x, share), y: mix(from.y, to.y, share) });

/** @param {Point} a @param {Point} b */
export const apart = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

/** 0 to 1 while a move goes from `start` to `end`, easing in and out.
 * @param {number} progress @param {number} start @param {number} end */
export function during(progress, start, end) {
  const share = clamp((progress - start) / (end - start), 0, 1);
  return share * share * (3 - 2 * share);
}

/** Up to 1 and down again, like a hop. @param {number} share */
export const arch = (share) => (share > 0 && share < 1 ? Math.sin(Math.PI * share) : 0);

/** 0, 1, … count − 1. @param {number} count */
export const upTo = (count) => Array.from({ length: count }, (_, index) => index);

/** A number from 0 to 1 that looks random but is the same on every frame.
 * @param {number} index @param {number} salt */
export function scatter(index, salt) {
  const wave = Math.sin(index * 127.1 + salt * 311.7) * 43758.5453;
  return wave - Math.floor(wave);
}

/** @param {Point} centre @param {number} width @param {number} height @returns {Box} */
export const boxAround = ({ x, y }, width, height) => ({
  x: x - width / 2,
  y: y - height / 2,
  width,
  height,
});

/** Whether equal boxes around these points would keep clear of one another.
 * @param {Point[]} points @param {number} width @param {number} height */
export const keepClear = (points, width, height) =>
  points.every((a, i) =>
    points.every((b, j) => j <= i || Math.abs(a.x - b.x) >= width || Math.abs(a.y - b.y) >= height),
  );

/** The largest size from `most` down to `least` that fits, or 0.
 * @param {number} least @param {number} most @param {(size: number) => boolean} fits */
export function largest(least, most, fits) {
  for (let size = most; size > least; size *= 0.97) if (fits(size)) return size;
  return most >= least && fits(least) ? least : 0;
}

/**
 * Remembers a layout for each of the few sizes at which one painter is shown.
 * @template Layout @param {(frame: Frame) => Layout} layOut @returns {(frame: Frame) => Layout}
 */
export function perSize(layOut) {
  /** @type {Map<string, Layout>} */
  const known = new Map();
  return (frame) => {
    const key = `${frame.width} ${frame.height} ${frame.theme.small}`;
    const layout = known.get(key) ?? layOut(frame);
    if (known.size > 8) known.clear();
    known.set(key, layout);
    return layout;
  };
}
