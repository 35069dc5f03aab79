// The teacher's side of a challenge: setting it, and replaying an attempt.

import { one, write } from "../dom.js";
import { slideShowing } from "../lessons/facts.js";
import { answersHidden, projecting } from "../projector/facts.js";
import { ask } from "../server.js";
import { t } from "../text.js";
import { newRound } from "./register.js";
import { setUpResults } from "./results.js";

/**
 * @import { App } from "../app.js"
 * @import { Room } from "./room.js"
 */

/** @param {App} app @param {Room} room */
export function setUpChallenge(app, room) {
  const { register, signal } = room;
  const strip = one(document, "#attempt-strip");
  const show = setUpResults(app, room, async (name, challenge, { moves, claimed }) => {
    const attempt = { mode: "play", moves, claim: claimed ? "1" : "", review: "1" };
    const address = { ...challenge.task.address, ...attempt };
    await app.go(address).then(() => {
      write(one(strip, "p"), t("The attempt of {name}", { name }));
      one(strip, ".primary").onclick = () => show(challenge);
      strip.hidden = false;
    }, app.fail);
  });
  const putAway = () => {
    if (strip.contains(document.activeElement)) one(document, "#room").focus();
    strip.hidden = true;
  };
  one(strip, ".quiet").addEventListener("click", putAway);
  app.addEventListener("open", putAway, { signal });
  room.changes.hear(() => register.vote && putAway());

  const start = async () => {
    const { subject } = app;
    const address = { ...subject.parameters, puzzle: subject.puzzle, secret: app.address.secret ?? "" };
    try {
      const { ticket } = await ask("room_set", { token: register.token, ...subject }, signal);
      const { best } = await ask("coach", { ...subject, moves: "", have: 0 }, signal);
      if (register.challenge?.running) return; // It was chosen again while the search went on.
      const task = { round: newRound(), ticket, address };
      const slide = slideShowing.value?.slide ?? "";
      register.startChallenge({ task, running: true, slide, best, results: {} });
      if (projecting.value) answersHidden.value = true; // They may have been shown for the last one.
      putAway();
      show();
    } catch (error) {
      app.fail(error);
    }
  };
  // After a reload the results come back, unless an attempt was being reviewed.
  if (register.challenge?.running && app.address.room !== "new" && !app.address.review) show();
  return { start, show };
}
