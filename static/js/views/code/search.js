// Write a search from its starter, and see it solve the puzzle. The code runs only in the workbench's sandbox.

import { taskAnswered } from "../../app/task.js";
import { askFirst } from "../../core/controls/confirm.js";
import { enable, one, write } from "../../core/dom.js";
import { Work } from "../../core/storage/work.js";
import { paragraph, t } from "../../text.js";
import { ProgramBoard } from "./board.js";

/**
 * @import { Outcome } from "../../code/workbench.js"
 * @import { App, View } from "../../app/app.js"
 * @import { Task } from "../../app/task.js"
 * @import { Program } from "./view.js"
 */

/** In characters, as in /code. */
const LONGEST = 200_000;
/** A new one each time, since a lesson tells one view from the next by identity. */
const stillView = () => ({ forward: () => false, backward: () => false });

/** For each algorithm: the name of the work in which it was last written, and the last code that was right.
 * @param {string} algorithm */
const latestOf = (algorithm) => new Work(`latest-search:${algorithm}`, { draft: "", passed: "" });

/** @param {App} app @param {Program} program
 * @param {{task?: Task, solves: boolean}} options If it solves, it begins from the search that is already written.
 * @param {AbortSignal} signal @returns {Promise<View>} */
export async function openSearch(app, { algorithm, title, starter }, { task, solves }, signal) {
  const root = app.lay("code-search");
  const [stage, box] = [one(root, ".stage"), one(root, "[data-panel=program]")];
  const button = (/** @type {string} */ name) => one(root, `.controls [data-do=${name}]`);
  const [sealed, latest] = [Boolean(task?.sealed), latestOf(algorithm)];
  const draft = (solves && latest.now.draft) || `search:${task?.key ?? algorithm}`;
  const work = new Work(draft, task?.answer?.code ?? starter);
  const [board, { openWorkbench }] = await Promise.all([
    ProgramBoard.open(app, signal),
    import("../../code/workbench.js"),
  ]);
  const bench = await openWorkbench(box, { address: { ...app.place, algorithm }, sealed });
  if (signal.aborted) bench?.close();
  signal.throwIfAborted();
  if (!bench) {
    button("again").hidden = true;
    app.say("");
    return stillView();
  }
  signal.addEventListener("abort", () => bench.close());
  const file = `${algorithm}.py`;
  const values = { algorithm: title };

  /** @param {boolean} done @param {boolean} [missed] */
  const answer = (done, missed, code = bench.text) =>
    task && taskAnswered.tell({ answer: { code }, done, missed });
  const isWritten = () => bench.text !== starter && Boolean(bench.text.trim());
  const hasGaps = () => /^[^#\n]*\b___\b/m.test(bench.text);
  const answerUnchecked = () => answer(sealed && isWritten() && !hasGaps());
  const isFinale = () => stage.matches(".finale");

  function prompt() {
    if (isFinale())
      return latest.now.passed
        ? t("Your own {algorithm} is ready for this puzzle.", values)
        : t("You have no working {algorithm} yet. Write it, and it will solve this puzzle.", values);
    const next = sealed ? t("Run tries your search on this puzzle.") : t("Check tests your search.");
    return paragraph(hasGaps() && t("Press each gap, and type what belongs there."), next);
  }

  /** In the finale the board has the stage, and the editor waits behind a button. @param {boolean} on */
  function showFinale(on) {
    const { passed } = latest.now;
    stage.classList.toggle("finale", on);
    write(button("solve"), t("Run my {algorithm}", values));
    write(button("write"), passed ? t("Show my code") : t("Write my {algorithm}", values));
    button("write").classList.toggle("primary", !passed);
    button("solve").hidden = !on || !passed;
    button("write").hidden = !on;
    button("again").hidden = on;
    app.say(prompt());
  }

  /** @param {Outcome} outcome */
  async function present({ text, isRight, reply }) {
    if (isRight && !sealed) latest.amend({ ...latest.now, passed: text });
    if (!sealed && reply.verdicts && (isFinale() || text === bench?.text)) answer(isRight, !isRight, text);
    if (isFinale() && !isRight) showFinale(false);
    const lead = isRight && !isFinale() && t("Your {algorithm} is right.", values);
    const failing =
      !isRight && reply.verdicts?.flatMap((/** @type {any} */ { links }) => links ?? [])[0]?.address;
    button("solve").classList.remove("primary");
    if (reply.solution) {
      app.say(paragraph(lead, await board.solution(reply.solution, sealed)));
      board.reveal();
    } else if (failing) {
      app.say(t("Not yet. The board shows the smallest graph that your search gets wrong."));
      await board.failure(String(failing.puzzle), failing);
    } else app.say(paragraph(lead, String(reply.noRoute ?? "")) || prompt());
  }

  async function startAgain() {
    if (
      !isWritten() ||
      !(await askFirst(t("What you typed in {file} will be lost.", { file }), t("Start again")))
    )
      return;
    work.amend(starter);
    bench?.open(file, work);
    answer(false);
  }

  if (sealed)
    write(
      one(box, ".key-help"),
      t("Ctrl+Enter runs. Tab indents. To leave the editor, press Esc and then Tab."),
    );
  bench.open(file, work);
  // Another tab, or a backup, may have changed the code since the lesson last heard of it.
  if (!solves && isWritten() && bench.text !== task?.answer?.code) answerUnchecked();
  let hadGaps = hasGaps();
  work.changed.hear(() => {
    if (!sealed && work.now !== starter) latest.amend({ ...latest.now, draft });
    const isTooLong = bench.text.length > LONGEST;
    if (isTooLong)
      app.warn(t("That is too long for the editor, which takes {most} characters.", { most: LONGEST }));
    else answerUnchecked();
    if (hadGaps !== hasGaps()) app.say(prompt());
    hadGaps = hasGaps();
    if (!work.isSaved) app.warn(t("This browser is not keeping your code. Copy it before you leave."));
  });
  bench.cleared.hear(() => {
    if (signal.aborted) return;
    board.puzzle();
    app.say(isFinale() ? t("Your {algorithm} is searching…", values) : prompt());
  });
  bench.answered.hear((outcome) => present(outcome).catch(app.fail));
  button("again").onclick = startAgain;
  button("solve").onclick = async () => {
    if (button("solve").ariaDisabled) return;
    enable(button("solve"), false);
    const wasAnswered = await bench.check(String(latest.now.passed));
    enable(button("solve"), true);
    if (!wasAnswered && !signal.aborted) app.say(prompt()); // Python has stopped, and the workbench says why.
  };
  button("write").onclick = () => {
    showFinale(false);
    one(box, "[contenteditable]").focus();
  };
  showFinale(solves);
  if (solves && latest.now.passed) bench.loadPython();
  return stillView();
}
