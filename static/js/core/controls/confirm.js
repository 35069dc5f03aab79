// Work is never thrown away without a word: ask first, or offer to undo it.

import { t } from "../../text.js";
import { make, one } from "../dom.js";

/**
 * Ask before something that cannot be undone. Enter, Escape and a clicker all keep the work.
 * @param {string} question Says what would be lost. @param {string} deed The button that goes ahead.
 * @returns {Promise<boolean>}
 */
export function askFirst(question, deed) {
  const answers = make(
    "form",
    { method: "dialog", className: "row" },
    make("button", { className: "primary", autofocus: true }, t("Cancel")),
    make("button", { value: "go" }, deed),
  );
  const dialog = make("dialog", { className: "question" }, make("p", {}, question), answers);
  dialog.setAttribute("role", "alertdialog");
  dialog.setAttribute("aria-label", question);
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((answer) => {
    dialog.addEventListener("close", () => {
      dialog.remove();
      answer(dialog.returnValue === "go");
    });
  });
}

/**
 * Say what has just gone, with a button that brings it back. A later offer replaces this one.
 * @param {string} text @param {string} deed The button's name. @param {() => unknown} undo
 * @param {AbortSignal} [until] Withdraws the offer.
 */
export function offerUndo(text, deed, undo, until) {
  if (until?.aborted) return;
  const accept = make("button", {}, deed);
  const dismiss = make("button", { className: "quiet" }, "✕");
  dismiss.setAttribute("aria-label", t("Dismiss"));
  const offer = make("p", { id: "undo-offer", className: "notice calm" }, text, accept, dismiss);
  const withdraw = () => offer.remove();
  offer.addEventListener("click", ({ target }) => target === offer || withdraw());
  accept.addEventListener("click", undo);
  until?.addEventListener("abort", withdraw);
  document.getElementById(offer.id)?.remove();
  one(document, ".notices").append(offer);
}
