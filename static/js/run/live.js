// Finished searches that keep up with a puzzle while it changes. A search is only ever shown on its own puzzle.

import { Moment } from "./moment.js";
import { Run } from "./run.js";

/**
 * @import { Address } from "../core/address.js"
 * @import { App } from "../app/app.js"
 */

/** So long may the last picture stay, whole, while the next is made. Then the new puzzle shows bare. */
const PATIENCE = 100;

/** @template Subject */
export class LiveSearches {
  /** @type {{subject: Subject, parameters: Address, searches: (Address & {algorithm: string})[]} | undefined} */
  #next;
  /** @type {{stop: AbortController, late: boolean} | undefined} */
  #underWay;
  #app;
  #show;
  #signal;

  /** @param {App} app @param {(subject: Subject, ends?: Moment[]) => void} show @param {AbortSignal} signal */
  constructor(app, show, signal) {
    this.#app = app;
    this.#show = show;
    this.#signal = signal;
    signal.addEventListener("abort", () => this.#underWay?.stop.abort());
  }

  /** Changes that come while a search is under way are passed over, all but the last.
   * @param {Subject} subject Handed back to `show`. @param {Address} parameters
   * @param {(Address & {algorithm: string})[]} searches One or two. */
  want(subject, parameters, searches) {
    this.#next = { subject, parameters, searches };
    if (!this.#underWay) this.#work();
    else if (this.#underWay.late) {
      this.#show(subject);
      this.#underWay.stop.abort();
    }
  }

  async #work() {
    if (!this.#next || this.#signal.aborted) return;
    const { subject, parameters, searches } = this.#next;
    const work = { stop: new AbortController(), late: false };
    const { signal } = work.stop;
    [this.#next, this.#underWay] = [undefined, work];
    const timer = setTimeout(() => {
      work.late = true;
      this.#show((this.#next ?? { subject }).subject);
      if (this.#next) work.stop.abort();
    }, PATIENCE);
    signal.addEventListener("abort", () => {
      clearTimeout(timer);
      this.#underWay = undefined;
      this.#work();
    });
    try {
      const ends = await Promise.all(
        searches.map(async (search, slot) => {
          const wanted = { ...search, parameters, slot };
          const run = await Run.open(this.#app, wanted, signal);
          await run.reach(Number.POSITIVE_INFINITY);
          return new Moment(run.log, { step: run.log.steps });
        }),
      );
      signal.throwIfAborted();
      this.#show(subject, ends.every(({ ending }) => ending) ? ends : undefined);
    } catch (error) {
      if (!signal.aborted) this.#show(subject);
      this.#app.fail(error);
    } finally {
      work.stop.abort();
    }
  }
}
