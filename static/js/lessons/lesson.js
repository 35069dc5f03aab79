// A lesson being given: each press of the clicker moves it on one beat, and the live view follows.

import { one } from "../dom.js";
import { bindKeys } from "../keys.js";
import { revealAnswers } from "../projector/answers.js";
import { showOnly } from "../projector/panels.js";
import { t } from "../text.js";
import { drive, isAt, isInView, isSearching, standBack } from "./drive.js";
import { showCue, showPlace, showSentence } from "./strip.js";

/**
 * @import { App } from "../app.js"
 * @import { Cue, Slide } from "./types.js"
 */

export class Lesson {
  /** @type {Cue | undefined} The last one that reached the screen. */
  #shown;
  /** Whether the view is still on its way to the cue. */
  #travelling = false;
  #app;
  #strip;
  #slides;
  #cues;
  #cue;
  #signal;
  #onward;

  /** @param {App} app @param {HTMLElement} strip @param {Slide[]} slides
   * @param {{onward?: () => void, bare: boolean}} options `onward` starts the next lesson. A bare address
   *   names a slide but no view, and so means the slide's own.
   * @param {AbortSignal} signal Ends it. */
  constructor(app, strip, slides, { onward, bare }, signal) {
    this.#onward = onward;
    this.#app = app;
    this.#strip = strip;
    this.#slides = slides;
    this.#signal = signal;
    // In the address, `slide=4.2` is the fourth slide after two presses.
    this.#cues = slides.flatMap((slide, index) =>
      slide.beats.map((beat, press) => {
        const number = index + 1;
        return { ...beat, slide, number, press, label: press ? `${number}.${press}` : `${number}` };
      }),
    );
    this.#cue = this.#cues[0];

    const resume = () => this.#goTo(this.#cue, { afresh: true });
    const buttons = { back: () => this.#press(-1), next: () => this.#press(1), resume };
    for (const [name, action] of Object.entries(buttons)) {
      one(strip, `#lesson-${name}`).addEventListener("click", action, { signal });
    }
    bindKeys([{ keys: ["l"], does: t("Resume the lesson"), run: resume }], signal);
    app.addEventListener("clicker", (event) => this.#click(/** @type {CustomEvent} */ (event)), { signal });
    app.addEventListener("change", () => this.#follow(), { signal });
    app.addEventListener("open", () => this.#travelling || this.#readAddress(), { signal });
    // A room that opens in the middle of a prediction still gets its vote.
    let { room } = app.address;
    const greetRoom = () => {
      if (room === app.address.room) return;
      room = app.address.room;
      this.#ask();
    };
    app.addEventListener("change", greetRoom, { signal });
    this.#readAddress();
    if (bare && this.#astray) this.#goTo(this.#cue);
  }

  /** Whether the teacher has left the script. */
  get #astray() {
    const { slide, address, press } = this.#cue;
    const within = slide.handsOn && !press ? isInView : isAt;
    return !this.#travelling && !within(this.#app, address);
  }

  /** After a reload or the browser's Back, the address says which slide it is, and what is on screen. */
  #readAddress() {
    const app = this.#app;
    const cue = this.#cues.find(({ label }) => label === app.address.slide);
    if (!cue) {
      const most = this.#slides.length;
      const mistaken = app.address.slide;
      this.#goTo(this.#cues[0]).then(
        () => mistaken && app.warn(t("slide must be a slide of this lesson, from 1 to {most}.", { most })),
      );
      return;
    }
    this.#setCue(cue);
    if (this.#astray) this.#announce(cue);
    else this.#arrive({ keepPanels: Boolean(app.address.hide) });
  }

  /** @param {CustomEvent<1 | -1>} event */
  #click(event) {
    if (event.defaultPrevented) return;
    event.preventDefault();
    const { view } = this.#app;
    if (!this.#astray) this.#press(event.detail);
    // Off the script, it steps the student's idea, and comes back when that has run out.
    else if (!(event.detail > 0 ? view?.forward() : view?.backward())) this.#goTo(this.#cue);
  }

  /** @param {1 | -1} direction */
  #press(direction) {
    const cue = this.#cues[this.#cues.indexOf(this.#cue) + direction];
    if (cue) this.#goTo(cue);
    else if (direction > 0 && !this.#travelling) this.#onward?.();
  }

  /** The view's own Step and Back count as presses, where they land on a beat of this slide. */
  #follow() {
    const { slide } = this.#cue;
    const reached =
      this.#astray && this.#cues.find((cue) => cue.slide === slide && isAt(this.#app, cue.address));
    if (reached && this.#app.view) {
      this.#setCue(reached);
      this.#announce(reached);
    }
    // Once the view has finished writing this step.
    queueMicrotask(() => showSentence(this.#strip, this.#cue, isSearching(this.#app, this.#cue.address)));
    showPlace(this.#strip, this.#cue.number, this.#slides.length, this.#astray);
  }

  /** @param {Cue} cue */
  #setCue(cue) {
    this.#cue = cue;
    showCue(this.#strip, cue, this.#cues, Boolean(this.#onward));
    this.#app.note({ slide: cue.label });
  }

  /** Presses add up: any that come while the view is on its way only change where it is going.
   * @param {Cue} cue @param {{afresh?: boolean}} [options] Afresh also closes a replay or an inspector. */
  async #goTo(cue, { afresh = false } = {}) {
    const app = this.#app;
    const already = this.#travelling;
    this.#travelling = true;
    this.#setCue(cue);
    if (already) return;
    this.#strip.ariaBusy = "true"; // A screen reader hears only where quick presses end up.
    try {
      let heading;
      while (heading !== this.#cue && !this.#signal.aborted) {
        heading = this.#cue;
        if (!heading.answers) revealAnswers(false);
        await (afresh ? app.go(heading.address, { replace: true }) : drive(app, heading.address));
      }
      if (!this.#signal.aborted) this.#arrive();
    } catch (error) {
      app.fail(error);
    } finally {
      this.#travelling = false;
      this.#strip.ariaBusy = null;
      this.#follow();
    }
  }

  #arrive({ keepPanels = false } = {}) {
    const cue = this.#cue;
    if (!keepPanels) showOnly(this.#app, cue.slide.panels);
    standBack(this.#app, cue.slide.whole);
    revealAnswers(cue.answers);
    this.#announce(cue);
  }

  /** Tells an open room when a prediction is asked and revealed. @param {Cue} cue */
  #announce(cue) {
    if (cue === this.#shown) return;
    this.#shown = cue;
    if (cue.slide.prediction && cue.press) this.#app.dispatchEvent(new Event("reveal"));
    this.#ask();
  }

  #ask() {
    const detail = !this.#shown?.press && this.#shown?.slide.prediction;
    if (detail) this.#app.dispatchEvent(new CustomEvent("predict", { detail, cancelable: true }));
  }
}
