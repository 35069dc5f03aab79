// All that has arrived of one search. It only ever grows; moment.js reads it as it stood at any step.
//
// It holds facts, and knows no algorithm. Each time that a state is queued makes a node, so a state can have
// many; a node is taken or dropped at most once. An `id` is a node's number.

import { Column } from "./column.js";

// What became of a move's child, and which end a node was found from, as in solver/search/facts.py.
export const [NEW, SEEN, CHEAPER, MEETS, CUT, GOAL] = [0, 1, 2, 3, 4, 5];
export const [FORWARD, BACKWARD] = [0, 1];

/** @param {number} verdict */
export const makesNode = (verdict) => verdict !== SEEN && verdict !== MEETS;

/** @import { Batch, Ending, Figure, Plan } from "./types.js" */

/**
 * One go at the search. Only a deepening search has more than one.
 * @typedef {object} Round
 * @property {number} step The first at which it shows.
 * @property {number} first Its root.
 * @property {number | null} bound
 * @property {number[][][]} layers The nodes of each side, by layer, in order of arrival.
 * @property {number[]} taller For each size that its largest layer has had, the node that made it so.
 */

export class Log {
  /** @type {Ending | undefined} */
  ending;
  largestQueue = 0;
  /** @type {Round[]} */
  rounds = [];

  // For each node.
  /** @type {string[]} Its state, spelled. */
  states = [];
  /** Its state's number: states are numbered as they are found. */
  stateOf = new Column();
  side = new Column(Uint8Array);
  layer = new Column();
  order = new Column();
  parent = new Column();
  edgeInto = new Column();
  /** The node of the same state that came before it in this round, or -1. */
  earlier = new Column();
  cost = new Column(Float64Array);
  /** The step that took it, or 0. */
  expandedAt = new Column();
  /** The time at which it left the frontier untaken, or 0. Time is steps begun plus moves tried. */
  droppedAt = new Column();
  /** @type {Partial<Record<Figure, Column>>} Those that this search has. */
  figures = {};

  // For each step, from 0: its node, and how many edges and nodes there were after it.
  expanded = new Column();
  edgesAfter = new Column();
  foundAfter = new Column();

  // For each edge: the node that it made, or else the one that it ran into.
  child = new Column();
  label = new Column();
  /** @type {[move: string, cost: number, verdict: number][]} */
  labels = [];

  // What is rare is listed, in the order that it happened.
  /** The nodes that are not their state's first in this round. */
  repeats = new Column();
  /** The nodes that left the frontier untaken. */
  dropped = new Column();
  /** The steps whose node was not expanded. */
  halts = new Column();
  /** The nodes whose spelling was longer than any before. @type {number[]} */
  longer = [];
  /** The steps after which the search went deeper than ever before, or began a new round. @type {number[]} */
  layerEnds = [];

  /** @type {Set<number>} */
  #goals = new Set();
  /** For each state, the node last made or taken. */
  #latest = new Column();
  #deepest = [-1, -1];

