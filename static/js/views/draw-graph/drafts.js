// The graph that is being made. Each change is stored and shown at once; the server's reading catches up after.

import { rulesForOwnGraph } from "../../core/rules.js";
import { Refusal, sleep } from "../../core/server.js";
import { Fact } from "../../core/state.js";
import { Work } from "../../core/storage/work.js";
import { TYPING_PAUSE } from "../../editors/file-field.js";
import { blank } from "../../editors/graph/diagram.js";
import { keyOf } from "../../progress/store.js";
import { t } from "../../text.js";
import { textOf } from "./notation.js";
import { readDiagram, readSource } from "./submit.js";

/**
 * @import { Address } from "../../core/address.js"
 * @import { App } from "../../app/app.js"
 * @import { Change, Diagram, Part } from "../../editors/graph/diagram.js"
 * @import { Reading } from "../../core/files/uploads.js"
 */

/**
 * One step of the work.
 * @typedef {object} Draft
 * @property {string} text
 * @property {Record<string, string>} options How the person has said to read the text: one-way, say.
 * @property {Diagram} [diagram] There is none if it is too large to draw.
 * @property {Address} parameters Of the instance that it was last read as.
 * @property {"text" | "diagram"} [unread] Which has changed since. Until that is read, nothing may be searched.
 * @property {Omit<Reading, "reference">} [reading] What the server said of the text.
 */

/** Milliseconds before what did not reach the server is sent again. */
const RETRY = 1500;
const NOT_DELIVERED = ["not-sent", "timeout"];

/** What the layout of a graph with no places depends on. @param {Diagram} diagram */
const shapeOf = ({ vertices, edges, start }) =>
  JSON.stringify([vertices.map(({ name, x, y }) => [name, x, y]), edges.length, start]);

/** Whether one text is the other with changes, and not a different graph. @param {string} before @param {string} after */
function isEditOf(before, after) {
  const [was, is] = [before, after].map((text) => new Set(text.split(/\s*[\n,;]\s*/).filter(Boolean)));
  const shared = [...is].filter((piece) => was.has(piece)).length;
  const isTyping = Math.abs(before.length - after.length) === 1;
  return is.size > 0 && (isTyping || shared >= Math.min(was.size, is.size) / 2);
}

export class GraphDrafts {
  /** Why the last thing that was tried did not work. */
  problem = new Fact(/** @type {Refusal | undefined} */ (undefined));
  /** @type {Promise<boolean> | undefined} */
  #catchingUp;
  #pause = 0;
  #app;
  #signal;
  #onRead;

