// The cursor of one search, or of two side by side: stepping, running and seeking.

import { News } from "../core/state.js";
import { Moment } from "./moment.js";
import { LARGEST_BATCH } from "./run.js";

/**
 * @import { Cursor } from "./moment.js"
 * @import { Run } from "./run.js"
 */

/** Steps fetched ahead of the cursor, so that Step never waits for the network. */
const LOOKAHEAD = 40;
/** The most while running. For more, a run would ask a batch ahead, and leave the page no time to draw. */
const FURTHEST_AHEAD = 1.5 * LARGEST_BATCH;
const END = Number.POSITIVE_INFINITY;
/** Milliseconds between pictures on the way to a far step. Drawing every batch would slow their arrival. */
const GLIMPSE = 400;

export class Clock {
  /** @type {News} The cursor, or what the clock is doing, has changed. */
  ticked = new News();
  running = false;
  /** Steps a second. With 0 it starts slowly and gathers pace, so that any search ends within a minute. */
  speed = 0;
  /** @type {Cursor} Where the cursor is, or is heading while the steps arrive. */
  target = { step: 0 };
  /** While heading for the end of a layer: the step that it must come after. @type {number | undefined} */
  #layerAfter;
  #timer = 0;
  #frame = 0;
  #shownAt = 0;

  /** @param {Run[]} runs @param {AbortSignal} signal */
  constructor(runs, signal) {
    this.runs = runs;
    this.log = runs[0].log;
    for (const run of runs) {
      run.grew.hear(() => this.running || this.#takeBatch(), signal);
      run.failed.hear(() => this.pause(false), signal);
    }
    signal.addEventListener("abort", () => this.#stopTimers());
  }

  get #complete() {
    return this.runs.every(({ log }) => log.ending);
  }

  /** The last step that every search can show. */
  get arrived() {
    const unfinished = this.runs.filter(({ log }) => !log.ending).map((run) => run.arrived);
    return unfinished.length ? Math.min(...unfinished) : Math.max(...this.runs.map((run) => run.arrived));
  }

  get seeking() {
    return this.target.step > this.arrived;
  }

  /** @returns {Cursor} */
  get cursor() {
    return this.seeking ? { step: this.arrived } : this.target;
  }

  get moments() {
    return this.runs.map(({ log }) => new Moment(log, this.cursor));
  }

  get ended() {
    return this.moments.every(({ ending }) => ending);
  }

  /** Steps a second, just now. */
  get pace() {
    return this.speed || Math.max(1.2, (this.cursor.step - 6) / 2);
  }

  /** Go to a step and wait there. @param {Cursor} cursor */
  seek(cursor, fetching = true) {
    this.#stopTimers();
    this.running = false;
    this.#layerAfter = undefined;
    this.target = cursor;
    this.#settle(fetching);
    this.ticked.tell();
  }

  #takeBatch() {
    this.#settle();
    if (this.seeking && performance.now() - this.#shownAt < GLIMPSE) return;
    this.#shownAt = performance.now();
    this.ticked.tell();
  }

  #settle(fetching = true) {
    const after = this.#layerAfter;
    const layerEnd = after === undefined ? undefined : this.log.layerEnds.find((step) => step > after);
    if (layerEnd !== undefined) {
      this.target = { step: layerEnd };
      this.#layerAfter = undefined;
    }
    if (this.seeking && this.#complete) this.target = { step: this.arrived };
    const far = this.#layerAfter === undefined ? this.target.step : this.arrived * 1.5;
    if (fetching) this.#want(far);
  }

  /** @param {number} step */
  #want(step) {
    for (const run of this.runs) run.want(Math.ceil(step) + LOOKAHEAD);
  }

  pause(fetching = true) {
    this.seek(this.cursor, fetching);
  }

  toEnd() {
    this.seek({ step: END });
  }

  /** One expansion. Presses add up, even if the steps have yet to arrive. @param {1 | -1} direction */
  step(direction) {
    const { step, tried } = Number.isFinite(this.target.step) ? this.target : this.cursor;
    const unfinished = direction > 0 && tried !== undefined && tried < this.log.degree(step);
    this.seek({ step: unfinished ? step : Math.max(step + direction, 0) });
  }

  /** One move within an expansion. Taking a state from the queue counts as one. @param {1 | -1} direction */
  move(direction) {
    const { step } = this.cursor;
    const tried = (this.cursor.tried ?? this.log.degree(step)) + direction;
    if (tried > this.log.degree(step)) this.seek(this.ended ? this.cursor : { step: step + 1, tried: 0 });
    else if (tried >= 0) this.seek({ step, tried });
    else this.seek(step > 1 ? { step: step - 1, tried: this.log.degree(step - 1) } : { step: 0 });
  }

  /** To where a layer has just been finished. @param {1 | -1} direction */
  layer(direction) {
    const { step } = this.cursor;
    if (direction < 0) {
      this.seek({ step: this.log.layerEnds.findLast((end) => end < step) ?? 0 });
      return;
    }
    this.#stopTimers();
    this.running = false;
    this.target = { step: END };
    this.#layerAfter = step;
    this.#settle();
    this.ticked.tell();
  }

  /** From the end, it starts again. */
  run() {
    this.seek(this.ended ? { step: 0 } : { step: this.cursor.step });
    this.running = true;
    let owed = 1;
    let last = performance.now();
    const advance = () => {
      const now = performance.now();
      // A tab that was hidden carries on from where it was.
      const elapsed = Math.min(now - last, 1000 / this.pace + 100);
      last = now;
      owed += (elapsed * this.pace) / 1000;
      const step = Math.min(this.target.step + Math.floor(owed), this.arrived);
      const moved = step !== this.target.step;
      owed %= 1;
      this.target = { step };
      this.running = !this.ended;
      this.#want(step + Math.min(this.pace / 2, FURTHEST_AHEAD));
      if (moved || !this.running) this.ticked.tell();
      if (!this.running) return;
      const wait = ((1 - owed) * 1000) / this.pace;
      if (wait > 30) this.#timer = setTimeout(advance, wait + 1);
      else this.#frame = requestAnimationFrame(advance);
    };
    advance();
    this.ticked.tell();
  }

  #stopTimers() {
    clearTimeout(this.#timer);
    cancelAnimationFrame(this.#frame);
  }
}