  /** @param {Plan} plan */
  constructor(plan) {
    this.plan = plan;
    // The fixed opening counts in every route; a player's own moves do not.
    this.openingCost = plan.midway ? 0 : plan.cost;
    this.openingMoves = plan.midway ? 0 : plan.moves.length;
    const { states, goals, figures, bound } = plan.beginning;
    for (const [name, values] of Object.entries(figures)) {
      const column = new Column(Float64Array);
      column.append(values);
      this.figures[/** @type {Figure} */ (name)] = column;
    }
    this.#goals = new Set(goals);
    this.#beginRound(0, bound);
    for (const [state, spelled] of states.entries())
      this.#addNode(state, spelled, -1, -1, state ? 0 : this.openingCost, state ? BACKWARD : FORWARD);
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

  /** @param {number} id */
  isGoal(id) {
    return this.#goals.has(this.stateOf.at(id));
  }

  /** h, or 0 in a search that has no use for it. @param {number} id */
  estimate(id) {
    return this.figures.estimate?.at(id) ?? 0;
  }

  /** @param {Batch} batch */
  add({ steps, edges, labelBytes, columns, states, goals, labels, drops, rounds, ending }) {
    /** @type {string[]} */
    const fresh = JSON.parse(states);
    const labelsAt = columns.byteLength - labelBytes * edges;
    const whole = new Int32Array(columns, labelsAt - 4 * (2 * steps + edges), 2 * steps + edges);
    const [degrees, children] = [whole.subarray(steps), whole.subarray(2 * steps)];
    this.#addFigures(new Float64Array(columns, 0, whole.byteOffset / 8));
    this.label.append(new (labelBytes === 1 ? Uint8Array : Int32Array)(columns, labelsAt));
    for (const state of goals) this.#goals.add(state);
    for (const label of labels) this.labels.push(label);
    const [known, firstEdge] = [this.#latest.length, this.child.length];
    let [edge, drop, round] = [firstEdge, 0, 0];
    /** @param {number} step */
    const dropBefore = (step) => {
      while (drops[drop]?.[0] === step) this.#drop(drops[drop++][1], step + edge);
    };

    for (let index = 0; index < steps; index++) {
      const [parent, step] = [whole[index], this.expanded.length];
      dropBefore(step);
      if (rounds[round]?.[0] === step) {
        this.layerEnds.push(step - 1);
        this.#beginRound(step, rounds[round++][1]);
        this.#addNode(0, this.states[0], -1, -1, this.openingCost, FORWARD);
      }
      this.#take(parent, step);
      if (degrees[index] < 0) this.halts.push(step);
      const [side, paid] = [this.side.at(parent), this.cost.at(parent)];
      for (const end = edge + degrees[index]; edge < end; edge++) {
        const number = children[edge - firstEdge];
        const label = this.labels[this.label.at(edge)];
        const verdict = label[2];
        if (!makesNode(verdict)) {
          this.child.push(number);
          continue;
        }
        const before = number < this.#latest.length ? this.#latest.at(number) : -1;
        const spelled = before < 0 ? fresh[number - known] : this.states[before];
        const id = this.#addNode(number, spelled, parent, edge, paid + label[1], side);
        this.child.push(id);
        if (verdict === CHEAPER && !this.expandedAt.at(before)) this.#drop(before, step + edge + 1);
        if (verdict === CUT || verdict === GOAL) this.#drop(id, step + edge + 1);
      }
      this.#addStep(parent, edge);
    }
    dropBefore(this.expanded.length);
    this.ending = ending;
  }

  /** @param {Float64Array} numbers One run for each figure. */
  #addFigures(numbers) {
    const columns = Object.values(this.figures);
    const length = numbers.length / columns.length;
    for (const [index, column] of columns.entries())
      column.append(numbers.subarray(index * length, (index + 1) * length));
  }

  /** @param {number} step @param {number | null} bound */
  #beginRound(step, bound) {
    this.rounds.push({ step, first: this.states.length, bound, layers: [[], []], taller: [] });
  }

  /** @param {number} state @param {string} spelled @param {number} parent @param {number} edge
   * @param {number} cost @param {number} side */
  #addNode(state, spelled, parent, edge, cost, side) {
    const id = this.states.push(spelled) - 1;
    const { layers, taller, first } = this.rounds[this.rounds.length - 1];
    const layer = parent < 0 ? 0 : this.layer.at(parent) + 1;
    layers[side][layer] ??= [];
    const size = layers[side][layer].push(id);
    if (size > taller.length) taller.push(id);
    if (!id || spelled.length > this.states[this.longer[this.longer.length - 1]].length) this.longer.push(id);

    if (state === this.#latest.length) this.#latest.push(-1);
    const earlier = this.#latest.at(state) >= first ? this.#latest.at(state) : -1;
    if (earlier >= 0) this.repeats.push(id);
    this.#latest.values[state] = id;

    this.stateOf.push(state);
    this.side.push(side);
    this.layer.push(layer);
    this.order.push(size - 1);
    this.parent.push(parent);
    this.edgeInto.push(edge);
    this.earlier.push(earlier);
    this.cost.push(cost);
    this.expandedAt.push(0);
    this.droppedAt.push(0);
    return id;
  }

  /** @param {number} id @param {number} step */
  #take(id, step) {
    const [side, layer] = [this.side.at(id), this.layer.at(id)];
    this.expandedAt.values[id] = step;
    this.#latest.values[this.stateOf.at(id)] = id;
    if (layer > this.#deepest[side] && this.rounds[0].bound === null) {
      this.#deepest[side] = layer;
      this.layerEnds.push(step - 1);
    }
  }

  /** @param {number} id @param {number} time */
  #drop(id, time) {
    this.droppedAt.values[id] = time;
    this.dropped.push(id);
  }

  /** @param {number} id @param {number} edges */
  #addStep(id, edges) {
    this.expanded.push(id);
    this.edgesAfter.push(edges);
    this.foundAfter.push(this.states.length);
    this.largestQueue = Math.max(this.largestQueue, this.states.length - this.steps - this.dropped.length);
  }
}
