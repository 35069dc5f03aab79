// The finish: how you did, and the first move that lost ground.

import { wayOn } from "../../app/attempt.js";
import { answersHidden } from "../../app/projector-state.js";
import { isSealed } from "../../app/task.js";
import { one, write } from "../../core/dom.js";
import { excess, hasStar } from "../../progress/stars.js";
import { t } from "../../text.js";

/** @import { Play } from "./play.js" */

/** @param {Play} play @returns {[kind: string, heading: string, comparison: string]} */
function result({ game, coach: { best, optimum }, claimed, impersonal }) {
  const { solved, amount } = game.now;
  const over = excess(game.cost, optimum ?? 0);
  const values = { cost: amount, best: best?.amount ?? "", over };
  if (isSealed())
    return ["solved", claimed ? t("Your answer: it is impossible.") : t("You have reached the goal."), ""];
  if (claimed) return ["perfect", t("Right: it is impossible!"), best?.text ?? ""];
  if (!solved) {
    const comparison = optimum === null ? (best?.text ?? "") : t("The best possible is {best}.", values);
    return ["stopped", t("Not solved this time"), comparison];
  }
  if (!best || answersHidden.value) return ["solved", t("Solved!"), ""];
  if (!best.amount) return ["solved", t("Solved!"), t("The search found no route at all within its limit.")];
  if (optimum === null) {
    return ["solved", t("Solved!"), t("The search found {best}, but could not prove it the best.", values)];
  }
  if (over) {
    const comparison = impersonal
      ? t("The result is {cost}: {over} more than the best possible.", values)
      : t("Your result is {cost}: {over} more than the best possible.", values);
    return ["solved", t("Solved!"), comparison];
  }
  const comparison = impersonal
    ? t("The result is {cost}. Nobody can do better.", values)
    : t("Your result is {cost}. Nobody can do better.", values);
  return ["perfect", t("Perfect!"), comparison];
}

/** @param {Play} play */
const invitation = ({ claimed }) =>
  claimed ? t("How would a computer prove it?") : t("How would a computer do it?");

/** @param {Play} play */
function mistake({ app, game, coach }) {
  const number = coach.firstMistake;
  if (!number) {
    const flawless = !game.now.solved && game.started && coach.isOptimum(coach.latest?.total);
    return flawless ? t("Nothing was wasted: every move was a best one.") : "";
  }
  const { mark, lost } = coach.verdicts[number];
  const move = app.painter.nameMove(game.now.states[number - 1], game.now.moves[number - 1]);
  return mark === "dead"
    ? t("Move {number} ({move}) led to a dead end.", { number, move })
    : t("Move {number} ({move}) was the first slip: it added {lost}.", { number, move, lost });
}

/** Of a perfect finish. @param {Play} play */
function whyNoStar({ session: { win, result }, personal }) {
  if (!personal) return "";
  if (result && hasStar(result)) return t("You have already earned this puzzle's star.");
  return win
    ? t("No star this time, as you had help. Restart and solve it unaided to earn one.")
    : t("No star: this finish came in a link. Restart and solve it yourself to earn one.");
}

/** @param {HTMLElement} root @param {Play} play */
export function showFinish(root, play) {
  const [kind, heading, comparison] = result(play);
  one(root, "[data-panel=finish]").dataset.result = kind;
  write(one(root, "#outcome"), heading);
  write(one(root, "#standing"), comparison);
  const { win } = play.session;
  const starred = Boolean(
    kind === "perfect" && win && play.finish && hasStar({ ...play.finish, helped: win.helped }),
  );
  one(root, "#outcome").classList.toggle("starred", starred);
  const lesson = play.coached ? mistake(play) : "";
  write(one(root, "#mistake"), kind === "perfect" && !starred ? whyNoStar(play) : lesson);
  write(one(root, "#watch-search"), invitation(play));
  // With nothing to retry, a class would know that it had found the optimum.
  one(root, "#retry").hidden = !play.coached || !play.coach.firstMistake || answersHidden.value;
  write(one(root, "#way-on"), wayOn.value?.name ?? "");
  one(root, "#way-on").hidden = !wayOn.value || play.competing;
  one(root, "#review").hidden = play.reviewing || isSealed();
}
