// For a class to vote on: which state leaves the queue next?

import { frontierOf } from "../run/frontier.js";
import { tell } from "../run/words.js";
import { t } from "../text.js";

/**
 * @import { Painter } from "../boards/types.js"
 * @import { Moment } from "../run/moment.js"
 */

const MOST_OPTIONS = 6;

/** @param {Moment} moment After a whole step, in a log that holds the next. @param {Painter} painter */
export function nextOut(moment, painter) {
  if (moment.endsRound) return null;
  const { log, step } = moment;
  const next = log.expanded.at(step + 1);
  const { front } = frontierOf(moment, MOST_OPTIONS, log.side.at(next));
  const ids = front.includes(next) ? front : [...front.slice(1), next]; // Those ahead of it may all be dropped.
  const options = ids
    .map((id) => {
      const state = log.states[id];
      const priority = tell(moment, "label", id, painter).replaceAll(" ", "\u00a0");
      const label = [painter.nameState(state), priority].filter(Boolean).join(" · ");
      return { id: String(id), label, state, priority };
    })
    .sort((a, b) => a.label.localeCompare(b.label)); // In the queue's order, the first would always be right.
  // A tie of priorities is broken only by a convention, so it is as right as the state that wins it.
  const rank = log.figures.priority;
  const tied = ids.filter(
    (id) => log.states[id] === log.states[next] || (rank && rank.at(id) === rank.at(next)),
  );
  return { prompt: t("Which state is expanded next?"), options, right: tied.map(String) };
}
