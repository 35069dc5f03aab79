// A search as it stood at one cursor. Everything on screen is read from here, so nothing later shows.

import { countWhile } from "./column.js";
import { BACKWARD, FORWARD, MEETS, NEW } from "./log.js";

/**
 * @import { Log } from "./log.js"
 * @import { Position } from "../boards/types.js"
 */

/**
 * @typedef {object} Cursor
 * @property {number} step How many expansions have begun.
 * @property {number} [tried] How many moves of the last one have been tried. Without it, all of them.
 */

/** @typedef {{id: number, move: string, position: Position}} Stop A state on a route, and the move into it. */

const TRAIL = 12;

export class Moment {
  /** @type {number[] | undefined} */
  #route;

  /** @param {Log} log @param {Cursor} cursor */
  constructor(log, cursor) {
    this.log = log;
    this.step = Math.min(cursor.step, log.steps);
    const degree = log.degree(this.step);
    const partial = cursor.tried !== undefined && this.step === cursor.step && this.step > 0;
    this.tried = partial ? Math.min(cursor.tried ?? 0, degree) : undefined;
    const untried = degree - (this.tried ?? degree);

    /** The state being expanded, or -1 at step 0. */
    this.current = log.expanded.at(this.step);
    this.edges = log.edgesAfter.at(this.step) - untried;
    this.found = log.foundAfter.at(this.step);
    for (let edge = this.edges; edge < this.edges + untried; edge++) {
      if (log.edge(edge).verdict === NEW) this.found--;
    }
    this.ending = this.step === log.steps && !untried ? log.ending : undefined;
  }

  get waiting() {
    return this.found - this.step;
  }

  /** The move just tried, when stepping move by move. */
  get lastTried() {
    return this.tried ? this.log.edge(this.edges - 1) : undefined;
  }

  /** @param {number} id @returns {"current" | "done" | "waiting"} */
  status(id) {
    const step = this.log.expandedAt.at(id);
    if (!step || step > this.step) return "waiting";
    return step === this.step ? "current" : "done";
  }

  /** The moves tried so far from a state. @param {number} id */
  edgesOf(id) {
    if (id < 0 || this.status(id) === "waiting") return [];
    const step = this.log.expandedAt.at(id);
    const first = this.log.edgesAfter.at(step - 1);
    const length = Math.min(this.log.edgesAfter.at(step), this.edges) - first;
    return Array.from({ length }, (_, index) => this.log.edge(first + index));
  }

  /** The best way into a state among the first `edges` edges. @param {number} id */
  way(id, edges = this.edges) {
    const { ways, latestWay } = this.log;
    let way = latestWay.at(id);
    while (ways.edge.at(way) >= edges && ways.earlier.at(way) >= 0) way = ways.earlier.at(way);
    return way;
  }

  /** @param {number} id @returns {number} -1 for a root. */
  parent(id) {
    return this.log.ways.parent.at(this.way(id));
  }

  /** g: the least that it is known to cost from its root. @param {number} id */
  cost(id, edges = this.edges) {
    return this.log.ways.cost.at(this.way(id, edges));
  }

  /** The move between a state and its parent. @param {number} id */
  move(id) {
    return this.log.edge(this.log.ways.edge.at(this.way(id))).move;
  }

  /** Who first saw a state, and when. @param {number} id */
  sighting(id) {
    const { ways, expandedAt, edgesAfter } = this.log;
    const way = this.way(id, 0);
    const by = ways.parent.at(way);
    const step = by < 0 ? 0 : expandedAt.at(by);
    return { by, step, tried: step ? ways.edge.at(way) - edgesAfter.at(step - 1) + 1 : undefined };
  }

  /** The states from a root to this one, or the last `most` of them. @param {number} id */
  pathTo(id, most = Number.POSITIVE_INFINITY) {
    const path = [];
    for (let at = id; at >= 0 && path.length < most; at = this.parent(at)) path.push(at);
    return path.reverse();
  }

