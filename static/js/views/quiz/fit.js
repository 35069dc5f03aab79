// Nobody can scroll a projector with a clicker, so there what does not fit gives way to what is asked.

import { projecting } from "../../app/projector-state.js";
import { all, one, write } from "../../core/dom.js";
import { t } from "../../text.js";

/** @import { Question } from "./questions.js" */

/** @param {HTMLElement} box */
const overflows = (box) => box.scrollHeight > box.clientHeight + 1;

/** Answers that are still too many are shown a page at a time. */
export class Pager {
  /** The first answer on each page so far, the one on show last. */
  #firsts = [0];
  #shown = 0;
  #options;
  #bar;

  /** @param {HTMLElement} root */
  constructor(root) {
    this.#options = one(root, ".options");
    this.#bar = one(root, ".pager");
    one(root, ".pager [value=last]").addEventListener("click", () => this.turn(-1));
    one(root, ".pager [value=next]").addEventListener("click", () => this.turn(1));
  }

  get #answers() {
    return all(this.#options, "li");
  }

  get #first() {
    return this.#firsts[this.#firsts.length - 1];
  }

  /** For a new question. */
  reset() {
    this.#firsts = [0];
  }

  showAll() {
    for (const answer of this.#answers) answer.hidden = false;
    this.#bar.hidden = true;
  }

  fit() {
    this.showAll();
    if (!overflows(this.#options)) return this.reset();
    const [answers, first] = [this.#answers, this.#first];
    this.#bar.hidden = false;
    for (const answer of answers.slice(0, first)) answer.hidden = true;
    let end = answers.length;
    while (end > first + 1 && overflows(this.#options)) answers[--end].hidden = true;
    this.#shown = end - first;
    write(
      one(this.#bar, "span"),
      t("{first} to {last} of {all}", { first: first + 1, last: end, all: answers.length }),
    );
  }

  /** @param {1 | -1} direction @returns {boolean} Whether there was a page that way. */
  turn(direction) {
    const next = this.#first + this.#shown;
    if (this.#bar.hidden || (direction > 0 ? next >= this.#answers.length : !this.#first)) return false;
    if (direction > 0) this.#firsts.push(next);
    else this.#firsts.pop();
    this.fit();
    return true;
  }

  /** Turn to the page that has an answer. @param {HTMLElement} card */
  show(card) {
    while (this.turn(-1));
    while (card.closest("[hidden]") && this.turn(1));
  }
}

/** @param {HTMLElement} root @param {Pager} pager @param {Question} [question] */
export function fitProjector(root, pager, question) {
  const [stage, seen, note] = [".quiz", "[data-panel=seen]", ".left-out"].map((part) => one(root, part));
  const cards = all(seen, "[data-id]");
  stage.classList.remove("crowded", "packed");
  for (const card of cards) card.hidden = false;
  note.hidden = true;
  pager.showAll();
  if (!projecting.value) return;

  const options = one(root, ".options");
  stage.classList.toggle("crowded", overflows(options));
  // Choosing from the queue needs neither the board nor the seen set.
  stage.classList.toggle("packed", question?.kind === "take" && overflows(options));
  pager.fit();
  const idOf = (/** @type {HTMLElement} */ card) => Number(card.dataset.id);
  const needed = new Set(question?.children.map(({ child }) => child));
  const spare = cards.filter((card) => !needed.has(idOf(card))).sort((a, b) => idOf(a) - idOf(b));
  for (const [index, card] of spare.entries()) {
    if (!overflows(seen)) return;
    card.hidden = true;
    note.hidden = false;
    const n = index + 1;
    write(
      note,
      question?.kind === "mark" ? t("{n} more, none of them a child", { n }) : t("{n} more", { n }),
    );
  }
}
