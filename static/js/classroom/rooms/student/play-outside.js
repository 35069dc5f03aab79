// A student opens the puzzle of a challenge, but not through the room.

import { attempted } from "../../../app/attempt.js";
import { studentLink } from "../names.js";
import { joinedRoom, load, save } from "../storage.js";

/**
 * @import { App } from "../../../app/app.js"
 * @import { Task } from "../types.js"
 */

/** Whether the page shows the puzzle that was set. @param {App} app @param {Task} task */
export const isOn = ({ subject: { puzzle, parameters } }, task) =>
  Object.entries({ ...parameters, puzzle }).every(([key, value]) => task.address[key] === value);

/** Played outside the challenge, its puzzle has the coach and hands nothing in. So a student who is in the room
 * is taken back, and one who has left has had help. @param {App} app */
export function watchForPlayOutside(app) {
  attempted.hear(() => {
    const { code, present } = joinedRoom();
    const stored = code && load(code);
    if (app.address.room || !stored?.game?.running || !isOn(app, stored.game.task)) return;
    if (present) location.replace(studentLink(code));
    else save(code, { ...stored, game: { ...stored.game, helped: true } });
  });
}
