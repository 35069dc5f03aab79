// A labelled box that grows with its text, on screen and on paper, so that no sentence is cut off.

import { make, write } from "../../core/dom.js";

/**
 * @param {string} label @param {string} value
 * @param {(value: string, how: "add" | "amend") => unknown} onInput One spell of typing is one step for Undo.
 * @param {Partial<HTMLTextAreaElement>} [properties]
 */
export function textBox(label, value, onInput, properties) {
  const box = make("textarea", { value, rows: 1, dir: "auto", ...properties });
  // The copy sets the height, and is what prints.
  const copy = make("span", { className: "on-paper", dir: "auto", ariaHidden: "true" }, value);
  let isTyping = false;
  box.onblur = () => {
    isTyping = false;
  };
  box.oninput = () => {
    write(copy, box.value);
    onInput(box.value, isTyping ? "amend" : "add");
    isTyping = true;
  };
  return make("label", { className: "text-box" }, label, box, copy);
}
