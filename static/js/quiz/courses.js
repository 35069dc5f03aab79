// The same quiz under other courses' rules: whether an answer is right there, and the progress that carries over.

import { searchIn } from "../panels/choice.js";
import { stepsAgreed, takesToo } from "../run/parting.js";
import { Run } from "../run/run.js";
import { firstSteps, isKept, isSmall, MISSED, places, SHOWN, SMALL } from "./questions.js";

/**
 * @import { Address } from "../address.js"
 * @import { App } from "../app.js"
 * @import { Rules } from "../course/rules.js"
 * @import { Log } from "../run/log.js"
 * @import { Place } from "./questions.js"
 * @typedef {number | boolean[]} Answer The node that was chosen, or whether each child was ticked.
 */

/** Whether the other search has gone the same way so far, and agrees with this answer.
 * @param {Log} other @param {Log} log @param {Place} place @param {Answer} answer */
export function isRightIn(other, log, { step }, answer) {
  const agreed = stepsAgreed(log, other);
  if (typeof answer === "number") return agreed >= step - 1 && takesToo(other, step, log, answer);
  if (agreed < step || !other.degree(step)) return false;
  // Either may stop part of the way through the moves, at a goal.
  const first = other.edgesAfter.at(step - 1);
  return answer
    .slice(0, other.degree(step))
    .every((ticked, index) => ticked === isKept(other.edge(first + index)));
}

/**
 * A record, moved to the other search's questions. It goes as far as the two agree; a question that only the other
 * asks counts as shown.
 * @param {string} record @param {Log} log @param {Log} other
 * @param {number} [agreed] Steps, if the student has gone the other's way where the two part.
 * @returns {Address}
 */
export function carryOver(record, log, other, agreed = stepsAgreed(log, other)) {
  const past = record.replace(MISSED, "");
  const answered = places(log, Math.min(log.steps, SMALL.steps)).slice(0, past.length);
  const last = answered.at(-1);
  const small = isSmall(other);
  const marks = places(other, Math.min(small ? other.steps : firstSteps(other), agreed, last?.step ?? 0))
    .filter(({ step, kind }) => step !== last?.step || kind === "take" || last.kind === "mark")
    .map(
      ({ step, kind }) => past[answered.findIndex((old) => old.step === step && old.kind === kind)] ?? SHOWN,
    );
  return { answers: marks.join(""), part: small || !marks.length ? "" : "first" };
}

/** Fetches the first steps of one search under other rules, each once and one at a time. */
export class OtherCourses {
  /** @type {Map<string, Promise<Log>>} */
  #logs = new Map();
  /** @type {Promise<unknown>} They share a slot. */
  #queue = Promise.resolve();
  #app;
  #plan;
  #signal;

  /** @param {App} app @param {Log} log @param {AbortSignal} signal */
  constructor(app, { plan }, signal) {
    this.#app = app;
    this.#plan = plan;
    this.#signal = signal;
  }

  /** @param {Rules} rules */
  logUnder(rules) {
    const key = JSON.stringify(rules);
    const search = { ...searchIn(this.#app.address), ...rules, slot: 1 };
    const log =
      this.#logs.get(key) ??
      this.#queue.then(async () => {
        const run = await Run.open(this.#app, search, this.#signal);
        await run.reach(SMALL.steps);
        return run.log;
      });
    this.#logs.set(key, log);
    this.#queue = log.catch(() => this.#logs.delete(key));
    return log;
  }

  /** The nearest rules whose search passes a test: other ties, then another course, then both.
   * @param {(log: Log) => boolean} passes */
  async find(passes) {
    const { convention: own, ties: ownTies } = this.#plan;
    if (!own) return undefined;
    const known = this.#app.instance.rulesKnown;
    const courses = known.conventions.filter((name) => name !== own);
    const ties = ownTies ? known.ties : [];
    for (const rules of [
      ...ties.filter((name) => name !== ownTies).map((ties) => ({ convention: own, ties })),
      ...courses.map((convention) => ({ convention, ties: "" })),
      ...courses.flatMap((convention) => ties.map((ties) => ({ convention, ties }))),
    ]) {
      const log = await this.logUnder(rules);
      if (passes(log)) return { rules, log };
    }
    return undefined;
  }
}
