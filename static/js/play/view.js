// Play: the puzzle by hand, against the optimum.

import { one, write } from "../dom.js";
import { wasHelped } from "../progress/recorder.js";
import { setUpEntry } from "./entry.js";
import { Help } from "./help.js";
import { keepPanels } from "./panels.js";
import { Play } from "./play.js";
import { Review } from "./review.js";
import { setUpShortcuts } from "./shortcuts.js";

/**
 * @import { App, View } from "../app.js"
 * @import { Question } from "./types.js"
 */

/**
 * @typedef {View & {move: (move: string) => Promise<boolean>, question: () => Promise<Question> | null}} PlayView
 */

/** @param {App} app @param {AbortSignal} signal @returns {Promise<PlayView>} */
export async function open(app, signal) {
  const root = app.lay("play");
  const { moves = "", claim, review: reviewing } = app.address;
  write(one(root, "#rules"), app.instance.rules);
  const play = new Play(app, signal);
  const { game } = play;
  const problem = await game.begin(moves);
  play.helped = wasHelped(app, game.spelled);
  play.driven = Boolean(app.address.lesson) && game.started;

  const help = new Help(play);
  const review = new Review(play, help);
  keepPanels(root, play, help);
  keepOthersTold(play);
  setUpButtons(root, play, help, review);
  setUpEntry(root, play, signal);
  setUpShortcuts(play, help, signal);

  const obstacle = app.address.secret !== "1" && game.terms.obstacle;
  play.told = Boolean(obstacle);
  play.arrive();
  play.showAttempt();
  play.say(obstacle || play.standing);
  if (problem) app.warn(problem);
  if (claim === "1") await help.claim();
  if (reviewing === "1") review.open();

  return {
    forward: () => play.film?.step() ?? help.forward(),
    backward() {
      const possible = Boolean(play.film) || game.started;
      if (!play.film) play.undo({ driven: true });
      else if (!play.film.back()) closeFilm(play);
      return possible;
    },
    move: (move) => play.move(move, { driven: true }),
    question: () => help.question(),
  };
}

/** Opens Watch at the start, and sets it running. @param {App} app */
async function watchSearch(app) {
  await app.show("watch", {});
  if (app.root.dataset.view !== "watch") return;
  const run = one(app.root, "[data-do=run]");
  run.focus({ preventScroll: true });
  run.click();
}

/** @param {Play} play */
function closeFilm(play) {
  play.showAttempt();
  play.say(play.standing);
}

/** @param {HTMLElement} root @param {Play} play @param {Help} help @param {Review} review */
function setUpButtons(root, play, help, review) {
  const { app, game, coach } = play;
  const actions = {
    undo: () => play.undo(),
    redo: () => play.redo(),
    restart: () => play.rewind(0),
    hint: () => help.hint(),
    solution: () => help.showSolution(),
    // From a goal there is nothing to search for.
    search: () => play.inTurn(() => void app.show("watch", game.now.solved ? {} : { moves: game.spelled })),
    "watch-search": () => watchSearch(app),
    claim: () => help.claim(),
    "claim-here": () => help.claim(),
    "give-up": () => review.open(),
    review: () => review.open(),
    retry: () => play.rewind(coach.firstSlip - 1),
    "way-back": () => play.rewind(help.wayBack ?? 0),
    "film-close": () => closeFilm(play),
  };
  for (const [id, action] of Object.entries(actions)) one(root, `#${id}`).addEventListener("click", action);

  const coaching = one(root, "#coaching", HTMLInputElement);
  coaching.checked = app.address.coach !== "0";
  coaching.addEventListener("change", () => {
    app.note({ coach: coaching.checked ? "" : "0" });
    play.changed();
  });
}

/** The address, and whoever listens for "attempt", hear of each change once. @param {Play} play */
function keepOthersTold(play) {
  const { app, game, coach } = play;
  let told = "";
  play.addEventListener("change", () => {
    const { finished, claimed, helped, driven, reviewing } = play;
    const { moves, costs, solved } = game.now;
    const best = coach.best?.cost ?? null;
    const detail = { moves, cost: costs[game.made], best, solved, finished, claimed, helped, driven };
    const news = JSON.stringify([detail, reviewing]);
    if (news === told) return;
    told = news;
    app.note({ moves: game.spelled, claim: claimed ? "1" : "", review: reviewing ? "1" : "" });
    app.dispatchEvent(new CustomEvent("attempt", { detail }));
  });
}
