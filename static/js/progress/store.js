// Results, attempts and help taken, kept in this browser. docs/storage.md gives the format.
// Each instance has a key of its own, which is read afresh before each write.

import { inAssignment } from "../app/task.js";
import { partOf, pathTo, readAddress } from "../core/address.js";
import { askToPersist, browserStorage, parseStored, tabStorage } from "../core/storage/web-storage.js";
import { better } from "./stars.js";

/**
 * @import { Address } from "../core/address.js"
 * @import { Result } from "./stars.js"
 */

/**
 * @typedef {object} Saved An attempt.
 * @property {string[]} moves
 * @property {boolean} helped
 * @property {boolean} [givenUp] Then nothing offers to carry on with it.
 * @property {Address} labels What its address held besides: see `labelsIn`.
 * @property {number} at When it was last played, in milliseconds since 1970.
 */

/**
 * How far this browser has got with one instance.
 * @typedef {object} Progress
 * @property {Result} [result] The best.
 * @property {Saved} [won] The latest attempt to succeed.
 * @property {Saved} [unfinished]
 * @property {Saved} [setAside] An unfinished attempt whose place another has taken.
 * @property {{at: number, counts: boolean}} [help] When help was last taken, and whether it still counts.
 */

const VERSION = 2;
export const PREFIX = "frontier:progress:";

/** An instance's link, with its parameters in alphabetical order.
 * @param {string} puzzle @param {Address} parameters */
export function keyOf(puzzle, parameters) {
  const names = Object.keys(parameters).sort();
  return pathTo({ puzzle, ...Object.fromEntries(names.map((name) => [name, parameters[name]])) });
}

/** What a saved attempt keeps of its address. @param {Address} address */
export const labelsIn = (address) =>
  partOf(address, (key) => ["secret", "seed", "difficulty", "daily"].includes(key));

/** @param {unknown} value */
const isCost = (value) => value === null || (Number.isFinite(value) && Number(value) >= 0);
/** @param {unknown} value */
const isText = (value) => typeof value === "string";
/** @param {any} attempt */
const isSaved = (attempt) =>
  Array.isArray(attempt?.moves) &&
  attempt.labels instanceof Object &&
  [...attempt.moves, ...Object.values(attempt.labels)].every(isText) &&
  typeof attempt.helped === "boolean" &&
  Number.isFinite(attempt.at);

/** @type {Record<keyof Progress, (part: any) => boolean>} */
const IS_SOUND = {
  result: (result) => isCost(result?.cost) && isCost(result.best) && typeof result.helped === "boolean",
  won: isSaved,
  unfinished: isSaved,
  setAside: isSaved,
  help: (help) => Number.isFinite(help?.at) && typeof help.counts === "boolean",
};

/** @param {any} record As it was stored. @returns {Progress} */
function soundParts(record) {
  if (![1, VERSION].includes(record?.version)) return {};
  const parts = Object.entries(IS_SOUND).filter(([name, isSound]) => isSound(record[name]));
  const progress = Object.fromEntries(parts.map(([name]) => [name, record[name]]));
  // Version 1 knew of help only as a mark on the unfinished attempt.
  if (record.version === 1 && progress.unfinished?.helped) {
    progress.help = { at: progress.unfinished.at, counts: true };
  }
  return progress;
}

/** What is done in an assignment goes with its tab, and leaves a person's own record as it was. */
const storage = () => (inAssignment.value ? tabStorage : browserStorage);

/** @param {string} key @returns {Progress} */
export const read = (key) => soundParts(storage().read(PREFIX + key));

/** What a later version wrote is left alone. @param {string} item @param {Progress} progress */
function save(item, progress) {
  const record = Object.values(progress).some(Boolean) ? { version: VERSION, ...progress } : null;
  storage().write(item, record, { inMemory: storage().read(item)?.version > VERSION });
}

/** @param {string} key @param {(progress: Progress) => Progress} change Gives the parts that change. */
export function update(key, change) {
  const before = read(key);
  const after = { ...before, ...change(before) };
  if (JSON.stringify(after) === JSON.stringify(before)) return;
  save(PREFIX + key, after);
  if (after.result !== before.result) askToPersist();
}

