// The algorithm's own sentences, filled in from the log.

import { ordinal, t } from "../text.js";
import { BACKWARD } from "./log.js";

/**
 * @import { Painter } from "../boards/types.js"
 * @import { Moment } from "./moment.js"
 */

/** Nodes are numbered from 1 as they join. @param {Moment} moment @param {number} id */
export const arrival = ({ round }, id) => id - round.first + 1;

/** "joined 3rd". @param {Moment} moment @param {number} id */
export const tellArrival = (moment, id) => t("joined {place}", { place: ordinal(arrival(moment, id)) });

/** @typedef {Pick<Painter, "nameState" | "nameSubject">} Namer */

/** A phrase that begins a sentence takes a capital. A state that is its own name stays as it was typed.
 * @param {string} sentence @param {string} state @param {Namer} painter */
function nameIn(sentence, state, painter) {
  const name = painter.nameState(state);
  if (!sentence.startsWith("{state}") || name === state) return name;
  return painter.nameSubject?.(state) ?? name.replace(/^[a-z]/, (first) => first.toUpperCase());
}

/**
 * One of the sentences that solver/search/words.py lists, about a node; "" if this algorithm has no such one.
 * @param {Moment} moment @param {string} name @param {number} id @param {Namer} painter
 * @param {Record<string, string | number>} [more] Values that the node does not supply.
 */
export function tell(moment, name, id, painter, more) {
  const { log, round } = moment;
  const { words } = log.plan;
  const sentence = (log.side.at(id) === BACKWARD && words[`${name}_back`]) || words[name];
  if (!sentence) return "";
  const [g, h] = [moment.cost(id), log.estimate(id)];
  return t(sentence, {
    state: nameIn(sentence, log.states[id], painter),
    g,
    h,
    f: g + h,
    priority: log.figures.priority?.at(id) ?? 0,
    number: arrival(moment, id),
    layer: log.layer.at(id),
    step: moment.sighting(id).step,
    bound: round.bound ?? 0,
    ...more,
  });
}
