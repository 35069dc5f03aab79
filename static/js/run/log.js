// All that has arrived of one search. It only ever grows; moment.js reads it as it stood at any step.

import { Column } from "./column.js";

// What became of a move's child, and which end a state was found from, as in solver/search/expansion.py.
export const [NEW, SEEN, CHEAPER, MEETS] = [0, 1, 2, 3];
export const [FORWARD, BACKWARD] = [0, 1];

/**
 * Step 0 of a search.
 * @typedef {object} Plan
 * @property {string} algorithm
 * @property {string} title
 * @property {string} source The generator's Python.
 * @property {string[]} roots The start, then any goals that it searches back from.
 * @property {number} estimate Of the start.
 * @property {string[]} moves Made before the search begins.
 * @property {string[]} trail The last few states of those moves, ending with the start.
 * @property {number} cost Of those moves.
 * @property {boolean} midway Whether they are a player's, and not just the fixed opening.
 */

/**
 * @typedef {object} Ending
 * @property {"solved" | "unsolvable" | "limit"} status
 * @property {number | null} cost
 * @property {number} moves
 * @property {string} text
 */

/**
 * @typedef {object} Batch
 * @property {number} expansions
 * @property {number} edges
 * @property {ArrayBuffer} columns
 * @property {string} states
 * @property {number[]} goals Which of the new states are goals.
 * @property {[string, number, number][]} labels
 * @property {Ending} [ending]
 */

export class Log {
  /** @type {Ending | undefined} */
  ending;
  largestQueue = 0;

  // For each state, numbered as it was found.
  /** @type {string[]} */
  states = [];
  /** @type {Set<number>} */
  goals = new Set();
  side = new Column();
  layer = new Column();
  order = new Column();
  estimate = new Column();
  /** The step that expanded it, or 0. */
  expandedAt = new Column();
  latestWay = new Column();
  /** The size of the largest layer, and the state with the longest spelling, when it was found. */
  tallest = new Column();
  longest = new Column();

  /** For each way into a state: the first, and each cheaper one. */
  ways = { edge: new Column(), parent: new Column(), cost: new Column(), earlier: new Column() };

  // For each step, from 0: its state, and how many edges and states there were after it.
  expanded = new Column();
  edgesAfter = new Column();
  foundAfter = new Column();

  // For each edge.
  child = new Column();
  label = new Column();
  /** @type {[move: string, cost: number, verdict: number][]} */
  labels = [];

  /** @type {number[][][]} The states of each side, by layer, in order of arrival. */
  layers = [[], []];
  /** @type {number[]} The steps after which the search went deeper than ever before. */
  layerEnds = [];
  #deepest = [-1, -1];

  /** @param {Plan} plan */
  constructor(plan) {
    this.plan = plan;
    // The fixed opening counts in every route; a player's own moves do not.
    this.openingCost = plan.midway ? 0 : plan.cost;
    this.openingMoves = plan.midway ? 0 : plan.moves.length;
    for (const [id, root] of plan.roots.entries()) {
      this.#addState(root, id ? BACKWARD : FORWARD, 0, plan.estimate);
      this.#addWay(id, -1, -1, id ? 0 : this.openingCost);
    }
    this.#addStep(-1, 0);
  }

  get steps() {
    return this.expanded.length - 1;
  }

  /** How many moves a step tried. @param {number} step */
  degree(step) {
    return step ? this.edgesAfter.at(step) - this.edgesAfter.at(step - 1) : 0;
  }

  /** @param {number} index */
  edge(index) {
    const [move, cost, verdict] = this.labels[this.label.at(index)];
    return { index, move, cost, verdict, child: this.child.at(index) };
  }

  /** @param {Batch} batch */
  add({ expansions, edges, columns, states, goals, labels, ending }) {
    const numbers = new Int32Array(columns);
    const degrees = numbers.subarray(expansions);
    const children = degrees.subarray(expansions);
    const estimates = children.subarray(2 * edges);
    const spellings = states.split("\n");
    let edge = this.child.length;
    let fresh = 0;
    this.child.append(children.subarray(0, edges));
    this.label.append(children.subarray(edges, 2 * edges));
    for (const id of goals) this.goals.add(id);
    for (const label of labels) this.labels.push(label);

    for (let index = 0; index < expansions; index++) {
      const parent = numbers[index];
      const side = this.side.at(parent);
      const layer = this.layer.at(parent);
      const paid = this.ways.cost.at(this.latestWay.at(parent));
      for (const end = edge + degrees[index]; edge < end; edge++) {
        const label = this.labels[this.label.at(edge)];
        const verdict = label[2];
        if (verdict === NEW) this.#addState(spellings[fresh], side, layer + 1, estimates[fresh++] ?? 0);
        if (verdict === NEW || verdict === CHEAPER)
          this.#addWay(this.child.at(edge), edge, parent, paid + label[1]);
      }
      if (layer > this.#deepest[side]) {
        this.#deepest[side] = layer;
        this.layerEnds.push(this.steps);
      }
      this.expandedAt.values[parent] = this.expanded.length;
      this.#addStep(parent, edge);
    }
    this.ending = ending;
  }

  /** @param {string} spelled @param {number} side @param {number} layer @param {number} estimate */
  #addState(spelled, side, layer, estimate) {
    const id = this.states.push(spelled) - 1;
    this.layers[side][layer] ??= [];
    const size = this.layers[side][layer].push(id);
    const longest = id && this.longest.at(id - 1);
    this.side.push(side);
    this.layer.push(layer);
    this.order.push(size - 1);
    this.estimate.push(estimate);
    this.expandedAt.push(0);
    this.latestWay.push(-1);
    this.tallest.push(Math.max(size, id && this.tallest.at(id - 1)));
    this.longest.push(spelled.length > this.states[longest].length ? id : longest);
  }

  /** @param {number} id @param {number} edge @param {number} parent @param {number} cost */
  #addWay(id, edge, parent, cost) {
    this.ways.edge.push(edge);
    this.ways.parent.push(parent);
    this.ways.cost.push(cost);
    this.latestWay.values[id] = this.ways.earlier.push(this.latestWay.at(id));
  }

  /** @param {number} state @param {number} edges */
  #addStep(state, edges) {
    this.expanded.push(state);
    this.edgesAfter.push(edges);
    this.foundAfter.push(this.states.length);
    this.largestQueue = Math.max(this.largestQueue, this.states.length - this.steps);
  }
}
