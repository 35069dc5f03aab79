// A student's work on an assignment, kept in this browser. docs/storage.md gives the format.
// Each answer has a key of its own, so two tabs, or a backup, never write over one another's.

import { askToPersist, browserStorage, tabStorage } from "../../core/storage/web-storage.js";

/** @import { Answered } from "../../app/task.js" */

/**
 * @typedef {object} HandIn
 * @property {string} code
 * @property {{name: string, text: string}} file
 * @property {string} made When, as ISO 8601.
 * @property {string} answers Those that it holds, as JSON.
 */

const VERSION = 1;
export const PREFIX = "frontier:assignment:";
const NAMES = "frontier:students:";

/** @param {string} key */
function read(key) {
  const record = browserStorage.read(key);
  return record?.version === VERSION ? record : undefined;
}

/** What a later version wrote is left alone. @param {string} key @param {object} record */
const write = (key, record) =>
  browserStorage.write(
    key,
    { ...record, version: VERSION },
    { inMemory: browserStorage.read(key)?.version > VERSION },
  );

/** Who is at work in this tab. The next student's tab asks afresh. @param {string} lesson */
export const nameInTab = (lesson) => String(tabStorage.read(NAMES + lesson) ?? "");

/** @param {string} lesson @param {string} name */
export const setNameInTab = (lesson, name) => tabStorage.write(NAMES + lesson, name || null);

/** The names under which this browser holds answers. @param {string} lesson @returns {string[]} */
export const namesWithWork = (lesson) =>
  browserStorage
    .keys(PREFIX)
    .filter((key) => key.endsWith(":student"))
    .map(read)
    .filter((record) => record?.lesson === lesson && typeof record.name === "string")
    .map(({ name }) => name)
    .sort();

export class StudentWork {
  #about;

  /** @param {{id: string, student: string}} whose As the server spells them, so capitals and spaces do not matter.
   * @param {{lesson: string, name: string}} about */
  constructor({ id, student }, about) {
    this.key = `${id}:${encodeURIComponent(student)}`;
    this.#about = about;
  }

  /** @param {string | number} part */
  #keyOf(part) {
    return `${PREFIX}${this.key}:${part}`;
  }

  /** @param {number | string} item From 0, among the slides that are marked. @returns {Answered | undefined} */
  get(item) {
    const { answer, done, missed } = read(this.#keyOf(item)) ?? {};
    const isSound =
      answer instanceof Object && Object.values(answer).every((part) => typeof part === "string");
    return isSound ? { answer, done: Boolean(done), missed: Boolean(missed) } : undefined;
  }

  /** @param {number | string} item @param {Answered} answered @returns {boolean} Whether it will outlast the page. */
  set(item, answered) {
    askToPersist();
    write(this.#keyOf("student"), this.#about);
    return write(this.#keyOf(item), answered);
  }

  /** The latest. @returns {HandIn | undefined} */
  get handIn() {
    const record = read(this.#keyOf("hand-in"));
    return [record?.code, record?.file?.text].every((part) => typeof part === "string") ? record : undefined;
  }

  /** @param {HandIn} handIn */
  keep(handIn) {
    write(this.#keyOf("hand-in"), handIn);
  }
}
