// The laboratory: choose, weigh or edit an estimate, and see what A* makes of it.

import { taskSet } from "../../app/task.js";
import { offerUndo } from "../../core/controls/confirm.js";
import { all, make, one, write } from "../../core/dom.js";
import { isNamed, rulesIn } from "../../core/rules.js";
import { ask, Refusal } from "../../core/server.js";
import { News } from "../../core/state.js";
import { paragraph, t, tn } from "../../text.js";
import { LabBoard } from "./board.js";
import { drawPlot } from "./plot.js";
import { showByHand, showEstimates } from "./tables.js";
import { answerTask } from "./task.js";
import { showExercises, showVerdicts } from "./verdicts.js";
import { WeightSlider } from "./weight.js";

/** @import { App, View } from "../../app/app.js" */
/** @import { Audit, Fault, Standings, Trial } from "./types.js" */

class Laboratory {
  /** @type {{trial: Trial, audit: Audit} | undefined} What is on show. */
  found;
  /** @type {News<Audit>} */
  audited = new News();
  /** @type {Map<string, Trial>} Of each estimate, unweighted. */
  #trials = new Map();
  /** @type {Standings | undefined} */
  #standings;
  /** Whether something has changed since the last question to the server was chosen. */
  #isStale = false;
  /** @type {Promise<void> | undefined} */
  #working;

  /** @param {App} app @param {AbortSignal} signal */
  constructor(app, signal) {
    this.app = app;
    this.signal = signal;
    this.board = new LabBoard(app, one(app.root, "[data-panel=board]"), signal);
    this.weights = new WeightSlider(one(app.root, ".weight-slider"), Number(app.address.weight || 1), () => {
      app.note({ weight: this.weights.weight === 1 ? "" : String(this.weights.weight) });
      this.refresh();
    });
  }

  get search() {
    const { estimate = "", weight = "" } = this.app.address;
    return { ...rulesIn(this.app.address), estimate, weight };
  }

  /** @param {string} event @param {object} [more] */
  ask(event, more) {
    return ask(event, { ...this.app.subject, ...this.search, ...more }, this.signal);
  }

  /** After the estimates themselves have changed. */
  forget() {
    this.weights.forget();
    this.#trials.clear();
    this.#standings = undefined;
  }

  /** One question at a time, and always the most wanted next: a search can take seconds. */
  refresh() {
    this.#isStale = true;
    one(this.app.root, ".lab").ariaBusy = "true";
    this.#working ??= this.#work()
      .catch(this.app.fail)
      .finally(() => {
        this.#working = undefined;
      });
  }

