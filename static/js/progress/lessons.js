// How far somebody has got in each lesson that they take alone. docs/storage.md gives the format.

import { linkTo } from "../core/address.js";
import { askToPersist, browserStorage } from "../core/storage/web-storage.js";

/**
 * @import { Address } from "../core/address.js"
 * @import { Answered } from "../app/task.js"
 */

/** @typedef {{address: Address, title: string, at: number}} Missed A slide to offer again. */

/**
 * @typedef {object} Taken
 * @property {string} title
 * @property {Address} [place] Where they left off.
 * @property {number} share How much of the lesson is before that, from 0 to 1.
 * @property {boolean} finished Whether they have ever reached its end.
 * @property {number} at
 * @property {Record<string, Answered>} answers By the slide's id.
 * @property {Record<string, Missed>} missed
 */

export const LEARN_PREFIX = "frontier:learn:";
const VERSION = 1;

// These go on a link. The puzzle page drops them at once, so a reload forgets nothing.
/** Asks one slide again. */
export const AGAIN = "#again";
/** Takes a whole lesson again. */
export const AFRESH = "#afresh";

/** @param {any} stored @returns {Taken} */
function takenIn(stored) {
  const { title, place, share, finished, at, answers, missed } = stored?.version === VERSION ? stored : {};
  /** @param {any} byId @param {string} part */
  const whole = (byId, part) =>
    Object.fromEntries(Object.entries({ ...byId }).filter(([, it]) => it?.[part]));
  return {
    title: String(title ?? ""),
    place: place?.puzzle ? place : undefined,
    share: Number(share) || 0,
    finished: finished === true,
    at: Number(at) || 0,
    answers: whole(answers, "answer"),
    missed: whole(missed, "address"),
  };
}

/** @param {string} name */
export const progressIn = (name) => takenIn(browserStorage.read(LEARN_PREFIX + name));

/** The tasks that were skipped and are still not done. @param {string} name */
export function skippedIn(name) {
  const { answers, missed } = progressIn(name);
  return Object.entries(missed).flatMap(([id, slide]) => (answers[id]?.done === false ? [slide] : []));
}

/** It is read afresh, since another tab may be in the same lesson.
 * @param {string} name @param {(taken: Taken) => unknown} change */
export function updateProgress(name, change) {
  const stored = browserStorage.read(LEARN_PREFIX + name);
  const taken = takenIn(stored);
  change(taken);
  browserStorage.write(
    LEARN_PREFIX + name,
    { version: VERSION, ...taken },
    { inMemory: stored?.version > VERSION },
  );
  if (Object.keys(taken.answers).length) askToPersist();
}

/** From a backup. The later place is kept, and the answers of both. @param {string} name @param {unknown} stored */
export function mergeProgress(name, stored) {
  updateProgress(name, (own) => {
    const [earlier, later] = [takenIn(stored), own].sort((one, other) => one.at - other.at);
    const unanswered = Object.entries(earlier.missed).filter(([id]) => !(id in later.answers));
    Object.assign(own, {
      ...later,
      finished: earlier.finished || later.finished,
      answers: { ...earlier.answers, ...later.answers },
      missed: { ...Object.fromEntries(unanswered), ...later.missed },
    });
  });
}

const everyLesson = () => browserStorage.keys(LEARN_PREFIX).map((key) => takenIn(browserStorage.read(key)));

/** @param {{at: number}} one @param {{at: number}} other */
const newestFirst = (one, other) => other.at - one.at;

/** The lesson that was open last, if it was left before its end. */
export function continuation() {
  const [{ place, title } = takenIn(undefined)] = everyLesson().sort(newestFirst);
  return place && { href: linkTo(place), title };
}

/** The questions and tasks that went wrong or were skipped, until they are got right at the first try. */
export const missedSlides = () =>
  everyLesson()
    .flatMap(({ title: lesson, missed }) =>
      Object.values(missed).map(({ address, title, at }) => ({
        href: linkTo(address) + AGAIN,
        title,
        lesson,
        at,
      })),
    )
    .sort(newestFirst);
