// What just happened and why, in the puzzle's own words.

import { BACKWARD, CHEAPER, MEETS, NEW, SEEN } from "../run/log.js";
import { paragraph, t } from "../text.js";

/**
 * @import { Painter } from "../boards/types.js"
 * @import { Log } from "../run/log.js"
 * @import { Moment } from "../run/moment.js"
 * @typedef {ReturnType<Log["edge"]>} Edge
 */

/** @param {Moment} moment @param {Painter} painter */
export function captionOf(moment, painter) {
  const { log, ending, current, lastTried } = moment;
  if (ending) {
    const proved = log.plan.midway ? t("From this position: {ending}", { ending: ending.text }) : ending.text;
    return paragraph(arrival(moment, painter), proved);
  }
  if (!moment.step)
    return paragraph(log.openingMoves && t("The fixed opening has been played."), beginning(moment, painter));
  if (lastTried) return tellEdge(moment, current, lastTried, painter);
  const result = moment.tried === 0 ? t("Now try its moves, one by one.") : tally(moment);
  return paragraph(taking(moment, painter), result);
}

/** What stopped a search that found a route. @param {Moment} moment @param {Painter} painter */
function arrival({ log, meeting, route }, painter) {
  if (meeting)
    return t("The two sides meet at {state}.", { state: painter.nameState(log.states[meeting.child]) });
  return route.length && t("The search has reached the goal.");
}

/** Why a goal that has been found does not yet end the search. @param {Moment} moment @param {Edge[]} edges */
function goalNote({ log }, edges) {
  const found = edges.some(({ child, verdict }) => verdict === NEW && log.goals.has(child));
  return found && t("A goal is found, but it must wait its turn.");
}

/** @param {Moment} moment @param {Painter} painter */
function beginning({ log }, painter) {
  const state = painter.nameState(log.states[0]);
  switch (log.plan.algorithm) {
    case "dfs":
      return t("The stack holds only the start: {state}. Press Step to take it off.", { state });
    case "bidirectional":
      return log.plan.roots.length > 2
        ? t(
            "One queue begins at the start, {state}; the other, at each way of ending on the goal. Press Step.",
            { state },
          )
        : t("One queue begins at the start, {state}, and the other at the goal. Press Step.", { state });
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
  if (!edges.length) return tellDeadEnd(moment, moment.current);
  const [fresh, seen, cheaper] = [NEW, SEEN, CHEAPER].map(
    (kind) => edges.filter(({ verdict }) => verdict === kind).length,
  );
  return paragraph(
    fresh && t("New states: {n}.", { n: fresh }),
    cheaper && t("Cheaper ways in: {n}.", { n: cheaper }),
    seen && t("Skipped, as seen before: {n}.", { n: seen }),
    goalNote(moment, edges),
  );
}

/** @param {Moment} moment @param {number} id */
export function tellDeadEnd({ log }, id) {
  return log.side.at(id) === BACKWARD
    ? t("No move leads into it, so there is nothing further back.")
    : t("It is a dead end: there is no move to try.");
}

/** A move, where it leads, and what became of it.
 * @param {Moment} moment @param {number} from @param {Edge} edge @param {Painter} painter */
export function tellEdge(moment, from, edge, painter) {
  const { log } = moment;
  if (log.plan.algorithm !== "forgetful" || edge.verdict !== SEEN) {
    return paragraph(
      tellMove(moment, from, edge, painter),
      tellVerdict(moment, from, edge),
      goalNote(moment, [edge]),
    );
  }
  // The log holds the look-alike, and not the state that was thrown away.
  return t("{move}. Skipped: without the last road, the result looks like {state}, seen at step {step}.", {
    move: painter.nameMove(log.states[from], edge.move),
    state: painter.nameState(log.states[edge.child]),
    step: moment.sighting(edge.child).step,
  });
}

/** A move and where it leads. @param {Moment} moment @param {number} from @param {Edge} edge @param {Painter} painter */
function tellMove({ log }, from, edge, painter) {
  const state = painter.nameState(log.states[edge.child]);
  if (log.side.at(from) === BACKWARD) return t("One move back is {state}.", { state });
  const move = painter.nameMove(log.states[from], edge.move);
  // Where a move has no label, it is its own result: the next word.
  return painter.labelMove(edge.move)
    ? t("{move}: that gives {state}.", { move, state })
    : t("{move}.", { move });
}

/** What became of a move's child, and why. @param {Moment} moment @param {number} from @param {Edge} edge */
function tellVerdict(moment, from, edge) {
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
      return step ? t("Skipped: already seen at step {step}.", costs) : t("Skipped: the search began there.");
  }
}
