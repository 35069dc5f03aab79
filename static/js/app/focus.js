// Where the keyboard goes once a puzzle has been chosen.

import { one } from "../core/dom.js";

/** To the box for moves, or else to the view as a whole: on a button, the Enter after a typed move would
 * press it. @param {import("./app.js").App} app */
export function focusPuzzle({ root, view }) {
  const stage = one(root, ".stage");
  stage.tabIndex = -1;
  stage.focus({ preventScroll: true });
  /** @type {Partial<import("../views/play/view.js").PlayView> | undefined} */ (view)?.takeKeys?.();
}
