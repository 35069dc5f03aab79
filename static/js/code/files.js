// The editor's files. Each is a piece of work of its own, so that nothing that arrives replaces anything.

import { browserStorage } from "../core/storage/web-storage.js";
import { WORK_PREFIX, Work } from "../core/storage/work.js";

const KIND = "code:";

/** A name that is safe to save under, whoever chose it. @param {string} given */
const stemOf = (given) =>
  given
    .replace(/\.\w*$/, "")
    .replace(/[^\p{L}\p{N}_-]+/gu, "_")
    .slice(0, 40) || "shared";

const storedNames = () =>
  browserStorage
    .keys(WORK_PREFIX + KIND)
    .map((key) => key.slice((WORK_PREFIX + KIND).length))
    .sort();

export class Files {
  #readyMade;

  /** @param {Record<string, string>} readyMade The starters and examples, by name. */
  constructor(readyMade) {
    this.#readyMade = new Map(Object.entries(readyMade));
    for (const name of storedNames()) this.#separate(name);
  }

  /** A backup or a second tab leaves its version as an earlier step, which the editor's Undo cannot reach.
   * So each becomes a file. @param {string} name */
  #separate(name) {
    const work = this.work(name);
    const { steps } = browserStorage.read(WORK_PREFIX + KIND + name) ?? {};
    if (!Array.isArray(steps)) return;
    const others = steps.filter((text) => text && text !== work.now && text !== this.#readyMade.get(name));
    if (others.every((text) => this.work(this.add(name, text)).isSaved)) work.forgetHistory();
  }

  /** @param {string} name */
  isReadyMade(name) {
    return this.#readyMade.has(name);
  }

  get own() {
    return storedNames().filter((name) => !this.isReadyMade(name));
  }

  /** @param {string} name */
  has(name) {
    return this.isReadyMade(name) || this.own.includes(name);
  }

  /** @param {string} name @returns {Work<string>} */
  work(name) {
    return new Work(KIND + name, this.#readyMade.get(name) ?? "");
  }

  /** Under the first name like the one given that holds nothing else, which it returns.
   * @param {string} given @param {string} text */
  add(given, text) {
    for (let copy = 1; ; copy++) {
      const name = `${stemOf(given)}${copy > 1 ? `-${copy}` : ""}.py`;
      const work = this.work(name);
      if (this.has(name) && work.now !== text) continue;
      work.amend(text);
      return name;
    }
  }

  /** A starter or an example goes back to how it came. @param {string} name */
  remove(name) {
    browserStorage.write(WORK_PREFIX + KIND + name, null);
  }
}
