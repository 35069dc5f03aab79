// One moment of a search, cell by cell.

import { BACKWARD } from "../../run/log.js";
import { roughen } from "./rough-flood.js";

/** @import { Log } from "../../run/log.js" */
/** @import { Moment } from "../../run/moment.js" */
/** @import { Plot } from "./plot.js" */

export const [DRY, WAITING, DONE, DONE_BACKWARD] = [0, 1, 2, 3];

/**
 * @typedef {object} Flood
 * @property {ArrayLike<number>} marks For each cell, DRY and so on. The next three hold only where it is not.
 * @property {ArrayLike<number>} g
 * @property {ArrayLike<number>} [h] If the search uses one.
 * @property {boolean} [ignoresCost] Whether it goes by h alone.
 * @property {ArrayLike<number>} parents -1 for a root.
 * @property {number} deepest The greatest g.
 * @property {number[]} path To the cell in hand, or else the route that was found.
 * @property {boolean} found
 * @property {boolean} [rough] Whether g is only a depth of colour, and there are no parents.
 * @property {() => unknown} [toJSON]
 */

/** A room's followers are sent every figure of a grid with no more cells than this. */
const SENT = 400;

/** Kept from one moment to the next, since a million cells are slow to make afresh.
 * @type {WeakMap<Log, ReturnType<typeof tablesFor>>} */
const kept = new WeakMap();

/** @param {number} size */
const tablesFor = (size) => ({
  /** @type {number[]} For each node. */
  cellOf: [],
  marks: new Uint8Array(size),
  g: new Float64Array(size),
  h: new Float64Array(size),
  parents: new Int32Array(size),
});

/** It is good until the next is made from the same log. @param {Moment} moment @param {Plot} plot
 * @returns {Flood} */
export function floodOf(moment, plot) {
  const { log, round, found, route, current } = moment;
  const tables = kept.get(log) ?? tablesFor(plot.cells.length);
  kept.set(log, tables);
  const { cellOf, marks, g, h, parents } = tables;
  while (cellOf.length < found) cellOf.push(plot.read(log.states[cellOf.length]));

  let deepest = 0;
  marks.fill(DRY);
  for (let id = round.first; id < found; id++) {
    const [cell, status, cost] = [cellOf[id], moment.status(id), moment.cost(id)];
    // Of several ways to one cell, the cheapest that the search still holds is shown.
    if (status === "dropped" || status === "forgotten" || (marks[cell] && g[cell] <= cost)) continue;
    marks[cell] = status === "waiting" ? WAITING : log.side.at(id) === BACKWARD ? DONE_BACKWARD : DONE;
    g[cell] = cost;
    h[cell] = log.estimate(id);
    parents[cell] = cellOf[moment.parent(id)] ?? -1;
    deepest = Math.max(deepest, cost);
  }
  const path = (route.length ? route : moment.pathTo(current)).map((id) => cellOf[id]);
  // With several goals a cell is many states, so no one g, h or parent is the cell's own.
  const rough = plot.goals.length > 1;
  if (rough) parents.fill(-1);
  const flood = {
    marks,
    g,
    h: log.figures.estimate && h,
    ignoresCost: log.plan.ignoresCost,
    parents,
    deepest,
    path,
    found: route.length > 0,
    rough,
  };
  /** @param {Iterable<number>} numbers */
  const brief = (numbers) => Array.from(numbers, (number) => Math.round(number * 10) / 10);
  const toJSON = () =>
    marks.length > SENT
      ? roughen(flood, plot)
      : { ...flood, marks: brief(marks), g: brief(g), h: flood.h && brief(h), parents: brief(parents) };
  return { ...flood, toJSON };
}
