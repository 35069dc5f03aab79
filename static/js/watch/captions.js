// What just happened and why, in the puzzle's own words.

import { paragraph, t, tn } from "../text.js";
import { BACKWARD, CHEAPER, MEETS, NEW, SEEN } from "./log.js";

/**
 * @import { Painter } from "../boards/types.js"
 * @import { Log } from "./log.js"
 * @import { Moment } from "./moment.js"
 * @typedef {ReturnType<Log["edge"]>} Edge
 */

/** @param {Moment} moment @param {Painter} painter */
export function captionOf(moment, painter) {
  const { log, ending, current, lastTried } = moment;
  if (ending)
    return log.plan.midway ? t("From this position: {ending}", { ending: ending.text }) : ending.text;
  if (!moment.step) return beginning(moment, painter);
  if (lastTried)
    return paragraph(tellMove(moment, current, lastTried, painter), tellVerdict(moment, current, lastTried));
  const result = moment.tried === 0 ? t("Now try its moves, one by one.") : tally(moment);
  return paragraph(taking(moment, painter), result);
}

/** @param {Moment} moment @param {Painter} painter */
function beginning({ log }, painter) {
  const state = painter.nameState(log.states[0]);
  switch (log.plan.algorithm) {
    case "dfs":
      return t("The stack holds only the start: {state}. Press Step to take it off.", { state });
    case "bidirectional":
      return t("One queue begins at the start, {state}, and the other at the goal. Press Step.", { state });
    case "forgetful":
      return t("This is the classic mistake: the seen set leaves out part of each state. Press Step.");
    default:
      return t("The queue holds only the start: {state}. Press Step to take it out.", { state });
  }
}

/** Which state was taken, and why that one. @param {Moment} moment @param {Painter} painter */
function taking(moment, painter) {
  const { log, current } = moment;
  const values = {
    state: painter.nameState(log.states[current]),
    g: moment.cost(current),
    h: log.estimate.at(current),
  };
  switch (log.plan.algorithm) {
    case "dfs":
      return t("Off the top of the stack: {state}.", values);
    case "dijkstra":
      return t("Cheapest in the queue, at g = {g}: {state}.", values);
    case "astar":
      return t("Least g + h in the queue, at {g} + {h}: {state}.", values);
    case "bidirectional":
      return log.side.at(current) === BACKWARD
        ? t("From the goal's queue, working backward: {state}.", values)
        : t("From the start's queue: {state}.", values);
    default:
      return t("From the front of the queue: {state}.", values);
  }
}

/** @param {Moment} moment */
function tally(moment) {
  const edges = moment.edgesOf(moment.current);
  if (!edges.length) return t("It is a dead end: there is no move to try.");
  const [fresh, seen, cheaper] = [NEW, SEEN, CHEAPER].map(
    (kind) => edges.filter(({ verdict }) => verdict === kind).length,
  );
  return paragraph(
    fresh && tn("{n} move finds a new state.", "{n} moves find new states.", fresh),
    cheaper && tn("{n} move finds a cheaper way in.", "{n} moves find cheaper ways in.", cheaper),
    seen && tn("{n} move is skipped: seen before.", "{n} moves are skipped: seen before.", seen),
  );
}

/** A move and where it leads. @param {Moment} moment @param {number} from @param {Edge} edge @param {Painter} painter */
export function tellMove({ log }, from, edge, painter) {
  const state = painter.nameState(log.states[edge.child]);
  if (log.side.at(from) === BACKWARD) return t("One move back is {state}.", { state });
  const move = painter.nameMove(log.states[from], edge.move);
  // Where a move has no label, it is its own result: the next word.
  return painter.labelMove(edge.move)
    ? t("{move}: that gives {state}.", { move, state })
    : t("{move}.", { move });
}

/** What became of a move's child, and why. @param {Moment} moment @param {number} from @param {Edge} edge */
export function tellVerdict(moment, from, edge) {
  const { algorithm } = moment.log.plan;
  const { step } = moment.sighting(edge.child);
  const costs = { step, now: moment.cost(from) + edge.cost, before: moment.cost(edge.child, edge.index) };
  switch (edge.verdict) {
    case MEETS:
      return t("The other side has been there: the two searches meet.");
    case CHEAPER:
      return t("A cheaper way in: {now} instead of {before}.", costs);
    case NEW:
      if (moment.byPriority) return t("New, so it joins the queue with g = {now}.", costs);
      return algorithm === "dfs"
        ? t("New, so it goes on top of the stack.")
        : t("New, so it joins the back of the queue.");
    default:
      if (moment.byPriority) return t("Skipped: {now} does not beat the {before} already known.", costs);
      if (algorithm === "forgetful") return t("Skipped: it looks like a state seen at step {step}.", costs);
      return step ? t("Skipped: already seen at step {step}.", costs) : t("Skipped: the search began there.");
  }
}
