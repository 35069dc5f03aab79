// Trace a search by hand: give its order of expansion, or fill in its table. Until the trace is marked, nothing on
// screen depends on what is right, so a slip can be carried on.

import { isSealed, taskAnswered, taskSet } from "../../app/task.js";
import { bindKeys } from "../../core/controls/keys.js";
import { holdPressingKey, isSecondPress } from "../../core/controls/presses.js";
import { all, enable, make, one, write } from "../../core/dom.js";
import { ask, Refusal } from "../../core/server.js";
import { themeOf } from "../../core/theme.js";
import { paragraph, t, tn } from "../../text.js";
import { answerOf, positionAt, rowsIn } from "./attempt.js";
import { TraceBoard } from "./board.js";
import { Sheet } from "./sheet.js";

/**
 * @import { App, View } from "../../app/app.js"
 * @import { Joined, Kind, Row } from "./attempt.js"
 * @import { Sight, Terms, Verdict } from "./types.js"
 */

/** @param {App} app @param {AbortSignal} signal @returns {Promise<View>} */
export async function open(app, signal) {
  const task = taskSet.value;
  const kind = task?.kind === "table" || "rows" in app.address ? "table" : "order";
  const trace = new Trace(app, kind, signal);
  await trace.begin();
  return { forward: () => false, backward: () => false, settle: () => trace.settled() };
}

class Trace {
  /** @type {Row[]} */
  #rows = [];
  /** @type {number | undefined} The step of a table whose children are being chosen. */
  #open;
  #finished = false;
  /** @type {Verdict | undefined} */
  #verdict;
  /** Both are set by `begin`. */
  #terms = /** @type {Terms} */ ({});
  #sight = /** @type {Sight} */ ({});
  /** @type {TraceBoard | undefined} */
  #board;
  /** @type {Promise<unknown>} Presses are taken strictly in order. */
  #queue = Promise.resolve();
  #task = taskSet.value;
  #app;
  #kind;
  #signal;

  /** @param {App} app @param {Kind} kind @param {AbortSignal} signal */
  constructor(app, kind, signal) {
    this.#app = app;
    this.#kind = kind;
    this.#signal = signal;
  }

