// A person's work (a drawing, a text, walls, a lesson) with its undo. It lives here and never only in a view,
// so it outlasts a change of tab, a slide and a reload. docs/storage.md gives the format.

import { News } from "../state.js";
import { askToPersist, browserStorage } from "./web-storage.js";

export const WORK_PREFIX = "frontier:work:";
const VERSION = 1;
const MOST_STEPS = 100;
/** In characters of JSON. Past it the oldest steps go, since all of a site's storage is about 5,000,000. */
const MOST_KEPT = 300_000;

/** @param {unknown} one @param {unknown} other */
const isSame = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/** @template Step Anything that JSON can hold. A step is never changed, only followed by another. */
export class Work {
  /** @type {News} Told after each step, Undo and Redo. */
  changed = new News();
  /** @type {Step[]} */
  #steps;
  #at = 0;
  /** When the stored copy was written, as this page last saw it. */
  #savedAt = 0;
  #key;

  /** @param {string} name @param {Step} blank What there is before any work. */
  constructor(name, blank) {
    this.#key = WORK_PREFIX + name;
    this.#steps = [blank];
    this.refresh();
  }

  get now() {
    return this.#steps[this.#at];
  }

  /** False if storage is blocked or full, so that the work will go with the page. */
  get isSaved() {
    return !browserStorage.isUnsaved(this.#key);
  }

  /** Takes up whatever another tab has done since. */
  refresh() {
    const { version, steps, at, savedAt } = browserStorage.read(this.#key) ?? {};
    if (version !== VERSION || !Array.isArray(steps) || !(at in steps) || savedAt === this.#savedAt) return;
    [this.#steps, this.#at, this.#savedAt] = [steps, at, savedAt];
  }

  /** A step that Undo takes back. Another tab's work is not written over, but is further back.
   * @param {Step} step */
  add(step) {
    const before = this.now;
    if (isSame(step, before)) return;
    this.refresh();
    for (const next of [before, step]) {
      if (!isSame(next, this.now)) this.#steps.splice(++this.#at, Number.POSITIVE_INFINITY, next);
    }
    this.#save();
  }

  /** Changes the present step, and adds nothing for Undo: one more letter typed, say. @param {Step} step */
  amend(step) {
    const before = this.now;
    if (isSame(step, before)) return;
    this.refresh();
    if (!isSame(before, this.now)) return this.add(step);
    this.#steps[this.#at] = step;
    this.#save();
  }

  /** @param {-1 | 1} by Undo or Redo. */
  canGo(by) {
    return this.#at + by in this.#steps;
  }

  /** @param {-1 | 1} by @returns {boolean} Whether there was a step to go to. */
  go(by) {
    if (!this.canGo(by)) return false;
    this.#at += by;
    this.#save();
    return true;
  }

  /** Keeps only the present step, to leave room in storage. */
  forgetHistory() {
    this.refresh();
    if (this.#steps.length === 1) return;
    [this.#steps, this.#at] = [[this.now], 0];
    this.#save();
  }

  #save() {
    const sizes = this.#steps.map((step) => JSON.stringify(step).length);
    let size = sizes.reduce((sum, next) => sum + next);
    let first = 0;
    while (first < this.#at - 1 && (size > MOST_KEPT || sizes.length - first > MOST_STEPS))
      size -= sizes[first++];
    this.#steps = this.#steps.slice(first);
    this.#at -= first;
    const stored = browserStorage.read(this.#key);
    this.#savedAt = Math.max(Date.now(), Number(stored?.savedAt) + 1 || 0);
    const history = size > MOST_KEPT ? { steps: [this.now], at: 0 } : { steps: this.#steps, at: this.#at };
    const record = { version: VERSION, ...history, savedAt: this.#savedAt };
    browserStorage.write(this.#key, record, { inMemory: stored?.version > VERSION });
    askToPersist();
    this.changed.tell();
  }
}
