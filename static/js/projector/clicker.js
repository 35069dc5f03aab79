// A presenter's clicker: forward, back, and a blank screen.

import { one } from "../dom.js";
import { bindKeys } from "../keys.js";
import { t } from "../text.js";
import { revealAnswers } from "./answers.js";

/** @import { App } from "../app.js" */

/** A lesson or a vote may take the press; if not, it is the view's. @param {App} app @param {1 | -1} direction */
function click(app, direction) {
  if (!app.dispatchEvent(new CustomEvent("clicker", { detail: direction, cancelable: true })) || !app.view)
    return;
  if (direction < 0) app.view.backward();
  else if (!app.view.forward()) revealAnswers(true);
}

/** @param {App} app */
export function setUpClicker(app) {
  const presenting = () => Boolean(app.address.projector || app.address.lesson);
  // A player must not be shown the best move by a stray arrow, and a page that scrolls needs its keys.
  const stepping = () => presenting() || app.mode === "watch" || app.mode === "compare";
  const paging = () => presenting() || (stepping() && document.documentElement.scrollHeight <= innerHeight);

  const blank = one(document, "#blank", HTMLDialogElement);
  blank.addEventListener("click", () => blank.close());
  blank.addEventListener("keydown", (event) => {
    event.preventDefault();
    blank.close();
  });

  const [forward, back] = [() => click(app, 1), () => click(app, -1)];
  bindKeys([
    { keys: ["ArrowRight"], does: t("Forward"), when: stepping, run: forward },
    { keys: ["PageDown", "ArrowDown"], does: t("Forward"), when: paging, run: forward },
    { keys: ["ArrowLeft"], does: t("Back"), when: stepping, run: back },
    { keys: ["PageUp", "ArrowUp"], does: t("Back"), when: paging, run: back },
    { keys: ["b", "."], does: t("Blank the screen"), when: presenting, run: () => blank.showModal() },
  ]);
}