  /** Whatever was being made of this instance is taken up again. Work on another graph is one Undo back.
   * @param {App} app @param {Diagram | undefined} diagram Of the page's instance.
   * @param {() => void} onRead The page's instance has changed. @param {AbortSignal} signal */
  constructor(app, diagram, onRead, signal) {
    this.#app = app;
    this.#signal = signal;
    this.#onRead = onRead;
    const { parameters } = app.instance;
    /** @type {Draft} */
    const opened = { diagram, text: diagram ? textOf(diagram) : "", options: {}, parameters };
    this.work = new Work("graph", opened);
    if (!this.#isOnPage) this.work.add(opened);
    signal.addEventListener("abort", () => clearTimeout(this.#pause));
  }

  get now() {
    return this.work.now;
  }

  get #isOnPage() {
    return keyOf("graph", this.now.parameters) === keyOf("graph", this.#app.instance.parameters);
  }

  /** The graph that the person last worked on, or else an empty one, in place of the page's. */
  resume() {
    while (this.#isOnPage && !this.now.unread && this.work.go(-1));
    if (this.#isOnPage && !this.now.unread) this.begin();
    else this.#adoptRules();
  }

  begin() {
    this.#adoptRules();
    this.replace(blank());
  }

  /** Only for a different graph: an edited one keeps the rules that it had. */
  #adoptRules() {
    this.#app.note(rulesForOwnGraph(this.#app.address));
  }

  /** A run of typing is one step for Undo. @param {string} text */
  type(text) {
    const { now } = this;
    const isEdit = isEditOf(now.text, text);
    const options = isEdit ? now.options : {};
    if (!isEdit) this.#adoptRules();
    this.work[now.unread === "text" ? "amend" : "add"]({ ...now, text, options, unread: "text" });
    clearTimeout(this.#pause);
    this.#pause = setTimeout(() => this.settle(), TYPING_PAUSE);
  }

  /** Reads the text again, in a way that was offered. @param {Record<string, string>} options */
  readAs(options) {
    this.#add({ options: { ...this.now.options, ...options }, unread: "text" });
  }

  /** @param {boolean} listed Whether edges are tried as listed, and not by name. */
  order(listed) {
    const { children: _, ...parameters } = this.now.parameters;
    this.#add({ parameters: { ...parameters, ...(listed && { children: "listed" }) } });
  }

  /** The text must have been read, or it would be written over. @param {Change} change */
  edit(change) {
    const { diagram: before, text, options, reading } = this.now;
    if (!before) return undefined;
    const diagram = structuredClone(before);
    const part = change(diagram);
    if (!diagram.vertices.length) throw new Refusal("empty-graph", t("A graph needs at least one vertex."));
    diagram.placed ||= shapeOf(diagram) !== shapeOf(before); // Or the link would show another picture.
    if (JSON.stringify(diagram) === JSON.stringify(before)) this.settle();
    else this.replace(diagram, textOf(diagram) === textOf(before) ? { text, options, reading } : {});
    return /** @type {Part | null} */ (part);
  }

  /** @param {Diagram} diagram @param {Partial<Draft>} [kept] */
  replace(diagram, kept) {
    this.#add({
      diagram,
      text: textOf(diagram),
      options: {},
      reading: undefined,
      ...kept,
      unread: "diagram",
    });
  }

  /** A file that is refused changes nothing. @param {Blob} file @param {Record<string, string>} options */
  async open(file, options) {
    const read = await readSource(file, options, this.now.diagram);
    this.#signal.throwIfAborted();
    if (!read.parameters.children) this.#adoptRules(); // Berkeley's files keep Berkeley's rules.
    const text = read.diagram ? textOf(read.diagram) : "";
    // Its other readings need the file itself, which is not kept.
    const reading = { ...read.reading, alternatives: [] };
    this.#add({ ...this.#withOrder(read), reading, text, options: {}, unread: undefined });
    return read.reading.alternatives;
  }

  /** @param {Partial<Draft>} changes */
  #add(changes) {
    this.work.add({ ...this.now, ...changes });
    this.settle();
  }

  /** @template {{parameters: Address}} Read @param {Read} read */
  #withOrder(read) {
    const { children } = this.now.parameters;
    return { ...read, parameters: { ...read.parameters, ...(children && { children }) } };
  }

  /** Brings the page's instance up to the draft. @returns {Promise<boolean>} False if it cannot be read. */
  settle() {
    clearTimeout(this.#pause);
    this.problem.value = undefined;
    this.#catchingUp ??= this.#catchUp().finally(() => {
      this.#catchingUp = undefined;
    });
    return this.#catchingUp;
  }

  /** One question at a time, and always about the latest draft. */
  async #catchUp() {
    while (!this.#signal.aborted) {
      const draft = this.now;
      try {
        if (draft.unread) await this.#read(draft);
        else if (!this.#isOnPage) await this.#putOnPage(draft);
        else return true;
        this.problem.value = undefined;
      } catch (error) {
        if (!(error instanceof Refusal)) this.#app.fail(error);
        if (!(error instanceof Refusal) || draft !== this.now) continue;
        if (error.code === "unknown-format" && draft.options.format) {
          // It was chosen for an earlier text, and has no button left to undo it.
          this.work.amend({ ...draft, options: { ...draft.options, format: "" } });
          continue;
        }
        this.problem.value = error;
        if (!NOT_DELIVERED.includes(error.code)) return false;
        await sleep(RETRY);
      }
    }
    return false;
  }

  /** @param {Draft} draft */
  async #read(draft) {
    const { unread, diagram, text, options } = draft;
    if (!text.trim()) throw new Refusal("empty-graph", t("Type or paste a graph, or press Undo."));
    const read =
      unread === "diagram" && diagram
        ? { parameters: await readDiagram(diagram) }
        : await readSource(new Blob([text]), options, diagram);
    this.#signal.throwIfAborted();
    if (draft === this.now) this.work.amend({ ...draft, ...this.#withOrder(read), unread: undefined });
  }

  /** @param {Draft} draft */
  async #putOnPage(draft) {
    await this.#app.revise(draft.parameters);
    // As the server spells them, so that the draft is known again when the view next opens.
    if (draft === this.now) this.work.amend({ ...draft, parameters: this.#app.instance.parameters });
    this.#onRead();
  }
}
