// Fits a burrow to a board: where each hole lies, how large it can be, and how each tunnel curves.

import { CAPTION, captionSize } from "../kit/lettering.js";
import { apart, between, clamp, keepClear, largest, upTo } from "../kit/maths.js";
import { sow } from "../kit/scenery.js";
import { boundsOf, STRETCH, winding } from "./layout.js";

/** @import { Point } from "../kit/maths.js" */
/** @import { Setup } from "../rabbit.js" */
/** @import { Box, Frame } from "../types.js" */

/**
 * The room that one hole takes, with its rabbit and its number.
 * @typedef {object} Plot
 * @property {number} radius Of the hole.
 * @property {boolean} plain Too small for a picture: a round with the number in it, and ears for a rabbit.
 * @property {number} badge The radius of the number's round.
 * @property {number} width
 * @property {number} above The hole's centre.
 * @property {number} below
 */

/** @typedef {{ends: number[], from: Point, bend: Point, to: Point}} Tunnel */
/** @typedef {ReturnType<typeof layOutField>} Field */

/** @param {Frame} frame @param {Setup} setup @param {number[][] | null} places */
export function layOutField(frame, setup, places) {
  const { width, height, theme } = frame;
  const margin = Math.max(6, width * 0.018);
  const top = Math.max(captionSize(frame) * CAPTION + margin + 8, height * (setup.holes > 12 ? 0.16 : 0.22));
  const area = { x: margin, y: top, width: width - 2 * margin, height: height - top - margin };
  const shapes = places ? [places.map(([x, y]) => ({ x, y }))] : windings(setup.holes);
  if (setup.places) {
    // Two holes drawn almost on top of one another would shrink them all.
    const ample = pictured(theme.small * 1.7, theme.small);
    const eased = easeApart(spread(shapes[0], area, ample, false), area, ample);
    shapes.push(eased);
  }
  const { plot, holes } = fit(shapes, area, theme.small, !places);

  // What the holes do not need goes to the sky.
  const used = boundsOf(holes);
  const spare = area.height - used.height - plot.above - plot.below;
  for (const hole of holes) hole.y += spare * 0.28;
  const horizon = clamp(boundsOf(holes).top - plot.above * 1.1, top - 4, height * 0.5);

  const tunnels = setup.tunnels.map((ends) => dig(ends, holes, plot, places ? undefined : width / 2));
  const paths = tunnels.flatMap((tunnel) => upTo(9).map((step) => along(tunnel, step / 8)));
  /** @param {Point} hole @param {Point} place */
  const clearOf = (hole, { x, y }) =>
    Math.abs(x - hole.x) > plot.width / 2 + 8 || y < hole.y - plot.above || y > hole.y + plot.below + 16;
  const plants = sow(
    frame,
    horizon + 22,
    (place) =>
      holes.every((hole) => clearOf(hole, place)) &&
      paths.every((point) => apart(point, place) > plot.radius * 0.4 + 16),
  );
  return { plot, holes, tunnels, plants, horizon, margin };
}

/** @param {Field} field @param {number} hole @returns {Box} */
export function spotOf({ holes, plot }, hole) {
  const { x, y } = holes[hole - 1];
  return { x: x - plot.width / 2, y: y - plot.above, width: plot.width, height: plot.above + plot.below };
}

/** @param {Tunnel} tunnel @param {number} share */
export const along = ({ from, bend, to }, share) =>
  between(between(from, bend, share), between(bend, to, share), share);

/** Each way to wind a row, from straight to narrow. A short row stays straight. @param {number} holes */
function windings(holes) {
  const widths = new Set(upTo(holes <= 7 ? 1 : 8).map((turns) => Math.ceil(holes / (turns + 1))));
  return [...widths].map((columns) => upTo(holes).map((index) => winding(index, columns)));
}

/** @param {number} radius @param {number} small @returns {Plot} */
function pictured(radius, small) {
  const badge = Math.max(small * 0.84, radius * 0.36);
  return {
    radius,
    plain: false,
    badge,
    width: radius * 2.1,
    above: radius * 1.75,
    below: radius * 0.3 + badge * 2,
  };
}

/** @param {number} radius @returns {Plot} */
function plain(radius) {
  return { radius, plain: true, badge: radius, width: radius * 2, above: radius * 1.8, below: radius };
}

/** The largest plots that keep clear of one another, in whichever shape allows them.
 * @param {Point[][]} shapes @param {Box} area @param {number} small @param {boolean} row */
