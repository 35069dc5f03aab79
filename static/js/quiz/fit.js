// Nobody can scroll a projector with a clicker, so there what does not fit gives way to what is asked.

import { all, one, write } from "../dom.js";
import { projecting } from "../projector/facts.js";
import { t } from "../text.js";

/** @import { Question } from "./questions.js" */

/** @param {HTMLElement} box */
const overflows = (box) => box.scrollHeight > box.clientHeight + 1;

/** @param {HTMLElement} root @param {Question} [question] */
export function fitProjector(root, question) {
  const [stage, seen, note] = [".quiz", "[data-panel=seen]", ".left-out"].map((part) => one(root, part));
  const cards = all(seen, "[data-id]");
  stage.classList.remove("crowded", "packed");
  for (const card of cards) card.hidden = false;
  note.hidden = true;
  if (!projecting.value) return;

  const options = one(root, ".options");
  stage.classList.toggle("crowded", overflows(options));
  // Choosing from the queue needs neither the board nor the seen set.
  stage.classList.toggle("packed", question?.kind === "take" && overflows(options));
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
