// Playing from the keyboard: a choice is typed as it is written, "12" or "+7", and taken once it is clear.

import { focusPuzzle } from "../../app/focus.js";
import { projecting } from "../../app/projector-state.js";
import { bindKeys } from "../../core/controls/keys.js";
import { t } from "../../text.js";

/**
 * @import { Help } from "./help.js"
 * @import { Play } from "./play.js"
 */

/** Milliseconds to wait, when 1 might yet become 12. */
const PAUSE = 700;
const KEYS = [..."0123456789+-*/"];

/** @param {Play} play @param {Help} help @param {AbortSignal} signal */
export function setUpShortcuts(play, help, signal) {
  // Where moves are typed, a stray letter must not do anything.
  const picking = play.app.instance.picks > 0;
  const letter = (/** @type {string} */ key) => (picking ? [key] : []);
  bindKeys(
    [
      { keys: [...letter("u"), "Ctrl+z"], does: t("Undo"), run: () => play.undo() },
      { keys: [...letter("y"), "Ctrl+y", "Ctrl+Shift+z"], does: t("Redo"), run: () => play.redo() },
      ...(play.competing ? [] : letter("h")).map((key) => ({
        keys: [key],
        does: t("Hint"),
        run: () => help.hint(),
      })),
    ],
    signal,
  );
  if (picking) typeChoices(play, signal);
  bindPaintersKeys(play, signal);
}

/** In front of a class, the arrows are the clicker's. @param {Play} play @param {AbortSignal} signal */
function bindPaintersKeys(play, signal) {
  const { app } = play;
  const shortcuts = (app.painter.keys ?? []).flatMap(({ keys, does, move }) => {
    // Quick keys can be ahead of the board, so the move is chosen only in its turn.
    const run = () =>
      play.inTurn(async () => {
        const made = !play.finished && move(play.scene.position.state);
        if (made) await play.make(made);
      });
    const when = () => !projecting.value && (!app.address.lesson || Boolean(app.address.alone));
    return keys.map((key) => ({ keys: [key], does, run, ...(key.startsWith("Arrow") && { when }) }));
  });
  bindKeys(shortcuts, signal);
}

/** @param {Play} play @param {AbortSignal} signal */
function typeChoices(play, signal) {
  /** @type {Set<string>} Every choice met so far, since quick keys can be ahead of the board. */
  const known = new Set();
  let typed = "";
  let key = "";
  let timer = 0;
  const learn = () => {
    for (const { id } of play.game.now.choices) known.add(id);
  };
  const begins = (/** @type {string} */ text) => [...known].filter((id) => id.startsWith(text));

  function finish() {
    clearTimeout(timer);
    // A number that is not on offer is sent all the same, to be told why. The 7 of "+7" is let pass.
    const numbered = [...known].every((id) => /^\d+$/.test(id));
    if (known.has(typed)) play.choose(typed);
    else if (typed && numbered) play.move(typed);
    typed = "";
  }

  function press() {
    focusPuzzle(play.app); // Or an Enter after the number would press whatever was clicked last.
    if (!begins(typed + key).length) finish();
    clearTimeout(timer);
    typed += key;
    const possible = begins(typed);
    // A sign is enough if only one choice has it.
    if (possible.length === 1 && !/^\d/.test(typed)) typed = possible[0];
    if (possible.some((id) => id !== typed)) timer = setTimeout(finish, PAUSE);
    else finish();
  }

  play.changed.hear(learn);
  signal.addEventListener("abort", () => clearTimeout(timer));
  // Whatever else the player does comes after the choice that they had begun to type.
  addEventListener("pointerdown", finish, { signal, capture: true });
  addEventListener(
    "keydown",
    (event) => {
      key = event.key;
      if (!typed || key === "Shift" || KEYS.includes(key)) return;
      if (key === "Enter" || key === " ") event.preventDefault();
      finish();
    },
    { signal, capture: true },
  );
  bindKeys([{ keys: KEYS, does: t("Choose by number or sign"), run: press }], signal);
}
