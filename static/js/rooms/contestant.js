// The puzzle page on a student's phone, during a challenge.

import { one, stamp, write } from "../dom.js";
import { t } from "../text.js";
import { Seat } from "./seat.js";

/** @import { App } from "../app.js" */

/** @param {App} app @param {string} code */
export function compete(app, code) {
  const seat = new Seat(code);
  const follow = () => location.replace(`/join/${encodeURIComponent(code)}`);
  const task = seat.kept.game?.task;
  if (!task) return follow();
  document.body.classList.add("competing");
  one(document, "#instance").inert = true;
  one(document, ".bar").append(stamp("room-contestant"));

  app.addEventListener("attempt", (event) => {
    const { moves, finished, claimed, helped } = /** @type {CustomEvent} */ (event).detail;
    const { game } = seat.kept;
    const { puzzle, parameters } = app.subject;
    const isSet = Object.entries({ ...parameters, puzzle }).every(([key, it]) => task.address[key] === it);
    if (game?.task.round !== task.round || !isSet) return;
    game.moves = moves.join(",");
    game.helped ||= helped;
    const attempt = JSON.stringify([game.moves, claimed]);
    if (finished && attempt !== game.handedIn) {
      game.handedIn = attempt;
      const { round, ticket } = task;
      seat.post({ round, ticket, moves: game.moves, claimed: Number(claimed), helped: Number(game.helped) });
    }
    seat.save();
  });

  const standing = () => {
    if (seat.owes(task.round)) return t("Sending your result…");
    return seat.kept.game?.handedIn ? t("Your result is in.") : t("Your challenge. Good luck!");
  };
  const render = () => {
    write(one(document, "#contestant strong"), seat.nickname);
    write(one(document, "#contestant span"), seat.trouble || standing());
  };
  render();
  seat.addEventListener("change", function onChange() {
    if (!seat.state || seat.state.task?.round === task.round) return render();
    seat.removeEventListener("change", onChange);
    follow();
  });
}
