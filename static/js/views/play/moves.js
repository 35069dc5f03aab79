// The list of moves, each with the coach's mark.

import { answersHidden } from "../../app/projector-state.js";
import { make, one, write } from "../../core/dom.js";
import { difference, figure, t } from "../../text.js";
import { solutionShown } from "./score.js";

/**
 * @import { Play } from "./play.js"
 * @import { Verdict } from "./types.js"
 */

/** @param {Verdict | undefined} verdict */
export function remark(verdict) {
  if (!verdict) return "";
  return {
    given: t("opening"),
    best: t("best"),
    lost: t("lost {lost}", { lost: verdict.lost }),
    dead: t("dead end"),
    unknown: t("not known"),
  }[verdict.mark];
}

/** The verdicts that may be shown, for the start and each move after it.
 * @param {Play} play @returns {(Verdict | undefined)[]} */
export function marksOf({ coached, coach }) {
  // Where there was never a way, no move is to blame.
  if (!coached || coach.best?.status === "unsolvable") return [];
  // The cost less what was lost is the optimum, and a row of "best" says that nothing was.
  const revealing = answersHidden.value ? ["best", "lost"] : [];
  return coach.verdicts.map((verdict) => (revealing.includes(verdict.mark) ? undefined : verdict));
}

/** @param {Play} play */
function heading(play) {
  const { replay, game, impersonal } = play;
  if (!replay || !solutionShown(play)) return impersonal ? t("The moves") : t("Your moves");
  return replay.first > game.now.fixed ? t("A best way to finish") : t("A best route");
}

const newRow = () =>
  make("li", {}, ...["number", "name", "remark", "paid"].map((className) => make("span", { className })));

/** @param {HTMLElement} root @param {Play} play @param {boolean} resized Whether the list's panel has been. */
export function showMoves(root, play, resized) {
  const { app, game, replay } = play;
  const solution = solutionShown(play);
  const { moves, states, costs } = solution ?? game.now;
  // A best way to finish begins with the player's own moves, and they keep their marks.
  const verdicts = marksOf(play).slice(0, solution && replay ? replay.first + 1 : undefined);
  const list = one(root, "#moves");
  write(one(root, "#moves-title"), heading(play));
  list.toggleAttribute("data-answer", Boolean(solution));

  const grew = list.children.length !== moves.length;
  // A mark that arrives later can wrap a row, and must not push the last move out of sight.
  const atEnd = list.scrollTop + list.clientHeight >= list.scrollHeight - 2;
  while (list.children.length > moves.length) list.lastElementChild?.remove();
  while (list.children.length < moves.length) list.append(newRow());
  const rows = /** @type {HTMLElement[]} */ ([...list.children]);
  rows.forEach((row, index) => {
    const [number, name, said, paid] = row.children;
    const verdict = verdicts[index + 1];
    const key = [states[index], moves[index], verdict?.mark, verdict?.lost].join(" ");
    row.ariaCurrent = replay?.at === index + 1 ? "step" : null;
    if (row.dataset.key === key) return;
    Object.assign(row.dataset, { key, mark: verdict?.mark ?? "" });
    write(number, figure(index + 1));
    write(name, app.painter.nameMove(states[index], moves[index]));
    write(said, remark(verdict));
    write(paid, app.instance.equalCosts ? "" : `+${figure(difference(costs[index + 1], costs[index]))}`);
  });

  // Only the list scrolls: scrollIntoView would drag a phone's page away from the board.
  const current = replay ? rows[Math.max(0, replay.at - 1)] : (grew || atEnd || resized) && rows.at(-1);
  if (current) list.scrollTop = current.offsetTop - (list.clientHeight - current.offsetHeight) / 2;
}
