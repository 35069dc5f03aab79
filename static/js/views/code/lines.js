// Put a search's lines in order. The address holds the order, and the server says what is wrong with it.

import { taskAnswered } from "../../app/task.js";
import { offerUndo } from "../../core/controls/confirm.js";
import { all, enable, one } from "../../core/dom.js";
import { ask } from "../../core/server.js";
import { paragraph, t, tn } from "../../text.js";
import { ProgramBoard } from "./board.js";
import { LineList } from "./line-list.js";

/**
 * @import { App, View } from "../../app/app.js"
 * @import { Task } from "../../app/task.js"
 * @import { Program } from "./view.js"
 */

/** @param {App} app @param {Program} program @param {Task | undefined} task @param {AbortSignal} signal
 * @returns {Promise<View>} */
export async function openLines(app, program, task, signal) {
  const root = app.lay("code-lines");
  const board = await ProgramBoard.open(app, signal);
  const button = (/** @type {string} */ name) => one(root, `.controls [data-do=${name}]`);
  const sealed = Boolean(task?.sealed);
  const count = Object.keys(program.lines).length;
  const given = app.address.lines ?? task?.answer?.lines ?? "";
  const list = new LineList(one(root, "[data-panel=program]"), program, given, signal);

  /** @param {boolean} done @param {boolean} [missed] */
  const answer = (done, missed) => task && taskAnswered.tell({ answer: { lines: list.order }, done, missed });
  const isWhole = () => list.order.length === count;
  const question = () => ({ ...app.subject, algorithm: program.algorithm, lines: list.order });

  function prompt() {
    const left = count - list.order.length;
    if (left === count)
      return t("Press the line that comes first, then the next, and so on. You can also drag them.");
    if (left) return tn("{n} line is not placed yet.", "{n} lines are not placed yet.", left);
    return sealed ? t("All the lines are placed.") : t("All the lines are placed. Press Check.");
  }

  function refresh() {
    board.puzzle();
    enable(button("again"), Boolean(list.order));
    button("check").classList.toggle("primary", isWhole());
    app.note({ lines: list.order });
    app.say(prompt());
  }

  async function check() {
    const asked = question();
    const { flaw, solution } = await ask("check_lines", asked, signal);
    if (asked.lines !== list.order) return;
    if (flaw) {
      list.blame(flaw.at);
      const blame = t("The marked line is out of place. Press it to move it.");
      app.say(flaw.graph ? paragraph(t("It fails on the graph shown."), flaw.text, blame) : flaw.text);
      if (isWhole()) answer(false, true);
      if (flaw.graph) await board.failure("graph", flaw.graph);
    } else {
      list.approve();
      button("check").classList.remove("primary");
      answer(true);
      const right = t("Right: that is a working {algorithm}.", { algorithm: program.title });
      app.say(right);
      app.say(paragraph(right, await board.solution(solution, false)));
    }
    if (solution?.moves || flaw?.graph) board.reveal();
  }

  /** Quick presses are answered in turn, each from the order that the last one left. */
  let hinting = Promise.resolve();
  function hint() {
    hinting = hinting
      .then(async () => {
        const asked = question();
        const { hint: next } = await ask("next_line", asked, signal);
        if (asked.lines !== list.order) return;
        if (!next) return check();
        list.place(next.letter, next.at);
        answer(false, true);
        app.say(paragraph(t("This comes next."), program.lines[next.letter].does, isWhole() && prompt()));
      })
      .catch(app.fail);
  }

  function startAgain() {
    const { order } = list;
    if (!order) return;
    list.arrange("");
    offerUndo(t("The lines are back where they began."), t("Undo"), () => list.arrange(order), signal);
  }

  list.changed.hear(() => {
    refresh();
    answer(sealed && isWhole());
  });
  list.emptied.hear(() => !sealed && button("check").focus());
  button("check").onclick = () => check().catch(app.fail);
  button("hint").onclick = hint;
  button("again").onclick = startAgain;
  for (const helper of all(root, ".controls :is([data-do=check], [data-do=hint])")) helper.hidden = sealed;
  refresh();

  return {
    forward() {
      if (sealed || list.isApproved) return false;
      hint();
      return true;
    },
    backward() {
      if (task || !list.order) return false;
      list.arrange(list.order.slice(0, -1));
      return true;
    },
  };
}
