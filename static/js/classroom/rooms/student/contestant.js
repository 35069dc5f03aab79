// The puzzle page on a student's phone, during a challenge.

import { attempted } from "../../../app/attempt.js";
import { one, stamp, write } from "../../../core/dom.js";
import { helpedSince } from "../../../progress/help.js";
import { paragraph, t } from "../../../text.js";
import { studentLink } from "../names.js";
import { isOn } from "./play-outside.js";
import { Student } from "./student.js";

/** @import { App } from "../../../app/app.js" */

/** @param {App} app @param {string} code */
export function compete(app, code) {
  const student = new Student(code);
  student.fetchInputs();
  const follow = () => location.replace(studentLink(code));
  const task = student.stored.game?.task;
  if (!task) return follow();
  document.body.classList.add("competing");
  one(document, "#instance", HTMLButtonElement).disabled = true;
  one(document, ".bar").append(stamp("room-contestant"));

  /** Read afresh each time, since another tab may have changed it. */
  const ownGame = () => {
    const { game } = student.stored;
    return game?.task.round === task.round && app.instance.puzzle && isOn(app, task) ? game : undefined;
  };
  const hasHadHelp = () => {
    const game = ownGame();
    return Boolean(game && (game.helped || helpedSince(app.subject, game.began ?? 0)));
  };
  const status = () => {
    if (student.isSending(task.round)) return t("Sending your result…");
    const { game } = student.stored;
    if (game?.wasHelped) return t("Your result is in, as helped. One without help still counts first.");
    if (game?.handedIn) return t("Your result is in.");
    return hasHadHelp() ? "" : t("Your challenge. Good luck!");
  };
  const render = () => {
    const help = hasHadHelp() && !ownGame()?.wasHelped && t("Any new result will count as helped.");
    write(one(document, "#contestant strong"), student.nickname);
    write(one(document, "#contestant span"), student.trouble || paragraph(status(), help));
  };

  attempted.hear(({ moves, finished, claimed, borrowed }) => {
    const game = ownGame();
    if (!game) return;
    game.moves = moves.join(",");
    game.helped = borrowed || hasHadHelp();
    const attempt = JSON.stringify([game.moves, claimed]);
    if (finished && attempt !== game.handedIn) {
      game.handedIn = attempt;
      game.wasHelped = game.helped;
      const { round, ticket } = task;
      student.post({
        round,
        ticket,
        moves: game.moves,
        claimed: Number(claimed),
        helped: Number(game.helped),
      });
    }
    student.save();
    render();
  });

  const left = new AbortController();
  student.changes.hear(() => {
    if (!student.state || student.state.task?.round === task.round) return render();
    left.abort();
    follow();
  }, left.signal);
  addEventListener("storage", render, { signal: left.signal }); // Help may be taken in another tab.
  render();
}
