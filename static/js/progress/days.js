// The days whose daily puzzle has been solved. Each only names its puzzle, whose own record has the result.

import { isDate, today } from "../core/dates.js";
import { browserStorage } from "../core/storage/web-storage.js";
import { read } from "./store.js";

const PREFIX = "frontier:daily:";
const VERSION = 1;

/** Whether there is a puzzle for it yet. @param {string} date */
export const hasCome = (date) => isDate(date) && date <= today();

/** Notes the day as solved, if this puzzle was last won as that day's. @param {string} date @param {string} key */
export function noteIfSolved(date, key) {
  if (read(key).won?.labels.daily === date && !browserStorage.read(PREFIX + date))
    browserStorage.write(PREFIX + date, { version: VERSION, key });
}

/** @param {string} date */
export function resultOn(date) {
  const day = browserStorage.read(PREFIX + date);
  return day?.version === VERSION ? read(String(day.key)).result : undefined;
}

export const daysSolved = () =>
  browserStorage
    .keys(PREFIX)
    .map((name) => name.slice(PREFIX.length))
    .filter(resultOn);
