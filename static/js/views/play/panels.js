// Keeps the page in step with the game: which panels show, what they say, and where the focus is.

import { wayOn } from "../../app/attempt.js";
import { answersHidden } from "../../app/projector-state.js";
import { isSealed } from "../../app/task.js";
import { holdPressingKey } from "../../core/controls/presses.js";
import { all, enable, one, write } from "../../core/dom.js";
import { t } from "../../text.js";
import { showFinish } from "./finish.js";
import { showMoves } from "./moves.js";
import { showScore } from "./score.js";

/**
 * @import { Help } from "./help.js"
 * @import { Play } from "./play.js"
 */

/** @param {HTMLElement} root @param {Play} play @param {Help} help */
export function keepPanels(root, play, help) {
  const stage = one(root, ".stage");
  /** @type {Record<string, boolean>} */
  let shown = {};
  /** @type {Element | undefined} The last control to have had the focus, which may since have gone. */
  let focused;
  stage.addEventListener("focusin", () => {
    focused = document.activeElement ?? undefined;
  });

  for (const way of all(root, "#hint, #solution, #search, #watch-search, .switch"))
    way.hidden = play.competing;
  for (const verdict of all(root, "#give-up, .score [data-answer]")) verdict.hidden = isSealed();

  function showPanels() {
    const { finished, reviewing, replay, game } = play;
    const wanted = {
      optimal: replay?.tracks.length === 2,
      entry: !replay && !finished && Boolean(game.terms.moveEntry ?? game.terms.planEntry),
      replay: Boolean(replay),
      score: !reviewing,
      finish: finished,
      rules: !finished,
      moves: !reviewing,
      map: reviewing,
    };
    // Only on a change, so that a panel which a teacher has hidden stays hidden.
    for (const [panel, on] of Object.entries(wanted)) {
      if (shown[panel] !== on) one(root, `[data-panel=${panel}]`).hidden = !on;
    }
    one(root, "#your-track").hidden = !reviewing;
    stage.classList.toggle("reviewing", reviewing);
    stage.classList.toggle("refused", play.refused);
    // On a phone, the button that ends the game or starts a replay may be a long way below the board.
    const verdict = (finished && shown.finish === false) || (reviewing && !shown.map);
    if (verdict) one(root, "[data-panel=finish]").scrollIntoView({ block: "nearest" });
    else if (wanted.replay && !shown.replay) one(root, ".boards").scrollIntoView({ block: "nearest" });
    shown = wanted;
  }

  function showButtons() {
    const { game, finished, claimed, picked } = play;
    enable(one(root, "#undo"), game.started || claimed || picked.length > 0);
    enable(one(root, "#redo"), Boolean(game.undone || game.undonePlan));
    enable(one(root, "#restart"), game.started || finished || picked.length > 0);
    enable(one(root, "#hint"), !finished);
    write(one(root, "#search"), game.now.solved ? t("Search from the start") : t("Search from here"));
    write(one(root, "#replay-close"), play.impersonal ? t("Back to the attempt") : t("Back to my attempt"));
    one(root, "#endings").hidden = finished;
    one(root, "#claim").hidden = !game.terms.mayBeImpossible;
    one(root, "#claim-here").hidden = !play.secret || !game.terms.mayBeImpossible;
  }

  /** A child who gets up takes their button along; the keyboard must not be left with nothing. */
  function rescueFocus() {
    if (!focused || focused.getClientRects().length) return;
    const stranded = document.activeElement === focused || document.activeElement === document.body;
    const displaced = !play.finished && !focused.matches(".choice");
    focused = undefined;
    if (!stranded) return;
    const onward = play.game.terms.moveEntry ? "#typed" : ".choice:not([aria-disabled])";
    const next = play.finished ? "#outcome" : play.replay ? "#replay-close" : onward;
    if (displaced) holdPressingKey(); // A second Enter on a button that has gone must not make a move.
    (root.querySelector(next) ? one(root, next) : one(root, "#undo")).focus({ preventScroll: true });
  }

  /** Typed moves need no focus, so at the finish nothing may have it. */
  function greetFinish() {
    const idle = document.activeElement === document.body || document.activeElement === stage;
    if (idle) one(root, "#outcome").focus({ preventScroll: true });
  }

  // The finish takes room from the list of moves, and must not push the winning one out of sight.
  const resizing = new ResizeObserver(() => play.reviewing || showMoves(root, play, true));
  resizing.observe(one(root, "#moves"));
  play.signal.addEventListener("abort", () => resizing.disconnect());

  wayOn.watch(() => play.refresh(), play.signal);
  answersHidden.watch(() => play.refresh(), play.signal);
  play.changed.hear(() => {
    const justFinished = play.finished && shown.finish === false;
    showPanels();
    showButtons();
    showScore(root, play, help);
    if (play.finished) showFinish(root, play);
    if (!play.reviewing) showMoves(root, play, false);
    rescueFocus();
    if (justFinished) greetFinish();
  });
}
