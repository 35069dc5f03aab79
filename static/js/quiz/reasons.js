// The rule that the student follows, and why an answer breaks it.

import { BACKWARD, CHEAPER, FORWARD, MEETS, NEW } from "../run/log.js";
import { paragraph, t, tn } from "../text.js";
import { isKept } from "./questions.js";

/**
 * @import { Painter } from "../boards/types.js"
 * @import { Moment } from "../run/moment.js"
 * @import { Child, Question } from "./questions.js"
 */

/** States are numbered as they join. A cheaper way in joins afresh. @param {Moment} moment @param {number} id */
export const arrival = (moment, id) => moment.way(id) + 1;

/** @param {Question} question @param {Painter} painter @returns {[prompt: string, rule: string]} */
export function wordingOf({ kind, moment, id }, painter) {
  const { log } = moment;
  if (kind === "take") return [t("Which state is expanded next?"), takingRule(moment)];
  const state = painter.nameState(log.states[id]);
  if (moment.byPriority) {
    return [
      t("Which children of {state} are new or cheaper?", { state }),
      t("Cheaper means a lower g than the seen set has for it."),
    ];
  }
  if (log.plan.algorithm === "bidirectional") {
    return [
      log.side.at(id) === BACKWARD
        ? t("Which states before {state} are new to the goal's side?", { state })
        : t("Which children of {state} are new to the start's side?", { state }),
      t("If the other side has seen one, the two searches meet there."),
    ];
  }
  return [
    t("Which children of {state} are new?", { state }),
    log.plan.algorithm === "forgetful"
      ? t("This seen set forgets the last move: states that differ only in that count as one.")
      : t("Go in order. If two moves give the same state, only the first can be new."),
  ];
}

/** @param {Moment} moment */
function takingRule({ log, current }) {
  switch (log.plan.algorithm) {
    case "dfs":
      return t("A stack: last in, first out. States are numbered as they join.");
    case "dijkstra":
      return t("The least cost so far, g, goes first. On a tie, the state that joined first.");
    case "astar":
      return t("The least g + h goes first. On a tie, the greater g, then the first to join.");
    case "bidirectional": {
      if (current < 0)
        return t("The shorter queue (the start's, on a tie) does one whole layer, oldest first.");
      const layer = log.layer.at(current);
      return log.side.at(current) === FORWARD
        ? t(
            "Any left in the start's layer {layer} go first, then the shorter queue (the start's, on a tie). Oldest first.",
            { layer },
          )
        : t(
            "Any left in the goal's layer {layer} go first, then the shorter queue (the start's, on a tie). Oldest first.",
            { layer },
          );
    }
    default:
      return t("A queue: first in, first out. States are numbered as they join.");
  }
}

/**
 * Why a waiting state is not the next one. A tie is `fair`: it breaks only a convention, and costs no mark.
 * @param {Question} question @param {number} chosen @param {Painter} painter
 * @returns {{text: string, fair?: boolean}}
 */
export function whyNotTaken({ moment, id }, chosen, painter) {
  const { log } = moment;
  if (log.side.at(chosen) !== log.side.at(id)) return { text: whyOtherSide(moment, log.side.at(id)) };
  const [g, h] = [moment.cost(chosen), log.estimate.at(chosen)];
  const least = moment.cost(id) + log.estimate.at(id);
  const values = {
    state: painter.nameState(log.states[chosen]),
    number: arrival(moment, chosen),
    g,
    h,
    f: g + h,
    least,
  };
  if (log.plan.algorithm === "dfs")
    return {
      text: t("Not {state}: it joined as no. {number}, and a later state lies on top of it.", values),
    };
  if (!moment.byPriority)
    return {
      text: t("Not {state}: it joined as no. {number}, and an earlier state has waited longer.", values),
    };
  if (g + h > least) {
    return log.plan.algorithm === "astar"
      ? { text: t("Not {state}: its g + h is {g} + {h} = {f}, and another state has only {least}.", values) }
      : { text: t("Not {state}: its g is {g}, and another state has only {least}.", values) };
  }
  const text =
    g < moment.cost(id)
      ? t("A tie at {f}, so no mark is lost. This search gives a tie to the greater g.", values)
      : t(
          "A tie at {f}, so no mark is lost. This search gives a tie to the state that joined first.",
          values,
        );
  return { text, fair: true };
}

