// The older names for the fact that answers are hidden.

import { answersHidden as hidden } from "./facts.js";

export const answersHidden = () => hidden.value;

/** @param {boolean} shown */
export function revealAnswers(shown) {
  hidden.value = !shown;
}

hidden.watch(() => document.dispatchEvent(new Event("answers")));
