// For a class to vote on: which state leaves the queue next?

import { t } from "../text.js";
import { priority } from "./queue.js";

/**
 * @import { Painter } from "../boards/types.js"
 * @import { Moment } from "../run/moment.js"
 */

const MOST_OPTIONS = 6;

/** @param {Moment} moment After a whole step, in a log that holds the next. @param {Painter} painter */
export function nextOut(moment, painter) {
  const { log, step } = moment;
  const next = log.expanded.at(step + 1);
  /** @param {number} id */
  const labelOf = (id) =>
    [painter.nameState(log.states[id]), priority(moment, id).replaceAll(" ", "\u00a0")]
      .filter(Boolean)
      .join(" · ");
  const { front } = moment.queue(MOST_OPTIONS, log.side.at(next));
  const options = front
    .map((id) => ({ id: String(id), label: labelOf(id) }))
    .sort((a, b) => a.label.localeCompare(b.label)); // In the queue's order, the first would always be right.
  // A tie of priorities is broken only by a convention, so it is as right as the state that wins it.
  const rank = (/** @type {number} */ id) => moment.cost(id) + log.estimate.at(id);
  const tied = front.filter((id) => id === next || (moment.byPriority && rank(id) === rank(next)));
  return { prompt: t("Which state is expanded next?"), options, right: tied.map(String) };
}
