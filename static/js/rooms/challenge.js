// The teacher's side of a challenge: setting it, and replaying an attempt.

import { one, write } from "../dom.js";
import { ask } from "../server.js";
import { t } from "../text.js";
import { setUpResults } from "./results.js";
import { newRound } from "./room.js";
import { slideOf } from "./voting.js";

/**
 * @import { App } from "../app.js"
 * @import { Room } from "./room.js"
 */

/** @param {App} app @param {Room} room @param {AbortSignal} signal */
export function setUpChallenge(app, room, signal) {
  const strip = one(document, "#attempt-strip");
  const show = setUpResults(room, signal, async (name, { moves, claimed }) => {
    const attempt = { mode: "play", moves, claim: claimed ? "1" : "", review: "1" };
    const address = { ...room.ledger.challenge?.task.address, ...attempt };
    await app.go(address).then(() => {
      write(one(strip, "p"), t("The attempt of {name}", { name }));
      strip.hidden = false;
    }, app.fail);
  });
  one(strip, ".primary").addEventListener("click", show);
  const putAway = () => {
    strip.hidden = true;
  };
  one(strip, ".quiet").addEventListener("click", putAway);
  app.addEventListener("open", putAway, { signal });
  room.addEventListener("change", () => room.ledger.vote && putAway());

  const start = async () => {
    const { subject, instance } = app;
    const address = { ...subject.parameters, puzzle: subject.puzzle, secret: app.address.secret ?? "" };
    try {
      const { ticket } = await ask("room_set", { token: room.ledger.token, ...subject }, signal);
      const { best } = await ask("coach", { ...subject, moves: "", have: 0 }, signal);
      const title = `${instance.title} · ${instance.summary}`;
      const task = { round: newRound(), ticket, address };
      room.startChallenge({
        task,
        running: true,
        slide: slideOf(app),
        title,
        setup: instance.setup,
        best,
        results: {},
      });
      putAway();
      show();
    } catch (error) {
      app.fail(error);
    }
  };
  // After a reload the results come back, unless an attempt was being reviewed.
  if (room.ledger.challenge?.running && app.address.room !== "new" && !app.address.review) show();
  return { start, show };
}