  /** What a board needs to show a state. @param {number} id @returns {Position} */
  position(id) {
    const { states, side, plan, openingCost } = this.log;
    const path = this.pathTo(id, TRAIL);
    const trail = path.map((at) => states[at]);
    const state = states[id];
    if (side.at(id) === BACKWARD) return { state, trail, cost: this.cost(id), backward: true };
    return {
      state,
      trail: path[0] === 0 ? [...plan.trail.slice(0, -1), ...trail] : trail,
      cost: plan.cost + this.cost(id) - openingCost,
      solved: id === this.route.at(-1),
    };
  }

  /** How many layers a side has. @param {number} side */
  depth(side) {
    const layers = this.log.layers[side];
    return countWhile(layers.length, (layer) => layers[layer][0] < this.found);
  }

  /** How many states a layer has. @param {number} side @param {number} layer */
  size(side, layer) {
    const ids = this.log.layers[side][layer] ?? [];
    return countWhile(ids.length, (order) => ids[order] < this.found);
  }

  /** The edge at which the two sides touched, once they have. */
  get meeting() {
    const edge = this.edges ? this.log.edge(this.edges - 1) : undefined;
    return edge?.verdict === MEETS ? edge : undefined;
  }

  /** The states from the start to the goal, once the search has found them. */
  get route() {
    this.#route ??= this.#findRoute();
    return this.#route;
  }

  #findRoute() {
    if (this.ending?.status !== "solved") return [];
    if (!this.meeting) return this.pathTo(this.current);
    const ends = [this.current, this.meeting.child];
    const [ahead, behind] = this.log.side.at(this.current) === FORWARD ? ends : ends.reverse();
    return [...this.pathTo(ahead), ...this.pathTo(behind).reverse()];
  }

  /** The route as a board would play it. @returns {Stop[]} */
  stops() {
    const { side, states } = this.log;
    /** @type {Stop[]} */
    const stops = [];
    for (const id of this.route) {
      const before = stops.at(-1);
      if (!before || side.at(id) === FORWARD) {
        stops.push({ id, move: before ? this.move(id) : "", position: this.position(id) });
        continue;
      }
      // The backward half is played forward. Only puzzles whose moves all cost 1 have one.
      const move = side.at(before.id) === FORWARD ? (this.meeting?.move ?? "") : this.move(before.id);
      const { cost, trail } = before.position;
      const state = states[id];
      const solved = id === this.route.at(-1);
      stops.push({ id, move, position: { state, cost: cost + 1, trail: [...trail, state], solved } });
    }
    return stops;
  }

  /** The first few states waiting on one side, next out first, and how many wait there in all.
   * @param {number} most */
  queue(most, side = FORWARD) {
    const { log } = this;
    const ahead = this.#queueOrder();
    const step = this.step;
    const [sides, expandedAt] = [log.side.values, log.expandedAt.values];
    /** @type {number[]} */
    const front = [];
    const { algorithm } = log.plan;
    // One plain queue or stack is in the order of the log, so its front is found without reading the rest.
    const inOrder = !this.byPriority && algorithm !== "bidirectional";
    const newestFirst = algorithm === "dfs";
    let size = 0;
    for (let index = inOrder && !newestFirst ? step : 0; index < this.found; index++) {
      if (inOrder && size === most) return { front, size: this.waiting };
      const id = newestFirst ? this.found - 1 - index : index;
      if (sides[id] !== side || (expandedAt[id] && expandedAt[id] <= step)) continue;
      size++;
      if (front.length === most && !ahead(id, front[most - 1])) continue;
      front.splice(
        countWhile(front.length, (place) => !ahead(id, front[place])),
        0,
        id,
      );
      front.length = Math.min(front.length, most);
    }
    return { front, size };
  }

  /** Whether one state jumps ahead of another that was listed before it: as in best_first.py, or never.
   * @returns {(a: number, b: number) => boolean} */
  #queueOrder() {
    if (!this.byPriority) return () => false;
    const { ways, estimate } = this.log;
    return (a, b) => {
      const wayA = this.way(a);
      const wayB = this.way(b);
      const extra = ways.cost.at(wayA) - ways.cost.at(wayB);
      return (extra + estimate.at(a) - estimate.at(b) || -extra || wayA - wayB) < 0;
    };
  }

  get byPriority() {
    return ["dijkstra", "astar"].includes(this.log.plan.algorithm);
  }
}
