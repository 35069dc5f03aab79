// One search on the server, pulled into a log as far as it is wanted and no further.

import { ask, tell } from "../core/server.js";
import { News } from "../core/state.js";
import { Log } from "./log.js";

/** @typedef {Pick<import("../app/app.js").App, "subject" | "fail">} Asker */

export const LARGEST_BATCH = 20_000;
let lastRun = 0;

export class Run {
  /** @type {News} A batch has been added to its log. */
  grew = new News();
  /** @type {News} The server has refused to go on. */
  failed = new News();
  #wanted = 0;
  #pulling = false;
  #app;
  #message;
  #signal;

  /**
   * @param {Asker} app
   * @param {{algorithm: string, moves?: string, convention?: string, ties?: string, slot?: number}} wanted
   *   A page has two slots, 0 and 1.
   * @param {AbortSignal} signal Ends the run. No batch is added after that.
   */
  static async open(app, wanted, signal) {
    const search = { ...app.subject, ...wanted, slot: wanted.slot ?? 0 };
    return new Run(app, search, new Log(await ask("prepare", search, signal)), signal);
  }

  /** @param {Asker} app @param {{slot: number}} search @param {Log} log @param {AbortSignal} signal */
  constructor(app, search, log, signal) {
    this.log = log;
    this.#app = app;
    this.#message = { ...search, run: ++lastRun };
    this.#signal = signal;
    signal.addEventListener("abort", () => tell("drop", { slot: search.slot, run: this.#message.run }));
  }

  /** The last step that can be shown. It lags by one, since a step must know whether it is the last. */
  get arrived() {
    return this.log.ending ? this.log.steps : Math.max(this.log.steps - 1, 0);
  }

  /** Pull until this step has arrived. A lower figure stops the pulling sooner. @param {number} step */
  want(step) {
    this.#wanted = step + 1;
    if (this.#pulling) return;
    this.#pull().catch((error) => {
      this.#app.fail(error);
      this.failed.tell();
    });
  }

  /** Resolves when this step has arrived, or the search has ended or failed. @param {number} step */
  async reach(step) {
    let failed = false;
    this.want(step);
    while (this.arrived < step && !this.log.ending && !failed) {
      const heard = new AbortController();
      failed = await new Promise((resolve) => {
        this.grew.hear(() => resolve(false), heard.signal);
        this.failed.hear(() => resolve(true), heard.signal);
      });
      heard.abort();
    }
    this.#signal.throwIfAborted();
  }

  /** Ask for the next batch, if it is wanted. Far from the target, ask for the one after it too, so that the
   * server works while a batch travels. @param {Promise<any>[]} asked @param {number} have */
  #askOn(asked, have) {
    const left = this.#wanted - have;
    const message = { ...this.#message, have, want: Math.min(left, LARGEST_BATCH) };
    if (!asked.length && left > 0) asked.push(ask("pull", message, this.#signal));
    if (asked.length !== 1 || left <= 2 * LARGEST_BATCH) return;
    asked.push(ask("pull", { ...message, ahead: 1 }, this.#signal));
    asked[1].catch(() => {}); // It fails the run in its turn, which may never come.
  }

  async #pull() {
    const { log } = this;
    /** @type {Promise<any>[]} */
    const asked = [];
    this.#pulling = true;
    try {
      while (!log.ending) {
        if (!asked.length) this.#askOn(asked, log.steps);
        if (!asked.length) return;
        const reply = await asked.shift();
        this.#signal.throwIfAborted(); // A reply may have waited here for the one before it.
        // Otherwise the server had lost the run, or could not work ahead.
        if (reply.from !== log.steps) continue;
        if (!reply.ending) this.#askOn(asked, log.steps + reply.steps); // It works while this one is read.
        log.add(reply);
        this.grew.tell();
      }
    } finally {
      this.#pulling = false;
    }
  }
}