  async #work() {
    const { estimates } = this.app.instance;
    for (;;) {
      const wanted = this.#isStale;
      this.#isStale = false;
      const [weight] = wanted ? [this.weights.weight] : this.weights.untried;
      const untried = estimates.findLast(({ name }) => !this.#trials.has(name))?.name;
      if (weight !== undefined) {
        const trial = await this.ask("trial", { weight: String(weight) });
        const audit = wanted && !this.#isStale && (await this.ask("audit"));
        if (!this.#isStale) this.weights.add(weight, trial);
        if (!this.#isStale && audit) this.#show(trial, audit);
      } else if (untried) {
        const trial = await this.ask("trial", { estimate: untried, weight: "" });
        if (!this.#isStale) this.#trials.set(untried, trial);
      } else if (!this.#standings) {
        const standings = await this.ask("estimates");
        if (!this.#isStale) this.#standings = standings;
      } else return;
      const chosen = this.search.estimate || this.app.instance.usual.estimate;
      showEstimates(one(this.app.root, "#lab-table"), estimates, chosen, this.#trials, this.#standings);
    }
  }

  /** @param {Trial} trial @param {Audit} audit */
  #show(trial, audit) {
    const { root, painter } = this.app;
    this.found = { trial, audit };
    one(root, ".lab").ariaBusy = null;
    // While a weight is being slid, a board that shows the search goes on showing it.
    this.#point(painter.glimpse && this.search.weight ? undefined : audit.faults[0]);
    one(root, "[data-pane=hand]").hidden = !audit.byHand.length;
    showByHand(one(root, "#lab-hand ul"), audit);
    one(root, "#lab-plot .partial").hidden = audit.complete;
    this.plot();
    this.tell();
    this.audited.tell(audit);
  }

  /** @param {Fault} [fault] */
  #point(fault) {
    if (!this.found) return;
    const { trial, audit } = this.found;
    showVerdicts(one(this.app.root, ".verdicts"), audit, fault, (next) => this.#point(next));
    this.board.show(audit.start, { ...this.search, algorithm: trial.algorithm }, fault);
  }

  plot() {
    const host = one(this.app.root, ".plot");
    if (this.found && host.clientHeight) drawPlot(host, this.found.audit.points);
  }

  tell() {
    if (!this.found) return;
    const { app } = this;
    const { trial, audit } = this.found;
    const exercise = showExercises(
      one(app.root, "#exercise", HTMLSelectElement),
      audit,
      app.address.exercise,
    );
    const work = tn("A* expanded {n} state.", "A* expanded {n} states.", trial.expanded);
    const { wrong } = audit;
    const dearer =
      wrong &&
      t("Its route costs {cost}, and the cheapest costs {least}.", {
        cost: trial.cost ?? 0,
        least: wrong.least,
      });
    app.say(exercise || paragraph(work, dearer || trial.text));
  }

  /** @param {number} [step] */
  watch(step) {
    const algorithm = this.found?.trial.algorithm;
    if (algorithm) this.app.show("watch", { ...this.search, algorithm, step: step ? String(step) : "" });
  }
}

/** What the server refuses of the address is said, and left out.
 * @param {App} app @param {AbortSignal} signal @returns {Promise<string>} The start. */
async function vet(app, signal) {
  const { estimate = "", weight = "" } = app.address;
  const rules = rulesIn(app.address);
  try {
    return (
      await ask("prepare", { ...app.subject, ...rulesIn(app.address), estimate, weight }, signal)
    ).trail.at(-1);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    app.warn(error.message);
    app.note({ estimate: "", weight: "", convention: "", ties: "" });
    if (!estimate && !weight && !isNamed(rules)) throw error;
    return vet(app, signal);
  }
}

/** @param {App} app @param {AbortSignal} signal @returns {Promise<View>} */
export async function open(app, signal) {
  const start = await vet(app, signal);
  const root = app.lay("lab");
  const lab = new Laboratory(app, signal);
  lab.board.show(start);
  offerEstimates(lab);
  const showPane = offerPanes(lab);
  const { take, settle } = takeEstimatesByHand(lab);
  const clear = () =>
    take(Object.fromEntries(lab.found?.audit.byHand.map(({ state }) => [state, "0"]) ?? []), true);
  const exercise = one(root, "#exercise", HTMLSelectElement);
  exercise.onchange = () => {
    app.note({ exercise: exercise.value });
    const { byHand = [], exercises = [] } = lab.found?.audit ?? {};
    if (exercise.value && byHand.length) showPane("hand");
    if (!byHand.length || !exercises.some(({ name, done }) => name === exercise.value && done))
      return lab.tell();
    // It would be over before it began.
    clear();
    const restore = () => take(Object.fromEntries(byHand.map(({ state, h }) => [state, String(h)])), true);
    offerUndo(t("For this exercise, every estimate starts at 0."), t("Undo"), restore, signal);
  };
  if (taskSet.value?.kind === "estimate") answerTask(lab, taskSet.value, { clear, showPane });
  one(root, "#step-through").onclick = () => settle().then(() => lab.watch());
  one(root, ".wrong button").onclick = () => lab.watch(lab.found?.audit.wrong?.step);
  const size = new ResizeObserver(() => lab.plot());
  size.observe(one(root, ".plot"));
  signal.addEventListener("abort", () => size.disconnect());
  app.say(t("Searching…"));
  lab.refresh();

  const slider = one(root, ".weight-slider input", HTMLInputElement);
  /** @param {1 | -1} by */
  const slide = (by) => {
    const before = slider.value;
    slider.valueAsNumber += by;
    return slider.value !== before && slider.dispatchEvent(new Event("input"));
  };
  // In a lesson the clicker has slides to turn.
  return {
    forward: () => !app.address.lesson && slide(1),
    backward: () => !app.address.lesson && slide(-1),
    settle,
  };
}

/** @param {Laboratory} lab */
function offerEstimates(lab) {
  const { app } = lab;
  const { estimates, usual } = app.instance;
  const select = one(app.root, "#lab-estimate", HTMLSelectElement);
  select.append(...estimates.map(({ name, title }) => make("option", { value: name }, title)));
  select.value = app.address.estimate || usual.estimate;
  const explain = () => write(one(app.root, ".meaning"), estimates[select.selectedIndex]?.note ?? "");
  explain();
  select.onchange = () => {
    explain();
    app.note({ estimate: select.value === usual.estimate ? "" : select.value });
    lab.weights.forget();
    lab.refresh();
  };
}

/** @param {Laboratory} lab */
function offerPanes({ app }) {
  const tabs = all(app.root, "[data-pane]");
  /** @param {string} [name] */
  const show = (name) => {
    const chosen = tabs.find(({ dataset }) => dataset.pane === name) ?? tabs[0];
    for (const tab of tabs) {
      tab.ariaPressed = String(tab === chosen);
      one(app.root, `#lab-${tab.dataset.pane}`).hidden = tab !== chosen;
    }
    app.note({ pane: chosen === tabs[0] ? "" : (name ?? "") });
  };
  for (const tab of tabs) tab.onclick = () => show(tab.dataset.pane);
  show(app.address.pane);
  return show;
}

/** In milliseconds. */
const TYPING_PAUSE = 800;

/** `settle` resolves when all that was typed has been taken. @param {Laboratory} lab */
function takeEstimatesByHand(lab) {
  const { app } = lab;
  const boxes = one(app.root, "#lab-hand ul");
  let taking = Promise.resolve();
  /** @param {Record<string, string>} typed @param {boolean} [refill] Whether the boxes have yet to hold these. */
  const take = (typed, refill = false) => {
    const work = async () => {
      const { parameters } = await lab.ask("set-estimates", { typed });
      app.warn("");
      await app.revise(parameters);
      if (refill) boxes.replaceChildren();
      lab.forget();
      const select = one(app.root, "#lab-estimate", HTMLSelectElement);
      select.value = app.instance.usual.estimate;
      select.dispatchEvent(new Event("change"));
    };
    taking = taking.then(work).catch(app.fail);
  };
  let pause = 0;
  boxes.onchange = ({ target }) => {
    clearTimeout(pause);
    const { name, value } = /** @type {HTMLInputElement} */ (target);
    take({ [name]: value });
  };
  // A phone's number pad has no Enter, so a number is also taken when the typing pauses.
  boxes.oninput = ({ target }) => {
    clearTimeout(pause);
    const box = /** @type {HTMLInputElement} */ (target);
    if (/^\d+(\.\d+)?$/.test(box.value))
      pause = window.setTimeout(() => box.isConnected && take({ [box.name]: box.value }), TYPING_PAUSE);
  };
  return { take, settle: () => taking.then(() => true) };
}
