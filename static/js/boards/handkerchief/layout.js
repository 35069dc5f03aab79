// Fits the circle to a board: the seats, the track round them, and a panel for the goal.

import { LEGS } from "../kit/child.js";
import { captionSize } from "../kit/lettering.js";
import { apart, boxAround, clamp, keepClear, largest, TURN, upTo } from "../kit/maths.js";
import { sow } from "../kit/scenery.js";

/** @import { Point } from "../kit/maths.js" */
/** @import { Box, Frame } from "../types.js" */
/** @typedef {ReturnType<typeof layOutCircle>} Layout */

/** A child's width, as a share of their height. */
const BREADTH = 0.72;

const STEPS = 120;

/** @param {Frame} frame @param {number} players */
export function layOutCircle(frame, players) {
  const { width, height, theme } = frame;
  const margin = Math.max(6, width * 0.018);
  const text = captionSize(frame);

  // The panel is a column on a wide board and a strip on a tall one, or wherever the circle needs the width.
  const column = clamp(width * (width > text * 34 ? 0.27 : 0.25), text * 5.6, text * 11.5);
  const beside = {
    panel: { x: margin, y: margin, width: column, height: height - 2 * margin },
    area: { x: column + margin + 4, y: 4, width: width - column - margin - 8, height: height - 8 },
  };
  const strip = text * 1.9;
  const above = {
    panel: { x: margin, y: margin, width: width - 2 * margin, height: strip },
    area: { x: 4, y: strip + margin + 5, width: width - 8, height: height - strip - margin - 9 },
  };
  // A phone held upright has the height for the goal as a ring, with the price beside it.
  const banner = {
    panel: { ...above.panel, height: text * 8.5 },
    area: { ...above.area, y: text * 8, height: height - text * 8 - 4 },
  };
  const isTall = height - text * 8 > width * 0.85 && players <= 8;
  const plans = width > height * 1.35 ? [beside, above] : isTall ? [banner, above] : [above];
  const { panel, ring } = fit(plans, players, theme.small);

  const { centre, across, down, lane } = ring;
  /** @param {Point} place */
  const outside = ({ x, y }) =>
    Math.hypot((x - centre.x) / (across + lane / 2 + 14), (y - centre.y) / (down + lane / 2 + 16)) > 1;
  return { ...ring, players, panel, text, margin, outside, plants: sow(frame, 10, outside) };
}

/** @param {Layout} layout @param {number} seat @returns {Box} */
export function spotOf({ seatAt, size, plain }, seat) {
  return boxAround(seatAt(seat), plain ? size : size * BREADTH * 1.1, plain ? size : size * 1.04);
}

/** Children if they fit, else numbered rounds, else dots.
 * @param {{panel: Box, area: Box}[]} plans @param {number} players @param {number} small */
function fit(plans, players, small) {
  // The shirt must hold the number.
  const child = small * (players > 9 ? 2.85 : 2.35);
  const tries = [
    ...plans.map((plan) => ({
      plan,
      plain: false,
      least: child,
      most: Math.max(child, plan.area.height / 5.4),
    })),
    ...plans.map((plan) => ({ plan, plain: true, least: small * 1.4, most: small * 2.2 })),
    { plan: plans[plans.length - 1], plain: true, least: 4, most: small * 1.4 },
  ];
  for (const { plan, plain, least, most } of tries) {
    for (const stretch of least > small ? [1.15, 1.5, 2.2] : [2.2]) {
      /** @param {number} size */
      const ringOf = (size) => ringIn(plan.area, stretch, players, size, plain, small);
      const size = largest(least, most, (size) => ringOf(size).clear);
      if (size) return { panel: plan.panel, ring: ringOf(size) };
    }
  }
  return { panel: plans[0].panel, ring: ringIn(plans[0].area, 2.2, players, 4, true, small) };
}

/** @param {Box} area @param {number} stretch The most that the circle may be wider than it is tall.
 * @param {number} players @param {number} size Of a player. @param {boolean} plain @param {number} small */
function ringIn(area, stretch, players, size, plain, small) {
  const lane = plain ? Math.max(size * 0.8, small * 1.1) : size * 0.56;
  // The runner, on their feet, reaches past the track.
  const rim = plain ? Math.max(size, small * 1.4) / 2 : size * (0.52 + LEGS / 200);
  const centre = { x: area.x + area.width / 2, y: area.y + area.height / 2 };
  const widest = area.width / 2 - (plain ? rim : size * 0.7);
  const down = Math.min(area.height / 2 - rim, widest * stretch);
  const across = Math.min(widest, down * stretch);
  const gap = plain ? rim + size / 2 : size * 0.84;
  const inner = { across: across - gap, down: down - (plain ? gap : size * 0.98) };
  const angleOf = evenly(inner.across, inner.down, players);
  /** @param {number} across @param {number} down @returns {(seat: number) => Point} Takes fractions and laps. */
  const round = (across, down) => (seat) => ({
    x: centre.x + across * Math.sin(angleOf(seat)),
    y: centre.y - down * Math.cos(angleOf(seat)),
  });
  const seatAt = round(inner.across, inner.down);
  const seats = upTo(players).map(seatAt);
  const clear = plain
    ? seats.every((seat, index) => apart(seat, seatAt(index + 1)) > size + 1) &&
      inner.down > size / 2 + small * 0.7
    : keepClear(seats, size * BREADTH, size * 0.98) && inner.down > size * 0.5 + small * 1.1;
  // Rounds too small for their numbers have a ring of labels inside them.
  const dotted = plain && size < small * 1.35;
  const band = size / 2 + (dotted ? small * 1.4 : 0);
  const middle = { across: inner.across - (plain ? band : (size * BREADTH) / 2), down: inner.down - band };

  // Near the top a runner waits a step from their mark, or they would seem to stand on someone's head.
  const step = plain ? 0 : (size * 0.62 * players) / (Math.PI * (across + down));
  /** @param {number} seat @returns {number} In seats. */
  const waitAt = (seat) => {
    const share = (seat % players) / players;
    return seat + step * (share === 0 ? -1 : share < 0.2 ? 0.4 : share > 0.8 ? -0.5 : 0);
  };
  const trackAt = round(across, down);
  return { centre, across, down, lane, size, plain, dotted, seatAt, trackAt, waitAt, step, middle, clear };
}

/** The angle of each seat, so that seats on an oval are equally far apart.
 * @param {number} across @param {number} down @param {number} players @returns {(seat: number) => number} */
function evenly(across, down, players) {
  let length = 0;
  const lengths = upTo(STEPS).map((step) => {
    const angle = ((step + 0.5) * TURN) / STEPS;
    length += Math.hypot(across * Math.cos(angle), down * Math.sin(angle));
    return length;
  });
  return (seat) => {
    const wanted = (((seat + players) % players) / players) * length;
    const step = lengths.findIndex((reached) => reached >= wanted);
    const before = lengths[step - 1] ?? 0;
    return ((step + (wanted - before) / (lengths[step] - before)) * TURN) / STEPS;
  };
}
