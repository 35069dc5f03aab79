// A press beside a dialog closes it. The browsers' own `closedby` is not in Safari, and it would take the second
// half of the double click that opened the dialog.

import { isSecondPress } from "./presses.js";

/** The dialog on whose backdrop this happened. @param {MouseEvent} event */
function besideWhich({ target, x, y }) {
  if (!(target instanceof HTMLDialogElement && target.matches(".dismissible"))) return undefined;
  const { left, right, top, bottom } = target.getBoundingClientRect();
  return x < left || x > right || y < top || y > bottom ? target : undefined;
}

export function dismissDialogs() {
  /** @type {HTMLDialogElement | undefined} A drag from inside that ends outside is not a press beside it. */
  let dialog;
  addEventListener("pointerdown", (event) => {
    dialog = isSecondPress() ? undefined : besideWhich(event);
  });
  addEventListener("click", (event) => {
    if (!dialog || dialog !== besideWhich(event)) return;
    if (dialog.dispatchEvent(new Event("cancel", { cancelable: true }))) dialog.close();
  });
}
