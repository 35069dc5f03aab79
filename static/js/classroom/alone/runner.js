// A lesson with no teacher: one person reads it, answers its predictions and does its tasks.

import { showOnly } from "../../app/panels.js";
import { answersHidden } from "../../app/projector-state.js";
import { taskAnswered, taskSet } from "../../app/task.js";
import { partOf } from "../../core/address.js";
import { holdKey } from "../../core/controls/presses.js";
import { News } from "../../core/state.js";
import { standingBack } from "../../panels/search-tree/aim.js";
import { t } from "../../text.js";
import { asOpened, drive, isAt, isInView, isSearching, reopen } from "../lessons/drive.js";
import { positionsOf, Travel } from "../lessons/travel.js";
import { Guide, showScreen } from "./guide.js";

/**
 * @import { App, View } from "../../app/app.js"
 * @import { Answered } from "../../app/task.js"
 * @import { Position, Slide } from "../lessons/types.js"
 */

/**
 * @typedef {object} Options
 * @property {string} key Begins the key of each task.
 * @property {{get: (slide: Slide) => Answered | undefined, set: (slide: Slide, answered: Answered) => unknown}} answers
 * @property {() => Node[]} ending What is on the last screen.
 * @property {string} [endLabel] Of the button that leads there.
 * @property {boolean} [sealed] Whether every verdict and reply is kept back.
 * @property {boolean} [free] Whether any slide may be left unanswered.
 * @property {number} [only] The number of a slide that is taken by itself.
 */

const END = "end";
/** A task cannot be done without these, whichever panels its slide names. */
const TASK_PANELS = ["finish", "question", "result"];

/** Whether the view is the person's to work in. A press that changes only the words leaves it so.
 * @param {Position} position */
const isWorking = ({ slide, press }) =>
  Boolean(slide.task || slide.handsOn) &&
  JSON.stringify(slide.frames[press].address) === JSON.stringify(slide.frames[0].address);

export class Runner {
  /** @type {News} The place or an answer has changed. */
  changed = new News();
  /** @type {Position} On the last screen, the one before it. */
  position;
  #ended = false;
  /** @type {Slide | undefined} The one whose work is in the view. */
  #working;
  /** @type {View | undefined} The view before that one, which may still be speaking of its own task. */
  #closing;
  #app;
  #title;
  #options;
  #signal;
  #positions;
  /** @type {Guide} */
  #guide;
  /** @type {Travel} */
  #travel;

