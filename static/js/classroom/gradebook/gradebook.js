// One assignment's hand-ins. They are stored as they come, and marked a few at a time.

import { bytesOf } from "../../core/files/uploads.js";
import { Refusal } from "../../core/server.js";
import { Fact, News } from "../../core/state.js";
import { paragraph, t } from "../../text.js";
import { newId } from "../lessons/own/draft.js";
import { askAbout, findIn } from "../marks/server.js";
import { deleteEntries, hearDeliveries, saveEntries } from "../marks/store.js";

/** @import { Assignment, Book, Common, Entry, Found, Line, Row, Standing, Verdict } from "../marks/types.js" */

/** @typedef {{name: string, blob: Blob, pasted?: boolean}} Dropped */

/** The server marks as many of these as it can in a moment. */
const BATCH = 25;
/** Milliseconds between two showings of the table, while marking goes on. */
const REFRESH = 2500;
const MOST_ENTRIES = 5000;

/** @param {Found} found */
const identity = ({ source, code, problem }) => JSON.stringify([source, code, problem]);

/** Keys sort by age. */
const newKey = () => `${Date.now().toString(36)}-${newId()}`;

/** Addresses and code are most of a row, and a large class's would be too much for one request. In the place of
 * a mistake's address goes the way back to that mistake. @param {string} key @param {Row} row */
const outline = (key, { cells, ...row }) => ({
  ...row,
  key,
  cells: cells.map(({ marks, mistakes }) => ({
    marks,
    mistakes: mistakes.map(({ code }, at) => ({ code, address: { key, at: String(at) } })),
  })),
});

export class Gradebook {
  /** @type {News} The lines and the mistakes have been worked out again. */
  changes = new News();
  /** @type {Fact<{text: string, done: number, all: number} | undefined>} */
  progress = new Fact(/** @type {any} */ (undefined));
  /** Why the work has stopped. `resume` carries on with it. */
  failure = new Fact("");
  /** False once the browser has refused to store something. */
  stored = new Fact(true);
  /** How many of the last that were added had been added before. */
  known = new Fact(0);
  /** @type {Line[]} */
  lines = [];
  /** @type {Common[]} */
  mistakes = [];
  /** @type {Map<string, Entry>} */
  entries;
  /** @type {Dropped[][]} Not yet read. */
  #drops = [];
  #working = false;
  #stale = true;

  /** @param {Book} book @param {Assignment} assignment @param {Entry[]} entries */
  constructor(book, assignment, entries) {
    this.book = book;
    this.assignment = assignment;
    this.entries = new Map(entries.map((entry) => [entry.key, entry]));
    hearDeliveries(book.id, (entry) => {
      if (!this.entries.has(entry.key)) this.entries.set(entry.key, entry);
      this.resume();
    });
  }

  /** Whether leaving the page would lose files that have been dropped. */
  get isReading() {
    return this.#drops.length > 0;
  }

  /** @param {Dropped[]} files */
  add(files) {
    this.#drops.push(files);
    this.resume();
  }

  /** @param {Entry} entry @param {Verdict} verdict */
  async noteRun(entry, verdict) {
    Object.assign(entry, { ran: [...(entry.ran ?? []), verdict], stamp: "" });
    await this.#save([entry]);
    await this.resume();
  }

