// The editor with Check, Run and Stop, for /code or any page that includes templates/code/workbench.html:
//
//   const bench = await openWorkbench(box, { address: { puzzle: "rabbit", algorithm: "bfs" } });
//   bench?.open("bfs.py", new Work("my-slide", starter));
//   bench?.answered.hear(({ isRight }) => …);

import { all, enable, make, one, stamp, write } from "../core/dom.js";
import { sleep } from "../core/server.js";
import { News } from "../core/state.js";
import { canRunPython } from "../python/python.js";
import { t, tn } from "../text.js";
import { sandboxedPython } from "./sandbox.js";
import { showVerdicts } from "./verdicts.js";
import { Viewer } from "./viewer.js";

/**
 * @import { Python } from "../python/python.js"
 * @import { Work } from "../core/storage/work.js"
 * @import { Verdict } from "./verdicts.js"
 * @import { Editor } from "./editor.js"
 * @import { Address } from "../core/address.js"
 * @typedef {{address: Address, sealed?: boolean}} Exercise One search to write, and a puzzle for it to solve.
 *   Run tries the search on the puzzle. If it is sealed, there is no Check.
 * @typedef {{text: string, isRight: boolean, reply: any}} Outcome The reply is Python's, and may be forged.
 */

/** Python shows the first thousand itself. More than this have gone round it, and would swamp the page. */
const MOST_PRINTS = 3000;
const LONGEST_PRINT = 50_000;
/** In milliseconds. */
const GRACE = 2000;

/** CodeMirror is fetched only now. A browser that is too old gets a notice, and no workbench.
 * @param {HTMLElement} parent @param {Exercise} [exercise] */
export async function openWorkbench(parent, exercise) {
  if (canRunPython && "adoptedStyleSheets" in document)
    return new Workbench(parent, (await import("./editor.js")).Editor, exercise);
  const text = t(
    "This browser is too old to run Python, which needs iOS or Safari 16.4. The rest of Frontier still works.",
  );
  parent.append(make("p", { className: "notice calm" }, text));
  return undefined;
}

/** A search that could not be tested may well be right. @param {Verdict[]} verdicts */
function summaryOf(verdicts) {
  const count = (/** @type {string} */ wanted) => verdicts.filter(({ word }) => word === wanted).length;
  const [right, wrong] = [count("right"), count("wrong")];
  const untested = verdicts.length - right - wrong;
  if (wrong) return tn("{n} search needs mending.", "{n} searches need mending.", wrong);
  if (untested) return tn("{n} search could not be tested.", "{n} searches could not be tested.", untested);
  return tn("Your search is right.", "Your searches are all right.", right);
}

export class Workbench {
  /** @type {News} Python is about to be asked, and what it said before no longer stands. */
  cleared = new News();
  /** @type {News<Outcome>} After each Check. */
  answered = new News();
  name = "";
  /** @type {Work<string> | undefined} */
  #work;
  /** @type {Python | undefined} */
  #python;
  /** Aborted when what is under way is no longer wanted. */
  #doing = new AbortController();
  /** How many calls Python has yet to answer. */
  #calls = 0;
  #prints = 0;
  /** One node. With one for each line, the guard on double presses would lay out the page for each. */
  #printed = new Text();
  /** The press that has yet to be answered. */
  #asked = "";
  #root;
  #addresses;
  #editor;
  #viewer;
  #exercise;

  /** @param {HTMLElement} parent @param {typeof Editor} Editor @param {Exercise} [exercise] */
  constructor(parent, Editor, exercise) {
    this.#root = parent.appendChild(one(stamp("workbench"), ".workbench"));
    this.#part(".prints pre").append(this.#printed);
    this.#exercise = exercise;
    this.#part("[data-do=check]").hidden = Boolean(exercise?.sealed);
    this.#part("[data-do=run]").classList.toggle("primary", Boolean(exercise?.sealed));
    const { sandbox = "", viewer = "" } = this.#root.dataset;
    this.#addresses = { sandbox, viewer };
    this.#viewer = new Viewer(this.#part(".viewer-frame"), this.#addresses, (event, message) =>
      this.#use((python) => python.ask(event, message)),
    );
    const onEdit = (/** @type {string} */ text) => {
      this.#work?.amend(text);
      this.#root.classList.add("edited");
      this.loadPython();
    };
    this.#editor = new Editor(this.#part(".editor"), { onEdit, onSubmit: () => this.check() });
    this.#part("[data-do=check]").onclick = () => this.check();
    this.#part("[data-do=run]").onclick = () => (exercise ? this.check(this.text, true) : this.run());
    this.#part("[data-do=stop]").onclick = () => {
      if (!this.#calls) return;
      this.#stop(t("Stopped."));
      this.loadPython(); // It starts while they mend the code.
    };
    this.#part("[data-do=enlarge]").onclick = () =>
      exercise ? this.#closeViewer() : this.#enlarge(!this.#root.matches(".enlarged"));
    for (const button of all(this.#root, "[data-edit]")) {
      button.onmousedown = (event) => event.preventDefault(); // The screen keyboard stays up.
      button.onclick = () => this.#editor.obey(/** @type {any} */ (button.dataset.edit));
    }
  }

