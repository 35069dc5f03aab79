// A puzzle teaches itself on its first level: one rule at a time, each learnt by making a move.

import { focusPuzzle } from "../../app/focus.js";
import { ARRIVAL } from "../../core/address.js";
import { openMenu } from "../../core/controls/menu.js";
import { one, write } from "../../core/dom.js";
import { catalogueOf } from "../../progress/catalogue.js";
import { FIRST_VISIT, known } from "../../progress/newcomer.js";
import { keyOf } from "../../progress/store.js";
import { t } from "../../text.js";

/** @import { App } from "../../app/app.js" */
/** @import { Play } from "./play.js" */

/** In milliseconds: after the first move, a player gets a moment to find the next unaided. */
const PAUSE = 5000;

/** It is in no address, so no link, lesson or reload can bring it. */
let wanted = ARRIVAL.hash === FIRST_VISIT;

/** @param {App} app */
const isInPublic = ({ address }) => ["lesson", "projector", "room", "student"].some((key) => address[key]);

/** The menu's item. @param {App} app */
export function setUpTours(app) {
  const item = one(document, "#how-to-play");
  openMenu.watch(() => {
    item.hidden = !app.instance.hasTour || isInPublic(app);
  });
  item.addEventListener("click", async () => {
    const { puzzle } = app.instance;
    const [first] = (await catalogueOf(puzzle)).levels;
    wanted = true;
    await app.visit({ puzzle, ...first.parameters }).catch(app.fail);
    focusPuzzle(app);
  });
}

/** @param {Play} play */
export async function giveTour(play) {
  const { app, game } = play;
  const { puzzle, parameters, picks } = app.instance;
  const isWanted = wanted;
  wanted = false;
  if (!isWanted || isInPublic(app) || game.started) return;
  const { tour, levels } = await catalogueOf(puzzle);
  if (
    !tour.length ||
    play.signal.aborted ||
    keyOf(puzzle, parameters) !== keyOf(puzzle, levels[0].parameters)
  )
    return;

  const [strip, touring] = [one(app.root, "#tour"), new AbortController()];
  let pause = 0;
  /** @param {boolean} on */
  const show = (on) => {
    strip.hidden = !on;
    for (const part of [one(app.root, ".stage"), one(app.root, ".controls")])
      part.classList.toggle("touring", on);
  };
  const end = () => {
    clearTimeout(pause);
    touring.abort();
  };
  const finish = () => {
    known.add(puzzle);
    show(false);
    end();
  };
  /** @param {string} move */
  const pointAt = (move) => {
    play.pointer = picks ? { marked: [move] } : { draft: move };
    play.board.amend(play.scene);
  };
  /** @param {string} text @param {boolean} [undoing] */
  const advise = (text, undoing = false) => {
    write(one(strip, "p"), text);
    one(app.root, "#undo").classList.toggle("primary", undoing);
  };
  /** The tour knows one best way, and there may be others. */
  const judge = async () => {
    const { now } = game;
    const isBest = (await play.coach.onCourse()) === game.made;
    if (now !== game.now || touring.signal.aborted) return;
    if (isBest) advise(t("That is another best way. Carry on!"));
    else advise(t("That is allowed, but there is a better way. Press Undo to take it back."), true);
  };
  const follow = () => {
    clearTimeout(pause);
    if (play.finished) return finish();
    const made = game.played.slice(game.now.fixed);
    const next = made.every((move, at) => move === tour[at]?.move) && tour[made.length];
    if (!next) return void judge().catch(app.fail);
    advise(next.says);
    pause = setTimeout(() => pointAt(next.move), made.length ? PAUSE : 0);
  };
  one(strip, "button").onclick = () => {
    finish();
    play.pointer = {};
    play.showAttempt();
    focusPuzzle(app);
  };
  touring.signal.addEventListener(
    "abort",
    () => play.signal.aborted || one(app.root, "#undo").classList.remove("primary"),
  );
  play.signal.addEventListener("abort", end);
  play.arrived.hear(follow, touring.signal);
  app.changed.hear(() => isInPublic(app) && finish(), touring.signal);
  show(true);
  follow();
}