  /** @param {App} app @param {{title: string, slides: Slide[]}} lesson @param {Options} options
   * @param {AbortSignal} signal Ends it. */
  constructor(app, { title, slides }, options, signal) {
    this.#app = app;
    this.#title = title;
    this.#options = options;
    this.#signal = signal;
    this.#positions = positionsOf(slides).filter(({ slide, press, number }) => {
      const tells = press > 0 && Boolean(slide.task || slide.prediction);
      return !(tells && options.sealed) && number === (options.only ?? number);
    });
    this.position = this.#positions[0];
    this.#guide = new Guide(
      title,
      {
        back: () => this.#press(-1),
        next: () => (this.#isAway ? this.#goTo(this.position, true) : this.#press(1)),
        skip: () => this.#skip(),
        choose: (choice) => this.#choose(choice),
      },
      signal,
    );
    this.#travel = new Travel(
      app,
      this.#guide.words,
      {
        bring: (position, afresh) => this.#bring(position, afresh),
        arrive: () => this.#arrive(),
        settle: () => this.#follow(),
      },
      signal,
    );

    const { lesson } = app.address;
    const whileHere = (/** @type {() => unknown} */ act) => () => app.address.lesson === lesson && act();
    app.changed.hear(
      whileHere(() => this.#follow()),
      signal,
    );
    app.opened.hear(
      whileHere(() => this.#travel.underWay || this.#isAsAddressed || this.#readAddress()),
      signal,
    );
    taskAnswered.hear((answered) => this.#hear(answered), signal);
    signal.addEventListener("abort", () => {
      taskSet.value = undefined;
      standingBack.value = false;
    });
    this.#readAddress();
  }

  /** Of the slide on screen. The last screen is 0. */
  get number() {
    return this.#ended ? 0 : this.position.number;
  }

  /** How much of the lesson is behind, from 0 to 1. */
  get share() {
    return this.#ended ? 1 : this.#positions.indexOf(this.position) / this.#positions.length;
  }

  /** @param {number | "end"} where A slide's number. */
  goTo(where) {
    const position = this.#positions.find(({ number }) => number === where);
    if (position) this.#goTo(position);
    else this.#end();
  }

  get #isAsAddressed() {
    return this.#app.address.slide === (this.#ended ? END : this.position.label);
  }

  /** Whether a button of the view's own has led out of the task. */
  get #isAway() {
    const { address, slide } = this.position;
    const here = this.#app.address;
    const differs = (/** @type {string} */ key) => address[key] && address[key] !== here[key];
    return Boolean(slide.task) && !this.#travel.underWay && ["puzzle", "mode", "algorithm"].some(differs);
  }

  /** After a reload or the browser's Back. What the person was doing on a slide that is no task stays. */
  #readAddress() {
    const app = this.#app;
    if (app.address.slide === END) {
      this.position = this.#positions[this.#positions.length - 1];
      return this.#end();
    }
    const position = this.#positions.find(({ label }) => label === app.address.slide) ?? this.#positions[0];
    const within = isWorking(position) ? isInView : isAt;
    if (position.slide.task || !within(app, position.address)) return void this.#goTo(position, true);
    this.#working = isWorking(position) ? position.slide : undefined;
    this.#setPosition(position);
    this.#arrive();
    this.#follow();
  }

  /** @param {1 | -1} direction */
  #press(direction) {
    if (this.#ended) return void (direction < 0 && this.#goTo(this.position, true));
    const position = this.#positions[this.#positions.indexOf(this.position) + direction];
    if (position) this.#goTo(position);
    else if (direction > 0) this.#end();
  }

  /** A task's further presses speak of what was done, so they are skipped with it. */
  #skip() {
    const { slide, number } = this.position;
    const { answers } = this.#options;
    if (!slide.optional)
      answers.set(slide, { answer: answers.get(slide)?.answer ?? {}, done: false, missed: true });
    this.goTo(number + 1);
  }

  /** @param {number} choice */
  #choose(choice) {
    const { slide, press } = this.position;
    const { sealed, answers } = this.#options;
    if (!slide.prediction || (!sealed && (press || answers.get(slide)?.done))) return;
    const done = sealed || slide.prediction.right.includes(slide.prediction.options[choice].id);
    this.#keep(slide, { answer: { choice: String(choice) }, done, missed: !done });
    if (done && !sealed) this.#press(1);
  }

  /** @param {Answered} answered */
  #hear(answered) {
    const isStale = this.#closing && this.#app.view === this.#closing;
    if (this.#working?.task && !isStale && !this.#isAway && !this.#ended) this.#keep(this.#working, answered);
  }

  /** In a lesson, what was once done stays done. @param {Slide} slide @param {Answered} answered */
  #keep(slide, { answer, done, missed }) {
    const { answers, free } = this.#options;
    const before = answers.get(slide);
    const settled = Boolean(before?.done) && !free;
    const kept = { answer, done: done || settled, missed: Boolean(before?.missed || (missed && !settled)) };
    if (JSON.stringify(kept) === JSON.stringify(before)) return;
    answers.set(slide, kept);
    this.#show();
    this.changed.tell();
  }

  #end() {
    this.#ended = true;
    this.#working = taskSet.value = undefined;
    this.#app.note({ slide: END });
    this.changed.tell();
    holdKey();
    showScreen(this.#title, this.#options.ending(), () => this.#press(-1));
  }

  /** @param {Position} position */
  #setPosition(position) {
    this.#ended = false;
    this.position = position;
    this.#app.note({ slide: position.label });
    this.changed.tell();
  }

  /** @param {Position} position @param {boolean} [afresh] */
  #goTo(position, afresh = false) {
    if (position.slide !== this.position.slide) holdKey();
    // First, so that nothing takes the view for strayed while it is only behind.
    const travelling = this.#travel.to(position, afresh);
    this.#setPosition(position);
    return travelling;
  }

  /** @param {Position} position @param {boolean} afresh */
  async #bring(position, afresh) {
    const [app, { slide }] = [this.#app, position];
    const { key, answers, sealed = false } = this.#options;
    const working = isWorking(position) ? slide : undefined;
    if (working && working === this.#working && !afresh) return;
    const wasTask = Boolean(taskSet.value);
    const { answer, done } = answers.get(slide) ?? {};
    this.#working = working;
    this.#closing = app.view;
    taskSet.value =
      working && slide.task
        ? { kind: slide.task, key: `${key}:${slide.id}`, sealed, answer, done }
        : undefined;
    if (taskSet.value)
      return reopen(app, { ...position.address, ...partOf(answer ?? {}, (key) => key !== "code") });
    await (afresh || wasTask ? reopen : drive)(app, position.address);
    position.address = asOpened(app, position.address);
  }

  #arrive() {
    const { panels, slide, answers } = this.position;
    showOnly(this.#app, panels.length ? [...panels, ...(slide.task ? TASK_PANELS : [])] : null);
    standingBack.value = slide.whole;
    answersHidden.value = Boolean(this.#options.sealed) || !(answers || slide.task);
    this.#guide.arrive();
  }

  /** Stepping a search onto a later frame of the slide counts as pressing on to it. */
  #follow() {
    if (this.#ended || this.#signal.aborted) return;
    const { slide, address } = this.position;
    const isExplaining = !slide.prediction && !isWorking(this.position) && !this.#travel.underWay;
    const reached =
      isExplaining &&
      !isAt(this.#app, address) &&
      this.#positions.find((it) => it.slide === slide && !isWorking(it) && isAt(this.#app, it.address));
    if (reached && this.#app.view) {
      this.#setPosition(reached);
      this.#arrive();
    }
    queueMicrotask(() => this.#show()); // Once the view has finished writing this step.
  }

  #show() {
    if (this.#ended || this.#signal.aborted) return;
    const [app, position, positions] = [this.#app, this.position, this.#positions];
    const { answers, sealed = false, free = false, endLabel = t("Finish") } = this.#options;
    const onward = position === positions.at(-1) ? endLabel : t("Continue");
    const hasStrayed = !this.#travel.underWay && !isAt(app, position.address);
    this.#guide.show({
      position,
      says: isSearching(app, position.address) ? t("The search is still running…") : position.says,
      answered: answers.get(position.slide),
      share: this.share,
      isFirst: position === positions[0],
      isWorking: isWorking(position) || hasStrayed,
      isAway: this.#isAway,
      onward,
      sealed,
      free,
    });
  }
}
