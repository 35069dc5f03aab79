// For a board that shows many states at once. A search may queue one state often, and one node must speak for it.

import { Column } from "../../run/column.js";
import { CHEAPER } from "../../run/log.js";

/** @import { Log } from "../../run/log.js" */
/** @import { Moment } from "../../run/moment.js" */

/** Whether a later node says more of a state than an earlier one does.
 * @param {Moment} moment @param {number} later @param {number} earlier */
function outranks(moment, later, earlier) {
  if (later === moment.current || earlier === moment.current) return later === moment.current;
  const isCheaper = moment.cost(later) < moment.cost(earlier);
  if (moment.isTaken(later)) return isCheaper || !moment.isTaken(earlier);
  // An entry for a state that has been taken counts only if it has reopened it.
  if (moment.isTaken(earlier)) return moment.edgeInto(later).verdict === CHEAPER;
  const { order } = moment.log.plan;
  return order === "least" ? isCheaper : order !== "oldest";
}

/**
 * @param {number} size How many places the board has for states.
 * @param {(state: string) => number} placeOf Or -1. It is asked once for each node of a search.
 * @returns {(moment: Moment) => Int32Array} For each place: the current node; or else its cheapest one that is
 *   done; or else the one that waits to be taken first; or else -1.
 */
export function standings(size, placeOf) {
  /** @type {WeakMap<Log, Column>} Each node's place. */
  const known = new WeakMap();
  return (moment) => {
    const { log } = moment;
    const places = known.get(log) ?? new Column();
    known.set(log, places);
    const nodes = new Int32Array(size).fill(-1);
    for (let id = places.length; id < moment.found; id++) places.push(placeOf(log.states[id]));
    for (let id = moment.round.first; id < moment.found; id++) {
      const place = places.at(id);
      const status = place < 0 ? "dropped" : moment.status(id);
      if (status === "dropped" || status === "forgotten") continue;
      if (nodes[place] < 0 || outranks(moment, id, nodes[place])) nodes[place] = id;
    }
    return nodes;
  };
}
