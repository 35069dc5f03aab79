// What a slide's board shows: the position after its moves, and its search at its step.

import { painterFor } from "../../boards/index.js";
import { searchIn } from "../../core/rules.js";
import { ask } from "../../core/server.js";
import { looksOf } from "../../panels/looks.js";
import { Moment } from "../../run/moment.js";
import { Run } from "../../run/run.js";

/**
 * @import { Address } from "../../core/address.js"
 * @import { Instance } from "../../app/app.js"
 * @import { Slide } from "../lessons/own/draft.js"
 */

/** A later step is too much work for so small a picture, which then shows the start. */
const LATEST_STEP = 5000;

/** @type {Map<string, Promise<any>>} Slides share puzzles, and every card is made again when one moves. */
const known = new Map();
/** @type {Promise<unknown>} Searches take turns, since a page may have only two. */
let last = Promise.resolve();

/** @template Result @param {unknown} what @param {() => Promise<Result>} make @returns {Promise<Result>} */
function once(what, make) {
  const key = JSON.stringify(what);
  const result = known.get(key) ?? make();
  known.set(key, result);
  return result;
}

/** @param {Address} parameters @param {Address} at @param {AbortSignal} signal */
async function picture(parameters, at, signal) {
  /** @type {Instance} */
  const instance = await once(parameters, () => ask("open", { puzzle: parameters.puzzle, parameters }));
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

/** @param {Slide} slide */
export function thumbnailOf({ puzzle, at }) {
  return once([puzzle, at], () => {
    const done = new AbortController();
    const thumbnail = last.then(() => picture(puzzle, at, done.signal)).finally(() => done.abort());
    last = thumbnail.catch(() => {});
    return thumbnail;
  });
}
