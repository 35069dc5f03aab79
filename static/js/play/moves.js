// The list of moves, each with the coach's mark.

import { make, one, write } from "../dom.js";
import { figure, t } from "../text.js";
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

const newRow = () =>
  make("li", {}, ...["number", "name", "remark", "paid"].map((className) => make("span", { className })));

/** @param {HTMLElement} root @param {Play} play */
export function showMoves(root, play) {
  const { app, game, film, coach } = play;
  const solution = solutionShown(play);
  const { moves, states, costs } = solution ?? game.now;
  // Where there was never a way, no move is to blame.
  const verdicts = play.coached && !solution && coach.best?.status !== "unsolvable" ? coach.verdicts : [];
  const list = one(root, "#moves");
  write(one(root, "#moves-title"), solution ? t("A best route") : t("Your moves"));
  list.toggleAttribute("data-answer", Boolean(solution));

  const grew = list.children.length !== moves.length;
  while (list.children.length > moves.length) list.lastElementChild?.remove();
  while (list.children.length < moves.length) list.append(newRow());
  const rows = /** @type {HTMLElement[]} */ ([...list.children]);
  rows.forEach((row, index) => {
    const [number, name, said, paid] = row.children;
    const verdict = verdicts[index + 1];
    const key = [states[index], moves[index], verdict?.mark, verdict?.lost].join(" ");
    row.ariaCurrent = film?.at === index + 1 ? "step" : null;
    if (row.dataset.key === key) return;
    Object.assign(row.dataset, { key, mark: verdict?.mark ?? "" });
    write(number, figure(index + 1));
    write(name, app.painter.nameMove(states[index], moves[index]));
    write(said, remark(verdict));
    write(paid, app.instance.equalCosts ? "" : `+${figure(costs[index + 1] - costs[index])}`);
  });

  // Only the list scrolls: scrollIntoView would drag a phone's page away from the board.
  const current = film ? rows[Math.max(0, film.at - 1)] : grew && rows.at(-1);
  if (current) list.scrollTop = current.offsetTop - (list.clientHeight - current.offsetHeight) / 2;
}
