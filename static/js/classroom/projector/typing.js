// While presenting, a letter is a shortcut or part of a move. A box that has the focus would take B and P.

import { attempted } from "../../app/attempt.js";
import { classPlaying } from "../../app/projector-state.js";
import { isComposing } from "../../core/controls/keys.js";
import { all } from "../../core/dom.js";

/** @import { App } from "../../app/app.js" */

/** @param {App} app */
export function leaveBox({ root }) {
  const box = document.activeElement;
  if (box instanceof HTMLInputElement && box.type === "text" && root.contains(box)) box.blur();
}

/** The view's box for typing moves, if it shows one. @param {App} app */
const boxOf = ({ root }) => all(root, "input").find((box) => box.matches(":read-write") && box.clientWidth);

/** A box has the keys from when the teacher chooses it until the typing is over. While the class plays it has
 * them unasked, until Escape.
 * @param {App} app @param {() => boolean} presenting */
export function setUpTyping(app, presenting) {
  let escaped = false;
  const letGo = () => presenting() && leaveBox(app);
  const offerBox = () => boxOf(app)?.focus({ preventScroll: true });

  app.opened.hear(() => queueMicrotask(() => classPlaying.value || letGo())); // After the view's offer.
  attempted.hear(({ finished }) => finished && letGo());
  app.root.addEventListener("click", ({ target }) => {
    if (target instanceof Element && !target.closest("form")) letGo();
  });
  classPlaying.watch((playing) => {
    escaped = false;
    // An input method needs the focus before its first key, but a touch screen would raise its keyboard.
    if (playing && matchMedia("(pointer: fine)").matches) offerBox();
    else if (!playing) letGo();
  });

  /** @param {KeyboardEvent} event */
  const divert = (event) => {
    if (isComposing(event) || document.querySelector("dialog[open]")) return;
    const box = boxOf(app);
    if (event.key === "Escape") {
      escaped = true;
      letGo();
    } else if (event.target === box) {
      escaped = false;
    } else if (box && classPlaying.value && !escaped && isLetter(event)) {
      event.stopPropagation();
      offerBox();
    }
  };
  addEventListener("keydown", divert, true);
}

/** Or a digit. @param {KeyboardEvent} event */
const isLetter = ({ key, ctrlKey, metaKey }) => /^[\p{L}\p{N}]$/u.test(key) && !ctrlKey && !metaKey;
