// The box under the board: the next move where moves are typed, or else a whole plan.

import { isComposing } from "../../core/controls/keys.js";
import { all, make, one, write } from "../../core/dom.js";
import { t } from "../../text.js";

/** @import { Play } from "./play.js" */

/** @param {HTMLElement} root @param {Play} play @param {AbortSignal} signal
 * @returns {(() => void) | undefined} Brings the keyboard back to the box, if it belongs there. */
export function setUpEntry(root, play, signal) {
  const { moveEntry, planEntry } = play.game.terms;
  const entry = moveEntry ?? planEntry;
  if (!entry) return;
  const form = one(root, "form.entry");
  const input = one(form, "input", HTMLInputElement);
  input.dir = "auto";
  write(one(form, "label"), entry.label);
  write(one(form, "button"), moveEntry ? t("Enter") : t("Test my plan"));

  // The Enter that confirms an input method's word must not also submit it.
  input.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && isComposing(event)) event.preventDefault();
  });
  form.addEventListener("submit", (event) => event.preventDefault());

  if (!moveEntry) {
    input.placeholder = entry.note;
    one(root, "[data-panel=entry]").classList.add("planning");
    return void typePlans(form, input, play);
  }
  const offers = entry.offers.map((word) =>
    make(
      "button",
      { className: "compact pill", value: word, dir: "auto", onclick: () => play.move(word) },
      word,
    ),
  );
  one(root, "#offers").append(make("span", { className: "muted" }, entry.note), ...offers);
  typeMoves(input, play);
  return keepKeyboard(root, input, play, signal);
}

/** @param {HTMLInputElement} input @param {Play} play */
function typeMoves(input, play) {
  /** @param {string} text */
  const fill = (text) => {
    input.value = text;
    play.setDraft(text.trim());
  };
  input.addEventListener("input", () => play.setDraft(input.value.trim()));
  input.form?.addEventListener("submit", async () => {
    const typed = input.value.trim();
    if (!typed) return;
    fill(""); // At once, so that a quick typist can begin the next word.
    if ((await play.move(typed)) || input.value) return;
    fill(typed);
    input.select();
  });
}

/** With a mouse, the keyboard stays in the box. On a phone, that would cover the board.
 * @param {HTMLElement} root @param {HTMLInputElement} input @param {Play} play @param {AbortSignal} signal */
function keepKeyboard(root, input, play, signal) {
  if (!matchMedia("(pointer: fine)").matches) return;
  const resume = () => play.app.address.projector || input.focus({ preventScroll: true });
  for (const buttons of all(root, "#offers, .play-controls")) {
    buttons.addEventListener("click", (event) => event.detail && resume());
  }
  play.app.opened.hear(resume, signal);
  return resume;
}

/** The box holds the attempt so far, so a plan that is typed over it takes nothing away unseen.
 * @param {HTMLElement} form @param {HTMLInputElement} input @param {Play} play */
function typePlans(form, input, play) {
  let shown = "";
  play.changed.hear(() => {
    if (shown !== play.game.spelled) input.value = shown = play.game.spelled;
  });
  form.addEventListener("submit", () => play.tryPlan(input.value));
}