  /** @param {string} selector */
  #part(selector) {
    return one(this.#root, selector);
  }

  get text() {
    return this.#editor.text;
  }

  /** Shows a file, and keeps in `work` whatever is typed. Nothing is run.
   * @param {string} name @param {Work<string>} work */
  open(name, work) {
    [this.name, this.#work] = [name, work];
    this.#editor.show(String(work.now));
    this.#makeWay(this.#clear(""));
    this.#part(".welcome").hidden = false;
    if (this.#python) this.loadPython();
  }

  /** @param {string} text */
  say(text) {
    write(this.#part("[role=status]"), text);
  }

  /** Any edit or press does this. A page that is sure to need Python can do it sooner. */
  loadPython() {
    this.#python ??= this.#startPython();
    this.#preload(this.#python);
    return this.#python;
  }

  /** The slow imports are done while the person reads and types. None of their code is run.
   * @param {Python} python */
  async #preload(python) {
    await python.preload("webapp.code.worker");
    if (this.text.includes("networkx")) await python.preload("networkx");
  }

  #startPython() {
    const bar = one(this.#root, "progress", HTMLProgressElement);
    /** @type {Python} */
    const python = sandboxedPython(this.#addresses.sandbox, {
      onProgress: (value) => python === this.#python && Object.assign(bar, { value, hidden: value >= 1 }),
      onPrint: (line) => this.#print(line),
    });
    Object.assign(bar, { value: 0, hidden: false });
    python.ready.catch(
      () =>
        python === this.#python &&
        this.#stop(t("Python could not be loaded. Check the connection, and try again.")),
    );
    return python;
  }

  /** Stop is on offer for as long as this takes. @param {(python: Python) => Promise<any>} work */
  async #use(work) {
    const python = this.loadPython();
    this.#count(1);
    try {
      return await work(python);
    } finally {
      if (python === this.#python) this.#count(-1);
    }
  }

  /** @param {number} more */
  #count(more) {
    this.#calls += more;
    enable(this.#part("[data-do=stop]"), this.#calls > 0);
  }

  /** Whatever it is doing. */
  #endPython() {
    this.#python?.stop();
    this.#python = undefined;
    this.#count(-this.#calls);
    this.#part("progress").hidden = true;
  }

