// An exercise on estimates, as homework: the graph and a box for each estimate. Nothing is searched or judged.

import { taskAnswered, taskSet } from "../../app/task.js";
import { all, enable, make, one, write } from "../../core/dom.js";
import { ask, Refusal } from "../../core/server.js";
import { t } from "../../text.js";
import { LabBoard } from "./board.js";

/** @import { App, View } from "../../app/app.js" */

/** @typedef {{task: string, rules: string[], start: string, estimates: [state: string, estimate: string][]}} Exercise */

/** @param {App} app @param {AbortSignal} signal @returns {Promise<View>} */
export async function open(app, signal) {
  /** @type {Exercise} */
  const { task, rules, start, estimates } = await ask("exercise", { address: app.place }, signal);
  const root = app.lay("sealed-lab");
  const board = new LabBoard(app, one(root, "[data-panel=board]"), signal);
  const [list, finish] = [one(root, "#lab-hand ul"), one(root, ".controls button")];
  write(one(root, ".exercise h2"), task);
  one(root, ".exercise > ul").append(...rules.map((rule) => make("li", {}, rule)));
  for (const [state, value] of estimates) {
    const box = make("input", { name: state, value, inputMode: "decimal", autocomplete: "off" });
    box.ariaLabel = t("Estimate at {state}", { state });
    list.append(make("li", {}, make("label", {}, make("b", { dir: "auto" }, state), box)));
  }

  /** @param {boolean} done */
  const show = (done) => {
    board.show(start);
    enable(finish, !done);
    app.say(
      done
        ? t("Your estimates are kept. You can change them until you hand in.")
        : t("Type an estimate, h, for each state. Then press “I have finished”."),
    );
  };
  let taking = Promise.resolve();
  /** All the boxes each time, so that one which was refused cannot be passed over. @param {boolean} done
   * @param {(error: unknown) => void} [fail] */
  const take = (done, fail = app.fail) => {
    const work = async () => {
      const boxes = /** @type {HTMLInputElement[]} */ (all(list, "input"));
      const typed = Object.fromEntries(boxes.map(({ name, value }) => [name, value]));
      const { parameters } = await ask("set-estimates", { ...app.subject, typed }, signal);
      app.warn("");
      taskAnswered.tell({ answer: { estimates: parameters.estimates ?? "" }, done });
      await app.revise(parameters);
      show(done);
    };
    taking = taking.then(work).catch(fail);
  };
  // Each key is kept, since the next press may leave the task. A number that is half typed is no error yet.
  list.addEventListener("input", () => take(false, (error) => error instanceof Refusal || app.fail(error)));
  list.addEventListener("change", () => take(false));
  finish.addEventListener("click", () => take(true));
  show(Boolean(taskSet.value?.done));
  return { forward: () => false, backward: () => false, settle: () => taking.then(() => true) };
}
