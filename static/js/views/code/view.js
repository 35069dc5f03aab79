// A search as a program: put its lines in order, write it, or set one's own to work on the puzzle.

import { taskSet } from "../../app/task.js";
import { ask } from "../../core/server.js";
import { t } from "../../text.js";
import { openLines } from "./lines.js";
import { openSearch } from "./search.js";

/** @import { App, View } from "../../app/app.js" */

/**
 * @typedef {{depth: number, code: string, does: string}} Line
 * @typedef {object} Program From webapp/events/code.py.
 * @property {string} algorithm
 * @property {string} title
 * @property {string} starter
 * @property {Line} first
 * @property {Record<string, Line>} lines Shuffled, by the letters that spell an order.
 * @property {Line} last
 */

const ACTIVITIES = ["lines", "search", "solve"];

/** @param {App} app @param {AbortSignal} signal @returns {Promise<View>} */
export async function open(app, signal) {
  const { algorithm = "", activity = "lines", convention = "" } = app.address;
  /** @type {Program} */
  const program = await ask("program", { algorithm, convention }, signal).catch((error) => {
    app.fail(error);
    return ask("program", {}, signal);
  });
  const task = ACTIVITIES.includes(taskSet.value?.kind ?? "") ? taskSet.value : undefined;
  if (!ACTIVITIES.includes(activity))
    app.warn(t("activity must be one of {allowed}.", { allowed: ACTIVITIES.join(", ") }));
  const solves = activity === "solve" && !task?.sealed;
  return (task ? task.kind === "search" : solves || activity === "search")
    ? openSearch(app, program, { task, solves }, signal)
    : openLines(app, program, task, signal);
}
