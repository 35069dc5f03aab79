// A burrow being drawn: holes on the spots of a lattice, and the tunnels between them.

import { layOutBurrow } from "../boards/rabbit/layout.js";

/** @import { Setup } from "../boards/rabbit.js" */

export const COLUMNS = 7;
export const ROWS = 5;
export const MOST_HOLES = 20;
export const SPOTS = [...Array(COLUMNS * ROWS).keys()];

/** Between spots, in the units of the `places` parameter. */
const PITCH = 100 / (COLUMNS - 1);

/** @param {number} spot */
export const placeOf = (spot) => ({ x: spot % COLUMNS, y: Math.floor(spot / COLUMNS) });

export class Sketch {
  /** @type {number[]} The spot of hole 1, of hole 2, and so on. */
  holes = [];
  /** @type {number[][]} Pairs of spots, so that they outlast a renumbering. */
  tunnels = [];
  /** How many holes of the burrow that it began from did not fit. */
  leftOut = 0;

  /** A burrow with each hole moved to the nearest free spot. Of a long row, as much as may be drawn.
   * @param {Setup} setup */
  static of({ holes, tunnels, places }) {
    const sketch = new Sketch();
    sketch.leftOut = Math.max(0, holes - MOST_HOLES);
    const kept = tunnels.filter((ends) => Math.max(...ends) <= MOST_HOLES);
    for (const [x, y] of onLattice(places ?? layOutBurrow(Math.min(holes, MOST_HOLES), kept), !places)) {
      /** @param {number} spot */
      const away = (spot) => Math.hypot(placeOf(spot).x - x, placeOf(spot).y - y);
      const free = SPOTS.filter((spot) => !sketch.numberAt(spot));
      sketch.holes.push(free.reduce((best, spot) => (away(spot) < away(best) - 0.05 ? spot : best)));
    }
    sketch.tunnels = kept.map((ends) => ends.map((hole) => sketch.holes[hole - 1]));
    return sketch;
  }

  copy() {
    return Object.assign(new Sketch(), this, { holes: [...this.holes], tunnels: [...this.tunnels] });
  }

  /** The number of the hole there, or 0. @param {number} spot */
  numberAt(spot) {
    return this.holes.indexOf(spot) + 1;
  }

  /** The numbers of the holes that its tunnels lead to. @param {number} spot */
  neighbours(spot) {
    const ends = this.tunnels.filter((ends) => ends.includes(spot)).flat();
    return this.holes
      .filter((other) => other !== spot && ends.includes(other))
      .map((other) => this.numberAt(other));
  }

  /** Digs a tunnel, or fills in the one that is there. @param {number} a @param {number} b */
  toggleTunnel(a, b) {
    const others = this.tunnels.filter((ends) => !(ends.includes(a) && ends.includes(b)));
    const digging = others.length === this.tunnels.length;
    this.tunnels = digging ? [...others, [a, b]] : others;
    return digging;
  }

  /** @param {number} spot */
  fillIn(spot) {
    this.holes = this.holes.filter((other) => other !== spot);
    this.tunnels = this.tunnels.filter((ends) => !ends.includes(spot));
  }

  parameters() {
    return {
      holes: String(this.holes.length),
      tunnels: this.tunnels.map((ends) => ends.map((spot) => this.numberAt(spot)).join("-")).join(","),
      places: this.holes
        .map(placeOf)
        .map(({ x, y }) => `${Math.round(x * PITCH)}x${Math.round(y * PITCH)}`)
        .join(","),
    };
  }
}

/** Places in units of spots: where they were drawn if that fits, or else centred and as large as fits.
 * @param {number[][]} places @param {boolean} movable */
function onLattice(places, movable) {
  const drawn = places.map((place) => place.map((along) => along / PITCH));
  if (!movable && drawn.every(([, y]) => Math.round(y) < ROWS)) return drawn;
  const axes = [COLUMNS - 1, ROWS - 1].map((room, axis) => {
    const along = places.map((place) => place[axis]);
    const least = Math.min(...along);
    return { room, least, span: Math.max(...along) - least };
  });
  const most = Math.min(...axes.map(({ room, span }) => room / span));
  // A grid stays even only if its columns are a whole number of spots apart.
  const [columns, rows] = [0, 1].map((axis) => new Set(places.map((place) => place[axis])).size);
  const step = axes[0].span / (columns - 1);
  const scale = (columns * rows === places.length && Math.floor(step * most + 0.01) / step) || most;
  return places.map((place) =>
    axes.map(
      ({ room, least, span }, axis) =>
        (place[axis] - least) * scale + Math.floor((room - span * scale) / 2 + 0.1),
    ),
  );
}