/** @param {Moment} moment @param {number} side Whose turn it is. */
function whyOtherSide(moment, side) {
  const { log, current } = moment;
  const [next] = moment.queue(1, side).front;
  const layer = log.layer.at(next);
  if (current >= 0 && log.side.at(current) === side && log.layer.at(current) === layer) {
    return side === FORWARD
      ? t("Not that side: the start's layer {layer} is unfinished, and a side always does a whole layer.", {
          layer,
        })
      : t("Not that side: the goal's layer {layer} is unfinished, and a side always does a whole layer.", {
          layer,
        });
  }
  const [start, goal] = [FORWARD, BACKWARD].map((end) => moment.queue(1, end).size);
  return start === goal
    ? t("Not that side: the queues are equally long, and a tie goes to the start's.")
    : t("Not that side: the shorter queue goes next. The start's holds {start}, and the goal's {goal}.", {
        start,
        goal,
      });
}

/** Why a child should have been marked, or should not. @param {Question} question @param {Child} child @param {Painter} painter */
export function whyMismarked({ moment, id, children }, child, painter) {
  const { log } = moment;
  const values = {
    state: painter.nameState(child.state),
    twin: painter.nameState(log.states[child.child]),
    now: moment.cost(id) + child.cost,
    before: moment.cost(child.child, child.index),
    step: moment.sighting(child.child).step,
  };
  if (child.verdict === MEETS)
    return t("You missed {state}: only the other side has seen it, so the searches meet there.", values);
  if (child.verdict === CHEAPER)
    return t("You missed {state}: it has been seen, but {now} is cheaper than its {before}.", values);
  if (child.verdict === NEW) {
    return log.plan.algorithm === "bidirectional"
      ? t("You missed {state}: this side has not seen it, so it is new.", values)
      : t("You missed {state}: it is not in the seen set, so it is new.", values);
  }
  if (moment.byPriority) return t("Skip {state}: {now} does not beat the {before} already known.", values);
  if (child.state !== log.states[child.child])
    return t("Skip {state}: this seen set cannot tell it from {twin}.", values);
  if (children.some((other) => isKept(other) && other.child === child.child))
    return t("Skip the repeat of {state}: an earlier move in this list has just found it.", values);
  return values.step
    ? t("Skip {state}: it has been in the seen set since step {step}.", values)
    : t("Skip {state}: the search began there, so it is in the seen set.", values);
}

/** The right answer to a question. @param {Question} question @param {Painter} painter @param {boolean} last */
export function answerTo({ kind, moment, id, children }, painter, last) {
  if (kind === "take") {
    const state = painter.nameState(moment.log.states[id]);
    if (children.length) return t("Next is {state}.", { state });
    return last && moment.log.ending?.status === "solved"
      ? t("Next is {state}: the goal.", { state })
      : t("Next is {state}: a dead end, with no move to try.", { state });
  }
  const named = (/** @type {number} */ verdict) =>
    children.filter((child) => child.verdict === verdict).map(({ state }) => painter.nameState(state));
  const [fresh, cheaper, [meeting]] = [NEW, CHEAPER, MEETS].map(named);
  if (meeting) return t("The two sides meet at {state}.", { state: meeting });
  if (!children.some(isKept)) return t("Every child is skipped: nothing joins.");
  // Names can hold commas of their own, and a caption has only two lines.
  const states = fresh.join("; ");
  return paragraph(
    states.length > 90 && tn("{n} child is new.", "{n} children are new.", fresh.length),
    states && states.length <= 90 && t("New: {states}.", { states }),
    cheaper.length && t("Cheaper: {states}.", { states: cheaper.join("; ") }),
  );
}