/** To give up before the first move leaves an empty attempt, so that the puzzle can be offered again.
 * @param {string} key @param {Address} address */
export function giveUp(key, address) {
  const empty = { moves: [], helped: true, labels: labelsIn(address), at: Date.now() };
  update(key, ({ result, unfinished = result || address.lesson ? undefined : empty }) =>
    unfinished?.moves.join(",") === (address.moves ?? "")
      ? { unfinished: { ...unfinished, givenUp: true } }
      : {},
  );
}

/** Its result stays. @param {string} key */
export const discardAttempts = (key) => update(key, () => ({ unfinished: undefined, setAside: undefined }));

/** The best of this browser's record and another's. @param {string} key @param {unknown} record As it was stored. */
export function merge(key, record) {
  const other = soundParts(record);
  /** @template {{at: number}} Part @param {(Part | undefined)[]} parts */
  const latestFirst = (...parts) => parts.filter((part) => part !== undefined).sort((a, b) => b.at - a.at);
  update(key, (own) => {
    const [won] = latestFirst(own.won, other.won);
    const isOwn = (/** @type {Saved} */ attempt) => attempt === own.unfinished || attempt === own.setAside;
    // A win here has already ended the attempts that an older file still holds.
    const [unfinished, ...rest] = latestFirst(
      own.unfinished,
      own.setAside,
      other.unfinished,
      other.setAside,
    ).filter((attempt) => isOwn(attempt) || attempt.at > (own.won?.at ?? 0));
    const others = rest.filter(({ moves }) => `${moves}` !== `${unfinished.moves}`);
    return {
      result: other.result ? better(own.result, other.result) : own.result,
      won,
      unfinished,
      setAside: others.sort((a, b) => b.moves.length - a.moves.length)[0],
      help: latestFirst(own.help, other.help)[0],
    };
  });
}

/**
 * For the "storage" event. Two tabs can both read before either writes, and plain HTTP has no locks. But the
 * tab that is written over is told what was there, and puts back whatever must never be lost.
 * @param {Pick<StorageEvent, "key" | "oldValue" | "newValue">} event
 */
export function restoreOverwritten({ key, oldValue, newValue }) {
  if (!key?.startsWith(PREFIX) || !newValue) return;
  const [before, after] = [oldValue, newValue].map((text) => soundParts(parseStored(text)));
  const restore = (/** @type {Progress} */ { result, help }) => ({
    result: before.result ? better(result, before.result) : result,
    help: (before.help?.at ?? 0) > (help?.at ?? 0) ? before.help : help,
  });
  const { result, help } = restore(after);
  if (result !== after.result || help !== after.help) update(key.slice(PREFIX.length), restore);
}

/** @param {string} key */
function unfinishedOf(key) {
  const { unfinished, setAside } = read(key);
  return [unfinished, setAside].find((attempt) => attempt && !attempt.givenUp);
}

/** The address that carries on with an unfinished attempt. @param {string} key @returns {Address | undefined} */
export function resumption(key, attempt = unfinishedOf(key)) {
  return attempt && { ...attempt.labels, ...readAddress(key), moves: attempt.moves.join(",") };
}

/** The instances of a puzzle that have an unfinished attempt, latest first. @param {string} puzzle */
export const unfinishedKeys = (puzzle) =>
  browserStorage
    .keys(PREFIX)
    .filter((name) => name.split("?")[0] === `${PREFIX}/${puzzle}`)
    .map((name) => name.slice(PREFIX.length))
    .map((key) => ({ key, attempt: unfinishedOf(key) }))
    .flatMap(({ key, attempt }) => (attempt ? [{ key, at: attempt.at }] : []))
    .sort((a, b) => b.at - a.at)
    .map(({ key }) => key);

/** The address that carries on with whichever was played last. @param {string} puzzle */
export function latestResumption(puzzle) {
  const [latest] = unfinishedKeys(puzzle);
  return latest ? resumption(latest) : undefined;
}
