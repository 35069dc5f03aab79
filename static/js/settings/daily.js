// The puzzle page, when its address says that this is some day's puzzle.

import { ask } from "../core/server.js";
import { hasCome, noteIfSolved } from "../progress/days.js";
import { keyOf } from "../progress/store.js";

/** @import { App } from "../app/app.js" */

/** A date stays in the address only if this is that day's puzzle. A win then marks the day as solved.
 * @param {App} app @param {AbortSignal} signal Ends with the view. */
export async function followDaily(app, signal) {
  const { daily: date } = app.address;
  if (!date) return;
  const key = keyOf(app.instance.puzzle, app.instance.parameters);
  const day = hasCome(date) && (await ask("daily", { date }, signal));
  if (!day || keyOf(day.puzzle, day.parameters) !== key) return app.note({ daily: "" });
  app.changed.hear(() => noteIfSolved(date, key), signal);
  noteIfSolved(date, key);
}