  /** Python takes seconds to start again, so work that is no longer wanted gets a moment to finish.
   * @param {AbortSignal} signal */
  async #makeWay(signal) {
    const isBusy = () => !signal.aborted && this.#calls > 0 && this.#part("progress").hidden;
    for (let waited = 0; isBusy() && waited < GRACE; waited += 50) await sleep(50);
    if (!isBusy()) return;
    this.#endPython();
    this.loadPython();
  }

  /** What it printed stays. @param {string} why */
  #stop(why) {
    this.#doing.abort();
    this.#endPython();
    this.#closeViewer();
    for (const ways of all(this.#root, ".verdicts .ways")) ways.remove();
    this.say(why);
  }

  /** @param {string} status */
  #clear(status) {
    this.#doing.abort();
    this.#doing = new AbortController();
    this.#closeViewer();
    this.#editor.mark(0);
    this.#asked = "";
    this.#emptyPrints();
    this.#root.classList.remove("edited");
    for (const part of all(this.#root, ".welcome, .mistake")) part.hidden = true;
    this.#part(".verdicts").replaceChildren();
    this.say(status);
    this.cleared.tell();
    return this.#doing.signal;
  }

  /** One of webapp/code/worker.py's functions. Nothing, if it was stopped or something else has been asked since.
   * @param {string} status @param {string} name @param {...unknown} values */
  async #ask(status, name, ...values) {
    const asked = JSON.stringify([name, values]);
    if (asked === this.#asked && !this.#doing.signal.aborted) return undefined; // A double press.
    const signal = this.#clear(status);
    this.#asked = asked;
    try {
      await this.#makeWay(signal);
      signal.throwIfAborted();
      if (!this.#python || !this.#part("progress").hidden) this.say(t("Loading Python…"));
      await this.#use((python) => python.ready.then(() => this.#preload(python)));
      signal.throwIfAborted();
      this.say(status);
      this.#emptyPrints();
      const reply = await this.#use((python) => python.call(`webapp.code.worker:${name}`, ...values));
      signal.throwIfAborted();
      this.say(String(reply.advice ?? ""));
      if (reply.mistake) this.#showMistake(reply.mistake);
      return reply;
    } catch {
      if (!signal.aborted) this.#stop(t("Python itself stopped while it ran this file."));
      return undefined;
    } finally {
      if (!signal.aborted) this.#asked = "";
    }
  }

  /** The text of a Python file or a notebook. Nothing, with a message, if it has none.
   * @param {string} name @param {ArrayBuffer} bytes @returns {Promise<string | undefined>} */
  async read(name, bytes) {
    const source = (await this.#ask("", "read", name, bytes))?.source;
    return typeof source === "string" ? source : undefined;
  }

  /** @param {string} [text] @param {boolean} [isTrial] An exercise's Run, which gives no verdict.
   * @returns {Promise<boolean>} Whether Python answered. */
  async check(text = this.text, isTrial = Boolean(this.#exercise?.sealed)) {
    const task = this.#exercise?.address;
    const status = isTrial ? t("Running…") : t("Checking…");
    const reply = await (task
      ? this.#ask(status, "attempt", text, this.name, task, isTrial)
      : this.#ask(status, "check", text, this.name));
    if (!reply) return false;
    if (isTrial && reply.printed) this.#print(reply.printed);
    /** @type {Verdict[]} */
    const verdicts = reply.verdicts ?? [];
    const failed = verdicts.filter(({ word }) => word !== "right");
    if (verdicts.length) {
      const wayTo = (/** @type {unknown} */ address) =>
        make("button", { onclick: () => this.#show(address, true) });
      showVerdicts(this.#part(".verdicts"), reply, wayTo);
      this.say(summaryOf(verdicts));
    }
    const stopped = failed.find((verdict) => verdict.line);
    const mistake = stopped && { line: stopped.line, text: stopped.findings, meaning: stopped.faults?.[0] };
    const address = failed.flatMap(({ links = [] }) => links)[0]?.address;
    // An exercise has a board of its own, so its replay waits to be asked for.
    this.#present(text, { mistake, address: task ? undefined : address, ...reply });
    this.answered.tell({ text, isRight: verdicts.length > 0 && !failed.length, reply });
    return true;
  }

  async run() {
    const { text } = this;
    const reply = await this.#ask(t("Running…"), "run", text, this.name);
    if (reply) this.#present(text, reply);
  }

  /** @param {string} text As it was when Python was asked.
   * @param {{mistake?: {line?: number, text?: string, meaning?: string}, address?: unknown, verdicts?: unknown}} reply */
  #present(text, { mistake, address, verdicts }) {
    const line = (text === this.text && mistake?.line) || 0;
    if (text === this.text) this.#editor.mark(line, [mistake?.text, mistake?.meaning].join("\n").trim());
    if (address) this.#show(address, !verdicts);
    // On a phone the results are below the editor. A marked line has its reason under it.
    if (!line && (verdicts || !address)) this.#part(".report").scrollIntoView({ block: "nearest" });
  }

  /** @param {{text: unknown, meaning: unknown}} mistake */
  #showMistake({ text, meaning }) {
    const notice = this.#part(".mistake");
    notice.replaceChildren(...[text, meaning].filter(Boolean).map((part) => make("p", {}, String(part))));
    notice.hidden = false;
  }

  #emptyPrints() {
    this.#prints = 0;
    this.#part(".prints").hidden = true;
    this.#printed.data = "";
  }

  /** @param {unknown} line */
  #print(line) {
    if (++this.#prints > MOST_PRINTS) return this.#stop(t("It was stopped, because it prints without end."));
    this.#part(".prints").hidden = false;
    this.#printed.appendData(`${String(line).slice(0, LONGEST_PRINT)}\n`);
  }

  /** @param {unknown} address @param {boolean} isAskedFor */
  #show(address, isAskedFor) {
    this.#part("[data-do=enlarge]").hidden = false;
    if (this.#exercise) this.#enlarge(true);
    this.#viewer.show(address).catch(() => {
      this.#closeViewer();
      this.say(t("The picture could not be loaded. Check the connection, and try again."));
    });
    if (isAskedFor) this.#part(".viewer-frame").scrollIntoView({ block: "nearest" });
  }

  #closeViewer() {
    this.#viewer.close();
    this.#enlarge(false);
    this.#part("[data-do=enlarge]").hidden = true;
  }

  /** @param {boolean} isLarge */
  #enlarge(isLarge) {
    this.#root.classList.toggle("enlarged", isLarge);
    const button = this.#part("[data-do=enlarge]");
    write(button, isLarge ? t("Back to the code") : t("Enlarge"));
  }

  close() {
    this.#stop("");
    this.#editor.close();
    this.#root.remove();
  }
}
