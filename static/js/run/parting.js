// Two searches of one problem, step for step: where they first part, and what each made of the other's choice.

import { makesNode } from "./log.js";
import { Moment } from "./moment.js";

/** @import { Log } from "./log.js" */

/** The edge of the other search that answers to a node of this one. Until they part, they have expanded the same
 * nodes at the same steps, so it has the same place. A root has none, nor has a move that was never tried.
 * @param {Log} log @param {number} id @param {Log} other */
function twinEdge(log, id, other) {
  const parent = log.parent.at(id);
  if (parent < 0) return undefined;
  const step = log.expandedAt.at(parent);
  const place = log.edgeInto.at(id) - log.edgesAfter.at(step - 1);
  return place < other.degree(step) ? other.edge(other.edgesAfter.at(step - 1) + place) : undefined;
}

/** Whether the other search, having agreed so far, takes this very entry at this step.
 * @param {Log} other @param {number} step @param {Log} log @param {number} id */
export function takesToo(other, step, log, id) {
  if (step > other.steps) return false;
  const taken = other.expanded.at(step);
  return log.parent.at(id) < 0
    ? other.parent.at(taken) < 0
    : twinEdge(log, id, other)?.index === other.edgeInto.at(taken);
}

/** For how many steps they take the same entries, as far as both have arrived.
 * @param {Log} a @param {Log} b @param {number} known So many are known to agree. */
export function stepsAgreed(a, b, known = 0) {
  let steps = known;
  while (steps < a.steps && takesToo(b, steps + 1, a, a.expanded.at(steps + 1))) steps++;
  return steps;
}

/** What the other search had made of the entry that this one takes at the step where they part.
 * @param {Log} log @param {number} step @param {Log} other */
export function fateIn(log, step, other) {
  const id = log.expanded.at(step);
  const edge = twinEdge(log, id, other);
  if (!edge) return undefined;
  const moment = new Moment(other, { step, tried: 0 });
  const from = other.expanded.at(log.expandedAt.at(log.parent.at(id)));
  return { moment, from, edge, waits: makesNode(edge.verdict) && moment.isWaiting(edge.child) };
}
