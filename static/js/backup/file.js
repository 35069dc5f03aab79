// One file that holds all of a person's work. docs/storage.md gives the format.

import { isDraft } from "../classroom/lessons/own/draft.js";
import { LESSON_PREFIX, OwnLesson } from "../classroom/lessons/own/store.js";
import { recall, remember } from "../core/storage/cookies.js";
import { browserStorage, parseStored } from "../core/storage/web-storage.js";
import { WORK_PREFIX, Work } from "../core/storage/work.js";
import { LEARN_PREFIX, mergeProgress } from "../progress/lessons.js";
import { known } from "../progress/newcomer.js";
import { merge, PREFIX as PROGRESS_PREFIX } from "../progress/store.js";

/**
 * @typedef {object} Backup
 * @property {string} format
 * @property {number} version
 * @property {Record<string, any>} storage
 * @property {Record<string, string>} cookies
 * @property {Record<string, string>} files Graphs, grids and word lists by hash, in base 64.
 */

const FORMAT = "frontier-backup";
export const VERSION = 1;
const COOKIES = ["known", "course", "theme"];

/** A room's record would let whoever has the file run that room. @param {string} key */
const isBackedUp = (key) => key.startsWith("frontier:") && !key.startsWith("frontier:room");

/** @param {Backup["files"]} files @returns {Backup} */
export function makeBackup(files) {
  const keys = browserStorage.keys("").filter(isBackedUp).sort();
  return {
    format: FORMAT,
    version: VERSION,
    storage: Object.fromEntries(keys.map((key) => [key, browserStorage.read(key)])),
    cookies: Object.fromEntries(COOKIES.map((name) => [name, recall(name)])),
    files,
  };
}

/** Undefined if it is something else. @param {string} text @returns {Backup | undefined} */
export function parseBackup(text) {
  const backup = parseStored(text);
  if (backup?.format !== FORMAT || !Number.isInteger(backup.version)) return undefined;
  return {
    ...backup,
    storage: { ...backup.storage },
    cookies: { ...backup.cookies },
    files: { ...backup.files },
  };
}

/** The later of two drawings is on show, and Undo reaches the other. @param {string} key @param {any} record */
function mergeWork(key, { version, steps, at, savedAt }) {
  const own = browserStorage.read(key);
  const theirs = steps?.[at];
  if (version !== own.version || theirs === undefined || holds(own.steps, theirs)) return;
  const work = new Work(key.slice(WORK_PREFIX.length), theirs);
  const ours = work.now;
  work.add(theirs);
  if (own.savedAt > savedAt) work.add(ours);
}

/** @param {unknown} steps As stored. @param {unknown} wanted @param {(step: any) => unknown} [partOf] */
const holds = (steps, wanted, partOf = (step) => step) =>
  Array.isArray(steps) && steps.some((step) => JSON.stringify(partOf(step)) === JSON.stringify(wanted));

/** Two lessons of one name are both kept, unless the file's is an earlier step of ours.
 * @param {string} key @param {any} record */
function mergeLesson(key, record) {
  const draft = record.steps?.[record.at]?.draft;
  if (!isDraft(draft) || holds(browserStorage.read(key)?.steps, draft, (step) => step?.draft)) return;
  OwnLesson.add(draft, { inFile: true, name: key.slice(LESSON_PREFIX.length) });
}

/** Adds to what this browser has, and takes nothing from it. @param {Backup} backup
 * @returns {boolean} Whether storage took all of it. */
export function mergeBackup({ storage, cookies }) {
  for (const [key, record] of Object.entries(storage)) {
    if (!isBackedUp(key) || record === null) continue;
    if (key.startsWith(PROGRESS_PREFIX)) merge(key.slice(PROGRESS_PREFIX.length), record);
    else if (key.startsWith(LESSON_PREFIX)) mergeLesson(key, record);
    else if (browserStorage.read(key) === undefined) browserStorage.write(key, record);
    else if (key.startsWith(LEARN_PREFIX)) mergeProgress(key.slice(LEARN_PREFIX.length), record);
    else if (key.startsWith(WORK_PREFIX)) mergeWork(key, record);
  }
  const [knownThere, ...choices] = COOKIES.map((name) => String(cookies[name] ?? "").replace(/[^\w:-]/g, ""));
  for (const name of knownThere.split(":").slice(1)) known.add(name);
  for (const [at, name] of COOKIES.slice(1).entries())
    if (choices[at] && !recall(name)) remember(name, choices[at]);
  return !browserStorage.keys("").some((key) => browserStorage.isUnsaved(key));
}
