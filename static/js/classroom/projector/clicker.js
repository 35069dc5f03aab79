// A presenter's clicker: forward, back, and a blank screen.

import { answersHidden, projecting } from "../../app/projector-state.js";
import { bindKeys } from "../../core/controls/keys.js";
import { openMenu } from "../../core/controls/menu.js";
import { holdKey } from "../../core/controls/presses.js";
import { all, one } from "../../core/dom.js";
import { t } from "../../text.js";
import { topClaim } from "./claims.js";
import { leaveBox, setUpTyping } from "./typing.js";

/** @import { App } from "../../app/app.js" */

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

/** A browser may refuse, and an iPhone cannot: the large layout is still worth having. */
export const fillScreen = () => void document.documentElement.requestFullscreen?.().catch(() => {});

/** Whatever is on top gets the press: a dialog, a menu, a vote, a lesson, and last the view.
 * @param {App} app @param {1 | -1} direction */
function click(app, direction) {
  const claim = topClaim();
  const dialog = document.activeElement?.closest("dialog[open]") ?? document.querySelector("dialog[open]");
  if (dialog instanceof HTMLDialogElement) {
    if ((claim?.layer === "dialog" && claim.press(direction)) || turnPage(dialog, direction)) return;
    holdKey();
    return dialog.close();
  }
  if (openMenu.value) {
    openMenu.value = null;
    return;
  }
  leaveBox(app);
  if (claim) claim.press(direction);
  else if (direction < 0) app.view?.backward();
  else if (app.view && !app.view.forward()) answersHidden.value = false;
}

/** @param {App} app */
export function setUpClicker(app) {
  const presenting = () => projecting.value || Boolean(app.address.lesson && !app.address.alone);
  // A player must not be shown the best move by a stray arrow, and a page that scrolls needs its keys.
  const stepping = () => !presenting() && (app.mode === "watch" || app.mode === "compare");
  const paging = () => stepping() && document.documentElement.scrollHeight <= innerHeight;

  const blank = one(document, "#blank", HTMLDialogElement);
  blank.addEventListener("click", () => blank.close());
  blank.addEventListener("keydown", (event) => {
    if (!blank.open) return; // It has the focus for a moment after it closes.
    event.preventDefault();
    if (event.key.startsWith("Page") || event.key.startsWith("Arrow")) holdKey(); // Or the slide would go unseen.
    blank.close();
  });

  setUpTyping(app, presenting);
  const goBlank = () => {
    leaveBox(app);
    blank.showModal();
  };

  const forward = { does: t("Forward"), run: () => click(app, 1) };
  const back = { does: t("Back"), run: () => click(app, -1) };
  const onWall = () => presenting() || Boolean(topClaim());
  const clicker = { when: onWall, overDialogs: true };
  bindKeys([
    { keys: ["ArrowRight", "PageDown", "ArrowDown"], ...forward, ...clicker },
    { keys: ["ArrowLeft", "PageUp", "ArrowUp"], ...back, ...clicker },
    { keys: ["b", "."], does: t("Blank the screen"), run: goBlank, ...clicker },
    // A clicker's "start the show" button sends F5, and a reload would leave full screen.
    {
      keys: ["F5", "Shift+F5"],
      does: t("Full screen"),
      run: fillScreen,
      when: presenting,
      overDialogs: true,
    },
    { keys: ["ArrowRight"], ...forward, when: stepping },
    { keys: ["PageDown", "ArrowDown"], ...forward, when: paging },
    { keys: ["ArrowLeft"], ...back, when: stepping },
    { keys: ["PageUp", "ArrowUp"], ...back, when: paging },
  ]);
}
