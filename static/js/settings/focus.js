// Where the keyboard goes once a puzzle has been chosen.

import { one } from "../dom.js";

/** To the box for moves, or else to the view as a whole: on a button, the Enter after a typed move would
 * press it. @param {import("../app.js").App} app */
export function focusPuzzle({ root }) {
  const stage = one(root, ".stage");
  stage.tabIndex = -1;
  const box = stage.querySelector("[data-takes-keys]");
  (box instanceof HTMLElement && box.offsetParent ? box : stage).focus({ preventScroll: true });
}
