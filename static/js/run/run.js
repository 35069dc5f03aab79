// One search on the server, pulled into a log as far as it is wanted and no further.

import { ask, tell } from "../core/server.js";
import { News } from "../core/state.js";
import { Log } from "./log.js";

/** @typedef {Pick<import("../app/app.js").App, "subject" | "fail">} Asker */

const LARGEST_BATCH = 20_000;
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

  /** For the next batch, if one is wanted. @param {number} have */
  #ask(have) {
    const want = Math.min(this.#wanted - have, LARGEST_BATCH);
    return want > 0 ? ask("pull", { ...this.#message, have, want }, this.#signal) : undefined;
  }

  async #pull() {
    const { log } = this;
    this.#pulling = true;
    try {
      for (let asked = log.ending ? undefined : this.#ask(log.steps); asked; ) {
        const reply = await asked;
        // The server had lost the run, and is working back up to here.
        if ("caughtUp" in reply) {
          asked = this.#ask(log.steps);
          continue;
        }
        // The server works on the next batch while this one is read.
        asked = reply.ending ? undefined : this.#ask(log.steps + reply.steps);
        log.add(reply);
        this.grew.tell();
        if (!log.ending) asked ??= this.#ask(log.steps); // A listener may have wanted more.
      }
    } finally {
      this.#pulling = false;
    }
  }
}
