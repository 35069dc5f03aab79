// What stands in for the teacher: the slide's words, its options and their replies, and the one way on.

import { make, one, write } from "../../core/dom.js";
import { t } from "../../text.js";

/**
 * @import { Answered } from "../../app/task.js"
 * @import { Position, Slide } from "../lessons/types.js"
 */

/**
 * @typedef {object} Standing
 * @property {Position} position
 * @property {string} says
 * @property {Answered | undefined} answered
 * @property {number} share
 * @property {boolean} isFirst
 * @property {boolean} isWorking Whether the view's own controls are wanted.
 * @property {boolean} isAway Whether the view has left its task.
 * @property {string} onward The label of the way on.
 * @property {boolean} sealed
 * @property {boolean} free
 */

/** A card in place of the guide and the stage, as at the end of a lesson.
 * @param {string} title @param {Node[]} parts @param {() => unknown} [back] */
export function showScreen(title, parts, back) {
  const screen = Object.assign(one(document, "#screen"), { hidden: false });
  write(one(screen, "h1"), title);
  document.title = `${title} · Frontier`;
  Object.assign(one(screen, ".guide-back"), { hidden: !back, onclick: back });
  const card = one(screen, ".screen-card");
  card.replaceChildren(...parts);
  one(screen, card.querySelector("input, .primary") ? ".screen-card :is(input, .primary)" : "h1").focus({
    preventScroll: true,
  });
}

/** @param {Slide} slide */
function kindOf({ task, prediction, handsOn, optional }) {
  if (optional) return task === "lines" || task === "search" ? t("For those who code") : t("Optional");
  return prediction ? t("Predict") : task || handsOn ? t("Your turn") : "";
}

/** @param {Standing} standing @returns {[kind: string, heading: string, reason?: string]} */
function verdictOf({ position: { slide, press }, answered, sealed }) {
  const { prediction, replies } = slide;
  if (sealed) return answered?.done ? ["kept", t("Your answer is saved.")] : ["", ""];
  if (answered?.done) return press > 1 ? ["", ""] : ["right", prediction ? t("Right!") : t("Done!")];
  const chosen = !press && prediction?.options[Number(answered?.answer.choice)];
  if (!chosen) return ["", ""];
  return ["wrong", t("Not quite."), replies[chosen.id] ?? t("Look again, and choose another answer.")];
}

export class Guide {
  #root = one(document, "#guide");
  words = one(this.#root, ".guide-words");
  /** @type {Slide | undefined} */
  #slide;
  #press = 0;
  #title;
  #choose;

  /** @param {string} title
   * @param {{back: () => unknown, next: () => unknown, skip: () => unknown, choose: (choice: number) => unknown}} actions
   * @param {AbortSignal} signal */
  constructor(title, { choose, ...buttons }, signal) {
    this.#title = title;
    this.#choose = choose;
    write(this.#part("h1"), title);
    for (const [name, action] of Object.entries(buttons))
      this.#part(`.guide-${name}`).addEventListener("click", action, { signal });
    // On a phone the view's controls rest on top of the guide's.
    const foot = this.#part(".guide-foot");
    const size = new ResizeObserver(() =>
      document.documentElement.style.setProperty("--guide-foot", `${foot.offsetHeight}px`),
    );
    size.observe(foot);
    signal.addEventListener("abort", () => {
      size.disconnect();
      this.#root.classList.remove("arrived");
      one(document, "#screen").hidden = true;
    });
  }

  /** @param {string} selector */
  #part(selector) {
    return one(this.#root, selector);
  }

  /** The view is now the slide's. Until the first time, it may be anything that the address named. */
  arrive() {
    this.#root.classList.add("arrived");
    document.title = `${this.#title} · Frontier`;
  }

  /** @param {Standing} standing */
  show(standing) {
    const { position, answered, isAway, free } = standing;
    const { slide, press } = position;
    const hadFocus = [this.#root, one(document, "#screen")].some((it) => it.contains(document.activeElement));
    one(document, "#screen").hidden = true;
    if (slide !== this.#slide) this.#begin(slide);
    else if (press !== this.#press) scrollTo(0, 0);
    this.#press = press;

    const isOpen = Boolean(slide.task || slide.prediction) && !press && !answered?.done;
    const isAsking = Boolean(slide.prediction) && !press;
    this.#root.dataset.doing = isAsking ? "asking" : standing.isWorking ? "working" : "reading";
    this.#root.classList.toggle("open", isOpen);
    this.#root.classList.toggle("sealed", standing.sealed);
    this.#part(".how-far").style.setProperty("--share", String(standing.share));
    this.#part(".how-far").ariaValueNow = String(Math.round(standing.share * 100));
    // The options mean nothing without their question, so it stays, and what follows goes under them.
    write(this.#part(".guide-says"), slide.prediction?.prompt ?? standing.says);
    this.#markOptions(standing);
    const [kind, heading, reason = ""] = verdictOf(standing);
    const sequel = slide.prediction && standing.says !== slide.prediction.prompt ? standing.says : "";
    this.#part(".guide-verdict").dataset.kind = kind || (sequel && "sequel");
    write(this.#part(".guide-verdict b"), heading);
    write(this.#part(".guide-verdict span"), reason || sequel);

    const next = Object.assign(this.#part(".guide-next"), { hidden: isOpen && !free && !isAway });
    write(next, isAway ? t("Back to the task") : standing.onward);
    next.classList.toggle("primary", !isOpen || isAway);
    this.#part(".guide-back").hidden = standing.isFirst;
    this.#part(".guide-skip").hidden = !isOpen || free || !(slide.task || slide.optional);
    const focused = document.activeElement;
    if (
      hadFocus &&
      (focused === document.body || !focused?.getClientRects().length || focused.matches(":disabled"))
    )
      (next.hidden ? this.words : next).focus({ preventScroll: true });
  }

  /** @param {Slide} slide */
  #begin(slide) {
    this.#slide = slide;
    const kind = kindOf(slide);
    write(this.#part(".guide-kind"), slide.frames[0].says.startsWith(kind) ? "" : kind);
    const options = (slide.prediction?.options ?? []).map(({ id, label }, choice) =>
      make(
        "button",
        { onclick: () => this.#choose(choice) },
        make("b", { ariaHidden: "true" }, id),
        make("span", { dir: "auto" }, label),
      ),
    );
    this.#part(".guide-options").replaceChildren(...options);
    scrollTo(0, 0);
    this.#root.scrollTop = 0;
  }

  /** A wrong option stays marked while its slide is on screen. @param {Standing} standing */
  #markOptions({ position: { slide, press }, answered, sealed }) {
    const { options = [], right = [] } = slide.prediction ?? {};
    const isOut = !sealed && Boolean(press || answered?.done);
    for (const [choice, { id }] of options.entries()) {
      const button = one(this.#root, `.guide-options > :nth-child(${choice + 1})`, HTMLButtonElement);
      const isChosen = answered?.answer.choice === String(choice);
      button.ariaPressed = String(isChosen);
      button.disabled = isOut;
      if (sealed) continue;
      const isRight = right.includes(id);
      button.classList.toggle("right", isRight && isOut);
      if (isChosen && !isRight) button.classList.add("wrong");
      write(one(button, "b"), isRight && isOut ? "✓" : button.matches(".wrong") ? "✗" : id);
    }
  }
}
