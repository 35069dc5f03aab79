// A lesson being given: each press of the clicker moves it on one frame, and the live view follows.

import { showOnly } from "../../app/panels.js";
import { answersHidden, classPlaying } from "../../app/projector-state.js";
import { taskSet } from "../../app/task.js";
import { bindKeys } from "../../core/controls/keys.js";
import { holdKey, isSecondPress } from "../../core/controls/presses.js";
import { standingBack } from "../../panels/search-tree/aim.js";
import { t } from "../../text.js";
import { asOpened, drive, isAt, isInView, isSearching, reopen } from "./drive.js";
import { beforePress, slideShowing, slideVotes } from "./facts.js";
import { showPlace, showPosition, showSentence, showVotes } from "./strip.js";
import { positionsOf, Travel } from "./travel.js";

/**
 * @import { App } from "../../app/app.js"
 * @import { Position, Slide } from "./types.js"
 */

/** Whether the class's own moves are part of the script here. @param {Position} position */
const isHandsOn = ({ slide, press }) => (slide.handsOn || Boolean(slide.task)) && !press;

/** Whether a prediction is still to be revealed. @param {Position} position */
const isAsking = ({ slide, press }) => Boolean(slide.prediction) && !press;

export class Lesson {
  /** @type {Travel} */
  #travel;
  #pressed = false;
  #name;
  #app;
  #strip;
  #slides;
  #positions;
  #position;
  #signal;
  #back;
  #onward;

  /** @param {App} app @param {HTMLElement} strip @param {Slide[]} slides
   * @param {{back?: () => void, onward?: () => void, bare: boolean}} options `back` and `onward` turn to the
   *   lessons either side. A bare address names a slide but no view, and so means the slide's own.
   * @param {AbortSignal} signal Ends it. */
  constructor(app, strip, slides, { back, onward, bare }, signal) {
    this.#back = back;
    this.#onward = onward;
    this.#name = app.address.lesson;
    this.#app = app;
    this.#strip = strip;
    this.#slides = slides;
    this.#signal = signal;
    this.#positions = positionsOf(slides);
    this.#position = this.#positions[0];
    this.#travel = new Travel(
      app,
      strip,
      {
        bring: (position, afresh) => this.#bring(position, afresh),
        arrive: () => this.#arrive(),
        settle: () => this.#follow(),
      },
      signal,
    );

