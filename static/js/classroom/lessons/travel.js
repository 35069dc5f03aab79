// The positions of a lesson, and getting the live view from one to another.

import { answersHidden } from "../../app/projector-state.js";
import { standingBack } from "../../panels/search-tree/aim.js";

/**
 * @import { App } from "../../app/app.js"
 * @import { Position, Slide } from "./types.js"
 */

/** In the address, `slide=4.2` is the fourth slide after two presses. @param {Slide[]} slides
 * @returns {Position[]} */
export const positionsOf = (slides) =>
  slides.flatMap((slide, index) =>
    slide.frames.map((frame, press) => {
      const number = index + 1;
      const label = press ? `${number}.${press}` : `${number}`;
      return { panels: slide.panels, ...frame, slide, number, press, label };
    }),
  );

/** Presses add up: any that come while the view is on its way only change where it is going. */
export class Travel {
  /** @type {{position: Position, afresh: boolean} | undefined} */
  #heading;
  #app;
  #words;
  #steps;
  #signal;

  /** @param {App} app @param {HTMLElement} words A screen reader hears only where quick presses end up.
   * @param {{bring: (position: Position, afresh: boolean) => Promise<unknown>, arrive: () => void,
   *   settle: () => void}} steps `settle` comes last, even if the view could not be brought.
   * @param {AbortSignal} signal */
  constructor(app, words, steps, signal) {
    this.#app = app;
    this.#words = words;
    this.#steps = steps;
    this.#signal = signal;
    signal.addEventListener("abort", () => words.removeAttribute("aria-busy"));
  }

  get underWay() {
    return Boolean(this.#heading);
  }

  /** @param {Position} position @param {boolean} [afresh] Whether to open the view again in any case. */
  async to(position, afresh = false) {
    const before = this.#heading;
    this.#heading = { position, afresh: afresh || Boolean(before?.afresh) };
    if (before) return;
    this.#words.setAttribute("aria-busy", "true");
    try {
      let reached;
      while (reached !== this.#heading.position && !this.#signal.aborted) {
        reached = this.#heading.position;
        if (!reached.answers) answersHidden.value = true;
        standingBack.value = reached.slide.whole;
        await this.#steps.bring(reached, this.#heading.afresh);
      }
      if (!this.#signal.aborted) this.#steps.arrive();
    } catch (error) {
      this.#app.fail(error);
    } finally {
      this.#heading = undefined;
      this.#words.removeAttribute("aria-busy");
      this.#steps.settle();
    }
  }
}
