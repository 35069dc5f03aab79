// A presenter's clicker: forward, back, and a blank screen.

import { all, one } from "../dom.js";
import { bindKeys, isComposing } from "../keys.js";
import { t } from "../text.js";
import { revealAnswers } from "./answers.js";

/** @import { App } from "../app.js" */

/** Scrolls a dialog by most of a page. False if it goes no further. @param {HTMLElement} dialog
 * @param {1 | -1} direction */
function turnPage(dialog, direction) {
  return [dialog, ...all(dialog, "*")].some((box) => {
    if (!/auto|scroll/.test(getComputedStyle(box).overflowY)) return false;
    const before = box.scrollTop;
    box.scrollTop += direction * box.clientHeight * 0.8;
    return Math.abs(box.scrollTop - before) > 1;
  });
}

/** A dialog may take the press. If not, the clicker goes through it and then closes it.
 * @param {HTMLDialogElement} dialog @param {Event} press @param {1 | -1} direction */
function clickThrough(dialog, press, direction) {
  if (dialog.dispatchEvent(press) && !turnPage(dialog, direction)) dialog.close();
}

/** A box that has the focus would take B and P as letters. @param {App} app */
function leaveBox({ root }) {
  const box = document.activeElement;
  if (box instanceof HTMLInputElement && box.type === "text" && root.contains(box)) box.blur();
}

/** Whatever is on top gets the press: a dialog, a menu, a vote, a lesson, and last the view.
 * @param {App} app @param {1 | -1} direction */
function click(app, direction) {
  const press = new CustomEvent("clicker", { detail: direction, cancelable: true });
  const dialog = document.activeElement?.closest("dialog[open]") ?? document.querySelector("dialog[open]");
  if (dialog instanceof HTMLDialogElement) return clickThrough(dialog, press, direction);
  const [menu] = all(document.body, ":popover-open");
  if (menu) return menu.hidePopover();
  leaveBox(app);
  const vote = document.querySelector("#vote-strip:not([hidden])");
  if (vote) return vote.dispatchEvent(press);
  if (!app.dispatchEvent(press) || !app.view) return;
  if (direction < 0) app.view.backward();
  else if (!app.view.forward()) revealAnswers(true);
}

/** @param {App} app */
export function setUpClicker(app) {
  const presenting = () => Boolean(app.address.projector || app.address.lesson);
  // A player must not be shown the best move by a stray arrow, and a page that scrolls needs its keys.
  const stepping = () => !presenting() && (app.mode === "watch" || app.mode === "compare");
  const paging = () => stepping() && document.documentElement.scrollHeight <= innerHeight;

  const blank = one(document, "#blank", HTMLDialogElement);
  blank.addEventListener("click", () => blank.close());
  blank.addEventListener("keydown", (event) => {
    if (!blank.open) return; // It has the focus for a moment after it closes.
    event.preventDefault();
    blank.close();
  });

  // While presenting, a box has the focus only from when the teacher chooses it until the typing is over.
  const letGo = () => presenting() && leaveBox(app);
  app.addEventListener("open", () => queueMicrotask(letGo)); // After the view has offered it.
  app.addEventListener("attempt", (event) => /** @type {CustomEvent} */ (event).detail.finished && letGo());
  app.root.addEventListener("click", ({ target }) => {
    if (target instanceof Element && !target.closest("form")) letGo();
  });
  app.root.addEventListener("keydown", (event) => event.key === "Escape" && !isComposing(event) && letGo());
  const goBlank = () => {
    letGo();
    blank.showModal();
  };

  const forward = { does: t("Forward"), run: () => click(app, 1) };
  const back = { does: t("Back"), run: () => click(app, -1) };
  // A room's dialogs are for the wall, in projector mode or not.
  const onWall = () => presenting() || Boolean(document.querySelector("#invitation[open], #results[open]"));
  const clicker = { when: onWall, overDialogs: true };
  bindKeys([
    { keys: ["ArrowRight", "PageDown", "ArrowDown"], ...forward, ...clicker },
    { keys: ["ArrowLeft", "PageUp", "ArrowUp"], ...back, ...clicker },
    { keys: ["b", "."], does: t("Blank the screen"), run: goBlank, ...clicker },
    { keys: ["ArrowRight"], ...forward, when: stepping },
    { keys: ["PageDown", "ArrowDown"], ...forward, when: paging },
    { keys: ["ArrowLeft"], ...back, when: stepping },
    { keys: ["PageUp", "ArrowUp"], ...back, when: paging },
  ]);
}