  /** @param {string} event @param {Row[]} [rows] */
  #ask(event, rows = this.#rows) {
    const address = { ...this.#app.place, order: "", rows: "" };
    const [answer, taken] = [answerOf(rows, this.#kind), JSON.stringify(rows.map(([state]) => state))];
    return ask(event, { address, kind: this.#kind, answer, taken }, this.#signal);
  }

  /** @param {string} selector */
  #part(selector) {
    return one(this.#app.root, selector);
  }

  /** A search that the server refuses is said, and replaced by the usual one. @returns {Promise<Terms>} */
  async #askTerms() {
    try {
      return await this.#ask("trace-terms");
    } catch (error) {
      const { algorithm, convention, ties, estimate, weight } = this.#app.address;
      if (!(error instanceof Refusal && (algorithm || convention || ties || estimate || weight))) throw error;
      this.#app.warn(error.message);
      this.#app.note({ algorithm: "", convention: "", ties: "", estimate: "", weight: "" });
      return this.#askTerms();
    }
  }

  async begin() {
    const app = this.#app;
    this.#terms = await this.#askTerms();
    const given = rowsIn(app.address, this.#kind);
    this.#sight = await this.#ask("trace-sight", given ?? []);
    this.#rows = given?.slice(0, this.#sight.children.length) ?? [];
    if (this.#rows.length !== given?.length)
      app.warn(t("Part of the answer in the address does not belong to this search, and is left out."));
    // An address with a whole answer is a replay.
    this.#finished = !this.#task && !isSealed() && this.#rows.length > 0 && !app.address.unfinished;
    if (this.#finished) this.#verdict = await this.#ask("trace-verdict");
    else if (this.#task?.sealed && this.#task.done && this.#rows.length) this.#finished = true;
    else if (this.#kind === "table" && this.#rows.at(-1)?.[1].length === 0) this.#openLast();

    app.lay("trace");
    this.#board = new TraceBoard(app, this.#part(".board"), (state) => this.#press(state), this.#signal);
    write(this.#part(".trace-rules h2"), t("The rules of {algorithm}", { algorithm: this.#terms.title }));
    write(this.#part(".puzzle-rules p"), app.instance.rules);
    this.#part(".trace-rules ul").append(...this.#terms.rules.map((rule) => make("li", {}, rule)));
    this.#listen();
    app.note({ algorithm: this.#terms.algorithm });
    this.#show();
  }

  #listen() {
    /** @type {Record<string, () => unknown>} */
    const actions = {
      undo: () => this.#undo(),
      finish: () => this.#finish(),
      resume: () => this.#resume(),
      onward: () => this.#close(),
    };
    for (const button of all(this.#app.root, "[data-do]"))
      button.addEventListener("click", () => this.#inTurn(actions[button.dataset.do ?? ""]));
    this.#part("[data-do=finish]").textContent = isSealed() ? t("I have finished") : t("Check");
    const undo = () => this.#inTurn(actions.undo);
    bindKeys([{ keys: ["u", "Ctrl+z"], does: t("Undo"), run: undo }], this.#signal);
    const options = this.#part(".options");
    options.addEventListener("input", ({ target }) =>
      this.#readChildren(/** @type {HTMLInputElement} */ (target)),
    );
    options.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || this.#open === undefined || event.isComposing) return;
      event.preventDefault();
      if (!event.repeat) this.#inTurn(actions.onward);
    });
    // Miniatures are drawn in the colours and the type of the moment.
    const repaint = () => this.#signal.aborted || this.#show();
    const look = new MutationObserver(repaint);
    look.observe(document.documentElement, { attributeFilter: ["data-theme", "data-projector"] });
    this.#signal.addEventListener("abort", () => look.disconnect());
    if (document.fonts.status !== "loaded") document.fonts.ready.then(repaint);
  }

  /** @param {() => unknown} action */
  #inTurn(action) {
    this.#queue = this.#queue.then(action).catch(this.#app.fail).catch(reportError);
  }

  async settled() {
    await this.#queue;
    return true;
  }

  /** A state has been pressed on the board. @param {string} state */
  #press(state) {
    if (this.#open === undefined) return this.#take(state);
    const boxes = /** @type {HTMLInputElement[]} */ (all(this.#app.root, ".options [type=checkbox]"));
    boxes.find(({ value }) => value === state)?.click();
  }

  /** The second half of a double press is for a step that has gone. @param {string} state */
  #take(state) {
    const [rows, isSecond] = [this.#rows, isSecondPress()];
    this.#inTurn(async () => {
      const isRepeat = (isSecond || this.#rows !== rows) && this.#rows.at(-1)?.[0] === state;
      if (isRepeat || this.#finished || this.#open !== undefined) return;
      await this.#change([...this.#rows, [state, []]], this.#kind === "table");
    });
  }

  /** @param {Row[]} rows @param {boolean} asksChildren */
  async #change(rows, asksChildren) {
    const sight = await this.#ask("trace-sight", rows);
    if (sight.children.length < rows.length)
      return this.#app.warn(t("That is more steps than any search here takes. Undo takes one back."));
    [this.#sight, this.#rows, this.#open] = [sight, rows, undefined];
    if (asksChildren) this.#openLast();
    this.#show();
    this.#tell();
  }

  #openLast() {
    const step = this.#rows.length - 1;
    const isGoal = this.#sight.states.some((known) => known.isGoal && known.state === this.#rows[step]?.[0]);
    if (this.#sight.children[step]?.length && !isGoal) this.#open = step;
  }

  #close() {
    if (this.#open === undefined) return;
    const blank = all(this.#app.root, ".child:has(:checked) .cost input").find(
      (box) => !/^\d*\.?\d+$/.test(typedIn(/** @type {HTMLInputElement} */ (box))),
    );
    if (blank) {
      blank.focus();
      return this.#app.say(t("Type the cost so far, as a number, for each child that joins."));
    }
    this.#open = undefined;
    this.#show();
  }

  /** The cards stay as they are, with the focus and the caret. @param {HTMLInputElement} changed */
  #readChildren(changed) {
    const step = this.#open;
    if (step === undefined) return;
    const card = /** @type {HTMLElement} */ (changed.closest(".child"));
    if (changed.type !== "checkbox") one(card, "input", HTMLInputElement).checked ||= Boolean(changed.value);
    else if (changed.checked) all(card, ".cost input")[0]?.focus();
    /** @type {Joined[]} */
    const joined = all(this.#app.root, ".child:has(:checked)").map((child) => {
      const [box, cost] = child.querySelectorAll("input");
      return [box.value, cost ? typedIn(cost) : ""];
    });
    this.#rows = this.#rows.map((row, at) => (at === step ? [row[0], joined] : row));
    this.#showSteps(this.#sheet);
    this.#tell();
  }

  async #undo() {
    if (this.#finished) return this.#resume();
    if (this.#rows.length) await this.#change(this.#rows.slice(0, -1), false);
  }

  async #finish() {
    if (this.#finished || !this.#rows.length) return;
    this.#verdict = isSealed() ? undefined : await this.#ask("trace-verdict");
    [this.#finished, this.#open] = [true, undefined];
    this.#show();
    this.#part("[data-panel=result] h2").focus();
    this.#tell();
  }

  #resume() {
    [this.#finished, this.#verdict] = [false, undefined];
    this.#show();
    this.#tell();
  }

  #tell() {
    const isRight = this.#verdict?.share === 1;
    taskAnswered.tell({
      answer: answerOf(this.#rows, this.#kind),
      done: this.#verdict ? isRight : this.#finished,
      missed: Boolean(this.#verdict) && !isRight,
    });
  }

  get #sheet() {
    return new Sheet(this.#app.painter, themeOf(this.#app.root), this.#terms, this.#sight, this.#rows);
  }

  #show() {
    const [sheet, { problem }] = [this.#sheet, this.#terms];
    const focused = document.activeElement;
    const wasAnswering = Boolean(focused?.matches(".trace .task *, .trace tbody *, [data-do=onward]"));
    this.#part("[data-panel=question]").hidden = this.#finished || Boolean(problem);
    this.#part("[data-panel=result]").hidden = !this.#finished && !problem;
    for (const part of all(this.#app.root, "[data-do=resume], .trace-steps")) part.hidden = Boolean(problem);
    const onward = Object.assign(this.#part("[data-do=onward]"), { hidden: this.#kind === "order" });
    onward.classList.toggle("idle", this.#open === undefined);
    enable(this.#part("[data-do=undo]"), this.#rows.length > 0);
    enable(this.#part("[data-do=finish]"), this.#rows.length > 0 && !this.#finished);
    this.#app.say(this.#finished || problem ? this.#showResult() : this.#showQuestion(sheet));
    this.#showSteps(sheet);
    if (!wasAnswering || this.#finished || problem) return;
    const options = all(this.#app.root, ".options :is(button, input)");
    const isSame = (/** @type {Element} */ option) =>
      option.matches("button") && option.getAttribute("value") === focused?.getAttribute("value");
    (options.find(isSame) ?? options[0])?.focus({ preventScroll: true });
    holdPressingKey();
  }

  /** @param {Sheet} sheet @returns {string} What to do next. */
  #showQuestion(sheet) {
    const [step, prompt, cards] = [this.#open, this.#part("#trace-prompt"), this.#part(".options ul")];
    const finish = isSealed()
      ? t("When the search stops, press “I have finished”.")
      : t("When the search stops, press Check.");
    if (step === undefined) {
      write(prompt, t("Step {number}: which state is taken?", { number: this.#rows.length + 1 }));
      cards.replaceChildren(...sheet.stateCards((state) => this.#take(state)));
      return this.#rows.length
        ? paragraph(t("Press the state that is taken next."), finish)
        : t("You are {algorithm}. Read its rules, then press the state that it takes first.", {
            algorithm: this.#terms.title,
          });
    }
    const { cost } = sheet.queues[step];
    const values = { number: step + 1, state: this.#app.painter.nameState(this.#rows[step][0]), cost };
    write(
      prompt,
      this.#terms.asksCosts && cost
        ? t("Step {number} takes {state}, with a cost so far of {cost}. Which of its children join?", values)
        : t("Step {number} takes {state}. Which of its children join?", values),
    );
    cards.replaceChildren(...sheet.childCards(step));
    return this.#terms.asksCosts
      ? t("Tick each child that joins and type its cost so far, then press Next step.")
      : t("Tick each child that joins, if any does, then press Next step.");
  }

  /** @returns {string} The same in a sentence. */
  #showResult() {
    const verdict = this.#verdict;
    const [steps, mistakes] = [this.#rows.length, verdict?.mistakes ?? []];
    const beyond = mistakes.filter(({ step }) => step === null || step >= steps).map(({ says }) => says);
    let heading = tn("Your answer has {n} step.", "Your answer has {n} steps.", steps);
    if (this.#terms.problem) heading = t("This search cannot be traced by hand.");
    else if (verdict && !mistakes.length) heading = t("Every step is right.");
    else if (verdict) heading = tn("There is {n} slip.", "There are {n} slips.", mistakes.length);
    const note = verdict
      ? paragraph(
          ...beyond,
          mistakes.length > beyond.length &&
            t("After a slip, later steps are marked from where it left the search."),
        )
      : (this.#terms.problem ?? t("It is kept. You can change it until you hand in."));
    this.#part("[data-panel=result]").dataset.right = verdict ? String(!mistakes.length) : "";
    write(this.#part("[data-panel=result] h2"), heading);
    write(this.#part("[data-panel=result] p"), note);
    return paragraph(heading, mistakes[0]?.says ?? "");
  }

  /** The table, the board and the address. @param {Sheet} sheet */
  #showSteps(sheet) {
    const [kind, rows, open, verdict] = [this.#kind, this.#rows, this.#open, this.#verdict];
    const reopen = (/** @type {number} */ step) => {
      this.#open = step;
      this.#show();
    };
    const onOpen = kind === "table" && !this.#finished ? reopen : undefined;
    const panel = this.#part(".trace-steps");
    one(panel, "thead tr").replaceChildren(...sheet.headings(kind));
    one(panel, "tbody").replaceChildren(...sheet.tableRows(kind, { verdict, open, onOpen }));
    // Only the panel scrolls: scrollIntoView would drag a phone's page away from the cards.
    const [row] = all(panel, ".mistake, [aria-current]");
    panel.scrollTop = row ? row.offsetTop - panel.clientHeight / 3 : panel.scrollHeight;

    const taken = rows.map(([state]) => state);
    const inSight = open === undefined ? this.#sight.states : this.#sight.children[open];
    const offered = this.#finished || this.#terms.problem ? [] : inSight.map(({ state }) => state);
    const waiting = sheet.queues.at(open ?? -1)?.queue.map(([state]) => state) ?? [];
    this.#board?.show(
      positionAt(rows, open ?? rows.length - 1, this.#sight.children, this.#terms),
      [...new Set(offered)],
      { taken, ringed: kind === "table" ? waiting : offered.filter((state) => !taken.includes(state)) },
      { informed: this.#terms.informed, givesAnswer: Boolean(verdict) },
    );
    const unfinished = rows.length && !verdict ? "1" : "";
    this.#app.note({ ...answerOf(rows, kind), unfinished });
  }
}

/** A Chinese keyboard may give full-width digits, and a European one a comma. @param {HTMLInputElement} box */
const typedIn = (box) =>
  box.value
    .normalize("NFKC")
    .trim()
    .replace(/。|,(?!\d{3}$)/, ".")
    .replace(",", "");
