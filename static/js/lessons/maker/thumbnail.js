// What a slide's board shows: the position after its moves, and its search at its step.

import { painterFor } from "../../boards/index.js";
import { searchIn } from "../../panels/choice.js";
import { looksOf } from "../../panels/looks.js";
import { Moment } from "../../run/moment.js";
import { Run } from "../../run/run.js";
import { ask } from "../../server.js";

/**
 * @import { Address } from "../../address.js"
 * @import { Instance } from "../../app.js"
 * @import { Slide } from "./draft.js"
 */

/** A later step is too much work for so small a picture, which then shows the start. */
const LATEST_STEP = 5000;

/** @param {Address} parameters @param {Address} at @param {AbortSignal} signal */
async function make(parameters, at, signal) {
  /** @type {Instance} */
  const instance = await ask("open", { puzzle: parameters.puzzle, parameters });
  const painter = await painterFor(instance.puzzle, instance.setup);
  const asker = { subject: { puzzle: instance.puzzle, parameters: instance.parameters }, fail: () => {} };
  const algorithm = at.algorithm || instance.usual.algorithm;
  const run = await Run.open(asker, { ...searchIn(at), algorithm }, signal);
  const step = Number(at.step) <= LATEST_STEP ? Number(at.step) : 0;
  if (step) await run.reach(step);
  const moment = new Moment(run.log, { step });
  const search = step ? painter.glimpse?.(moment) : undefined;
  const scene = { position: moment.position(Math.max(moment.current, 0)), search, ...looksOf(at) };
  return { instance, painter, scene };
}

/** @type {Map<string, ReturnType<typeof make>>} */
const made = new Map();
/** @type {Promise<unknown>} They take turns, since a page may have only two searches. */
let last = Promise.resolve();

/** @param {Slide} slide */
export function thumbnailOf({ puzzle, at }) {
  const key = JSON.stringify([puzzle, at]);
  const done = new AbortController();
  const thumbnail =
    made.get(key) ?? last.then(() => make(puzzle, at, done.signal)).finally(() => done.abort());
  if (!made.has(key)) last = thumbnail.catch(() => {});
  made.set(key, thumbnail);
  return thumbnail;
}
