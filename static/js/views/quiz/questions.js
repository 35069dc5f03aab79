// The questions that a search asks, and a student's record of them.

import { frontierOf } from "../../run/frontier.js";
import { CUT, SEEN } from "../../run/log.js";
import { Moment } from "../../run/moment.js";
import { t } from "../../text.js";

/**
 * @import { App } from "../../app/app.js"
 * @import { Log } from "../../run/log.js"
 * @import { Edge } from "../../run/moment.js"
 * @typedef {Edge & {state: string}} Child An edge, with the state that it really gives.
 */

/**
 * @typedef {object} Question
 * @property {"take" | "mark"} kind Which state is expanded next, or which of its children are kept.
 * @property {number} step
 * @property {Moment} moment What is known when it is asked.
 * @property {number} id The node that this step expands.
 * @property {Child[]} children Those to be marked.
 */

/** Past these, running a search by hand is a chore and not a lesson. */
export const SMALL = { steps: 25, states: 45, moves: 10 };
/** The first steps of a large search may be wider, since there are fewer of them. */
const FIRST = { steps: 8, states: 45, moves: 30 };

// The address has a letter for each question that is past, and MISSED while one is being tried again.
export const [RIGHT, WRONG, SHOWN, MISSED] = "rwsx";

/** @param {Log} log @param {typeof SMALL} most */
function stepsWithin(log, most) {
  let steps = 0;
  const fits = (/** @type {number} */ step) => {
    const { seen, waiting } = new Moment(log, { step });
    return log.degree(step) <= most.moves && Math.max(seen, waiting) <= most.states;
  };
  while (steps < Math.min(log.steps, most.steps) && fits(steps + 1)) steps++;
  return steps;
}

/** @param {Log} log */
export const isSmall = (log) => Boolean(log.ending) && stepsWithin(log, SMALL) === log.steps;

/** @param {Log} log */
export const firstSteps = (log) => stepsWithin(log, FIRST);

/** Whether a child is to be ticked. @param {Edge} child */
export const isKept = ({ verdict }) => verdict !== SEEN && verdict !== CUT;

/** The question asks for a state, so either entry of one that is queued twice answers it.
 * @param {Question} question @param {number} chosen */
export const isNext = ({ moment: { log }, id }, chosen) =>
  log.states[chosen] === log.states[id] && log.side.at(chosen) === log.side.at(id);

/** The waiting nodes that share the priority of the next to be expanded. @param {Moment} moment */
export function tiedForFirst(moment) {
  const { figures, expanded } = moment.log;
  const least = figures.priority?.at(expanded.at(moment.step + 1));
  const { front } = frontierOf(moment, moment.waiting);
  return least === undefined ? [] : front.filter((id) => figures.priority?.at(id) === least);
}

/** Whether ticking every child would score full marks. @param {Question[]} questions */
export function isTooEasy(questions) {
  const marks = questions.filter(({ kind }) => kind === "mark");
  return marks.length > 0 && marks.every(({ children }) => children.every(isKept));
}

/** @typedef {(moves: string[]) => Promise<string>} Replay Gives the state that some moves lead to. */

/** @typedef {Pick<Question, "kind"> & {step: number}} Place A question's place in its search. */

/** The first step of a new round has nothing to choose from, and some searches keep every child.
 * @param {Log} log @param {number} steps */
export function places(log, steps) {
  /** @type {Place[]} */
  const asked = [];
  for (let step = 1; step <= steps; step++) {
    if (!new Moment(log, { step }).beginsRound) asked.push({ step, kind: "take" });
    if (log.degree(step) && log.plan.words.keep_question) asked.push({ step, kind: "mark" });
  }
  return asked;
}

/** @param {Log} log @param {number} steps @param {Replay} replay @returns {Promise<Question[]>} */
export function questionsOf(log, steps, replay) {
  return Promise.all(
    places(log, steps).map(async ({ step, kind }) => {
      const after = new Moment(log, { step });
      const id = after.current;
      const edges = kind === "mark" ? after.edgesOf(id) : [];
      const children = await Promise.all(
        edges.map(async (edge) => ({ ...edge, state: await childOf(after, edge, replay) })),
      );
      const moment = new Moment(log, kind === "take" ? { step: step - 1 } : { step, tried: 0 });
      return { kind, step, moment, id, children };
    }),
  );
}

/** A mistaken search's log holds only the look-alike of a child that it skipped, so the real one is asked for.
 * @param {Moment} moment @param {Edge} edge @param {Replay} replay
 * @returns {Promise<string>} */
async function childOf(moment, edge, replay) {
  const { plan, states } = moment.log;
  if (plan.complete || edge.verdict !== SEEN) return states[edge.child];
  return replay([...plan.moves, ...moment.movesAlong(moment.pathTo(moment.current)), edge.move]);
}

/** The record in the address. One that cannot be this search's is refused. @param {App} app @param {number} count */
export function recordIn(app, count) {
  const { answers = "" } = app.address;
  if (/^[rws]*x?$/.test(answers) && answers.length <= count) return answers;
  app.warn(t("The answers in the address do not belong to this search, so it starts from the beginning."));
  return "";
}

/** @param {string} record */
export function scoreOf(record) {
  const [right, wrong, shown] = [RIGHT, WRONG, SHOWN].map((mark) => record.split(mark).length - 1);
  return { right, answered: right + wrong, shown, past: right + wrong + shown };
}
