// The searches that other courses' rules would make of the quiz's puzzle.

import { searchIn } from "../../core/rules.js";
import { Run } from "../../run/run.js";
import { SMALL } from "./questions.js";

/**
 * @import { App } from "../../app/app.js"
 * @import { Rules } from "../../core/rules.js"
 * @import { Log } from "../../run/log.js"
 */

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
