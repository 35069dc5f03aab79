// The score: your cost beside the best possible, and what the coach makes of the position.

import { isSealed } from "../../app/task.js";
import { make, one, write } from "../../core/dom.js";
import { figure, t, tn } from "../../text.js";

/**
 * @import { Help } from "./help.js"
 * @import { Play } from "./play.js"
 */

/** Milliseconds. Most verdicts come sooner, and “thinking” would only flash by. */
const FLICKER = 200;
let thinking = 0;

/** A cost with its unit, the number large: "4 steps (5 words)".
 * @param {HTMLElement} element @param {string} amount @param {string} [number] */
function showAmount(element, amount, number = amount) {
  if (element.textContent === amount) return;
  const at = amount.indexOf(number);
  if (at < 0) return write(element, amount);
  const unit = (/** @type {string} */ text) => make("span", {}, text);
  element.replaceChildren(
    unit(amount.slice(0, at)),
    make("b", {}, number),
    unit(amount.slice(at + number.length)),
  );
}

/** The solution on the board, if that is what is being replayed. @param {Play} play */
export function solutionShown({ replay, game }) {
  const line = replay?.tracks[0].line;
  return line === game.now ? undefined : line;
}

/** A traversal is solved without a route. @param {Play["coach"]["best"]} best */
const isGoalless = (best) => best?.status === "solved" && best.cost === null;

/** @param {Play} play @returns {[kind: string, text: string]} */
function reach(play) {
  const { coach } = play;
  const { latest, best } = coach;
  if (play.secret) return ["quiet", t("Can it be done? That is for you to find out.")];
  if (play.competing) return ["quiet", t("There is no coach in a challenge.")];
  if (!play.coached) return ["quiet", t("The coach is off until the finish.")];
  if (!latest) return ["waiting", t("The coach is thinking…")];
  const { mark, total, lost } = latest;
  if (best?.status === "unsolvable") return ["dead", t("This puzzle has no solution.")];
  if (isGoalless(best)) return ["quiet", t("There is no goal, so no move is better than another.")];
  if (mark === "dead") return ["dead", t("Dead end: the goal is out of reach from here.")];
  if (total === null) return ["unknown", t("The best from here is not known.")];
  if (play.parHidden) {
    if (mark === "lost") return ["lost", t("That move lost {lost}.", { lost })];
    if (mark === "best") return ["best", t("That was a best move.")];
    return ["quiet", t("The best possible is hidden until the finish.")];
  }
  if (mark === "lost") return ["lost", t("Lost {lost}: the best is now {total}", { lost, total })];
  if (coach.isOptimum(total)) return ["best", t("{total} is still within reach", { total })];
  if (mark === "best") return ["best", t("Best move: {total} is within reach", { total })];
  return ["unknown", t("{total} is within reach", { total })];
}

/** The attempt's whole cost, even while it is replayed; or how far a solution has got.
 * @param {HTMLElement} root @param {Play} play */
function showCost(root, play) {
  const { app, game, replay } = play;
  const [number, label] = [one(root, "#cost"), one(root, "#cost-label")];
  if (replay && solutionShown(play)) {
    const { cost } = replay.sceneOf(replay.tracks[0]).position;
    showAmount(number, app.painter.amount(cost), figure(cost));
    write(label, replay.at < replay.last ? t("replayed so far") : t("in this solution"));
  } else {
    showAmount(number, game.now.amount, figure(game.cost));
    const result = play.impersonal ? t("the result") : t("your result");
    const helped = play.personal && play.helped && !play.session.borrowed;
    write(label, helped ? t("with help") : game.now.solved ? result : t("so far"));
  }
}

/** @param {HTMLElement} root @param {Play} play */
function showBest(root, { coach: { best }, secret, parHidden }) {
  const number = one(root, "#best");
  const hidden = secret || parHidden;
  const impossible = !hidden && best?.status === "unsolvable";
  if (hidden) showAmount(number, "?");
  else if (!best) showAmount(number, "…");
  else if (best.amount) showAmount(number, best.amount, figure(best.cost ?? 0));
  else if (isGoalless(best)) write(number, t("No goal"));
  else write(number, impossible ? t("No solution") : t("not known"));
  const unproved = !hidden && best?.status === "limit" && best.amount;
  const label = unproved ? t("best found") : t("best possible");
  write(one(root, "#best-label"), impossible ? t("proved impossible") : label);
}

/** @param {HTMLElement} root @param {Play} play @param {Help} help */
export function showScore(root, play, help) {
  const { game, replay } = play;
  showCost(root, play);
  showBest(root, play);

  const line = one(root, "#reach");
  const [mark, text] = reach(play);
  const tell = () => {
    line.dataset.mark = mark;
    write(line, text);
  };
  line.hidden = play.finished || Boolean(replay) || isSealed();
  clearTimeout(thinking);
  if (mark === "waiting" && line.textContent) thinking = setTimeout(tell, FLICKER);
  else tell();

  const left = play.offered?.moves.length ?? 0;
  one(root, "#carry-on").hidden = !left;
  write(
    one(root, "#carry-on"),
    tn("Carry on with your saved move", "Carry on with your {n} saved moves", left),
  );

  const wayBack = one(root, "#way-back");
  wayBack.hidden = help.wayBack === undefined || play.finished;
  const back = help.wayBack ?? 0;
  write(wayBack, back > game.now.fixed ? t("Go back to move {n}", { n: back }) : t("Go back to the start"));
}
