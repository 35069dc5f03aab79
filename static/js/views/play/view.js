// Play: the puzzle by hand, against the optimum.

import { attempted, wayOn } from "../../app/attempt.js";
import { focusPuzzle } from "../../app/focus.js";
import { taskAnswered, taskSet } from "../../app/task.js";
import { positionOn } from "../../boards/kit/position.js";
import { one, write } from "../../core/dom.js";
import { openWatch, watchSimply } from "../../panels/open-watch.js";
import { setUpCoachSwitch } from "./coach-switch.js";
import { setUpEntry } from "./entry.js";
import { Help } from "./help.js";
import { keepPanels } from "./panels.js";
import { Play } from "./play.js";
import { Review } from "./review.js";
import { setUpShortcuts } from "./shortcuts.js";
import { giveTour } from "./tour.js";

/**
 * @import { App, View } from "../../app/app.js"
 * @import { Clock } from "../../run/clock.js"
 * @import { Question } from "./types.js"
 */

/**
 * @typedef {object} Playing
 * @property {(move: string) => Promise<boolean>} move For a lesson or a vote.
 * @property {() => Promise<Question> | null} question For a vote on the next move.
 * @property {(() => void) | undefined} takeKeys Puts the keyboard in the box for moves, if it belongs there.
 */

/**
 * @typedef {View & Playing} PlayView
 */

/** @param {App} app @param {AbortSignal} signal @returns {Promise<PlayView>} */
export async function open(app, signal) {
  const root = app.lay("play");
  const { moves = "", claim, review: reviewing } = app.address;
  write(one(root, "#rules"), app.instance.rules);
  wayOn.value = null;
  const play = new Play(app, signal);
  const { game } = play;
  const problem = await game.begin(moves);
  play.driven = Boolean(app.address.lesson) && game.started;

  const help = new Help(play);
  const review = new Review(play, help);
  keepPanels(root, play, help);
  keepOthersTold(play);
  setUpButtons(root, play, help, review);
  setUpCoachSwitch(root, play);
  const takeKeys = setUpEntry(root, play, signal);
  setUpShortcuts(play, help, signal);

  const obstacle = !play.undisclosed && game.terms.obstacle;
  play.told = Boolean(obstacle);
  play.arrive("retrace");
  play.showAttempt();
  if (obstacle) play.say(obstacle);
  else play.prompt();
  if (!game.started && !claim && !reviewing) showOpening(play);
  await giveTour(play);
  if (problem) app.warn(problem);
  if (claim === "1") await help.claim({ byLink: true });
  if (reviewing === "1") review.open();
  if (taskSet.value?.kind === "optimum") answerTask(play, taskSet.value.sealed);

  return {
    forward: () => play.replay?.step() ?? help.forward(),
    backward() {
      const possible = Boolean(play.replay) || game.started;
      if (!play.replay) play.undo({ driven: true });
      else if (!play.replay.back()) play.closeReplay();
      return possible;
    },
    move: (move) => play.move(move, { driven: true }),
    question: () => help.question(),
    takeKeys,
  };
}

/** A move that the rules make for the player is seen to happen. @param {Play} play */
function showOpening({ game: { now }, board, scene }) {
  if (now.fixed)
    board.play({ position: positionOn(now, now.fixed - 1) }, now.moves[now.fixed - 1], scene, { speed: 0.6 });
}

/** Opens the simple Watch at the start, and sets it running. @param {App} app */
async function watchSearch(app) {
  await watchSimply(app);
  const clock = /** @type {{clock?: Clock} | undefined} */ (app.view)?.clock;
  if (!clock) return;
  focusPuzzle(app);
  clock.run();
}

/** @param {HTMLElement} root @param {Play} play @param {Help} help @param {Review} review */
function setUpButtons(root, play, help, review) {
  const { app, game, coach } = play;
  const actions = {
    undo: () => play.undo(),
    redo: () => play.redo(),
    restart: () => play.restart(),
    hint: () => help.hint(),
    solution: () => help.showSolution(),
    // From a goal there is nothing to search for.
    search: () => play.inTurn(() => void openWatch(app, game.now.solved ? {} : { moves: game.spelled })),
    "watch-search": () => watchSearch(app),
    claim: () => help.claim(),
    "claim-here": () => help.claim(),
    "give-up": () => review.open(),
    review: () => review.open(),
    retry: () => play.rewind(coach.firstMistake - 1),
    "way-back": () => play.rewind(help.wayBack ?? 0),
    "carry-on": () => play.offered && app.go(play.offered.address).then(() => focusPuzzle(app), app.fail),
    "way-on": () => wayOn.value?.go(),
    "replay-close": () => play.closeReplay(),
  };
  for (const [id, action] of Object.entries(actions)) one(root, `#${id}`).addEventListener("click", action);
}

/** Where the search cannot prove an optimum, any solution will do. @param {Play} play @param {boolean} sealed */
function answerTask(play, sealed) {
  const { app, game, coach } = play;
  play.changed.hear(() => {
    const isJudged = game.now.solved && Boolean(coach.best);
    const isBeaten = isJudged && coach.optimum !== null && !coach.isOptimum(game.cost);
    taskAnswered.tell({
      answer: { moves: game.spelled, ...(play.claimed && { claim: "1" }) },
      done: play.claimed || (sealed ? game.now.solved : isJudged && !isBeaten),
      missed: isBeaten || Boolean(app.scene?.givesAnswer),
    });
  });
}

/** The address, and the rest of the page, hear of each change once. @param {Play} play */
function keepOthersTold(play) {
  const { app, game, coach } = play;
  let told = "";
  play.changed.hear(() => {
    const { finished, claimed, helped, driven, reviewing } = play;
    const { moves, solved } = game.now;
    const [cost, best, borrowed] = [game.cost, coach.optimum, play.session.borrowed];
    const detail = { moves, cost, best, solved, finished, claimed, helped, borrowed, driven };
    const news = JSON.stringify([detail, reviewing]);
    if (news === told) return;
    told = news;
    app.note({ moves: game.spelled, claim: claimed ? "1" : "", review: reviewing ? "1" : "" });
    attempted.tell(detail);
  });
}