    bindKeys([{ keys: ["l"], does: t("Resume the lesson"), run: () => this.resume() }], signal);
    app.changed.hear(() => this.#follow(), signal);
    app.opened.hear(() => this.#travel.underWay || this.#readAddress(), signal);
    slideVotes.watch((votes) => showVotes(strip, votes), signal);
    signal.addEventListener("abort", () => {
      standingBack.value = classPlaying.value = false;
      taskSet.value = undefined;
      strip.classList.remove("asking");
    });
    this.#readAddress();
    if ((bare && this.#offScript) || this.#position.slide.task) this.#goTo(this.#position);
  }

  /** Off the script, the clicker steps the student's idea, and comes back when that has run out.
   * @param {1 | -1} direction */
  click(direction) {
    const { view } = this.#app;
    if (!this.#offScript) this.press(direction);
    else if (direction > 0 && isAsking(this.#position) && this.#app.mode === "play") this.#endAttempt();
    else if (!(direction > 0 ? view?.forward() : view?.backward())) holdKey(this.#goTo(this.#position));
  }

  /** Play's own next step is a best move, which would answer the question that is still open. */
  #endAttempt() {
    if (isInView(this.#app, this.#position.address)) this.press(1);
    else holdKey(this.#goTo(this.#position));
  }

  /** @param {1 | -1} direction @param {MouseEvent} [click] */
  press(direction, click) {
    // The other half of a double click that ended the lesson before.
    if (click?.detail && isSecondPress() && !this.#pressed) return;
    this.#pressed = true;
    if (!this.#travel.underWay && beforePress.value?.(direction)) return;
    const position = this.#positions[this.#positions.indexOf(this.#position) + direction];
    if (position) this.#goTo(position);
    else if (!this.#travel.underWay) (direction > 0 ? this.#onward : this.#back)?.();
  }

  resume() {
    this.#goTo(this.#position, { afresh: true });
  }

  /** Whether the teacher has left the script. */
  get #offScript() {
    const within = isHandsOn(this.#position) ? isInView : isAt;
    return !this.#travel.underWay && !within(this.#app, this.#position.address);
  }

  /** After a reload or the browser's Back, the address says which slide it is, and what is on screen. */
  #readAddress() {
    const app = this.#app;
    const position = this.#positions.find(({ label }) => label === app.address.slide);
    if (!position) {
      const most = this.#slides.length;
      const mistaken = app.address.slide;
      this.#goTo(this.#positions[0]).then(
        () => mistaken && app.warn(t("slide must be a slide of this lesson, from 1 to {most}.", { most })),
      );
      return;
    }
    this.#setPosition(position);
    if (!this.#offScript) this.#arrive({ keepPanels: Boolean(app.address.hide) });
  }

  /** The view's own Step and Back count as presses, where they land on a frame of this slide. */
  #follow() {
    const app = this.#app;
    // The browser's Back has reached another lesson, or this one is over.
    if (this.#signal.aborted || app.address.lesson !== this.#name) return;
    const { slide } = this.#position;
    const reached =
      this.#offScript &&
      this.#positions.find((position) => position.slide === slide && isAt(app, position.address));
    if (reached && app.view) {
      const keepPanels = String(reached.panels) === String(this.#position.panels);
      this.#setPosition(reached);
      this.#arrive({ keepPanels });
    }
    const playing = isHandsOn(this.#position) && !this.#offScript && !this.#travel.underWay;
    // A stray press of the clicker must not cost the class its moves.
    if (playing && app.view) this.#position.address = { ...this.#position.address, moves: app.address.moves };
    classPlaying.value = playing;
    this.#strip.classList.toggle("asking", isAsking(this.#position) && !this.#offScript);
    showPlace(this.#strip, this.#position.number, this.#slides.length, this.#offScript);
    queueMicrotask(() => this.#signal.aborted || this.#speak()); // Once the view has finished writing this step.
  }

  /** To the class, and to whoever follows the lesson. A sentence about the end of a long search waits for it. */
  #speak() {
    const { says, address, number, press, slide } = this.#position;
    const sentence = isSearching(this.#app, address) ? t("The search is still running…") : says;
    showSentence(this.#strip, sentence);
    if (this.#travel.underWay) return;
    const showing = {
      slide: `${this.#name} ${slide.id}`,
      lesson: this.#name,
      id: slide.id,
      number,
      sentence: this.#offScript ? "" : sentence,
      prediction: slide.prediction,
      revealed: Boolean(slide.prediction && press),
    };
    if (JSON.stringify(showing) !== JSON.stringify(slideShowing.value)) slideShowing.value = showing;
  }

  /** @param {Position} position */
  #setPosition(position) {
    this.#position = position;
    if (isAsking(position)) this.#strip.classList.add("asking");
    showPosition(this.#strip, position, this.#positions, {
      back: Boolean(this.#back),
      onward: Boolean(this.#onward),
    });
    showVotes(this.#strip, slideVotes.value);
    // On the way, the address names a slide only along with its board, so that a reload finds the two together.
    this.#app.note(this.#travel.underWay ? {} : { slide: position.label });
  }

  /** @param {Position} position @param {{afresh?: boolean}} [options] Afresh also closes a replay or an inspector. */
  #goTo(position, { afresh = false } = {}) {
    const travelling = this.#travel.to(position, afresh);
    this.#setPosition(position);
    return travelling;
  }

  /** A view learns of its task only as it opens. @param {Position} position @param {boolean} afresh */
  async #bring(position, afresh) {
    const { task: kind, id } = position.slide;
    const key = kind ? `taught:${this.#name}:${id}` : undefined;
    const isAnother = key !== taskSet.value?.key;
    taskSet.value = kind && key ? { kind, key, sealed: false } : undefined;
    await (afresh || isAnother ? reopen : drive)(this.#app, position.address, { slide: position.label });
    if (!this.#app.address.lesson) this.#app.note({ slide: "" }); // It was left meanwhile.
    position.address = asOpened(this.#app, position.address);
  }

  #arrive({ keepPanels = false } = {}) {
    const { panels, slide, answers } = this.#position;
    if (!keepPanels) showOnly(this.#app, panels.length ? panels : null);
    standingBack.value = slide.whole;
    answersHidden.value = !answers;
  }
}
