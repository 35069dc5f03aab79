// The finish: how you did, and the first move that lost ground.

import { one, write } from "../dom.js";
import { answersHidden } from "../projector/answers.js";
import { t } from "../text.js";

/** @import { Play } from "./play.js" */

/** @param {Play} play @returns {[kind: string, heading: string, standing: string]} */
function result({ game, coach: { best }, claimed, impersonal }) {
  const { solved, amount, costs } = game.now;
  const over = costs[game.made] - (best?.cost ?? 0);
  const values = { cost: amount, best: best?.amount ?? "", over };
  if (claimed) return ["perfect", t("Right: it is impossible!"), best?.text ?? ""];
  if (!solved) {
    const standing = best?.amount ? t("The best possible is {best}.", values) : (best?.text ?? "");
    return ["stopped", t("Not solved this time"), standing];
  }
  if (!best || answersHidden()) return ["solved", t("Solved!"), ""];
  if (!best.amount) return ["solved", t("Solved!"), t("The search found no route at all within its limit.")];
  if (over) {
    const standing = impersonal
      ? t("The result is {cost}: {over} more than the best possible.", values)
      : t("Your result is {cost}: {over} more than the best possible.", values);
    return ["solved", t("Solved!"), standing];
  }
  const standing = impersonal
    ? t("The result is {cost}. Nobody can do better.", values)
    : t("Your result is {cost}. Nobody can do better.", values);
  return ["perfect", t("Perfect!"), standing];
}

/** @param {Play} play */
function invitation({ game, claimed, coach: { best } }) {
  if (claimed) return t("Watch the search prove it");
  return game.now.solved && best?.status === "solved" ? t("Watch the search find it") : t("Watch the search");
}

/** @param {Play} play */
function slip({ app, game, coach }) {
  const number = coach.firstSlip;
  if (!number) {
    const flawless = !game.now.solved && game.started && coach.latest?.total === coach.best?.cost;
    return flawless && coach.best?.amount ? t("No ground was lost: every move was a best one.") : "";
  }
  const { mark, lost } = coach.verdicts[number];
  const move = app.painter.nameMove(game.now.states[number - 1], game.now.moves[number - 1]);
  return mark === "dead"
    ? t("Move {number} ({move}) led to a dead end.", { number, move })
    : t("Move {number} ({move}) was the first to lose ground: it added {lost}.", { number, move, lost });
}

/** @param {HTMLElement} root @param {Play} play */
export function showFinish(root, play) {
  const [kind, heading, standing] = result(play);
  one(root, "[data-panel=finish]").dataset.result = kind;
  write(one(root, "#outcome"), heading);
  write(one(root, "#standing"), standing);
  const starLost = kind === "perfect" && play.helped && !play.driven;
  one(root, "#outcome").classList.toggle("starred", kind === "perfect" && !play.helped);
  const why = t("No star this time: hints, the solution and the review count as help.");
  write(one(root, "#slip"), starLost ? why : slip(play));
  write(one(root, "#watch-search"), invitation(play));
  // With nothing to retry, a class would know that it had found the optimum.
  one(root, "#retry").hidden = !play.coach.firstSlip || answersHidden();
  one(root, "#review").hidden = play.reviewing;
}