function fit(shapes, area, small, row) {
  /** @param {Plot} plot @param {number} air Left between plots, so that the tunnels show. */
  const arrange = (plot, air) =>
    shapes
      .map((shape) => spread(shape, area, plot, row))
      .find((holes) =>
        keepClear(holes, plot.width * air, (plot.above + plot.below) * (row ? 1.02 : air * 0.92)),
      );
  const most = Math.min(area.height / 4.6, area.width / 9);
  const styles = [
    {
      plotOf: (/** @type {number} */ size) => pictured(size, small),
      least: Math.max(15, small * 0.9),
      most,
      air: 1.2,
    },
    { plotOf: plain, least: small * 0.7, most: small * 1.25, air: 1.18 },
  ];
  for (const { plotOf, least, most, air } of styles) {
    const plot = plotOf(largest(least, most, (size) => Boolean(arrange(plotOf(size), air))));
    const holes = plot.radius && arrange(plot, air);
    if (holes) return { plot, holes };
  }
  // Holes give up their exact places before they are made too small to number.
  /** @param {Plot} plot */
  const squeeze = (plot) =>
    shapes
      .map((shape) => spread(shape, area, plot, row))
      .map((holes) => (row ? holes : easeApart(holes, area, plot)))
      .find((holes) => keepClear(holes, plot.width + 1, plot.above + plot.below - 2));
  const plot = plain(largest(2, small * 0.7, (size) => Boolean(squeeze(plain(size)))) || 2);
  return { plot, holes: squeeze(plot) ?? spread(shapes[0], area, plot, row) };
}

/** Scales a shape to the area. Only a row, whose shape means nothing, may be stretched `freely`.
 * @param {Point[]} shape @param {Box} area @param {Plot} plot @param {boolean} freely */
function spread(shape, area, plot, freely) {
  const { left, top, width, height } = boundsOf(shape);
  const room = { width: area.width - plot.width * 1.5, height: area.height - plot.above - plot.below };
  const [across, down] = [room.width / (width || 1e-6), room.height / (height || 1e-6)];
  const scaleX = Math.min(across, freely ? plot.width * 2.2 : down * STRETCH);
  const scaleY = Math.min(down, freely ? (plot.above + plot.below) * 1.4 : across * 1.2);
  return shape.map(({ x, y }) => ({
    x: area.x + area.width / 2 + (x - left - width / 2) * scaleX,
    y: area.y + plot.above + room.height / 2 + (y - top - height / 2) * scaleY,
  }));
}

/** @param {Point[]} holes @param {Box} area @param {Plot} plot */
function easeApart(holes, area, plot) {
  const [width, height] = [plot.width + 6, plot.above + plot.below + 2];
  for (let round = 0; round < 120; round++) {
    for (const [index, a] of holes.entries()) {
      for (const b of holes) {
        if (a === b || keepClear([a, b], width, height)) continue;
        const angle = apart(a, b) ? Math.atan2(a.y - b.y, a.x - b.x) : index;
        a.x = clamp(a.x + Math.cos(angle), area.x + width / 2, area.x + area.width - width / 2);
        a.y = clamp(a.y + Math.sin(angle), area.y + plot.above, area.y + area.height - plot.below);
      }
    }
  }
  return holes;
}

/** A tunnel runs straight, unless it turns the corner of a row or would seem to call at a third hole.
 * @param {number[]} ends @param {Point[]} holes @param {Plot} plot
 * @param {number} [middle] Of the board, if the burrow is a row. @returns {Tunnel} */
function dig(ends, holes, plot, middle) {
  const [from, to] = ends.map((hole) => holes[hole - 1]);
  const { x, y } = between(from, to, 0.5);
  if (middle !== undefined) {
    const turn = from.y === to.y ? 0 : Math.sign(x - middle) * plot.width * 1.3;
    return { ends, from, to, bend: { x: x + turn, y } };
  }
  const others = holes.filter((hole) => hole !== from && hole !== to);
  const reach = (plot.radius * 2.6) / (apart(from, to) || 1);
  const ways = [0, 1, -1, 2, -2].map((swerve) => ({
    ends,
    from,
    to,
    bend: { x: x - (to.y - from.y) * reach * swerve, y: y + (to.x - from.x) * reach * swerve },
  }));
  /** @param {Tunnel} way */
  const clear = (way) =>
    upTo(24).every((step) => others.every((hole) => apart(hole, along(way, step / 24)) > plot.radius * 1.15));
  return ways.find(clear) ?? ways[0];
}