  /** @param {string[]} keys Those that the teacher was asked about. A room may have sent more since. */
  async remove(keys) {
    for (const files of this.#drops) files.length = 0;
    for (const key of keys) this.entries.delete(key);
    this.known.value = 0;
    this.#stale = true;
    if (keys.length) await deleteEntries(this.book.id, keys);
    await this.resume();
  }

  /** @returns {Promise<string>} */
  async csv() {
    return (await askAbout("csv", this.book.source, { rows: this.#outlines })).text;
  }

  async resume() {
    if (this.#working) return;
    this.#working = true;
    this.failure.value = "";
    try {
      while (this.#drops.length || this.#unmarked.length || this.#stale) {
        if (this.#drops.length) await this.#read();
        else if (this.#unmarked.length) await this.#markAll();
        else await this.#tabulate();
      }
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.failure.value = error.message;
    } finally {
      this.#working = false;
      this.progress.value = undefined;
    }
  }

  /** This script's address changes with each release, whose marking may differ. */
  get #stamp() {
    return `${this.assignment.stamp} ${import.meta.url}`;
  }

  get #unmarked() {
    return [...this.entries.values()].filter(({ stamp }) => stamp !== this.#stamp);
  }

  get #outlines() {
    return [...this.entries.values()].flatMap(({ key, row }) => (row ? [outline(key, row)] : []));
  }

  /** @param {Entry[]} entries */
  async #save(entries) {
    const wanted = entries.filter(({ key }) => this.entries.has(key));
    if (wanted.length && !(await saveEntries(this.book.id, wanted))) this.stored.value = false;
  }

  /** What is in the table already, from a file of the same name, is not added again: a course system's zip is
   * often fetched a second time, for those who were late. */
  async #read() {
    const [files] = this.#drops;
    const before = new Set([...this.entries.values()].map(({ found }) => identity(found)));
    this.known.value = 0;
    for (const all = files.length; files.length; files.shift()) {
      this.progress.value = { text: t("Reading the files…"), done: all - files.length, all };
      const [file] = files;
      const found = await this.#findIn(file);
      if (!files.length) break; // The table has been cleared.
      const fresh = found.filter((one) => (file.pasted && !one.code) || !before.has(identity(one)));
      if (this.entries.size + fresh.length > MOST_ENTRIES) {
        this.#drops = [];
        const values = { most: MOST_ENTRIES, name: file.name };
        throw new Refusal(
          "full",
          t("A table holds at most {most} hand-ins. Nothing was added from {name} on.", values),
        );
      }
      this.known.value += found.length - fresh.length;
      const entries = fresh.map((one) => ({ key: newKey(), found: one }));
      for (const entry of entries) this.entries.set(entry.key, entry);
      await this.#save(entries);
    }
    this.#drops.shift();
  }

  /** A file that cannot even be sent still gets its row. @param {Dropped} file @returns {Promise<Found[]>} */
  async #findIn({ name, blob }) {
    let bytes;
    try {
      bytes = await bytesOf(blob);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      const isZip = error.code === "list-too-large" && /\.zip$/i.test(name);
      const advice = isZip && t("Unpack this zip, and drop its folder here.");
      return [{ source: name, code: "", problem: paragraph(error.message, advice) }];
    }
    return findIn(name, bytes);
  }

  async #markAll() {
    const waiting = this.#unmarked;
    let due = performance.now() + REFRESH;
    for (let done = 0; done < waiting.length && this.entries.has(waiting[done].key); ) {
      this.progress.value = { text: t("Marking…"), done, all: waiting.length };
      done += await this.#mark(waiting.slice(done, done + BATCH));
      const began = performance.now();
      if (began < due) continue;
      await this.#tabulate();
      // A longer table is shown less often, so that the whole takes time in proportion to the class.
      due = performance.now() + Math.max(REFRESH, 10 * (performance.now() - began));
    }
  }

  /** @param {Entry[]} batch @returns {Promise<number>} How many of them have been marked. */
  async #mark(batch) {
    const sent = batch.map(({ found, ran = [] }) => ({ found, ran }));
    /** @type {{rows: Row[]}} */
    const { rows } = await askAbout("rows", this.book.source, { entries: sent });
    rows.forEach((row, at) => {
      const isLatest = (batch[at].ran?.length ?? 0) === sent[at].ran.length;
      if (isLatest) Object.assign(batch[at], { row, stamp: this.#stamp });
    });
    this.#stale = true;
    await this.#save(batch.slice(0, rows.length));
    return rows.length;
  }

  async #tabulate() {
    this.#stale = false;
    /** @type {{rows: Standing[], mistakes: Common[]}} */
    const { rows, mistakes } = await askAbout("table", this.book.source, { rows: this.#outlines }).catch(
      (error) => {
        this.#stale = true;
        throw error;
      },
    );
    this.lines = rows.flatMap((verdict) => {
      const row = this.entries.get(verdict.key)?.row;
      return row ? [{ ...row, ...verdict }] : [];
    });
    this.mistakes = mistakes.flatMap(({ task, count, address }) => {
      const cell = this.entries.get(address?.key ?? "")?.row?.cells[task];
      const example = cell?.mistakes[Number(address?.at)];
      if (!cell || !example) return [];
      // A trace that is cut short at its slip would be shown as having stopped early too.
      return [
        { ...example, address: cell.replay?.mode === "trace" ? cell.replay : example.address, task, count },
      ];
    });
    this.changes.tell();
  }
}
